# What is wrong with a file, or with a value in a file or a form.

## Any fault
# $line is 0 if there is none.
with_line =
    { $line ->
        [0] { $reason }
       *[other] Line { $line }: { $reason }
    }
did_you_mean = Did you mean '{ $name }'?
use_one_of = Use one of: { $names }.
# $noun is an English word, such as board or draft. Choose by it.
newer = This { $noun } has format { $version }, and this worldhost reads up to format { $newest }. Install a newer worldhost.
no_format = There is no format { $version }. Write 'format: { $newest }'.

## Reading and writing. $cause is in the system's own words.
no_file = There is no such file. Check the name and the folder.
held = Another program, such as Excel, may have it open. Close it there, and try again.
held_unread = This cannot be read. { held }
held_unwritten = This cannot be written. { held }
unread = This cannot be read ({ $cause }). Name a file that you can open.
a_folder = it is a folder
unwritten = This cannot be written ({ $cause }). Choose another place.
too_large = This file is over the limit of { NUMBER($kilobytes) } KB. Use a smaller one.
not_utf8 = This is not UTF-8 text. Save it with the encoding UTF-8.
not_shipped =
    '{ $name }' is neither a file nor one of the shipped { $kind ->
        [scenes] scenes
       *[boards] boards
    }. { $hint }

## YAML
# $problem is in the parser's own words, and $remedy is one of the next four.
not_yaml = This is not valid YAML ({ $problem }). { $remedy }
backticks = Delete the lines of backticks around it.
tabs = Use spaces, not tabs.
no_break_spaces = Replace its no-break spaces with ordinary ones.
indentation = Check the indentation and brackets, and put text that holds ! : # , or { "{" } in "quotes".
not_text = This holds a character that is not text. Delete it.
too_deep = This is nested more than { $most } levels deep. Use fewer brackets and indents.
empty = This file is empty. Check that it was saved.
second_document = A line of --- splits the file in two here. Remove it.
key_not_text = What stands before a colon must be plain text. Put text with { "{" } or [ in "quotes".
twice = '{ $key }' is given twice. Remove one.
no_anchor = { "*" }{ $name } refers to nothing. Put text that starts with * in "quotes".
too_many_values = This file passes the limit of { NUMBER($most) } values, aliases included. Shorten it.

## Values. $name is one of the next three, or the like of "the board". A sentence gets its capital by itself.
this = this
named = '{ $key }'
entry_of = an entry of { $name }
unknown_key = '{ $key }' is not a key of { $name }. { $hint }
stray_key = { $reason } If it is part of a text with a comma, put that text in "quotes".
missing_key = '{ $key }' is missing from { $name }. Add it.
not_one_value = { $name } must be one value. Put text with : [ or { "{" } in "quotes".
not_a_table = Write { $name } as 'key: value' lines, with a space after each colon.
not_a_list = { $name } must be a list: [one, two], or a line with '- ' for each.
wrong_count = { $name } must hold { $wanted } values, not { $count }.
too_few =
    { $name } needs at least { $least } { $least ->
        [one] entry
       *[other] entries
    }. Add more.
too_many = { $name } may hold at most { $most } entries. Remove some.
too_short =
    { $name } is too short. Write at least { $least } { $least ->
        [one] character
       *[other] characters
    }.
too_long = { $name } is too long. Keep it to { $most } characters.
cannot_be = { $name } cannot be '{ $text }'. { $hint }
such_as = Write a value such as "{ $example }".
fitting = Write a value that fits { $pattern }.
not_whole = { $name } must be a whole number, not '{ $text }'.
not_a_number = { $name } must be a number, not '{ $text }'.
at_least = { $name } must be at least { $limit }, not { $text }.
more_than = { $name } must be more than { $limit }, not { $text }.
at_most = { $name } must be at most { $limit }, not { $text }.
