"""What hosts had chosen in the console of 1.1.0 still holds."""

import shutil
from pathlib import Path

import pytest

from tests.support.daemons import room_of
from worldhost.daemon.config import read_config
from worldhost.daemon.daemon import Daemon


@pytest.fixture
def config(tmp_path):
    return shutil.copytree(Path(__file__).parent / "plans" / "1.1.0", tmp_path / "copy") / "config.yaml"


def games(room):
    return [each.game.name for each in room.agenda.view().games]


async def test_every_choice_holds_and_one_that_the_config_had_overtaken_stays_lapsed(config):
    for _ in ("upgrade", "restart"):
        async with Daemon(read_config(config)) as daemon:
            weekly, tonight, typed = (room_of(daemon, name) for name in ("weekly", "tonight", "typed"))
            plan = weekly.plan
            assert (plan.password, plan.language, plan.agenda.teams) == ("sesame", "fr", ("Sun", "Moon"))
            assert (games(weekly), weekly.agenda.starts.year) == (["mastermind", "crosswords"], 2999)
            assert (weekly.match.setup.board.title, weekly.state.settings.seats) == ("Around the world", 4)
            assert (games(tonight), tonight.state.running) == (["crosswords", "codebreaker"], True)
            assert len(tonight.plan.agenda.games) == 3
            assert typed.match.setup.board.title == "In the kitchen"
            assert room_of(daemon, "overtaken").match.game.name == "codebreaker"
            assert (daemon.rooms["own"].plan.password, daemon.rooms["own"].plan.listed) == ("gondola", False)


async def test_a_config_that_changes_with_the_upgrade_drops_neither_evening_nor_password(config):
    config.write_text(config.read_text().replace("preset: relaxed", "preset: brisk, listed: off"))
    async with Daemon(read_config(config)) as daemon:
        weekly = room_of(daemon, "weekly")
        assert (weekly.plan.password, weekly.plan.listed, len(games(weekly))) == ("sesame", False, 2)
        assert weekly.state.settings.preset == "brisk"
