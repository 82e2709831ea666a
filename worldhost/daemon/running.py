"""The rooms that are open: each is put together from its plan, its journal and its worlds."""

import asyncio
import logging
from collections.abc import Mapping
from pathlib import Path
from random import SystemRandom

from worldhost.access.gate import Gate
from worldhost.access.register import Register
from worldhost.daemon.addresses import Addresses
from worldhost.errors import UserError
from worldhost.port import Site, World
from worldhost.room.guestbook import RoomGuestbook
from worldhost.room.live import LiveRoom
from worldhost.room.plan import RoomPlan
from worldhost.room.room import Room
from worldhost.site.rooms import OpenRoom
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.worlds.builtin.endpoint import Endpoint
from worldhost.worlds.builtin.world import BuiltinWorld

log = logging.getLogger(__name__)


class RunningRooms:
    gate: Gate  # once the data folder has given its keys

    def __init__(self, data: DataFolder, addresses: Addresses, config_folder: Path) -> None:
        self.rooms: dict[str, OpenRoom] = {}
        self.broken: dict[str, UserError] = {}  # rooms that could not be opened
        self._data, self._addresses, self._config_folder = data, addresses, config_folder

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
        self.broken.pop(name, None)
        await opened.live.started.wait()
        return opened

    async def close(self, name: str) -> None:
        await self.rooms.pop(name).live.close()

    async def close_all(self) -> None:
        await asyncio.gather(*map(self.close, list(self.rooms)))

    async def _assemble(self, name: str, plan: RoomPlan) -> OpenRoom:
        _make_folder(self._data.room(name))
        register = await asyncio.to_thread(Register, self._data.room(name) / "guests.json")
        journal = await asyncio.to_thread(Journal, self._data.journal(name))
        builtin = BuiltinWorld(plan.programme.scene.backdrop, register)
        worlds = {world: self._other_world(name, plan, world) or builtin for world in plan.worlds}
        room = Room(
            name,
            plan.programme,
            list(worlds),
            SystemRandom(),
            now=asyncio.get_running_loop().time(),
            saved=journal.saved,
            address=self._addresses.room(name),
        )
        journal.saved = None
        endpoint = Endpoint(
            builtin,
            self.gate,
            RoomGuestbook(room),
            plan.password,
            room=name,
            address=lambda: self._addresses.room(name),
        )
        return OpenRoom(plan, LiveRoom(room, journal, worlds), endpoint)

    def _other_world(self, name: str, plan: RoomPlan, world: str) -> World | None:
        if (other := plan.worlds[world]) is None:
            return None
        adapter, settings = other
        _make_folder(folder := self._data.room(name) / world)
        site = Site(name, plan.programme.scene, self._addresses.room(name), folder, self._config_folder)
        return adapter.open(settings, site)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(0o700, exist_ok=True)
    except OSError as error:
        raise UserError(f"This folder cannot be made ({error.strerror}). Check the disk.", folder) from None
