import json

import pytest

from tools.make_boards import from_its_list
from worldhost.cli import main
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.making.checking import check_board
from worldhost.games.crosswords.making.timing import expected_minutes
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
    assert board == from_its_list(name)


def test_venice_is_in_five_languages():
    words = {word.answer: word for word in read_board(shipped("boards")["venice"]).words}
    assert {tuple(dict(word.clues)) for word in words.values()} == {("de", "fr", "it", "es")}
    assert words["lion"].also == ("Löwe", "leone", "león")


@pytest.mark.parametrize("name", ["venice", "world"])
def test_the_expected_minutes_are_those_of_simulated_games(name, capsys):
    main(["simulate", name, "--games", "9", "--seed", "1", "--json"])
    simulated = json.loads(capsys.readouterr().out)["minutes"]["median"]
    assert expected_minutes(read_board(shipped("boards")[name])) == pytest.approx(simulated, rel=0.2)
