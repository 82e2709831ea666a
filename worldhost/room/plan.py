"""What is decided of a room before it opens: its name, what it plays, who may enter, and its worlds."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from worldhost.errors import UserError
from worldhost.files.yaml_text import line_of
from worldhost.games.registry import DEFAULT_GAME
from worldhost.port import BUILT_IN, Adapter
from worldhost.room.programme import Programme
from worldhost.room.schedule import Schedule
from worldhost.text.wording import phrase_in

ALL_LISTS = "all"  # every shipped list of the room's language
MAX_EVENING_GAMES = 20
ROOM_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,39}")  # also a folder's name


class Access(Struct, frozen=True):
    """Who may enter a room, and find it."""

    password: Annotated[str, Meta(max_length=100)] = ""
    listed: bool = True

    def __post_init__(self) -> None:
        # A keyboard gives é as one character, and some editors save it as two.
        structs.force_setattr(self, "password", unicodedata.normalize("NFC", self.password))


class Play(Struct, frozen=True):
    game: str = DEFAULT_GAME
    settings: dict[str, Any] = {}  # the preset is one of them
    board: str = ""  # a key of Programme.board_files; the room's playlist follows it
    words: tuple[str, ...] = ()  # keys of Programme.list_files, or ALL_LISTS: a new board for every game


@dataclass(frozen=True)
class Item:
    """One game of an evening: as a host would ask for it, and ready to be played."""

    play: Play
    programme: Programme


@dataclass(frozen=True)
class EveningPlan:
    items: tuple[Item, ...]
    schedule: Schedule | None = None
    # What a host changes in a running evening holds for that evening alone.
    changed: int = 0  # its number
    tonight: tuple[Item, ...] = ()


@dataclass(frozen=True)
class RoomPlan:
    programme: Programme
    password: str = field(default="", repr=False)
    listed: bool = True
    # In order, with None for the built-in world, which every room has.
    worlds: dict[str, tuple[Adapter[Any], Any] | None] = field(default_factory=lambda: {BUILT_IN: None})
    evening: EveningPlan | None = None
    said: tuple[object, ...] = ()  # what the config says of words and evenings, for its digest
    fault: UserError | None = None  # in the config. The plan then serves only to finish a running game.


def check_room_name(name: str, source: Path | None = None) -> None:
    if not ROOM_NAME.fullmatch(name):
        raise UserError(phrase_in("faults", "room_name", name=name[:50]), source, line_of(name))
