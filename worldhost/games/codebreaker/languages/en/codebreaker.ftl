### What is said in Code Breaker.

name = Code Breaker
title = Code Breaker
the_daemon = the computer
nobody = nobody

## What to do now
advice_free =
    { $start ->
        [host] Whoever whispers a code first is the Code Master, like this: { -code } KQ7KQ { -word_from } K Q 7 9
       *[players] Whoever whispers a code first is the Code Master, like this: { -code } KQ7KQ { -word_from } K Q 7 9. Or type { -start }, and the computer sets one.
    }
advice_master = You are the Code Master. Whisper a code and its symbols, like this: { -code } KQ7KQ { -word_from } K Q 7 9. Or type { -pass }.
advice_alone = Nobody else is here to guess a code of yours. Type { -start }, and the computer sets one.
advice_guess = Guess the code: type { $length } symbols from { $symbols } in the public chat, or click them. You need no seat.
advice_setter = The others are guessing your code. { -status } tells you how far they are.
advice_host = You are a host, and a code is set. { -takeover } replaces its master, and { -end } ends the game. { -help } lists your commands.
advice_host_no_master = You are a host, and the computer has the code. { -end } ends the game. { -help } lists your commands.

## The code and its master
code_set = { $name } has set a code. Anyone may guess it!
code_set_by_daemon = The computer has set a code. Anyone may guess it!
code_length_is = Length: { $length }
symbols_are = Symbols: { $symbols }
false_count_is = Symbols that are not in the code: { $count }
your_code = Your code is { $code }.
code_is_set = A code is set already, and stays until it is cracked. { -status } describes it.
no_code = No code is set. { -help } tells you how to get one.
game_is_over = This game is over. { -help } tells you what you can do.
no_code_yet = { $name } is the Code Master, and has yet to set a code. Wait for it.
you_set_the_code = You are the Code Master and have set no code yet. Whisper one, like { -code } KQ7KQ { -word_from } K Q 7 9, or type { -pass }.
not_master = Only the Code Master can do that, and that is { $name }. Crack a code to be the next.
no_master = Nobody is the Code Master just now. { -status } tells you where the game stands.
not_a_symbol = '{ $symbol }' cannot be a symbol. After '{ -word_from }', list single letters or digits.
code_length =
    That code has { $count } { $count ->
        [one] place
       *[other] places
    }. Whisper one with { $least } to { $most }.
symbol_count =
    That offers { $count } { $count ->
        [one] symbol
       *[other] symbols
    }. After '{ -word_from }', list { $least } to { $most } different ones.
not_offered = Your code has '{ $symbol }', which is not among { $symbols }. Add it after '{ -word_from }', or change the code.
passes = { $name } passes.
master_left = { $name } has left without setting a code.
no_code_in_time = { $name } has set no code in time.
freed_by_host = The host takes the role of Code Master from { $name }.
handed_on = { $name } makes { $to } the Code Master.
pass_to_another = Name someone else who can set a code, or type { -pass } alone.
too_late_to_pass = Someone has guessed at your code, so you stay its master until it is cracked. A host's { -takeover } would replace you.
withdrawn = { $name } takes the code back. It was { $code }.
taken_over = The computer takes over from { $name }. The code stays the same.

## Guesses
guess_length =
    That guess has { $count } { $count ->
        [one] place
       *[other] places
    }, and the code has { $length }. Type it again.
