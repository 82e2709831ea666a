"""The small files of a data folder, as damage or an editor may leave them."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import msgspec

from tools.fuzz_targets.kit import FOLDER, file_of, picked, target
from tools.keep_fixtures import FIXTURES
from worldhost.access.grants import Grants
from worldhost.access.keys import load_keys
from worldhost.access.register import Register
from worldhost.daemon.choices import chosen_plan, overtaken
from worldhost.daemon.config import default_config
from worldhost.daemon.old_choices import OldChoice, read_choices, upgraded
from worldhost.room.plan import RoomPlan
from worldhost.site.studio.library import Library
from worldhost.store.folder import DataFolder
from worldhost.store.mark import read_mark
from worldhost.worlds.activeworlds.plot import recall_plots
from worldhost.worlds.luanti.place import WallPlacement
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.polling.link import Bookmark
from worldhost.worlds.secondlife.settings import script_key

_PLAY = {"game": "crosswords", "board": "venice", "settings": {"preset": "brisk", "teams": ["A", "B"]}}
_CHOICE = {
    "play": _PLAY,
    "access": {"password": "p", "listed": False},
    "language": "de",
    "evening": {"games": [{"game": "mastermind"}], "at": "Friday 20:00", "timezone": "Europe/Rome"},
}
_PLACE = {"position": [0, 8.5, 0], "facing": "south"}


def _keys(path: Path) -> None:
    load_keys(path).token("a", "Ann")


def _guests(path: Path) -> None:
    Register(path).owner_of("2345-6789")


def _draft(path: Path) -> None:
    library = Library(DataFolder(FOLDER))
    library.listed()
    library.read(path.stem)


def _place(path: Path) -> None:
    if place := WallPlacement(LuantiSettings(secret="s" * 16), path.parent).place:
        place.point((1, 2, 3))


# Each file's name, its reader, and a sound content.
_FILES: tuple[tuple[str, Callable[[Path], object], object], ...] = (
    ("keys.json", _keys, {"format": 1, "host_key": "k" * 32, "signing_key": "s" * 64}),
    ("withdrawn.json", lambda path: Grants(path.parent), {"format": 1, "marks": ["0a"]}),
    (
        "hosts.json",
        lambda path: Grants(path.parent),
        {"format": 1, "links": [{"id": "a", "room": "r", "name": "N", "key": "a-b"}]},
    ),
    ("guests.json", _guests, {"format": 1, "guests": {"a": ["Ann", "2345-6789", True]}}),
    ("boards/studio/a.json", _draft, {"format": 1, "content": {"rows": [{"id": "1", "answer": "rio"}]}}),
    ("place.json", _place, {"format": 1, "place": _PLACE, "configured": None}),
    (
        "plots.json",
        lambda path: recall_plots(path.parent),
        {"format": 1, "plots": [{"world": "w", "citizen": 1, "seed": "s", "zones": [[0, 0]]}]},
    ),
    ("journal-mark", lambda path: read_mark(path.with_name("journal")), b"1 0 1 2 0 12345"),
    ("heard.txt", Bookmark, b"1 abc 12"),
    ("key.txt", lambda path: script_key(path.parent), b"1 " + b"a" * 32),
)


def _seeds() -> Iterator[bytes]:
    for number, (_, _, sound) in enumerate(_FILES):
        yield bytes([number]) + (sound if isinstance(sound, bytes) else msgspec.json.encode(sound))


@target(_seeds)
def stored(data: bytes) -> None:
    """The first byte picks the file."""
    name, read, _ = picked(_FILES, data)
    read(file_of(data[1:], name))


@cache
def _configured() -> RoomPlan:
    return default_config(board="venice").rooms["main"]


def _choice_seeds() -> Iterator[bytes]:
    yield msgspec.json.encode({"format": 1, "rooms": {"main": _CHOICE}})
    yield (FIXTURES / "1.2.0" / "data" / "console.json").read_bytes()


@target(_choice_seeds)
def choices(data: bytes) -> None:
    """What the console chose, which is also what its forms hold."""
    for choice in read_choices(file_of(data, "choices.json")).values():
        new = upgraded(choice, _configured(), _configured()) if isinstance(choice, OldChoice) else choice
        chosen_plan(_configured(), overtaken(new, new.config or {}, _configured()), FOLDER / "no boards")
