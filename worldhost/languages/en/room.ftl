# What the room says of evenings, seasons and its own commands.

## The evening

# $game is a game's id. $name is the name of one that came from another package.
evening_game = { $game ->
        [crosswords] Cross Words & Memory
        [codebreaker] Code Breaker
        [mastermind] Mastermind
       *[other] { $name }
    }
evening_heading = Game { $number } of { $games }
evening_over = The evening's result
evening_entry = { $number }. { $game }
evening_programme = The evening's programme: { $games }.
evening_none = No evening is planned in this room. { -season } shows the season's table.
evening_next_time = The next evening begins on { DATETIME($at, dateStyle: "full", timeStyle: "short") } ({ $zone }).
evening_soon = The evening's lobby is open! The first game begins at { DATETIME($at, timeStyle: "short") } ({ $zone }).
evening_waiting = It is time. The evening begins as soon as { $needed ->
        [one] one player is
       *[other] { $needed } players are
    } here and seated.
evening_postponed = Too few players have come, so the evening is postponed. { -evening } tells when the next one is.
evening_held_up = The evening begins when this game is over. If that is not by { DATETIME($at, timeStyle: "short") } ({ $zone }), it is postponed.
evening_crowded_out = This game has run too long, so the evening is postponed. { -evening } tells when the next one is.
evening_abandoned = The rest of the last evening was never played, so it ends here. Its points count.
# A row of a table: the place, a person or a team, and their points.
table_entry = { $rank }. { $name } { $points }
evening_table = Evening points: { $rows }.
evening_teams = The teams' evening points: { $rows }.
evening_next_game = Next comes { $game }.
evening_won = { LIST($names) } { $winners ->
        [one] wins
       *[other] win
    } the evening with { $points } { $points ->
        [one] point
       *[other] points
    }! Thank you all for playing.

## The season

season_table = This season: { $rows }.
season_empty = No game has been finished this season.
season_begun = A new season begins: { $name }.
season_already = This season is called { $name } already.
season_name_too_long = A season's name has up to { $limit } characters. Type a shorter one.

## Boards

board_being_made = The next board is being made. One moment, please.
board_not_made = The chosen board cannot be played, so here is another. The host's console says why.
words_repeated = This room has played nearly all of its words, so { $count ->
        [one] the oldest one is
       *[other] the { $count } oldest are
    } on this board again. More lists bring new ones.
form_kept = “{ $form }” is now in the board's file too.
form_not_kept = “{ $form }” counts in this game. The board has no file of yours to keep it in.

## People

me_elsewhere = Your world knows who you are, so you need no code there. If you also play in a browser, a host can make you one person with { -merge }.
nobody_in_results = Nobody called { $name } has been in this room. Check the spelling.
person_unknown = That person is no longer known in this room.
erased = { $name } is erased from this room, its results and its backups.
# Stands for the name in `erased`, which must not say it once more.
that_person = That person
erase_host = { $name } is hosting just now. A host can be erased once they have left.
you_are_erased = A host has erased your name and your results from this room.
renamed = Done. They are now called { $name }, in past results too.
you_are_renamed = A host has changed your name. You are now { $name }.
rename_unfit = That name cannot be used. Choose one of up to { $limit } letters.
rename_taken = Someone here is called { $name } already. Choose another name, or make them one person with { -merge }.
name_swapped = That name cannot be used here, so you are { $name }. If it is your real name, ask a host to change it back.
name_handed_out = Everyone gets a friendly name here. You are { $name }.
names_own = Guests who come in now choose their own names.
names_friendly = Every guest now gets a friendly name.
# A friendly name is one word of each list, and has at most 21 letters. Each trait must fit each animal.
friendly_name = { $trait } { $animal }
friendly_traits = Brave, Bright, Calm, Clever, Curious, Gentle, Happy, Jolly, Kind, Lucky, Merry, Nimble, Quick, Sunny, Swift, Wise
friendly_animals = Badger, Dolphin, Eagle, Falcon, Fox, Hedgehog, Koala, Lion, Lynx, Otter, Owl, Panda, Penguin, Puffin, Robin, Tiger
merge_needs_two = Name two different people who have played here, the old name first: { -merge } Annie Ann
merged_past = The results of { $old } are now those of { $name }.

## Guests' chat

chat_on = Guests' chat is on.
chat_off = Guests' chat is off. The game still reads what you type, but the others do not see it.
chat_screen = Guests' chat is on, and the shared screen shows it too.

## Faults

results_unreadable = The results cannot be read just now. A host finds the cause in worldhost's log.
