"""One whole game with every kind of client in the room."""

import asyncio
import contextlib
import re
import sys

import pytest

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in, until
from tests.support.display import virtual_display
from tests.support.games import SMALL_BOARD
from tests.support.web_players import KeyboardPlayer, PhonePlayer, SolidPlayer, front_from_home, looks_like
from worldhost.clients.viewer.display import SIZE
from worldhost.clients.viewer.panel import SidePanel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")

SETTINGS = {"mode": "assisted", "ask_seconds": 300, "priority_seconds": 300, "picture_seconds": 300}
# The two cubes of each turn, and the answers that it opens, by question.
TURNS = [
    ((1, 36), {3: "Venice", 1: "ca d'oro"}),
    ((7, 12), {4: "is it Lido?", 5: "caffe"}),
    ((15, 25), {6: "Doge", 2: "Po"}),
    ((13, 27), {}),
    ((20, 22), {7: "rio"}),
    ((26, 30), {}),
    ((20, 29), {}),
]


async def play_turn(console, player, cubes, answers):
    async def host_presses(name):
        await console.locator("#glow").get_by_role("button", name=name, exact=True).click()

    await expect(player.prompt).to_contain_text("Your turn")
    for cube in cubes:
        await player.click(f"cube {cube}")
    for cube in cubes:
        await host_presses(f"Cube {cube}")
    if cubes == TURNS[-1][0]:
        return
    await host_presses("Clock")
    await expect(player.button("Pass")).to_be_visible()
    for question, answer in answers.items():
        await expect(player.cards.locator(f"[data-tag='{question}']")).to_be_visible()
        await player.say(answer)
        await expect(console.locator("#notes")).to_contain_text(f"{player.name} claims")
        await host_presses(f"Question {question}")
        await player.hears(f"{player.name} solves ({question})")
        await console.locator("#glow").get_by_role("button", name=re.compile("^Cube")).first.click()
    await player.press("Pass")
    await host_presses("Clock")


async def test_a_host_three_kinds_of_player_and_the_viewer_play_a_game_to_its_end(tmp_path, browser):
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings=SETTINGS) as daemon,
        Guest(daemon.address, "Spy") as spy,
    ):
        room = daemon.room_address("main")
        with virtual_display(tmp_path) as display, contextlib.ExitStack() as stack:
            # On a thread, since the window waits for the daemon, which runs on this loop.
            await asyncio.to_thread(stack.enter_context, display.window("view", room, "--name", "Vera"))
            console = await browser.page(daemon.console_link)
            players = [
                await SolidPlayer.enters(browser, room, "Ada", spy),
                await PhonePlayer.enters(browser, room, "Pia"),
                await KeyboardPlayer.enters(browser, room, "Kit"),
            ]
            pages = {"console": console, **{player.name: player.page for player in players}}

            async def inspect(moment):
                for name, page in pages.items():
                    await page.screenshot(path=tmp_path / f"{moment}-{name}.png")
                    assert not await accessibility_faults(page), name
                display.grab().save(tmp_path / f"{moment}-viewer.png")

            for player in players:
                await player.press("Join")
                await spy.hears(f"{player.name} takes seat")
            await console.get_by_role("button", name="Start Cross Words").click()
            for number, turn in enumerate(TURNS):
                await play_turn(console, players[number % 3], *turn)
                if number == 1:
                    await inspect("middle")

            for player in players:
                await player.hears("Final scores: Ada 24, Pia 12, Kit 12.")
            await expect(console.locator("#status")).to_contain_text("Ada wins")
            wall = [f"cube {number}" for number in range(1, 37)]
            await players[0].page.mouse.move(5, 5)
            await players[0].sees(*wall)

            stage = SidePanel(None, SIZE).left, SIZE[1]
            fronts = {one: front_from_home(spy.mirror, one, *stage) for one in wall}

            def viewer_has_the_wall():
                screen, props = display.grab(), spy.mirror.props
                return all(looks_like(screen.crop(fronts[one]), props[one].face) for one in wall)

            await until(viewer_has_the_wall)
            await inspect("end")

        for address in (daemon.address, f"{room}rules", f"{room}standings", room):
            assert not await accessibility_faults(await browser.page(address)), address
