### What the daemon says in Cross Words & Memory.

name = Cross Words & Memory
title = Cross Words & Memory: { $board }

## What to do now
advice_visitor_waiting = Type { -join } to take a seat, or stay a visitor and answer from the crowd. { -rules } explains the game.
advice_player_waiting = You have a seat. In your turn you name two cubes; at any time you click letters for clues and type answers.
advice_host_waiting = You are a host. Type { -start } when { $min_players } or more have joined. { -help } lists your commands.
advice_visitor = A game is on: click a shown letter for its clue, then type the answer in the chat. Type { -join } to get turns too.
advice_player = In your turn, name two hidden cubes, like 5 40. Click a shown letter for its clue, then type the answer in the chat.
advice_host = You are a host, and a game is on. { -assist } lets you click the cubes, { -auto } lets the daemon. { -help } lists your commands.

## A turn
started =
    The game begins: { $board }. The wall hides { $words } { $words ->
        [one] word
       *[other] words
    } and { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } of pictures.
turn = { $name }, your turn: name two hidden cubes. Anyone may answer meanwhile.
turn_without_answers = { $name }, your turn: name two hidden cubes. Nobody may answer yet.
ask_again =
    { $name }, which two cubes? { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
ask_again_for_one =
    { $name }, which cube goes with { $kept }? { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
kept = You have { $kept }. Name one more hidden cube that does not touch it.
kept_dropped = Cube { $kept } is no longer hidden. Name two other cubes.
kept_replaced = That line replaced { $kept }, so you have no cube now. Name two hidden cubes.
off_the_board = { $cube } is not on the wall. Name a cube from 1 to { $last }.
not_hidden = Cube { $cube } is not hidden. Name one that shows its number.
same_cube = You already have { $cube }. Name a different cube.
neighbour = { $cube } touches { $kept }. Name a cube further away.
too_many_numbers = That is more than two numbers. Name just two, like 5 40.
whispered_numbers = Whispered numbers do not count. Say them in the public chat.
whispered = Whispered answers do not count. Say them in the public chat, or type { -help }.
not_your_turn = It is { $name }'s turn. Name your cubes when the turn is yours.
nothing_to_pass = You can pass only in your own turn, while you choose or have priority. { -status } tells you whose turn it is.
chosen = { $name } chooses { $cubes }. Anyone may answer until the host turns a cube.
chosen_without_answers = { $name } chooses { $cubes }. Nobody may answer yet.
revealed = Revealed: { $cubes }.
pair =
    { $name } finds the { $picture } pair: { $points } { $points ->
        [one] point
       *[other] points
    }!
priority =
    { $name } has { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } of priority. Others' answers are held.
priority_alone =
    Only { $name } may answer, for { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
open = Open: anyone may answer.
open_without_players = No seated player can take a turn; { -join } takes a seat. Anyone may answer.
open_without_cubes = No cube is hidden any more. Anyone may answer.
passes = { $name } passes.
ran_out = { $name } has run out of time.
went_away = { $name } seems to be away, and gets no turns until they say something.
came_back = { $name } is back.

## Clues and answers
clue = { $clue } ({ $question })
solved_clues = Solved: { $clues }
no_clues = No clue is open just now. One opens when a letter of an unsolved word is shown.
no_letter_there = Cube { $cube } shows no letter, so it has no clue. { -clues } lists those that can be read.
no_letter_yet = No letter of question ({ $question }) is shown yet. { -clues } lists those that can be read.
no_such_question = There is no such question. The last is ({ $last }).
how_answers_are_held = During another's priority a right answer is held, with no sign. If they do not give it in time, it goes to whoever said it first.
solved = { $name } solves ({ $question }): { $answer }, for { $points } points!
wall_row = Row { $row }: { $cubes }
sight_letter = { $cube }: { $letter }
sight_marked_letter = { $cube }: { $letter } ({ $question })
sight_picture = { $cube }: { $picture }
sight_red = { $cube }: red
sight_blank = { $cube }: blank

## The end
time_warning = Five minutes are left.
time_is_up = Time is up.
time_changed =
    The host changes the time limit: { $minutes } { $minutes ->
        [one] minute is
       *[other] minutes are
    } left.
standstill = Nobody has scored for five minutes, and no cube is hidden.
badge_active = active
badge_silver = silver
badge_gold = gold

## For hosts
host_click_cubes =
    Click { $count ->
        [one] cube
       *[other] cubes
    } { $cubes }.
host_click_clock_for_priority = Click the clock to start priority.
host_click_clock_for_turn = Click the clock, or type { -next }, for the next turn.
host_confirm = { $name } claims { $answer }. Click question ({ $question }) to confirm it.
host_click_red = Click a red cube of ({ $question }), such as { $cube }, to show the word.
host_nothing_waits = Nothing waits for you just now.
host_not_chosen = Cube { $cube } was not chosen; { -reveal } { $cube } would show it anyway. { $next }
host_turned_already = Cube { $cube } has been turned, and its picture has hidden again. { $next }
host_no_claim = Nobody has a claim on ({ $question }); { -award } { $question } NAME would give it anyway. { $next }
host_not_the_clock = The clock does not wait for you. { $next }
host_clock_is_automatic = The daemon runs the clock. { -skip } ends a turn, and { -assist } hands the clock to you.
host_reveals = The host reveals { $cube }.
host_skips = The host ends { $name }'s turn.
hint = A hint: { $cube }.
no_hint = No letter is left to show there. { -award } QUESTION NAME settles a word.
nobodys_turn = It is nobody's turn. { -seat } NAME seats a player, and { -end } ends the game.
already_solved = ({ $question }) is already solved, by { $name }. { -score } NAME +3 corrects a score.
already_auto = The daemon already runs the game. { -assist } hands it to you.
already_assisted = The game already waits for your clicks. { -auto } hands it to the daemon.
mode_auto = The daemon runs the game from here.
mode_auto_without_host = The host is gone, so the daemon runs the game from here.
mode_assisted = { $name } turns the cubes from here.

help_pass = Ends your choosing or your priority early.
help_clue = Gives you the clue of a shown letter.
help_clues = Gives you every clue that can be read, the open ones last.
help_wall = Tells you the wall as text, row by row.
help_next = Does what a click on the clock does: starts priority, or the next turn.
help_confirm = Does what a click on a question does: confirms its claim.
help_reveal = Shows a hidden cube, or deletes a word's red cubes.
help_hint = Shows one more letter of an unsolved word.
help_skip = Ends the turn, and awards held answers.
help_award = Gives a word and its points to someone.
help_time = Adds minutes to the time limit, or takes them off.
help_auto = Lets the daemon turn the cubes and confirm the answers.
help_assist = Lets you turn the cubes and confirm the answers.

## On the stage
sign_choose_short = Name two cubes, like 5 40
sign_choose = In your turn, name two hidden cubes that do not touch, like 5 40. You then have { $priority_seconds } seconds to answer before anyone else.
sign_clues_short = Click a letter to read its clue
sign_clues = Click a shown letter to read its clue. A word lies in a straight line, in any of eight directions, and its letters share a colour.
sign_answer_short = Type answers in the chat
sign_answer = Type answers in the public chat, spelt exactly. A word scores a point for each letter. Visitors may answer too.
sign_pairs_short = Two equal pictures: { $pair_points } points
sign_pairs = Each picture occurs twice. Name both cubes in one turn for { $pair_points } points; other pictures hide again.
status_choose = { $name } chooses two cubes
status_reveal = The host turns { $cubes } for { $name }
status_priority = { $name } has priority
status_open = Anyone may answer
status_won =
    Game over: { $names } { $winners ->
        [one] wins
       *[other] share the win
    }
status_over = Game over
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Left: { $words } { $words ->
        [one] word
       *[other] words
    }, { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
prompt_choose = Your turn! Click two hidden cubes, or type their numbers.
prompt_choose_one = You have { $kept }. Choose one more cube.
prompt_priority = Your priority: type an answer, or pass.
prompt_watch = Click a letter for its clue, and type the answer.
prompt_away = You are marked as away. Say anything to get turns again.
prompt_host = The daemon runs the game.
note_claim = { $name } claims { $answer } ({ $question })
button_pass = Pass
button_next = Next
button_skip = Skip turn
button_auto = Auto
button_assist = Assist
group_wall = The wall
group_questions = Questions
question_closed = Question { $question }: no letter shown
question_open = Question { $question }: open
question_solved = Question { $question }: solved
mark_yellow = their turn
mark_green = has priority
mark_away = away
clock_lobby = Welcome
clock_over = The end

## In a replay
story_turn = It is { $name }'s turn.
story_chose = { $name } chooses { $cubes }.
story_revealed = Revealed: { $cube }.
story_priority = { $name }'s priority begins.
story_open = Anyone may answer.
story_pair = { $name } finds the { $picture } pair.
story_held = { $name } says { $answer } ({ $question }), which is held.
story_claimed = { $name } claims { $answer } ({ $question }).
story_solved = { $answer } ({ $question }) goes to { $name }.
story_too_late = { $name } says { $answer } ({ $question }), too late.
