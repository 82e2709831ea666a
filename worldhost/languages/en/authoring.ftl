# What an author is told about a word list. $answer, $form, $text and the like are the author's own words.
# No message names a flag or a field: the command line and the studio add those themselves.

## Players read these: the title of a board from several themes, and clues for a list that has none
mixed_title = Mixed bag
scrambled_clue = Unscramble: { $letters }
gaps_clue = Fill the gaps: { $letters }

## Reading
encoding_guessed = Does this look right: '{ $text }'? The file was read as { $encoding }. If letters are wrong, choose another encoding.
mixed_encodings = The file mixes UTF-8 with an older encoding, so letters on this line cannot be read: '{ $text }'. Type them again, and save the file as UTF-8.
encoding_mended = Garbled letters, such as Ã© for é, were mended. To keep them as they were, choose the encoding yourself.
heading = '{ $text }' is taken as a heading. If it is an answer, give it a clue.
header_guessed = '{ $text }' seems to name the columns, so it is left out. If it is a word to play, say that the list has no header.
columns_guessed = The answers seem to be in column { $answers }, and the clues in column { $clues }. If not, choose the columns yourself.
columns_alike = Either column could hold the answers. They were taken from column { $answers }, and clues from column { $clues }; you can turn that round.
one_sheet = Only the sheet '{ $sheet }' was read. There is also: { LIST($others) }.
beside_the_list = '{ $text }' stands beside the list, and is not read.
whole_lines = Each line is taken as one answer with no clue. If its first word is the answer, split it at the space.
empty_row = This row has neither an answer nor a clue.
stray_quote = A quote joins '{ $text }' to this entry. Check the quotes.
no_right_option = '{ $text }' has no right answer marked. Mark one.
not_a_word = '{ $text }' is answered with true, false, 'all' or 'none'. Reword it, so that a word is the answer.
# The number that names a quiz's right option: the first option may be number 0 or number 1.
options_counted = The right option's number is counted from { $first }, which makes '{ $answer }' the answer here. If that is wrong, write the answers out.
no_answers = These are questions without answers, such as '{ $text }'. Write each answer after its question or below it, or add a numbered key under the heading 'Answers'.
only_sentences = These lines are sentences, and no answers were found beside them. The first is '{ $text }'. Write an answer and its clue on each line, such as 'gondola: A Venetian boat'.
mostly_skipped = Only { NUMBER($count) } of { NUMBER($total) } lines have both an answer and a clue. The first were read as: { $sample }. Write each line in the same way, such as 'gondola: A Venetian boat'.
not_understood = It is not clear where the answers end and the clues begin. The first lines would give: { $sample }. Put a colon or a tab between answer and clue, or name the separator.
answers_are_prose = The answers of this list would be whole sentences. The first lines would give: { $sample }. Name the separator or the answers' column.

## Forms
language_unknown = Which language are the answers in? Name it, so that they also count without their articles.
language_guessed = The answers are taken to be in { $language }. If that is wrong, name the language.
kept_whole = '{ $answer }' may be a name, so it is kept whole. If it is several answers, put ' / ' between them.
remark = '{ $text }' is used as '{ $answer }', without its remark.
other_form_on_wall = '{ $text }' does not suit the wall, so '{ $answer }' goes there. Both count.
form_shared = '{ $form }' also fits '{ $other }', so it does not count for '{ $answer }'.
bare_list = The list has no clues, so each word is given scrambled, or with gaps.

## Entries that cannot be used
no_answer = '{ $text }' is a clue with no answer. Add one.
answer_too_long = '{ $answer }' is too long for any wall, with { NUMBER($count) } characters. Shorten it.
all_digits = '{ $answer }' is all digits. Use another answer.
one_letter = '{ $answer }' has fewer than two letters. Use another answer.
no_clue = '{ $answer }' has no clue. Write one.
clue_too_long = '{ $answer }' has a clue of { NUMBER($count) } characters. Shorten it to { NUMBER($most) }.
damaged_letter = '{ $answer }' has a damaged letter. Type it again.
# $line is 0 for a file that has no lines, here and below.
same_answer =
    '{ $answer }' is the same answer as '{ $other }' { $line ->
        [0] above
       *[other] on line { $line }
    }. Remove one.
