"""A room: its worlds' events go through its game, and come back as records to store and mail to send.

It has no clock, socket or file of its own, so that live play and a rehearsal run the same code.
"""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from worldhost import port
from worldhost.errors import UserError
from worldhost.games.table import facts
from worldhost.games.table.match import Match, RecordedStep
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import AskRoom, KeepForm, ListTop, NextGame, PutOut, Request, Silence, Step
from worldhost.room.batch import Batch, JournalJob
from worldhost.room.clock import Halt, RoomClock
from worldhost.room.commands import RoomCommands
from worldhost.room.display import Display
from worldhost.room.evening import Calendar, Evening
from worldhost.room.identities import Identities
from worldhost.room.input_filter import InputFilter
from worldhost.room.lineup import Lineup, Turn
from worldhost.room.mail import Mail, person_id, world_and_local
from worldhost.room.plan import EveningPlan
from worldhost.room.presence import Presence
from worldhost.room.programme import Programme
from worldhost.room.succession import Succession
from worldhost.room.voice import Voice
from worldhost.store.journal import Combined, Erased, Journal, Opening, Record, Saved
from worldhost.store.ledger import count_finished
from worldhost.text.folding import one_line
from worldhost.text.wording import Phrase, Wording, phrase

MAX_IDLE_STEPS = 5000

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Past:
    """What a room's journal knows, besides its latest game."""

    notes: Mapping[str, str] = field(default_factory=dict)
    merged: Mapping[str, str] = field(default_factory=dict)
    people: Iterable[tuple[str, str]] = ()  # the ids and names in its results
    mishaps: Callable[[], Sequence[Phrase]] = list  # what has befallen its files, for the hosts


