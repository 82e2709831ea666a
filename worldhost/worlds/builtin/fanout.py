"""Writes messages to many clients: each is encoded once, and all that waits for a client goes in one write.

Frames go straight to the transport. aiohttp's own writer would cost a third more, could wait on one slow
client while the others starve, and would compress everything anew for each.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worldhost.access.refusals import door_text
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.framing import Deflater, Packet, plain_frame

MAX_BACKLOG_BYTES = 2 * 1024 * 1024
# Writing may take a share of the time. A small or quiet room never notices, since unused time is saved up
# for a moment; in a big and busy one, lines gather and share a write.
_WRITING_SHARE = 1 / 6
_SAVED_SECONDS = 0.08
_LONGEST_REST_SECONDS = 0.04
# In a crowd, a line's echo waits so long for the game's reply, since a write costs more than its bytes.
CROWD = 30
_ECHO_SECONDS = 0.016  # one frame of a display, and time enough for most commits

log = logging.getLogger(__name__)


class ClientKind(NamedTuple):
    """Clients of one form get the same bytes."""

    json: bool = False
    bot: bool = False
    deflates: bool = False
    wants: frozenset[str] = frozenset()
    screen: bool = False
    language: str = "en"

    def take(self, packet: Packet) -> Packet | None:
        """What such a client gets of a packet."""
        if (packet.for_bots and not self.bot) or (self.screen and not packet.for_screens):
            return None
        packet = packet.read_in(self.language)
        return None if packet.is_blank or (packet.want and packet.want not in self.wants) else packet


@dataclass(eq=False, slots=True)
class Client:
    transport: asyncio.Transport
    hang_up: Callable[[], None]
    form: ClientKind
    heard_at: float = -math.inf
    silent_since: float | None = None  # the `heard_at` after which it left a ping unanswered

    @property
    def is_silent(self) -> bool:
        return self.silent_since == self.heard_at

    def write(self, data: bytes) -> None:
        transport = self.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            log.info("dropped a client that does not read; it catches up when it reconnects")
            transport.abort()
        else:
            transport.write(data)

    def write_alone(self, message: wire.FromDaemon) -> None:
        """At once, ahead of whatever a Fanout holds for it."""
        self.write(plain_frame([Packet(message).encoded(self.form.json)], self.form.json))

    def text(self, key: str, /, **values: object) -> str:
        return door_text(self.form.language, key, **values)

    def refuse(self, refusal: wire.Refused) -> None:
        self.write_alone(refusal)
        self.hang_up()


class _Audience:
    """The clients of one form, and the pieces that wait for them.

    Plain clients get all their pieces as one frame. For those that deflate, broadcasts share one compressed
    stream, and a private message stays outside it, changing nobody else's bytes. Few frames are cheap, so one
    ends only where a public line must not overtake a private message.
    """

    def __init__(self, form: ClientKind) -> None:
        self.clients: dict[Client, int] = {}  # and the first of the pending broadcasts that each gets
        self._form = form
        self._broadcasts: list[bytes] = []
        self._own: dict[Client, list[tuple[int, bytes]]] = {}  # with the count of broadcasts before each
        self._deflater: Deflater | None = None
        self._unframed: list[bytes] = []  # broadcasts that will be the next piece, once compressed
        self._is_awaited = False  # whether something private must come between those and the next line

    def add(self, client: Client, opening: Sequence[Packet]) -> None:
        self._end_frame()
        client.form = self._form  # an equal one, of which a crowd needs only one copy
        json, start = self._form.json, len(self._broadcasts)
        self.clients[client], self._deflater = start, None  # a newcomer cannot follow the stream so far
        if self._form.deflates:
            self._own[client] = [(start, packet.deflated_alone(json)) for packet in opening]
        else:
            self._own[client] = [(start, self._public(packet)) for packet in opening]

    def remove(self, client: Client) -> None:
        self._end_frame()
        self._write_own(client)
        del self.clients[client]

    def broadcast(self, packet: Packet) -> None:
        if not self._form.deflates:
            self._broadcasts.append(self._public(packet))
            return
        if self._is_awaited and isinstance(packet.message, wire.Chat):
            self._end_frame()
        self._unframed.append(packet.encoded(self._form.json))

    def send(self, client: Client, packet: Packet) -> None:
        piece = packet.encoded(self._form.json)
        if self._form.deflates:
            piece = plain_frame([piece], self._form.json)
            self._is_awaited = bool(self._unframed)
        before = len(self._broadcasts) + (1 if self._unframed else 0)
        self._own.setdefault(client, []).append((before, piece))

    def flush(self) -> None:
        self._end_frame()
        if self._broadcasts:
            shared, own = self._joined(self._broadcasts), self._own
            for client in self.clients:
                if client not in own:
                    client.write(shared)
        for client in list(self._own):
            self._write_own(client)
        self._broadcasts = []

    def _public(self, packet: Packet) -> bytes:
        form = self._form
        return packet.packed(form.json) if "packed" in form.wants else packet.encoded(form.json)

    def _end_frame(self) -> None:
        if self._unframed:
            self._deflater = self._deflater or Deflater()
            self._broadcasts.append(self._deflater.frame(self._unframed, self._form.json))
            self._unframed, self._is_awaited = [], False

    def _write_own(self, client: Client) -> None:
        pieces, done = [], self.clients[client]
        for before, piece in self._own.pop(client, ()):
            pieces += [*self._broadcasts[done:before], piece]
            done = before
        if pieces := pieces + self._broadcasts[done:]:
            client.write(self._joined(pieces))
        self.clients[client] = 0

    def _joined(self, pieces: Sequence[bytes]) -> bytes:
        return b"".join(pieces) if self._form.deflates else plain_frame(pieces, self._form.json)


class Fanout:
    def __init__(self) -> None:
        self._audiences: dict[ClientKind, _Audience] = {}
        self._planned: asyncio.Handle | None = None
        self._planned_at = self._rest_until = 0.0

    def add(self, client: Client, *opening: Packet) -> None:
        """`opening` is what it gets first."""
        if client.form not in self._audiences:
            self._audiences[client.form] = _Audience(client.form)
        self._audiences[client.form].add(client, opening)
        self._plan()

    def remove(self, client: Client) -> None:
        """What is pending for it is written first."""
        audience = self._audiences[client.form]
        audience.remove(client)
        if not audience.clients:
            del self._audiences[client.form]

    def broadcast(self, packet: Packet, *, is_echo: bool = False) -> None:
        for form, audience in self._audiences.items():
            if taken := form.take(packet):
                audience.broadcast(taken)
        self._plan(is_echo)

    def send(self, client: Client, packet: Packet, *, is_echo: bool = False) -> None:
        if taken := client.form.take(packet):
            self._audiences[client.form].send(client, taken)
            self._plan(is_echo)

    def _flush(self) -> None:
        began, self._planned = time.monotonic(), None
        for audience in self._audiences.values():
            audience.flush()
        now = time.monotonic()
        paid_at = max(self._rest_until, began - _SAVED_SECONDS) + (now - began) / _WRITING_SHARE
        self._rest_until = min(paid_at, now + _LONGEST_REST_SECONDS)

    def _plan(self, is_echo: bool = False) -> None:
        now = time.monotonic()
        lingers = is_echo and sum(len(audience.clients) for audience in self._audiences.values()) >= CROWD
        at = max(self._rest_until, now + _ECHO_SECONDS * lingers)
        if self._planned and self._planned_at <= at:
            return
        if self._planned:
            self._planned.cancel()
        loop, self._planned_at = asyncio.get_running_loop(), at
        self._planned = (
            loop.call_later(at - now, self._flush) if at - now > 0.002 else loop.call_soon(self._flush)
        )
