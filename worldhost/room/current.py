"""The game that a room has now, with its voice and display, and all that has come of it."""

import logging
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from worldhost import port
from worldhost.errors import UserError
from worldhost.games.table.match import Match, RecordedStep, Setup
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import NextGame, Step
from worldhost.room.batch import Batch, JournalJob
from worldhost.room.clock import Halt, RoomClock
from worldhost.room.display import Display
from worldhost.room.identities import Identities
from worldhost.room.mail import Mail, world_and_local
from worldhost.room.plan import RoomPlan
from worldhost.room.voice import Voice
from worldhost.store.journal import Journal
from worldhost.store.records import Opening, Record, Saved
from worldhost.text.wording import Phrase, phrase

T = TypeVar("T")
log = logging.getLogger(__name__)


class CurrentGame:
    """The parts of a room act through this. It knows none of them, and reports each step to `on_step`."""

    def __init__(
        self,
        name: str,
        plan: RoomPlan,
        first: Saved | Setup,
        rng: Random,
        now: float,
        identities: Identities,
        address: str,
        on_step: Callable[[Step[Any]], None],
    ) -> None:
        saved = first if isinstance(first, Saved) else Saved(0, first, [], 0.0)
        self.is_co_host: Callable[[str], bool] = lambda _: False  # the daemon knows, and sets this
        self.name, self.plan, self.address, self.identities = name, plan, address, identities
        self.at = saved.at  # room time
        self.clock = RoomClock(self.at, now)
        self.clock.set_halt("world", True, now)
        self.match = Match(saved.setup, rng, saved.history)
        self.match.halted, self.match.can_whisper = True, identities.can_whisper
        self.voice = Voice(self.match, plan, address, identities)
        self.display = Display(self.match, plan.scene, self.voice)
        self._rng, self._on_step, self._batch = rng, on_step, Batch()

    @property
    def state(self) -> Table:
        return self.match.state

    @property
    def title(self) -> str:
        return self.voice.words.written(self.match.game.title(self.state))

    @property
    def has_records(self) -> bool:
        """Whether the mail so far must wait for the disk."""
        return bool(self._batch.records)

    def take(self) -> Batch:
        batch, self._batch = self._batch, Batch()
        try:
            batch.mail[:0] = self.display.changes(self.at)
        except Exception:
            log.exception("%s: the stage could not be built", self.name)
        return batch

    def say(self, said: Phrase, to: str | None = None, colour: str = "gold") -> None:
        self._batch.mail.append(self.voice.line(said, to, colour))

    def command(self, person: str, make: Callable[[str], port.Command]) -> None:
        """Send each world that this person is in a command, made from that world's id for them."""
        for world, local in map(world_and_local, self.identities.all_of(person)):
            self._batch.mail.append(Mail(world, make(local)))

    def post(self, mail: Mail) -> None:
        self._batch.mail.append(mail)

    def keep(self, record: Record) -> None:
        self._batch.records.append(record)

    def job(self, work: Callable[[Journal], T], done: Callable[[T], None], by: str | None = None) -> None:
        """Run `work` off the event loop, once all that came before it is stored."""

        def failed(error: UserError) -> None:
            log.error("%s: %s", self.name, error)
            if by:
                self.say(phrase("results_unreadable"), by, "red")

        self._batch.jobs.append(JournalJob(work, done, failed))

    def act(self, decide: Callable[[Step[Any]], None]) -> None:
        """Take a step in the game, on nobody's input."""
        self.run(lambda: self.match.act(self.at, decide))

    def run(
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

    def open(self, setup: Setup, evening: int, request: NextGame | None) -> None:
        """Open the lobby of another game, for the people of this one."""
        before = self.match if self.match.history else None
        last, self.match = self.match, Match(setup, self._rng)
        self.match.halted, self.match.lags = last.halted, last.lags
        self.match.can_whisper = last.can_whisper
        self.restage()
        self.keep(Opening(setup, self.title, evening))
        try:
            step = self.match.open(self.at, before, request)
        except Exception:
            log.exception("%s: a fault in the rules; the game stays in its lobby", self.name)
            self.say(phrase("fault"), None, "red")
            step = self.match.act(self.at, lambda step: self.match.gather(step, before))
        for person in self.state.present:
            self.voice.language_of(person)
        self.display.add_to_bulletin(result="")
        self._absorb(step)

    def restage(self) -> None:
        """Build all that is shown anew, as after a change of the room's language or address."""
        self.voice = Voice(self.match, self.plan, self.address, self.identities)
        self.display.restage(self.match, self.plan.scene, self.voice)

    def set_halt(self, halt: Halt, halted: bool, now: float) -> None:
        self.clock.set_halt(halt, halted, now)
        if self.match.halted and not self.clock.halts and self.state.running and not self.state.paused:
            self.say(phrase("resumed"))
        self.match.halted = bool(self.clock.halts)
        self.display.touch_everyone()

    def _absorb(self, step: Step[Any]) -> None:
        if step.facts:
            self.keep(RecordedStep(step.at, tuple(step.facts)))
            told = (notice.to for notice in step.notices if notice.to)
            self.display.touch([*told, *(step.concerned or ())], and_no_other=step.concerned is not None)
        for notice in step.notices:
            line = self.voice.line(notice.phrase, notice.to, notice.colour, routine=notice.routine)
            self._batch.mail.append(line)
        self._batch.mail += map(self.voice.cue, step.cues)
        self._on_step(step)
