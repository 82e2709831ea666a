### What is said in every game.

## Coming and going
greeting = Welcome to { $title }, { $name }!
greeting_again = Welcome back, { $name }. { -status } tells you what is going on.
you_are_kicked = The host has removed you from this room.
you_are_banned = The host has banned you from this room.
you_are_muted = The host has muted you, so what you type does not count.
you_are_unmuted = You are no longer muted.
flood = Too fast: 10 lines in 10 seconds is the limit. Wait a moment, then type it again.
clicking_too_fast = Too many clicks. Wait a moment.
line_too_long = That line is over { $limit } characters. Type a shorter one.
fault = Sorry, that went wrong. Nothing was changed, and the host can find the details in the log.
you_were_passed_over = You missed a turn while you were gone. You are back in play.
merged = { $old } and { $name } are the same person, and go on as { $name }.
others =
    { $count } { $count ->
        [one] other
       *[other] others
    }
names = { LIST($names) }
labelled = { $label }: { $detail }
bot_name = { $name } (bot)

## Seats
seated = { $name } takes seat { $seat }.
unseated = { $name } gives up the seat.
unseated_by_host = The host frees { $name }'s seat.
unseated_absent = { $name } has been gone for ten minutes while someone waits, and loses the seat.
seat_is_held = { $name } has gone, and keeps a seat for ten minutes. A host's { -unseat } frees it sooner.
queued = All seats are taken. You are number { $place } in the queue.
queued_by_host = All seats are taken, so { $name } is in the queue. { -unseat } NAME frees a seat.
unqueued = You are no longer in the queue.
unqueued_by_host = { $name } is no longer in the queue.
already_seated = { $name } already has seat { $seat }. { -leave } gives it up.
already_seated_by_host = { $name } already has seat { $seat }. { -unseat } NAME frees it.
host_cannot_play = { $name } is a host, and hosts neither play nor score. To play, enter without the host key.
no_seats = This game needs no seat. Type { -help } to see how to play.
you_have_no_seat = You have no seat.
has_no_seat = { $name } has no seat. { -seat } NAME gives one.
rotated_out = { $name } was waiting and takes your seat for this game.
# Follows a line about seats, where there is no Join button.
how_to_join = Type { -join } to play.

## Start, pause and end
lobby_open =
    { $seat_on_entry ->
        [true] A new game: { $title }.
       *[false] A new game: { $title }. Type { -join } to take a seat.
    }
postponed =
    The game is postponed: it needs { $needed } { $needed ->
        [one] player
       *[other] players
    } and has { $here }.
too_few =
    Type { -start } again when { $missing } more { $missing ->
        [one] has
       *[other] have
    } joined.
host_starts = The host starts the game.
join_to_start = Only a seated player can start the game.
already_running = A game is already running. { -status } tells you where it stands.
finale_first = Enjoy the result for a few seconds. Then you can start the next game.
not_running = No game is running. { -help } tells you what you can do.
starting_soon = The game starts in { $start_seconds } seconds.
start_called_off = The start waits for more players. Type { -join } to play.
paused = { $name } has paused the game. No move or answer counts until it goes on.
resumed = The game goes on.
is_paused = The game is paused, so moves and answers do not count. Wait until it goes on.
already_paused = The game is already paused. { -resume } goes on.
not_paused = The game is not paused. { -pause } stops it.
resumes_by_itself = The game goes on by itself as soon as everyone is connected again.
halted_world = The game is paused until the connection to its world is back.
halted_disk = The game is paused, because it cannot be saved just now. It goes on by itself as soon as it can.
closing = worldhost is stopping. Your game is saved, and goes on when it is back.
ended_by_host = { $name } ends the game.
won =
    Game over! { LIST($names) } { $winners ->
        [one] wins
       *[other] share the win
    } with { $points } { $points ->
        [one] point
       *[other] points
    }.
nobody_won = Game over, with no winner.
final_scores = Final scores: { $scores }.
unplaced = No guess, so no place: { LIST($names) }.
your_badges =
    Your { $count ->
        [one] badge
       *[other] badges
    }: { $badges }.
next_game = Any seated player can begin the next game with { -start }.
next_game_by_host = The host starts the next game.
new_would_drop = That would end the running game. Type it again within { $seconds } seconds to do so, or { -end } to see its result first.
next_game_by_itself = The next game follows in { $break_seconds } seconds.
no_such_board = That board cannot be played. { $reason }

## Scores
score_entry = { $name } { $points }
scores = Scores: { $scores }.
no_scores = Nobody has scored yet.
your_score =
    You have { $points } { $points ->
        [one] point
       *[other] points
    }.
score_corrected = The host sets { $name }'s score to { $total }.
undone =
    The host takes back { $name }'s last { $points } { $points ->
        [one] point
       *[other] points
    }, which leaves { $total }.
undone_for =
    The host takes back { $name }'s { $points } { $points ->
        [one] point
       *[other] points
    } for { $prize }, which leaves { $total }.
undo_points =
    Undo { $name }'s { $points } { $points ->
        [one] point
       *[other] points
    }
undo_prize =
    Undo { $name }'s { $points } { $points ->
        [one] point
       *[other] points
    } for { $prize }
undo_correction = Undo the correction of { $name }'s score
correction_undone = The host takes back the last correction, so { $name }'s score is { $total }.
nothing_to_undo = No points have been given. { -score } NAME +3 changes a score.
top = All-time standings in { $game }: { $ranks }.
top_entry =
    { $rank }. { $name } ({ $wins } { $wins ->
        [one] win
       *[other] wins
    }, { $points } { $points ->
        [one] point
       *[other] points
    })
no_top = No game of { $game } has been finished here yet.

## Teams
your_team = You play for { $team }.
teamed = { $name } plays for { $team }.
team_members = { $team }: { LIST($names) }
team_empty = { $team }: nobody yet
team_size =
    { $count } { $count ->
        [one] member
       *[other] members
    }
team_scores = Teams: { $scores }.
no_teams = This game is played without teams.
no_such_team = There is no such team. The teams are { $teams }.
name_the_member = Say who is to play for them: { -team } Ann { $team }
team_between_games = You can change teams between games. Until then, only a host can move you.
shuffle_between_games = Teams are shuffled between games. { -team } NAME TEAM moves one person.
shuffled = The teams have been shuffled. { -team } lists them.

## Banners
cue_leader = { $name } takes the lead
cue_win =
    { LIST($names) } { $winners ->
        [one] wins
       *[other] win
    }!
cue_your_turn = Your turn!

## Commands
commands = Commands: { $commands }. To learn about one: { -help } join
host_commands = For hosts: { $commands }.
command_help = { $usage }: { $help } Example: { $example }
unknown_command = Unknown command. Type { -help } for the list. Answers need no !.
unknown_but_near = Unknown command. Did you mean { $meant }? Type { -help } for the list.
hosts_only = Only a host can use { $usage }. Type { -help } for your own commands.
held_back = Only the game saw that line.
said_in_public = Everyone could read that, so it is spoiled and does not count. Whisper one instead: { $example }
say_it_aloud = That does not count in a whisper. Say it in the public chat.
misuse = Type it as { $usage }, for example: { $example }
nobody_named = Nobody here has that name. Type it as the chat shows it.
nobody_named_but_near = That name fits nobody, or more than one. Did you mean { $meant }?
muted = { $name } is muted. { -unmute } NAME lifts that.
unmuted = { $name } is no longer muted.
not_muted = { $name } is not muted. { -mute } NAME does that.
kicked = { $name } has been removed, but may come back. { -ban } NAME keeps someone out.
kicked_points = Their points count in this game only if they come back.
is_banned = { $name } is banned. { -unban } NAME lifts that.
unbanned = { $name } may come back.
not_banned = { $name } is not banned. { -ban } NAME does that.
rules_page = All the rules: { $address }rules
languages = The languages: { $languages }. Choose yours like this: { -language } en
language_entry = { $name } ({ $code })
no_such_language = That language is not here. These are: { $languages }.
language_chosen = Your language is { $language }.
help_help = Lists the commands, or explains one.
help_rules = Tells you the rules in short.
help_sign = Reads out an instruction sign; to everyone, if you are a host.
help_status = Tells you where the game stands.
help_score = Tells you the scores.
help_top = Tells you this room's all-time standings in the present game.
help_join = Takes a free seat, or a place in the queue.
help_leave = Gives up your seat. You keep your score.
help_start = Starts the game, or the next one.
help_pause = Stops every timer.
help_resume = Goes on after a pause.
help_correct_score = Adds points (+3), takes them away (-3) or sets a score (=10).
help_undo = Takes back the last points given.
help_seat = Gives someone a seat.
help_unseat = Frees someone's seat.
help_mute = Ignores all that someone types.
help_unmute = Lets someone speak again.
help_kick = Removes someone from the room.
help_ban = Removes someone and keeps them out.
help_unban = Lets someone come back.
help_end = Ends the game now, with the scores as they are.
help_team = Lists the teams, or changes yours between games. A host can move anyone: { -team } Ann Blue.
help_shuffle = Mixes everyone into new teams.
help_evening = Tells you the evening's programme and its table.
help_me = Gives you a private code and link, so that you can carry on from another device.
help_language = Lists the languages, or chooses yours.
help_merge = Merges two names into one person, in past results too. The second name stays.
help_season = Begins the next season under this name.
help_season_table = Tells you the season's table.
help_chat = Turns guests' chat on or off, or on and also shows it on the screen. Moves and answers always count.
help_erase = Erases someone from all results, for good.
help_rename = Changes someone's name, in past results too.
help_names = Lets guests choose their own names, or hands out friendly ones to all.
help_new = Opens the lobby of the next game, with scores at zero.

