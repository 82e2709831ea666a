"""What can happen at any table.

Facts are what the journal stores, under their class names. So a released fact keeps its name and meaning,
and a new field needs a default.
"""

from typing import Any

from msgspec import Struct, structs

from worldhost.chat.wording import Phrase, phrase
from worldhost.games.table.state import Person, Standing, Table


class Fact(Struct, frozen=True, omit_defaults=True, tag=True, tag_field="fact"):
    def apply(self, state: Any, at: float) -> None:
        """Change the state. `at` is room time. Nothing else ever changes a state."""

    def story(self, state: Any) -> Phrase | None:
        """This fact's line in a replay, given the state just after it."""
        return None


class Gathered(Fact, frozen=True):
    """A game's first fact: who stays on from the game before."""

    people: tuple[Person, ...] = ()
    seats: tuple[tuple[str, int], ...] = ()
    queue: tuple[str, ...] = ()
    hostless_since: float = 0.0
    paused_for: float = 0.0

    def apply(self, state: Table, at: float) -> None:
        state.people = {person.id: structs.replace(person) for person in self.people}
        state.hosts = {
            person.id: person for person in state.people.values() if person.host and person.present
        }
        state.seats, state.queue = dict(self.seats), list(self.queue)
        state.hostless_since, state.paused_for = self.hostless_since, self.paused_for


class Arrived(Fact, frozen=True):
    person: str
    name: str
    host: bool = False
    bot: bool = False

    def apply(self, state: Table, at: float) -> None:
        person = state.people.setdefault(self.person, Person(self.person, self.name))
        person.name, person.host, person.bot, person.left_at = self.name, self.host, self.bot, None
        if self.host:
            state.hosts[self.person] = person
        elif state.hosts.pop(self.person, None):
            state.hostless_since = at


class Departed(Fact, frozen=True):
    person: str

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].left_at = state.play_time(at)
        if state.hosts.pop(self.person, None):
            state.hostless_since = at

    def story(self, state: Table) -> Phrase | None:
        return phrase("story_departed", name=state.name(self.person)) if self.person in state.seats else None


class Told(Fact, frozen=True):
    person: str
    key: str

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].told += (self.key,)


class Muted(Fact, frozen=True):
    person: str
    muted: bool

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].muted = self.muted

    def story(self, state: Table) -> Phrase:
        return phrase("story_muted" if self.muted else "story_unmuted", name=state.name(self.person))


class Banned(Fact, frozen=True):
    person: str
    banned: bool

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].banned = self.banned


class Seated(Fact, frozen=True):
    person: str
    seat: int

    def apply(self, state: Table, at: float) -> None:
        state.seats[self.person] = self.seat
        if self.person in state.queue:
            state.queue.remove(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("seated", name=state.name(self.person), seat=self.seat)


class Queued(Fact, frozen=True):
    person: str

    def apply(self, state: Table, at: float) -> None:
        state.queue.append(self.person)


class Unseated(Fact, frozen=True):
    """Out of a seat, or out of the queue for one."""

    person: str

    def apply(self, state: Table, at: float) -> None:
        if state.seats.pop(self.person, None) is None:
            state.queue.remove(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("story_unseated", name=state.name(self.person))


class Scored(Fact, frozen=True):
    person: str
    points: int

    def apply(self, state: Table, at: float) -> None:
        state.scores[self.person] = state.scores.get(self.person, 0) + self.points
        state.scorings.append((self.person, self.points))
        state.scored_at = state.play_time(at)

    def story(self, state: Table) -> Phrase:
        name, total = state.name(self.person), state.scores[self.person]
        return phrase("story_scored", name=name, points=self.points, total=total)


class Undone(Fact, frozen=True):
    """The latest scoring is taken back."""

    person: str
    points: int

    def apply(self, state: Table, at: float) -> None:
        state.scorings.pop()
        state.scores[self.person] -= self.points

    def story(self, state: Table) -> Phrase:
        key = "undone" if self.points > 0 else "correction_undone"
        return phrase(key, name=state.name(self.person), points=self.points, total=state.scores[self.person])


class StartPlanned(Fact, frozen=True):
    starts_at: float | None

    def apply(self, state: Table, at: float) -> None:
        state.starts_at = self.starts_at


class Started(Fact, frozen=True):
    def apply(self, state: Table, at: float) -> None:
        state.started_at, state.starts_at = state.play_time(at), None

    def story(self, state: Table) -> Phrase:
        return phrase("story_started", players=[person.name for person in state.by_seat()])


class Paused(Fact, frozen=True):
    def apply(self, state: Table, at: float) -> None:
        state.paused_at = at

    def story(self, state: Table) -> Phrase:
        return phrase("story_paused")


class Resumed(Fact, frozen=True):
    def apply(self, state: Table, at: float) -> None:
        if state.paused_at is not None:
            state.paused_for, state.paused_at = round(state.paused_for + at - state.paused_at, 6), None

    def story(self, state: Table) -> Phrase:
        return phrase("resumed")


class Finished(Fact, frozen=True):
    """Comes again when a host corrects a score afterwards."""

    standings: tuple[Standing, ...]

    def apply(self, state: Table, at: float) -> None:
        state.standings = self.standings
        if state.finished_at is None:
            state.finished_at = state.play_time(at)

    def story(self, state: Table) -> Phrase:
        return verdict(self.standings)


def verdict(standings: tuple[Standing, ...]) -> Phrase:
    winners = [standing for standing in standings if standing.winner]
    if not winners:
        return phrase("nobody_won")
    names = [winner.name for winner in winners]
    return phrase("won", names=names, winners=len(names), points=winners[0].points)


def facts_in(namespace: dict[str, Any]) -> tuple[type[Fact], ...]:
    """The kinds of fact that a module defines: `facts_in(globals())`."""
    kinds = (kind for kind in namespace.values() if isinstance(kind, type) and issubclass(kind, Fact))
    return tuple(kind for kind in kinds if kind is not Fact and kind.__module__ == namespace["__name__"])


FACTS = facts_in(globals())
