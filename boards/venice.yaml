format: 1
title: "Venice"
credit: "The clues are model-written."
size: 12
accents: ignore
words:
  - {question: 1, answer: "Adriatic", clue: "The sea between Italy and Croatia", start: 87, direction: N, colour: "#462d5f"}
  - {question: 2, answer: "Fenice", clue: "La ..., the opera house named after the phoenix", start: 64, direction: N, colour: "#7846dc"}
  - {question: 3, answer: "vaporetto", clue: "The city's water bus", start: 97, direction: N, colour: "#465f91"}
  - {question: 4, answer: "Burano", clue: "Island of lace and brightly painted houses", start: 91, direction: NE, colour: "#2df5aa"}
  - {question: 5, answer: "doge", clue: "Elected ruler of the old republic", start: 144, direction: W, colour: "#7891f5"}
  - {question: 6, answer: "Casanova", clue: "Famous lover who escaped from the city's prison in 1756", start: 2, direction: S, colour: "#14aaaa"}
  - {question: 7, answer: "Murano", clue: "Island famous for its glass", start: 109, direction: E, colour: "#91c35f"}
  - {question: 8, answer: "Othello", clue: "Shakespeare's jealous general, husband of Desdemona", start: 5, direction: SE, colour: "#14aa14"}
  - {question: 9, answer: "spritz", clue: "Orange aperitif made with prosecco and soda", start: 42, direction: SE, colour: "#aa7878"}
  - {question: 10, answer: "gondola", clue: "Slim black boat rowed with a single oar", start: 17, direction: S, colour: "#14dcf5"}
  - {question: 11, answer: "Sighs", clue: "Prisoners crossed the Bridge of ...", start: 54, direction: NE, colour: "#464614"}
  - {question: 12, answer: "lagoon", clue: "Shallow salt water that surrounds the city", start: 12, direction: SW, colour: "#911491"}
  - {question: 13, answer: "lion", clue: "Winged beast on the city's flag", start: 60, direction: SW, colour: "#c3c3f5"}
  - {question: 14, answer: "Lido", clue: "Long beach island that hosts the film festival", start: 117, direction: NE, colour: "#f5f514"}
  - {question: 15, answer: "Marco Polo", clue: "Merchant who told of his years at the court of Kublai Khan", start: 121, direction: E, colour: "#14782d"}
  - {question: 16, answer: "canal", clue: "The Grand one winds through the city like a reversed S", start: 59, direction: NW, colour: "#f5aa2d"}
  - {question: 17, answer: "pigeon", clue: "Grey bird that flocks to St Mark's Square", start: 131, direction: NW, colour: "#1414aa"}
  - {question: 18, answer: "Titian", clue: "Painter of the Assumption in the Frari church", start: 103, direction: W, colour: "#f55fc3"}
  - {question: 19, answer: "carnival", clue: "Festival of disguises in the weeks before Lent", start: 133, direction: E, colour: "#aa9114"}
pictures:
  - {face: "banana", cubes: [6, 96]}
  - {face: "elephant", cubes: [8, 30]}
  - {face: "ghost", cubes: [9, 108]}
  - {face: "apple", cubes: [11, 132]}
  - {face: "ladybird", cubes: [19, 90]}
  - {face: "balloon", cubes: [22, 116]}
  - {face: "crab", cubes: [24, 48]}
  - {face: "drum", cubes: [35, 119]}
  - {face: "bee", cubes: [72, 76]}
  - {face: "pineapple", cubes: [78, 130]}
  - {face: "tent", cubes: [88, 104]}
  - {face: "trophy", cubes: [115, 120]}
