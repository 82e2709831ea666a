"""Moments, sound and the finale."""

import re
from datetime import UTC, datetime, timedelta

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in
from tests.support.games import SMALL_BOARD
from tests.support.web_players import PhonePlayer, Player

LISTEN = """
    window.alerts = {buzzes: 0, sounds: 0, sparks: 0};
    navigator.vibrate = () => alerts.buzzes++;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { alerts.sounds++; start.call(this); };
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        alerts.sparks += this.tagName === "I";
        return animate.apply(this, given);
    };
    window.seen = new Set();
    new MutationObserver(() => {
        for (const node of document.querySelectorAll(".lit, #moment p")) {
            seen.add(node.dataset.prop ?? node.textContent);
        }
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["class"]});
"""
FETCHED_SOUNDS = (
    """performance.getEntriesByType("resource").flatMap(({name}) => /(\\w+)\\.wav/.exec(name)?.[1] ?? [])"""
)


async def test_a_solve_is_seen_and_heard_and_the_finale_gives_ones_place_and_badges(browser, room, host):
    ann = await PhonePlayer.enters(browser, room, "Ann", script=LISTEN)
    ben = await Player.enters(browser, room, "Ben", script=LISTEN, reduced_motion="reduce")
    await ben.press("Help and settings")
    await ben.page.get_by_label("Sound").uncheck()
    await ben.page.reload()
    await ann.press("Join")
    await ben.press("Join")
    assert await ann.page.evaluate(FETCHED_SOUNDS) == []
    host.say("!start")
    await expect(ann.page).to_have_title(re.compile("Your move"))
    await ann.say("1 13")
    await expect(ann.prompt).to_contain_text("You answer first")
    await ann.say("Venice")
    for player in (ann, ben):
        await player.page.wait_for_function("() => seen.has('Ann solves Venice +6') && seen.has('cube 6')")
    await ann.page.wait_for_function("() => alerts.sounds > 0")
    assert {"your_turn", "turn", "solve"} <= set(await ann.page.evaluate(FETCHED_SOUNDS))
    assert await ann.page.evaluate("[alerts.buzzes, alerts.sparks > 0]") == [1, True]
    assert await ben.page.evaluate("[alerts.sounds, alerts.sparks]") == [0, 0]
    assert await ben.page.evaluate(FETCHED_SOUNDS) == []

    host.say("!score Ben =20")
    host.say("!end")
    await expect(ben.page.locator("#bill .own")).to_contain_text(re.compile("1st.*Active player.*Gold"))
    await expect(ann.page.locator("#bill .own")).to_be_in_viewport()
    await expect(ann.page.locator("#bill .own")).to_contain_text("2nd")
    await expect(ann.page.locator("#bill ol bdi")).to_have_text(["Ben", "Ann"])
    assert not await accessibility_faults(ann.page)
    async with ann.page.context.expect_page() as opened:
        await ann.page.get_by_role("link", name="This game's results").tap()
    await expect((await opened.value).locator("body")).to_contain_text("Ben")
    await ann.press("Show the board")
    await expect(ann.page.locator("#bill")).to_be_hidden()

    host.say("!new world")
    await expect(ann.page).to_have_title(re.compile("Around the world"))


async def test_a_phone_is_quiet_beside_a_screen_unless_its_owner_wants_sound(browser, room):
    ann, ben = await PhonePlayer.enters(browser, room, "Ann"), await Player.enters(browser, room, "Ben")
    await expect(ann.page.locator("#sound")).to_be_checked()
    async with Guest(room, "", screen=True):
        await expect(ann.page.locator("#sound")).not_to_be_checked()
        await expect(ben.page.locator("#sound")).to_be_checked()
        await ann.press("Help and settings")
        await ann.page.get_by_label("Sound").check()
        await ann.page.reload()
        await ann.is_inside()
        await expect(ann.page.locator("#sound")).to_be_checked()


async def test_in_a_class_with_teams_answers_are_whispered_and_numbers_are_not(tmp_path, browser):
    settings = {"preset": "class", "teams": ["Red", "Blue"], "priority_seconds": 200, "ask_seconds": 100}
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings=settings) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        await ann.hears("seat 1")
        host.say("!start")
        await expect(ann.page.locator("#score")).to_contain_text("Red")
        await ann.say("1 13")
        await expect(ann.cards).to_contain_text("City of canals")
        await ann.say("Venice")
        await ann.hears("Ann whispers: Venice")
        await ann.press("Whisper")
        await ann.say("That was easy")
        await host.hears("That was easy")
        assert [line.text for line in host.lines() if line.name == "Ann"] == ["1 13", "That was easy"]
        await expect(ann.button("Whisper")).to_have_attribute("aria-pressed", "true")
        host.say("!end")
        await expect(ann.page.locator("#bill ul", has_text="Blue")).to_contain_text("Red")


async def test_a_timed_evening_is_counted_down_and_its_table_stands_between_games(tmp_path, browser):
    at = datetime.now(UTC).replace(second=0, microsecond=0) + timedelta(minutes=5)
    games = [{"game": "crosswords", "board": str(SMALL_BOARD)}, {"game": "mastermind"}]
    plan = {"evening": games, "at": f"{at:%Y-%m-%d %H:%M}", "timezone": "UTC", "settings": {"min_players": 1}}
    async with (
        daemon_in(tmp_path, **plan) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        page = await browser.page(daemon.room_address("main"), **PhonePlayer.device, timezone_id="Asia/Tokyo")
        ann, countdown = PhonePlayer(page, "Ann"), page.locator(".upcoming:visible")
        await expect(countdown).to_contain_text(f"{at + timedelta(hours=9):%H:%M}")
        await expect(countdown.locator("b")).to_have_text(re.compile(r"Starts in [1-5]:\d\d"))
        await expect(countdown.locator("b")).not_to_have_text(await countdown.locator("b").text_content())
        async with page.expect_download() as download:
            await page.get_by_role("link", name="Add to my calendar").tap()
        assert "BEGIN:VEVENT" in (await (await download.value).path()).read_text("utf-8")
        await page.locator("#name").tap()
        await ann.knock()
        await ann.press("Join")
        await expect(page.locator("#bill .upcoming")).to_be_in_viewport()
        await host.hears("takes seat")

        for line in ("!start", "!score Ann =5", "!end"):
            host.say(line)
        await expect(page.locator("#bill ul li", has_text="Ann").first).to_have_text(re.compile("1Ann10"))
        await expect(page.locator("#bill")).to_contain_text("Mastermind")
        await expect(page.locator("#bill .own")).to_be_visible()
        await expect(countdown).to_have_count(0)
