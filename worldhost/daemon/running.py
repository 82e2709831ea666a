"""The rooms that are open: each is put together from its plan, its journal and its worlds."""

import asyncio
import logging
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from random import SystemRandom

from worldhost.access.gate import Gate
from worldhost.access.register import Register
from worldhost.agenda.machine import Agenda
from worldhost.agenda.signals import PlanChanged
from worldhost.daemon.addresses import Addresses
from worldhost.errors import UserError
from worldhost.files.disk import make_folder
from worldhost.games.table.match import replay
from worldhost.port import Site, World
from worldhost.room.guestbook import RoomGuestbook
from worldhost.room.live import LiveRoom
from worldhost.room.plan import RoomPlan
from worldhost.room.room import Past, Room
from worldhost.room.shelf import Shelf
from worldhost.room.supply import BoardSupply
from worldhost.site.rooms import OpenRoom
from worldhost.store.backups import Backups
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.store.standings import people
from worldhost.text.wording import phrase_in
from worldhost.worlds.builtin.endpoint import Endpoint
from worldhost.worlds.builtin.world import BuiltinWorld

_LOOK_SECONDS = 1.0

log = logging.getLogger(__name__)


class RunningRooms:
    gate: Gate  # once the data folder has given its keys

    def __init__(self, data: DataFolder, addresses: Addresses, config_folder: Path) -> None:
        self.rooms: dict[str, OpenRoom] = {}
        self.broken: dict[str, UserError] = {}  # rooms that could not be opened
        self._data, self._addresses, self._config_folder = data, addresses, config_folder
        self.backups = Backups(data)

    async def open_all(self, plans: Mapping[str, RoomPlan]) -> None:
        """One room's trouble stops the start only if no other room opens."""
        for name, plan in plans.items():
            try:
                await self.open(name, plan)
            except UserError:
                continue
        if self.broken and not self.rooms:
            raise next(iter(self.broken.values()))
        for name, fault in self.broken.items():
            log.error("%s stays closed. %s", name, fault)

    async def open(self, name: str, plan: RoomPlan) -> OpenRoom:
        try:
            opened = self.rooms[name] = await self._assemble(name, plan)
        except UserError as error:
            self.broken[name] = error
            raise
        except Exception as error:  # such as a plugin's
            log.exception("%s: a fault in opening it", name)
            self.broken[name] = UserError(phrase_in("faults", "room_fault"))
            raise self.broken[name] from error
        self.broken.pop(name, None)
        await opened.live.started.wait()
        await opened.live.settled()
        return opened

    async def close(self, name: str) -> None:
        await self.rooms.pop(name).live.close()

    async def close_all(self) -> None:
        await asyncio.gather(*map(self.close, list(self.rooms)))

    def follow_address(self) -> None:
        for name, opened in self.rooms.items():
            opened.live.room.current.address = self._addresses.room(name)
            opened.live.change(opened.live.room.current.restage)

    async def follow_files(self) -> None:
        """Have each lobby follow its board or lists when they change on the disk. It runs until cancelled."""
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            idle = [each.live for each in self.rooms.values() if each.live.room.state.started_at is None]
            for live in await asyncio.to_thread(_with_changed_files, idle):
                live.change(partial(live.room.sequencer.tell, PlanChanged(live.room.plan.agenda)))

    async def _assemble(self, name: str, plan: RoomPlan) -> OpenRoom:
        make_folder(self._data.room(name), private=True)
        register = await asyncio.to_thread(Register, self._data.room(name) / "guests.json")
        journal = await asyncio.to_thread(self.backups.open, name)
        try:
            room = await self._room(name, plan, journal)
            builtin = BuiltinWorld(plan.scene.backdrop, register)
            builtin.set_backdrop(plan.scene.backdrop, plan.scene.hung(plan.picture))
            worlds = {
                world: self.open_world(name, plan, world) if other else builtin
                for world, other in plan.worlds.items()
            }
        except BaseException:
            journal.close()
            raise
        endpoint = Endpoint(
            builtin,
            self.gate,
            RoomGuestbook(room),
            plan.password,
            room=name,
            address=lambda: self._addresses.room(name),
        )
        room.current.is_co_host = endpoint.is_co_host
        return OpenRoom(LiveRoom(room, journal, worlds), endpoint)

    async def _room(self, name: str, plan: RoomPlan, journal: Journal) -> Room:
        saved, journal.saved = journal.saved, None
        if plan.fault:
            if not (saved and replay(saved.setup, saved.history).running):
                raise plan.fault
            log.error("%s opens only because a game is running in it. %s", name, plan.fault)
        shelf = Shelf(plan.boards, journal.notes)
        if saved is None:
            await BoardSupply(name, shelf).stock_up(Agenda(plan.agenda).following.order)
        known = await asyncio.to_thread(people, self._data.journal(name)) if saved else []
        loop = asyncio.get_running_loop()
        return Room(
            name,
            plan,
            list(plan.worlds),
            SystemRandom(),
            now=loop.time(),
            shelf=shelf,
            address=self._addresses.room(name),
            past=Past(
                saved,
                journal.notes,
                journal.merged,
                journal.last_evening,
                reversed(known),
                partial(self.backups.mishaps, name),
            ),
            calendar=lambda now: time.time() + now - loop.time(),
        )

    def open_world(self, name: str, plan: RoomPlan, world: str) -> World:
        other = plan.worlds[world]
        assert other
        adapter, settings = other
        return adapter.open(settings, self.site(name, plan, world))

    def site(self, name: str, plan: RoomPlan, world: str) -> Site:
        """Return what a world's adapter is told of a room, and make its folder."""
        make_folder(folder := self._data.room(name) / world, private=True)
        address = self._addresses.room(name)
        return Site(name, plan.scene, address, folder, self._config_folder, language=plan.language)


def _with_changed_files(rooms: list[LiveRoom]) -> list[LiveRoom]:
    return [live for live in rooms if live.room.shelf.has_changed()]
