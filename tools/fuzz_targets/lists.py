"""What an author hands in."""

import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec
import openpyxl
import puz
from PIL import Image

from tests.support.games import SMALL_BOARD
from tests.words.reading import office
from tools.fuzz_targets.kit import picked, target
from worldhost.errors import UserError
from worldhost.files.images import read_image
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.boardfile import board_text, inspect_playable, parse_board
from worldhost.games.crosswords.game import GAME
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.site.studio import topics, workshop
from worldhost.site.studio.draft import Content, DraftRow, StudioDraft, draft_of, file_of, following
from worldhost.text.folding import one_line
from worldhost.words import judging
from worldhost.words.entries import Entry, WordList
from worldhost.words.forms import with_forms
from worldhost.words.reading import parse_list

_SUFFIXES = ("", ".csv", ".txt", ".json", ".yaml", ".md", ".xd", ".ipuz", ".puz", ".xlsx", ".xls", ".gift")
_LISTS = (
    "#separator:tab\n#html:true\n<b>café</b>\tA drink &amp; a place\nrio\tA canal (small)\n",
    'answer;clue\ndoge;"Head; elected"\nLido;An island\n',
    "# Venice\n1. gondola: A boat\n2. rio - A canal\n",
    '{"title": "T", "words": [{"answer": "doge", "clue": "Head"}, ["rio", "A canal"]]}',
    "doge: Head\nno: [A word, Another]\n",
    "| Word | Clue |\n|---|---|\n| doge | Head |\n",
    "Title: T\n\n\nRIO\n\n\nA1. A canal ~ RIO\nD1. A town ~ ROME\n",
    '{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], "puzzle": [[1, 0, 0]], '
    '"dimensions": {"width": 3, "height": 1}, "solution": [["R", "I", "O"]], '
    '"clues": {"Across": [[1, "Canal"]]}}',
)
_QUIZZES = (
    "Question,A,B,C,Correct\nWho ruled?,doge,king,duke,A\nA canal?,calle,rio,campo,B\n",
    '[{"question": "Who ruled?", "options": ["doge", "king"], "answer": 0}]',
    "::Q1::Who ruled? {=doge#Yes ~%50%duke}\n\nA {1:SA:=rio} is a canal. {=a -> b}\n",
    "Who ruled?\nA. doge\nB. king\nANSWER: A\n\nQuestion: A canal?\nAnswer: a #rio#\n",
    "Who ruled?*doge*duke\nA canal?*rio\n",
    "answer;clue;answer de;clue de\nlion;A beast;Löwe;Ein Tier\n",
    "Spelling:\nanchor\nice cream\nbasket\n",
    "doge\nHe was the head of the republic.\nrio\nIt is a small canal.\nLido\nIt is a long island.\n",
)
_PARTS = ("word/document.xml", "content.xml", "collection.anki2")


def _list_seeds() -> Iterator[bytes]:
    yield from (bytes([kind]) + text.encode() for kind, text in enumerate(_LISTS))
    yield from (b"\0" + text.encode() for text in _QUIZZES)
    yield from (bytes([_SUFFIXES.index(suffix)]) + data for suffix, data in _binary_lists())


def _binary_lists() -> Iterator[tuple[str, bytes]]:
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.worksheets[0].append(["gondola", "A boat"])
    book.save(saved)
    yield ".xlsx", saved.getvalue()
    yield ".xls", office.XLS.read_bytes()
    puzzle = puz.Puzzle()
    puzzle.width, puzzle.height, puzzle.solution, puzzle.fill = 3, 1, "RIO", "---"
    puzzle.clues = ["A side canal"]
    yield ".puz", puzzle.tobytes()


@target(_list_seeds)
def word_lists(data: bytes) -> None:
    _judged(parse_list(data[1:], f"list{picked(_SUFFIXES, data)}"))


def _quiz_seeds() -> Iterator[bytes]:
    cases = Path(office.__file__).parents[2] / "cases"
    typed = (cases / "typed-quizzes.txt").read_bytes().split(b"\n=== ")[1:]
    yield from (each.partition(b"\n")[2] for each in typed if b"\t\t\n" not in each)  # those are refused
    yield (cases / "lists" / "moodle.xml").read_bytes()
    yield "Fuß,foot\nKäse,cheese\n".encode("cp1252") + "Bäckerei,bakery\n".encode()


@target(_quiz_seeds)
def quiz_sheets(data: bytes) -> None:
    """Typed quizzes, Moodle's XML, and lines in two encodings."""
    _judged(parse_list(data, "quiz.txt"))


