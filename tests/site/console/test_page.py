"""The console and the other pages in Chromium, used as a host would."""

import asyncio
import contextlib

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.site.using import check, press
from tests.support.browser import PHONE, chromium, expect
from tests.support.daemons import Guest, daemon_in, until
from tests.support.evenings import FORMULA, MARKUP, finish_a_game, host_of, lagoon
from worldhost.site.console.forms import game_forms
from worldhost.wire.connection import RefusedError


async def test_a_host_runs_an_assisted_game_with_the_buttons_alone(tmp_path):
    async with (
        lagoon(tmp_path, settings={"mode": "assisted", "seats": 1}) as daemon,
        chromium() as browser,
        Guest(daemon.address, MARKUP) as ann,
        Guest(daemon.address, "Bob") as bob,
        host_of(daemon),
    ):
        page = await browser.page(daemon.console_link)
        people = page.locator("#people > li")
        await press(page, f"Manage {MARKUP}", "Seat", "Manage Bob", "Seat")
        await expect(page.locator("#counts")).to_have_text("2 here · 1 of 1 seated · 1 waiting")
        assert "key" not in page.url
        await page.get_by_role("button", name="Start Cross Words").click()
        await ann.hears("your turn")
        ann.say("1 13")
        await press(page, "Cube 1")
        await page.locator("#grid .glow", has_text="13").click()
        await press(page, "Next")
        await ann.hears("answers first")
        ann.say(f"venice {MARKUP}")
        await expect(page.locator("#notes")).to_have_text(f"{MARKUP} claims Venice (3)")
        await expect(page.locator("#log")).to_contain_text(f"{MARKUP}: venice {MARKUP}")
        assert "Doge" not in await page.content()
        await press(page, "Show the answers")
        await expect(page.locator("#secrets")).to_contain_text(f"Venice{MARKUP}")
        await check(page)
        await press(page, "Hide the answers", "Question 3", "Cube 2")
        assert "Doge" not in await page.content()
        await expect(people.first.locator(".number")).to_have_text("6")

        for labels, heard in [
            (["Pause"], "Host has paused"),
            (["Resume"], "goes on"),
            (["5 more minutes"], "65 minutes"),
            (["Hint"], "A hint"),
            (["Skip turn"], "The host ends"),
            (["Undo " + MARKUP + "'s 6 points for Venice (3)"], "takes back"),
            (["Manage Bob", "Add"], "Bob's score to 1"),
            (["Manage Bob", "Mute"], "has muted you"),
        ]:
            await press(page, *labels)
            await bob.hears(heard)
        await press(page, "Award")
        await page.get_by_role("combobox", name="Question").select_option("!award 6")
        await expect(page.get_by_role("option", name=f"(3) {MARKUP}")).to_have_count(1)
        await page.get_by_label("Goes to").select_option(label="Bob")
        await check(page)
        await press(page, "Give the points")
        await bob.hears("Bob solves (6)")

        for guest, labels, reason in [
            (ann, [f"Manage {MARKUP}", "Kick"], "removed you"),
            (bob, ["Manage Bob", "Ban", "Ban them"], "banned"),
        ]:
            await press(page, *labels)
            with pytest.raises(RefusedError, match=reason):
                await guest.task
        await press(page, "End game", "End it now")
        await expect(people.filter(has_text="Bob")).to_contain_text("muted banned")
        await page.get_by_label("A line for the chat").fill("!pause")
        await press(page, "Send")
        await expect(page.locator("#toast")).to_contain_text("No game is running")


