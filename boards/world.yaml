format: 1
title: "Around the world"
credit: "The clues are model-written."
language: "en"
size: 16
accents: ignore
words:
  - {question: 1, answer: "equator", clue: "The line of zero latitude", start: 90, direction: W, colour: "#782d2d"}
  - {question: 2, answer: "Istanbul", clue: "City on the Bosporus, once Constantinople", start: 3, direction: E, colour: "#14dc5f"}
  - {question: 3, answer: "Danube", clue: "River through Vienna and Budapest", start: 249, direction: NW, colour: "#7891f5"}
  - {question: 4, answer: "Athens", clue: "The city of the Parthenon", start: 186, direction: NE, colour: "#aa7878"}
  - {question: 5, answer: "Alaska", clue: "The US bought it from Russia in 1867", start: 94, direction: N, colour: "#5f14aa"}
  - {question: 6, answer: "Vatican", clue: "The smallest state, home of the Pope", start: 73, direction: W, colour: "#dc91aa"}
  - {question: 7, answer: "Taj Mahal", clue: "White marble tomb in Agra", start: 2, direction: S, colour: "#145fdc"}
  - {question: 8, answer: "Lisbon", clue: "The capital of Portugal", start: 132, direction: SE, colour: "#dcdc78"}
  - {question: 9, answer: "monsoon", clue: "Seasonal wind that brings India its summer rain", start: 51, direction: E, colour: "#5f915f"}
  - {question: 10, answer: "Nairobi", clue: "The capital of Kenya", start: 108, direction: N, colour: "#145f5f"}
  - {question: 11, answer: "Hawaii", clue: "The US state of Honolulu", start: 251, direction: E, colour: "#14dcf5"}
  - {question: 12, answer: "Morocco", clue: "The country of Marrakesh and Casablanca", start: 122, direction: W, colour: "#464614"}
  - {question: 13, answer: "Niagara", clue: "Famous falls between Ontario and New York", start: 11, direction: S, colour: "#f55fc3"}
  - {question: 14, answer: "Petra", clue: "Ancient city carved into rose-red rock in Jordan", start: 104, direction: W, colour: "#dcc3aa"}
  - {question: 15, answer: "Panama", clue: "Its canal opened in 1914, and a straw hat bears its name", start: 219, direction: NW, colour: "#1414aa"}
  - {question: 16, answer: "Suez", clue: "Canal that leads north from the Red Sea", start: 138, direction: W, colour: "#aa9114"}
  - {question: 17, answer: "Havana", clue: "The capital of Cuba", start: 16, direction: S, colour: "#144691"}
  - {question: 18, answer: "Andes", clue: "Mountain range along the west of South America", start: 93, direction: N, colour: "#14aaaa"}
  - {question: 19, answer: "Dublin", clue: "Capital city on the Liffey", start: 161, direction: SE, colour: "#911491"}
  - {question: 20, answer: "Nile", clue: "The river that flows through Cairo", start: 244, direction: NW, colour: "#91aac3"}
  - {question: 21, answer: "Peru", clue: "The country of Machu Picchu", start: 237, direction: NE, colour: "#465f91"}
  - {question: 22, answer: "fjord", clue: "Long, steep-sided sea inlet in Norway", start: 236, direction: NE, colour: "#14782d"}
  - {question: 23, answer: "Borneo", clue: "Island shared by Indonesia, Malaysia and Brunei", start: 128, direction: SW, colour: "#7846dc"}
  - {question: 24, answer: "Everest", clue: "The highest mountain above sea level", start: 83, direction: S, colour: "#14aa14"}
  - {question: 25, answer: "Seine", clue: "The river of Paris", start: 177, direction: SE, colour: "#785f46"}
  - {question: 26, answer: "Canada", clue: "Its flag bears a maple leaf", start: 250, direction: NW, colour: "#462d5f"}
  - {question: 27, answer: "Vesuvius", clue: "The volcano that buried Pompeii", start: 33, direction: S, colour: "#aa78c3"}
  - {question: 28, answer: "Uluru", clue: "Great red rock in the middle of Australia", start: 248, direction: NW, colour: "#f5aa2d"}
  - {question: 29, answer: "Baikal", clue: "The deepest lake, in Siberia", start: 133, direction: SE, colour: "#dc91f5"}
  - {question: 30, answer: "Sahara", clue: "The largest hot desert", start: 235, direction: NE, colour: "#91f546"}
  - {question: 31, answer: "Seoul", clue: "The capital of South Korea", start: 144, direction: SW, colour: "#c3c3f5"}
  - {question: 32, answer: "atoll", clue: "Ring of coral islands around a lagoon", start: 79, direction: N, colour: "#91c35f"}
  - {question: 33, answer: "Kyoto", clue: "Japan's imperial capital for a thousand years", start: 109, direction: SW, colour: "#f5f514"}
  - {question: 34, answer: "Sydney", clue: "Harbour city whose opera house looks like sails", start: 112, direction: SW, colour: "#2df5aa"}
  - {question: 35, answer: "Iceland", clue: "Reykjavik is its capital", start: 19, direction: E, colour: "#784678"}
  - {question: 36, answer: "Amazon", clue: "The river that carries the most water", start: 95, direction: SW, colour: "#c35ff5"}
pictures:
  - {face: "fox", cubes: [1, 42]}
  - {face: "fish", cubes: [13, 17]}
  - {face: "tent", cubes: [26, 239]}
  - {face: "heart", cubes: [35, 37]}
  - {face: "lion", cubes: [36, 238]}
  - {face: "cherries", cubes: [38, 74]}
  - {face: "snowman", cubes: [39, 230]}
  - {face: "panda", cubes: [40, 162]}
  - {face: "bee", cubes: [41, 240]}
  - {face: "cat", cubes: [58, 208]}
  - {face: "house", cubes: [105, 148]}
  - {face: "star", cubes: [106, 242]}
  - {face: "tree", cubes: [123, 225]}
  - {face: "crown", cubes: [130, 243]}
  - {face: "apple", cubes: [146, 152]}
  - {face: "car", cubes: [153, 247]}
  - {face: "umbrella", cubes: [196, 209]}
  - {face: "elephant", cubes: [213, 241]}
  - {face: "moon", cubes: [223, 226]}
  - {face: "cactus", cubes: [224, 234]}
