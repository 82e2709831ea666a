"""A client's WebSocket, from its Hello to its end."""

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from worldhost.access.gate import Gate
from worldhost.chat.folding import one_line
from worldhost.chat.names import is_official, likeness
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.fanout import Client, Form
from worldhost.worlds.builtin.world import NAME, BuiltinWorld, Guest

HELLO_SECONDS = 10.0
FRAMES_PER_TEN_SECONDS = 400  # flying about takes 100
_CLOSING_SECONDS = 2.0
_DECODERS = {
    WSMsgType.TEXT: msgspec.json.Decoder(wire.FromClient).decode,
    WSMsgType.BINARY: msgspec.msgpack.Decoder(wire.FromClient).decode,
}
_NEW_KINDS = frozenset(map(wire.kind_to_ask_for, get_args(wire.FromDaemon))) - {""}
_closings: set[asyncio.Task[bool]] = set()


class TurnedAwayError(Exception):
    def __init__(
        self, reason: Literal["version", "name", "key", "password", "busy", "closing", "invalid"], text: str
    ) -> None:
        self.message = wire.Refused(reason, text)


@dataclass
class Endpoint:
    """The way into one room's built-in world."""

    world: BuiltinWorld
    gate: Gate
    title: Callable[[], str]
    holder_of: Callable[[str], str | None]  # whose a name is, in any of the room's worlds
    password: str = ""

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        self.gate.check_origin(request)
        address = self.gate.address_of(request)
        if busy := self.gate.connect(address):
            self.gate.note_refusal(address, busy)
            raise web.HTTPTooManyRequests(text=busy)
        try:
            socket = web.WebSocketResponse(
                compress=_may_deflate(request), autoping=False, max_msg_size=wire.MAX_FRAME_BYTES
            )
            await socket.prepare(request)
            if transport := request.transport:
                client = Client(
                    transport, lambda: _hang_up(socket, transport), Form(deflates=bool(socket.compress))
                )
                await self._converse(socket, client, address)
            return socket
        finally:
            self.gate.disconnect(address)

    async def _converse(self, socket: web.WebSocketResponse, client: Client, address: str) -> None:
        guest = None
        try:
            guest = self._admit(await _hello(socket, client), client, address)
            await self._listen(socket, guest)
        except TurnedAwayError as refusal:
            self.gate.note_refusal(address, refusal.message.text)
            client.refuse(refusal.message)
        finally:
            if guest:
                self.world.dismiss(guest)
            client.hang_up()

    async def _listen(self, socket: web.WebSocketResponse, guest: Guest) -> None:
        frames, counted_from = 0, time.monotonic()
        async for frame in socket:
            guest.silences, frames = 0, frames + 1
            if frames > FRAMES_PER_TEN_SECONDS:
                if time.monotonic() - counted_from < 10 and not guest.host:
                    raise TurnedAwayError("busy", "Your client sent too much at once.")
                frames, counted_from = 0, time.monotonic()
            if frame.type in _DECODERS:
                self.world.receive(guest, decode(frame))
            elif frame.type is WSMsgType.PING and len(frame.data) < 126:
                guest.client.write(bytes([0x8A, len(frame.data)]) + frame.data)

    def _admit(self, hello: wire.Hello, client: Client, address: str) -> Guest:
        if not self.world.is_open:
            raise TurnedAwayError("closing", "The room is not open just now.")
        if hello.version != wire.VERSION:
            versions = (
                f"This daemon speaks version {wire.VERSION} of the protocol, and your client {hello.version}."
            )
            raise TurnedAwayError("version", f"{versions} Update the older one.")
        if hello.key:
            wrong = "That is not the host key. Use the host's link that `worldhost serve` prints."
            self._check_secret(address, "key", hello.key, self.gate.keys.host_key, wrong)
        elif self.password and not hello.password:
            raise TurnedAwayError("password", "This room has a password. Ask the host for it.")
        elif self.password:
            wrong = "That is not this room's password. Ask the host for it."
            self._check_secret(address, "password", hello.password.strip(), self.password, wrong)
        person, known_name = self.gate.keys.read_token(hello.token) or (secrets.token_hex(6), "")
        guest = Guest(person, self._name(hello.name or known_name, person), bool(hello.key), client)
        client.form = client.form._replace(bot=hello.bot, wants=_NEW_KINDS.intersection(hello.wants))
        self.world.admit(guest, self.gate.keys.token(person, guest.name), self.title())
        return guest

    def _check_secret(
        self, address: str, kind: Literal["key", "password"], given: str, wanted: str, wrong: str
    ) -> None:
        verdict = self.gate.try_secret(address, kind, given, wanted)
        if verdict == "locked":
            raise TurnedAwayError(
                "busy", f"There were too many wrong {kind}s from your address. Wait a minute."
            )
        if verdict == "wrong":
            raise TurnedAwayError(kind, wrong)

    def _name(self, given: str, person: str) -> str:
        name = one_line(given)
        if not likeness(name) or len(name) > wire.MAX_NAME_CHARACTERS or name.startswith("!"):
            rule = f"up to {wire.MAX_NAME_CHARACTERS} characters, with a letter or digit and no ! in front"
            raise TurnedAwayError("name", f"Choose a name of {rule}.")
        if is_official(name):
            raise TurnedAwayError("name", "That name looks like the daemon's own. Choose another.")
        if self.holder_of(name) not in (None, f"{NAME}:{person}"):
            raise TurnedAwayError(
                "name", "Someone here has that name, or one that looks like it. Choose another."
            )
        return name


def _may_deflate(request: web.Request) -> bool:
    """Not for a client that asks for a stream of its own kind. Nor for Safari, on which it is untried."""
    agent = request.headers.get("User-Agent", "")
    is_safari = "AppleWebKit" in agent and "Chrome/" not in agent
    return not is_safari and "server_" not in request.headers.get("Sec-WebSocket-Extensions", "")


async def _hello(socket: web.WebSocketResponse, client: Client) -> wire.Hello:
    try:
        frame = await socket.receive(HELLO_SECONDS)
    except TimeoutError:
        raise TurnedAwayError("busy", "Your client did not say hello in time.") from None
    client.form = client.form._replace(json=frame.type is WSMsgType.TEXT)
    hello = decode(frame) if frame.type in _DECODERS else None
    if not isinstance(hello, wire.Hello):
        raise TurnedAwayError("invalid", "A client's first message must be a hello.")
    return hello


def decode(frame: WSMessage) -> wire.FromClient:
    try:
        message: wire.FromClient = _DECODERS[frame.type](frame.data)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise TurnedAwayError(
            "invalid", "Your client sent something that is no message of this protocol."
        ) from None
    return message


def _hang_up(socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
    """Politely if the client still reads, and in any case soon."""
    asyncio.get_running_loop().call_later(_CLOSING_SECONDS, transport.abort)
    if not socket.closed:
        closing = asyncio.create_task(socket.close())
        _closings.add(closing)
        closing.add_done_callback(_closings.discard)
