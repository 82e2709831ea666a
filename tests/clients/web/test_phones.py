"""What the next move needs is in sight together, at a size that one can read and hit."""

import contextlib

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in
from tests.support.web_players import PhonePlayer

KEYBOARD_UP = {"width": 360, "height": 400}
TYPE_SIZE = "node => parseFloat(getComputedStyle(node.querySelector('.text')).fontSize)"


async def in_sight(*parts):
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=0.95)


async def least_side(part):
    box = await part.bounding_box()
    return min(box["width"], box["height"])


async def test_the_largest_wall_its_zoom_and_both_clues_above_the_keyboard(tmp_path, browser):
    settings = {"min_players": 1, "priority_seconds": 200, "seat_on_entry": True}
    async with daemon_in(tmp_path, board="world", settings=settings) as daemon:
        address, viewport = daemon.room_address("main"), {"width": 360, "height": 640}
        ann = await PhonePlayer.enters(browser, address, "Ann", viewport=viewport)
        await ann.press("Start")
        await expect(ann.page.locator("#score")).to_contain_text("0 points")
        await in_sight(ann.prop("cube 1"), ann.prop("cube 256"), ann.page.locator("#score"))
        assert await ann.prop("cube 256").evaluate(TYPE_SIZE) >= 12
        assert await ann.page.evaluate("document.documentElement.scrollWidth") == 360

        await ann.press("Zoom")
        assert await least_side(ann.prop("cube 1")) >= 40
        by_place = sorted(daemon.rooms["main"].live.room.state.board.words, key=lambda word: word.start)
        words = by_place[-1], by_place[len(by_place) // 2]
        await ann.say(f"{words[0].start} {words[1].start}")
        clues = [ann.cards.get_by_text(word.clue) for word in words]
        await in_sight(ann.prop(f"cube {words[0].start}"), *clues)
        await expect(ann.page.locator("#turned .mark")).to_have_text([str(word.question) for word in words])
        assert not await accessibility_faults(ann.page)

        await ann.press("Scores and signs")
        await in_sight(ann.prop("seat 1"))
        await ann.press("Zoom")
        await ann.page.locator("#line").tap()
        await ann.page.set_viewport_size({"width": 360, "height": 320})
        await in_sight(*clues, *map(ann.page.locator, ("#clock", "#score", "#line", "#turned")))
        await ann.click(f"cube {words[0].start}")
        await expect(ann.page.locator("#line")).to_be_focused()


async def test_code_breakers_newest_row_stays_by_the_symbols_and_old_ones_can_be_reached(tmp_path, browser):
    async with (
        daemon_in(tmp_path, game="codebreaker", settings={"again_seconds": 0}) as daemon,
        Guest(daemon.address, "Mia") as mia,
        Guest(daemon.address, "Ben") as ben,
        Guest(daemon.address, "Cy") as cy,
    ):
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        mia.say("!code AAAAA from A B C D", whisper=True)
        await ben.hears("Symbols")
        for number in range(14):
            guess = f"{number:05b}".translate(str.maketrans("01", "BC"))
            (ben, cy)[number % 2].say(guess)
            await ben.hears(f"'s {guess}")
        rows = ann.page.locator("[data-group=rows] [role=row]")
        await expect(rows).to_have_count(14)
        await in_sight(rows.filter(has_text="14. Cy"), *map(ann.prop, ("symbol 4", "draft 1", "send")))
        assert (await rows.first.bounding_box())["height"] >= 28
        assert await least_side(ann.prop("symbol 1")) >= 40
        await ann.page.locator("#line").tap()
        await ann.page.set_viewport_size(KEYBOARD_UP)
        await in_sight(rows.filter(has_text="14. Cy"))
        oldest = rows.filter(has=ann.page.get_by_text("1. Ben", exact=True))
        await oldest.scroll_into_view_if_needed()
        await in_sight(oldest)


async def test_masterminds_card_tokens_and_everyones_newest_cards_are_in_sight_together(tmp_path, browser):
    settings = {"seat_on_entry": True, "tokens": "clans", "guess_seconds": 600}
    async with (
        daemon_in(tmp_path, game="mastermind", settings=settings) as daemon,
        contextlib.AsyncExitStack() as stack,
    ):
        mia, *others = [
            await stack.enter_async_context(Guest(daemon.address, name))
            for name in ("Mia", "Ben", "Cy", "Dov")
        ]
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        mia.say("!start")
        mia.say("!code lion lion lion lion lion", whisper=True)
        await expect(ann.prompt).to_contain_text("Guess")
        own = ann.page.locator("#main-group [role=row]")
        for reveal in range(1, 7):
            for other in others:
                other.say("!guess fate fate fate fate fate", whisper=True)
            await ann.say("!guess crab crab crab crab lion")
            await expect(own).to_have_count(reveal)
        await expect(ann.page.locator("#main-group h2")).to_contain_text("Ann")
        newest = await ann.page.locator("#table [role=row]:last-child").all()
        assert len(newest) == 4
        await in_sight(*newest, own.first, *map(ann.prop, ("token 1", "token 15", "spot 1", "ready")))
        assert await least_side(ann.prop("token 15")) >= 40
        assert await least_side(own.last.locator(".prop").first) >= 22
        assert not await accessibility_faults(ann.page)
        assert not [line for line in mia.lines("crab") if line.name]

        watcher = await PhonePlayer.enters(browser, daemon.room_address("main"), "Wim")
        boards = watcher.page.locator("#table .board")
        await expect(boards).to_have_count(4)
        await in_sight(*await watcher.page.locator("#table [role=row]:last-child").all())
        boxes = [await board.bounding_box() for board in await boards.all()]
        assert len({round(box["x"]) for box in boxes}) == len({round(box["y"]) for box in boxes}) == 2
        await watcher.page.screenshot(path=tmp_path / "watcher.png")
