"""What everyone may know of the table, and what one person may."""

from msgspec import Struct

from worldhost.games.table import course
from worldhost.games.table.state import Person, Table

_VISITORS_SHOWN = 12


class ScoreLine(Struct, frozen=True, array_like=True):
    """A line of the scoreboard."""

    person: str
    name: str
    points: int
    seat: int = 0  # none, for a visitor
    present: bool = True
    bot: bool = False
    badges: tuple[str, ...] = ()


class TableView(Struct, frozen=True):
    """What everyone may know of the table."""

    players: tuple[ScoreLine, ...]  # by seat
    visitors: tuple[ScoreLine, ...]  # those with the most points
    waiting: int
    hosted: bool
    paused: bool
    winners: tuple[str, ...]  # names
    next_at: float | None  # when a game starts by itself

    def name(self, person: str | None) -> str:
        return next((entry.name for entry in self.players if entry.person == person), "")


class You(Struct, frozen=True):
    """One person's place at the table."""

    id: str
    host: bool
    seated: bool
    queued: bool
    may_start: bool
    running: bool
    over: bool
    paused: bool


def table_view(state: Table) -> TableView:
    """For a game's public view."""
    badges = {standing.person: standing.badges for standing in state.standings}

    def entry(person: Person) -> ScoreLine:
        points, seat = state.scores.get(person.id, 0), state.seats.get(person.id, 0)
        return ScoreLine(
            person.id, person.name, points, seat, person.present, person.bot, badges.get(person.id, ())
        )

    visitors = [person for person, points in state.scores.items() if points and person not in state.seats]
    visitors.sort(key=state.scores.__getitem__, reverse=True)
    next_at = course.break_ends(state) if state.over else state.starts_at
    return TableView(
        tuple(map(entry, state.by_seat())),
        tuple(entry(state.people[person]) for person in visitors[:_VISITORS_SHOWN]),
        len(state.queue),
        bool(state.hosts),
        state.paused,
        tuple(standing.name for standing in state.standings if standing.winner),
        next_at,
    )


def you(state: Table, person: Person) -> You:
    """For a game's private view."""
    running = state.running
    may_start = not running and course.may_start(state, person)
    seated, queued = person.id in state.seats, person.id in state.queue
    return You(person.id, person.host, seated, queued, may_start, running, state.over, state.paused)
