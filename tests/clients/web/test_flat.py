"""The flat view and the panel: on a phone, by keyboard, and with awkward text."""

import pytest

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in
from tests.support.games import SMALL_BOARD
from tests.support.web_players import KeyboardPlayer, PhonePlayer, Player

COUNT_MOTIONS = """
    window.motions = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) { motions++; return animate.apply(this, given); };
"""


async def start(player):
    await player.press("Join")
    await player.hears("takes seat")
    await player.say("!start")
    await expect(player.prompt).to_contain_text("Your turn")


async def test_two_taps_make_a_choice_and_a_second_tap_takes_one_back(browser, room):
    ann = await PhonePlayer.enters(browser, room, "Ann")
    await start(ann)
    await ann.click("cube 8")
    await expect(ann.prop("cube 8")).to_have_attribute("aria-pressed", "true")
    await expect(ann.prompt).to_have_text("8 chosen. Choose 1 more.")
    for cube in (8, 1, 13):
        await ann.click(f"cube {cube}")
    await ann.hears("Ann: 1 13")
    await expect(ann.prop("cube 13")).to_have_accessible_name("13: black star")
    await expect(ann.cards.locator(".clue")).to_have_text("City of canals")


async def test_the_grid_by_keyboard_keeps_its_place_while_cubes_turn(browser, room):
    ann = await KeyboardPlayer.enters(browser, room, "Ann")
    await start(ann)
    await expect(ann.page.get_by_role("grid", name="The wall").get_by_role("row")).to_have_count(6)
    walk = {"Escape": 1, "ArrowUp": 1, "End": 6, "ArrowDown": 12, "ArrowRight": 12, "ArrowLeft": 11}
    walk |= {"PageDown": 35, "Home": 31, "PageUp": 1, "Control+End": 36}
    for key, cube in walk.items():
        await ann.page.keyboard.press(key)
        await expect(ann.prop(f"cube {cube}")).to_be_focused()
    await ann.click("cube 1")
    await ann.click("cube 13")
    await expect(ann.prop("cube 13")).to_have_accessible_name("13: black star")
    await expect(ann.prop("cube 13")).to_be_focused()
    await ann.say("venice")
    await ann.hears("Ann solves (3)")
    await ann.page.keyboard.press("ArrowUp")
    await expect(ann.page.locator("#line")).to_have_value("venice")
    await ann.page.keyboard.press("Escape")
    await expect(ann.prop("cube 13")).to_be_focused()


async def test_events_are_announced_but_neither_old_lines_nor_the_clock(browser, room, host):
    host.say("Before you came")
    await host.hears("Before you came")
    ann = await KeyboardPlayer.enters(browser, room, "Ann")
    await ann.press("Join")
    await ann.hears("takes seat")
    host.say("!start")
    await expect(ann.page.locator("[aria-live=assertive]")).to_contain_text("Your turn")
    news = ann.page.locator("[aria-live]:not([aria-live=off])")
    heard, clock = await news.all_text_contents(), ann.page.locator("#clock")
    assert "The game begins" in heard[0]
    assert "Before you came" not in heard[0]
    await ann.hears("Before you came")
    for _ in range(2):
        await expect(clock).not_to_have_text(await clock.text_content())
    assert await news.all_text_contents() == heard


@pytest.mark.parametrize(("wish", "motions"), [("no-preference", 2), ("reduce", 0)])
async def test_cubes_turn_unless_less_motion_is_wished(browser, room, wish, motions):
    ann = await Player.enters(browser, room, "Ann", script=COUNT_MOTIONS, reduced_motion=wish)
    await start(ann)
    await ann.say("1 13")
    await expect(ann.prop("cube 1")).to_contain_text("V")
    assert await ann.page.evaluate("motions") == motions


async def test_a_whisper_reaches_nobody_else_and_the_next_line_is_aloud_again(browser, room, host):
    ann = await Player.enters(browser, room, "Ann")
    await ann.say("/w first secret")
    await ann.press("Whisper")
    await ann.say("second secret")
    await ann.say("aloud")
    await ann.hears("Ann whispers: first secret")
    await ann.hears("Ann whispers: second secret")
    await host.hears("aloud")
    assert not host.lines("secret")


