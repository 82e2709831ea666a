"""All that the console and the pages show comes from the catalogue, and fits a phone when it grows."""

import re
from pathlib import Path

import worldhost.site
from tests.support.browser import PHONE, chromium, expect
from tests.support.daemons import Guest
from tests.support.evenings import finish_a_game, lagoon
from tests.support.pseudo import unworded
from worldhost.agenda.plan import Play
from worldhost.site.rooms import RoomChange
from worldhost.text.languages import catalogue

# Hidden parts too. Names and authors' words are marked as not for translation. The chat has older lines.
TEXTS = """() => [...document.querySelectorAll("title, body, body *")]
    .filter((each) => each.translate && !each.closest("#log, .rules, noscript, time"))
    .flatMap((each) => [
        ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        ...["aria-label", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
        each.dataset.setting ? "" : (each.placeholder ?? ""),
    ])"""


async def check_worded(page):
    await expect(page.locator("html")).to_have_attribute("lang", "qps")
    assert [text for text in await page.evaluate(TEXTS) if re.search(r"[^\W\d_]", unworded(text))] == []
    assert await page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


async def test_no_text_bypasses_the_catalogue_and_the_switch_is_remembered(tmp_path, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    async with lagoon(tmp_path, settings={"teams": ["Red", "Blue"]}) as daemon, chromium() as browser:
        await finish_a_game(daemon)
        await daemon.registry.set_room("main", RoomChange(language="qps"))
        await daemon.registry.set_evening("main", [Play("mastermind")], ("2999-01-04 20:00", "UTC"))
        page = await browser.page(daemon.console_link, **PHONE)
        await expect(page.locator("#prompt")).to_have_text(re.compile("^[^«]+$"))
        await page.get_by_label("Language", exact=True).select_option("qps")
        await expect(page.locator("#prompt")).to_contain_text("«")
        async with Guest(daemon.address, "Vi"):
            for tab, ready in (
                ("next", "#items b"),
                ("results", "#games b"),
                ("room", "#access"),
                ("run", "#now"),
            ):
                await page.locator(f"[data-tab={tab}]").click()
                await page.locator(ready).first.wait_for()
                await check_worded(page)
            for opener in ("#people button", "#own-address", "#screen"):
                await page.locator(opener).first.click()
                await check_worded(page)
                await page.keyboard.press("Escape")
        for path in ("../../", "rules", "standings", "standings?of=season", "games/1", "games/2"):
            await page.goto(daemon.room_address("main") + path)
            await check_worded(page)
        await daemon.registry.set_room("main", RoomChange(password="sesame"))
        await page.reload()
        await check_worded(page)


def test_every_message_that_is_named_exists_and_every_one_is_used():
    files = [
        path
        for kind in ("py", "js", "html")
        for path in Path(worldhost.site.__file__).parent.rglob(f"*.{kind}")
    ]
    files += Path(worldhost.__file__).parent.glob("worlds/*/adapter.py")  # each has a card in the console
    source = "\n".join(path.read_text("utf-8") for path in files if "studio" not in str(path))
    known = {key for key in catalogue("en", "pages", "console").sources if not key.startswith("-")}
    assert set(re.findall(r"""\bt\(["'](\w+)["'][,)]""", source)) - known == {
        "first_season"
    }  # in results.ftl
    families = tuple(re.findall(r"""["'`](\w+_)(?:\$?\{|["'] ~)""", source))
    quoted = set(re.findall(r"""["'](\w+)["']""", source))
    assert {key for key in known - quoted if not key.startswith(families)} == set()
