"""The part of its state that every game has.

There are two clocks. Room time stands still only while the daemon or the room's first world is down.
Play time also stands still in a host's pause, and a game's deadlines are in play time.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from inspect import get_annotations
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct, structs

from worldhost.text.wording import Phrase, phrase_in

MOST_TEAMS = 8
LONGEST_TEAM_NAME = 20

T = TypeVar("T")
Seconds = Annotated[float, Meta(gt=0, le=7 * 86400)]


class TableSettings(Struct, frozen=True, kw_only=True):
    """The settings of every game. A game adds its own in a subclass."""

    preset: str = "standard"
    start: Literal["players", "host"] = "players"
    start_seconds: Seconds | None = None  # a game starts by itself this long after there are enough players
    break_seconds: Seconds | None = None  # the next game follows by itself this long after one is over
    seat_on_entry: bool = False
    teams: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.teams) == 1 or len(self.teams) > MOST_TEAMS:
            raise ValueError(phrase_in("table", "fault_team_count", most=MOST_TEAMS, count=len(self.teams)))
        if len({team.strip().casefold() for team in self.teams}) < len(self.teams):
            raise ValueError(phrase_in("table", "fault_team_twice"))
        for team in self.teams:
            if not (team.strip() and team.isprintable() and len(team) <= LONGEST_TEAM_NAME):
                raise ValueError(phrase_in("table", "fault_team_name", most=LONGEST_TEAM_NAME))


class Person(Struct, omit_defaults=True):
    """Someone who is in the room, or has been."""

    id: str  # a world's name, a colon, and that world's id for them
    name: str
    host: bool = False
    bot: bool = False
    left_at: float | None = None  # play time
    muted: bool = False
    banned: bool = False
    told: tuple[str, ...] = ()  # the keys of messages that a person gets only once
    language: str = ""  # none is the room's
    clients_language: str = ""  # as last reported. What they choose stands until this changes.

    @property
    def present(self) -> bool:
        return self.left_at is None


class Standing(Struct, frozen=True, omit_defaults=True):
    """One person's result in a finished game."""

    person: str
    name: str
    points: int
    winner: bool = False
    badges: tuple[str, ...] = ()
    idle: bool = False  # scored nothing, or could not have won
    team: str = ""


class ScoreDetail(Struct, frozen=True):
    """What is known of a scoring, besides who got how much."""

    team: str = ""
    prize: Phrase | None = None
    by_host: bool = False


class EveningTable(Struct, frozen=True):
    """Where the evening stands. A row is a place, a name and points."""

    heading: Phrase
    table: tuple[tuple[int, str, int], ...]
    teams: tuple[tuple[int, str, int], ...]
    next: Phrase | None
    last: bool

    @property
    def winners(self) -> list[str]:
        """The names in first place: with teams, the teams'."""
        return [name for place, name, _ in self.teams or self.table if place == 1]


