"""The same person on another device: by code, by link, or by a host's leave."""

import re

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.games import SMALL_BOARD
from tests.support.web_players import PhonePlayer, Player
from worldhost.site.rooms import RoomChange
from worldhost.worlds.builtin import presence


async def test_a_code_a_link_and_a_hosts_leave_each_give_the_seat_back(
    browser, daemon, room, host, monkeypatch
):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0)
    first = await PhonePlayer.enters(browser, room, "Ann", permissions=["clipboard-read", "clipboard-write"])
    await first.press("Join")
    await first.hears("takes seat 1")
    shown = first.page.locator(".own-code code")
    await expect(shown).to_be_hidden()
    await first.page.locator("#open-menu").click()
    seen = await shown.text_content()
    await first.press("Get a new code")
    await expect(shown).not_to_have_text(seen)
    code = await shown.text_content()
    await first.press("Copy my link")
    await expect(first.button("Copied")).to_be_visible()
    link = await first.page.evaluate("navigator.clipboard.readText()")

    ann = PhonePlayer(await browser.page(room, **PhonePlayer.device), "Ann")
    await ann.knock()
    await expect(ann.page.get_by_role("alert")).to_contain_text("name")
    await expect(ann.button("Ask a host to let me in")).to_be_hidden()  # she is here, after all
    await ann.press("I have played here: use my code")
    await ann.page.keyboard.type("AAAA-AAAA\n")
    await expect(ann.page.locator("#door-note.refusal")).to_contain_text("code")
    assert not await accessibility_faults(ann.page)
    await ann.page.keyboard.type(code.lower().replace("-", " ") + "\n")
    await expect(ann.button("Leave seat")).to_be_visible()
    await expect(first.page.get_by_role("alert")).to_contain_text("another")

    await first.page.goto(link)  # pasted over the open page
    await expect(first.button("Leave seat")).to_be_visible()
    assert first.page.url == room
    await first.page.close()
    await until(lambda: not daemon.rooms["main"].guests)

    await ann.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    await ann.page.context.clear_cookies()
    await ann.page.reload()
    await ann.knock()
    await ann.press("Ask a host to let me in")
    number = re.search(r"\d+", await ann.page.locator("#door-note.waiting").text_content())[0]
    host.say(f"!letin {number}", whisper=True)
    await expect(ann.button("Leave seat")).to_be_visible()


async def test_a_new_password_keeps_nobody_out_who_was_in_and_a_closed_room_says_so(tmp_path, browser):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD)) as daemon:
        ann = await Player.enters(browser, daemon.room_address("main"), "Ann")
        code = await ann.page.locator(".own-code code").text_content()
        await daemon.registry.set_room("main", RoomChange(password="gondola"))
        await ann.page.reload()
        await ann.is_inside()

        ann = Player(await browser.page(f"{daemon.room_address('main')}#code={code}"), "Ann")
        await expect(ann.page.locator("#door-note.refusal")).to_contain_text("new password")
        await ann.page.keyboard.type("gondola\n")
        await ann.is_inside()

        await daemon.registry.close("main")
        await expect(ann.page.get_by_role("alert")).to_contain_text("closed")
        await ann.page.reload()
        await expect(ann.page.get_by_role("alert")).to_contain_text("closed")
        await daemon.registry.open("main")
        await ann.press("Try again")
        await ann.is_inside()


async def test_the_consoles_link_lets_a_host_in_with_no_question(browser, daemon, room):
    key = daemon.gate.keys.host_key
    async with Guest(room, "", key=key):
        hana = Player(await browser.page(f"{room}#key={key}&name=Host", **Player.device), "Host")
        await hana.hears("You are a host")
        await expect(hana.page.locator("#score")).to_contain_text("Host 2")
        await expect(hana.page.locator("code")).to_have_count(0)


async def test_a_browser_whose_storage_was_emptied_is_still_the_same_guest(browser, daemon, room):
    ann = await PhonePlayer.enters(browser, room, "Ann")
    async with ann.page.expect_response(lambda reply: reply.request.method == "POST"):
        await ann.page.reload()
    await ann.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    await ann.page.reload()
    await expect(ann.page.locator("#room")).to_be_visible()
    assert (
        [person.name for person in room_of(daemon).state.people.values()],
        await ann.page.evaluate("document.cookie"),
    ) == (["Ann"], "")


async def test_a_phone_that_cannot_stay_awake_is_waited_for_longer_unless_its_page_is_closed(
    daemon, room, monkeypatch
):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0)
    async with Guest(room, "Ann", dozes=True), Guest(room, "Bob", dozes=True):
        world = daemon.rooms["main"].endpoint.world
        next(guest for guest in world.guests.values() if guest.name == "Ann").client.transport.abort()
        await until(lambda: len(world.guests) == 1)
    await until(lambda: [person.name for person in room_of(daemon).state.present.values()] == ["Ann"])
