"""Choosing a party in the console, and playing it on a phone beside the screen."""

import contextlib

from tests.site.using import check, press
from tests.support.browser import PHONE, accessibility_faults, chromium, expect
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.games import SMALL_BOARD


async def test_the_console_suggests_a_party_to_a_seventh_guest_and_leads_with_three_ways(tmp_path):
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        chromium() as browser,
        contextlib.AsyncExitStack() as guests,
    ):
        for number in range(6):
            await guests.enter_async_context(Guest(daemon.address, f"Guest {number}"))
        page = await browser.page(daemon.console_link)
        await expect(page.locator("#counts")).to_contain_text("6 here")
        await expect(page.locator("#now .tip")).to_have_count(0)
        await guests.enter_async_context(Guest(daemon.address, "Ann"))
        await press(page, "Play “Party”")
        await until(lambda: room_of(daemon).state.settings.preset == "party")
        assert room_of(daemon).state.board.title == "Venice"
        await expect(page.locator("#run")).to_be_visible()
        await expect(page.locator("#now .tip")).to_have_count(0)
        await press(page, "Set up")
        await expect(page.locator("#ways b")).to_have_text(["Party", "Classic", "Class"])
        await expect(page.get_by_role("radio", name="Party")).to_be_checked()
        await check(page)


async def test_a_phone_and_the_screen_show_the_cards_and_a_right_answer_turns_one_green(tmp_path):
    settings = {"preset": "party", "choose_seconds": 600, "letter_seconds": 600}
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings=settings) as daemon,
        chromium() as browser,
        Guest(daemon.address, "Bob") as bob,
    ):
        address = daemon.room_address("main")
        phone, screen = (
            await browser.page(address, **PHONE),
            await browser.page(f"{address}screen"),
        )
        await phone.get_by_role("textbox").fill("Ann")
        await phone.keyboard.press("Enter")
        await press(phone, "Start")
        await bob.hears("Round 1")
        bob.say("1 15")
        await expect(screen.locator("#cards")).to_have_text("1 of 2 have chosen")
        await expect(phone.locator("#whisper")).to_be_hidden()
        for line in ("pass", "hello", "doge"):
            await phone.locator("#line").fill(line)
            await phone.keyboard.press("Enter")
        await expect(phone.locator("#cards .won .worth")).to_have_text("✓ +4")
        await expect(screen.locator("#cards .note")).to_have_text(["", "1 of 2 got it"])
        await bob.hears("Ann has (6)")
        assert (len(bob.lines("hello")), bob.lines("doge")) == (1, [])
        await phone.wait_for_function(
            "() => !document.querySelector('#cards').getAnimations({subtree: true}).length"
        )
        assert await accessibility_faults(phone) == []
