"""Our parsers, each as a function of bytes that may raise UserError and nothing else."""

import io
import logging
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec
import openpyxl
import puz
from aiohttp import WSMessage, WSMsgType

from tests.authoring.reading import office
from tests.support.games import SMALL_BOARD, Play
from worldhost.access.keys import Keys
from worldhost.access.refusals import TurnedAwayError
from worldhost.authoring import judging
from worldhost.authoring.entries import Entry, WordList
from worldhost.authoring.forms import with_forms
from worldhost.authoring.making import Wishes, make_board
from worldhost.authoring.reading import parse_list
from worldhost.chat.folding import one_line
from worldhost.chat.names import is_official
from worldhost.daemon.config import EXAMPLE, read_config
from worldhost.errors import UserError
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import game_names, load_game
from worldhost.shipped import shipped
from worldhost.stage.scene import load_scene
from worldhost.wire import messages as wire
from worldhost.worlds.activeworlds import propdump
from worldhost.worlds.activeworlds.objects import WorldObject
from worldhost.worlds.builtin import sockets

_FOLDER = tempfile.TemporaryDirectory()
_KEYS = Keys("k" * 32, "s" * 64)
_PEOPLE = ("Ann", "Bob", "Cy", "Vi", "Hana", "Hana")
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
    "doge\nHe was the head of the republic.\n" * 3,
)
_PARTS = ("word/document.xml", "content.xml", "collection.anki2")
_GAMES = game_names()
_OBJECT = WorldObject((1, 2, -3), 900, "sign1", "Café\r\n5 €", "create sign", 7)


