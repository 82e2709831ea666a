"""One guest's whole game in the two other engines, and what an old browser is told."""

import re
from pathlib import Path

import pytest

import worldhost
from tests.clients.web.other_browsers import firefox, webkit
from tests.support.browser import expect
from tests.support.daemons import Guest

TURNS = [(1, 36), (7, 12), (15, 25), (13, 27), (20, 22), (26, 30), (20, 29)]
NOTE_FAULTS = """(window.faults = []) && ["error", "unhandledrejection"].map(
    (type) => addEventListener(type, (event) => faults.push(String(event.message ?? event.reason))))"""


@pytest.mark.platforms
@pytest.mark.parametrize("engine", [firefox, webkit])
async def test_a_guest_plays_a_whole_game(tmp_path, room, host, engine):
    async with engine(tmp_path) as page, Guest(room, "שרה"):
        await page.go(room)
        await page.waits_for("document.activeElement.id === 'name'")
        await page.value('localStorage.setItem(\'worldhost view\', \'{"format": 1, "value": "flat"}\')')
        await page.enter("Ann")
        await page.click('[value="!join"]')
        await page.shows("#chat", "Ann takes seat 1")
        await page.go(room)
        await page.value(NOTE_FAULTS)
        host.say("!start")
        for cubes in TURNS:
            await page.shows("#prompt", "Your turn")
            for cube in cubes:
                await page.click(f'[data-prop="cube {cube}"]')
            await page.shows("#status", "answers first")
            if cubes != TURNS[-1]:
                host.say("!skip")
        await page.enter("Venice, ca d'oro, Lido, caffe, Doge, Po, rio")
        await page.shows("#bill .own", "48")
        await page.click("#view")
        await page.waits_for("solid.width > 300 || chat.textContent.includes('cannot draw')")
        assert await page.value("faults") == []


async def test_a_browser_that_is_too_old_is_told_which_will_do(browser, room):
    page = await browser.page()
    await page.add_init_script("CSS.supports = (name) => name !== 'container-type'")
    await page.goto(room)
    await expect(page.get_by_text("Safari or iOS 16, Chrome or Edge 108, or Firefox 110")).to_be_visible()
    await expect(page.locator("input:visible")).to_have_count(0)


def test_no_page_needs_what_the_oldest_supported_browsers_lack():
    too_new = re.compile(
        r"\(\?<[!=]|\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|canParse|checkVisibility)\("
        r"|AbortSignal\.any|Array\.fromAsync|color-mix\(|OffscreenCanvas"
    )
    files = [path for kind in ("js", "css") for path in Path(worldhost.__file__).parent.rglob(f"*.{kind}")]
    assert len(files) > 40
    found = {path.name: too_new.search(path.read_text("utf-8")) for path in files}
    assert {name: match[0] for name, match in found.items() if match} == {}
