"""Every installed game, under whatever people might type and click."""

import gc
import logging
from random import Random

import pytest

from tests.support.games import Play
from worldhost.games.registry import game_names


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", game_names())
def test_no_rule_fails_and_a_restart_changes_nothing(game, seed, caplog):
    play = Play.started(game).at_random(Random(seed), 500)
    assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert play.room.display.props == {prop.id: prop for prop in play.show.props}
    assert play.room.display.bulletin.sections == play.show.bulletin.sections
    again = play.restarted()
    assert again.room.match.game.look(again.room.state) == play.room.match.game.look(play.room.state)
    assert again.scores == play.scores


@pytest.mark.parametrize("game", game_names())
def test_a_finished_game_is_freed_without_the_cycle_collector(game):
    play = Play.started(game).at_random(Random(1), 100).enter("Hana")
    gc.collect()
    gc.disable()
    try:
        play.say("Hana", "!new!")
        assert gc.collect() == 0
    finally:
        gc.enable()
