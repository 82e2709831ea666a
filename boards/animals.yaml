format: 1
title: "The animal kingdom"
credit: "The clues are model-written."
language: "en"
size: 16
accents: ignore
words:
  - {question: 1, answer: "scorpion", clue: "It has pincers in front and a sting in its tail", start: 12, direction: S, colour: "#f5aa2d"}
  - {question: 2, answer: "giraffe", clue: "The tallest living creature", start: 82, direction: E, colour: "#dc91aa"}
  - {question: 3, answer: "panda", clue: "Bear that lives on bamboo", start: 191, direction: SW, colour: "#14aaaa"}
  - {question: 4, answer: "tadpole", clue: "A frog before it grows legs", start: 159, direction: SW, colour: "#464614"}
  - {question: 5, answer: "cobra", clue: "Hooded snake of the charmer's basket", start: 90, direction: N, colour: "#7891f5"}
  - {question: 6, answer: "llama", clue: "Woolly pack carrier of the Andes", start: 149, direction: SW, colour: "#14aa14"}
  - {question: 7, answer: "gorilla", clue: "The largest ape; an old male is a silverback", start: 247, direction: W, colour: "#91c35f"}
  - {question: 8, answer: "firefly", clue: "Beetle that flashes at night to find a mate", start: 50, direction: E, colour: "#aa78c3"}
  - {question: 9, answer: "yak", clue: "Shaggy ox of Tibet", start: 89, direction: SW, colour: "#2df5aa"}
  - {question: 10, answer: "toucan", clue: "Tropical American bird with a huge, colourful bill", start: 228, direction: NE, colour: "#14dcf5"}
  - {question: 11, answer: "mammoth", clue: "Woolly Ice Age relative of the elephant", start: 152, direction: SE, colour: "#7846dc"}
  - {question: 12, answer: "zebra", clue: "Striped African relative of the horse", start: 93, direction: N, colour: "#91aac3"}
  - {question: 13, answer: "beaver", clue: "Flat-tailed rodent that builds dams", start: 226, direction: NE, colour: "#785f46"}
  - {question: 14, answer: "walrus", clue: "Arctic swimmer with whiskers and two long tusks", start: 250, direction: NW, colour: "#dcc3aa"}
  - {question: 15, answer: "sloth", clue: "Slow tree-dweller that shares its name with a deadly sin", start: 161, direction: SE, colour: "#5f14aa"}
  - {question: 16, answer: "piranha", clue: "Sharp-toothed fish of the Amazon", start: 24, direction: W, colour: "#911491"}
  - {question: 17, answer: "otter", clue: "At sea it floats on its back and cracks shells with a stone", start: 37, direction: E, colour: "#145f5f"}
  - {question: 18, answer: "narwhal", clue: "The unicorn of the sea", start: 16, direction: S, colour: "#784678"}
  - {question: 19, answer: "koala", clue: "Sleepy Australian that eats eucalyptus leaves", start: 187, direction: NE, colour: "#f55fc3"}
  - {question: 20, answer: "skunk", clue: "Black and white, with a foul-smelling spray", start: 155, direction: SW, colour: "#14782d"}
  - {question: 21, answer: "dodo", clue: "Extinct flightless bird of Mauritius", start: 201, direction: SE, colour: "#aa7878"}
  - {question: 22, answer: "platypus", clue: "Egg-laying mammal with a bill like a duck's", start: 11, direction: S, colour: "#5f915f"}
  - {question: 23, answer: "cheetah", clue: "The fastest runner on land", start: 15, direction: S, colour: "#145fdc"}
  - {question: 24, answer: "mosquito", clue: "Biting insect that spreads malaria", start: 73, direction: W, colour: "#782d2d"}
  - {question: 25, answer: "cuckoo", clue: "It lays in other birds' nests, and pops out of clocks", start: 256, direction: NW, colour: "#c3c3f5"}
  - {question: 26, answer: "mole", clue: "Velvety digger that leaves little hills on lawns", start: 207, direction: NW, colour: "#91f546"}
  - {question: 27, answer: "octopus", clue: "It has eight arms and three hearts", start: 110, direction: N, colour: "#f5f514"}
  - {question: 28, answer: "camel", clue: "The ship of the desert", start: 177, direction: NE, colour: "#dcdc78"}
  - {question: 29, answer: "flamingo", clue: "Pink wader that often stands on one leg", start: 2, direction: E, colour: "#465f91"}
  - {question: 30, answer: "lemur", clue: "Primate of Madagascar; one kind is ring-tailed", start: 184, direction: NW, colour: "#dc91f5"}
  - {question: 31, answer: "reindeer", clue: "Rudolph is one", start: 240, direction: N, colour: "#aa9114"}
  - {question: 32, answer: "ostrich", clue: "The largest living bird", start: 140, direction: W, colour: "#1414aa"}
  - {question: 33, answer: "hedgehog", clue: "Spiny garden visitor that rolls into a ball", start: 129, direction: N, colour: "#14dc5f"}
  - {question: 34, answer: "penguin", clue: "The emperor is the largest kind of this Antarctic bird", start: 146, direction: SE, colour: "#c35ff5"}
  - {question: 35, answer: "oyster", clue: "Shellfish that may hold a pearl", start: 103, direction: W, colour: "#462d5f"}
pictures:
  - {face: "alarm clock", cubes: [1, 238]}
  - {face: "moon", cubes: [10, 131]}
  - {face: "magnet", cubes: [13, 114]}
  - {face: "pizza", cubes: [25, 57]}
  - {face: "owl", cubes: [34, 230]}
  - {face: "crab", cubes: [35, 148]}
  - {face: "cherries", cubes: [36, 121]}
  - {face: "robot", cubes: [105, 202]}
  - {face: "bicycle", cubes: [106, 109]}
  - {face: "hammer", cubes: [115, 125]}
  - {face: "drum", cubes: [118, 210]}
  - {face: "tree", cubes: [120, 130]}
  - {face: "butterfly", cubes: [122, 126]}
  - {face: "fish", cubes: [141, 227]}
  - {face: "fox", cubes: [143, 253]}
  - {face: "bell", cubes: [145, 154]}
  - {face: "rose", cubes: [158, 255]}
  - {face: "guitar", cubes: [175, 193]}
  - {face: "elephant", cubes: [217, 223]}
  - {face: "snail", cubes: [225, 232]}