async def test_on_a_phone_from_a_new_room_and_a_theme_to_its_lobby(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, chromium() as browser:
        page = await browser.page(daemon.console_link, **PHONE)
        await press(page, "New room")
        await page.get_by_label("Name, which").fill("Class 4")
        await page.get_by_role("textbox", name="Password").fill("sesame")
        await check(page)
        await press(page, "Open the room")
        await expect(page.locator("#link")).to_have_text(daemon.room_address("class-4"))
        await check(page)
        await press(page, "Set up")
        await page.locator("#all-settings summary").click()
        await page.get_by_role("combobox", name="Preset", exact=True).select_option("relaxed")
        await expect(page.locator("[data-setting=priority_seconds]")).to_have_attribute("placeholder", "40")
        await page.locator("[data-setting=seats]").fill("0")
        await page.locator("#open-lobby").click()
        await expect(page.locator("#setup .error")).to_contain_text("'Seats' must be at least 1, not 0.")
        await page.locator("[data-setting=seats]").fill("4")
        await page.get_by_role("combobox", name="Theme").select_option('["kitchen"]')
        await check(page)
        await page.locator("#open-lobby").click()
        await expect(page.locator("#title")).to_contain_text("kitchen")
        room = daemon.rooms["class-4"]
        settings = room.live.room.state.settings
        assert (settings.seats, settings.priority_seconds, room.endpoint.password) == (4, 40, "sesame")

        await press(page, "Room")
        await check(page)
        await press(page, "Close the room", "Close it", "Open it again")
        await expect(page.locator("#counts")).to_have_text("0 here · 0 of 4 seated")


async def test_every_installed_game_can_be_chosen_and_run(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, chromium() as browser:
        page = await browser.page(daemon.console_link)
        for form in reversed(game_forms()):
            await press(page, "Set up")
            await page.get_by_role("combobox", name="Game").select_option(form.name)
            await expect(page.locator("[data-setting]")).to_have_count(len(form.fields))
            await expect(page.locator("#board-field")).to_be_visible(visible=form.has_board)
            await page.locator("#open-lobby").click()
            await expect(page.locator("#now")).to_be_visible()
            await expect(page.locator("#title")).to_contain_text(form.title)
            await check(page)


async def test_a_wrong_key_a_second_tab_and_a_restart(tmp_path):
    async with chromium() as browser:
        async with daemon_in(tmp_path) as daemon:
            page = await browser.page(f"{daemon.address}console/#key=wröng")
            await expect(page.locator("#login .error")).to_contain_text("not the host key")
            await check(page)
            await page.get_by_label("Link or key").fill(daemon.console_link)
            await press(page, "Open the console")
            await expect(page.locator("#people")).to_have_text("Host host")
            tab = await page.context.new_page()
            await tab.goto(daemon.console_link)
            await press(page, "Enter here")
            await expect(tab.locator("#outside")).to_contain_text("another window")
            await tab.close()
            phone = await browser.page(daemon.console_link)
            await expect(page.locator("#people")).to_contain_text("Host 2")
            await phone.close()
        await expect(page.locator("#offline")).to_be_visible()
        async with daemon_in(tmp_path, {"port": daemon.port}) as daemon:
            await expect(page.locator("#offline")).to_be_hidden()
            await until(lambda: daemon.rooms["main"].live.room.state.hosts)


@contextlib.asynccontextmanager
async def under_a_sub_path(daemon):
    """The least that a proxy does: it serves the daemon under /play/, and notes any request beside that."""

    async def relay(request):
        address = daemon.local_address + request.path_qs.removeprefix("/play/")
        if not request.path.startswith("/play/"):
            strays.append(request.path)
        elif request.path.endswith("/ws"):
            await (outer := web.WebSocketResponse()).prepare(request)
            async with session.ws_connect(address) as inner:
                pumps = [asyncio.create_task(pump(*ends)) for ends in ((outer, inner), (inner, outer))]
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
            return outer
        key = {"X-Host-Key": request.headers.get("X-Host-Key", "")}
        reply = await session.get(address, headers=key, allow_redirects=False)
        headers = {
            name: reply.headers[name] for name in ("Content-Type", "Location") if name in reply.headers
        }
        return web.Response(status=reply.status, body=await reply.read(), headers=headers)

    async def pump(source, target):
        async for frame in source:
            await target.send_str(frame.data)

    strays = []
    async with aiohttp.ClientSession() as session, RawTestServer(relay) as server:
        yield str(server.make_url("/play/"))
    assert strays == []


async def test_the_front_page_standings_and_results_under_a_sub_path(tmp_path):
    async with lagoon(tmp_path) as daemon, under_a_sub_path(daemon) as root, chromium() as browser:
        await finish_a_game(daemon)
        await daemon.registry.open("hidden", listed=False)
        page = await browser.page(root, **PHONE)
        await expect(page.locator("article")).to_contain_text([f"{FORMULA} {MARKUP}"])
        assert "hidden" not in await page.content()
        await check(page)
        await page.get_by_role("link", name="Standings").click()
        await expect(page.get_by_role("rowheader")).to_contain_text([FORMULA, MARKUP, "Zoë"] * 2)
        await check(page)

        await page.goto(f"{root}console#key={daemon.gate.keys.host_key}")
        await expect(page.locator("#status")).to_contain_text(f"{FORMULA} wins")
        await press(page, "Results", "Replay game 1")
        await expect(page.locator(".replay")).to_contain_text(f"{MARKUP} says Venice (3), too late.")
        await check(page)
        await press(page, "Close")
        await check(page)
        async with page.expect_download() as saving:
            await press(page, "Save as CSV")
        assert f",1,'{FORMULA},6,yes,gold" in (await (await saving.value).path()).read_text(encoding="utf-8")
