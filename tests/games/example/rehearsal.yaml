game: higher-lower
settings: {highest: 10}
seed: 0                    # the daemon draws 7
steps:
  - [0, Ann, enter]
  - [1, Ann, say, "!join"]
  - [2, Ann, say, "!start"]
  - [3, Ann, say, "5"]
  - [4, Ann, say, "2"]
  - [4, Ann, say, "!range"]
  - [4, Ann, say, "!help range"]
  - [5, look, {phase: guess, heard: {Ann: [higher than 5, cannot be 2, from 6 to 10, which numbers are left]}}]
  - [6, Ann, say, "7"]
  - [7, look, {phase: over, scores: {Ann: 5}}]
