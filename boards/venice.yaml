format: 1
title: "Venice"
credit: "The clues are model-written."
size: 12
accents: ignore
words:
  - {question: 1, answer: "doge", clue: "Elected ruler of the old republic", start: 21, direction: SW, colour: "#464614"}
  - {question: 2, answer: "Burano", clue: "Island of lace and brightly painted houses", start: 11, direction: W, colour: "#f5aa2d"}
  - {question: 3, answer: "gondola", clue: "Slim black boat rowed with a single oar", start: 4, direction: S, colour: "#911491"}
  - {question: 4, answer: "lion", clue: "Winged beast on the city's flag", start: 60, direction: SW, colour: "#462d5f"}
  - {question: 5, answer: "Titian", clue: "Painter of the Assumption in the Frari church", start: 91, direction: NE, colour: "#14782d"}
  - {question: 6, answer: "Bellini", clue: "Peach cocktail invented at Harry's Bar", start: 13, direction: S, colour: "#aa9114"}
  - {question: 7, answer: "Adriatic", clue: "The sea between Italy and Croatia", start: 86, direction: N, colour: "#465f91"}
  - {question: 8, answer: "Fenice", clue: "La ..., the opera house named after the phoenix", start: 42, direction: SE, colour: "#f5f514"}
  - {question: 9, answer: "Vivaldi", clue: "Red-haired priest who composed The Four Seasons", start: 121, direction: E, colour: "#f55fc3"}
  - {question: 10, answer: "Sighs", clue: "Prisoners crossed the Bridge of ...", start: 72, direction: NW, colour: "#14dcf5"}
  - {question: 11, answer: "Arsenal", clue: "The republic's great shipyard, or a London football club", start: 3, direction: S, colour: "#91c35f"}
  - {question: 12, answer: "Othello", clue: "Shakespeare's jealous general, husband of Desdemona", start: 98, direction: E, colour: "#c3c3f5"}
  - {question: 13, answer: "canal", clue: "The Grand one winds through the city like a reversed S", start: 128, direction: NE, colour: "#14aa14"}
  - {question: 14, answer: "Rialto", clue: "Stone bridge lined with shops, and the market beside it", start: 18, direction: SE, colour: "#7846dc"}
  - {question: 15, answer: "Casanova", clue: "Famous lover who escaped from the city's prison in 1756", start: 89, direction: NE, colour: "#1414aa"}
  - {question: 16, answer: "Marco Polo", clue: "Merchant who told of his years at the court of Kublai Khan", start: 141, direction: W, colour: "#7891f5"}
  - {question: 17, answer: "lagoon", clue: "Shallow salt water that surrounds the city", start: 144, direction: NW, colour: "#aa7878"}
  - {question: 18, answer: "pigeon", clue: "Grey bird that flocks to St Mark's Square", start: 65, direction: N, colour: "#14aaaa"}
  - {question: 19, answer: "Murano", clue: "Island famous for its glass", start: 115, direction: W, colour: "#2df5aa"}
pictures:
  - {face: "magnet", cubes: [1, 77]}
  - {face: "anchor", cubes: [19, 130]}
  - {face: "elephant", cubes: [22, 143]}
  - {face: "key", cubes: [24, 109]}
  - {face: "moon", cubes: [30, 132]}
  - {face: "star", cubes: [35, 119]}
  - {face: "mushroom", cubes: [48, 108]}
  - {face: "rose", cubes: [66, 90]}
  - {face: "owl", cubes: [87, 97]}
  - {face: "balloon", cubes: [88, 142]}
  - {face: "sunflower", cubes: [96, 116]}
  - {face: "bee", cubes: [120, 129]}
