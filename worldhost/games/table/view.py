"""What everyone may know of the table, and what one person may."""

from itertools import islice

from msgspec import Struct, structs

from worldhost.games.table import course, scoring, teams
from worldhost.games.table.places import ranked
from worldhost.games.table.state import EveningTable, Person, Standing, Table
from worldhost.text.wording import Phrase

_VISITORS_SHOWN = 12
_RANKS_SHOWN = 12
_PEOPLE_SHOWN = 80


class ScoreLine(Struct, frozen=True, array_like=True):
    """A line of the scoreboard."""

    person: str
    name: str
    points: int
    seat: int = 0  # none, for a visitor
    present: bool = True
    bot: bool = False
    badges: tuple[str, ...] = ()
    team: str = ""
    place: int = 0  # these three only among the ranks
    winner: bool = False
    idle: bool = False


class TeamLine(Struct, frozen=True, array_like=True):
    place: int
    name: str
    points: int
    colour: str
    winner: bool


class Honour(Struct, frozen=True):
    """Something that the journal proves of a finished game."""

    title: str  # a message's key
    detail: Phrase


class TableView(Struct, frozen=True):
    """What everyone may know of the table."""

    players: tuple[ScoreLine, ...]  # by seat
    visitors: tuple[ScoreLine, ...]  # those with the most points
    waiting: int
    hosted: bool
    paused: bool
    winners: tuple[str, ...]  # names
    next_at: float | None  # when a game starts by itself
    started: bool = False
    over: bool = False
    ranks: tuple[ScoreLine, ...] = ()  # the best, and in the end all who have a badge
    ranked: int = 0  # how many have a place
    teams: tuple[TeamLine, ...] = ()
    members: dict[str, str] = {}  # the team of each who is here
    people: tuple[str, ...] = ()  # in the lobby, the names of the first to come
    bill: EveningTable | None = None
    waiting_here: int = 0  # after a game, since they count towards the next; a crowd is not counted out

    @property
    def has_places(self) -> bool:
        """Whether places are shown. Before the first point, or if nobody has won, all would be first."""
        return bool(self.winners) if self.over else any(line.points for line in self.ranks)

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
    too_few: bool = False  # for a start
    starts_by_itself: bool = False
    muted: bool = False
    points: int = 0
    place: int = 0
    team: str = ""
    evening: tuple[int, int] | None = None  # at its finale: place and points, or zeros if it omits them
    must_watch: bool = False  # the finale's first seconds
    has_place: bool = True  # not in a game that nobody has won
    lowest_wins: bool = False


def table_view(state: Table) -> TableView:
    """For a game's public view."""
    return state.derive(_table_view)


def you(state: Table, person: Person, needed: int = 0) -> You:
    """For a game's private view. `needed` is the number of players without which it cannot start."""
    alike, id = state.derive(_Alike), person.id
    return You(
        id,
        person.host,
        state.plays(id),
        id in state.queue,
        not alike.running and course.may_start(state, person) and not course.must_watch(state, person),
        alike.running,
        alike.over,
        alike.paused,
        not alike.running and alike.players < needed,
        alike.starts_by_itself,
        person.muted,
        state.scores.get(id, 0),
        alike.places[id][0] if id in alike.places else 0,
        state.teams.get(id, ""),
        None if alike.evening is None else alike.evening.get(person.name, (0, 0)),
        course.must_watch(state, person),
        alike.has_places,
        state.lowest_wins,
    )


class _Alike:
    """What goes into everyone's `You`, worked out once for a crowd."""

    def __init__(self, state: Table) -> None:
        self.running, self.over, self.paused = state.running, state.over, state.paused
        self.players = 0 if self.running else state.derive(course.players)
        self.starts_by_itself = not self.running and _next_at(state) is not None
        self.places = state.derive(_places, from_scores=True)
        self.evening: dict[str, tuple[int, int]] | None = None
        self.has_places = not self.over or any(each.winner for each in state.standings)
        if (bill := _shown_bill(state)) and bill.last:
            self.evening = {name: (place, points) for place, name, points in bill.table}


def _table_view(state: Table) -> TableView:
    places = state.derive(_places, from_scores=True)

    def line(person: str) -> ScoreLine:
        who, points, seat = state.people[person], state.scores.get(person, 0), state.seats.get(person, 0)
        badges = places[person][1].badges if person in places else ()
        return ScoreLine(
            person, who.name, points, seat, who.present, who.bot, badges, state.teams.get(person, "")
        )

    def rank(place: int, standing: Standing) -> ScoreLine:
        winner = standing.winner and state.over
        return structs.replace(line(standing.person), place=place, winner=winner, idle=standing.idle)

    visitors = (person for person in places if person not in state.seats and state.scores.get(person))
    best = enumerate(islice(places.values(), _PEOPLE_SHOWN))
    first = islice(
        state.present.values(), _PEOPLE_SHOWN + len(state.hosts) if state.started_at is None else 0
    )
    return TableView(
        tuple([line(person.id) for person in state.by_seat()]),
        tuple(map(line, islice(visitors, _VISITORS_SHOWN))),
        len(state.queue),
        bool(state.hosts),
        state.paused,
        tuple(standing.name for standing in state.standings if standing.winner),
        _next_at(state),
        state.started_at is not None,
        state.over,
        tuple(
            rank(place, each)
            for index, (place, each) in best
            if index < _RANKS_SHOWN or each.badges or (state.over and place <= 3)
        ),
        len(places),
        _team_lines(state),
        {person: state.teams[person] for person in state.present if person in state.teams}
        if state.teams
        else {},
        tuple([person.name for person in first if not person.host][:_PEOPLE_SHOWN]),
        _shown_bill(state),
        min(len(state.waiting_here()), _PEOPLE_SHOWN) if state.over else 0,
    )


def _shown_bill(state: Table) -> EveningTable | None:
    """Return the evening's table. After the last game it waits until that game's own podium has been seen."""
    is_early = state.celebrating and state.bill is not None and state.bill.next is None
    return None if state.running or is_early else state.bill


def _places(state: Table) -> dict[str, tuple[int, Standing]]:
    """The best first."""
    standings = course.with_places(state) if state.over else scoring.order(state) if state.running else ()
    return {standing.person: (place, standing) for place, standing in ranked(standings)}


def _team_lines(state: Table) -> tuple[TeamLine, ...]:
    totals = teams.scores(state).items()
    so_far = [Standing(team, team, points) for team, points in totals]
    so_far.sort(key=lambda team: team.points, reverse=not state.lowest_wins)
    colours = teams.colours(state.settings.teams)
    return tuple(
        TeamLine(place, team.name, team.points, colours[team.name], team.winner)
        for place, team in ranked(state.team_standings if state.over else so_far)
    )


def _next_at(state: Table) -> float | None:
    return state.break_ends if state.over else state.starts_at