same_but_accents =
    '{ $answer }' is the same answer as '{ $other }' { $line ->
        [0] above
       *[other] on line { $line }
    }. Remove one, or make accents count.
too_long =
    '{ $answer }' is too long for { $size }×{ $size }, with { $count } { $count ->
        [one] letter
       *[other] letters
    } too many. Shorten it, or use a larger wall.

## Clues that should be mended
gives_own = The clue for '{ $answer }' gives away its own answer. Reword it.
gives_other =
    The clue for '{ $answer }' gives away { $line ->
        [0] '{ $other }'
       *[other] '{ $other }' on line { $line }
    }. Reword it.
refers = The clue for '{ $answer }' refers to another by number ('{ $text }'), and questions get new numbers. Reword it.
needs_options = The clue for '{ $answer }' makes no sense without its options or picture ('{ $text }'). Reword it.
title_gives = The title '{ $title }' gives away '{ $answer }'. Choose another title.
file_name_gives = As a title, the file's name would give away '{ $answer }', so it is not used. Give a title.
no_font = No font here has { $letters }. Browsers show them; the viewer, other worlds and the printed key need a font. { $remedy }

## The board
used_before = Left out as used before: { $words }.
subset_letters = The list has { NUMBER($total) } letters, and { $size }×{ $size } has room for { $room }.
subset_layout = No way was found to lay all { NUMBER($total) } letters in straight lines on { $size }×{ $size }.
subset_time = The whole list would take more than { $minutes } minutes.
# $reason is one of the three sentences above.
subset = { $reason } So { $chosen } of its { NUMBER($count) } usable words were picked at random; you can require a word. Left out: { $words }.
so_many_words = { NUMBER($count) } words
few_diagonals = These words leave little room for diagonals. A larger wall gives more.
short_list = The list is short for this wall, and { $count } cubes stay blank. { $size }×{ $size } would suit it.
long_list = The list is long for this wall, and leaves room for few pictures. { $size }×{ $size } would suit it.
wide_wall = The wall is { $size } cubes wide for '{ $answer }', and { $count } cubes stay blank. Shorten that, or add words.
other_minutes = This list and wall give about { $minutes } minutes, not { $wanted }. For a longer game, add words or use a larger wall.
few_pictures = You gave { $count } pictures for { $pairs } pairs. Built-in ones make up the rest.
many_pictures = You gave { $count } pictures for { $pairs } pairs. Some were picked at random.
pool_used_up = All { $count } words of these lists have been played, so the { $repeated } played longest ago come again.
small_pool = These lists have only { $count } words, too few for a new board every game. Those played longest ago come again. Add words, or another list.

## Why there is no board
nothing_usable = No entry has a usable answer and a clue. The first were read as: { $sample }.
little_usable = Only { $count } of { NUMBER($total) } entries have a usable answer, so the list seems to be misread. The first were read as: { $sample }. Name the answers' column.
strict =
    { $count } { $count ->
        [one] problem
       *[other] problems
    }, so no board. Mend the list, or be less strict.
