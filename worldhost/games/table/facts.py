"""What can happen at any table.

Facts are what the journal stores, each under its `tag`. So a released fact keeps its tag, fields and meaning,
and a new field needs a default. A new fact of the table is tagged "table.NAME", which is no class's name, so
that it cannot collide with a fact of some other package's game.
"""

import re
from collections.abc import Callable
from typing import Any, ClassVar

from msgspec import Struct, structs

from worldhost.games.table.state import EveningTable, Person, ScoreDetail, Standing, Table, with_names
from worldhost.text.wording import Phrase, phrase

# The table's tags that have no prefix. There will be no more.
_PLAIN_TAGS = re.compile(
    "Gathered|Arrived|Departed|Told|Muted|Banned|Seated|Queued|Unseated|Scored|Undone|StartPlanned|Started"
    "|Paused|Resumed|Finished"
)


def _default_tag(class_name: str) -> str:
    return f"game.{class_name}" if _PLAIN_TAGS.fullmatch(class_name) else class_name


def stored_as(tag: str) -> Callable[[str], str]:
    """A tag for one class alone. A plain one would be inherited by a game's subclass of that fact."""
    own = iter([tag])
    return lambda class_name: next(own, None) or _default_tag(class_name)


class Fact(Struct, frozen=True, omit_defaults=True, tag=_default_tag, tag_field="fact"):
    """Something that has happened. It is stored under the class's `tag`, by default its name."""

    # Whether it may change a field of `Table`. If not, the scoreboard need not be worked out again.
    changes_table: ClassVar[bool] = True

    def apply(self, state: Any, at: float) -> None:
        """Change the state. `at` is room time. Nothing else ever changes a state."""

    def story(self, state: Any) -> Phrase | None:
        """This fact's line in a replay, given the state just after it."""
        return None


class Gathered(Fact, frozen=True, tag=stored_as("Gathered")):
    """A game's first fact: who stays on from the game before."""

    people: tuple[Person, ...] = ()
    seats: tuple[tuple[str, int], ...] = ()
    queue: tuple[str, ...] = ()
    hostless_since: float = 0.0
    paused_for: float = 0.0
    teams: tuple[tuple[str, str], ...] = ()
    seats_aside: tuple[tuple[str, int], ...] = ()
    past_scores: tuple[tuple[str, str, int], ...] = ()  # game, person and points (rule T1)

    def apply(self, state: Table, at: float) -> None:
        for person in self.people:
            state.enrol(structs.replace(person))
        state.teams, state.seats_aside = dict(self.teams), dict(self.seats_aside)
        state.hosts = {id: person for id, person in state.present.items() if person.host}
        for game, who, points in self.past_scores:
            state.past_scores.setdefault(game, {})[who] = points
        state.seats, state.queue = dict(self.seats), list(self.queue)
        state.hostless_since, state.paused_for = self.hostless_since, self.paused_for
        for person_id in state.present:
            state.begin_stay(person_id, at)


class Arrived(Fact, frozen=True, tag=stored_as("Arrived")):
    changes_table = False  # it drops what it outdates by itself, as Departed does
    person: str
    name: str
    host: bool = False
    bot: bool = False
    language: str = ""  # their client's

    def apply(self, state: Table, at: float) -> None:
        person = state.people.get(self.person) or Person(self.person, self.name)
        state.derived.clear()
        if (person.name, person.host) != (self.name, self.host) or self.person in state.kicked:
            state.derived_from_scores.clear()
        if self.person not in state.present:
            state.begin_stay(self.person, at)
        if state.running and self.person not in state.took_part and _has_seat(state, self.person):
            state.took_part[self.person] = None
            state.derived_from_scores.clear()
        person.host, person.bot, person.left_at = self.host, self.bot, None
        state.enrol(person, self.name)
        state.passed_over.discard(self.person)
        state.kicked.discard(self.person)
        if self.language not in ("", person.clients_language):
            person.language = person.clients_language = self.language
        if self.host:
            state.hosts[self.person] = person
        elif state.hosts.pop(self.person, None):
            state.hostless_since = at


class Departed(Fact, frozen=True, tag=stored_as("Departed")):
    changes_table = False
    person: str

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].left_at = state.play_time(at)
        state.present.pop(self.person, None)
        state.end_stay(self.person, at)
        state.derived.clear()
        if state.hosts.pop(self.person, None):
            state.hostless_since = at

    def story(self, state: Table) -> Phrase | None:
        return phrase("story_departed", name=state.name(self.person)) if self.person in state.seats else None


class Named(Fact, frozen=True, tag=stored_as("table.Named")):
    """Someone has another name from here on, whether or not they are in the world."""

    person: str
    name: str

    def apply(self, state: Table, at: float) -> None:
        state.enrol(state.people[self.person], self.name)


