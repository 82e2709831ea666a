"""The part of its state that every game has.

There are two clocks. Room time stands still only while the daemon or the room's first world is down.
Play time also stands still in a host's pause, and a game's deadlines are in play time.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(gt=0, le=7 * 86400)]


class TableSettings(Struct, frozen=True, kw_only=True):
    """The settings of every game. A game adds its own in a subclass."""

    preset: str = "standard"
    start: Literal["players", "host"] = "players"
    start_seconds: Seconds | None = None  # a game starts by itself this long after there are enough players
    break_seconds: Seconds | None = None  # the next game follows by itself this long after one is over
    seat_on_entry: bool = False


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


@dataclass(kw_only=True)
class Table:
    """Who is there, who sits where, the scores and the course of the game. A game's state extends it."""

    settings: TableSettings
    people: dict[str, Person] = field(default_factory=dict)
    hosts: dict[str, Person] = field(default_factory=dict)  # those in the world
    hostless_since: float = 0.0  # room time
    seats: dict[str, int] = field(default_factory=dict)  # from 1; whoever has sat longest comes first
    queue: list[str] = field(default_factory=list)
    scores: dict[str, int] = field(default_factory=dict)
    scorings: list[tuple[str, int]] = field(default_factory=list)  # what !undo takes back, the latest last
    scored_at: float = 0.0
    starts_at: float | None = None
    started_at: float | None = None
    finished_at: float | None = None
    standings: tuple[Standing, ...] = ()
    paused_at: float | None = None  # room time
    paused_for: float = 0.0  # in all the pauses that have ended

    @property
    def running(self) -> bool:
        return self.started_at is not None and self.finished_at is None

    @property
    def over(self) -> bool:
        return self.finished_at is not None

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    def play_time(self, room_time: float) -> float:
        return round((room_time if self.paused_at is None else self.paused_at) - self.paused_for, 6)

    def name(self, person: str) -> str:
        return self.people[person].name

    def by_seat(self) -> list[Person]:
        return [self.people[person] for person in sorted(self.seats, key=self.seats.__getitem__)]

    def players_here(self) -> list[Person]:
        return [person for person in self.by_seat() if person.present]

    def waiting_here(self) -> list[Person]:
        return [self.people[person] for person in self.queue if self.people[person].present]

    def has_stake(self, person: Person) -> bool:
        """Whether a person's name must stay theirs."""
        return (
            person.present or person.id in self.seats or person.id in self.queue or person.id in self.scores
        )
