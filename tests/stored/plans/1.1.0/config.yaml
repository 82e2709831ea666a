port: 0
data: data
rooms:
  weekly: {board: kitchen, preset: relaxed}
  tonight:
    language: de
    settings: {min_players: 1, seat_on_entry: on, teams: [Red, Blue]}
    evening: [{board: venice}, {words: [food], preset: show}, mastermind]
  typed: {boards: [animals, world], settings: {seats: 4}}
  overtaken: {game: codebreaker, preset: forum}
