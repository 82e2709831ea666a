format: 1
title: "Around the world"
credit: "The clues are model-written."
size: 16
accents: ignore
words:
  - {question: 1, answer: "Morocco", clue: "The country of Marrakesh and Casablanca", start: 221, direction: N, colour: "#dc91f5"}
  - {question: 2, answer: "Sahara", clue: "The largest hot desert", start: 85, direction: NE, colour: "#14aa14"}
  - {question: 3, answer: "Nairobi", clue: "The capital of Kenya", start: 236, direction: N, colour: "#91f546"}
  - {question: 4, answer: "Seoul", clue: "The capital of South Korea", start: 249, direction: NW, colour: "#5f14aa"}
  - {question: 5, answer: "Suez", clue: "Canal that leads north from the Red Sea", start: 253, direction: NE, colour: "#7846dc"}
  - {question: 6, answer: "fjord", clue: "Long, steep-sided sea inlet in Norway", start: 197, direction: NE, colour: "#14dcf5"}
  - {question: 7, answer: "Sydney", clue: "Harbour city whose opera house looks like sails", start: 225, direction: E, colour: "#14dc5f"}
  - {question: 8, answer: "Danube", clue: "River through Vienna and Budapest", start: 124, direction: W, colour: "#14782d"}
  - {question: 9, answer: "Vesuvius", clue: "The volcano that buried Pompeii", start: 103, direction: E, colour: "#2df5aa"}
  - {question: 10, answer: "Pacific", clue: "The largest ocean", start: 202, direction: NW, colour: "#f5f514"}
  - {question: 11, answer: "Everest", clue: "The highest mountain above sea level", start: 33, direction: SE, colour: "#f55fc3"}
  - {question: 12, answer: "Lisbon", clue: "The capital of Portugal", start: 74, direction: E, colour: "#785f46"}
  - {question: 13, answer: "Sicily", clue: "The largest island in the Mediterranean", start: 1, direction: SE, colour: "#f5aa2d"}
  - {question: 14, answer: "Amazon", clue: "The river that carries the most water", start: 191, direction: N, colour: "#5f915f"}
  - {question: 15, answer: "Iceland", clue: "Reykjavik is its capital", start: 99, direction: S, colour: "#14aaaa"}
  - {question: 16, answer: "Vatican", clue: "The smallest state, home of the Pope", start: 98, direction: NE, colour: "#464614"}
  - {question: 17, answer: "atoll", clue: "Ring of coral islands around a lagoon", start: 171, direction: SW, colour: "#145f5f"}
  - {question: 18, answer: "tundra", clue: "Treeless Arctic plain with frozen subsoil", start: 139, direction: SW, colour: "#c35ff5"}
  - {question: 19, answer: "Uluru", clue: "Great red rock in the middle of Australia", start: 5, direction: SE, colour: "#dcdc78"}
  - {question: 20, answer: "Niagara", clue: "Famous falls between Ontario and New York", start: 251, direction: NW, colour: "#aa9114"}
  - {question: 21, answer: "Mongolia", clue: "Ulaanbaatar is its capital", start: 88, direction: E, colour: "#7891f5"}
  - {question: 22, answer: "Taj Mahal", clue: "White marble tomb in Agra", start: 248, direction: W, colour: "#dc91aa"}
  - {question: 23, answer: "Hawaii", clue: "The US state of Honolulu", start: 206, direction: N, colour: "#91aac3"}
  - {question: 24, answer: "Borneo", clue: "Island shared by Indonesia, Malaysia and Brunei", start: 48, direction: W, colour: "#465f91"}
  - {question: 25, answer: "Dublin", clue: "Capital city on the Liffey", start: 58, direction: E, colour: "#aa78c3"}
  - {question: 26, answer: "Andes", clue: "Mountain range along the west of South America", start: 71, direction: NW, colour: "#911491"}
  - {question: 27, answer: "Istanbul", clue: "City on the Bosporus, once Constantinople", start: 64, direction: S, colour: "#dcc3aa"}
  - {question: 28, answer: "equator", clue: "The line of zero latitude", start: 12, direction: SW, colour: "#1414aa"}
  - {question: 29, answer: "monsoon", clue: "Seasonal wind that brings India its summer rain", start: 116, direction: S, colour: "#782d2d"}
  - {question: 30, answer: "Seine", clue: "The river of Paris", start: 252, direction: NE, colour: "#462d5f"}
  - {question: 31, answer: "Baikal", clue: "The deepest lake, in Siberia", start: 6, direction: SW, colour: "#c3c3f5"}
  - {question: 32, answer: "Petra", clue: "Ancient city carved into rose-red rock in Jordan", start: 32, direction: W, colour: "#91c35f"}
  - {question: 33, answer: "Alaska", clue: "The US bought it from Russia in 1867", start: 209, direction: N, colour: "#aa7878"}
  - {question: 34, answer: "Peru", clue: "The country of Machu Picchu", start: 136, direction: SE, colour: "#145fdc"}
  - {question: 35, answer: "Canada", clue: "Its flag bears a maple leaf", start: 114, direction: S, colour: "#784678"}
pictures:
  - {face: "bicycle", cubes: [2, 256]}
  - {face: "trophy", cubes: [4, 235]}
  - {face: "balloon", cubes: [7, 82]}
  - {face: "hammer", cubes: [9, 49]}
  - {face: "ghost", cubes: [11, 219]}
  - {face: "tree", cubes: [13, 26]}
  - {face: "rainbow", cubes: [14, 233]}
  - {face: "guitar", cubes: [15, 150]}
  - {face: "rocket", cubes: [16, 138]}
  - {face: "dolphin", cubes: [17, 133]}
  - {face: "owl", cubes: [19, 155]}
  - {face: "diamond", cubes: [24, 113]}
  - {face: "bell", cubes: [34, 239]}
  - {face: "cat", cubes: [41, 65]}
  - {face: "fish", cubes: [97, 213]}
  - {face: "house", cubes: [165, 250]}
  - {face: "car", cubes: [203, 255]}
  - {face: "pizza", cubes: [210, 240]}
  - {face: "elephant", cubes: [211, 218]}
  - {face: "crab", cubes: [224, 254]}
