"""Nobody is wronged by a tap: not by a second one, and not by something that moved."""

from tests.support.browser import expect
from tests.support.daemons import Guest, daemon_in
from tests.support.web_players import PhonePlayer

LONG_NAME = "Bartholomew Featherstone"


async def test_a_second_tap_lands_on_nothing(browser, room):
    ann = PhonePlayer(await browser.page(**PhonePlayer.device), "Ann")
    await ann.page.clock.install()
    await ann.page.goto(room)
    await ann.knock()
    await ann.is_inside()
    await ann.page.clock.pause_at(await ann.page.evaluate("Date.now() / 1000 + 1"))
    for label, successor in (("Join", "Start"), ("Start", "Pass")):
        box = await ann.button(label).bounding_box()
        await ann.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        await expect(ann.button(successor)).to_be_visible()
        await ann.page.clock.run_for(200)
        await ann.page.touchscreen.tap(box["x"] + 24, box["y"] + 15)
        await ann.page.clock.run_for(400)
        await ann.say(f"after {label}")
        await ann.hears(f"Ann: after {label}")
        await expect(ann.chat).not_to_contain_text(f"whispers: !{successor.lower()}")
    await expect(ann.prompt).to_contain_text("Your turn")


async def test_nothing_moves_whatever_is_said_and_a_kept_cube_can_be_dropped(browser, room):
    bart = await PhonePlayer.enters(browser, room, LONG_NAME)
    await bart.press("Join")
    await bart.press("Start")
    await expect(bart.prompt).to_contain_text("Your turn")

    async def places():
        return [await part.bounding_box() for part in (bart.prop("cube 36"), bart.button("Zoom"))]

    before = await places()
    await bart.click("cube 1")
    assert await places() == before
    await bart.click("cube 2")  # a neighbour, so the game keeps the first
    await bart.hears("touches")
    await expect(bart.page.locator("#flat [aria-pressed=true]")).to_have_attribute("data-prop", "cube 1")
    assert await places() == before
    await bart.click("cube 1")
    await expect(bart.page.locator("#flat [aria-pressed=true]")).to_have_count(0)
    await bart.click("cube 7")
    await bart.click("cube 12")
    await expect(bart.cards.locator("li")).to_have_count(2)
    assert await places() == before
    assert await bart.page.evaluate("saying.scrollHeight <= saying.clientHeight + 1")


async def test_a_secret_command_is_whispered_unasked_however_it_is_typed(tmp_path, browser):
    async with daemon_in(tmp_path, game="codebreaker") as daemon, Guest(daemon.address, "Spy") as spy:
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        for line in (" ！ＣＯＤＥ QQ", "!codeQQZ", "!code ZQZ from Q Z"):
            await ann.page.locator("#line").fill(line)
            await expect(ann.button("Whisper")).to_have_attribute("aria-pressed", "true")
            await ann.press("Send")
        await ann.say("Good luck")
        await spy.hears("Good luck")
        await spy.hears("Symbols: Q Z")
        assert [line.text for line in spy.lines() if line.name] == ["Good luck"]

        spy.say("QQQ")
        await ann.hears("///Wrong///Correct///Wrong///")
        broken = """line => [...line.childNodes].filter((node) => {
            const range = new Range();
            range.selectNode(node);
            return /^[A-Z][a-z]+$/.test(node.data ?? "") && range.getClientRects().length > 1;
        }).length"""
        marks = ann.chat.locator("p", has_text="///Wrong")
        await marks.evaluate("line => line.style.width = '7em'")
        assert await marks.locator("wbr").count() >= 4
        assert await marks.evaluate(broken) == 0
