### What people type. The English always works too.
### A command is "!" and one word, which is no other command's name in this language or in English.

## Everyone's commands
-help = !help
-rules = !rules
-sign = !sign
-status = !status
-score = !score
-top = !top
-join = !join
-leave = !leave
-start = !start
-team = !team
-evening = !evening
-me = !me
-language = !language
-pass = !pass
-clue = !clue
-clues = !clues
-wall = !wall
-code = !code
-guess = !guess
-mark = !mark
-mycode = !mycode
-rows = !rows
-hint = !hint
-ready = !ready
-tokens = !tokens
-cards = !cards
-wave = !wave
-clap = !clap
-cheer = !cheer
-laugh = !laugh
-think = !think
-dance = !dance
-mask = !mask

## Hosts' commands
-pause = !pause
-resume = !resume
-undo = !undo
-seat = !seat
-unseat = !unseat
-mute = !mute
-unmute = !unmute
-kick = !kick
-ban = !ban
-unban = !unban
-end = !end
-new = !new
-shuffle = !shuffle
-merge = !merge
-season = !season
-chat = !chat
-erase = !erase
-rename = !rename
-names = !names
-next = !next
-confirm = !confirm
-reveal = !reveal
-skip = !skip
-award = !award
-accept = !accept
-time = !time
-auto = !auto
-assist = !assist
-takeover = !takeover

## Single words that people type
# Either of these, alone on a line, gives up a turn.
-word_pass = pass
-word_skip = skip
# As in: !code KQ7KQ from K Q 7 9 tell
-word_from = from
-word_tell = tell
-word_on = on
-word_off = off
-word_screen = screen
-word_own = own
-word_friendly = friendly
# Mastermind's tokens, of up to 16 letters. The first three must begin with different letters.
-word_honour = honour
-word_fate = fate
-word_none = none
-word_earth = earth
-word_air = air
-word_water = water
-word_fire = fire
-word_void = void
-word_crab = crab
-word_crane = crane
-word_dragon = dragon
-word_lion = lion
-word_phoenix = phoenix
-word_scorpion = scorpion
-word_unicorn = unicorn
-word_red = red
-word_blue = blue
-word_green = green
-word_yellow = yellow
-word_orange = orange
-word_purple = purple
-word_white = white
-word_turquoise = turquoise
-word_fox = fox
-word_cat = cat
-word_owl = owl
-word_panda = panda
-word_frog = frog
-word_rabbit = rabbit

## What follows a command, as the help shows it
argument_answer = ANSWER
argument_board = BOARD
argument_code = CODE
argument_command = COMMAND
argument_cube = CUBE
argument_language = LANGUAGE
argument_mask = MASK
argument_name = NAME
argument_new = NEW
argument_number = NUMBER
argument_old = OLD
argument_question = QUESTION
argument_reveal = REVEAL
argument_symbols = SYMBOLS
argument_team = TEAM
argument_tokens = TOKENS
on_or_off = { -word_on }|{ -word_off }|{ -word_screen }
optional = [{ $argument }]
# Joins the words of a line that someone could type. Leave it as it is.
spaced = { $first } { $rest }
