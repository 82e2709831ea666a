format: 1
title: "In the kitchen"
credit: "The clues are model-written."
size: 12
accents: ignore
words:
  - {question: 1, answer: "avocado", clue: "The fruit in guacamole", start: 56, direction: SW, colour: "#f5f514"}
  - {question: 2, answer: "feta", clue: "Crumbly white cheese in a Greek salad", start: 125, direction: NW, colour: "#14dcf5"}
  - {question: 3, answer: "raisin", clue: "A dried grape", start: 109, direction: NE, colour: "#7846dc"}
  - {question: 4, answer: "apron", clue: "A cook ties it on to keep clothes clean", start: 51, direction: N, colour: "#2df5aa"}
  - {question: 5, answer: "paella", clue: "Rice dish from Valencia, cooked in a wide pan", start: 48, direction: S, colour: "#aa7878"}
  - {question: 6, answer: "tofu", clue: "Soya bean curd", start: 95, direction: SW, colour: "#462d5f"}
  - {question: 7, answer: "sushi", clue: "Japanese bites of vinegared rice, often with raw fish", start: 92, direction: SE, colour: "#f5aa2d"}
  - {question: 8, answer: "vanilla", clue: "Flavour from the pod of an orchid", start: 124, direction: NE, colour: "#785f46"}
  - {question: 9, answer: "baguette", clue: "Long, thin French loaf", start: 140, direction: W, colour: "#7891f5"}
  - {question: 10, answer: "yolk", clue: "The yellow of an egg", start: 62, direction: SE, colour: "#1414aa"}
  - {question: 11, answer: "saffron", clue: "Costly spice picked from a crocus", start: 73, direction: N, colour: "#464614"}
  - {question: 12, answer: "kettle", clue: "It boils the water for tea", start: 46, direction: W, colour: "#14aaaa"}
  - {question: 13, answer: "basil", clue: "The green herb in classic pesto", start: 50, direction: N, colour: "#aa9114"}
  - {question: 14, answer: "hummus", clue: "Dip of chickpeas and tahini", start: 142, direction: NW, colour: "#f55fc3"}
  - {question: 15, answer: "colander", clue: "Bowl full of holes for draining spaghetti", start: 4, direction: E, colour: "#465f91"}
  - {question: 16, answer: "ladle", clue: "Deep spoon for serving soup", start: 71, direction: SW, colour: "#14aa14"}
  - {question: 17, answer: "whisk", clue: "Tool of wire loops for beating cream", start: 16, direction: S, colour: "#14782d"}
  - {question: 18, answer: "cinnamon", clue: "Sweet spice sold as rolled sticks of bark", start: 29, direction: E, colour: "#911491"}
  - {question: 19, answer: "meringue", clue: "Egg whites and sugar, beaten stiff and baked", start: 24, direction: W, colour: "#91c35f"}
  - {question: 20, answer: "garlic", clue: "Bulb said to keep vampires away", start: 120, direction: NW, colour: "#c3c3f5"}
pictures:
  - {face: "frog", cubes: [12, 97]}
  - {face: "carrot", cubes: [47, 85]}
  - {face: "robot", cubes: [53, 59]}
  - {face: "umbrella", cubes: [57, 63]}
  - {face: "cheese", cubes: [66, 83]}
  - {face: "pineapple", cubes: [70, 127]}
  - {face: "gift", cubes: [74, 126]}
  - {face: "banana", cubes: [79, 130]}
  - {face: "pizza", cubes: [110, 114]}
  - {face: "owl", cubes: [119, 141]}
  - {face: "rocket", cubes: [121, 143]}
  - {face: "elephant", cubes: [123, 132]}
