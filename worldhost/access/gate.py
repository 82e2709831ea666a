"""What is checked of every connection: its origin, its address's limits, and any secret that it offers."""

import ipaddress
import logging
import time
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal
from urllib.parse import urlsplit

from aiohttp import web
from msgspec import Meta, Struct

from worldhost.access.keys import Keys, is_same_secret
from worldhost.chat.rates import Windows

_Count = Annotated[int, Meta(ge=1, le=1_000_000)]
_THIS_MACHINE = "this machine"

log = logging.getLogger(__name__)


class Limits(Struct, frozen=True):
    connections: _Count = 6000
    connections_per_address: _Count = 200  # a school or an office shares one address
    joins_per_minute: _Count = 600  # from one address
    wrong_secrets_per_minute: _Count = 10  # from one address, for keys and for passwords
    rooms: _Count = 500


class Gate:
    def __init__(self, keys: Keys, limits: Limits, public_url: str = "", proxies: Sequence[str] = ()) -> None:
        """`proxies` are the addresses, besides this machine's own, whose X-Forwarded-For is believed."""
        self.keys = keys
        self._limits = limits
        self._public_host = _host_of(public_url)
        self._proxies = frozenset(proxies)
        self._open: Counter[str] = Counter()
        self._connections = 0
        self._joins = Windows(limits.joins_per_minute, 60)
        self._wrong = Windows(limits.wrong_secrets_per_minute, 60)
        self._logged = Windows(5, 60)

    def address_of(self, request: web.BaseRequest) -> str:
        peer = _network_of(request.remote or "")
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
        if not host or host not in (_host_of(f"//{request.headers.get('Host', '')}"), self._public_host):
            self.note_refusal(self.address_of(request), "a page of another site")
            raise web.HTTPForbidden(
                text="This request comes from another site. Behind a proxy, set public_url."
            )

    def connect(self, address: str) -> str | None:
        """Count a connection, or give the reason to refuse it. The machine's own bots share no limit."""
        if self._connections >= self._limits.connections:
            return "The daemon is full. Try again later."
        if address != _THIS_MACHINE:
            if self._open[address] >= self._limits.connections_per_address:
                return "Too many connections come from your address. Close some, then try again."
            if not self._joins.admit(address, time.monotonic()):
                return "Your address has connected too often. Try again in a minute."
        self._connections += 1
        self._open[address] += 1
        return None

    def disconnect(self, address: str) -> None:
        self._connections -= 1
        self._open[address] -= 1
        if not self._open[address]:
            del self._open[address]

    def try_secret(
        self, address: str, kind: str, given: str, wanted: str
    ) -> Literal["right", "wrong", "locked"]:
        """After too many wrong tries even the right one is refused, or guessing could go on."""
        now = time.monotonic()
        tries = self._wrong.of(f"{kind} {address}", now)
        if tries.is_full(now):
            return "locked"
        if is_same_secret(given, wanted):
            return "right"
        tries.admit(now)
        return "wrong"

    def note_refusal(self, address: str, reason: str) -> None:
        if self._logged.admit(address, time.monotonic()):  # so that nobody can fill the log
            log.info("refused a connection from %s: %s", address, reason)


def _host_of(url: str) -> str:
    try:
        return urlsplit(url).netloc.lower().removesuffix(":80").removesuffix(":443")
    except ValueError:
        return ""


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
