import json
from random import Random

import pytest

from tests.support.programs import worldhost
from worldhost.bots.simulation import simulate
from worldhost.games.crosswords.game import GAME
from worldhost.games.crosswords.settings import CrosswordsSettings
from worldhost.games.table.match import Setup
from worldhost.shipped import shipped


def minutes(board, games, **options):
    setup = Setup(GAME, CrosswordsSettings(), GAME.read_board(shipped("boards")[board]))
    return sorted(match.state.finished_at / 60 for match in simulate(setup, games, Random(1), **options))


@pytest.mark.parametrize("board", shipped("boards"))
def test_ordinary_bots_finish_a_shipped_board_within_the_hour(board):
    assert minutes(board, 20)[-2] < 60


def test_skill_shortens_a_game():
    assert sum(minutes("venice", 5, skill=1)) < sum(minutes("venice", 5, skill=0))


def test_the_same_seed_gives_the_same_result():
    first, second = (
        json.loads(worldhost("simulate", "venice", "--games", 3, "--seed", 7, "--json").stdout) for _ in "12"
    )
    assert first == second
    assert (first["games"], first["finished"]) == (3, 3)
    assert 0 < first["minutes"]["median"] <= first["minutes"]["p95"] <= first["minutes"]["max"]
