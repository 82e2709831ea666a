"""What is decided of a room before it opens: its name, what it plays, who may enter, and its worlds."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worldhost.agenda.plan import Plan
from worldhost.errors import UserError
from worldhost.files.yaml_text import line_of
from worldhost.games.registry import messages_of
from worldhost.games.table.game import AnyGame
from worldhost.port import BUILT_IN, Adapter
from worldhost.room.board_files import BoardFiles
from worldhost.stage.scene import Scene
from worldhost.text.wording import phrase_in

MAX_PASSWORD = 100
MAX_TITLE = 60
ROOM_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,39}")  # also a folder's name


@dataclass(frozen=True)
class RoomPlan:
    agenda: Plan
    scene: Scene
    boards: BoardFiles = field(default_factory=BoardFiles)
    # A room's own messages, under the game and the language that they were written for.
    wording: Mapping[tuple[str, str], Mapping[str, str]] = field(default_factory=dict)
    title: str = ""  # what guests see; with none, pages make one of its name
    password: str = field(default="", repr=False)
    listed: bool = True
    # In order, with None for the built-in world, which every room has.
    worlds: dict[str, tuple[Adapter[Any], Any] | None] = field(default_factory=lambda: {BUILT_IN: None})
    written: Mapping[str, Any] = field(default_factory=dict)  # its keys in the config, to notice a change
    said: tuple[object, ...] = ()  # the same for words and evenings, as format 1 of the choices noted them
    fault: UserError | None = None  # in the config. The plan then serves only to finish a running game.
    unread: UserError | None = None  # why a board of the room's own game could not be read
    scene_name: str = ""  # of a shipped scene
    picture: str = field(default="", repr=False)  # the host's own, as a data: URI
    troubles: tuple[UserError, ...] = ()  # why something that the console chose is left out

    @property
    def language(self) -> str:
        return self.agenda.language

    def messages(self, game: AnyGame) -> Mapping[str, str]:
        return messages_of(game, self.language).overridden(self.wording.get((game.name, self.language), {}))


def check_room_name(name: str, source: Path | None = None) -> None:
    if not ROOM_NAME.fullmatch(name):
        raise UserError(phrase_in("faults", "room_name", name=name[:50]), source, line_of(name))


def plain_password(password: str) -> str:
    """A keyboard gives é as one character, and some editors save it as two."""
    return unicodedata.normalize("NFC", password)
