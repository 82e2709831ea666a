"""What the room lets its parts do: its evening, desk, succession and presence."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from worldhost.games.table.match import Match
from worldhost.games.table.step import NextGame, Step
from worldhost.port import Command
from worldhost.room.lineup import Lineup, Turn
from worldhost.store.journal import Journal, Record
from worldhost.text.wording import Phrase

T = TypeVar("T")


class Controls(Protocol):
    name: str
    match: Match
    lineup: Lineup

    def say(self, said: Phrase, to: str | None = None, colour: str = "gold") -> None: ...

    def command(self, person: str, make: Callable[[str], Command]) -> None:
        """Send each world that this person is in a command, made from that world's id for them."""

    def keep(self, record: Record) -> None: ...

    def act(self, decide: Callable[[Step[Any]], None]) -> None:
        """Take a step in the game, on nobody's input."""

    def errand(self, work: Callable[[Journal], T], done: Callable[[T], None], by: str | None = None) -> None:
        """`work` runs off the event loop, once all that came before it is stored."""

    def open(self, turn: Turn, request: NextGame | None = None, board: Any = None) -> None: ...