foreign_symbol = '{ $symbol }' is not offered. Use only { $symbols }.
your_own_code = You set this code, so you cannot guess it. Wait for the next one.
not_twice_running =
    The last guess was yours. Guess again after someone else, or in { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
guess_waits = { $name } guesses { $guess }, and { $master } is to mark it.
please_mark = A guess waits for you. Type { -mark }, and the computer works out the marks.
yours_waits = Your guess waits for { $master } to mark it, and cannot be changed. Guess again after that.
another_waits = { $name }'s guess waits for { $master } to mark it, so yours is ignored. Guess again after that.
nothing_to_mark = No guess is waiting. { -rows } lists the guesses.
row_marked = { $name }'s { $guess }: { $marks }
row_waiting = { $name }'s { $guess } waits for its marks.
marks_more = ///{ $mark }{ $rest }
marks_end = ///
mark_correct = Correct
mark_wrong = Wrong
no_rows = Nobody has guessed yet.
cracked =
    { $name } cracks the code with guess { $count }, has { $total } { $total ->
        [one] point
       *[other] points
    }, and is the next Code Master!
cracked_last =
    { $name } cracks the code with guess { $count }, and has { $total } { $total ->
        [one] point
       *[other] points
    }!
prize_code = the code { $code }
cue_cracked = { $name } cracks the code!
code_was = The code was { $code }.
not_cracked_in_time = Time is up, and nobody has cracked it.
draft_unfinished =
    Your row has { $count } empty { $count ->
        [one] place
       *[other] places
    }. Click the offered symbols to fill it.
click_a_symbol = Click the offered symbols to fill your row, or type the guess in the chat.
hint =
    { NUMBER($codes) } { $count ->
        [one] code is
       *[other] codes are
    } still possible.
no_hints = This room gives no hints. { -rows } lists the guesses and their marks.

## In place of what every game says
lobby_open = Code Breaker begins anew. Whisper a code to be the Code Master; { -help } tells you how.
starting_soon = The computer sets a code in { $start_seconds } seconds.
start_called_off = The computer sets a code when someone is here.
host_starts = Only a host can ask the computer for a code here. You can whisper your own: { -code } KQ7KQ { -word_from } K Q 7 9
not_running = No game is running. { -help } tells you what you can do.
next_game = { -start } begins the next game.
you_have_no_seat = This game has no seats. Just stop guessing.
won =
    Game over! { LIST($names) } { $winners ->
        [one] has
       *[other] have
    } cracked the most codes.
nobody_won = Game over. Nobody has cracked a code.
unknown_command = Unknown command. Type { -help } for the list. A guess needs no !.
story_started = The game begins.
group_players = Codes cracked
seat_label =
    { $seat }. { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
help_start = Asks the computer for a code, while there is no Code Master or you are alone.
help_join = Not needed: in this game anyone may guess.
help_leave = Not needed: just stop guessing.
help_end = Shows the code, and ends the game with a podium.
help_new = Begins anew, with scores at zero.

## Commands
help_code = Sets your code, in a whisper. Add '{ -word_tell }' to publish how many offered symbols are not in it.
help_guess = Guesses in public. The symbols alone do as well.
help_mark = Posts the marks of the guess that waits for you.
help_mycode = Reminds you of your code.
help_pass = Frees the role of Code Master, or hands it to someone, as long as nobody has guessed.
help_rows = Lists the guesses and their marks.
help_hint = Tells you how many codes are still possible.
help_takeover = Replaces the Code Master with the computer.

## On the stage
sign_guess_short = Type a guess, or click it
sign_guess = Guess the code in the public chat: its symbols in a row, with spaces or slashes or without. Or click the symbols, then Guess.
sign_marks_short = ✓ right · ✗ not in this place
sign_marks = Each place of a guess is marked: green with ✓ if the code has that symbol there, and red with ✗ if not. A red symbol may still belong in another place.
sign_win_short = Crack it: one point
sign_win = Whoever gives the whole code gets a point, and is the next Code Master.
sign_master_short = Then you set the next code
sign_master = The Code Master whispers a code of 3 to 10 places and offers 2 to 10 symbols, of which some may be decoys: { -code } KQ7KQ { -word_from } K Q 7 9
status_free = Waiting for a code
status_code = { $name } is setting a code
status_guess = Crack { $name }'s code
status_guess_daemons = Crack the computer's code
status_waiting = { $guesser }'s guess waits for { $name }
status_in_round = Code { $round } of { $rounds } · { $status }
status_puzzle = The code has { $length } places, from { $symbols }. Guesses so far: { $count }; { -rows } lists them.
prompt_free = Start, and the computer picks a code. Or whisper your own: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_free_no_start = Whisper a code, like this: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_alone = Nobody else is here. Type { -start } and the computer picks a code.
prompt_code = Whisper your code, like this: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_wait = Wait for { $name }'s code.
prompt_guess = Click or type { $length } symbols. They may repeat.
prompt_send = Click Guess. A click on your row takes symbols back.
prompt_guess_waits = A guess waits for { $name } to mark it. Then guess again.
prompt_guessed_last = The last guess was yours. Guess again after someone else, or { $again_seconds } seconds after it.
# $time counts down, such as 0:14.
prompt_guess_again_in = Let someone else try. Guess again in { $time }.
prompt_mark = Type { -mark } to post the marks.
prompt_watch = The others are guessing.
button_daemons_code = Start
button_pass = Pass
button_mark = Mark
button_hint = Hint
button_takeover = Take over
button_rows = Earlier guesses
group_code = The code
group_draft = Your guess
group_symbols = Symbols
# Above the guesses, as the key to their marks. It must fit a phone's line.
group_rows = ✓ right · ✗ not here, but maybe elsewhere
group_round = This round
plate_last_code = The code was
plate_send = Guess
send_label = Guess this row, in public
place_label = Place { $place }: { $symbol }
hidden = hidden
empty = empty
tally = { $count } of { $length }
tally_waiting = waits
notice_master = ♛ Code Master: { $name }
notice_length = Length: { $length }
notice_false_untold = Some symbols may not be in the code
notice_false =
    { $count ->
        [0] Every symbol is in the code
        [one] { $count } of the symbols is not in the code
       *[other] { $count } of the symbols are not in the code
    }
notice_round = Code { $round } of { $rounds }
# The code's length and symbols, on the shared screen.
puzzle = Guess { $length } symbols from { $symbols }
section_marks = Each symbol is marked
mark_correct_means = right in this place
mark_wrong_means = not here, but maybe elsewhere
lobby_hint = Guess the code, place by place. Crack it, and you set the next.
honour_quickest = Quickest crack
honour_toughest = Toughest code
honour_guesses =
    { $name } · { $count } { $count ->
        [one] guess
       *[other] guesses
    }
mark_master = Code Master
clock_idle = Welcome
clock_guesses =
    { $count } { $count ->
        [one] guess
       *[other] guesses
    }

## In a replay
story_master = { $name } is the Code Master.
story_role_free = The role of Code Master is free.
story_code = A code of { $length } places from { $symbols } is set by { $name }.
story_guessed = { $name } guesses { $guess }.
story_taken_over = The computer takes over as Code Master.

## Settings, as the console's form shows them: a label, and a sentence of help
setting_review = Who posts the marks
setting_review_help = Whether marks come at once, or when the Code Master says so.
setting_again_seconds = Wait between two guesses (seconds)
setting_again_seconds_help = While others could guess, nobody guesses twice running within this time.
setting_master_hours = Wait for the master (hours)
setting_master_hours_help = When a guess has waited this long for its marks, the computer takes over the code.
setting_code_minutes = Time to set a code (minutes)
setting_code_minutes_help = After this, anyone may set one.
setting_hints = Hints
setting_hints_help = Whether players can ask how many codes are still possible.
setting_rounds = Codes in a game
setting_rounds_help = The game ends with a finale after this many. Without a number it goes on for ever.
setting_crack_minutes = Time to crack a code (minutes)
setting_crack_minutes_help = After this the code is shown, and the next follows. Without a number it stays until it is cracked.
choice_auto = The computer, at once
choice_master = The Code Master
preset_forum = Forum
preset_forum_help = The original pace: the master posts the marks, and has a day to set a code.
