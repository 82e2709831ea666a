### What is said in Mastermind.

name = Mastermind
title = Mastermind
the_daemon = the computer
# One of the tokens of commands.ftl, and a card's five. Leave both as they are.
token = { $name }
five = { $earth } { $air } { $water } { $fire } { $void }
spot_earth = Earth
spot_air = Air
spot_water = Water
spot_fire = Fire
spot_void = Void

## What to do now
advice_visitor_waiting = Type { -join } to take a seat. { -rules } explains the game.
advice_player_waiting = You are in! Each round, someone makes a secret code of five tokens, and the others race to guess it.
advice_host_waiting = You are a host. Type { -start } when the players have joined. { -help } lists your commands.
advice_host = You are a host, and a match is on. { -skip } cuts a wait short. { -help } lists your commands.
advice_visitor = A match is on. Type { -join } to guess from the next round on.
advice_next_round = You guess from the next round on. Until then, watch the cards.
advice_next_match = This is the last round, so you play from the next match on.
advice_code = You make this round's code. Fill your card by clicking, or whisper five tokens: { -code } { $example }
advice_maker = It is your code this round, so sit back and watch the cards.
advice_wait = { $name } is making the code. Guess when it is set.
advice_guess = Fill your card by clicking the tokens, then click Ready. Or whisper five tokens: { -guess } { $example }

## A round
started =
    The match begins, with { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }. The lowest total wins. The tokens: { $names }.
cards_stay_down = So many players! Everyone sees your marks, but only you see your tokens.
round_began = Round { $round } of { $rounds }: { $name } makes the code.
code_set = { $name } has made the code. Click five tokens to guess it, or whisper { -guess }.
code_set_for = The computer has made the code for { $name }. Click five tokens to guess it, or whisper { -guess }.
code_set_by_daemon = Round { $round } of { $rounds }: the computer has made the code. Click five tokens to guess it, or whisper { -guess }.
your_code = Your code is { $code }.
code_is_set = This round's code is set already. { -status } tells you where the round stands.
not_maker = { $name } makes this round's code. Wait for it, then whisper { -guess } and five tokens.
no_code = No code is set just now. { -status } tells you where the match stands.
no_code_of_yours = No code of yours is in play. { -status } tells you whose round it is.
came_late = The match is on, so you guess from the next round. Each round that you miss costs you its worst score.
host_skips = The host cuts the wait short.
no_guessers = No guesser is left, so the round ends.

## Cards
five_tokens = A card has five spots, and you named { $count }. Name a token for each, like this: { $example }
unknown_token = '{ $word }' is not a token. Use these: { $tokens }.
ambiguous_token = '{ $word }' begins more than one token: { $tokens }. Type more of the name.
needs_command = That does not count yet. Whisper it again, with { $command } before the tokens.
card_unfinished = Your card has an empty spot. Click a token for each, or whisper all five after { -guess } or { -code }.
tokens_are = The tokens: { $names }. The beginning of a name is enough, if no other begins like it.
your_card = Your card: { $tokens }. You can change it until the cards turn.
is_ready = { $name } is ready.
reveal = Reveal { $reveal } of { $max_cards }:
reveal_empty = Reveal { $reveal } of { $max_cards }: nobody has laid a card.
card = { $name }: { $tokens } ({ $honour } honour, { $fate } fate)
more_cards = And { $count } more. { -cards } lists them all.
no_cards = There is no such card on the table. { -status } tells you how many reveals there have been.
only_last_reveal = These are the last reveal's cards. For an earlier one, type its number too: { -cards } 1
cracked =
    { LIST($names) } { $count ->
        [one] cracks
       *[other] crack
    } the code: { $code }! That scores { $points }; the round's worst score is { $worst }.
cue_cracked =
    { LIST($names) } { $count ->
        [one] cracks
       *[other] crack
    } the code!
not_cracked = Nobody has cracked the code: { $code }. That scores { $worst } for each guesser.
code_was = The code was { $code }.
hint =
    { NUMBER($codes) } { $count ->
        [one] code is
       *[other] codes are
    } still possible.
no_hints = This room gives no hints. { -cards } lists the cards and their marks.

## In place of what every game says
won =
    Match over! { LIST($names) } { $winners ->
        [one] wins
       *[other] share the win
    } with the lowest total, { $points }.
nobody_won = Match over. No code was cracked, so nobody wins.
status_won = { LIST($names) } { $winners ->
        [one] wins
       *[other] win
    } with the lowest total!
unknown_command = Unknown command. Type { -help } for the list.
group_players = Lowest wins