class Room:
    def __init__(
        self,
        name: str,
        programme: Programme | Lineup,
        worlds: Sequence[str],
        rng: Random,
        *,
        now: float = 0.0,
        saved: Saved | None = None,
        address: str = "",
        past: Past | None = None,
        calendar: Calendar = float,
    ) -> None:
        """The first of `worlds` is the one without which the game stands still."""
        self.name, self.worlds, self.address = name, worlds, address
        self.lineup = programme if isinstance(programme, Lineup) else Lineup(programme)
        self._past = past = past or Past()
        self._presence = Presence(self, worlds[0])
        self.worlds_up = self._presence.up
        self.echoed: set[str] = set()  # the worlds that leave it to the room to show their own chat
        self.identities, self.names = Identities(past.merged), InputFilter()
        self.names.remember(past.people)
        self.evening, self.succession = Evening(self, calendar), Succession(self)
        self.desk = RoomCommands(self, self.identities, self.names, past.notes)
        self._rng, self._now, self._at = rng, now, saved.at if saved else 0.0
        self.clock = RoomClock(self._at, now)
        self.clock.set_halt("world", True, now)
        self._batch = Batch()
        self._idle_steps = 0
        turn = self.lineup.turn(onward=False)
        setup = saved.setup if saved else turn.programme.setup(self.lineup.board_for(turn.programme, None))
        self.match = Match(setup, rng, saved.history if saved else ())
        self.match.halted = True
        self.voice = Voice(self.match, turn.programme, address, self.identities)
        self.display = Display(self.match, turn.programme.scene, self.voice)
        self.display.add_to_bulletin(chat=self.desk.chat == "screen")
        self.names.reindex(self.state)
        if saved is None:
            self._begin(turn, None, None)
        else:
            self.succession.resume(saved)
            self.evening.bill()
            self._link_result()
        self._presence.await_or_dismiss(list(self.state.present))

    @property
    def state(self) -> Table:
        return self.match.state

    @property
    def programme(self) -> Programme:
        return self.lineup.current

    @property
    def words(self) -> Wording:
        return self.voice.words

    @property
    def title(self) -> str:
        return self.words.written(self.match.game.title(self.state))

    @property
    def due(self) -> float | None:
        """When `advance` next has something to do."""
        timer = None if self.match.due is None else self.clock.when(self.match.due)
        times = (timer, self._presence.until, self.evening.due)
        return min((time for time in times if time is not None), default=None)

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it."""
        holder = self.names.holder_of(self.state, name) or self.names.past_holder_of(name)
        return holder and self.identities.person(holder)

    # From whoever runs the room

    def handle(self, world: str, event: port.Event, now: float) -> list[Mail]:
        """Returns the mail that waits for no commit: people's chat, and notes on ignored input."""
        self.advance(now)
        urgent = []
        match event:
            case port.Said() | port.Whispered() | port.Clicked():
                urgent = self._input(world, event, now)
            case port.Entered():
                self._presence.enter(world, event, now)
            case port.Left():
                self._presence.leave(person_id(world, event.person))
                self._forget_passers_by()
            case port.WorldUp():
                self._presence.world_up(world, now)
            case port.WorldDown():
                self._presence.world_down(world, now)
        self.advance(now)  # an input can bring a timer forward into the past
        return urgent

    def advance(self, now: float) -> None:
        """Fire the timers that are due, each at its own time."""
        self._now = now
        self._presence.look(now)
        at = self.clock.at(now)
        while (due := self.match.due) is not None and due <= at and not self.clock.halts:
            self._at = max(self._at, due)
            self._run(lambda: self.match.fire(self._at), is_timer=True)
        self._at = max(self._at, at)
        self.evening.look(now)

    def take(self) -> Batch:
        """All that has come of the inputs and timers since the last call."""
        batch, self._batch = self._batch, Batch()
        try:
            batch.mail[:0] = self.display.changes(self._at)
        except Exception:
            log.exception("%s: the stage could not be built", self.name)
        return batch

    def take_all(self, journal: Journal, now: float) -> Batch:
        """For virtual time: `take`, with the records written and the errands run on the spot."""
        whole = Batch()
        while True:
            batch = self.take()
            if batch.records or self.match.due is not None:
                journal.write(batch.records, self.clock.at(now))
            whole.records += batch.records
            whole.mail += batch.mail
            if not batch.errands:
                return whole
            for errand in batch.errands:
                errand.attempt(journal)()
            self.advance(now)

    def play(self, programme: Programme, now: float, board: Any = None) -> None:
        """Open the lobby of another game, or of this one with other settings or another board."""
        self.advance(now)
        self.lineup.programme = programme
        self.open(Turn(programme), None, board)

    def replan(self, evening: EveningPlan | None) -> None:
        self.succession.replan(evening, is_under_way=self.evening.is_under_way)
        self.evening.bill()

    def retune(self, programme: Programme, evening: EveningPlan | None) -> None:
        """The same plan in another language, or with a board that has been edited."""
        self.lineup.programme, self.lineup.evening = programme, evening
        self.keep(self.lineup.confirm())
        self.restage()

    def restage(self) -> None:
        """After a new game, or a change of the room's language or address."""
        self.voice = Voice(self.match, self.programme, self.address, self.identities)
        self.display.restage(self.match, self.programme.scene, self.voice)

    def slept(self, since: float, now: float) -> None:
        """The daemon did not run between these times, which makes them a pause (rule G5)."""
        self.clock.set_halt("sleep", True, max(since, self._now))
        self.clock.set_halt("sleep", False, now)
        self.display.forget_hud()

    def set_disk_failed(self, failed: bool, now: float) -> list[Mail]:
        """Returns mail that cannot wait for the disk."""
        self.advance(now)
        self.set_halt("disk", failed, now)
        self.display.forget_hud()
        if not failed:
            return []
        return [self.voice.line(phrase("halted_disk"), None, "red"), Mail(None, self.display.huds(self._at))]

    # For its parts: see Controls

    def say(self, said: Phrase, to: str | None = None, colour: str = "gold") -> None:
        self._batch.mail.append(self.voice.line(said, to, colour))

    def command(self, person: str, make: Callable[[str], port.Command]) -> None:
        for world, local in map(world_and_local, self.identities.all_of(person)):
            self._batch.mail.append(Mail(world, make(local)))

    def keep(self, record: Record) -> None:
        self._batch.records.append(record)
        if isinstance(record, Combined | Erased):
            self.evening.bill()

    def act(self, decide: Callable[[Step[Any]], None]) -> None:
        self._run(lambda: self.match.act(self._at, decide))

    def run(self, decide: Callable[[Match, float], Step[Any]]) -> None:
        self._run(lambda: decide(self.match, self._at))

    def set_halt(self, halt: Halt, halted: bool, now: float) -> None:
        self.clock.set_halt(halt, halted, now)
        if self.match.halted and not self.clock.halts and self.state.running and not self.state.paused:
            self.say(phrase("resumed"))
        self.match.halted = bool(self.clock.halts)
        self.display.touch_everyone()

    def tell_mishaps(self, host: str) -> None:
        self._batch.mail += (self.voice.mishap(mishap, host) for mishap in self._past.mishaps())

    def errand(self, work: Callable[[Journal], T], done: Callable[[T], None], by: str | None = None) -> None:
        def failed(error: UserError) -> None:
            log.error("%s: %s", self.name, error)
            if by:
                self.say(phrase("results_unreadable"), by, "red")

        self._batch.errands.append(JournalJob(work, done, failed))

    def open(self, turn: Turn, request: NextGame | None = None, board: Any = None) -> None:
        before = self.match
        if before.state.started_at is None:
            self.lineup.give_back()
        board = board or self.lineup.board_for(turn.programme, before.setup.board)
        self.match = Match(turn.programme.setup(board), self._rng)
        self.match.halted = before.halted
        self._begin(turn, before, request)

    # Inputs

    def _input(self, world: str, event: port.Said | port.Whispered | port.Clicked, now: float) -> list[Mail]:
        person = self.state.present.get(self.identities.person(person_id(world, event.person)))
        if person is None:
            return []
        admitted, reply = self.names.admit(person, event, now)
        if not admitted:
            if reply:
                log.info("%s: ignored input from %s (%s)", self.name, person.name, reply.key)
            return [self.voice.line(reply, person.id, "red")] if reply else []
        text = "" if isinstance(event, port.Clicked) else one_line(event.text)
        is_public = isinstance(event, port.Said)
        urgent = self._relayed(world, event.person, person, text) if text and is_public else []
        if "disk" in self.clock.halts:
            urgent.append(self.voice.line(phrase("halted_disk"), person.id, "red"))
        elif isinstance(event, port.Clicked):
            self._run(lambda: self.match.click(self._at, person, event.prop), person)
        elif text:
            self._run(lambda: self.match.hear(self._at, person, text, public=is_public), person)
        return urgent

    def _relayed(self, world: str, local: str, person: Person, text: str) -> list[Mail]:
        if self.desk.chat == "off" and not person.host:
            return [Mail(world, port.Line(text, local, speaker=person.name))] if world in self.echoed else []
        line = port.Line(text, speaker=person.name)
        return [Mail(other, line) for other in self.worlds_up if other != world or other in self.echoed]

    def _forget_passers_by(self) -> None:
        """A room that idles for months must not gather everyone who ever looked in."""
        self._idle_steps = 0 if self.state.running else self._idle_steps + 2
        if self._idle_steps > MAX_IDLE_STEPS and not self.evening.is_under_way:
            self.succession.renew()

    # Steps

    def _begin(self, turn: Turn, before: Match | None, request: NextGame | None) -> None:
        repeats = self.lineup.repeats(turn.programme, self.match.setup.board)
        notes = self.lineup.take(turn, self.match.setup)
        self.restage()
        self._batch.records += [Opening(self.match.setup, self.title, turn.evening), *notes]
        self._idle_steps = 0
        try:
            step = self.match.open(self._at, before, request)
        except Exception:
            log.exception("%s: a fault in the rules; the game stays in its lobby", self.name)
            self.say(phrase("fault"), None, "red")
            step = self.match.act(self._at, lambda step: self.match.gather(step, before))
        for person in self.state.present:
            self.voice.language_of(person)
        self._absorb(step)
        for host in self.state.hosts if repeats else ():
            self.say(phrase("words_repeated", count=repeats), host, "grey")
        self.names.reindex(self.state)
        self.display.add_to_bulletin(result="")
        self.evening.bill()

    def _run(
        self, decide: Callable[[], Step[Any]], actor: Person | None = None, *, is_timer: bool = False
    ) -> None:
        try:
            step = decide()
        except Exception:
            log.exception("%s: a fault in the rules; the step was undone", self.name)
            self.say(phrase("fault"), actor.id if actor else None, "red")
            return
        if is_timer and step.concerned is None:
            self.display.touch_everyone()
        if step.facts and actor:
            self.display.touch([actor.id], and_no_other=True)
        self._absorb(step)

    def _absorb(self, step: Step[Any]) -> None:
        if step.facts:
            self.keep(RecordedStep(step.at, tuple(step.facts)))
            told = (notice.to for notice in step.notices if notice.to)
            self.display.touch([*told, *(step.concerned or ())], and_no_other=step.concerned is not None)
        for notice in step.notices:
            self.say(notice.phrase, notice.to, notice.colour)
        self._batch.mail += map(self.voice.cue, step.cues)
        for fact in step.facts:
            self._note(fact)
        for request in step.requests:
            self._grant(request)

    def _note(self, fact: facts.Fact) -> None:
        """What a fact means beyond its game."""
        match fact:
            case facts.Finished() | facts.Tallied():
                self.names.remember((each.person, each.name) for each in fact.standings)
                if self.state.over:
                    log.info("%s: %s is over, with %d standings", self.name, self.title, len(fact.standings))
                    self.evening.bill(has_news=True)
                    self._link_result()
            case facts.Banned():
                if not fact.banned and self.identities.is_here(fact.person):  # no world could put them out
                    person = self.state.people[fact.person]
                    self._presence.arrive(facts.Arrived(person.id, person.name, bot=person.bot))
                self.evening.bill()
            case facts.Merged():
                self._presence.merge(fact.old, fact.new)
                self.evening.bill()

    def _link_result(self) -> None:
        match = self.match

        def link(number: int) -> None:
            if self.match is match:
                self.display.add_to_bulletin(result=f"games/{number}")

        if self.state.over:
            self.errand(lambda journal: journal.ask(count_finished), link)

    def _grant(self, request: Request) -> None:
        match request:
            case NextGame():
                self.succession.follow(request)
            case PutOut():
                log.info("%s: %s is put out", self.name, self.state.name(request.person))
                reason = self.voice.words_of(request.person).written(request.reason)
                self.command(request.person, lambda local: port.Eject(local, reason))
            case Silence():
                self.command(request.person, lambda local: port.Mute(local, request.muted))
            case ListTop():
                self.desk.list_top(request.to)
            case KeepForm():
                self.desk.keep_form(request)
            case AskRoom(command="evening"):
                self.evening.tell(request.by, self._now)
            case AskRoom():
                self.desk.carry_out(request)
                self.display.add_to_bulletin(chat=self.desk.chat == "screen")
