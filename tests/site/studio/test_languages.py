"""Whatever goes wrong in the studio is told in its reader's language."""

import ast
import io
import re
import zipfile
from pathlib import Path

import pytest

import worldhost
from tests.site.studio.working import Editor
from tests.support.calls import done, refused
from tests.support.daemons import daemon_in
from tests.support.evenings import console_api
from tests.support.games import SMALL_BOARD
from tests.support.pseudo import unworded
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.making.key_page import key_page
from worldhost.games.crosswords.making.printing import printed
from worldhost.games.mastermind.card_pages import card_pages
from worldhost.games.mastermind.tokens import SETS
from worldhost.shipped import find
from worldhost.site.studio.workshop import read_upload
from worldhost.stage.pages import Writing
from worldhost.text.catalogue import PSEUDO
from worldhost.text.wording import words_in
from worldhost.words.entries import WordList
from worldhost.words.reading import parse_list

SOURCE = Path(worldhost.__file__).parent
BOARD = SMALL_BOARD.read_text("utf-8")
ASKING = {"Accept-Language": PSEUDO}
# The pseudo-language accents every vowel. It has no words of its own for these.
NAMES = {"UTF", "Windows", "de", "en", "English", "and", "board"}


@pytest.fixture(autouse=True)
def pseudo(monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")


def english_in(text, given=""):
    """Also within a message, where an English value would hide from `unworded`."""
    assert text.startswith("«")
    plain = {word for word in re.findall(r"[^\W\d_]+", text) if re.search("[aeiouAEIOU]", word)}
    return {word for word in plain - NAMES if word.lower() not in given.lower()} or unworded(text)


def zipped(name):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<")
    return packed.getvalue()


@pytest.mark.parametrize(
    ("content", "hints"),
    [
        (b"", {}),
        (b"%PDF-1.7", {}),
        (b"\xff\xfea", {}),
        (bytes(range(9)) * 99, {}),
        (b"PK\x03\x04", {}),
        (b"\xd0\xcf\x11\xe0", {}),
        (b"..ACROSS&DOWN\0", {}),
        *[(zipped(part), {}) for part in ("x", "xl/x", "word/document.xml", "collection.anki2")],
        (b"caf\xe9: A place\nthe cat: A pet", {}),
        (b"caf\xe9: A place", {"encoding": "utf-8"}),
        *[(b"cat: A pet", {hint: "nope"}) for hint in ("encoding", "sheet", "columns")],
        (b"cat: A pet", {"columns": "clue"}),
        (b"Question,A,B,C,D\nWhich is it?,w,x,y,z\n", {}),
        (b"# Pets\nanswer,clue,also,clue de\ncat,A pet,puss,Ein Tier\n", {}),
        (b'["cat: A pet", "dog: It barks"]', {}),
        *[
            (re.sub(old, new, BOARD).encode(), {})
            for old, new in (
                (r"format: 1", "format: 2"),
                (r"size: \d+", "size: 99"),
                (r"size: \d+", "size: big"),
                (r"start: \d+", "start: 3"),
                (r"start: \d+", "start: 999"),
                (r"question: \d+", "question: 1"),
                (r"clue:", "cluee:"),
                (r"answer: [^,]+", "answer: 12"),
                (r"face: [^,]+", "face: zzz"),
                (r"cubes: \[\d+, \d+", "cubes: [1, 2"),
            )
        ],
    ],
    ids=lambda value: str(len(value)),
)
def test_an_upload_is_read_or_refused_in_the_readers_language(content, hints):
    found = read_upload(content, "x", hints, PSEUDO)
    texts = [remark.text for remark in found.remarks] + [found.read_as] * bool(found.count)
    assert texts
    given = f"{content.decode('cp1252', 'replace')} {BOARD} {hints} JSON"
    assert not [(text, left) for text in texts if (left := english_in(text, given))]


async def test_the_calls_pass_the_language_on(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        upload = await done(api.post("studio/uploads", data=b"%PDF-", params={"name": "x"}, headers=ASKING))
        editor = await Editor.new(api)
        _, picture = await refused(api.post(f"{editor.path}/pictures", data=b"no image", headers=ASKING))
        next(daemon.data.boards.rglob("*.json")).write_text("{")
        _, draft = await refused(api.get(editor.path, headers=ASKING))
        (listed,) = await done(api.get("studio/boards", headers=ASKING))
    told = [upload["remarks"][0]["text"], picture, draft, listed["fault"]]
    given = f"{daemon.data.boards}/studio/{editor.id}.json Cross Words & Memory"
    assert not [(text, left) for text in told if (left := english_in(text, given))]


def test_a_guessed_language_is_named_in_the_readers():
    (remark,) = read_upload(b"gondola: A boat of the lagoon", "", {}, "de").remarks
    assert "Englisch (en)" in remark.text


def test_what_is_printed_has_its_labels_in_the_language_that_is_asked_for():
    def texts(*pages):
        return " ".join(shape.text for page in pages for shape in page.shapes if isinstance(shape, Writing))

    key = texts(key_page(read_board(find("boards", "venice")), "a4", "de"))
    assert "Lösung für den Host: 12×12, 19 Wörter" in key and "[auch:" in key and "also:" not in key
    cards = texts(*card_pages(SETS["clans"], 2, "a4", "de"))
    assert all(word in cards for word in ("Wasser", "Einhorn", "Durchgang", "richtiges Feld"))
    assert not re.search("(?i)water|unicorn|honour|spot|token", cards)


def test_the_venice_board_has_its_title_in_the_readers_language():
    words = words_in("de", "crosswords")
    assert [words("title", board=title).split(": ")[1] for title in ("Venice", "Mine")] == ["Venedig", "Mine"]
    key = printed(read_board(find("boards", "venice")), ".svg", language="de")[0].decode()
    assert "<title>Venedig</title>" in key and "Oberhaupt" in key


def test_a_list_still_says_in_english_how_it_was_read():
    assert str(WordList("", (), "by hand").read_as) == "by hand"
    assert str(parse_list(b"cat: A pet\ndog: It barks").read_as).startswith("UTF-8; separated by colons")


def test_every_refusal_of_the_readers_has_a_message_and_its_values():
    """Also those that take a file of many megabytes to provoke."""
    parts = {"authoring": SOURCE.glob("words/reading/*.py"), "boards": SOURCE.glob("games/*/board?*.py")}
    for part, paths in parts.items():
        words = words_in("de", part)
        for path in paths:
            for call in ast.walk(ast.parse(path.read_text("utf-8"))):
                name = getattr(getattr(call, "func", None), "id", "")
                if name in ("said", "refusal") and isinstance(call.args[0], ast.Constant):
                    assert words(call.args[0].value, **{each.arg: 1 for each in call.keywords})
                elif name == "UserError" and part == "authoring":
                    assert not isinstance(call.args[0], ast.Constant | ast.JoinedStr), (path, call.lineno)