## Commands
help_code = Makes the code, in a whisper, when it is your round.
help_guess = Lays or changes your card, in a whisper. The beginnings of names will do.
help_ready = Lays the card that you have filled by clicking.
help_mycode = Reminds you of your code.
help_tokens = Lists the tokens.
help_cards = Lists the turned cards and their marks.
help_hint = Tells you how many codes are still possible.
help_skip = Turns the cards now, or lets the computer make the code.

## On the stage
sign_guess_short = Guess five tokens in secret
sign_guess = Fill the five spots of your private card and click Ready, or whisper { -guess } and five tokens. All cards turn over together, after { $guess_seconds } seconds at most.
sign_honour_short = ★ a token in the right spot
sign_honour = A card gets one honour mark, a gold ★, for each token that is in the right spot.
sign_fate_short = ◆ right token, wrong spot
sign_fate = A card gets one fate mark, a purple ◆, for each further token that is in the code but in another spot.
sign_score_short = Fewest reveals wins
sign_score = Whoever cracks the code scores the number of reveals, and the other guessers one more. The lowest total wins.
status_code = Round { $round } of { $rounds }: { $name } is making the code
status_guess = Round { $round } of { $rounds }, guess { $reveal }: { $ready } of { $guessers } are ready
status_over = The match is over
status_timed =
    { $status }. { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
status_ready = Ready: { LIST($names) }.
status_awaited = Waiting for: { LIST($names) }.
prompt_code = Make the secret code: click five tokens.
prompt_guess = Guess the code: click five tokens, then Ready.
prompt_lay_code = Click Set code, or a spot to change it.
prompt_lay_guess = Click Ready, or a spot to change it.
prompt_lay_ready = Your guess is in. You can change it until all are ready.
prompt_lay_change = Click Change, or your earlier guess counts.
prompt_maker = The others are guessing. You sit this round out.
prompt_wait_code = Wait for the code.
prompt_next_round = You guess from the next round on.
prompt_host = The match runs by itself. Skip cuts a wait short.
button_hint = Hint
button_skip = Skip
group_code = The code
group_last_code = Last round's code
group_card = Your card
group_own_code = Your code
group_tokens = Tokens
group_board = { $name }'s cards
group_own_cards = Your cards
group_last_board = Last round: { $name }
last_board = Last round: { $name }
own_card = Your card { $reveal }: { $tokens } ({ $honour }★ { $fate }◆)
group_round = This round
plate_last_code = The code was
plate_private = Yours
plate_code = Set code
plate_guess = Ready
plate_ready = ✓ Ready
plate_change = Change
row_laid = face down
spot_label = { $spot }: { $token }
honour_label = { $count } honour
fate_label = { $count } fate
hidden = hidden
empty = empty
notice_round = Round { $round } of { $rounds }
notice_maker = Maker: { $name }
notice_reveal = Card { $reveal } of { $max_cards }
notice_last_code = Last code: { $code }
section_key = After each guess, a count of
section_ready = Ready
section_awaited = Still thinking
key_honour = right token, right spot
key_fate = right token, wrong spot
marks_key = ★ right spot · ◆ right token, wrong spot
# On the shared screen.
round_and_card = Round { $round } of { $rounds } · card { $reveal }
lobby_hint = Guess five secret tokens.
lowest_total_wins = Crack it in few guesses. The lowest total wins.
honour_quickest = Quickest crack
honour_most = Most codes cracked
honour_cards =
    { LIST($names) } · { $count } { $count ->
        [one] guess
       *[other] guesses
    }
honour_codes =
    { LIST($names) } · { $count } { $count ->
        [one] code
       *[other] codes
    }
mark_ready = ready
mark_maker = maker
clock_lobby = Welcome
clock_over = The end

## In a replay
story_round = Round { $round } begins, with { $name } as maker.
story_code = The code is made by { $name }.
story_reveal = Reveal { $reveal }. { $cards }.

## Settings, as the console's form shows them: a label, and a sentence of help
setting_tokens = Tokens
setting_tokens_help = A set of 3, 8 or 15, or your own names with commas between them.
fault_token_count = List 2 to { $most } tokens, not { $count }.
fault_token_name = '{ $name }' cannot be a token. Name it with one word of up to { $most } letters or digits.
fault_token_twice = The token '{ $name }' is listed twice. Remove one.
setting_guess_seconds = Time for a card (seconds)
setting_guess_seconds_help = Making a code gets the same time.
setting_max_cards = Cards in a round
setting_max_cards_help = A round ends after this many reveals, cracked or not.
setting_max_rounds = Most rounds
setting_max_rounds_help = With more players than this, or with teams, the computer makes the codes, and this many.
setting_hints = Hints
setting_hints_help = Whether players can ask how many codes are still possible.
choice_auto = To suit the crowd
choice_basic = Basic (3)
choice_pegs = Coloured pegs (8)
choice_elements = Elements (8)
choice_clans = Clans (15)
