"""Every installed game, under whatever people might type and click."""

import logging
from random import Random

import pytest

from tests.support.games import Play
from worldhost.games.registry import game_names

PEOPLE = ("Hana", "Ann", "Bob", "Cy", "Vi")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", game_names())
def test_no_rule_fails_and_a_restart_changes_nothing(game, seed, caplog):
    rng, play = Random(seed), Play.started(game)
    lines = [command.example for command in play.room.match.game.commands if command.name != "ban"]
    lines += ["KQ7KQ", "ABCDA", "1 15", "venice"]
    for _ in range(500):
        name = rng.choice(PEOPLE)
        props = [prop.id for prop in (*play.room.display.props.values(), *play.personal(name).props)]
        match rng.choices(range(6), [6, 8, 8, 0.5, 2, 3])[0]:
            case 0 | 1 as whispers:
                (play.whisper if whispers else play.say)(name, rng.choice(lines))
            case 2:
                play.click(name, rng.choice([*play.personal(name).glow * 50, *props]))
            case 3:
                play.leave(name)
            case 4:
                play.enter(name)
            case 5:
                play.wait(rng.choice([1, 10, 100, 400]))
    assert [record.exc_text for record in caplog.records if record.levelno >= logging.ERROR] == []
    again = play.restarted()
    assert again.room.match.game.look(again.room.state) == play.room.match.game.look(play.room.state)
    assert again.scores == play.scores
