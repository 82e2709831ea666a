import json

import pytest

from worldhost.authoring.checking import check_board
from worldhost.authoring.reading import read_list
from worldhost.authoring.summary import expected_minutes
from worldhost.cli import main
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


@pytest.mark.parametrize("name", ["venice", "world"])
def test_the_expected_minutes_are_those_of_simulated_games(name, capsys):
    main(["simulate", name, "--games", "9", "--seed", "1", "--json"])
    simulated = json.loads(capsys.readouterr().out)["minutes"]["median"]
    assert expected_minutes(read_board(shipped("boards")[name])) == pytest.approx(simulated, rel=0.2)
