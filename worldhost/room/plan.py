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


@dataclass(frozen=True)
class RoomPlan:
    programme: Programme
    password: str = field(default="", repr=False)
    listed: bool = True
    # In order, with None for the built-in world, which every room has.
    worlds: dict[str, tuple[Adapter[Any], Any] | None] = field(default_factory=lambda: {BUILT_IN: None})


def check_room_name(name: str, source: Path | None = None) -> None:
    if not ROOM_NAME.fullmatch(name):
        remedy = "Use up to 40 small letters, digits and hyphens, such as 'friday-quiz'."
        raise UserError(
            f"'{name[:50]}' cannot be a room's name, which is part of its address. {remedy}",
            source,
            line_of(name),
        )