bad_size = A wall cannot have size { $size }. Use a size from { $least } to { $most }.
bad_pairs = { $size }×{ $size } cannot hold { $pairs } pairs and a word. Ask for pairs from 0 to { $most }, or another size.
bad_minutes = A game cannot aim at { $minutes } minutes. Ask for { $least } to { $most }.
bad_language = '{ $text }' is no language's code. Use one such as en, de or pt-BR.
long_title = The title is too long. Keep it to { $most } characters.
required_unknown = '{ $answer }' is required, but the list has no such answer to play. Add it to the list, with a clue.
required_mistyped = '{ $answer }' is required, but the list has no such answer to play. Did you mean '{ $other }'?
required_too_long = '{ $answer }' is required, but is too long for { $size }×{ $size }. Shorten it, or use a larger wall.
required_too_many = The required words have { $count } letters too many: { $size }×{ $size } has room for { $room }. Require fewer, or use a larger wall.
all_used = Every word is on an earlier board. Add words, or name fewer boards.
all_too_long = Every answer is too long for { $size }×{ $size }. Use shorter ones, or a larger wall.
no_layout = { $reason } Leaving out words did not help. Require fewer words, or try another size or number of pairs.
avoid_impossible = Every wall spelled one of the words to avoid. Take the shortest of them off that list.

## Lists that cannot be read
over_megabytes = This list is over the limit of { $most } MB. Use a part of it.
over_lines = This list is over the limit of { NUMBER($most) } lines. Use a part of it.
over_entries = This list is over the limit of { NUMBER($most) } entries. Use a part of it.
over_values = This file passes the limit of { NUMBER($most) } values. Shorten it.
over_unpacked = Unpacked, this file is over the limit of { $most } MB. Save the list alone, as CSV.
over_parts = This document holds too much: the limit is { NUMBER($most) } parts, { $depth } deep. Save the list alone.
over_cells = This sheet is over the limit of { NUMBER($most) } cells. Save the list as CSV.
over_puzzle = This puzzle is over the limit of { $most } MB. Use a smaller one.
no_entries = This list has no entries. Write one a line, such as 'gondola: A Venetian boat'.
is_pdf = This is a PDF. Copy its list into a text file.
is_rtf = This is rich text (RTF). Save it as plain text.
is_image = This is an image. Type its list into a text file.
is_compressed = This is a compressed file. Unpack it first.
is_zip = This is a ZIP archive. Unpack it first.
is_markup = This is a web page or XML. Copy its list into a spreadsheet.
is_iwork = This is a Numbers or Pages file. Export it as .xlsx or CSV.
is_old_office = This is an old Word file, or an Office file that is damaged or has a password. Save it as .xlsx, .docx or CSV.
is_binary = This is not text. Save the list as CSV, .xlsx or plain text.
damaged_text = This UTF-16 text is damaged or cut short. Save it again.
damaged_archive = This file is damaged, or has a password. Open it, and save it again.
damaged_document = This document is damaged. Open it, and save it again.
damaged_workbook = This workbook is damaged. Open it, and save it again as .xlsx or CSV.
damaged_deck = This Anki deck is damaged. Export it again.
damaged_puz = This .puz file is damaged. Save or download it again.
damaged_ipuz = This ipuz puzzle is damaged. Export it again.
# $problem is in the parser's own words, here and in the next.
not_ipuz = This is not a valid ipuz puzzle ({ $problem }). Export it again.
not_json = This is not valid JSON ({ $problem }). Check the quotes, commas and brackets.
puzzle_locked = This puzzle's solution is locked. Unlock it in your crossword program.
puzzle_partial = This puzzle lacks its solution or its clues. Export it with both.
wrong_encoding = This is not { $encoding }. Name another encoding, or none.
no_encoding = There is no encoding '{ $text }'. Try utf-8, windows-1252 or windows-1251.
no_sheets = This is a text file, which has no sheets. Leave out the name of the sheet.
no_sheet = There is no sheet '{ $text }'. { $hint }
no_column = There is no column '{ $text }'. Give the number of one: { $columns }.
no_role = A column cannot hold '{ $text }'. Use answer, clue, also, clue:de, answer:de, or - for nothing.
roles_unclear = Name one column for the answers, and at most one for the clues.
same_column = Answers and clues cannot be in the same column. Name two.
no_key_column = These questions have options, but no column names the right one. Add one.
no_list = '{ $name }' is neither a file nor a shipped list. { $hint }

