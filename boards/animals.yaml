format: 1
title: "The animal kingdom"
credit: "The clues are model-written."
size: 16
accents: ignore
words:
  - {question: 1, answer: "mole", clue: "Velvety digger that leaves little hills on lawns", start: 123, direction: NE, colour: "#c35ff5"}
  - {question: 2, answer: "cheetah", clue: "The fastest runner on land", start: 112, direction: S, colour: "#14aa14"}
  - {question: 3, answer: "tadpole", clue: "A frog before it grows legs", start: 26, direction: S, colour: "#782d2d"}
  - {question: 4, answer: "octopus", clue: "It has eight arms and three hearts", start: 3, direction: SE, colour: "#1414aa"}
  - {question: 5, answer: "mosquito", clue: "Biting insect that spreads malaria", start: 225, direction: E, colour: "#14782d"}
  - {question: 6, answer: "penguin", clue: "The emperor is the largest kind of this Antarctic bird", start: 241, direction: E, colour: "#465f91"}
  - {question: 7, answer: "oyster", clue: "Shellfish that may hold a pearl", start: 6, direction: SW, colour: "#f5aa2d"}
  - {question: 8, answer: "salmon", clue: "Pink-fleshed fish that leaps upstream to spawn", start: 95, direction: N, colour: "#462d5f"}
  - {question: 9, answer: "zebra", clue: "Striped African relative of the horse", start: 101, direction: NW, colour: "#145fdc"}
  - {question: 10, answer: "llama", clue: "Woolly pack carrier of the Andes", start: 256, direction: NW, colour: "#7891f5"}
  - {question: 11, answer: "walrus", clue: "Arctic swimmer with whiskers and two long tusks", start: 96, direction: N, colour: "#dc91aa"}
  - {question: 12, answer: "cuckoo", clue: "It lays in other birds' nests, and pops out of clocks", start: 89, direction: SW, colour: "#f55fc3"}
  - {question: 13, answer: "beaver", clue: "Flat-tailed rodent that builds dams", start: 145, direction: NE, colour: "#dc91f5"}
  - {question: 14, answer: "skunk", clue: "Black and white, with a foul-smelling spray", start: 65, direction: SE, colour: "#464614"}
  - {question: 15, answer: "narwhal", clue: "The unicorn of the sea", start: 107, direction: N, colour: "#14dc5f"}
  - {question: 16, answer: "ostrich", clue: "The largest living bird", start: 207, direction: N, colour: "#2df5aa"}
  - {question: 17, answer: "mule", clue: "Offspring of a male donkey and a mare", start: 55, direction: NE, colour: "#aa7878"}
  - {question: 18, answer: "firefly", clue: "Beetle that flashes at night to find a mate", start: 209, direction: E, colour: "#91c35f"}
  - {question: 19, answer: "vixen", clue: "A female fox", start: 5, direction: SE, colour: "#14dcf5"}
  - {question: 20, answer: "otter", clue: "At sea it floats on its back and cracks shells with a stone", start: 173, direction: W, colour: "#5f14aa"}
  - {question: 21, answer: "hyena", clue: "African hunter known for its laugh", start: 12, direction: S, colour: "#145f5f"}
  - {question: 22, answer: "yak", clue: "Shaggy ox of Tibet", start: 161, direction: NE, colour: "#7846dc"}
  - {question: 23, answer: "lemur", clue: "Primate of Madagascar; one kind is ring-tailed", start: 236, direction: NW, colour: "#91f546"}
  - {question: 24, answer: "dodo", clue: "Extinct flightless bird of Mauritius", start: 4, direction: SW, colour: "#aa78c3"}
  - {question: 25, answer: "mammoth", clue: "Woolly Ice Age relative of the elephant", start: 103, direction: NW, colour: "#5f915f"}
  - {question: 26, answer: "panda", clue: "Bear that lives on bamboo", start: 13, direction: S, colour: "#dcdc78"}
  - {question: 27, answer: "koala", clue: "Sleepy Australian that eats eucalyptus leaves", start: 254, direction: NW, colour: "#785f46"}
  - {question: 28, answer: "flamingo", clue: "Pink wader that often stands on one leg", start: 94, direction: S, colour: "#aa9114"}
  - {question: 29, answer: "hedgehog", clue: "Spiny garden visitor that rolls into a ball", start: 8, direction: SW, colour: "#911491"}
  - {question: 30, answer: "toucan", clue: "Tropical American bird with a huge, colourful bill", start: 198, direction: W, colour: "#784678"}
  - {question: 31, answer: "piranha", clue: "Sharp-toothed fish of the Amazon", start: 135, direction: E, colour: "#144691"}
  - {question: 32, answer: "gorilla", clue: "The largest ape; an old male is a silverback", start: 147, direction: NE, colour: "#f5f514"}
  - {question: 33, answer: "reindeer", clue: "Rudolph is one", start: 184, direction: W, colour: "#14aaaa"}
  - {question: 34, answer: "scorpion", clue: "It has pincers in front and a sting in its tail", start: 157, direction: W, colour: "#c3c3f5"}
  - {question: 35, answer: "sloth", clue: "Slow tree-dweller that shares its name with a deadly sin", start: 187, direction: SE, colour: "#dcc3aa"}
  - {question: 36, answer: "camel", clue: "The ship of the desert", start: 252, direction: W, colour: "#91aac3"}
pictures:
  - {face: "kite", cubes: [2, 201]}
  - {face: "bell", cubes: [7, 41]}
  - {face: "turtle", cubes: [9, 165]}
  - {face: "castle", cubes: [14, 217]}
  - {face: "scissors", cubes: [17, 92]}
  - {face: "elephant", cubes: [24, 223]}
  - {face: "pig", cubes: [30, 62]}
  - {face: "moon", cubes: [46, 129]}
  - {face: "balloon", cubes: [97, 162]}
  - {face: "duck", cubes: [109, 189]}
  - {face: "butterfly", cubes: [114, 124]}
  - {face: "cat", cubes: [118, 224]}
  - {face: "robot", cubes: [120, 125]}
  - {face: "crown", cubes: [121, 167]}
  - {face: "bee", cubes: [148, 234]}
  - {face: "rainbow", cubes: [163, 166]}
  - {face: "grapes", cubes: [199, 233]}
  - {face: "rocket", cubes: [200, 253]}
  - {face: "apple", cubes: [216, 218]}
  - {face: "crab", cubes: [235, 240]}
