# What is wrong with a board's file, or with the library of boards. B1 to B4 are the rules' numbers.

## What the faults name.
the_board = the board
this_word = this word
this_picture = this picture
word = '{ $answer }'
picture = the picture '{ $face }'
blank = the blank
word_at = '{ $answer }' at cube { $cube }
picture_on =
    The picture '{ $face }' on { $cubes ->
        [0] no cube
       *[other] cubes { LIST($cubes) }
    }

## The file
not_a_board = This is not a board. 'worldhost board make' turns a word list into one.
more_faults = { $reason } 'worldhost board check' lists this and { $count } more.
other_line = { $reason } The other is on line { $line }.
many_languages = A clue may be in { $most } languages at most. Remove some.
bad_size = A wall cannot have size { $size }. Use a size from { $least } to { $most } (B1).

## Words. $this and $that are each a word_at.
no_words = The board has no words. Add at least one.
# $fault is one of the next two.
no_answer = { $this } { $fault }. Use another answer (B4).
all_digits = is all digits
one_letter = has fewer than two letters
starts_off = { $this } starts off the wall. Use a cube from 1 to { $most } (B1).
runs_off = { $this } runs off the wall after cube { $last }, with { $laid } of its { $length } letters laid. Change its start or direction (B2).
no_clue = { $this } has no clue. Write one.
empty_form = { $this } has the form '{ $form }', with no letter. Remove it (B4).
same_answer = { $this } is the same answer as { $that }. Replace one (B4).
shared_form = { $this } shares the form '{ $form }' with { $that }. Remove it from one (B4).
same_colour = { $this } has the colour { $value }, like { $that }. Change one, or leave it out (B2).
same_question = { $this } is question { $value }, like { $that }. Renumber one.

## Pictures. $this is a picture_on.
not_two_cubes = { $this } must be on exactly two cubes. Name two different ones (B3).
on_neighbours = { $this } lies on neighbours. Move one further away (B3).
picture_twice = { $this } is also on cubes { LIST($cubes) }. Use another picture (B3).
unknown_picture = { $this } is unknown. Use a built-in picture's name, one symbol, or a PNG or JPEG file beside the board.
mistyped_picture = { unknown_picture } { $hint }
# $reason is one of the next four.
unusable_picture = { $this } cannot be used. { $reason }
image_outside = It lies outside the board's folder. Copy it beside the board.
image_missing = There is no such image beside the board. Copy it there.
image_large = It has over { $millions } million pixels. Scale it down.
image_damaged = It is damaged, or not an image. Save it as PNG or JPEG.

## Cubes. $part and $other are each a word, a picture or the blank.
cube_off = Cube { $cube } of { $part } is off the wall. Use one from 1 to { $most } (B1).
cubes_shared =
    { $cubes ->
        [one] Cube { $cubes } holds
       *[other] Cubes { LIST($cubes) } hold
    } both { $other } and { $part }. Move one (B2).
cubes_unused =
    { $cubes ->
        [one] Cube { $cubes } hides
       *[other] Cubes { LIST($cubes) } hide
    } nothing. Add words or pictures, or list them under blanks (B2).

## The library
too_large = This board is over the limit of { $most } MB. Remove some pictures.
damaged_draft = This draft is damaged. Restore it from a backup, or delete it: the board then keeps the words on its wall.
