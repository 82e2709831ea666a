# A config for worldhost. Start it with: worldhost serve THIS-FILE
# Every key may be left out. A path starts at this file's folder.
format: 1

listen: 127.0.0.1   # this machine only; 0.0.0.0 opens worldhost to the local network
port: 8642
# data: games                              # where games and keys are kept
# public_url: https://games.example.org/   # where guests reach a tunnel or proxy
# limits:
#   rooms: 20

rooms:
  # A room's name is part of its link: /r/friday/
  friday:
    game: crosswords
    board: venice       # a shipped board's name, or a file such as tonight.yaml
    scene: venice       # or winter, space, plain, or a file
    preset: relaxed     # doubles every timer
    settings:           # a setting overrides the preset
      mode: assisted    # a host turns the cubes; auto leaves that to the computer
      min_players: 2
      start: host
    # wording: my-words.yaml   # `worldhost wording` prints one to start from
    # password: choose one
    listed: no          # not on the front page: guests need the link

  # An evening that runs by itself every week, on new boards.
  sunday:
    at: Sunday 19:30
    timezone: Europe/London
    settings:
      seat_on_entry: yes
      teams: [Red, Blue]
    evening:
      - {game: crosswords, words: all, preset: show}   # or lists by name: `worldhost board lists`
      - codebreaker
      - {game: mastermind, settings: {max_rounds: 3}}

  # With several boards a room goes on by itself, a minute after each game.
  all-day:
    boards: [kitchen, animals, world]
    preset: brisk
    settings:
      seat_on_entry: yes
      start_seconds: 30
    worlds:             # each has its own settings; every room stands in web, the built-in one
      web:
