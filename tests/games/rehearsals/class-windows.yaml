# A8 with G5 and G9: a pause stops a window, a ban voids an answer in it, and the end closes it first.
game: crosswords
board: ../../rehearsals/small.board.yaml
settings: {preset: class, mode: assisted}
hosts: [Hana]
steps:
  - [0, Hana, enter]
  - [0, Ann, enter]
  - [0, Bob, enter]
  - [0, Cy, enter]
  - [0, Hana, say, "!start"]
  - [1, Hana, say, "!reveal 1"]
  - [1, Hana, say, "!reveal 15"]
  - [2, Cy, say, "venice"]
  - [3, Ann, whisper, "venice"]
  - [4, Bob, whisper, "Venice"]
  - [4, Bob, whisper, "venice"]
  - [5, Hana, say, "!ban Ann"]
  - [10, Hana, say, "!pause"]
  - [11, Cy, whisper, "venice"]
  - [30, Hana, say, "!resume"]
  - [37.9, look, {scores: {}, solved: []}]
  - [38, look, {scores: {Bob: 8}, solved: [3], red: [2, 3, 4, 5, 6]}]
  - [40, look, {red: []}]
  - [41, Cy, whisper, "venice"]
  - [42, Cy, whisper, "doge"]
  - [43, Bob, whisper, "doge"]
  - [44, Hana, say, "!end"]
  - [44, look, {scores: {Bob: 12, Cy: 6}, winners: [Bob]}]
