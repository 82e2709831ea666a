from msgspec.structs import replace

from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.making.editing import (
    review,
    reworded,
    row_with_forms,
    table_of,
    table_of_board,
    table_of_rows,
)
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.words.entries import Entry
from worldhost.words.reading import parse_list

LIST = "# Mine\n\ncolour/color: Red is one\nAC/DC: A band\n\nthe Netherlands: Home of tulips\nowl: An OWL\n"


def places(board):
    return [(word.question, word.start, word.direction, word.colour) for word in board.words], board.pictures


def test_a_list_becomes_rows_with_each_note_at_its_row():
    table = table_of(parse_list(LIST), "en")
    assert [(row.line, row.answer, row.also) for row in table.entries][::2] == [
        (1, "colour", ("color",)),
        (3, "the Netherlands", ("Netherlands",)),
    ]
    assert [(note.line, note.key) for note in table.notes if note.line] == [(2, "kept_whole")]
    too_long, gives_own = review(table, size=10)
    assert (too_long.line, too_long.options, gives_own.line) == (3, {"size": 11}, 4)
    assert too_long.message == f"{too_long.worded()} (--size 11)"
    assert "--" not in too_long.worded()


def test_a_form_that_the_author_removed_stays_removed():
    row, _ = row_with_forms(Entry(" the sofa / couch", "A seat"), "en")
    assert row.also == ("couch", "sofa")
    (word,) = make_board(table_of_rows([replace(row, also=("couch",))]), BoardOptions(seed=1)).board.words
    assert word.forms == ("the sofa", "couch")


def test_changing_a_clue_or_a_form_moves_no_word():
    table = table_of(parse_list(LIST), "en")
    board = make_board(table, BoardOptions(seed=1, size=12)).board
    assert reworded(board, table)[0] == reworded(board, table_of_board(board))[0] == board
    first, *rest = table.entries
    edited = replace(first, answer="Colour", clue="Like an owl", also=("hue", "owl"), clues=(("DE", "Rot"),))
    new, notes = reworded(board, table_of_rows([*rest, edited], title="Ours"))
    word = next(word for word in new.words if word.answer == "Colour")
    assert (places(new), board_faults(new), new.title) == (places(board), [], "Ours")
    assert (word.clue, word.also, word.clues) == ("Like an owl", ("hue",), (("de", "Rot"),))
    assert [note.key for note in notes if note.line == 4] == ["form_shared", "gives_other"]
    assert reworded(board, table_of_rows([replace(first, answer="colours"), *rest])) is None
    assert reworded(board, table_of_rows([replace(first, clue=""), *rest])) is None


def test_a_spelling_list_keeps_the_clues_that_were_made_for_it():
    table = table_of(parse_list("anchor\nbasket\ncandle\n"))
    board = make_board(table, BoardOptions(seed=1)).board
    assert reworded(board, table)[0] == board


def test_no_larger_wall_is_advised_for_an_answer_that_fits_none():
    (note,) = review(table_of_rows([Entry("Donaudampfschifffahrtsgesellschaft", "A shipping line")]))
    assert note.message.endswith("is too long for any wall, with 34 characters. Shorten it.")
