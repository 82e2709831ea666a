format: 1
title: "In the kitchen"
credit: "The clues are model-written."
language: "en"
size: 12
accents: ignore
words:
  - {question: 1, answer: "simmer", clue: "To cook just below the boil", start: 19, direction: E, colour: "#aa9114"}
  - {question: 2, answer: "hummus", clue: "Dip of chickpeas and tahini", start: 12, direction: W, colour: "#465f91"}
  - {question: 3, answer: "colander", clue: "Bowl full of holes for draining spaghetti", start: 87, direction: N, colour: "#462d5f"}
  - {question: 4, answer: "yolk", clue: "The yellow of an egg", start: 72, direction: NW, colour: "#14dcf5"}
  - {question: 5, answer: "basil", clue: "The green herb in classic pesto", start: 104, direction: NE, colour: "#14aa14"}
  - {question: 6, answer: "baguette", clue: "Long, thin French loaf", start: 13, direction: S, colour: "#91c35f"}
  - {question: 7, answer: "paella", clue: "Rice dish from Valencia, cooked in a wide pan", start: 6, direction: S, colour: "#f5f514"}
  - {question: 8, answer: "feta", clue: "Crumbly white cheese in a Greek salad", start: 108, direction: SW, colour: "#2df5aa"}
  - {question: 9, answer: "whisk", clue: "Tool of wire loops for beating cream", start: 83, direction: NW, colour: "#f55fc3"}
  - {question: 10, answer: "tofu", clue: "Soya bean curd", start: 84, direction: SW, colour: "#f5aa2d"}
  - {question: 11, answer: "sushi", clue: "Japanese bites of vinegared rice, often with raw fish", start: 52, direction: S, colour: "#c3c3f5"}
  - {question: 12, answer: "almond", clue: "The nut in marzipan", start: 65, direction: N, colour: "#14782d"}
  - {question: 13, answer: "raisin", clue: "A dried grape", start: 89, direction: NE, colour: "#1414aa"}
  - {question: 14, answer: "wok", clue: "Round-bottomed pan for stir-frying", start: 77, direction: SE, colour: "#782d2d"}
  - {question: 15, answer: "meringue", clue: "Egg whites and sugar, beaten stiff and baked", start: 128, direction: W, colour: "#785f46"}
  - {question: 16, answer: "ladle", clue: "Deep spoon for serving soup", start: 55, direction: SE, colour: "#464614"}
  - {question: 17, answer: "vanilla", clue: "Flavour from the pod of an orchid", start: 74, direction: N, colour: "#aa7878"}
  - {question: 18, answer: "cinnamon", clue: "Sweet spice sold as rolled sticks of bark", start: 133, direction: E, colour: "#14aaaa"}
  - {question: 19, answer: "garlic", clue: "Bulb said to keep vampires away", start: 115, direction: W, colour: "#7846dc"}
  - {question: 20, answer: "apron", clue: "A cook ties it on to keep clothes clean", start: 79, direction: SE, colour: "#7891f5"}
  - {question: 21, answer: "yeast", clue: "Fungus that makes dough rise", start: 36, direction: SW, colour: "#911491"}
pictures:
  - {face: "sunflower", cubes: [1, 120]}
  - {face: "balloon", cubes: [4, 142]}
  - {face: "star", cubes: [16, 116]}
  - {face: "dolphin", cubes: [28, 143]}
  - {face: "rainbow", cubes: [32, 48]}
  - {face: "key", cubes: [35, 99]}
  - {face: "apple", cubes: [40, 129]}
  - {face: "heart", cubes: [43, 102]}
  - {face: "cat", cubes: [86, 132]}
  - {face: "snowman", cubes: [91, 101]}
  - {face: "ghost", cubes: [96, 109]}
  - {face: "moon", cubes: [98, 144]}
