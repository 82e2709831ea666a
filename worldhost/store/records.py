"""What a room gives its journal, and what it gets back at its next start."""

from msgspec import Struct

from worldhost.games.table.match import RecordedStep, Setup


class Opening(Struct, frozen=True):
    """A new game. The steps that follow belong to it."""

    setup: Setup
    title: str
    evening: int = 0  # its evening's number, if it is part of one


class RoomNote(Struct, frozen=True):
    """Some of the room's own state. It replaces the note of that key, and an empty text removes it."""

    key: str
    text: str


class SeasonBegun(Struct, frozen=True):
    """Games that finish from now on count for a new season."""

    name: str


class Erased(Struct, frozen=True):
    """This person's name goes from all games so far. The others keep their places."""

    person: str
    salt: str = ""  # for the alias that takes the place of their id


class Renamed(Struct, frozen=True):
    """This person has this name in all games so far, and whenever they come again."""

    person: str
    name: str


class Combined(Struct, frozen=True):
    """All results of `old` are now those of `new`. The fact `Merged` does this by itself."""

    old: str
    new: str


Record = Opening | RecordedStep | RoomNote | SeasonBegun | Erased | Renamed | Combined


class Saved(Struct, frozen=True):
    number: int  # among all games that were opened, finished or not
    setup: Setup
    history: list[RecordedStep]
    at: float  # room time
    evening: int = 0
