# The studio, where a host or an author makes boards. A board is a wall of cubes with its words and clues.
# To "lay" the wall is to place the words on it. The "library" is the list of all boards.

studio = Board studio
# The name of the browser's tab
studio_with = { $title } · Board studio
to_console = Console
to_library = All boards
# Shown beside a progress bar. $what is one of the busy_ messages.
busy_for = { $what } { $seconds } s
busy_reading = Reading the list…
busy_opening = Opening the board…
busy_laying = Laying the wall…
busy_pictures = Adding picture { $number } of { $count }…
busy_printing = Drawing the key…
busy_trying = Calling the bots…
too_busy = Several boards are being made. Try again in a moment.
too_slow = This took more than { $seconds } seconds. Try a shorter list.
work_failed = Something went wrong. worldhost's log has the details.
file_too_large = { $name } is over the limit of { $megabytes } MB. Use a smaller file.
file_unreadable = { $name } has changed, or cannot be read. Choose it again.

## The library

new_board = A new board
topic_label = Start from a topic
topic_example = volcanoes
topic_find = Find words
topic_more = Find more words
topic_search = Topic or word
topic_list = Or a whole list
topic_no_list = none
topic_level = Level
level_mixed = mixed
level_easy = easy
level_medium = medium
level_hard = hard
topic_first = Type a topic, or choose a list.
topic_nothing = No new words were found. Try a wider topic, another level, or a list.
topic_found = Tick the words that you want. Your ticks stay when you search again. The clues are model-written.
topic_related = These go with the words in your table. The clues are model-written.
mark_related = related
tick_all = Tick all
tick_none = Untick all
paste_label = Paste a list: one answer and its clue on each line
# Two example lines in the empty field. Use words of your own language.
paste_example = gondola: A Venetian boat
paste_example_more = Rialto: A stone bridge lined with shops
paste_read = Read the list
paste_first = Paste a list first, or choose a file.
paste_too_large = This list is over the limit of { $megabytes } MB. Paste a part of it.
choose_file = Choose a file
start_empty = Start with an empty table
drop_help = You can also drop a file anywhere here: a spreadsheet, text, flashcards, a puzzle, or a board that was downloaded. Up to { $megabytes } MB and { NUMBER($rows) } words.
library = Your boards
search = Search titles, answers and clues
library_empty = There are no boards yet. Type a topic or paste a list to make the first.
nothing_found = No board matches that.
# The title of a board that was given none
untitled = Board { $number }
copy_title = { $title } (copy)
title_taken = Another board has that title, so this one is “{ $title }”.
word_count =
    { $count } { $count ->
        [one] word
       *[other] words
    }
changed_on = changed { DATETIME($date, dateStyle: "medium") }
played_on = last played { DATETIME($date, dateStyle: "medium") }
never_played = never played
mark_unlaid = Not laid yet
mark_stale = Cannot be played until it is laid again
mark_shared = Shared with { $room }
board_play = Play
board_copy = Copy
board_rename = Rename
board_delete = Delete
board_restore = Bring back
# For screen readers: a button's label, and the board or word that it acts on
action_on = { $action }: { $title }
board_deleted = “{ $title }” was deleted.
board_restored = “{ $title }” is back.
undo_it = Undo
deleted_boards = Deleted boards ({ $count })
deleted_help = A deleted board can be brought back for { $days } days. Rooms that chose it play another board instead.
board_missing = There is no such board here.
board_is_deleted = This board has been deleted. Bring it back to change or play it.
board_unreadable = This board cannot be opened. { $reason }
library_full = The library holds { NUMBER($count) } boards, which is the limit. Delete some.

## Reading a list

reading_title = Does this look right?
reading_columns = What each column holds
column_number = Column { $number }
role_answer = Answers
role_clue = Clues
role_also = Other forms
role_unused = Not used
# $language is a language's name, such as "German"
role_clue_in = Clues ({ $language })
role_answer_in = Answers ({ $language })
reading_more = More ways to read it
hint_header = The first line
header_yes = names the columns
header_no = is a word
hint_separator = Between answer and clue
hint_sheet = Sheet
hint_encoding = Encoding
# Shown in an empty field: the program works it out
detected = detected
reading_rest = And { NUMBER($count) } more.
list_too_long = This list has { NUMBER($count) } words, and a table holds up to { NUMBER($most) }. Split it into shorter lists.
table_damaged = The table at the end of this file is damaged. Download the board again, or delete everything from the line “draft:” on.
reading_use =
    { $count ->
        [one] Use this word
       *[other] Use these { NUMBER($count) } words
    }
