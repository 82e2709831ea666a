"""The daemon: its data, its rooms and its port."""

import asyncio
import contextlib
import dataclasses
import logging
import sys
from dataclasses import dataclass
from functools import cached_property
from random import SystemRandom
from typing import Any
from urllib.parse import quote, urlsplit

from aiohttp import web

from worldhost.access.gate import Gate
from worldhost.daemon.config import Config, RoomPlan
from worldhost.daemon.network import is_loopback, listen_on, local_network_address
from worldhost.daemon.registry import RoomRegistry
from worldhost.errors import UserError
from worldhost.port import Site, World
from worldhost.room.live import LiveRoom
from worldhost.room.room import Room
from worldhost.site.routes import make_site
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.worlds.builtin.endpoint import Endpoint
from worldhost.worlds.builtin.world import BuiltinWorld

IDLE_SECONDS = 15.0  # for a connection that sends no request

log = logging.getLogger(__name__)


@dataclass
class OpenRoom:
    plan: RoomPlan
    live: LiveRoom
    endpoint: Endpoint

    @property
    def guests(self) -> int:
        return sum(person.present and not person.host for person in self.live.room.state.people.values())

    def set_access(self, password: str, listed: bool) -> None:
        self.plan = dataclasses.replace(self.plan, password=password, listed=listed)
        self.endpoint.password = password

    def replan(self, plan: RoomPlan, board: Any = None) -> None:
        """Open a new lobby for the same people. The room's worlds stay as they are."""
        self.plan, self.endpoint.password = plan, plan.password
        self.endpoint.world.set_backdrop(plan.programme.scene.backdrop)
        self.live.play(plan.programme, board)


class Daemon:
    """Use it as `async with Daemon(config) as daemon`."""

    gate: Gate
    port: int

    def __init__(self, config: Config) -> None:
        self.config = config
        self.data = DataFolder(config.server.data)
        self.rooms: dict[str, OpenRoom] = {}
        self.broken: dict[str, UserError] = {}  # rooms that could not be opened
        self.registry = RoomRegistry(self)
        self._exit = contextlib.AsyncExitStack()

    @property
    def local_address(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.config.server.listen, self.config.server.listen)
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"

    @cached_property
    def address(self) -> str:
        """The front page, as guests reach it."""
        server = self.config.server
        if server.public_url:
            return server.public_url.rstrip("/") + "/"
        host = local_network_address() if server.listen == "0.0.0.0" else None
        return f"http://{host}:{self.port}/" if host else self.local_address

    @property
    def is_only_here(self) -> bool:
        """Whether its links are of no use on another machine."""
        return is_loopback(urlsplit(self.address).hostname or "")

    @property
    def console_link(self) -> str:
        """A browser sends nothing that follows the #, so the key reaches no proxy's log."""
        return f"{self.address}console/#key={quote(self.gate.keys.host_key)}"

    def room_address(self, name: str) -> str:
        return f"{self.address}r/{name}/"

    async def __aenter__(self) -> "Daemon":
        server = self.config.server
        async with contextlib.AsyncExitStack() as stack:
            _allow_many_files()
            stack.callback(self.data.release)
            self.gate = Gate(self.data.claim(), server.limits, server.public_url, server.proxies)
            listener = stack.enter_context(listen_on(server.listen, server.port))
            self.port = listener.getsockname()[1]
            runner = web.AppRunner(
                make_site(self), access_log=None, shutdown_timeout=1, keepalive_timeout=IDLE_SECONDS
            )
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            stack.push_async_callback(self._close_rooms)
            await self._open_rooms()
            await web.SockSite(runner, listener, backlog=2048).start()
            self._exit = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exit.aclose()

    async def open_room(self, name: str, plan: RoomPlan) -> OpenRoom:
        folder, loop = self.data.room(name), asyncio.get_running_loop()
        try:
            folder.mkdir(0o700, exist_ok=True)
        except OSError as error:
            raise UserError(
                f"This folder cannot be made ({error.strerror}). Check the disk.", folder
            ) from None
        journal = await asyncio.to_thread(Journal, self.data.journal(name))
        address, scene = self.room_address(name), plan.programme.scene
        builtin = BuiltinWorld(scene.backdrop)
        worlds: dict[str, World] = {}
        for world, other in plan.worlds.items():
            if other is None:
                worlds[world] = builtin
            else:
                (folder / world).mkdir(0o700, exist_ok=True)
                worlds[world] = other[0].open(
                    other[1], Site(name, scene, address, folder / world, self.config.folder)
                )
        room = Room(
            name,
            plan.programme,
            list(worlds),
            SystemRandom(),
            now=loop.time(),
            saved=journal.saved,
            address=address,
        )
        journal.saved = None
        endpoint = Endpoint(builtin, self.gate, lambda: room.title, room.holder_of, plan.password)
        self.rooms[name] = OpenRoom(plan, LiveRoom(room, journal, worlds), endpoint)
        self.broken.pop(name, None)
        await self.rooms[name].live.started.wait()
        return self.rooms[name]

    async def close_room(self, name: str) -> None:
        await self.rooms.pop(name).live.close()

    async def _open_rooms(self) -> None:
        for name, plan in self.registry.load().items():
            try:
                await self.open_room(name, plan)
            except UserError as error:
                self.broken[name] = error
        if self.broken and not self.rooms:
            raise next(iter(self.broken.values()))
        for name, fault in self.broken.items():
            log.error("%s stays closed. %s", name, fault)

    async def _close_rooms(self) -> None:
        await asyncio.gather(*map(self.close_room, list(self.rooms)))


def _allow_many_files() -> None:
    """Each guest and each journal takes a file descriptor, and the usual allowance is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, 10240):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard) if hard > 0 else wanted), hard)
                )
                return
