"""The code games grow with their crowd (rules M9 and C1)."""

from random import Random
from statistics import mean

import pytest

from tests.support.games import Play
from worldhost.bots.simulation import simulate
from worldhost.games.mastermind.game import GAME
from worldhost.games.mastermind.tokens import SETS, looks, read_code
from worldhost.games.table.match import Setup


def crowd(game, size, **settings):
    play = Play(game, seat_on_entry=True, **settings).enter("Hana", *(f"G{n}" for n in range(size)))
    return play.say("Hana", "!start")


@pytest.mark.parametrize(
    ("size", "settings", "tokens"),
    [
        (6, {"max_rounds": 2}, "basic"),
        (7, {}, "pegs"),
        (41, {}, "clans"),
        (7, {"tokens": "basic"}, "basic"),
        (7, {"max_rounds": 7}, "basic"),
    ],
)
def test_the_tokens_grow_only_for_the_computers_codes_and_if_the_host_chose_none(size, settings, tokens):
    assert crowd("mastermind", size, **settings).restarted().room.state.tokens == SETS[tokens]


def test_in_a_crowd_only_its_owner_learns_a_cards_tokens():
    def mail_to_others(card):
        play = crowd("mastermind", 7)
        code = play.room.state.code
        absent = [name for token, name in enumerate(SETS["pegs"]) if token not in code][card]
        play.whisper("G0", f"!guess {f'{absent} ' * 5}").say("Hana", "!skip")
        play.say("G1", "!cards").say("G1", "!hint")
        assert sum(absent in prop.label for prop in play.personal("G0").props) == 5
        return play.mail_to("G1"), GAME.public(play.room.state)

    assert mail_to_others(0) == mail_to_others(1)


@pytest.mark.parametrize("bots", [10, 30])
def test_a_crowd_of_bots_takes_four_to_eight_reveals(bots):
    (match,) = simulate(Setup(GAME, GAME.settings_type()), 1, Random(1), bots=bots)
    reveals = [worst - 1 for worst in match.state.worst]
    assert 4 <= mean(reveals) <= 8


def test_pegs_differ_without_their_colours_and_are_typed_in_ones_own_language():
    assert len({look.symbol for look in looks(SETS["pegs"])}) == 8
    assert read_code("rbpwt", SETS["pegs"]) == read_code("rot blau lila weiss tuerkis", SETS["pegs"], "de")


@pytest.mark.parametrize(("size", "places"), [(6, 5), (7, 6), (30, 10)])
def test_the_computers_code_grows_with_the_crowd(size, places):
    assert len(crowd("codebreaker", size).room.state.code) == places
