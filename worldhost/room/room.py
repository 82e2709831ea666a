"""A room: its worlds' events go through its game, and come back as records to store and mail to send.

It has no clock or socket of its own, so that live play and a rehearsal run the same code.
"""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random
from typing import Any

from msgspec import structs

from worldhost import port
from worldhost.agenda import signals
from worldhost.agenda.machine import Agenda
from worldhost.games.table import facts
from worldhost.games.table.match import Match
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import AskRoom, KeepForm, ListTop, NextGame, PutOut, Request, Silence, Step
from worldhost.room.batch import Batch
from worldhost.room.commands import RoomCommands
from worldhost.room.current import CurrentGame
from worldhost.room.evening import EveningNews
from worldhost.room.guest_names import GuestNames
from worldhost.room.identities import Identities
from worldhost.room.input_filter import InputFilter
from worldhost.room.mail import Mail, person_id
from worldhost.room.name_commands import NameCommands
from worldhost.room.plan import RoomPlan
from worldhost.room.presence import Presence
from worldhost.room.sequencer import PROGRESS, Calendar, Sequencer
from worldhost.room.shelf import Shelf
from worldhost.room.taking_back import TakingBack
from worldhost.store.journal import Journal
from worldhost.store.ledger import count_finished
from worldhost.store.records import Saved
from worldhost.text.folding import one_line
from worldhost.text.wording import Phrase, phrase

MAX_IDLE_STEPS = 5000
_CHEERED = ("solve", "pair", "cracked")  # cues

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Past:
    """What a room's journal knows."""

    saved: Saved | None = None  # its latest game
    notes: Mapping[str, str] = field(default_factory=dict)
    merged: Mapping[str, str] = field(default_factory=dict)
    last_evening: int = 0
    people: Iterable[tuple[str, str]] = ()  # the ids and names in its results
    mishaps: Callable[[], Sequence[Phrase]] = list  # what has befallen its files, for the hosts