class _Faults(logging.Handler):
    """A room survives a fault in its rules, and logs it. Here it must not."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            raise record.exc_info[1]


def _file(data: bytes) -> Path:
    path = Path(_FOLDER.name) / "input.yaml"
    path.write_bytes(data)
    return path


def _staged(play: Play) -> None:
    assert play.room.display.props


def chat(data: bytes) -> None:
    """The first byte picks the game. Each line's first byte picks who sends it, and how."""
    name = _GAMES[data[0] % len(_GAMES)] if data else _GAMES[0]
    # Under another title, so that `!accept` finds no file to write to.
    play = Play.started(name, msgspec.structs.replace(GAME.read_board(SMALL_BOARD), title="Fuzzed"))
    for line in filter(None, data[1:].split(b"\n")):
        act = (play.say, play.whisper, play.click, play.say)[line[0] // 6 % 4]
        act(_PEOPLE[line[0] % 6], line[1:].decode(errors="replace")).wait(line[0] // 24 * 9)
    _staged(play)


def messages(data: bytes) -> None:
    for kind, payload in ((WSMsgType.BINARY, data), (WSMsgType.TEXT, data.decode(errors="replace"))):
        try:
            message = sockets.decode(WSMessage(kind, payload, None))
        except TurnedAwayError:
            continue
        msgspec.json.encode(message)
        if isinstance(message, wire.Hello):
            _KEYS.read_token(message.token)
            name = one_line(message.name)
            is_official(name)
            assert _KEYS.read_token(_KEYS.token("a", name)) == ("a", name)


def word_lists(data: bytes) -> None:
    suffix = _SUFFIXES[data[0] % len(_SUFFIXES)] if data else ""
    _judged(parse_list(data[1:], f"list{suffix}"))


def _judged(word_list: WordList) -> None:
    word_list = with_forms(word_list)
    usable, notes = judging.sift(word_list.entries, False)
    assert all(map(str, [*word_list.notes, *notes, *judging.warnings(usable[:100], "A title", False)]))


def documents(data: bytes) -> None:
    """The first byte picks which part of an archive the rest is, since a changed ZIP file is only refused."""
    _judged(parse_list(office.archive({_PARTS[data[0] % len(_PARTS) if data else 0]: data[1:]})))


def forms(data: bytes) -> None:
    """The first byte picks the language. Whatever the answers, a board that is made has no fault."""
    language = ("", "en", "de", "fr", "es", "ja")[data[0] % 6 if data else 0]
    lines = data[1:].decode(errors="replace").split("\n")[:6]
    entries = tuple(Entry(one_line(line), "?") for line in lines)
    board = make_board(WordList("list", entries), Wishes(seed=1, size=16, language=language)).board
    assert not board_faults(board)


def boards(data: bytes) -> None:
    _staged(Play.started("crosswords", GAME.read_board(_file(data))).say("Ann", "1 16").say("Hana", "!end"))


def scenes(data: bytes) -> None:
    scene = load_scene(_file(data))
    play = Play.started()
    play.room.display.restage(play.room.match, scene, play.room.voice)
    msgspec.json.encode([scene.backdrop, *play.room.display.update(0, None, ())])


def configs(data: bytes) -> None:
    read_config(_file(data))


def dumps(data: bytes) -> None:
    """A dump that is read must also take an object, and keep its own."""
    before = list(propdump.read_objects(data, "the dump"))
    merged = propdump.with_objects(data, [_OBJECT], 0)
    assert merged.startswith(data)
    assert list(propdump.read_objects(merged, "the dump")) == [*before, _OBJECT]


def seeds(target: str) -> Iterator[bytes]:
    """Sound inputs to start from."""
    if target == "chat":
        for number, name in enumerate(_GAMES):
            lines = [command.example for command in load_game(name).commands]
            for line in [*lines, "1 15", "venice", "cube 1", "question 3", "clock", "pass"]:
                yield bytes([number]) + b"\n".join(
                    bytes([how]) + line.encode() for how in (0, 4, 6, 7, 12, 16, 24, 49)
                )
    elif target == "messages":
        hello = wire.Hello(1, "Änn", _KEYS.token("a", "Ann"), "key", "password", True)
        for message in (hello, wire.Say("hi", 1), wire.Click("cube 1"), wire.Move((1, 2, 3), 4), wire.Ping()):
            yield from (msgspec.json.encode(message), msgspec.msgpack.encode(message))
    elif target in ("word_lists", "documents", "forms"):
        yield from _list_seeds(target)
    elif target == "boards":
        yield SMALL_BOARD.read_bytes()
        yield SMALL_BOARD.read_bytes().replace(
            b"answer: Po,", b"answer: Po, also: [Padus], clues: {de: Fluss},"
        )
    elif target == "scenes":
        yield from (path.read_bytes() for path in shipped("scenes").values())
    elif target == "configs":
        room = b"{boards: [venice], preset: brisk, settings: {asks: 2}, worlds: {web: }}"
        yield b"format: 1\nport: 1\nlimits: {rooms: 2}\nrooms:\n  a: " + room
        yield EXAMPLE.read_bytes()
    elif target == "dumps":
        for version in (2, 3, 4, 5):
            yield propdump.with_objects(propdump.empty_dump(version), [_OBJECT, _OBJECT], 0)


def _list_seeds(target: str) -> Iterator[bytes]:
    if target == "word_lists":
        yield from (bytes([kind]) + text.encode() for kind, text in enumerate(_LISTS))
        yield from (b"\0" + text.encode() for text in _QUIZZES)
        yield from (bytes([_SUFFIXES.index(suffix)]) + data for suffix, data in _binary_lists())
    elif target == "documents":
        rows = [("doge", "Head of the republic"), ("rio", "A side canal")]
        yield b"\0" + office.docx_xml(["Venice"], rows).encode()
        yield b"\1" + office.ods_xml(rows).encode()
        for new in (False, True):
            yield b"\2" + office.collection({1: ["Front", "Back"]}, [(1, *row) for row in rows], new)
    else:
        yield b"\1colo(u)r / hue; to dye, tint or stain\nThe 7 Seas (TSS)\nR&B"
        yield "\4el/la amigo/a\nbueno, -a\nKäse\n漢字[かんじ]".encode()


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


TARGETS: dict[str, Callable[[bytes], None]] = {
    target.__name__: target
    for target in (chat, messages, word_lists, documents, forms, boards, scenes, configs, dumps)
}


def attempt(target: str, data: bytes) -> bool:
    """Whether the input was taken. If not, it was refused as it should be."""
    log, faults = logging.getLogger("worldhost.room.room"), _Faults()
    log.addHandler(faults)
    try:
        TARGETS[target](data)
    except UserError:
        return False
    finally:
        log.removeHandler(faults)
    return True
