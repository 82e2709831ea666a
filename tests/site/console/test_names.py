"""Rename, Erase, a ban and friendly names in Chromium, as a host, a guest and a projector see them."""

from tests.site.using import check, press
from tests.support.browser import PHONE, chromium, expect
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.games import SMALL_BOARD
from tests.support.web_players import Player


async def test_a_host_renames_bans_and_erases_and_every_page_follows(tmp_path):
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings={"preset": "class"}) as daemon,
        chromium() as browser,
        Guest(daemon.address, "Zedekiah") as zed,
        Guest(daemon.address, "Obadiah") as troll,
    ):
        console = await browser.page(daemon.console_link, **PHONE)
        screen = await browser.page(daemon.room_address("main") + "screen")
        guest = (await Player.enters(browser, daemon.room_address("main"), "Poohead", **PHONE)).page
        pages = [page.locator("body") for page in (console, screen, guest)]
        await console.get_by_label("Guests' chat").select_option("screen")
        await expect(screen.locator("body")).to_contain_text("Poohead")
        await until(lambda: room_of(daemon).display.bulletin.chat)
        troll.say("boo hiss")
        zed.say("good luck")
        for page in pages:
            await expect(page).to_contain_text("boo hiss")

        await console.get_by_role("button", name="Obadiah").click()
        await press(console, "Ban", "Ban them")
        for page in pages:
            await expect(page).not_to_contain_text("boo hiss")
            await expect(page).to_contain_text("good luck")

        await console.get_by_role("button", name="Poohead").click()
        await press(console, "Rename")
        await console.get_by_label("New name").fill("Tom")
        await check(console)
        await console.keyboard.press("Enter")
        await expect(guest.locator("#score")).to_contain_text("Tom")
        for page in pages:
            await expect(page).not_to_contain_text("Poohead", use_inner_text=True)
        await expect(guest.locator("#chat")).to_contain_text("good luck")

        await console.get_by_role("button", name="Start").first.click()
        await until(lambda: room_of(daemon).state.running)
        await console.get_by_role("button", name="Zedekiah").click()
        await press(console, "Erase", "Erase them")
        await expect(console.locator("#log")).to_contain_text("is erased")
        for page in pages:
            await expect(page).not_to_contain_text("Zedekiah", use_inner_text=True)

        await console.get_by_label("Guests' names").select_option("friendly")
        await expect(guest.locator("#chat")).to_contain_text("Every guest now gets a friendly name")
        await press(console, "End game", "End it now", "Results", "Rename a person")
        await console.get_by_role("combobox", name="Who").select_option(label="Tom")
        await console.get_by_label("New name").fill("Thomas")
        await console.keyboard.press("Enter")
        await expect(console.locator("#games")).to_contain_text("Thomas")
