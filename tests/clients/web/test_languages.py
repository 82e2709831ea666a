"""Each guest's own language on the page, and boards in every script."""

import re
from pathlib import Path

import pytest

from tests.clients.web.conftest import UNHURRIED
from tests.support.browser import expect
from tests.support.daemons import Guest, daemon_in
from tests.support.games import SMALL_BOARD
from tests.support.pseudo import unworded
from tests.support.web_players import PhonePlayer, Player
from worldhost.text.languages import available, catalogue

OWN_LANGUAGES = Path(__file__).parents[2] / "text" / "languages" / "own"
CLIENT = Path(__file__).parents[3] / "worldhost" / "clients" / "web"
ALL_TEXT = """() => [...document.body.querySelectorAll(":not(option, noscript, code)")].flatMap((node) => [
    ...(node.closest("#flat .prop, #turned, .said, .told") ? [] : node.childNodes).values()
        .map((child) => child.data ?? ""),
    node.matches(".told") ? node.textContent : "",
    ...["aria-label", "placeholder", "title", "alt"].map((name) => node.getAttribute(name) ?? ""),
]).concat(document.title)"""
CUT_OFF = """() => [...document.querySelectorAll("html, #saying, #buttons, button, form, #bill, #menu")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1 || (node.matches("#saying, button")
        && node.scrollHeight > node.clientHeight + 1))
    .map((node) => node.id || node.textContent)"""


def test_the_page_and_the_catalogue_have_the_same_keys():
    source = "".join(path.read_text("utf-8") for path in CLIENT.rglob("*.*") if "screen" not in str(path))
    named = set(re.findall(r'(?:\bt\(|data-t(?:-\w+)?=)"(\w+)"', source))
    keys = {key for key in catalogue("en", "client").sources if not key.startswith("-")}
    assert named <= keys | catalogue("en", "screen").sources.keys()  # which the figures and 3D load too
    assert {key for key in keys if not re.search(rf'["$]{key}\b', source)} <= {
        f"badge_{badge}" for badge in ("active", "silver", "gold")
    }


async def test_no_text_bypasses_the_catalogue_and_long_ones_fit_a_phone(tmp_path, browser, monkeypatch):
    async def check(moment):
        words = set(re.findall(r"[^\W\d]{2,}", " ".join(map(unworded, await page.evaluate(ALL_TEXT)))))
        assert words <= {"Ann", "Hana"}, moment
        assert await page.evaluate(CUT_OFF) == [], moment

    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings=UNHURRIED, language="qps") as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        # A browser that asks for no language that there is gets the room's.
        page = await browser.page(daemon.room_address("main"), **PhonePlayer.device, locale="xh")
        await page.locator("#name").fill("Hana")
        await page.keyboard.press("Enter")
        await expect(page.locator("#door-note.refusal")).not_to_be_empty()
        await check("door")
        await page.locator("#name").fill("Ann")
        await page.keyboard.press("Enter")
        await page.locator('[value="!join"]').tap()
        await expect(page.locator('[value="!leave"]')).to_be_visible()
        await check("lobby")
        host.say("!start", whisper=True)
        await expect(page.locator("#hud.yours")).to_be_visible()
        await page.locator('[data-prop="cube 1"]').tap()
        await check("choosing")
        host.say("!score Ann =20", whisper=True)
        host.say("!end", whisper=True)
        await expect(page.locator("#bill .own")).to_be_attached()
        await page.locator("#open-menu").tap()
        await expect(page.locator("#menu")).to_be_visible()
        await page.evaluate("document.querySelectorAll('#bill ul').forEach((list) => list.remove())")  # clues
        await check("finale")


async def test_a_switch_acts_at_once_reaches_the_daemon_and_is_remembered(tmp_path, browser, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(OWN_LANGUAGES))
    async with daemon_in(tmp_path, board=str(SMALL_BOARD)) as daemon:
        ann = await Player.enters(browser, daemon.room_address("main"), "Ann", locale="he-IL")
        page, root = ann.page, ann.page.locator("html")
        await expect(root).to_have_attribute("lang", "he")
        await expect(root).to_have_attribute("dir", "rtl")
        first, last = [await ann.prop(cube).bounding_box() for cube in ("cube 1", "cube 6")]
        assert first["x"] < last["x"]

        await page.locator("#open-menu").click()
        await expect(page.locator("#menu option")).to_have_text(list(available().values()))
        await page.locator("#menu select").select_option("qps")
        for _ in range(2):
            await expect(root).to_have_attribute("dir", "ltr")
            for part in ("#send", "#view", "#prompt", "#status", "#buttons"):
                await expect(page.locator(part)).to_contain_text("«")
            await page.reload()
        await ann.say("!language en")
        await expect(page.locator("#send")).to_have_text("Send")
        await expect(root).to_have_attribute("lang", "en")


# For each script: the answer, its cubes, and what an input method shows on the way to it.
SCRIPTS = [
    ("とうきょう", ["と", "う", "き", "ょ", "う"], ["t", "とうk", "とうきょう"]),
    ("서울", ["서", "울"], ["ㅅ", "성", "서울"]),
    ("北京", ["北", "京"], ["bei", "bei jing", "北京"]),
    ("किताब", ["कि", "ता", "ब"], ["kit", "किताब"]),
    ("ผีเสื้อ", ["ผี", "เ", "สื้", "อ"], ["ผีเสื้อ"]),
    ("தமிழ்", ["த", "மி", "ழ்"], ["thami", "தமிழ்"]),
]


@pytest.fixture
def board_of_scripts(tmp_path):
    words = [
        f"  - {{question: {row + 1}, answer: {answer}, clue: A word, start: {6 * row + 1}, direction: E}}"
        for row, (answer, *_) in enumerate(SCRIPTS)
    ]
    blanks = [6 * row + n + 1 for row, (_, cubes, _) in enumerate(SCRIPTS) for n in range(len(cubes), 6)]
    board = tmp_path / "scripts.yaml"
    lines = ["format: 1", "title: 世界", "size: 6", f"blanks: {blanks}", "words:", *words]
    board.write_text("\n".join(lines), encoding="utf-8")
    return board


async def test_six_scripts_are_read_whole_and_answered_by_input_method(tmp_path, browser, board_of_scripts):
    async with (
        daemon_in(tmp_path, board=str(board_of_scripts), settings=UNHURRIED) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        method = await ann.page.context.new_cdp_session(ann.page)
        await ann.press("Join")
        await host.hears("takes seat")
        host.say("!start")
        await ann.page.locator("#line").tap()
        for row, (answer, cubes, steps) in enumerate(SCRIPTS):
            host.say(f"!reveal {6 * row + 1}")
            await expect(ann.prop(f"cube {6 * row + 1}")).to_contain_text(cubes[0])
            for text in steps:
                ends = {"selectionStart": len(text), "selectionEnd": len(text)}
                await method.send("Input.imeSetComposition", {"text": text, **ends})
                await ann.page.keyboard.press("ArrowUp")  # among the candidates, not the earlier lines
                await expect(ann.page.locator("#line")).to_have_value(text)
            await ann.press("Send")  # while it is still being composed
            await ann.hears(f"Ann solves ({row + 1}): {answer}")
            await expect(ann.page.locator("#line")).to_have_value("")
            shown = ann.page.locator("[data-group=wall] [role=row]").nth(row).locator(".text")
            await expect(shown).to_have_text(cubes)
