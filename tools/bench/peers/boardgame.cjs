// A boardgame.io game whose one move changes one of 256 cells, in memory and without undo.

const { Server } = require("boardgame.io/server");

const wall = {
  name: "wall",
  disableUndo: true,
  setup: () => ({ cells: Array(256).fill(0) }),
  moves: {
    turn: ({ G }, cell) => {
      G.cells[cell] = 1 - G.cells[cell];
    },
  },
};

// Server.run would listen on every address.
const { app, db } = Server({ games: [wall], origins: false });
Promise.resolve(db.connect()).then(() => app.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("ready")));
