"""A room: its worlds' events go through its game, and come back as records to store and mail to send.

It has no clock, socket or file of its own, so that live play and a rehearsal run the same code.
"""

import logging
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from worldhost.chat.folding import one_line
from worldhost.chat.wording import Phrase, Wording, phrase
from worldhost.errors import UserError
from worldhost.games.match import Match, RecordedStep, Setup
from worldhost.games.table.facts import Arrived, Finished
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import ListTop, NextGame, PutOut, Request, Silence, Step
from worldhost.port import (
    Clicked,
    Eject,
    Entered,
    Event,
    Left,
    Line,
    Mute,
    Said,
    ShowHud,
    Whispered,
    WorldDown,
    WorldUp,
)
from worldhost.room.batch import Batch, Errand
from worldhost.room.clock import Halt, RoomClock
from worldhost.room.display import Display
from worldhost.room.input_filter import InputFilter
from worldhost.room.mail import Mail, person_id, world_and_local
from worldhost.room.presence import Presence
from worldhost.room.programme import Programme
from worldhost.room.voice import Voice
from worldhost.store.journal import Journal, Opening, Rank, Saved

TOP_RANKS = 10
MAX_IDLE_STEPS = 5000

T = TypeVar("T")
log = logging.getLogger(__name__)


class Room:
    def __init__(
        self,
        name: str,
        programme: Programme,
        worlds: Sequence[str],
        rng: Random,
        *,
        now: float = 0.0,
        saved: Saved | None = None,
        address: str = "",
    ) -> None:
        """The first of `worlds` is the one without which the game stands still."""
        self.name, self.programme, self.worlds, self.address = name, programme, worlds, address
        self._presence = Presence(worlds)
        self.worlds_up = self._presence.up
        self.echoed: set[str] = set()  # the worlds that leave it to the room to show their own chat
        self._rng = rng
        self._at = saved.at if saved else 0.0
        self.clock = RoomClock(self._at, now)
        self.clock.set_halt("world", True, now)
        self._filter = InputFilter()
        self._batch = Batch()
        self.match = Match(saved.setup, rng, saved.history) if saved else Match(programme.setup(), rng)
        self._voice = Voice(programme, self.match.setup.settings, address)
        self.display = Display(self.match, programme.scene, self.words)
        if saved is None:
            self._batch.records.append(self._opening())
            self._absorb(self.match.open(0.0))
        elif not programme.offers(saved.setup):
            if self.state.running and saved.setup.game is programme.game:
                log.warning(
                    "%s: the saved game goes on as it began. A host's !new starts the configured one.", name
                )
            else:
                self._open(programme.setup(), None)
        self.match.halted = True
        self._restage()
        self._await_or_dismiss([person.id for person in self.state.people.values() if person.present])

    @property
    def state(self) -> Table:
        return self.match.state

    @property
    def words(self) -> Wording:
        return self._voice.words

    @property
    def title(self) -> str:
        return self.words.written(self.match.game.title(self.state))

    @property
    def due(self) -> float | None:
        """When `advance` next has something to do."""
        timer = None if self.match.due is None else self.clock.when(self.match.due)
        return self._presence.until if timer is None else timer

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it."""
        return self._filter.holder_of(self.state, name)

    def handle(self, world: str, event: Event, now: float) -> list[Mail]:
        """Returns the mail that waits for no commit: chat for other worlds, and notes on ignored input."""
        self.advance(now)
        urgent = []
        match event:
            case Said() | Whispered() | Clicked():
                urgent = self._input(world, event, now)
            case Entered():
                self._enter(world, event, now)
            case Left():
                self._leave(person_id(world, event.person))
                self._forget_passers_by()
            case WorldUp():
                self._world_up(world, now)
            case WorldDown():
                self._world_down(world, now)
        self.advance(now)  # an input can bring a timer forward into the past
        return urgent

    def advance(self, now: float) -> None:
        """Fire the timers that are due, each at its own time."""
        if self._presence.until is not None and now >= self._presence.until:
            self._stop_waiting(self._presence.until)
        at = self.clock.at(now)
        while (due := self.match.due) is not None and due <= at and not self.clock.halts:
            self._at = max(self._at, due)
            self.display.touch_everyone()
            self._run(lambda: self.match.fire(self._at))
        self._at = max(self._at, at)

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
        self.programme = programme
        self._open(programme.setup(board), None)
        self._restage()

    def set_disk_failed(self, failed: bool, now: float) -> list[Mail]:
        """Returns mail that cannot wait for the disk."""
        self.advance(now)
        self._set_halt("disk", failed, now)
        self.display.forget_hud()
        if not failed:
            return []
        return [
            self._voice.line(phrase("halted_disk"), None, "red"),
            Mail(None, ShowHud(self.display.hud(self._at))),
        ]

    def _input(self, world: str, event: Said | Whispered | Clicked, now: float) -> list[Mail]:
        person = self.state.people.get(person_id(world, event.person))
        if person is None or not person.present:
            return []
        admitted, reply = self._filter.admit(person, event, now)
        if not admitted:
            if reply:
                log.info("%s: ignored input from %s (%s)", self.name, person.name, reply.key)
            return [self._voice.line(reply, person.id, "red")] if reply else []
        text = "" if isinstance(event, Clicked) else one_line(event.text)
        others = self.worlds_up - ({world} - self.echoed) if text and isinstance(event, Said) else ()
        urgent = [Mail(other, Line(text, speaker=person.name)) for other in others]
        if "disk" in self.clock.halts:
            urgent.append(self._voice.line(phrase("halted_disk"), person.id, "red"))
        elif isinstance(event, Clicked):
            self._run(lambda: self.match.click(self._at, person, event.prop), person)
        elif text:
            self._run(lambda: self.match.hear(self._at, person, text, public=isinstance(event, Said)), person)
        return urgent

    def _enter(self, world: str, event: Entered, now: float) -> None:
        person = person_id(world, event.person)
        name = self._filter.name_for(self.state, person, event.name)
        log.info("%s: %s entered from %s%s", self.name, name, world, " as a host" * event.host)
        self.display.forget(person)
        self.display.touch(person)
        self._run(lambda: self.match.enter(self._at, Arrived(person, name, event.host, event.bot)))
        if self._presence.returned(person):
            self._stop_waiting(now)

    def _leave(self, person: str) -> None:
        if person in self.state.people:
            log.info("%s: %s left", self.name, self.state.name(person))
        self.display.forget(person)
        self._run(lambda: self.match.leave(self._at, person))

    def _forget_passers_by(self) -> None:
        """A room that idles for months must not gather everyone who ever looked in."""
        if len(self.match.history) > MAX_IDLE_STEPS and not self.state.running:
            setup = self.match.setup
            following = self.programme.setup(after=setup.board) if self.state.over else setup
            self._open(following, NextGame(carried=setup.game.carried(self.state)))
            self._restage()

    def _world_up(self, world: str, now: float) -> None:
        if world in self.worlds_up:  # it restarted unnoticed, so who is there is not known
            self._world_down(world, now)
        self.worlds_up.add(world)
        self.display.show_all(world)
        if world == self._presence.first:
            self._presence.begin_wait(now)
            self._set_halt("return", self._presence.is_waiting, now)
            self._set_halt("world", False, now)

    def _world_down(self, world: str, now: float) -> None:
        if world not in self.worlds_up:
            return
        self.worlds_up.remove(world)
        there = self._presence.in_world(self.state, world)
        if world != self._presence.first:
            for person in there:
                self._leave(person)
            return
        self._presence.until = None
        self._set_halt("world", True, now)
        self._await_or_dismiss(there)
        if self.state.running:
            self._say(phrase("halted_world"), None, "gold")

    def _await_or_dismiss(self, people: list[str]) -> None:
        """A running game keeps their turns for them, since it is not they who went."""
        if self.state.running:
            self._presence.expect(people)
        else:
            for person in people:
                self._leave(person)

    def _stop_waiting(self, now: float) -> None:
        for person in self._presence.end_wait():
            self._leave(person)
        self._set_halt("return", False, now)

    def _set_halt(self, halt: Halt, halted: bool, now: float) -> None:
        self.clock.set_halt(halt, halted, now)
        if self.match.halted and not self.clock.halts and self.state.running and not self.state.paused:
            self._say(phrase("resumed"), None, "gold")
        self.match.halted = bool(self.clock.halts)
        self.display.touch_everyone()

    def _run(self, decide: Callable[[], Step[Any]], actor: Person | None = None) -> None:
        try:
            step = decide()
        except Exception:
            log.exception("%s: a fault in the rules; the step was undone", self.name)
            self._say(phrase("fault"), actor.id if actor else None, "red")
            return
        if step.facts and actor:
            self.display.touch(actor.id)
        self._absorb(step)

    def _absorb(self, step: Step[Any]) -> None:
        if step.facts:
            self._batch.records.append(RecordedStep(step.at, tuple(step.facts)))
            self.display.touch(*(notice.to for notice in step.notices if notice.to))
            if any(isinstance(fact, Finished) for fact in step.facts):
                log.info(
                    "%s: %s is over, with %d standings", self.name, self.title, len(self.state.standings)
                )
        for notice in step.notices:
            self._say(notice.phrase, notice.to, notice.colour)
        for request in step.requests:
            self._grant(request)

    def _grant(self, request: Request) -> None:
        match request:
            case NextGame() if request.board:
                programme = self.programme
                self._errand(
                    lambda _: programme.find_board(request.board),
                    lambda board: self._follow(request, board),
                    request.by,
                )
            case NextGame():
                self._follow(request)
            case PutOut():
                world, local = world_and_local(request.person)
                log.info("%s: %s is put out", self.name, self.state.name(request.person))
                self._batch.mail.append(Mail(world, Eject(local, self.words.written(request.reason))))
            case Silence():
                world, local = world_and_local(request.person)
                self._batch.mail.append(Mail(world, Mute(local, request.muted)))
            case ListTop():
                game = self.match.game
                self._errand(
                    lambda journal: journal.ranks(game, TOP_RANKS),
                    lambda ranks: self._say(_top(ranks), request.to, "grey"),
                    request.to,
                )

    def _errand(self, work: Callable[[Journal], T], done: Callable[[T], None], by: str | None) -> None:
        def failed(error: UserError) -> None:
            self._say(phrase("no_such_board", reason=error.message), by, "red")

        self._batch.errands.append(Errand(work, done, failed))

    def _follow(self, request: NextGame, board: Any = None) -> None:
        self._open(self.programme.setup(board, after=self.match.setup.board), request)
        self._restage()

    def _open(self, setup: Setup, request: NextGame | None) -> None:
        before, self.match = self.match, Match(setup, self._rng)
        self.match.halted = before.halted
        self._voice = Voice(self.programme, setup.settings, self.address)
        self._batch.records.append(self._opening())
        self._absorb(self.match.open(self._at, before, request))

    def _restage(self) -> None:
        self.display.restage(self.match, self.programme.scene, self.words)
        self._filter.reindex(self.state)

    def _opening(self) -> Opening:
        return Opening(self.match.setup, self.title)

    def _say(self, said: Phrase, to: str | None, colour: str) -> None:
        self._batch.mail.append(self._voice.line(said, to, colour))


def _top(ranks: Sequence[Rank]) -> Phrase:
    entries = [
        phrase("top_entry", rank=place, name=rank.name, wins=rank.wins, points=rank.points)
        for place, rank in enumerate(ranks, 1)
    ]
    return phrase("top" if ranks else "no_top", ranks=entries)
