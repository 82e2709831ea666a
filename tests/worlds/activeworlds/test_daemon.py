"""The daemon and the doctor, through the stand-in library."""

import json
import logging

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.daemons import Guest, until
from tests.support.games import SMALL_BOARD
from tests.worlds.activeworlds.standin import HOST, PASSWORD
from worldhost.daemon.config import read_config
from worldhost.daemon.daemon import Daemon
from worldhost.daemon.doctor import examine_config

SETTINGS = {"mode": "assisted", "ask_seconds": 300, "priority_seconds": 300, "picture_seconds": 300}
TURNS = [
    ((1, 36), {3: "Venice", 1: "ca d'oro"}),
    ((7, 12), {4: "is it Lido?", 5: "caffè"}),
    ((15, 25), {6: "Doge", 2: "Po"}),
    ((13, 27), {}),
    ((20, 22), {7: "rio"}),
    ((26, 30), {}),
    ((20, 29), {}),
]


def config_for(universe, **settings):
    room = {
        "board": str(SMALL_BOARD),
        "settings": SETTINGS,
        "worlds": {"activeworlds": universe.written_settings(**settings)},
    }
    path = universe.folder / "config.yaml"
    path.write_text(json.dumps({"port": 0, "data": "data", "rooms": {"main": room}}))
    return read_config(path)


async def test_a_whole_game_with_a_host_who_clicks_and_a_lost_connection(universe, caplog):
    async def hears(text, times=1):
        await until(lambda: len(hana.heard(text)) >= times)

    def click(description):
        hana.click(places[description])

    caplog.set_level(logging.DEBUG)
    hana, *players = (universe.come(*who) for who in [("Hana", HOST), ("Ann",), ('"Bob"', 0), ("Cy",)])
    async with Daemon(config_for(universe)) as daemon, Guest(daemon.address, "Vi") as vi:
        await until(lambda: universe.is_settled_with(len(vi.mirror.props)))
        places = {thing.description.split("\n")[0]: thing for thing in universe.things()}
        for player in players:
            player.say("!join")
        hana.say("!start")
        for number, (cubes, answers) in enumerate(TURNS):
            if number == 3:
                universe.c.sim_drop(471)
                await until(lambda: vi.mirror.hud.paused)
                universe.c.sim_reconnect()
                await hears("The game goes on")
            player = players[number % 3]
            player.say("{} {}".format(*cubes))
            await hears("Click cubes {}, {}".format(*cubes))
            for cube in cubes:
                click(str(cube))
            click("Welcome")  # the clock
            for question, answer in answers.items():
                player.say(answer)
                await hears(f"Click question ({question})")
                click(f"({question})")
                await hears(f"{player.name} solves ({question})")
            hana.say("!skip")
        await hears('Ann 24, "Bob" 12, Cy 12.')
        await until(lambda: universe.showing("V\n→") and len(universe.showing("black star")) == 2)
        assert universe.is_settled_with(len(vi.mirror.props))
    assert players[0].heard("City of canals (3)")
    assert not players[1].heard("City of canals")
    assert (universe.state.logins, universe.state.too_fast, universe.state.cells_full) == (1, 0, 0)
    assert PASSWORD not in caplog.text


async def findings_for(universe, **settings):
    found = [finding async for _, finding in examine_config(config_for(universe, **settings))]
    await until(lambda: not universe.state.bots)
    return {finding.step: finding for finding in found}


async def test_the_doctor_tries_each_step_and_leaves_nothing(universe):
    hana, floor = universe.come("Hana", HOST), universe.build(-11500, 0, 7500)
    found = await findings_for(universe)
    assert [step for step, finding in found.items() if not finding.ok] == []
    assert {
        "Check the rights",
        "Fit the cell limit",
        "Find the models",
        "Build a test object",
        "Clean up",
    } <= found.keys()
    assert hana.heard("é and €")
    assert universe.things() == [floor]


@pytest.mark.parametrize(
    ("name", "value", "step", "remedy"),
    [
        ("login_code", 43, "Log in", "privilege password"),
        ("enter_code", 467, "Enter the world", "bots right"),
        ("may_build", 0, "Check the rights", "props: off"),
        ("cell_limit", 1650, "Fit the cell limit", "cell limit set to"),
        ("add_code", 306, "Find the models", "'models'"),
    ],
)
async def test_the_doctor_names_the_first_step_that_fails_with_its_remedy(
    universe, name, value, step, remedy
):
    setattr(universe.state, name, value)
    failed = next(finding for finding in (await findings_for(universe)).values() if not finding.ok)
    assert (failed.step, remedy in failed.detail) == (step, True)


async def test_the_doctor_looks_for_the_models_on_the_object_path(universe):
    async def model(request):
        return web.Response(status=404 if "0400" in request.path else 200)

    site = web.Application()
    site.router.add_get("/path/models/{name}.zip", model)
    async with TestServer(site, host="127.0.0.1") as server:
        universe.state.object_path = f"127.0.0.1:{server.port}/path/".encode()
        assert "did not supply p2cube0400." in (await findings_for(universe))["Find the models"].detail