## How a list was read. $how is put together from the pieces below it.
read_as = Read as: { $how }.
as_both = { $first }; { $second }
as_list = { $items }
as_twice_encoded = UTF-8, encoded twice
as_mixed_encodings =
    { $encoding }, with { NUMBER($count) } { $count ->
        [one] line
       *[other] lines
    } in UTF-8
as_document = a document
as_bank = the word bank, in five languages
as_tables = a document's tables
as_workbook = a workbook, sheet '{ $sheet }'
as_deck = an Anki deck
as_anki_export = an Anki export, { $how }
# $format is Across Lite, xd or ipuz.
as_puzzle = an { $format } puzzle
as_gift = a GIFT quiz
as_beside = questions with their answers beside them
as_keyed = questions with an answer key
as_moodle = a Moodle XML quiz
as_blocks = questions with their answers below
# $column is 0 if a star marks the right option.
as_choices =
    multiple choice{ $column ->
        [0] { "" }
       *[other] , the right option named in column { $column }
    }
# $name is the separator's name, if it has one.
as_separated =
    { $name ->
        [space] split at the first space
        [tab] separated by tabs
        [comma] separated by commas
        [semicolon] separated by semicolons
        [pipe] separated by pipes
        [colon] separated by colons
       *[other] separated by '{ $separator }'
    }
as_comments =
    { NUMBER($count) } comment { $count ->
        [one] line
       *[other] lines
    }
as_one_line = answers on one line
as_bare = one answer a line
as_records = a line for each answer and each clue
as_cards = cards parted by semicolons
as_sides = a line for each side of a card
as_markdown = a Markdown table
as_strings = { $format } strings, { $how }
as_column = column { $number }
as_role =
    { $role ->
        [answer] answers
        [clue] clues
        [also] other forms
       *[translated] translated clues
    } in { LIST($columns) }
as_no_clues = no clues

## A finished board
word_on_line =
    '{ $answer }'{ $line ->
        [0] { "" }
       *[other] { " " }(line { $line })
    }
made =
    { $title }: { $size }×{ $size }, { $words } { $words ->
        [one] word
       *[other] words
    }, { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }{ $blanks ->
        [0] { "" }
        [one] , { $blanks } blank cube
       *[other] , { $blanks } blank cubes
    }; seed { $seed }; { NUMBER($skipped) } { $skipped ->
        [one] entry
       *[other] entries
    } skipped, { NUMBER($warnings) } { $warnings ->
        [one] warning
       *[other] warnings
    }.
made_directions = Directions: { $counts } ({ $percent } % diagonal).
made_forms =
    Other forms count for { $count } { $count ->
        [one] word
       *[other] words
    }, such as { $examples }.
made_minutes =
    Expect about { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } of play.
made_many_minutes = { made_minutes } A game ends after 60, unless the host allows more.
finished_board = This is a finished board.
install_fonts =
    { $system ->
        [win32] Add the language under Settings, Time & language
        [darwin] Add a font for them with Font Book
       *[other] Install the Noto fonts (on Debian: fonts-noto-core and fonts-noto-cjk)
    }, or for Chinese, Japanese, Korean and Tamil: pip install "worldhost[fonts]".

## What is printed: a board's key, and Mastermind's cards
key_heading =
    Host's key: { $size }×{ $size }, { $words } { $words ->
        [one] word
       *[other] words
    }, { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }.
key_also = also: { $forms }
cards_title = Mastermind: cards and tokens
cards_heading = Cards: one for each player, the maker too
tokens_heading = Tokens: five of a kind for each player, and the rest to mark with
record_heading = The turned cards of a round
record_reveal = Reveal
record_guesser = Guesser
card_honour = right spot
card_fate = right token, wrong spot

## A board for every game
pool_empty = These lists have no entry with a usable answer and a clue.
none_of_level = No entry of this list has that level. Choose another, or add a column “level” with easy, medium or hard.
bad_bank_line = A line of the word bank needs all the header's cells, with | between them, and easy, medium or hard as its level.
