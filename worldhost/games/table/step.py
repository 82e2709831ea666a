"""A step: one input or timer, and all that the rules make of it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from worldhost.games.table.facts import Fact, Told
from worldhost.games.table.state import Person, Standing, Table
from worldhost.text.commands import Commands
from worldhost.text.wording import Phrase

S = TypeVar("S", bound=Table)


class Notice(Struct, frozen=True):
    phrase: Phrase
    to: str | None = None  # None is everyone
    colour: str = "plain"
    routine: bool = False


class Signal(Struct, frozen=True):
    """A cue that is not yet in words."""

    name: str
    to: str | None = None  # None is everyone
    phrase: Phrase | None = None
    props: tuple[str, ...] = ()


class RefusalError(Exception):
    """Ends a command or click with a private reply that says why and what to type."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.phrase = Phrase(key, values)


class MisuseError(Exception):
    """A command's argument makes no sense. The reply shows the command's example."""


class NextGame(Struct, frozen=True):
    """Asks the room to open the next game."""

    by: str | None = None
    board: str = ""  # by name; otherwise the next on the room's playlist
    start: bool = False
    carried: tuple[Fact, ...] = ()  # applied to the new game once its people are gathered


class PutOut(Struct, frozen=True):
    person: str
    reason: Phrase


class Silence(Struct, frozen=True):
    person: str
    muted: bool


class ListTop(Struct, frozen=True):
    """Asks for the all-time standings, which only the journal has."""

    to: str


class AskRoom(Struct, frozen=True):
    """A command about what outlives a game, which the room carries out."""

    command: str  # its English name, without the "!"
    by: str
    argument: str = ""


class KeepForm(Struct, frozen=True):
    """Asks for another right form of a word to be added to the board's file."""

    question: int
    form: str
    by: str = ""  # the host who accepted it


Request = NextGame | PutOut | Silence | ListTop | AskRoom | KeepForm


class Timer(NamedTuple):
    """A rule that runs when its time has come."""

    due: float
    fire: Callable[[Any], None]  # of the step; it must record a fact that takes this timer away


class Rules(Protocol[S]):
    """What the table asks of the game that is played at it. `Game` explains each."""

    name: ClassVar[str]
    folder: ClassVar[Path]
    commands: ClassVar[Commands]
    lowest_wins: ClassVar[bool]

    def seat_count(self, state: S) -> int | None: ...
    def min_players(self, state: S) -> int: ...
    def is_endless(self, state: S) -> bool: ...
    def has_progress(self, state: S) -> bool: ...
    def carried(self, state: S) -> tuple[Fact, ...]: ...
    def start(self, step: "Step[S]") -> None: ...
    def end(self, step: "Step[S]") -> None: ...
    def on_entered(self, step: "Step[S]", person: Person) -> None: ...
    def on_unseated(self, step: "Step[S]", person: Person) -> None: ...
    def standings(self, state: S) -> tuple[Standing, ...]: ...
    def title(self, state: S) -> str | Phrase: ...
    def advice(self, state: S, person: Person) -> Phrase: ...
    def status(self, state: S, now: float) -> Iterable[Phrase]: ...
    def signs(self, state: S) -> Sequence[str]: ...


class Step(Generic[S]):
    """What a rule works with: the state, the time, and ways to record a fact and to tell people."""

    __slots__ = (
        "at",
        "can_whisper",
        "concerned",
        "cues",
        "facts",
        "game",
        "halted",
        "lags",
        "notices",
        "now",
        "requests",
        "rng",
        "state",
    )

    def __init__(self, game: Rules[S], state: S, at: float, rng: Random, halted: bool) -> None:
        self.game = game
        self.state = state
        self.at = at  # room time
        self.now = state.play_time(at)
        self.rng = rng
        self.halted = halted  # the room waits for its world or its people
        self.lags: Mapping[str, float] = {}  # by world: the seconds by which its people see the game late
        self.can_whisper: Callable[[str], bool] = _anyone  # whether a person's world has whispers
        self.facts: list[Fact] = []
        self.notices: list[Notice] = []
        self.requests: list[Request] = []
        self.cues: list[Signal] = []
        # Besides hosts, only these have a new private view. None is anyone, if the public one has changed.
        self.concerned: Collection[str] | None = None

    @property
    def paused(self) -> bool:
        return self.halted or self.state.paused

    def after(self, seconds: float) -> float:
        return round(self.now + seconds, 6)

    def lag_of(self, person: str | None = None) -> float:
        """Return by how many seconds someone sees the game late, or else the most that anyone does."""
        if person is None:
            return max(self.lags.values(), default=0)
        return self.lags.get(person.partition(":")[0], 0)

    def record(self, fact: Fact) -> None:
        """The state changes at once, so that the rest of the step sees it."""
        fact.apply(self.state, self.at)
        self.facts.append(fact)
        if fact.changes_table:
            self.state.derived.clear()
            self.state.derived_from_scores.clear()

    def cue(
        self, name: str, to: Person | None = None, phrase: Phrase | None = None, props: Iterable[str] = ()
    ) -> None:
        """A moment that clients may mark with a sound, a banner, and a light on some props."""
        if to is None or to.present:
            self.cues.append(Signal(name, to.id if to else None, phrase, tuple(props)))

    def announce(self, key: str, /, colour: str = "plain", **values: object) -> None:
        self.notices.append(Notice(Phrase(key, values), None, colour))

    def narrate(self, key: str, /, colour: str = "plain", to: Person | None = None, **values: object) -> None:
        """Say what the props and the HUD show anyway. A client that has those leaves it out of its chat."""
        self.notices.append(Notice(Phrase(key, values), to.id if to else None, colour, routine=True))

    def tell(self, person: Person, key: str, /, colour: str = "grey", **values: object) -> None:
        if person.present:
            self.notices.append(Notice(Phrase(key, values), person.id, colour))

    def tell_once(self, person: Person, key: str) -> None:
        if key not in person.told:
            self.record(Told(person.id, key))
            self.tell(person, key)

    def tell_hosts(self, key: str, /, **values: object) -> None:
        for host in self.state.hosts.values():
            self.tell(host, key, "gold", **values)

    def refuse(self, person: Person, key: str, /, **values: object) -> None:
        self.tell(person, key, "red", **values)

    def say(self, said: Phrase, to: Person | None = None, colour: str = "plain") -> None:
        """Announce or tell a phrase that was put together elsewhere."""
        self.notices.append(Notice(said, to.id if to else None, colour))


def _anyone(person: str) -> bool:
    return True


def people_in(facts: Iterable[Fact]) -> set[str]:
    """Whom some facts name as their `person`."""
    return {person for fact in facts if (person := getattr(fact, "person", None))}
