"""The studio in Chromium, used as an author would."""

import re
from pathlib import Path

import worldhost.site
from tests.site.studio.working import WORDS, Editor, places, png, stored
from tests.site.test_languages import check_worded
from tests.site.using import check, press
from tests.support.browser import PHONE, chromium, expect
from tests.support.calls import done
from tests.support.daemons import daemon_in, room_of
from tests.support.evenings import MARKUP, console_api
from worldhost.games.crosswords.wall import Wall
from worldhost.text.languages import catalogue

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
DROP = """([name, bytes, type]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def link_to(daemon, query=""):
    return daemon.console_link.replace("console/", f"console/studio/{query}")


def field(page, name, row):
    return page.get_by_label(f"{name}, row {row}", exact=True)


async def saved(page):
    await expect(page.locator("#state")).to_have_text("Saved")


def board_in(daemon, page):
    return stored(daemon, page.url.partition("board=")[2])


def word_of(board, answer):
    return next(word for word in board.words if word.answer == answer)


async def test_an_author_goes_from_a_pasted_list_to_a_game_and_loses_nothing(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, chromium() as browser:
        page = await browser.page(daemon.console_link)
        await page.get_by_role("link", name="Boards", exact=True).click()
        turned = "".join("\t".join(line.split(": ")[::-1]) + "\n" for line in WORDS.splitlines())
        await page.locator("#paste textarea").fill(turned)
        await page.reload()
        await press(page, "Read the list")
        for role, first in (("Answers", "A slim boat"), ("Clues", "gondola")):
            await page.get_by_label("Column 1").select_option(label=role)
            await expect(page.locator("#preview b").first).to_have_text(first)
        await page.get_by_text("More ways to read it").click()
        await page.locator("#reading-language").select_option("de")
        await page.get_by_label("Column 1").select_option(label="Answers")
        await page.get_by_label("The first line").select_option("no")
        await expect(page.locator("#rereading")).to_be_hidden()
        await expect(page.locator("#preview b").first).to_have_text("A slim boat")
        await expect(page.locator("#read-as")).to_contain_text("separated by")
        await page.locator("#reading-language").select_option("en")
        await page.get_by_label("Column 1").select_option(label="Clues")
        await check(page)
        await press(page, "Use these 4 words")
        await expect(page.locator("#facts")).to_contain_text("4 words")

        await field(page, "Clue", 4).press("Enter")
        await page.keyboard.type("colour/color\nRed is a colour")
        await expect(field(page, "Other forms", 5)).to_have_value("color")
        last = page.locator("#words > li").last
        await expect(last).to_contain_text("gives away its own answer")
        await press(page, "Put it on the wall")
        await expect(page.locator("#facts")).to_contain_text("5 words")
        laid = board_in(daemon, page)

        await page.evaluate(DROP, ["sky.png", list(png("blue")), "image/png"])
        await expect(page.locator("#wall img[src^=data]")).to_have_count(2)
        await press(page, "Remove, row 2")
        await expect(page.locator("#is-stale")).to_contain_text("cannot be played")
        await check(page)
        await press(page, "Undo")
        await page.get_by_label("Translation").select_option("de")
        await field(page, "Clue (German)", 1).fill("Ein Boot")
        await field(page, "Answers in other languages", 1).fill("Gondel, Barke")
        await field(page, "Clue", 5).fill(MARKUP)
        await page.reload()
        await expect(field(page, "Clue", 5)).to_have_value(MARKUP)
        await field(page, "Clue", 1).fill("Rowed standing")
        await press(page, "Play", "Open its lobby")
        await page.wait_for_url(re.compile("/console/$"))
        played = room_of(daemon).match.setup.board
        word = word_of(played, "gondola")
        assert (word.clue, word.also, word.clues) == (
            "Rowed standing",
            ("Gondel", "Barke"),
            (("de", "Ein Boot"),),
        )
        assert (places(played), word_of(played, "colour").clue, len(played.images)) == (
            places(laid),
            MARKUP,
            1,
        )


async def test_the_library_on_a_tablet(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, chromium() as browser:
        page = await browser.page(f"{daemon.address}console/studio#key=wrong", **TABLET)
        await expect(page.locator("#login .error")).to_contain_text("not the host key")
        await page.get_by_label("Link or key").fill(daemon.console_link)
        await page.keyboard.press("Enter")
        await expect(page.locator("#no-boards")).to_contain_text("no boards yet")
        await page.evaluate(DROP, ["venice.txt", list(WORDS.encode("utf-16")), "text/plain"])
        await press(page, "Use these 4 words")
        await expect(page.locator("#facts")).to_contain_text("4 words")
        await page.get_by_label("Size").select_option("9")
        await expect(page.locator("#wall > *")).to_have_count(81)
        await check(page)
        async with page.expect_download() as download:
            await press(page, "Download")
        await (await download.value).save_as(file := tmp_path / (await download.value).suggested_filename)
        await page.locator("#list-file").set_input_files(file)
        await expect(page.get_by_label("Title", exact=True)).to_have_value("Venice 2")

        await page.get_by_role("link", name="All boards").click()
        await press(page, "Copy: Venice", "Rename: Venice (copy)")
        await page.keyboard.type(f"{MARKUP}\n")
        await press(page, f"Delete: {MARKUP}")
        await expect(page.locator("#undo-it")).to_be_focused()
        await expect(page.locator("#boards a")).to_have_text(["Venice 2", "Venice"])
        await page.keyboard.press("Enter")
        await expect(page.locator("#boards a")).to_have_count(3)
        await check(page)
        await page.get_by_role("searchbox").fill("onerror")
        await expect(page.locator("#boards a")).to_have_text([MARKUP])


async def test_two_hosts_and_a_restart_lose_no_change(tmp_path):
    async with chromium() as browser:
        async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
            id, port = (await (await Editor.new(api)).lay()).id, daemon.port
            one, other = [await browser.page(link_to(daemon, f"?board={id}")) for _ in range(2)]
            for page in (one, other):
                await saved(page)
        for page, row in ((one, 1), (other, 2)):
            await field(page, "Clue", row).fill(f"Only at {row}")
            await field(page, "Clue", 3).fill(f"Both, from {row}")
            await expect(page.locator("#state")).to_contain_text("Not saved yet")
        await other.goto("about:blank")

        async with daemon_in(tmp_path, {"port": port}, board="venice") as daemon:
            await saved(one)
            await other.goto(link_to(daemon, f"?board={id}"))
            await expect(other.locator(".clashes td")).to_have_text(
                ["lagoon", "Both, from 2", "Both, from 1"]
            )
            await check(other)
            assert word_of(stored(daemon, id), "lagoon").clue == "Both, from 1"
            await press(other, "Keep mine")
            await saved(other)
            wanted = {
                "gondola": "Only at 1",
                "Rialto": "Only at 2",
                "lagoon": "Both, from 2",
                "Lido": "A beach",
            }
            assert {word.answer: word.clue for word in stored(daemon, id).words} == wanted
            await expect(field(one, "Clue", 3)).to_have_value("Both, from 2")
            await expect(one.locator("#toast")).to_contain_text("added to yours")

            await other.get_by_role("link", name="All boards").click()
            await press(other, "Delete: Board 1")
            await other.locator("#undo").wait_for()
            await field(one, "Clue", 4).fill("Typed too late")
            await expect(one.locator("#state")).to_contain_text("deleted")
            await press(one, "Bring back")
            await saved(one)
            assert word_of(stored(daemon, id), "Lido").clue == "Typed too late"


async def test_an_idle_tab_erases_nothing_and_saves_what_a_closed_one_left(tmp_path):
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        console_api(daemon) as api,
        chromium() as browser,
    ):
        id = (await (await Editor.new(api)).lay()).id
        idle = await browser.page(link := link_to(daemon, f"?board={id}"))
        for row in (1, 2):
            await (tab := await idle.context.new_page()).goto(link)
            await saved(tab)
            await tab.route("**/api/**", lambda route: route.abort())
            await field(tab, "Clue", row).fill(f"Left at {row}")
        await field(idle, "Clue", 3).fill("Saved meanwhile")
        await saved(idle)
        for tab in idle.context.pages[1:]:
            await tab.close()
        for row in (1, 2):
            await expect(field(idle, "Clue", row)).to_have_value(f"Left at {row}")
        await saved(idle)
        assert {word.clue for word in stored(daemon, id).words} == {
            "Left at 1",
            "Left at 2",
            "Saved meanwhile",
            "A beach",
        }
        assert await idle.evaluate("Object.keys(localStorage).filter((key) => key.includes('draft'))") == []


async def test_pictures_and_a_long_table_on_a_phone(tmp_path):
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        console_api(daemon) as api,
        chromium() as browser,
    ):
        editor = await (await Editor.new(api, pairs=2, size=8)).lay()
        more = [{"id": f"r{n}", "answer": f"word{n}", "clue": "A clue"} for n in range(250)]
        await editor.save(rows=[*editor.view["content"]["rows"], *more])
        page = await browser.page(link_to(daemon, f"?board={editor.id}"), **PHONE)
        await page.get_by_label("Find a word").fill("word249")
        await page.keyboard.press("Enter")
        await expect(field(page, "Answer", 254)).to_be_focused()

        await page.evaluate(DROP, ["IMG_1.png", list(png("blue")), "image/png"])
        await press(page, "Rename: IMG 1")
        await page.keyboard.type("Großmutter\n")
        await press(page, "Remove: Großmutter", "Undo", "Pick built-in pictures")
        await page.get_by_label("Find a picture").fill("volc")
        await page.get_by_label("volcano").check()
        await check(page)
        await press(page, "Close")
        await expect(page.locator("#pictures > li")).to_have_count(2)
        await saved(page)
        assert {tile.name for tile in Wall(board_in(daemon, page)).tiles.values() if tile.picture} == {
            "Großmutter",
            "volcano",
        }


async def test_a_board_from_a_topic_is_filled_up_and_laid_forward(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, chromium() as browser:
        page = await browser.page(link_to(daemon), **PHONE)
        await page.locator("#paste textarea").fill("volcanoes")
        await press(page, "Read the list", "Untick all")
        await page.get_by_role("checkbox", name=re.compile("^lava ")).check()
        await page.get_by_label("Or a whole list").select_option("space")
        await page.get_by_role("checkbox", name=re.compile("^Saturn ")).check()
        await check(page)
        await press(page, "Use these 2 words")
        await expect(page.locator("#facts")).to_contain_text("2 words")
        await press(page, "Find more words")
        await page.get_by_label("Level").select_option("hard")
        await expect(page.locator("#offers .tag", has_text=re.compile("easy|medium"))).to_have_count(0)
        await press(page, "Use these 16 words")
        await page.get_by_label("Words run").select_option("forward")
        await expect(page.locator("#facts")).to_contain_text(re.compile(r"1\d words"))
        board = board_in(daemon, page)
        assert {word.direction for word in board.words} <= {"E", "S", "SE"}
        assert all(len(word.clues) == 4 for word in board.words) and "model-written" in board.credit


async def test_no_text_bypasses_the_catalogue(tmp_path, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        console_api(daemon) as api,
        chromium() as browser,
    ):
        editor = await (await Editor.new(api, room="main")).lay()
        await editor.save(0, clue="A gondola")
        await done(api.post(f"{(await Editor.new(api)).path}/delete"))
        page = await browser.page(link_to(daemon, "?language=qps"), **TABLET)
        await page.locator("#boards a").click()
        await page.locator("#other-language").select_option("de")
        await page.evaluate(DROP, ["a.txt", list(b"AC/DC: A band\nowl: A bird\n"), "text/plain"])
        await page.locator("#use-list").click()
        await page.locator(".remarks button").first.wait_for()
        for opener in ("#play", "#try"):
            await page.locator(opener).click()
            await expect(page.locator("#sheet")).to_be_visible()
            await check_worded(page)
            await page.keyboard.press("Escape")


def test_every_message_that_is_named_exists_and_every_one_is_used():
    site = Path(worldhost.site.__file__).parent
    files = [*site.glob("studio/*.py"), *site.glob("static/studio/*.js"), *site.glob("templates/studio*")]
    files.append(site.parent / "store" / "library.py")
    source = "\n".join(path.read_text("utf-8") for path in files)
    own, others = (set(catalogue("en", *parts).sources) for parts in (["studio"], ["pages", "console"]))
    assert set(re.findall(r"""\b(?:t|words)\(["'](\w+)["'][,)]""", source)) - own - others == set()
    own = {key for key in own if not key.startswith("-")}  # terms, which every part has
    assert own & others == set()
    families = ("level_", "role_", "column_", "hint_")
    assert {
        key for key in own - set(re.findall(r"""["'](\w+)["']""", source)) if not key.startswith(families)
    } == set()
