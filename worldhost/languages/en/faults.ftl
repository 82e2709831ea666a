# Why a host's change is refused, or a room stays closed. Words in 'quotes' that stand in a config are not translated.

## Any fault

in_file = { $file }: { $reason }
in_line = { $file }, line { $line }: { $reason }

## Requests

not_json = This request is not JSON. Reload the console.
too_large = This is over the limit of { NUMBER($kilobytes) } KB. Use a part of it.
unfinished = This request did not arrive whole. Try again.

## What a faulty value is called, in the sentences of files.ftl

the_form = the form
the_settings = the settings

## Rooms

room_exists = There is a room '{ $name }' already. Choose another name.
room_limit = The limit is { $most } open rooms. Close one first.
room_name = '{ $name }' cannot be a room's name, which is part of its address. Use up to 40 small letters, digits and hyphens, such as 'friday-quiz'.
room_closed = This room is closed. Open it first.
room_fault = Something is wrong with its game or one of its worlds. The log says what.
no_folder = This folder cannot be made ({ $cause }). Check its name and the disk.
no_language = There is no language '{ $name }'. { $hint }
co_host_name = Give the co-host an ordinary name of up to { $most } characters.
co_host_limit = A room can have { $most } co-hosts. Revoke a link first.

## Games, boards and words

no_game = There is no game '{ $name }'. { $hint }
# $fault is for the game's programmer, and in English.
game_broken = The game '{ $name }' ({ $entry }) cannot be loaded. { $fault }
no_preset = There is no preset '{ $name }'. { $hint }
no_list = There is no list '{ $name }'. { $hint }
no_board = There is no board '{ $name }'. { $hint }
no_board_so_named = There is no board of that name. { $hint }
has_no_boards = This game has no boards. Type { -new } alone.
board_deleted = It has been deleted. Bring it back in the studio, or choose another.
board_stale = Its wall has a word that was taken out or changed. Open it in the studio, and lay the wall again.
board_not_made = No new board could be made just now. It is tried again in a minute.
unsound_board = Something is wrong with it. `worldhost board check` says what.
takes_no_words = The game { $game } is played without word lists. Leave the words out.
takes_no_board = The game { $game } is played without a board. Leave the board out.
needs_board = The game { $game } comes with no board. Name one with 'board: FILE'.
board_not_kept = The board cannot be kept ({ $cause }). Check the disk.

## Evenings. A time is written in English: keep 'Friday 20:00'.

evening_limit = An evening has up to { $most } games. Take some out.
time_passed = { DATETIME($at, dateStyle: "long", timeStyle: "short") } has passed. Choose a later time, or none.
begun_meanwhile = A game has begun meanwhile. Look at the evening again.
no_time = '{ $text }' is no time for an evening. Write 'Friday 20:00' for every week, or '2027-03-05 20:00' for once.
needs_zone = An evening's time needs its zone. Add one such as 'timezone: Europe/Rome'.
no_zone = There is no time zone '{ $name }'. { $hint }
name_a_zone = Name a region and a city, such as Europe/Rome.

## A room in the config

a_room = a room
a_game = a game
a_name = a name
a_files_name = a file's name
the_language = the language
built_in_world = the built-in world
boards_and_words = A room has either boards or words. Remove one of the two.
time_without_evening = This time has no evening. List its games under 'evening', such as 'evening: [crosswords, mastermind]'.
no_file = There is no file { $path }. A path starts at this file's folder.
empty_password = This password is empty. Put it in "quotes", or remove the line for a room without one.

## Saved games. $cause is in the system's own words.

no_finished_game = This room has no finished game { $number }. The latest is number { $latest }.
none_finished = This room has no finished game. { -end } finishes a running one.
moves_lost = The moves of game { $number } were lost when the journal was damaged.
journal_damaged = This journal is damaged ({ $cause }), and was left as it is. Stop worldhost and run `worldhost restore`, which saves what can be saved.
does_not_add_up = its records do not add up
journal_shut = This journal cannot be opened ({ $cause }). Check its owner and its permissions, and that the disk has room.
no_journal = This is not a worldhost journal, and was left as it is. Move it away.
journal_not_upgraded = This journal cannot be upgraded ({ $cause }). Nothing was lost. Check its permissions, and that the disk has room for a copy of it.