async def test_the_host_alone_sees_the_glow_and_the_claims(browser, daemon, room):
    hana = await PhonePlayer.enters(browser, f"{room}#key={daemon.gate.keys.host_key}", "Hana")
    ann = await Player.enters(browser, room, "Ann")
    await ann.press("Join")
    await hana.hears("takes seat")
    await hana.press("Start")
    await hana.press("Assist")
    await ann.hears("turns the cubes")
    await ann.say("1 13")
    glowing = hana.page.locator(".glowing")
    await expect(glowing).to_have_text(["1", "13"])
    await expect(hana.prop("cube 1")).to_have_accessible_name("1, click next")
    await hana.click("cube 1")
    await hana.click("cube 13")
    await expect(hana.prop("clock")).to_be_in_viewport()
    await hana.click("clock")
    await ann.say("venice")
    await expect(hana.notes).to_contain_text("Ann claims Venice (3)")
    await expect(glowing).to_have_attribute("data-prop", "question 3")
    assert not await accessibility_faults(hana.page)
    await expect(ann.page.locator(".glowing")).to_have_count(0)
    await glowing.tap()
    await ann.hears("Ann solves (3)")


async def test_names_chat_titles_and_clues_stay_text(tmp_path, browser):
    tag, name = "<img src=x onerror=alert(1)>", "<img src=x onerror=a()>"
    text = SMALL_BOARD.read_text(encoding="utf-8").replace("A small lagoon", f'"</title>$x{tag}"')
    board = tmp_path / "board.yaml"
    board.write_text(text.replace("City of canals", f'"=1+1 {tag}"'), encoding="utf-8")
    async with daemon_in(tmp_path, board=str(board), settings={"min_players": 1}) as daemon:
        ann = Player(await browser.page(daemon.room_address("main"), **Player.device), name)
        await expect(ann.page.get_by_role("heading")).to_contain_text(f"</title>$x{tag}")
        await ann.knock()
        await start(ann)
        await ann.say(f"1 8 <b>{tag[:10]}&amp;")
        await ann.say("1 15")
        await ann.hears(f"{name}: 1 8 <b><img src=x&amp;")
        await expect(ann.cards).to_contain_text(f"=1+1 {tag}")
        await expect(ann.prop("seat 1")).to_contain_text(name)
        await expect(ann.page.locator("#status")).to_contain_text(name)
        await expect(ann.page.locator("img")).to_have_count(0)


async def test_a_name_from_right_to_left_leaves_its_line_in_order(browser, room):
    ann = await Player.enters(browser, room, "Ann")
    async with Guest(room, "שרה") as sarah:
        sarah.say("!join")
        sarah.say("5 40")
        await ann.hears("5 40")
    places = """(line, parts) => parts.map((part) => {
        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        while (!texts.nextNode().data.includes(part));
        const range = new Range();
        range.setStart(texts.currentNode, texts.currentNode.data.indexOf(part));
        range.setEnd(texts.currentNode, range.startOffset + part.length);
        return range.getBoundingClientRect().left;
    })"""
    for parts in (["שרה", "takes", "1"], ["שרה", "5", "40"]):
        lefts = await ann.chat.locator("p", has_text=parts[1]).filter(has_text="שרה").evaluate(places, parts)
        assert lefts == sorted(lefts)


async def test_half_an_emoji_does_not_cost_the_connection(browser, room, host):
    ann = await Player.enters(browser, room, "Ann")
    await ann.page.locator("#line").evaluate("line => { line.value = 'cut \\ud83d' + 'short 🎈'; }")
    await ann.press("Send")
    await host.hears("cut short 🎈")


async def test_the_rules_sign_opens_the_rules(browser, room):
    ann = await Player.enters(browser, room, "Ann")
    async with ann.page.context.expect_page() as opened:
        await ann.click("rules")
    await expect(await opened.value).to_have_url(f"{room}rules")