def _numbering_seeds() -> Iterator[bytes]:
    yield office.NUMBERING.encode()


@target(_numbering_seeds)
def word_numbering(data: bytes) -> None:
    document = office.docx_xml([(1, 0, "Who ruled?"), (1, 1, "doge"), (1, 1, "king"), "Answers", (2, 0, "a")])
    _judged(parse_list(office.archive({"word/document.xml": document, "word/numbering.xml": data})))


def _judged(word_list: WordList) -> None:
    word_list = with_forms(word_list)
    usable, notes = judging.sift(word_list.entries, False)
    assert all(map(str, [*word_list.notes, *notes, *judging.warnings(usable[:100], "A title", False)]))


def _document_seeds() -> Iterator[bytes]:
    rows = [("doge", "Head of the republic"), ("rio", "A side canal")]
    yield b"\0" + office.docx_xml(["Venice"], rows).encode()
    yield b"\1" + office.ods_xml(rows).encode()
    for new in (False, True):
        yield b"\2" + office.collection({1: ["Front", "Back"]}, [(1, *row) for row in rows], new)


@target(_document_seeds)
def documents(data: bytes) -> None:
    """The first byte picks which part of an archive the rest is, since a changed ZIP file is only refused."""
    _judged(parse_list(office.archive({picked(_PARTS, data): data[1:]})))


def _form_seeds() -> Iterator[bytes]:
    yield b"\1colo(u)r / hue; to dye, tint or stain\nThe 7 Seas (TSS)\nR&B"
    yield "\4el/la amigo/a\nbueno, -a\nKäse\n漢字[かんじ]".encode()


@target(_form_seeds)
def forms(data: bytes) -> None:
    """The first byte picks the language. Whatever the answers, a board that is made has no fault."""
    language = picked(("", "en", "de", "fr", "es", "ja"), data)
    lines = data[1:].decode(errors="replace").split("\n")[:6]
    entries = tuple(Entry(one_line(line), "?") for line in lines)
    board = make_board(WordList("list", entries), BoardOptions(seed=1, size=16, language=language)).board
    assert not board_faults(board)


def _table_seeds() -> Iterator[bytes]:
    yield msgspec.json.encode(_draft().content)
    row = DraftRow("a", "Venice", "A city", ("Venezia",), {"de": "Eine Stadt"}, ("Venedig",), True)
    yield msgspec.json.encode(Content("A title", (row,), language="en", accents="exact", size=8, minutes=9))


@cache
def _draft() -> StudioDraft:
    return following(None, GAME.read_board(SMALL_BOARD))


@target(_table_seeds)
def tables(data: bytes) -> None:
    """An edit in the studio. Whatever the table, the board that is kept can be read again."""
    try:
        content = msgspec.json.decode(data, type=Content)
    except (ValueError, RecursionError):
        raise UserError("This is no table.") from None
    if not one_line(content.title):  # the studio then keeps the one that it had
        content = msgspec.structs.replace(content, title="A title")
    draft = workshop.edited(_draft(), content)
    msgspec.json.encode(workshop.reviewed(draft, "de"))
    assert draft.board
    try:
        parse_board(board_text(draft.board, with_images=True).encode(), "the board")
    except UserError as error:
        raise AssertionError(error) from None


@target(lambda: [file_of(_draft(), GAME.read_board(SMALL_BOARD))])
def downloads(data: bytes) -> None:
    """A board's file from another studio, with its draft inside."""
    msgspec.json.encode(workshop.reviewed(draft_of(inspect_playable(data, "the board", None)), "de"))


@target(lambda: [b"\0volcanoes", "\1Tiere im Meer, Löwe".encode(), b"\2\nchat\nchien"])
def topic_search(data: bytes) -> None:
    """The first byte picks the language. The first line is a topic, and the others are a table's answers."""
    topic, *answers = data[1:].decode(errors="replace").split("\n")
    language = picked(("en", "de", "fr", "ja"), data)
    msgspec.json.encode(topics.offers(topics.TopicWish(topic, language=language, answers=tuple(answers))))


def _image_seeds() -> Iterator[bytes]:
    turned = Image.Exif()
    turned[0x0112] = 6  # the orientation
    for kind in ("PNG", "JPEG", "GIF", "WEBP", "BMP"):
        Image.new("RGB", (12, 8), "teal").save(saved := io.BytesIO(), kind, exif=turned)
        yield saved.getvalue()


@target(_image_seeds)
def images(data: bytes) -> None:
    """A board's picture, or the one that a host hangs in a room."""
    assert max(read_image(data, None, 10, max_pixels=100_000).size) <= 10
