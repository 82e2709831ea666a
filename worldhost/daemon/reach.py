"""Who can join: this computer, its Wi-Fi, or anyone online. A change acts at once, and is remembered."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable

from aiohttp import web
from msgspec import Struct, structs

from worldhost.access.listening import accepting
from worldhost.daemon.addresses import Addresses
from worldhost.daemon.config import Server
from worldhost.daemon.network import is_loopback, listen_on, network_addresses
from worldhost.daemon.tunnel import Tunnel
from worldhost.errors import UserError
from worldhost.files.typed import convert
from worldhost.files.versioned import read_versioned, write_versioned
from worldhost.site.rooms import ReachChange, ReachView
from worldhost.store.folder import DataFolder
from worldhost.text.wording import phrase_in

FORMAT = 1
PATIENCE_SECONDS = 60.0  # without a phone, after which the console says what to try

log = logging.getLogger(__name__)


class _Chosen(Struct, frozen=True):
    format: int = FORMAT
    wifi: bool = False
    address: str = ""  # of this machine's, the one that the host picked
    own_address: str = ""
    over_address: str = ""  # the config's public_url at the time; if that changes, it wins
    shared: tuple[str, ...] = ()  # rooms


class Reach:
    def __init__(
        self,
        server: Server,
        data: DataFolder,
        addresses: Addresses,
        tunnel: Tunnel,
        moved: Callable[[], None],
    ) -> None:
        """`moved` hears that the rooms' links have changed."""
        self._server, self._path = server, data.path / "reach.json"
        self._addresses, self._tunnel, self._moved = addresses, tunnel, moved
        self._is_fixed = not is_loopback(server.listen)  # the config has opened it to the network
        self._chosen, self._found = _Chosen(), list[str]()
        self._listening, self._changing = contextlib.AsyncExitStack(), asyncio.Lock()
        self._since, self._has_phone = time.monotonic(), False

    async def start(self, http: web.Server, rooms: list[str]) -> None:
        self._http = http
        if self._path.exists():
            try:
                self._chosen = read_versioned(self._path, _Chosen, FORMAT, damaged="This file is damaged.")
            except UserError as error:
                log.warning("%s Only this computer can join, until you choose again in the console.", error)
        for room in self._chosen.shared:
            if room in rooms:
                self._tunnel.start(room)
        await self.look()

    async def close(self) -> None:
        await self._listening.aclose()

    def view(self, room: str) -> ReachView:
        addresses, is_open = self._addresses, self._is_fixed or self._chosen.wifi
        is_online = room in self._tunnel.rooms or bool(addresses.public)
        is_waiting = is_open and not (is_online or self._has_phone)
        return ReachView(
            "online" if is_online else "wifi" if is_open else "here",
            addresses.on_network or "",
            tuple(self._found),
            addresses.public,
            is_waiting and time.monotonic() - self._since > PATIENCE_SECONDS,
        )

    async def choose(self, change: ReachChange) -> None:
        if change.wifi is False and self._is_fixed:
            raise UserError(phrase_in("console", "reach_fixed"))
        changes = {key: value for key, value in structs.asdict(change).items() if value is not None}
        if change.own_address is not None:
            try:
                own = convert({"public_url": change.own_address.strip()}, Server, None).public_url
            except UserError:
                raise UserError(phrase_in("console", "reach_no_address")) from None
            changes |= {"own_address": own, "over_address": self._server.public_url}
        await self._keep(**changes)
        await self.look()

    async def share(self, room: str | None, *, on: bool) -> None:
        """Open a room to the internet through the tunnel, or close it. With no room, all are closed."""
        if on and room:
            self._tunnel.start(room)
        else:
            await self._tunnel.stop(room)
        await self._keep(shared=tuple(sorted(self._tunnel.rooms)))

    async def look(self) -> None:
        """Follow this machine's address, which changes with its network. Call it every few seconds."""
        async with self._changing:
            chosen, addresses = self._chosen, self._addresses
            is_open = self._server.listen == "0.0.0.0" or (chosen.wifi and not self._is_fixed)
            self._found = await asyncio.to_thread(network_addresses) if is_open else []
            wanted = chosen.address if chosen.address in self._found else next(iter(self._found), None)
            is_own = chosen.own_address and chosen.over_address == self._server.public_url
            was = (addresses.on_network, addresses.public)
            addresses.public = chosen.own_address if is_own else self._server.public_url
            if wanted != addresses.on_network:
                addresses.on_network = (
                    wanted if self._is_fixed else await self._listen(addresses.on_network, wanted)
                )
                self._since, self._has_phone = time.monotonic(), False
            if was != (addresses.on_network, addresses.public):
                self._moved()
            if is_open and not self._has_phone:
                peers = (_end(each, "peername") for each in self._http.connections)
                self._has_phone = any(
                    peer and peer not in self._found and not is_loopback(peer) for peer in peers
                )

    async def _listen(self, before: str | None, address: str | None) -> str | None:
        """Listen on this address besides this computer's own, and let go of those who came by the last."""
        await self._listening.aclose()
        for connection in self._http.connections:
            if before and _end(connection, "sockname") == before:
                connection.force_close()
        try:
            if address:
                listener = self._listening.enter_context(listen_on(address, self._addresses.port))
                await self._listening.enter_async_context(accepting(listener, self._http))
        except UserError:  # it has gone meanwhile, or another program has the port there
            return None
        return address

    async def _keep(self, **changes: object) -> None:
        async with self._changing:
            chosen = structs.replace(self._chosen, **changes)
            await asyncio.to_thread(write_versioned, self._path, chosen)
            self._chosen = chosen


def _end(connection: web.RequestHandler, which: str) -> str:
    found = connection.transport and connection.transport.get_extra_info(which)
    return str(found[0]) if found else ""
