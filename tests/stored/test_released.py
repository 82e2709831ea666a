"""What earlier releases wrote keeps opening. `python -m tools.keep_fixtures` adds a release's files."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.daemons import Guest
from tests.support.programs import worldhost
from tools.keep_fixtures import contents
from worldhost.daemon.config import read_config
from worldhost.daemon.daemon import Daemon
from worldhost.games.registry import game_names, load_game
from worldhost.games.table.facts import FACTS

RELEASES = sorted((Path(__file__).parent / "fixtures").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def folder(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "copy")


def is_within(then, now):
    """A later release may add keys, and change nothing."""
    if isinstance(then, dict):
        return all(key in now and is_within(value, now[key]) for key, value in then.items())
    if isinstance(then, list):
        return len(then) == len(now) and all(map(is_within, then, now))
    return then == now


def test_every_file_and_every_game_reads_as_it_did(folder):
    then, now = json.loads((folder / "contents.json").read_text("utf-8")), contents(folder)
    then["settings"]["mastermind"]["tokens"] = "auto"  # its config has the default, which 1.2.0 changed
    for game, today in zip(then["games"]["codebreaker"], now["games"]["codebreaker"], strict=True):
        if (game["phase"], today["phase"]) == ("code", "over"):  # an endless game had no such phase
            game["phase"] = "over"
    assert [key for key in then if not is_within(then[key], now[key])] == []


def test_every_kind_of_fact_is_in_some_releases_journal():
    stored = b"".join(path.read_bytes() for release in RELEASES for path in release.rglob("journal.sqlite"))
    kinds = [*FACTS, *(kind for name in game_names() for kind in load_game(name).facts)]
    assert [
        kind.__name__ for kind in kinds if f'"fact":"{kind.__struct_config__.tag}"'.encode() not in stored
    ] == []


async def test_a_daemon_goes_on_with_its_rooms_keys_and_games(folder):
    then = json.loads((folder / "contents.json").read_text("utf-8"))
    async with Daemon(read_config(folder / "config.yaml")) as daemon:
        assert (sorted(daemon.rooms), daemon.broken) == (sorted(then["games"]), {})
        assert all(room.live.room.state.running for room in daemon.rooms.values())
        assert not daemon.rooms["codebreaker"].plan.listed
        async with Guest(daemon.room_address("crosswords"), "", token=then["token"]) as ann:
            ann.say("!score")
            await ann.hears("Punti: 0.")
            assert "Ann" in ann.mirror.props["seat 1"].label


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        *(
            (file, "format: 1", "format: 99")
            for file in ("config.yaml", "board.yaml", "scene.yaml", "words.yaml")
        ),
        *((f"data/{file}", '"format": 1', '"format": 99') for file in ("keys.json", "console.json")),
    ],
)
def test_a_newer_file_is_refused_by_name_and_left_alone(tmp_path, file, old, new):
    folder = shutil.copytree(RELEASES[0], tmp_path / "copy")
    (folder / file).write_text(newer := (folder / file).read_text("utf-8").replace(old, new), "utf-8")
    done = worldhost("serve", folder / "config.yaml", *([] if "data" in file else ["--check"]), timeout=60)
    assert (done.returncode, (folder / file).read_text("utf-8")) == (2, newer)
    assert Path(file).name in done.stderr
    assert "format 99" in done.stderr
