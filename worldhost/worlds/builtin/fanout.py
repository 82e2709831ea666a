"""Writes messages to many clients: each is encoded once, and all that waits for a client goes in one frame.

Frames go straight to the transport. aiohttp's own writer would cost a third more, and could wait on one
slow client while the others starve.
"""

import asyncio
import logging
import struct
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec

from worldhost.wire import messages as wire

MAX_BACKLOG_BYTES = 2 * 1024 * 1024
# After a write to everyone, rest for a multiple of the time that it took. A small or quiet room never
# notices; in a big and busy one, lines gather and share a write.
_REST_FACTOR = 3.0
_LONGEST_REST_SECONDS = 0.04
_TEXT, _BINARY = 0x81, 0x82
PING_FRAME = b"\x89\x00"

log = logging.getLogger(__name__)
_to_json, _to_msgpack = msgspec.json.Encoder().encode, msgspec.msgpack.Encoder().encode


class Packet:
    """A message that remembers its encodings."""

    __slots__ = ("_json", "_msgpack", "for_bots", "message")

    def __init__(self, message: wire.FromDaemon, *, for_bots: bool = False) -> None:
        self.message = message
        self.for_bots = for_bots
        self._json: msgspec.Raw | None = None
        self._msgpack: msgspec.Raw | None = None

    def encoded(self, json: bool) -> msgspec.Raw:
        if json:
            self._json = self._json or msgspec.Raw(_to_json(self.message))
            return self._json
        self._msgpack = self._msgpack or msgspec.Raw(_to_msgpack(self.message))
        return self._msgpack


@dataclass(eq=False, slots=True)
class Client:
    transport: asyncio.Transport
    hang_up: Callable[[], None]
    json: bool = False
    bot: bool = False

    def write(self, data: bytes) -> None:
        transport = self.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            log.info("dropped a client that does not read; it catches up when it reconnects")
            transport.abort()
        else:
            transport.write(data)

    def refuse(self, refusal: wire.Refused) -> None:
        self.write(frame([Packet(refusal)], self.json, self.bot))
        self.hang_up()


class Fanout:
    def __init__(self) -> None:
        self._clients: dict[Client, int] = {}  # and the first of the pending broadcasts that each gets
        self._broadcasts: list[Packet] = []
        self._own: dict[Client, list[tuple[int, Packet]]] = {}  # with the count of broadcasts before each
        self._planned = False
        self._rest_until = 0.0

    def add(self, client: Client) -> None:
        self._clients[client] = len(self._broadcasts)
        self._own[client] = []

    def remove(self, client: Client) -> None:
        """What is pending for it is written first."""
        self._write_own(client)
        del self._clients[client]

    def broadcast(self, packet: Packet) -> None:
        if self._clients:
            self._broadcasts.append(packet)
            self._plan()

    def send(self, client: Client, packet: Packet) -> None:
        self._own.setdefault(client, []).append((len(self._broadcasts), packet))
        self._plan()

    def flush(self) -> None:
        began = time.monotonic()
        self._planned = False
        if self._broadcasts:
            frames: dict[tuple[bool, bool], bytes] = {}
            own = self._own
            for client in self._clients:
                if client not in own:
                    form = (client.json, client.bot)
                    if form not in frames:
                        frames[form] = frame(self._broadcasts, *form)
                    client.write(frames[form])
        for client in list(self._own):
            self._write_own(client)
        self._broadcasts = []
        now = time.monotonic()
        self._rest_until = now + min(_REST_FACTOR * (now - began), _LONGEST_REST_SECONDS)

    def _write_own(self, client: Client) -> None:
        packets, done = [], self._clients[client]
        for before, packet in self._own.pop(client, ()):
            packets += [*self._broadcasts[done:before], packet]
            done = before
        client.write(frame([*packets, *self._broadcasts[done:]], client.json, client.bot))
        self._clients[client] = 0

    def _plan(self) -> None:
        if not self._planned:
            self._planned = True
            loop, rest = asyncio.get_running_loop(), self._rest_until - time.monotonic()
            if rest > 0.002:
                loop.call_later(rest, self.flush)
            else:
                loop.call_soon(self.flush)


def frame(packets: Iterable[Packet], json: bool, bot: bool) -> bytes:
    """One whole WebSocket frame, or nothing if no packet is for this kind of client."""
    parts = [packet.encoded(json) for packet in packets if bot or not packet.for_bots]
    if not parts:
        return b""
    payload = _to_json(parts) if json else _to_msgpack(parts)
    kind, length = _TEXT if json else _BINARY, len(payload)
    if length < 126:
        return struct.pack("!BB", kind, length) + payload
    if length < 65536:
        return struct.pack("!BBH", kind, 126, length) + payload
    return struct.pack("!BBQ", kind, 127, length) + payload
