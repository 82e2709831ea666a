"""What is checked of every connection: its origin, its address's limits, and any secret that it offers."""

import asyncio
import ipaddress
import logging
import time
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Annotated, Protocol
from urllib.parse import urlsplit
from weakref import WeakSet

from aiohttp import web
from msgspec import Meta, Struct

from worldhost.access.grants import Grants
from worldhost.access.guessing import Guesses, Verdict
from worldhost.access.hosts import Host
from worldhost.access.keys import Keys, is_same_secret
from worldhost.access.refusals import door_text
from worldhost.rates import Windows
from worldhost.text.languages import choose_language

_Count = Annotated[int, Meta(ge=1, le=1_000_000)]
_THIS_MACHINE = "this machine"
_LOCAL = tuple(map(ipaddress.ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))

log = logging.getLogger(__name__)


class Limits(Struct, frozen=True):
    connections: _Count = 6000
    connections_per_address: _Count = 200  # a school or an office shares one address
    joins_per_minute: _Count = 600  # from one address
    wrong_secrets_per_minute: _Count = 10  # from one address, for keys, for codes and for each password
    rooms: _Count = 500


class Watcher(Protocol):
    def hosts_changed(self) -> None: ...


class Gate:
    def __init__(
        self,
        keys: Keys,
        limits: Limits,
        public_url: str = "",
        proxies: Sequence[str] = (),
        grants: Grants | None = None,
    ) -> None:
        """`proxies` are the addresses, besides this machine's own, whose X-Forwarded-For is believed."""
        self.keys = keys
        self.grants = grants or Grants()
        self.grants.on_withdrawn = self._tell_watchers
        self.watchers: WeakSet[Watcher] = WeakSet()
        self._consoles: dict[Hashable, tuple[str, Host]] = {}
        self.guesses = Guesses(limits.wrong_secrets_per_minute)
        self._limits = limits
        self._tunnel_host = ""
        self._shared: frozenset[str] = frozenset()
        self._public_host = _host_of(public_url)
        self._proxies = frozenset(proxies)
        self._open: Counter[str] = Counter()
        self._connections = 0
        self._joins = Windows(limits.joins_per_minute, 60)
        self._host_addresses: dict[str, str] = {}  # the latest of each, by the id of their link
        self._logged = Windows(5, 60)

    def set_tunnel(self, address: str, rooms: frozenset[str] = frozenset()) -> None:
        """Note a Cloudflare tunnel that ends on this machine (empty for none), and the rooms it leads to."""
        self._tunnel_host, self._shared = _host_of(address), rooms
        self._tell_watchers()

    def set_public_url(self, address: str) -> None:
        self._public_host = _host_of(address)

    def is_through_tunnel(self, request: web.BaseRequest) -> bool:
        """Cloudflare adds its header to each request, and a visitor cannot take it off."""
        host = _host_of(f"//{request.headers.get('Host', '')}")
        is_passed_on = "CF-Connecting-IP" in request.headers and host != self._public_host
        return bool(self._tunnel_host or self._shared) and (is_passed_on or host == self._tunnel_host != "")

    def is_shared(self, room: str) -> bool:
        return room in self._shared

    def reaches(self, request: web.BaseRequest, room: str) -> bool:
        """Whether this room exists at all for whoever makes the request."""
        return self.is_shared(room) or not self.is_through_tunnel(request)

    def address_of(self, request: web.BaseRequest) -> str:
        peer = _network_of(request.remote or "")
        visitor = request.headers.get("CF-Connecting-IP")
        # Any other proxy would pass on this header as the visitor wrote it.
        has_other_proxy = self._public_host and _host_of(f"//{request.host}") != self._tunnel_host
        if visitor and peer == _THIS_MACHINE and self._tunnel_host and not has_other_proxy:
            return _network_of(visitor.strip())
        if peer == _THIS_MACHINE or request.remote in self._proxies:
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
            return _network_of(forwarded) if forwarded else peer
        return peer

    def check_origin(self, request: web.BaseRequest) -> None:
        """Another site's page must not act in the name of whoever has it open."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        host = _host_of(origin)
        ours = (_host_of(f"//{request.headers.get('Host', '')}"), self._public_host, self._tunnel_host)
        if not host or host not in ours:
            raise self.http_refusal(request, web.HTTPForbidden, "other_site")

    def connect(self, address: str) -> str | None:
        """Count a connection, or give the key of its refusal. The machine's own bots share no limit."""
        if self._connections >= self._limits.connections:
            return "daemon_full"
        if address != _THIS_MACHINE:
            if self._open[address] >= self._limits.connections_per_address:
                return "too_many_connections"
            if not self._joins.admit(address, time.monotonic()):
                return "too_many_joins"
        self._connections += 1
        self._open[address] += 1
        return None

    def disconnect(self, address: str) -> None:
        self._connections -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]

    def try_secret(self, address: str, kind: str, given: str, wanted: str) -> Verdict:
        return self.guesses.judge(
            address, kind, wanted, given, lambda: is_same_secret(given, wanted), time.monotonic()
        )

    def who(self, key: str) -> Host | None:
        """Whose key this is. Use `try_key` for one that comes over the network."""
        if is_same_secret(key, self.keys.host_key):
            return Host()
        link = self.grants.find(key, "run")
        return Host(link.name, (link.room,), link.id) if link else None

    def is_revoked(self, host: Host) -> bool:
        return bool(host.link) and self.grants.get(host.link) is None

    def is_near_host(self, address: str, link: str) -> bool:
        """Whether an address is on the local network, or where the host with this link has their console."""
        if address in (_THIS_MACHINE, self._host_addresses.get(link)):
            return True
        return address[0].isdigit() and any(ipaddress.ip_network(address).overlaps(each) for each in _LOCAL)

    def is_on_this_machine(self, request: web.BaseRequest) -> bool:
        """Whether it was made here. A proxy on this machine passes on another name for the daemon."""
        name = (request.headers.get("Host", "").rpartition(":")[0]).strip("[]")
        is_called_so = name == "localhost" or _network_of(name) == _THIS_MACHINE
        return is_called_so and self.address_of(request) == _THIS_MACHINE

    def try_key(self, address: str, key: str) -> Host | Verdict:
        host = self.who(key)
        verdict = self.guesses.judge(address, "key", "", key, lambda: host is not None, time.monotonic())
        return host if host and verdict == "right" else verdict

    def host_of(self, request: web.BaseRequest, key: str) -> Host:
        """The host who makes this request. Raises the HTTP refusal for anyone else."""
        self.check_origin(request)
        address = self.address_of(request)
        host = self.try_key(address, key) if key else "wrong"
        if isinstance(host, Host):
            self._host_addresses[host.link] = address
            return host
        if host == "locked":
            raise self.http_refusal(request, web.HTTPTooManyRequests, "too_many_keys")
        raise self.http_refusal(request, web.HTTPUnauthorized, "wrong_key")

    def open_console(self, connection: Hashable, person: str, host: Host) -> None:
        self._consoles[connection] = person, host
        self._tell_watchers()

    def close_console(self, connection: Hashable) -> None:
        if self._consoles.pop(connection, None):
            self._tell_watchers()

    def consoles_of(self, room: str) -> dict[str, Host]:
        """The hosts of this room who have a console open, by person."""
        consoles = self._consoles.values()
        return {person: host for person, host in consoles if host.may_run(room) and not self.is_revoked(host)}

    def http_refusal(self, request: web.BaseRequest, kind: type[web.HTTPError], key: str) -> web.HTTPError:
        self.note_refusal(self.address_of(request), door_text("en", key))
        return kind(text=door_text(choose_language(request.headers.get("Accept-Language", ""), "en"), key))

    def _tell_watchers(self) -> None:
        """One by one, so that hundreds of rooms do not stop the event loop."""
        for place, watcher in enumerate(self.watchers):
            asyncio.get_running_loop().call_later(place / 1000, watcher.hosts_changed)

    def note_refusal(self, address: str, reason: str) -> None:
        if self._logged.admit(address, time.monotonic()):  # so that nobody can fill the log
            log.info("refused a connection from %s: %s", address, reason)


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.lower().removesuffix(":80").removesuffix(":443")
    except ValueError:
        return ""


@lru_cache(maxsize=256)  # a class comes from one address
def _network_of(address: str) -> str:
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        return "an unknown address"
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ip.ipv4_mapped or ip
    if ip.is_loopback:
        return _THIS_MACHINE
    # One subscriber has a whole IPv6 network to pick addresses from.
    return str(ipaddress.ip_network((int(ip), 64), strict=False) if ip.version == 6 and int(ip) >> 32 else ip)