class Told(Fact, frozen=True, tag=stored_as("Told")):
    changes_table = False
    person: str
    key: str

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].told += (self.key,)


class Muted(Fact, frozen=True, tag=stored_as("Muted")):
    person: str
    muted: bool

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].muted = self.muted

    def story(self, state: Table) -> Phrase:
        return phrase("story_muted" if self.muted else "story_unmuted", name=state.name(self.person))


class Kicked(Fact, frozen=True, tag=stored_as("table.Kicked")):
    """A host has put someone out. Unless they come back, they have no result in a game that was running."""

    person: str

    def apply(self, state: Table, at: float) -> None:
        if state.running:
            state.kicked.add(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("story_kicked", name=state.name(self.person))


class Banned(Fact, frozen=True, tag=stored_as("Banned")):
    person: str
    banned: bool

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].banned = self.banned
        if self.banned:
            state.void(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("story_banned" if self.banned else "story_unbanned", name=state.name(self.person))


class Seated(Fact, frozen=True, tag=stored_as("Seated")):
    person: str
    seat: int

    def apply(self, state: Table, at: float) -> None:
        state.seats[self.person] = self.seat
        if state.running and self.person in state.present:
            state.took_part[self.person] = None
        if self.person in state.queue:
            state.queue.remove(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("seated", name=state.name(self.person), seat=self.seat)


class Queued(Fact, frozen=True, tag=stored_as("Queued")):
    changes_table = False
    person: str

    def apply(self, state: Table, at: float) -> None:
        state.derived.clear()
        state.queue.append(self.person)


class Unseated(Fact, frozen=True, tag=stored_as("Unseated")):
    """Out of a seat, a seat that is kept for a later game, or the queue for one."""

    person: str

    def apply(self, state: Table, at: float) -> None:
        state.seats.pop(self.person, None)
        state.seats_aside.pop(self.person, None)
        if self.person in state.queue:
            state.queue.remove(self.person)

    def story(self, state: Table) -> Phrase:
        return phrase("story_unseated", name=state.name(self.person))


class Scored(Fact, frozen=True, tag=stored_as("Scored")):
    """Someone gets points, or loses them. `give_points` records it with their team."""

    person: str
    points: int
    team: str = ""  # which gets them too
    prize: Phrase | None = None  # what they are for
    by_host: bool = False  # a correction

    def apply(self, state: Table, at: float) -> None:
        state.add_scoring(self.person, self.points, ScoreDetail(self.team, self.prize, self.by_host))
        state.scored_at = state.play_time(at)

    def story(self, state: Table) -> Phrase:
        name, total = state.name(self.person), state.scores[self.person]
        key = "story_corrected" if self.by_host else "story_scored"
        return phrase(key, name=name, points=self.points, total=total)


class Undone(Fact, frozen=True, tag=stored_as("Undone")):
    """The latest scoring is taken back."""

    person: str
    points: int
    prize: Phrase | None = None
    by_host: bool = False

    def apply(self, state: Table, at: float) -> None:
        state.scorings.pop()
        reason = state.reasons.pop(len(state.scorings), ScoreDetail())
        state.add_points(self.person, -self.points, reason.team)
        if reason.prize and self.points > 0:
            state.undo(self.person, reason.prize)

    def story(self, state: Table) -> Phrase:
        is_correction = self.by_host or self.points <= 0
        prize = self.prize if self.prize and not state.is_secret(self.prize) else ""
        key = "correction_undone" if is_correction else "undone_for" if prize else "undone"
        name, total = state.name(self.person), state.scores[self.person]
        return phrase(key, name=name, points=self.points, total=total, prize=prize)


class StartPlanned(Fact, frozen=True, tag=stored_as("StartPlanned")):
    starts_at: float | None

    def apply(self, state: Table, at: float) -> None:
        state.starts_at = self.starts_at


class Started(Fact, frozen=True, tag=stored_as("Started")):
    def apply(self, state: Table, at: float) -> None:
        state.started_at, state.starts_at = state.play_time(at), None
        state.took_part.update(dict.fromkeys(person.id for person in state.players_here()))
        state.took_part.update(dict.fromkeys(filter(state.present.get, state.seats_aside)))

    def story(self, state: Table) -> Phrase:
        return phrase("story_started", players=[person.name for person in state.players_here()])


class Paused(Fact, frozen=True, tag=stored_as("Paused")):
    def apply(self, state: Table, at: float) -> None:
        state.paused_at = at

    def story(self, state: Table) -> Phrase:
        return phrase("story_paused")


class Resumed(Fact, frozen=True, tag=stored_as("Resumed")):
    def apply(self, state: Table, at: float) -> None:
        if state.paused_at is not None:
            state.paused_for, state.paused_at = round(state.paused_for + at - state.paused_at, 6), None

    def story(self, state: Table) -> Phrase:
        return phrase("resumed")


class Finished(Fact, frozen=True, tag=stored_as("Finished")):
    """Comes again when a host corrects a score afterwards."""

    standings: tuple[Standing, ...]
    teams: tuple[Standing, ...] = ()  # a team's name stands for the person too
    barred: tuple[Standing, ...] = ()  # the banned, who are in the results again when the ban is lifted

    def apply(self, state: Table, at: float) -> None:
        names = {person: state.name(person) for person in state.final_names}
        state.standings, state.team_standings = with_names(self.standings, names), self.teams
        if state.finished_at is None:
            state.finished_at = state.play_time(at)

    def story(self, state: Table) -> Phrase:
        return verdict(state)


class FinaleSeen(Fact, frozen=True, tag=stored_as("table.FinaleSeen")):
    """A guest may start the next game, and an evening's result takes the place of its last game's."""

    def apply(self, state: Table, at: float) -> None:
        state.finale_seen = True


class CalledOff(Fact, frozen=True, tag=stored_as("table.CalledOff")):
    """A lobby is over without a game or a result, since a host has skipped the rest of its evening."""

    def apply(self, state: Table, at: float) -> None:
        state.finished_at, state.starts_at = state.play_time(at), None


class Tallied(Fact, frozen=True, tag=stored_as("table.Tallied")):
    """The results so far of a game that has no end: those of the people whose results have changed."""

    standings: tuple[Standing, ...]

    def apply(self, state: Table, at: float) -> None:
        state.tallied.update((standing.person, standing) for standing in self.standings)


class Merged(Fact, frozen=True, tag=stored_as("table.Merged")):
    """Two people are one, who goes on as `new`."""

    old: str
    new: str

    def apply(self, state: Table, at: float) -> None:
        state.merge(self.old, self.new)
        state.kicked.discard(self.old)

    def story(self, state: Table) -> Phrase:
        return phrase("merged", old=state.name(self.old), name=state.name(self.new))


class Teamed(Fact, frozen=True, tag=stored_as("table.Teamed")):
    person: str
    team: str

    def apply(self, state: Table, at: float) -> None:
        state.teams[self.person] = self.team

    def story(self, state: Table) -> Phrase:
        return phrase("teamed", name=state.name(self.person), team=self.team)


class LanguageChosen(Fact, frozen=True, tag=stored_as("table.LanguageChosen")):
    person: str
    language: str

    def apply(self, state: Table, at: float) -> None:
        state.people[self.person].language = self.language


class DropAsked(Fact, frozen=True, tag=stored_as("table.DropAsked")):
    """A host's !new would drop a running game, and waits to be repeated."""

    host: str

    def apply(self, state: Table, at: float) -> None:
        state.drop_asked = (self.host, at)


class Noted(Fact, frozen=True, tag=stored_as("table.Noted")):
    """Something that a host did, of which the other facts would not tell in a replay."""

    changes_table = False
    said: Phrase

    def story(self, state: Table) -> Phrase:
        return self.said


class Billed(Fact, frozen=True, tag=stored_as("table.Billed")):
    """Where the evening stands, for the lobby and the finale. A row is a place, a name and points."""

    heading: Phrase
    table: tuple[tuple[int, str, int], ...] = ()
    teams: tuple[tuple[int, str, int], ...] = ()
    next: Phrase | None = None
    last: bool = False  # the evening is over, and the podium is the evening's

    def apply(self, state: Table, at: float) -> None:
        state.bill = EveningTable(self.heading, self.table, self.teams, self.next, self.last)


def winners(state: Table) -> list[Standing]:
    """Return those who have won a finished game: with teams, the teams."""
    teams = [each for each in state.team_standings if each.winner]
    return teams or [each for each in state.standings if each.winner]


def verdict(state: Table) -> Phrase:
    if not (best := winners(state)):
        return phrase("nobody_won")
    return phrase("won", names=[each.name for each in best], winners=len(best), points=best[0].points)


def _has_seat(state: Table, person: str) -> bool:
    return state.everyone_plays or person in state.seats or person in state.seats_aside


def facts_in(namespace: dict[str, Any]) -> tuple[type[Fact], ...]:
    """The kinds of fact that a module defines: `facts_in(globals())`."""
    kinds = (kind for kind in namespace.values() if isinstance(kind, type) and issubclass(kind, Fact))
    return tuple(kind for kind in kinds if kind is not Fact and kind.__module__ == namespace["__name__"])


FACTS = facts_in(globals())
