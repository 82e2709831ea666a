"""A client's WebSocket: the handshake, its limits, and its frames as messages."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from typing import get_args

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from worldhost.access.gate import Gate
from worldhost.access.refusals import TurnedAwayError
from worldhost.text.languages import choose_language
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.fanout import Client, ClientKind
from worldhost.worlds.builtin.pulse import Pulse

HELLO_SECONDS = 10.0
FRAMES_PER_TEN_SECONDS = 400  # flying about takes 100
_CLOSING_SECONDS = 2.0
_DECODERS = {
    WSMsgType.TEXT: msgspec.json.Decoder(wire.FromClient).decode,
    WSMsgType.BINARY: msgspec.msgpack.Decoder(wire.FromClient).decode,
}
_WANTS = frozenset(map(wire.kind_to_ask_for, get_args(wire.FromDaemon))) - {""} | {wire.OUTLINE}
_closings: set[asyncio.Task[bool]] = set()


class Socket:
    def __init__(
        self, response: web.WebSocketResponse, transport: asyncio.Transport, address: str, language: str
    ) -> None:
        self.response, self.address = response, address
        self.client = Client(
            transport, self._hang_up, ClientKind(deflates=bool(response.compress), language=language)
        )
        self.may_flood = False

    async def hello(self) -> wire.Hello:
        """From here on the client has the form that it asks for."""
        try:
            frame = await self.response.receive(HELLO_SECONDS)
        except TimeoutError:
            raise TurnedAwayError("no_hello") from None
        form = self.client.form = self.client.form._replace(json=frame.type is WSMsgType.TEXT)
        hello = decode(frame) if frame.type in _DECODERS else None
        if not isinstance(hello, wire.Hello):
            raise TurnedAwayError("hello_first")
        wants = _WANTS.intersection(hello.wants)
        self.client.form = form._replace(
            bot=hello.bot and not hello.screen,
            screen=hello.screen,
            wants=wants - {wire.OUTLINE} if "bulletin" in wants else wants,
            language=choose_language(hello.language, form.language),
        )
        return hello

    async def listen(self, receive: Callable[[wire.FromClient], None]) -> None:
        """Until the connection ends."""
        pulse, frames, counted_from = Pulse(self.client), 0, time.monotonic()
        try:
            async for frame in self.response:
                now = self.client.heard_at = time.monotonic()
                frames += 1
                if frames > FRAMES_PER_TEN_SECONDS:
                    if now - counted_from < 10 and not self.may_flood:
                        raise TurnedAwayError("too_much")
                    frames, counted_from = 0, now
                if frame.type in _DECODERS:
                    receive(decode(frame))
                elif frame.type is WSMsgType.PING and len(frame.data) < 126:
                    self.client.write(bytes([0x8A, len(frame.data)]) + frame.data)
        finally:
            pulse.stop()

    def _hang_up(self) -> None:
        """Politely if the client still reads, and in any case soon."""
        asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.client.transport.abort)
        if not self.response.closed:
            closing = asyncio.create_task(self.response.close())
            _closings.add(closing)
            closing.add_done_callback(_closings.discard)


@contextlib.asynccontextmanager
async def accepted(request: web.Request, gate: Gate, language: str) -> AsyncIterator[Socket]:
    """A TurnedAwayError inside it becomes the client's last message. `language` is the room's."""
    gate.check_origin(request)
    address = gate.address_of(request)
    if busy := gate.connect(address):
        raise gate.http_refusal(request, web.HTTPTooManyRequests, busy)
    try:
        # aiohttp refuses a plain message of just its limit, so the exact check is in `decode`.
        response = web.WebSocketResponse(
            compress=_may_deflate(request), autoping=False, max_msg_size=wire.MAX_FRAME_BYTES + 1
        )
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        try:
            await response.prepare(request)
        except ConnectionResetError:  # they have given up meanwhile
            raise web.HTTPBadRequest from None
        socket = Socket(response, transport, address, language)
        try:
            yield socket
        except TurnedAwayError as error:
            gate.note_refusal(address, error.worded("en").text)
            socket.client.refuse(error.worded(socket.client.form.language))
        finally:
            socket.client.hang_up()
    finally:
        gate.disconnect(address)


def decode(frame: WSMessage) -> wire.FromClient:
    data = frame.data.encode() if isinstance(frame.data, str) else frame.data
    if len(data) <= wire.MAX_FRAME_BYTES:
        with contextlib.suppress(msgspec.MsgspecError, ValueError, RecursionError):
            message: wire.FromClient = _DECODERS[frame.type](data)
            return message
    raise TurnedAwayError("no_message")


def _may_deflate(request: web.Request) -> bool:
    """Not for a client that asks for a stream of its own kind. Nor for Safari, on which it is untried."""
    agent = request.headers.get("User-Agent", "")
    is_safari = "AppleWebKit" in agent and "Chrome/" not in agent
    return not is_safari and "server_" not in request.headers.get("Sec-WebSocket-Extensions", "")
