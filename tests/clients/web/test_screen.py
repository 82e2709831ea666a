"""The shared screen in a real browser, on a real daemon."""

import contextlib
from urllib.parse import urlsplit

import aiohttp
import segno

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from worldhost.wire import messages as wire

# Whatever can be seen lies on the screen, and no text that matters is under 16 px of 720.
FAULTS = """() => [...document.querySelectorAll("li, h1, canvas, img, .step")].flatMap((node) => {
    const { left, top, right, bottom, width } = node.getBoundingClientRect();
    const { visibility, fontSize } = getComputedStyle(node);
    if (!width || visibility === "hidden" || node.matches("#leaders :not(:first-child)")) return [];
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return inside && parseFloat(fontSize) >= innerHeight / 45.1 ? [] : node.outerHTML;
})"""


async def test_a_game_from_the_lobby_to_the_podium(browser, daemon, room, host):
    page = await browser.page(f"{room}screen", reduced_motion="reduce")

    def section(name):
        return page.locator(f"[data-section={name}]")

    async with Guest(daemon.address, "<b>Ann") as ann:
        await expect(section("people")).to_contain_text("<b>Ann")
        await expect(page.locator("#address")).to_have_text(room.removeprefix("http://").rstrip("/"))
        await page.wait_for_function("() => document.getElementById('code').naturalWidth > 0")
        assert len(host.mirror.people) == 2
        assert await accessibility_faults(page) == []

        ann.say("!join")
        await host.hears("takes seat")
        host.say("!start")
        await until(lambda: ann.mirror.personal.pick)
        await expect(page.locator("#board canvas")).to_have_count(36)
        await expect(page.locator("#status")).to_contain_text("<b>Ann")
        clue = next(w.clue for w in daemon.rooms["main"].live.room.match.setup.board.words if w.question == 3)
        assert clue not in await page.content()
        ann.say("1 13")
        await expect(page.locator("#cards")).to_contain_text(clue)
        ann.say("what a game")
        ann.say("venice")
        await expect(page.locator("#banner")).to_contain_text("Venice", ignore_case=True)
        await expect(page.locator("#board .lit")).to_have_count(6)
        await expect(section("solved")).to_contain_text(clue)
        await expect(page.locator("#leaders li")).to_have_text(["1<b>Ann6"])
        assert "what a game" not in await page.content()
        host.say("!chat screen")
        await until(lambda: any(not line.name for line in host.lines("shared screen")))
        ann.say("hello everyone")
        await expect(section("chat")).to_contain_text("hello everyone")
        assert await page.evaluate(FAULTS) == []

        host.say("!end")
        await expect(page.locator(".step")).to_have_count(1)
        await expect(page.locator(".place-1")).to_contain_text("<b>Ann")
        await expect(page.locator(".place-1 .gold")).to_be_visible()
        await expect(section("missed")).to_be_visible()
        assert await page.evaluate("document.getAnimations().length") == 0
        assert await page.evaluate(FAULTS) == []
        assert await accessibility_faults(page) == []


async def test_sixty_guessers_fit_at_any_size(tmp_path, browser):
    async with contextlib.AsyncExitStack() as stack:
        settings = {"seat_on_entry": True, "tokens": "clans"}
        daemon = await stack.enter_async_context(daemon_in(tmp_path, game="mastermind", settings=settings))
        names = [f"Guest {'of honour ' * (number % 2)}{number}" for number in range(60)]
        guests = [await stack.enter_async_context(Guest(daemon.address, name)) for name in names]
        page = await browser.page(daemon.room_address("main") + "screen", reduced_motion="reduce")
        await expect(page.locator("[data-section=people] li")).to_have_count(60)
        assert await page.evaluate(FAULTS) == []
        guests[0].say("!start")
        await until(lambda: guests[-1].mirror.personal.your_move)
        for guest in guests:
            guest.say("!guess crab crab crab crab lion", whisper=True)
        await expect(page.locator("#board .block").nth(8)).to_be_visible()
        for width, height in ((1280, 720), (1024, 768), (3840, 2160)):
            await page.set_viewport_size({"width": width, "height": height})
            await page.wait_for_function(f"() => ({FAULTS})().every((node) => innerWidth < 1280)")
            assert (await page.locator("#board canvas").first.bounding_box())["height"] > width / 45


async def test_it_needs_its_link_for_a_password_and_comes_back_after_a_restart(tmp_path, browser):
    room = {"board": str(SMALL_BOARD), "password": "open sesame"}
    async with daemon_in(tmp_path, **room) as daemon:
        address, ticket = (
            daemon.room_address("main") + "screen",
            daemon.gate.grants.screen_link("main", "").key,
        )
        page = await browser.page(address)
        await expect(page.locator("#trouble")).to_contain_text("password")
        await page.goto(f"{address}#ticket={ticket}")
        await expect(page.locator("#invitation")).to_be_visible()
        assert ticket not in page.url
        await page.reload()
        await expect(page.locator("#invitation")).to_be_visible()
    await expect(page.locator("#trouble")).to_be_visible()
    async with (
        daemon_in(tmp_path, {"port": urlsplit(address).port}, **room) as daemon,
        Guest(daemon.address, "Bo", password="open sesame") as bo,
    ):
        await expect(page.locator("[data-section=people]")).to_contain_text("Bo")
        await expect(page.locator("#trouble")).to_be_hidden()
        assert {avatar.name for people in bo.got(wire.People) for avatar in people.here} == {"Bo"}


async def test_a_qr_code_leads_only_to_the_rooms_own_pages(room):
    async with aiohttp.ClientSession() as session:
        async with session.get(f"{room}screen/code.svg?page=games/1") as response:
            path = segno.make_qr(f"{room}games/1", error="m").svg_inline(border=3).rpartition(' d="')[2]
            assert path in await response.text()
        for page in ("../other", "/x", "a b", "x" * 500):
            async with session.get(f"{room}screen/code.svg", params={"page": page}) as response:
                assert response.status == 404


async def test_the_fullest_lobby_stays_on_the_screen(browser, tmp_path):
    """Mastermind's keys, teams, and an evening's table and next game."""
    room = {"evening": ["mastermind", "mastermind", "codebreaker"], "settings": {"teams": ["Red", "Blue"]}}
    async with daemon_in(tmp_path, **room) as daemon, contextlib.AsyncExitStack() as stack:
        host = await stack.enter_async_context(Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key))
        ann, *_ = [await stack.enter_async_context(Guest(daemon.address, f"Guest {n}")) for n in range(10)]
        ann.say("!join")
        await host.hears("takes seat")
        for line in ("!start", "!score Guest 0 +1", "!end", "!new"):
            host.say(line)
        page = await browser.page(f"{daemon.room_address('main')}screen", reduced_motion="reduce")
        await expect(page.locator("[data-phase=lobby] [data-section=evening]")).to_be_attached()
        await expect(page.locator("[data-section=marks]")).to_be_visible()
        assert await page.evaluate(FAULTS) == []