## On the stage
status_paused = Paused. { $status }
status_starting = The game is about to start
status_won =
    { LIST($names) } { $winners ->
        [one] wins
       *[other] share the win
    }!
status_over = Game over
# Follows "Paused."
status_standing_still = Moves and answers can wait
status_lobby =
    { $missing ->
        [0] Ready to start
       *[other] We need at least { $needed } to join: { $seated } so far
    }
prompt_join = Join in to take a seat!
lobby_press_join = Press Join on your phone to play.
prompt_start = Start when everyone is ready.
prompt_wait = Nothing to do yet. Wait for the start.
prompt_next = Start the next game when you like.
prompt_over = Thank you for playing!
prompt_too_few = We need a few more players to start.
prompt_starts_by_itself = The game starts by itself when the clock runs out.
prompt_break = A break! The next game starts when the clock runs out.
prompt_paused = The game is paused. Wait until it goes on.
prompt_halted = The game goes on by itself as soon as it can.
prompt_resume = The game is paused. Type { -resume } to go on.
button_join = Join
button_leave = Leave seat
button_start = Start
button_next_game = Next game
button_pause = Pause
button_resume = Resume
group_players = Players
group_visitors = Visitors
group_clock = Clock
group_signs = How to play
group_podium = The podium
group_honours = Honours
group_evening = This evening
group_teams = Teams
group_next = Next
evening_points = Evening points, by place · { $heading }
group_later = After this game
clock_label = The clock
rules_sign = All the rules
seat_free = { $seat } free
seat_free_label = Seat { $seat }: free
seat_label =
    Seat { $seat }: { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
rank_label =
    Place { $place }: { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
team_label =
    Team { $team }: { $points } { $points ->
        [one] point
       *[other] points
    }
points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
# One's own score, always in sight on a phone. Keep it short.
own_place =
    { $points } { $points ->
        [one] point
       *[other] points
    } · { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
in_last_game = Last game: { $score }
score_lowest_wins = { $score } · lowest wins
podium_empty = No winner this time
evening_won =
    { LIST($names) } { $winners ->
        [one] wins
       *[other] win
    } the evening!
next_up = Next: { $game }
visitor_label =
    { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
seats_more = and { $count } more
mark_absent = gone

## In a replay
story_started = The game starts with { LIST($players) }.
story_departed = { $name } leaves.
story_unseated = { $name } has no seat now.
story_scored = { $name } gets { $points } and has { $total }.
story_corrected = The host corrects { $name }'s score by { $points }, to { $total }.
story_kicked = The host removes { $name }.
story_banned = The host bans { $name }.
story_unbanned = The host lifts { $name }'s ban.
story_paused = The game is paused.
story_muted = { $name } is muted.
story_unmuted = { $name } is no longer muted.

## Settings, as the console's form shows them: a label, and a sentence of help
setting_preset = Pace
setting_preset_help = A ready-made set of settings. What you change below overrides it.
setting_start = Who starts
setting_start_help = Whether a seated player may start a game while no host is there.
setting_start_seconds = Start by itself after (seconds)
setting_start_seconds_help = A game starts this long after there are enough players.
setting_break_seconds = Break between games (seconds)
setting_break_seconds_help = The next game follows by itself this long after one is over.
setting_seat_on_entry = Seat guests as they arrive
setting_seat_on_entry_help = Whoever comes in gets a seat without asking.
setting_teams = Teams
setting_teams_help = Two to eight names, with commas between them. Whoever plays joins the smallest team.
fault_team_count = List 2 to { $most } teams, or none, not { $count }.
fault_team_twice = A team is listed twice. Give each its own name.
fault_team_name = A team's name has 1 to { $most } characters, on one line.
fault_wording_key = There is no message '{ $key }' in this game. { $hint }
fault_wording_hint = `worldhost wording` lists them all.
fault_wording_length = '{ $key }' must have 1 to { $most } characters. Rewrite or remove it.
fault_wording_brace = '{ $key }' has a brace that belongs to no placeholder. Write placeholders like { $example }.
fault_wording_placeholder = '{ $key }' has no placeholder { $name }. { $hint }
choice_players = A player or a host
choice_host = Only a host
preset_standard = Standard
preset_standard_help = The original game.

## Figures
help_gesture = Your figure makes this gesture, and the screen shows it.
help_mask = Gives your figure another mask, another colour, or both.
masks = Masks: { $masks }. Colours: { $colours }. Type { -mask } and your choice.
gestures_too_fast = Catch your breath! You can make another gesture in a moment.
mask_elsewhere = Masks are worn in the browser and the viewer. Here you keep your own look.
