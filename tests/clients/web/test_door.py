"""Getting in, and getting back in."""

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from tests.support.relay import Relay
from tests.support.web_players import PhonePlayer, Player, SolidPlayer


async def test_one_field_and_no_more_than_175_kb_to_the_largest_shipped_wall_under_a_sub_path(
    tmp_path, browser
):
    async with (
        daemon_in(tmp_path, board="world", settings={"min_players": 1, "seat_on_entry": True}) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
        Guest(daemon.address, "Ben"),
        Relay(daemon.port) as relay,
    ):
        host.say("!start")
        host.say("!end")  # which shows every letter and picture
        await host.hears("Game over")
        ann = SolidPlayer(await browser.page(f"{relay.address}r/main"), "Ann", host)
        await expect(ann.page.locator("input:visible")).to_have_count(1)
        await ann.knock()
        await ann.is_inside()
        pictures = {prop.face.picture for prop in host.mirror.props.values()} - {""}
        fetched = "performance.getEntriesByType('resource').filter(({name}) => name.includes('picture?'))"
        await ann.page.wait_for_function(f"() => {fetched}.length >= {len(pictures)}")
        print(f"{relay.bytes:,} bytes, in both directions")
        assert relay.bytes < 175_000
        assert not relay.strays


async def test_a_name_in_use_or_like_it_is_refused_and_can_be_changed(browser, room, host):
    ann = Player(await browser.page(room), "Нana")  # with a Cyrillic letter
    await ann.knock()
    await expect(ann.page.get_by_role("alert")).to_contain_text("Someone here has that name")
    assert not await accessibility_faults(ann.page)
    ann.name = "Ann"
    await ann.knock()
    await ann.press("Join")
    await ann.press("Help and settings")
    assert not await accessibility_faults(ann.page)
    await ann.press("Change your name")
    ann.name = "Anna"
    await ann.knock()
    await expect(ann.prop("seat 1")).to_have_accessible_name("Seat 1: Anna, 0 points")


async def test_the_password_is_asked_for_only_when_wanted_and_only_once(tmp_path, browser):
    async with daemon_in(tmp_path, password="gondola") as daemon:
        ann = Player(await browser.page(daemon.room_address("main")), "Ann")
        field = ann.page.get_by_label("The room's password")
        await expect(field).to_be_hidden()
        await ann.knock()
        for typed, reply in (("canal", "has a password"), ("gondola", "not this room's password")):
            await expect(ann.page.get_by_role("alert")).to_contain_text(reply)
            await expect(field).to_be_focused()
            await ann.page.keyboard.type(typed + "\n")
        await ann.is_inside()
        await ann.page.reload()
        await ann.is_inside()


async def test_the_host_key_leaves_the_address_and_lasts_for_that_tab_alone(browser, daemon, room):
    key = daemon.gate.keys.host_key
    hana = await Player.enters(browser, f"{room}#key={key}", "Hana")
    assert hana.page.url == room
    await hana.page.reload()
    await expect(hana.page.locator("#score")).to_contain_text("Hana")
    await expect(hana.prop("clock")).to_be_visible()
    assert key not in await hana.page.evaluate("JSON.stringify(localStorage) + document.body.innerHTML")

    ann = Player(await hana.page.context.new_page(), "Ann")
    await ann.page.goto(room)
    await ann.knock()
    await ann.is_inside()
    await ann.say("!end")
    await ann.hears("Only a host can")


async def test_a_wrong_key_is_named_and_a_right_one_can_be_pasted_over_the_page(browser, daemon, room):
    ann = Player(await browser.page(f"{room}#key=wrong"), "Ann")
    await ann.knock()
    await expect(ann.page.get_by_role("alert")).to_contain_text("not the host key")
    await ann.page.goto(f"{room}#key={daemon.gate.keys.host_key}")
    await expect(ann.page.get_by_label("Your name, as host")).to_be_focused()
    await ann.knock()
    await ann.hears("You are a host")


async def test_a_reload_and_a_new_tab_are_the_same_person_and_two_tabs_can_be_two(browser, room):
    ann = await Player.enters(browser, room, "Ann")
    await ann.press("Join")
    await ann.hears("takes seat 1")
    await ann.page.reload()
    await expect(ann.button("Leave seat")).to_be_visible()

    again = Player(await ann.page.context.new_page(), "Ann")
    await again.page.goto(room)
    await expect(again.button("Leave seat")).to_be_visible()
    await expect(ann.page.get_by_role("alert")).to_contain_text("another window")
    ann.name = "Ben"
    await ann.knock()
    await ann.press("Join")
    await again.hears("Ben takes seat 2")
    await again.page.reload()
    await expect(again.page.locator("#score")).to_contain_text("Ann")


async def test_a_phone_that_slept_comes_back_with_what_it_missed(browser, daemon, host):
    async with Relay(daemon.port) as relay:
        ann = PhonePlayer(await browser.page(**PhonePlayer.device), "Ann")
        await ann.page.clock.install()
        await ann.page.goto(f"{relay.address}r/main/")
        await ann.knock()
        await ann.press("Join")
        await ann.hears("takes seat 1")
        relay.go_dead()
        host.say("Are you there?")
        host.say("!start")
        await ann.say("Lost words")
        await ann.page.clock.fast_forward(7000)
        await ann.hears("Not sent: Lost words")
        await expect(ann.prompt).to_contain_text("Your turn")
        for line in ("Hana: Are you there?", "takes seat 1"):
            await expect(ann.chat.locator("p", has_text=line)).to_have_count(1)

        relay.go_dead()  # and this time nothing is typed, so only a ping can tell
        await ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        host.say("!reveal 1")
        await ann.page.clock.fast_forward(7000)
        await expect(ann.prop("cube 1")).to_have_accessible_name("1: V (3)")


async def test_a_restart_of_the_daemon_keeps_the_seat_and_the_typed_line(tmp_path, browser):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD)) as daemon:
        ann = await Player.enters(browser, daemon.room_address("main"), "Ann")
        await ann.press("Join")
        await ann.hears("takes seat 1")
    await expect(ann.prompt).to_contain_text("connection is lost")
    await ann.say("Hello again")
    await ann.hears("Not sent")
    async with daemon_in(tmp_path, {"port": daemon.port}, board=str(SMALL_BOARD)):
        await ann.hears("Welcome back, Ann")
        await ann.page.keyboard.press("Enter")
        await ann.hears("Ann: Hello again")
        await expect(ann.button("Leave seat")).to_be_visible()


async def test_someone_who_is_put_out_is_told_and_stays_out(browser, room, host):
    ann = await Player.enters(browser, room, "Ann")
    await until(lambda: len(host.mirror.people) == 2)
    host.say("!ban Ann")
    await expect(ann.page.get_by_role("alert")).to_contain_text("banned")
    await ann.page.reload()
    await expect(ann.page.get_by_role("alert")).to_contain_text("banned")
    await expect(ann.chat).to_be_hidden()


async def test_a_browser_that_forbids_storage_can_play(browser, room):
    forbid = """for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {get() { throw new Error("forbidden"); }});"""
    ann = await Player.enters(browser, room, "Ann", script=forbid)
    await ann.press("Join")
    await ann.hears("takes seat 1")
