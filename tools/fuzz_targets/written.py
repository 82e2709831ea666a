"""Files that people write: boards, scenes, configs, languages and wording."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tests.support.games import SMALL_BOARD, Play
from tools.fuzz_targets.kit import FOLDER, file_of, staged, target
from worldhost.daemon.config import EXAMPLE, read_config
from worldhost.files.translations import check_language
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import messages_of, read_own_messages, words_for
from worldhost.shipped import shipped
from worldhost.stage.scene import load_scene
from worldhost.text.catalogue import Catalogue
from worldhost.text.fluent import names_in
from worldhost.text.languages import _part
from worldhost.text.wording import Wording

_ENGLISH = b"""
-join = !join
who = { LIST($names, type: "or") } at { DATETIME($at, dateStyle: "long") }
# A comment
wait =
    { who } needs { NUMBER($count) } { $count ->
        [one] player
       *[other] players
    }. Type { -join }{ "!" }
"""
_VALUES = {"names": ["Ann", "Bob"], "at": datetime(2027, 3, 5, tzinfo=UTC), "count": 1200}


def _board_seeds() -> Iterator[bytes]:
    yield SMALL_BOARD.read_bytes()
    yield SMALL_BOARD.read_bytes().replace(b"answer: Po,", b"answer: Po, also: [Padus], clues: {de: Fluss},")


@target(_board_seeds)
def boards(data: bytes) -> None:
    staged(Play.started("crosswords", GAME.read_board(file_of(data))).say("Ann", "1 16").say("Hana", "!end"))


@target(lambda: (path.read_bytes() for path in shipped("scenes").values()))
def scenes(data: bytes) -> None:
    scene = load_scene(file_of(data))
    play = Play.started()
    play.room.display.restage(play.room.match, scene, play.room.current.voice)
    msgspec.json.encode([scene.backdrop, *play.room.display.update(0, None, ())])


def _config_seeds() -> Iterator[bytes]:
    room = b"{boards: [venice], preset: brisk, settings: {asks: 2}, worlds: {web: }}"
    yield b"format: 1\nport: 1\nlimits: {rooms: 2}\nrooms:\n  a: " + room
    yield b"rooms: {a: {at: Friday 20:00, timezone: Europe/Rome, evening: [codebreaker, {board: venice}]}}"
    yield b"rooms: {a: {worlds: {luanti: {secret: abcdefghijklmnop}, secondlife: {hosts: [hana]}}}}"
    yield EXAMPLE.read_bytes()


@target(_config_seeds)
def configs(data: bytes) -> None:
    read_config(file_of(data))


@target(lambda: [_ENGLISH])
def languages(data: bytes) -> None:
    """A translator's file. However faulty, it is checked, and each message can still be said."""
    english = {name: file_of(_ENGLISH, f"en/{name}") for name in ("commands.ftl", "part.ftl")}
    path = file_of(data, "ar/part.ftl")
    assert all(map(str, check_language(path.parent, english)))
    words = Wording(_translated(path), {})
    for key in ("who", "wait"):
        words(key, **_VALUES).encode()


def _translated(path: Path) -> Catalogue:
    """As a plugin's folder is read, but past the caches."""
    file_of(_ENGLISH, "plugin/languages/en/part.ftl")
    file_of(path.read_bytes(), "plugin/languages/ar/part.ftl")
    return Catalogue(_part.__wrapped__("ar", FOLDER / "plugin", ("", False)), "ar")


@target(lambda: [b"format: 1\nseated: '{name} sits at {seat:the first|number {seat}}. {address}'\n"])
def wordings(data: bytes) -> None:
    own = read_own_messages(GAME, file_of(data))
    words = words_for(GAME, "en", GAME.settings_type(), "an address", own)
    for key in own:
        words(key, **dict.fromkeys(names_in(messages_of(GAME).pattern(key)), 1)).encode()
