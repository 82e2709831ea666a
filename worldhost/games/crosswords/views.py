"""What everyone may know of a game, and what one person may. Both are built from nothing (rule G7)."""

from typing import Any

from msgspec import Struct

from worldhost.chat.wording import Phrase
from worldhost.games.crosswords import hosting
from worldhost.games.crosswords.state import Crosswords, Phase
from worldhost.games.crosswords.wall import Tile
from worldhost.games.table.state import Person
from worldhost.games.table.view import TableView, You, table_view, you


class Public(Struct, frozen=True):
    table: TableView
    title: str
    size: int
    seats: int
    needed: int
    letter_marks: bool
    phase: Phase
    turn: str | None
    turn_name: str
    kept: int | None
    chosen: tuple[int, ...]
    deadline: float | None
    ends_at: float | None
    away: frozenset[str]
    tiles: dict[int, Tile]  # a cube that is not among them is hidden
    questions: tuple[int, ...]
    readable: frozenset[int]
    solved: frozenset[int]


class Claim(Struct, frozen=True):
    question: int
    name: str
    answer: str


class HostsPart(Struct, frozen=True):
    assisted: bool
    next: Phrase | None = None
    glow: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()


class Private(Struct, frozen=True):
    you: You
    phase: Phase | None  # in their own turn
    kept: int | None
    away: bool
    clues: tuple[tuple[int, str], ...]  # of unsolved words, in the order in which they were read
    hosting: HostsPart | None = None


def public(state: Crosswords) -> Public:
    settings = state.settings
    return Public(
        table_view(state),
        state.board.title,
        state.board.size,
        settings.seats,
        min_players(state),
        settings.letter_marks,
        state.phase,
        state.turn,
        state.name(state.turn) if state.turn else "",
        state.kept,
        state.chosen,
        None if state.assisted and state.phase == "open" else state.deadline,
        state.ends_at if state.running else None,
        frozenset(state.away),
        dict(state.tiles),
        tuple(state.wall.words),
        frozenset(state.readable),
        frozenset(state.solved),
    )


def private(state: Crosswords, person: Person) -> Private:
    in_turn, words = person.id == state.turn, state.wall.words
    return Private(
        you(state, person),
        state.phase if in_turn else None,
        state.kept if in_turn else None,
        person.id in state.away,
        tuple([(q, words[q].clue) for q in state.read.get(person.id, ()) if q not in state.solved]),
        _hosts_part(state) if person.host else None,
    )


def min_players(state: Crosswords) -> int:
    return min(state.settings.min_players, state.settings.seats)


def panel_colour(phase: Phase) -> str:
    """Of the turn's player."""
    return "green" if phase == "priority" else "yellow"


def look(state: Crosswords) -> dict[str, Any]:
    view = public(state)
    return {
        "phase": view.phase,
        "turn": view.turn_name or None,
        "panels": {
            entry.name: panel_colour(view.phase) if entry.person == view.turn else "grey"
            for entry in view.table.players
        },
        "shown": sorted(cube for cube, tile in view.tiles.items() if not tile.red),
        "red": sorted(cube for cube, tile in view.tiles.items() if tile.red),
        "solved": sorted(view.solved),
        "winners": sorted(view.table.winners),
        "badges": {standing.name: list(standing.badges) for standing in state.standings if standing.badges},
    }


def _hosts_part(state: Crosswords) -> HostsPart:
    if not (state.assisted and state.running):
        return HostsPart(state.assisted)
    said, glow = hosting.next_click(state)
    claims = (Claim(q, state.name(person), state.wall.words[q].answer) for q, person in state.claims.items())
    return HostsPart(True, said, tuple(glow), tuple(claims))
