"""The daemon: it takes its data folder and its port, serves its rooms, and gives both back."""

import asyncio
import contextlib
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from aiohttp import web

from worldhost.access.gate import Gate
from worldhost.access.grants import Grants
from worldhost.access.listening import accepting
from worldhost.daemon.addresses import Addresses
from worldhost.daemon.awake import Awake, Need
from worldhost.daemon.config import Config
from worldhost.daemon.network import is_loopback, listen_on
from worldhost.daemon.process import allow_many_files
from worldhost.daemon.reach import Reach
from worldhost.daemon.registry import RoomRegistry
from worldhost.daemon.running import RunningRooms
from worldhost.daemon.trials import TrialRooms
from worldhost.daemon.tunnel import Tunnel
from worldhost.errors import UserError
from worldhost.port import Site
from worldhost.site.routes import make_site
from worldhost.store.folder import DataFolder

IDLE_SECONDS = 15.0  # for a connection that sends no request
LOOK_SECONDS = 3.0
_NEAR = timedelta(hours=6)


class Daemon:
    """Use it as `async with Daemon(config) as daemon`."""

    gate: Gate

    def __init__(self, config: Config) -> None:
        self.config = config
        self.data = DataFolder(config.server.data)
        self.addresses = Addresses(config.server)
        self._running = running = RunningRooms(self.data, self.addresses, config.folder)
        self.rooms, self.broken = running.rooms, running.broken
        self.registry = RoomRegistry(config, self.data, running)
        self.backups = running.backups
        self.trials = TrialRooms(self.addresses)
        self.sharing = Tunnel(lambda: self.local_address, self._follow_tunnel)
        self.reach = Reach(config.server, self.data, self.addresses, self.sharing, self._follow_address)
        self._exit = contextlib.AsyncExitStack()

    @property
    def port(self) -> int:
        return self.addresses.port

    @property
    def local_address(self) -> str:
        return self.addresses.local

    @property
    def address(self) -> str:
        return self.addresses.front

    def is_only_here(self, room: str) -> bool:
        return self.addresses.is_only_here(room)

    @property
    def console_link(self) -> str:
        """A browser sends nothing that follows the #, so the key reaches no proxy's log."""
        is_here = self.addresses.tunnel or (
            is_loopback(self.config.server.listen) and not self.config.server.public_url
        )
        front = self.local_address if is_here else self.address  # nor a third party
        return f"{front}console/#key={quote(self.gate.keys.host_key)}"

    def room_address(self, name: str) -> str:
        return self.addresses.room(name)

    def adapter_site(self, name: str, world: str) -> Site:
        return self._running.site(name, self.registry.plan_of(name), world)

    async def __aenter__(self) -> "Daemon":
        server = self.config.server
        async with contextlib.AsyncExitStack() as stack:
            allow_many_files()
            stack.callback(self.data.release)
            keys = self.data.claim()
            grants = Grants(self.data.path)
            grants.follow_host_key(keys.host_key)
            stack.push_async_callback(_save, grants)
            self.gate = Gate(keys, server.limits, server.public_url, server.proxies, grants)
            self._running.gate = self.trials.gate = self.gate
            listener = stack.enter_context(listen_on(server.listen, server.port))
            self.addresses.port = listener.getsockname()[1]
            runner = web.AppRunner(
                make_site(self), access_log=None, shutdown_timeout=1, keepalive_timeout=IDLE_SECONDS
            )
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await stack.enter_async_context(self.backups)
            stack.push_async_callback(self._running.close_all)
            self.broken.update(self.config.faults)
            await self.registry.open_all()
            stack.callback(asyncio.create_task(self._running.follow_files()).cancel)
            assert runner.server
            await stack.enter_async_context(accepting(listener, runner.server))
            stack.push_async_callback(self.trials.close_all)
            stack.push_async_callback(self.sharing.stop)
            stack.push_async_callback(self.reach.close)
            await self.reach.start(runner.server, self.registry.names)
            stack.callback(asyncio.create_task(self._look_after_the_laptop()).cancel)
            self._exit = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exit.aclose()

    def _follow_tunnel(self, address: str) -> None:
        self.addresses.tunnel, self.addresses.shared = address, self.sharing.rooms
        self.gate.set_tunnel(address, self.sharing.rooms)
        self._running.follow_address()

    def _follow_address(self) -> None:
        self.gate.set_public_url(self.addresses.public)
        self._running.follow_address()

    async def _look_after_the_laptop(self) -> None:
        """Follow its network, and hold off its sleep while guests are there or an evening is near."""
        awake = Awake()
        try:
            while True:
                await asyncio.sleep(LOOK_SECONDS)
                await self.reach.look()
                awake.hold(self.needs)
        finally:
            awake.hold("")

    @property
    def guests(self) -> int:
        """How many people are in its rooms, without hosts and bots."""
        present = (person for room in self.rooms.values() for person in room.live.room.state.present.values())
        return sum(not (person.bot or person.host) for person in present)

    @property
    def needs(self) -> Need:
        """What must stay awake just now."""
        if self.guests:
            return "presenting"
        soon, agendas = datetime.now(UTC) + _NEAR, (each.live.room.agenda for each in self.rooms.values())
        is_near = any(agenda.is_timed and (agenda.starts or soon) < soon for agenda in agendas)
        return "running" if is_near else ""


async def _save(grants: Grants) -> None:
    with contextlib.suppress(UserError):  # which is in the log
        await grants.saved()
