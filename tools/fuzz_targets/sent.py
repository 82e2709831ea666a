"""What guests, browsers and daemons send."""

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime

import msgspec
from aiohttp import WSMessage, WSMsgType

from tests.support.games import SMALL_BOARD, Play
from tools.fuzz_targets.kit import picked, staged, target
from worldhost.access.keys import Keys
from worldhost.access.refusals import TurnedAwayError
from worldhost.agenda.plan import plain_settings
from worldhost.agenda.schedule import read_schedule
from worldhost.errors import UserError
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import game_names, load_game
from worldhost.site.console import forms
from worldhost.text.folding import one_line
from worldhost.text.languages import available, choose_language
from worldhost.text.names import is_official
from worldhost.text.rudeness import is_rude
from worldhost.wire import messages as wire
from worldhost.wire.reading import read_frame
from worldhost.worlds.builtin import sockets

_KEYS = Keys("k" * 32, "s" * 64)
_PEOPLE = ("Ann", "Bob", "Cy", "Vi", "Hana", "Hana")
_GAMES = tuple(game_names())


def _chat_seeds() -> Iterator[bytes]:
    for number, name in enumerate(_GAMES):
        lines = [command.example for command in load_game(name).commands]
        for line in [*lines, "1 15", "venice", "cube 1", "question 3", "clock", "pass"]:
            yield bytes([number]) + b"\n".join(
                bytes([how]) + line.encode() for how in (0, 4, 6, 7, 12, 16, 24, 49)
            )


@target(_chat_seeds)
def chat(data: bytes) -> None:
    """The first byte picks the game. Each line's first byte picks who sends it, and how."""
    _play(picked(_GAMES, data), data[1:])


@target(lambda: (seed[1:] for seed in _chat_seeds() if picked(_GAMES, seed) == GAME.name))
def party(data: bytes) -> None:
    _play(GAME.name, data, answers="party")


def _play(name: str, lines: bytes, **settings: str) -> None:
    # Under another title, so that `!accept` finds no file to write to.
    board = msgspec.structs.replace(GAME.read_board(SMALL_BOARD), title="Fuzzed")
    play = Play.started(name, board, **settings)
    for line in filter(None, lines.split(b"\n")):
        act = (play.say, play.whisper, play.click, play.say)[line[0] // 6 % 4]
        act(_PEOPLE[line[0] % 6], line[1:].decode(errors="replace")).wait(line[0] // 24 * 9)
    staged(play)


def _message_seeds() -> Iterator[bytes]:
    hello = wire.Hello(1, "Änn", _KEYS.token("a", "Ann"), "key", "password", True)
    for message in (hello, wire.Say("hi", 1), wire.Click("cube 1"), wire.Move((1, 2, 3), 4), wire.Ping()):
        yield from (msgspec.json.encode(message), msgspec.msgpack.encode(message))


@target(_message_seeds)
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
            is_rude(name)
            assert _KEYS.read_token(_KEYS.token("a", name)) == ("a", name, "")


def _frame_seeds() -> Iterator[bytes]:
    prop = {"id": "cube 1", "at": [0, 1, 0], "size": [1, 1, 1], "face": {"text": "A", "align": "new"}}
    for message in (
        {"t": "chat", "text": "hello", "colour": "red"},
        {"t": "changed", "added": [prop], "patched": [{"id": "cube 1", "label": "A"}], "removed": ["clock"]},
        {"t": "status", "hud": {"status": "Ann's turn", "seconds": 5}},
        {"t": "yours", "personal": {"prompt": "Choose", "props": [prop]}},
        {"t": "people", "here": [{"id": "a", "name": "Ann", "at": [0, 0, 9], "yaw": 0}], "gone": ["b"]},
    ):
        yield msgspec.msgpack.encode([message, {"t": "of a later release"}])


@target(_frame_seeds)
def frames(data: bytes) -> None:
    """As the Python client reads them. After a ValueError it connects again."""
    try:
        read_frame(data)
    except ValueError:
        raise UserError("This is no frame.") from None


@target(lambda: [b"de-AT,de;q=0.9,en;q=0.8,*;q=0", b"fr_CA.UTF-8", b"Friday 20:00", b"2027-03-05 8.30 p.m."])
def wishes(data: bytes) -> None:
    """A browser's languages, and the time that a host types for an evening."""
    text = data.decode(errors="replace")
    assert choose_language(text) in available()
    with contextlib.suppress(UserError):
        if schedule := read_schedule(text, "Pacific/Kiritimati"):
            assert read_schedule(str(schedule), "Pacific/Kiritimati") == schedule
            following = schedule.after(datetime(1999, 1, 1, tzinfo=UTC))
            assert following
            assert schedule.has(following.timestamp())


@target(lambda: [b"\0teams=Red, Blue", b"\1review=master\nstart_seconds=2,5", b"\2tokens=pegs"])
def console_form(data: bytes) -> None:
    """A game's settings. The first byte picks the game, and each line is a field."""
    game, lines = load_game(picked(_GAMES, data)), data[1:].decode(errors="replace").split("\n")
    form = dict(line.partition("=")[::2] for line in lines)
    forms.check_each(game, form, "de")
    plain_settings(game, forms.written_settings(game, form, "de"))
