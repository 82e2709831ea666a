"""The config and the console, merged key by key."""

from random import Random

import pytest

from tests.support.daemons import daemon_in, room_of
from tests.support.evenings import console_api
from worldhost.agenda.plan import Play
from worldhost.daemon.choices import Choice, chosen_plan, config_keys, overtaken
from worldhost.daemon.planner import Planner

CONFIG = {
    "board": "kitchen",
    "settings": {"seats": 5},
    "evening": ["mastermind"],
    "at": "Monday 18:00",
    "timezone": "UTC",
}
CHOSEN = {
    "play": Play(settings={"seats": 4, "asks": 2}, board="world"),
    "games": (Play("codebreaker"),),
    "time": ("Friday 20:00", "UTC"),
    "teams": ("Sun", "Moon"),
    "language": "fr",
    "password": "sesame",
    "listed": True,
}
# A change of the config, and what it changes in the room.
CHANGES = [
    ({"board": "animals"}, {"boards": ("animals",)}),
    ({"settings": {"seats": 6}}, {"seats": 6}),
    ({"preset": "brisk"}, {"preset": "brisk"}),
    ({"evening": ["mastermind"] * 2}, {"games": ["mastermind"] * 2}),
    ({"at": "Tuesday 18:00"}, {"time": "Tuesday 18:00"}),
    ({"language": "de"}, {"language": "de"}),
    ({"password": "newer"}, {"password": "newer"}),
    ({"listed": False}, {"listed": False}),
    ({"scene": "plain"}, {}),
]


def keys(config, choice, folder):
    plan = chosen_plan(Planner().plan(config), choice, folder)
    agenda, own = plan.agenda, plan.agenda.own_game()
    return {
        "boards": own.order.playlist[:1],
        **{name: getattr(own.settings, name) for name in ("seats", "asks", "preset")},
        "games": [play.game for play in agenda.games],
        "time": str(agenda.schedule),
        "teams": agenda.teams,
        **{name: getattr(plan, name) for name in ("language", "password", "listed")},
    }


@pytest.mark.parametrize("seed", range(10))
def test_no_choice_lapses_unless_its_own_key_was_changed(tmp_path, seed):
    config, choice = CONFIG, Choice(**CHOSEN, config=config_keys(Planner().plan(CONFIG)))
    wanted = keys(config, choice, tmp_path)
    for change, effect in Random(seed).sample(CHANGES, len(CHANGES)):
        config, wanted = config | change, wanted | effect
        choice = overtaken(choice, choice.config, Planner().plan(config))
        assert keys(config, choice, tmp_path) == wanted


async def test_the_time_and_teams_outlast_the_games_and_a_form_changes_only_what_it_sends(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        game = {"game": "mastermind", "settings": {"teams": "Sun, Moon"}}
        for path, form in (
            ("evening", {"add": [game], "time": ["2999-01-01 20:00", "UTC"]}),
            ("access", {"password": "sesame"}),
            ("evening", {"skip": 0}),
            ("access", {"language": "de"}),
            ("evening", {"add": [{"game": "codebreaker"}]}),
            ("evening/start", {}),
        ):
            assert (await api.post(f"rooms/main/{path}", json=form)).status == 200
        room = room_of(daemon)
        assert (room.match.game.name, room.state.settings.teams) == ("codebreaker", ("Sun", "Moon"))
        assert (room.plan.password, room.plan.agenda.schedule.day.year) == ("sesame", 2999)
