import pytest

from worldhost.authoring.checking import check_board
from worldhost.authoring.reading import read_list
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import shipped


@pytest.mark.parametrize(
    ("name", "size", "pairs"),
    [("venice", 12, 12), ("kitchen", 12, 12), ("animals", 16, 20), ("world", 16, 20)],
)
def test_a_shipped_board_is_sound_and_comes_from_its_list(name, size, pairs):
    path = shipped("boards")[name]
    board, found = read_board(path), check_board(path)
    assert (board.size, len(board.pictures), found.faults, found.warnings) == (size, pairs, (), ())
    assert "model-written" in board.credit
    listed = {
        (entry.answer, entry.clue) for entry in read_list(path.parent / "lists" / f"{name}.txt").entries
    }
    assert {(word.answer, word.clue) for word in board.words} <= listed