@dataclass(kw_only=True)
class Table:
    """Who is there, who sits where, the scores and the course of the game. A game's state extends it."""

    settings: TableSettings
    people: dict[str, Person] = field(default_factory=dict)
    present: dict[str, Person] = field(default_factory=dict)  # a room may have had thousands more
    named: dict[str, list[str]] = field(default_factory=dict)  # ids, by name in small letters
    merged_into: dict[str, str] = field(default_factory=dict)  # whom each old id now stands for
    hosts: dict[str, Person] = field(default_factory=dict)  # those in the world
    hostless_since: float = 0.0  # room time
    seats: dict[str, int] = field(default_factory=dict)  # from 1; whoever has sat longest comes first
    queue: list[str] = field(default_factory=list)
    seats_aside: dict[str, int] = field(default_factory=dict)  # through a game that has none
    took_part: dict[str, None] = field(default_factory=dict)  # rules G10 and G11
    stays: dict[str, list[tuple[float, float]]] = field(default_factory=dict)  # in the world, in play time
    passed_over: set[str] = field(default_factory=set)  # while they were out of the world
    kicked: set[str] = field(default_factory=set)  # in this game, and not back since: they have no result
    lowest_wins: bool = False
    scores: dict[str, int] = field(default_factory=dict)
    scorings: list[tuple[str, int]] = field(default_factory=list)  # what !undo takes back, the latest last
    reasons: dict[int, ScoreDetail] = field(default_factory=dict)  # by place in `scorings`
    teams: dict[str, str] = field(default_factory=dict)  # each person's
    # By team, and then by who scored them. Those that are nobody's own stand under "".
    team_points: dict[str, dict[str, int]] = field(default_factory=dict)
    past_scores: dict[str, dict[str, int]] = field(default_factory=dict)  # in the last of each game
    scored_at: float = 0.0
    starts_at: float | None = None
    started_at: float | None = None
    finished_at: float | None = None
    finale_seen: bool = False  # its first seconds are over (rule G4)
    standings: tuple[Standing, ...] = ()
    final_names: dict[str, str] = field(default_factory=dict)  # of those who have another since the end
    paused_at: float | None = None  # room time
    paused_for: float = 0.0  # in all the pauses that have ended
    team_standings: tuple[Standing, ...] = ()
    tallied: dict[str, Standing] = field(default_factory=dict)  # as the results have them before the end
    drop_asked: tuple[str, float] | None = None  # the host who was warned by !new, and the room time
    bill: EveningTable | None = None
    derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    derived_from_scores: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    def __init_subclass__(cls, **options: Any) -> None:
        """Refuse a game's state that would take the place of a part of the table's.

        It may narrow the type of `settings`, and extend the table's methods.
        """
        super().__init_subclass__(**options)
        fields = {*Table.__dataclass_fields__} - {"settings"}
        methods = {name for name in vars(Table) if not name.startswith("__")} - fields
        for each in (each for each in cls.__mro__ if each not in Table.__mro__):
            own = {*get_annotations(each)}
            if clashes := (own & (fields | methods)) | (vars(each).keys() & fields):
                names = ", ".join(f"`{name}`" for name in sorted(clashes))
                raise TypeError(f"{each.__name__} must rename {names}, which Table has already")

    @property
    def running(self) -> bool:
        return self.started_at is not None and self.finished_at is None

    @property
    def over(self) -> bool:
        return self.finished_at is not None

    @property
    def celebrating(self) -> bool:
        """Whether a game that was played has only just ended."""
        return self.over and self.started_at is not None and not self.finale_seen

    @property
    def evening_goes_on(self) -> bool:
        return self.bill is not None and not self.bill.last

    @property
    def break_ends(self) -> float | None:
        """When the next game follows by itself, if one does."""
        if self.finished_at is None or not self.settings.break_seconds or (self.bill and not self.bill.next):
            return None
        return self.finished_at + self.settings.break_seconds

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def everyone_plays(self) -> bool:
        """Whether every guest is a player, with no seat."""
        return False

    def plays(self, person: str) -> bool:
        return self.competes(person) if self.everyone_plays else person in self.seats

    def play_time(self, room_time: float) -> float:
        return round((room_time if self.paused_at is None else self.paused_at) - self.paused_for, 6)

    def derive(self, work_out: Callable[[Any], T], *, from_scores: bool = False) -> T:
        """What follows from the table's part of the state, worked out again only when that has changed.

        What follows `from_scores` is also kept while people come and go.
        """
        kept = self.derived_from_scores if from_scores else self.derived
        if work_out not in kept:
            kept[work_out] = work_out(self)
        result: T = kept[work_out]
        return result

    def name(self, person: str) -> str:
        return self.people[person].name

    def by_seat(self) -> list[Person]:
        return [self.people[person] for person in sorted(self.seats, key=self.seats.__getitem__)]

    def players_here(self) -> list[Person]:
        if self.everyone_plays:
            return [person for person in self.present.values() if not (person.host or person.banned)]
        return [person for person in self.by_seat() if person.present]

    def waiting_here(self) -> list[Person]:
        return [self.people[person] for person in self.queue if self.people[person].present]

    def has_stake(self, person: Person) -> bool:
        """Whether a person's name must stay theirs."""
        return (
            person.present or person.id in self.seats or person.id in self.queue or person.id in self.scores
        )

    def competes(self, person: str) -> bool:
        return not (self.people[person].host or self.is_left_out(person))

    def is_left_out(self, person: str) -> bool:
        """Whether a ban or a kick keeps someone off the scoreboard, and out of the result."""
        return self.people[person].banned or person in self.kicked

    def has_played(self, person: str) -> bool:
        return person in self.scores or person in self.took_part

    def seconds_here(self, person: str, since: float, until: float) -> float:
        """Return how long someone was in the world between two play times."""
        return sum(max(0, min(left, until) - max(came, since)) for came, left in self.stays.get(person, ()))

    def team_score(self, team: str) -> int:
        """Return a team's points, without those of whoever is left out (rule G9)."""
        scored = self.team_points.get(team, {})
        return sum(points for person, points in scored.items() if not person or self.competes(person))

    def is_secret(self, prize: Phrase) -> bool:
        """Whether to name what some points were for would give an answer away."""
        return False

    # Only a fact's `apply` calls what follows.

    def enrol(self, person: Person, name: str = "") -> None:
        self._unname(person.id)
        if self.over and name not in ("", person.name) and self.has_played(person.id):
            self.final_names.setdefault(person.id, person.name)
            self.standings = with_names(self.standings, {person.id: name})
        person.name = name or person.name
        self.people[person.id] = person
        self.merged_into.pop(person.id, None)
        self.named.setdefault(person.name.casefold(), []).append(person.id)
        if person.present:
            self.present[person.id] = person

    def begin_stay(self, person: str, at: float) -> None:
        self.stays.setdefault(person, []).append((self.play_time(at), math.inf))

    def end_stay(self, person: str, at: float) -> None:
        now = self.play_time(at)
        self.stays[person] = [(came, min(left, now)) for came, left in self.stays.get(person, ())]

    def _unname(self, person: str) -> None:
        if person in self.people and person in (namesakes := self.named[self.name(person).casefold()]):
            namesakes.remove(person)

    def add_points(self, person: str, points: int, team: str) -> None:
        self.scores[person] = self.scores.get(person, 0) + points
        if team:
            self.add_team_points(team, points, person)

    def add_scoring(self, person: str, points: int, reason: ScoreDetail) -> None:
        """Points that `!undo` can take back."""
        self.add_points(person, points, reason.team)
        self.reasons[len(self.scorings)] = reason
        self.scorings.append((person, points))

    def add_team_points(self, team: str, points: int, person: str = "") -> None:
        scored = self.team_points.setdefault(team, {})
        scored[person] = scored.get(person, 0) + points

    def void(self, person: str) -> None:
        """Rule G9. A game drops here what a banned person would yet have got."""

    def undo(self, person: str, prize: Phrase) -> None:
        """A game notes here that a host has taken back someone's points for this."""

    def merge(self, old: str, new: str) -> None:
        """Rule G8. A game extends it for what it keeps by person. `old` stays among the people."""
        for places in (self.seats, self.seats_aside, self.teams, self.took_part):
            hand_over(places, old, new)
        self.queue = [person for person in renamed(self.queue, old, new) if person not in self.seats]
        for points in (self.scores, *self.team_points.values(), *self.past_scores.values()):
            add_over(points, old, new)
        self.scorings = [(new if person == old else person, points) for person, points in self.scorings]
        self.stays[new] = [*self.stays.pop(old, ()), *self.stays.get(new, ())]
        self.tallied = {person: each for person, each in self.tallied.items() if person not in (old, new)}
        self.people[new].muted |= self.people[old].muted
        self._unname(old)
        self.merged_into = {each: new if to == old else to for each, to in self.merged_into.items()} | {
            old: new
        }


def with_names(standings: Iterable[Standing], names: dict[str, str]) -> tuple[Standing, ...]:
    """`names` has the new ones, by person."""
    return tuple(
        [
            structs.replace(each, name=names[each.person]) if each.person in names else each
            for each in standings
        ]
    )


def hand_over(by_person: dict[str, Any], old: str, new: str) -> None:
    """`new` gets what `old` had, in the same place. If both had something, that of `old` stands."""
    if old in by_person:
        items = [
            (new if person == old else person, value) for person, value in by_person.items() if person != new
        ]
        by_person.clear()
        by_person.update(items)


def add_over(counts: dict[str, int], old: str, new: str) -> None:
    """`new` gets what `old` had, on top of their own."""
    if old in counts:
        counts[new] = counts.get(new, 0) + counts.pop(old)


def renamed(people: Iterable[str], old: str, new: str) -> list[str]:
    return list(dict.fromkeys(new if person == old else person for person in people))
