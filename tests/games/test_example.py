"""The game of docs/adding-a-game.md, found through its entry point as another package's would be."""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.daemons import Guest, playing, serving, until
from tests.support.plugins import install
from tests.support.programs import worldhost

EXAMPLE = Path(__file__).parent / "example"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    install(monkeypatch, (EXAMPLE / "pyproject.toml").read_text(), EXAMPLE, tmp_path)


def test_it_is_unknown_until_it_is_installed():
    assert "no game 'higher-lower'" in worldhost("rehearse", EXAMPLE / "rehearsal.yaml").stderr


def test_its_rehearsal_passes(installed):
    done = worldhost("rehearse", EXAMPLE / "rehearsal.yaml")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("line", ["        area = ", "    require_running(step"], ids=["stage", "rules"])
def test_a_rehearsal_fails_on_a_fault_that_no_look_would_notice(tmp_path, monkeypatch, line):
    broken = shutil.copytree(EXAMPLE, tmp_path / "broken")
    source, indent = broken / "higher_lower" / "__init__.py", line.removesuffix(line.lstrip())
    source.write_text(source.read_text().replace(line, f"{indent}1 / 0\n{line}"))
    install(monkeypatch, (broken / "pyproject.toml").read_text(), broken, tmp_path)
    (script := tmp_path / "script.yaml").write_text(
        "game: higher-lower\nsteps: [[0, Ann, enter], [1, Ann, say, '!range']]"
    )
    done = worldhost("rehearse", script)
    assert done.returncode == 1
    assert "ZeroDivisionError" in done.stderr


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
                await until(lambda: "point" in ann.mirror.personal.score)
    assert "higher-lower,Higher or Lower" in worldhost("results", config).stdout
