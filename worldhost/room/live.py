"""Runs a room in real time: commit, then speak."""

import asyncio
import logging
import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from worldhost.errors import UserError
from worldhost.port import Event, World, WorldDown, WorldUp
from worldhost.room.invitations import Invitations
from worldhost.room.mail import Mail
from worldhost.room.outbox import Outbox
from worldhost.room.room import Room
from worldhost.room.supply import BoardSupply
from worldhost.store.journal import Journal
from worldhost.store.records import Record
from worldhost.text.wording import Phrase, phrase, phrase_in

CLOCK_SAVE_SECONDS = 0.9  # so that a countdown is right to within a second after a crash
DISK_RETRY_SECONDS = 1.0
WORLD_RETRY_SECONDS = 5.0
ASLEEP_SECONDS = 3.0  # a room whose clock runs wakes every second, so it slept if it is later than this

T = TypeVar("T")
log = logging.getLogger(__name__)


class LiveRoom:
    def __init__(self, room: Room, journal: Journal, worlds: Mapping[str, World]) -> None:
        self.room = room
        self.worlds: dict[str, World] = {}
        self.troubles: dict[str, str | Phrase] = {}  # why a world is down
        self.started = asyncio.Event()  # the worlds that were ready have their props
        self._journal = journal
        self._outboxes = dict[str, Outbox]()
        self._invitations = Invitations(room, self.worlds)
        self._loop = asyncio.get_running_loop()
        self._wake = asyncio.Event()
        self._this_turn, self._next_turn = asyncio.Event(), asyncio.Event()  # each is set once it has saved
        self._alarm: asyncio.TimerHandle | None = None
        self._saved_at = -math.inf
        self._closing = False
        self._awake_at = self._loop.time()
        self._supply = BoardSupply(room.name, room.shelf)
        self._fetching: asyncio.Task[None] | None = None
        self._world_tasks = dict[str, asyncio.Task[None]]()
        for name, world in worlds.items():
            self.add_world(name, world)
        self._task = asyncio.create_task(self._run())

    @property
    def healthy(self) -> bool:
        return not self._task.done()

    def add_world(self, name: str, world: World) -> None:
        self.worlds[name], self._outboxes[name] = world, Outbox(world)
        self.room.learn_of(name, world.abilities)
        self._world_tasks[name] = asyncio.create_task(self._keep(name, world))

    async def remove_world(self, name: str) -> None:
        """Leave a world, whose people thus leave the room."""
        if task := self._world_tasks.pop(name, None):
            task.cancel()
            await asyncio.wait([task], timeout=5)
            self.change(lambda: self.room.presence.world_down(name, self._loop.time()))
            self._send(self._invitations.changes())
            del self.worlds[name], self._outboxes[name]
            self.troubles.pop(name, None)

    def change(self, work: Callable[[], None]) -> None:
        """Do something to the room that is no world's event."""
        self.room.advance(self._now())
        self._wake.set()
        work()

    async def settled(self) -> None:
        """Return once the room waits for no board, and has saved its changes or has paused for the disk."""
        while self.room.agenda.order and not self._closing:
            await asyncio.wait([self._fetch_board()])
        if not self._closing:
            self._wake.set()
            await self._next_turn.wait()

    def receive(self, world: str, event: Event) -> None:
        if self._closing:  # those who are here now will be waited for after the restart
            return
        if isinstance(event, WorldDown) and self.troubles.get(world) != event.reason:
            self.troubles[world] = event.reason
            log.warning("%s: %s is down: %s", self.room.name, world, event.reason)
        elif isinstance(event, WorldUp) and world in self.troubles:
            del self.troubles[world]
            log.info("%s: %s is back", self.room.name, world)
        if isinstance(event, WorldUp | WorldDown):
            self._outboxes[world].clear()
            self._invitations.forget(world)
        if urgent := self.room.handle(world, event, self._now()):
            self._send(urgent)
        self._wake.set()

    async def close(self) -> None:
        """Save the clock, tell the people and leave the worlds."""
        self._closing = True
        self._wake.set()
        await asyncio.wait([self._task])
        tasks = [*self._world_tasks.values(), *filter(None, [self._fetching]), *self._supply.tasks]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=5)
        await self._off_loop(self._journal.close)

    async def _run(self) -> None:
        closing = False
        while not closing:
            closing = self._closing
            self._wake.clear()
            self._this_turn, self._next_turn = self._next_turn, asyncio.Event()
            try:
                await self._turn(closing)
            except Exception:
                log.exception("%s: a fault in the room", self.room.name)
            self.started.set()
            self._this_turn.set()
            if not self._closing:
                self._set_alarm()
                if self.room.agenda.order:
                    self._fetch_board()
                elif ahead := self.room.sequencer.ahead:
                    self.room.sequencer.ahead = None
                    self._supply.prepare(ahead)
                await self._wake.wait()

    async def _turn(self, closing: bool) -> None:
        self.room.advance(self._now())
        invitations = self._invitations.changes() if len(self.worlds) > 1 else []
        batch = self.room.take()
        batch.mail += invitations
        if batch.records and not await self._commit(batch.records):
            return
        if closing:
            batch.mail.append(self.room.current.voice.line(phrase("closing"), None, "gold"))
        self._send(batch.mail)
        if closing or self._loop.time() >= self._next_save():
            await self._commit([])
        for job in batch.jobs:
            finish = await self._off_loop(partial(job.attempt, self._journal))
            self.room.advance(self._now())
            finish()
            self._wake.set()

    async def _commit(self, records: Sequence[Record]) -> bool:
        """Keeps trying, with the game paused, until the disk takes them or the daemon stops."""
        failed = False
        while True:
            now = self._now()
            try:
                await self._off_loop(partial(self._journal.write, records, self.room.clock.at(now)))
                break
            except OSError as error:
                if not failed:
                    log.error(
                        "%s is paused: %s cannot be written (%s)", self.room.name, self._journal.path, error
                    )
                    self._send(self.room.set_disk_failed(True, now))
                failed = True
                for waiting in (self.started, self._this_turn, self._next_turn):
                    waiting.set()
            if self._closing:
                return False
            await asyncio.sleep(DISK_RETRY_SECONDS)
        self._saved_at = now
        if failed:
            log.warning("%s goes on: its journal can be written again", self.room.name)
            self.room.set_disk_failed(False, self._now())
            self._wake.set()
        return True

    def _send(self, mail: Sequence[Mail]) -> None:
        now = self._loop.time()
        for name, outbox in self._outboxes.items():
            if name in self.room.presence.up:
                try:
                    outbox.post([command for world, command in mail if world is None or world == name], now)
                except Exception:
                    log.exception("%s: a fault in sending to %s", self.room.name, name)

    def _now(self) -> float:
        """The time, once the room has been told of any in which the process did not run."""
        now = self._loop.time()
        is_ticking = self.room.match.due is not None and not self.room.clock.halts
        if now - self._awake_at > ASLEEP_SECONDS and is_ticking:
            log.info(
                "%s: nothing ran for %.0f s, which counts as a pause", self.room.name, now - self._awake_at
            )
            self.room.slept(self._awake_at, now)
        self._awake_at = now
        return now

    def _fetch_board(self) -> asyncio.Task[None]:
        async def fetch() -> None:
            try:
                if order := self.room.agenda.order:
                    await self._supply.fetch(order, lambda found: self.change(partial(receive, order, found)))
            except Exception:
                log.exception("%s: a fault in looking for a board", self.room.name)
                await asyncio.sleep(DISK_RETRY_SECONDS)
            self._wake.set()

        receive = self.room.sequencer.receive
        if self._fetching is None or self._fetching.done():
            self._fetching = asyncio.create_task(fetch())
        return self._fetching

    def _next_save(self) -> float:
        ticking = self.room.match.due is not None and not self.room.clock.halts
        return self._saved_at + CLOCK_SAVE_SECONDS if ticking else math.inf

    def _set_alarm(self) -> None:
        due = self.room.due
        when = min(
            self._next_save(), math.inf if due is None else due, *(box.due for box in self._outboxes.values())
        )
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if when == math.inf else self._loop.call_at(when, self._wake.set)

    async def _keep(self, name: str, world: World) -> None:
        """A fault in one world stops no other, and no room."""
        while True:
            try:
                await world.run(partial(self.receive, name))
            except UserError as error:
                why = phrase_in(
                    "worlds", "adapter_refuses", file=str(error.file or "none"), reason=error.reason
                )
                self.receive(name, WorldDown(why))
                return
            except Exception:
                log.exception("%s: a fault in %s", self.room.name, name)
            self.receive(name, WorldDown(phrase_in("worlds", "adapter_restarts")))
            await asyncio.sleep(WORLD_RETRY_SECONDS)

    async def _off_loop(self, work: Callable[[], T]) -> T:
        return await self._loop.run_in_executor(None, work)
