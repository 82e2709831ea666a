"""A class's results are for its hosts, and for each pupil their own. No page is a key to a board in play."""

import aiohttp
import pytest

from tests.site.using import check
from tests.support.browser import chromium, expect
from tests.support.calls import done
from tests.support.daemons import Guest
from tests.support.evenings import console_api, finish_a_game, host_of, lagoon
from tests.support.web_players import PhonePlayer
from worldhost.agenda.plan import Play

PAGES = ("standings", "standings.csv", "standings.json", "games/1")


async def finish_a_lesson(daemon):
    async with host_of(daemon) as host, Guest(daemon.room_address("main"), "Zoltan") as zoltan:
        await zoltan.hears("takes seat")
        for line in ("!start", "!score Zoltan +5", "!score Annika +3", "!end"):
            host.say(line)
        await host.hears("Game over")


async def names_on(daemon, query="", **headers):
    """For each page, the pupils whom it names, or else its status."""
    async with aiohttp.ClientSession(daemon.room_address("main"), headers=headers) as http:
        replies = [await http.get(page + query) for page in PAGES]
        texts = [await reply.text() for reply in replies]
    names = (" ".join(name for name in ("Annika", "Zoltan") if name in text) for text in texts)
    return {found or reply.status for found, reply in zip(names, replies, strict=True)}


async def test_a_class_is_private_also_after_its_room_has_turned_to_another_game(tmp_path):
    async with lagoon(tmp_path, settings={"preset": "class"}) as daemon, console_api(daemon) as api:
        async with Guest(daemon.room_address("main"), "Annika") as annika:
            await finish_a_lesson(daemon)
            await daemon.registry.play("main", Play(board="venice"), insist=True)
            for command, reply in (("!top", "All-time"), ("!season", "This season")):
                annika.say(command)
                line = (await annika.hears(reply)).text
                assert ("Annika" in line, "Zoltan" in line) == (True, False)
        stranger = daemon.gate.keys.token("abc", "Eve")
        assert await names_on(daemon) == {403}
        assert await names_on(daemon, Cookie=f"guest={stranger}") == {200, 403}
        assert await names_on(daemon, Cookie=f"guest={annika.mirror.welcome.token}") == {"Annika"}
        assert await names_on(daemon, await done(api.get("rooms/main/pass"))) == {"Annika Zoltan"}
        assert (await done(api.get("rooms/main/results")))[0]["pass"] is None

        link = await done(api.post("rooms/main/links", json={"name": "Cleo"}))
        theirs = await done(
            api.get("rooms/main/pass", headers={"X-Host-Key": link["link"].partition("=")[2]})
        )
        assert await names_on(daemon, theirs) == {"Annika Zoltan"}
        await api.post(f"rooms/main/links/{link['id']}/revoke")
        assert await names_on(daemon, theirs) == {403}


async def test_a_pupils_browser_opens_their_own_results(tmp_path):
    async with lagoon(tmp_path, settings={"preset": "class"}) as daemon, chromium() as browser:
        annika = await PhonePlayer.enters(browser, daemon.room_address("main"), "Annika")
        await finish_a_lesson(daemon)
        for page in ("standings", "games/1"):
            await annika.page.goto(daemon.room_address("main") + page)
            await expect(annika.page.locator("table")).to_contain_text("Annika")
            await expect(annika.page.locator("body")).not_to_contain_text("Zoltan")
            await check(annika.page)


@pytest.mark.parametrize("other", ["in its lobby", "planned", "closed"])
async def test_a_games_page_is_no_key_to_another_rooms_board(tmp_path, other):
    async with lagoon(tmp_path) as daemon, aiohttp.ClientSession(daemon.room_address("main")) as http:
        await finish_a_game(daemon)
        await daemon.registry.open("exam", Play("mastermind"))
        assert "caffè" in await (await http.get("games/1")).text()
        daemon.data.boards.mkdir(exist_ok=True)
        (daemon.data.boards / "test.yaml").write_bytes((tmp_path / "lagoon.yaml").read_bytes())
        if other == "in its lobby":
            await daemon.registry.play("exam", Play(board="test"), insist=True)
        else:
            await daemon.registry.set_evening("exam", [Play("mastermind"), Play(board="test")])
        if other == "closed":
            await daemon.registry.close("exam")
        page = await (await http.get("games/1")).text()
        assert ("caffè" in page, "Venice" in page, "Zoë" in page) == (False, False, True)