at_line = Line { $line }: { $text }

## The table

board_title = Title
state_saved = Saved
state_saving = Saving…
state_unsaved = Not saved yet. { $reason }
table_title = Words and clues
column_answer = Answer
# Other spellings or words that count as right too
column_also = Other forms
column_clue = Clue
# $language is a language's name, such as "German"
column_clue_in = Clue ({ $language })
column_translated = Answers in other languages
also_help = Other forms count as right too. Put commas between them.
# For screen readers: a field of the table
field_of_row = { $field }, row { $row }
row_add = Add a word
row_remove = Remove
row_removed = “{ $answer }” was removed.
translations_removed = The translations of “{ $answer }” were removed with it.
rows_full = A table holds up to { NUMBER($count) } words.
rows_shown = Rows
row_find = Find a word
row_not_found = No row has that.
add_list = Add a list
swap_columns = Swap answers and clues
swapped = Answers and clues were swapped. Swapping back brings back the old forms and translations.
# Chooses a language in which to write the clues too
other_language = Translation
other_language_none = none shown
mark_off_wall = Not on the wall
row_require = Put it on the wall
row_required = Always on the wall
# A button that leads to the next row with a warning
problem_count =
    { $count } { $count ->
        [one] row needs
       *[other] rows need
    } a look
level_skipped = Not usable
level_warning = Warning
level_note = Note
use_size = Use { $size }×{ $size }

## The wall

wall_title = The wall
wall_facts =
    { $size }×{ $size }, { $words } { $words ->
        [one] word
       *[other] words
    }, { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }
wall_minutes = about { $minutes } min
wall_alt = The wall with every cube shown
wall_none = Write some answers and clues, then lay the wall.
wall_stale = This board cannot be played now: a word on its wall was changed or removed, or has no clue. Rooms that chose it play another board meanwhile. Mend the word, or lay the wall again.
wall_lacks =
    { $count } { $count ->
        [one] word is
       *[other] words are
    } not on this wall.
wall_first = Lay the wall first.
lay = Lay the wall
lay_again = Shuffle
wish_size = Size
wish_minutes = Length
wish_pairs = Pairs of pictures
wish_directions = Words run
directions_all = any way
directions_forward = forward only
pairs_take_all = { $pairs } pairs leave no time for words in { $minutes } minutes. Choose a longer game, or no more pairs than { $most }.
# The choice of a size, length or number that is left to the program
wish_any = what suits
# The size of a wall, in cubes
size_option = { $size }×{ $size }
wish_bare = Clues for a list that has none
bare_scrambled = the letters, scrambled
bare_gaps = the word, with gaps
pictures_title = Pictures
pictures_add = Add pictures
pictures_pick = Pick built-in pictures
pictures_find = Find a picture
pictures_picked = Chosen: { $count }. Pairs on the wall: { $pairs }.
picture_name = What the game calls it
pictures_help = Those that you choose go on the wall first, and no word moves. Add up to { $count } of your own, of { $megabytes } MB each.
pictures_full = A board takes up to { $count } pictures. Remove some.
picture_twice = The board has this picture already.
picture_refused = { $name }: { $reason }
details_title = Language, credit and sharing
board_language = Language of the answers
language_unknown = not stated
board_credit = Who wrote the clues
accents_exact = Accents must be typed
shared_with = Who may see and change it
shared_nobody = only you
shared_room = also the co-hosts of { $room }

## Using a board

board_try = Try it against bots
try_text = You play with three bots, in a room of your own that keeps nothing. No other room notices.
try_open = Open the trial
board_print = Print the key
board_download = Download
play_title = Play “{ $title }”
play_now = Open its lobby
play_no_room = No room is open. Open one in the console.

## Two people at one board

changed_elsewhere = Someone else has changed this board.
merged = Their changes have been added to yours.
clash_text = You both changed the same thing. All other changes are kept, whichever you choose.
clash_mine = Yours
clash_theirs = Theirs
# Stands for a word that was removed, or a field that was emptied
clash_nothing = (nothing)
clash_keep_mine = Keep mine
clash_take_theirs = Take theirs
clash_decide = Decide

## Faults of the page itself
bad_request = This request cannot be read ({ $problem }). Reload the studio.
