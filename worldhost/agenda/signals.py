"""What an agenda is told, and what it asks its room to do."""

from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from worldhost.agenda.plan import BoardOrder, Delivery, Plan, Play
from worldhost.games.table.match import Setup
from worldhost.games.table.step import NextGame
from worldhost.text.wording import Phrase

GamePhase = Literal["lobby", "running", "over"]


class Situation(NamedTuple):
    """How the room's present game stands. It comes with every input."""

    moment: datetime
    setup: Setup | None = None  # None before the room's first game
    phase: GamePhase = "lobby"
    has_points: bool = False
    is_played: bool = False  # it is running, it has an end, and someone is there
    has_host: bool = False
    seconds: float = 0.0  # for which it has been running, or over; pauses do not count


# Inputs


class Tick(Struct, frozen=True):
    """Time has passed, or the game has started or ended."""


class Restarted(Struct, frozen=True):
    """The room has opened, on its saved game or with none."""


class PlanChanged(Struct, frozen=True):
    """Also sent with the same plan, when a board or a list has changed."""

    plan: Plan
    coming: tuple[Play, ...] | None = None  # in place of the games of this evening that have not begun


class GameChosen(Struct, frozen=True):
    """A host wants the lobby of the room's own game now."""

    plan: Plan
    board: str = ""


class NextAsked(Struct, frozen=True):
    """By `!new`, by `!start` after a game, or by the end of a break."""

    request: NextGame
    co_hosts_of: str = ""  # the room, if one of its co-hosts asks


class Renew(Struct, frozen=True):
    """The same lobby afresh, without those who have only passed by."""


class StartNow(Struct, frozen=True):
    """A host wants a timed evening to begin before its time."""


class BoardReady(Struct, frozen=True):
    order: BoardOrder
    delivery: Delivery


Input = Tick | Restarted | PlanChanged | GameChosen | NextAsked | Renew | StartNow | BoardReady


# Actions


class EndGame(Struct, frozen=True):
    """Give the running game its result."""


class CallOff(Struct, frozen=True):
    """This lobby's game will not be played. Show the evening's finale in its place."""


class OpenGame(Struct, frozen=True):
    setup: Setup
    evening: int
    request: NextGame | None


class Announce(Struct, frozen=True):
    phrase: Phrase
    to: str | None = None  # a refusal is for whoever asked


class Keep(Struct, frozen=True):
    """Store this text with the facts of the same input, and give it to the next agenda of this room."""

    note: str


Action = EndGame | CallOff | OpenGame | Announce | Keep