class Room:
    def __init__(
        self,
        name: str,
        plan: RoomPlan,
        worlds: Sequence[str],
        rng: Random,
        *,
        now: float = 0.0,
        past: Past | None = None,
        shelf: Shelf | None = None,
        address: str = "",
        calendar: Calendar = float,
    ) -> None:
        """The first of `worlds` is the one without which the game stands still.

        With no saved game it reads its first board here, and makes it too unless `shelf` has it.
        """
        past = past or Past()
        self.name, self.worlds, self._rng, self._now = name, worlds, rng, now
        self.echoed: set[str] = set()  # the worlds that leave it to the room to show their own chat
        self.shelf = shelf or Shelf(plan.boards, past.notes)
        self.agenda = agenda = Agenda(plan.agenda, past.notes.get(PROGRESS, ""), past.last_evening)
        self.identities, self.names = Identities(past.merged), InputFilter()
        self.names.remember(past.people)
        self._mishaps, self._idle_steps = past.mishaps, 0
        actions = [] if past.saved else self._first_game(datetime.fromtimestamp(calendar(now), UTC))
        first = past.saved or next(each.setup for each in actions if isinstance(each, signals.OpenGame))
        self.current = current = CurrentGame(
            name, plan, first, rng, now, self.identities, address, self._follow
        )
        self.display, self.clock = current.display, current.clock
        self._news = EveningNews(current, agenda)
        self.sequencer = Sequencer(current, agenda, self.shelf, self._news, calendar)
        self.guests = GuestNames(current, self.names, past.notes)
        self._lines = TakingBack(current, self.guests)
        self._naming = NameCommands(current, self.guests, self.names, self._news, self._lines)
        self.commands = RoomCommands(current, self._naming, self._news, self.sequencer.tell, past.notes)
        self.presence = Presence(current, self.names, self.guests, worlds[0], self._is_worth_waiting)
        self.sequencer.begin(now, actions)
        self.names.reindex(self.state)
        self._link_result()
        self._naming.see_off_erased()
        self.presence.await_or_dismiss(list(self.state.present))

    @property
    def match(self) -> Match:
        return self.current.match

    @property
    def state(self) -> Table:
        return self.current.match.state

    @property
    def plan(self) -> RoomPlan:
        return self.current.plan

    @property
    def title(self) -> str:
        return self.current.title

    @property
    def due(self) -> float | None:
        """When `advance` next has something to do."""
        timer = None if self.match.due is None else self.clock.when(self.match.due)
        times = (timer, self.presence.until, self.sequencer.due)
        return min((time for time in times if time is not None), default=None)

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it."""
        return self.guests.holder_of(name)

    def learn_of(self, world: str, can: port.Abilities) -> None:
        """Note what a world that is being added needs of the room."""
        (self.echoed.discard if can.shows_chat else self.echoed.add)(world)
        self.presence.lags[world] = can.lag_seconds
        (self.identities.public_worlds.discard if can.whispers else self.identities.public_worlds.add)(world)

    def handle(self, world: str, event: port.Event, now: float) -> list[Mail]:
        """Take a world's event. Returns the mail that waits for no commit: chat, and refusals of input."""
        self.advance(now)
        urgent = []
        match event:
            case port.Said() | port.Whispered() | port.Clicked():
                urgent = self._input(world, event, now)
            case port.Entered():
                person = self.presence.enter(world, event, now)
                if event.host:
                    self._tell_troubles(person)
            case port.Left():
                self.presence.leave(person_id(world, event.person))
                self._forget_passers_by()
            case port.Retracted():
                self._lines.retract(self.identities.person(person_id(world, event.person)), event)
            case port.WorldUp():
                self.presence.world_up(world, now)
            case port.WorldDown():
                self.presence.world_down(world, now)
        self.advance(now)  # an input can bring a timer forward into the past
        return urgent

    def advance(self, now: float) -> None:
        """Fire the timers that are due, each at its own time."""
        self._now, current = now, self.current
        self.presence.look(now)
        at = self.clock.at(now)
        while (due := current.match.due) is not None and due <= at and not self.clock.halts:
            current.at = max(current.at, due)
            current.run(lambda: current.match.fire(current.at), is_timer=True)
        current.at = max(current.at, at)
        self.sequencer.look(now)

    def take(self) -> Batch:
        """All that has come of the inputs and timers since the last call."""
        return self.current.take()

    def take_all(self, journal: Journal, now: float) -> Batch:
        """For virtual time: `take`, with boards fetched, records written and jobs run on the spot."""
        whole = Batch()
        while True:
            self.fetch_boards(now)
            batch = self.take()
            if batch.records or self.match.due is not None:
                journal.write(batch.records, self.clock.at(now))
            whole.records += batch.records
            whole.mail += batch.mail
            if not batch.jobs:
                return whole
            for job in batch.jobs:
                job.attempt(journal)()
            self.advance(now)

    def fetch_boards(self, now: float) -> None:
        """For virtual time: answer the agenda's orders on the spot."""
        while order := self.agenda.order:
            self.sequencer.receive(order, self.shelf.fetch(order, self._rng))
            self.advance(now)

    def replan(self, plan: RoomPlan, event: signals.Input) -> None:
        """Take a changed plan, with the input that tells the agenda what a host wants of it."""
        is_reworded = (plan.language, plan.scene) != (self.plan.language, self.plan.scene)
        self.current.plan, self.shelf.files = plan, plan.boards
        if is_reworded:
            self.current.restage()
        self.sequencer.tell(event)

    def slept(self, since: float, now: float) -> None:
        """Count the time in which the daemon did not run as a pause (rule G5)."""
        self.clock.set_halt("sleep", True, max(since, self._now))
        self.clock.set_halt("sleep", False, now)
        self.display.forget_hud()

    def set_disk_failed(self, failed: bool, now: float) -> list[Mail]:
        """Pause the game, or let it go on. Returns mail that cannot wait for the disk."""
        self.advance(now)
        self.current.set_halt("disk", failed, now)
        self.display.forget_hud()
        if not failed:
            return []
        line = self.current.voice.line(phrase("halted_disk"), None, "red")
        return [line, Mail(None, self.display.huds(self.current.at))]

    def _first_game(self, moment: datetime) -> list[signals.Action]:
        situation = signals.Situation(moment)
        actions = self.agenda.take(signals.Restarted(), situation)
        if order := self.agenda.order:
            actions += self.agenda.take(
                signals.BoardReady(order, self.shelf.fetch(order, self._rng)), situation
            )
        return actions

    def _is_worth_waiting(self) -> bool:
        """It is not they who went, so no turn is passed over and no game begins with the first one back."""
        return self.state.running or self.agenda.is_under_way or self.agenda.starts_by_itself is not None

    def _tell_troubles(self, host: str) -> None:
        for mishap in self._mishaps():
            self.current.say(Phrase(mishap.key, mishap.values, "results"), host, "red")
        self.sequencer.tell_trouble(host)

    # Inputs

    def _input(self, world: str, event: port.Said | port.Whispered | port.Clicked, now: float) -> list[Mail]:
        current = self.current
        person = self.state.present.get(self.identities.person(person_id(world, event.person)))
        if person is None:
            return []
        admitted, reply = self.names.admit(person, event, now)
        if not admitted:
            if reply:
                log.info("%s: ignored input from a guest (%s)", self.name, reply.key)
            return [current.voice.line(reply, person.id, "red")] if reply else []
        text = "" if isinstance(event, port.Clicked) else one_line(event.text)
        is_public = isinstance(event, port.Said)
        is_secret = is_public and current.match.holds_back(person, text)
        echoes = self._relayed(world, event.person, person, text, is_secret) if text and is_public else []
        if "disk" in self.clock.halts:
            return [
                *(Mail(*echo) for echo in echoes),
                current.voice.line(phrase("halted_disk"), person.id, "red"),
            ]
        if isinstance(event, port.Clicked):
            current.run(lambda: current.match.click(current.at, person, event.prop), person)
        elif text:
            is_unseen = world in self.echoed or (isinstance(event, port.Said) and event.unseen)
            held = is_secret and is_unseen
            current.run(
                lambda: current.match.hear(current.at, person, text, public=is_public, held=held), person
            )
        return [Mail(to, structs.replace(line, answered=current.has_records)) for to, line in echoes]

    def _relayed(
        self, world: str, local: str, person: Person, text: str, is_secret: bool
    ) -> list[tuple[str, port.Line]]:
        if is_secret or (self.commands.chat == "off" and not person.host):
            return [(world, port.Line(text, local, speaker=person.name))] if world in self.echoed else []
        self._lines.note_speaker(person)
        line = port.Line(text, speaker=person.name)
        return [(other, line) for other in self.presence.up if other != world or other in self.echoed]

    def _forget_passers_by(self) -> None:
        """A room that idles for months must not gather everyone who ever looked in."""
        self._idle_steps = 0 if self.state.running else self._idle_steps + 2
        if self._idle_steps > MAX_IDLE_STEPS:
            self.sequencer.tell(signals.Renew())

    # What a step means beyond its game

    def _follow(self, step: Step[Any]) -> None:
        for fact in step.facts:
            self._note(fact)
        for request in step.requests:
            self._grant(request)
        if any(cue.name in _CHEERED and cue.to is None for cue in step.cues):
            scored = (fact for fact in step.facts if isinstance(fact, facts.Scored) and fact.points > 0)
            for person in dict.fromkeys(fact.person for fact in scored):
                self.current.post(Mail(None, port.ShowGesture(self.state.name(person), "cheer")))

    def _note(self, fact: facts.Fact) -> None:
        match fact:
            case facts.Gathered():
                self._idle_steps = 0
                self.names.reindex(self.state)
            case facts.Finished() | facts.Tallied():
                self.names.remember((each.person, each.name) for each in fact.standings)
                if self.state.over:
                    log.info("%s: %s is over, with %d standings", self.name, self.title, len(fact.standings))
                    self._news.show(has_news=True)
                    self._link_result()
            case facts.Banned():
                if fact.banned:
                    self._lines.after_ban(fact.person)
                elif self.identities.is_here(fact.person):  # no world could put them out
                    person = self.state.people[fact.person]
                    self.presence.arrive(facts.Arrived(person.id, person.name, bot=person.bot))
                self._news.show()
            case facts.Merged():
                self.presence.merge(fact.old, fact.new)
                self._news.show()

    def _link_result(self) -> None:
        match = self.match

        def link(number: int) -> None:
            if self.match is match:
                self.display.add_to_bulletin(result=f"games/{number}")

        if self.state.over:
            self.current.job(lambda journal: journal.ask(count_finished), link)

    def _grant(self, request: Request) -> None:
        current = self.current
        match request:
            case NextGame():
                self.sequencer.tell(signals.NextAsked(request))
            case PutOut():
                log.info("%s: a guest is put out", self.name)
                reason = current.voice.words_of(request.person).written(request.reason)
                current.command(request.person, lambda local: port.Eject(local, reason))
            case Silence():
                current.command(request.person, lambda local: port.Mute(local, request.muted))
            case ListTop():
                self.commands.list_top(request.to)
            case KeepForm():
                self.commands.keep_form(request, self.agenda.board)
            case AskRoom():
                self.commands.carry_out(request, self._now)
