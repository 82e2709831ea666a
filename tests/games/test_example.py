"""The game of docs/adding-a-game.md, found through its entry point as another package's would be."""

import os
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.daemons import Guest, playing, serving, until
from tests.support.programs import worldhost

EXAMPLE = Path(__file__).parent / "example"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """What `pip install` would leave, without reaching for a package registry."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    record = tmp_path / "higher_lower-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    ((group, entries),) = project["entry-points"].items()
    (record / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, entries.items())]))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [tmp_path, EXAMPLE])))


def test_it_is_unknown_until_it_is_installed():
    assert "no game 'higher-lower'" in worldhost("rehearse", EXAMPLE / "rehearsal.yaml").stderr


def test_its_rehearsal_passes(installed):
    done = worldhost("rehearse", EXAMPLE / "rehearsal.yaml")
    assert (done.returncode, done.stderr) == (0, "")


async def test_its_bots_play_it(installed):
    with playing("higher-lower", "--bots", 1) as address:
        async with Guest(address, "Ann") as ann:
            (guess,) = await until(lambda: [line for line in ann.lines("33") if line.name])
            assert guess.name == "Arlecchino"


async def test_it_is_served_survives_a_restart_and_has_rules_and_results(installed, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text("data: data\nrooms: {main: {game: higher-lower, settings: {highest: 2}}}")
    with serving(config, "--port", 0) as first:
        async with Guest(first.address, "Ann") as ann, aiohttp.ClientSession() as http:
            assert "<strong>2</strong>" in await (await http.get(f"{first.address}rules")).text()
            ann.say("!join")
            ann.say("!start")
            await until(lambda: "cube 2" in ann.mirror.props)
            first.kill()
            first.wait()
            with serving(config, "--port", urlsplit(first.address).port):
                await ann.hears("The game goes on")
                ann.say("1")
                ann.say("2")
                await ann.hears("Ann wins")
    assert "higher-lower,Higher or Lower" in worldhost("results", config).stdout
