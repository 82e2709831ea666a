"""A client's connection to a room. It comes back by itself, as the same person."""

import asyncio
import contextlib
import random
import re
from collections.abc import Callable
from urllib.parse import parse_qs, urlsplit, urlunsplit

import aiohttp
import msgspec
from msgspec import Struct, structs

from worldhost.errors import UserError
from worldhost.wire import messages as wire
from worldhost.wire.reading import read_frame

_FIRST_RETRY_SECONDS = 0.2
_LAST_RETRY_SECONDS = 2.0
_PAGE_OF_A_ROOM = re.compile(r"(?<!/r)/(ws|screen)$")  # but a room may have such a name


class Lost(Struct, frozen=True):
    """The connection broke. A Welcome follows when it is back."""


class NotSent(Struct, frozen=True):
    """A line that never reached the daemon. It is not sent again, since the moment for it may have passed."""

    text: str


Arrival = wire.FromDaemon | Lost | NotSent


class RefusedError(UserError):
    """The daemon has refused this client for good."""

    def __init__(self, refusal: wire.Refused) -> None:
        super().__init__(refusal.text)
        self.reason = refusal.reason
        self.why = refusal.why


def room_address(address: str) -> str:
    """A room's page, ending in "/", from an address as people type it."""
    try:
        parts = urlsplit(address.strip() if "://" in address else f"http://{address.strip()}")
    except ValueError:
        raise UserError(f"'{address}' is no address. Use the one that `worldhost serve` prints.") from None
    scheme = "https" if parts.scheme in ("https", "wss") else "http"
    return urlunsplit((scheme, parts.netloc, _PAGE_OF_A_ROOM.sub("", parts.path.rstrip("/")) + "/", "", ""))


def key_in(address: str) -> str:
    """The host key in a host's link, which carries it after #key=."""
    return _after_hash(address, "key")


def _after_hash(address: str, name: str) -> str:
    return parse_qs(address.strip().partition("#")[2]).get(name, [""])[0]


class Connection:
    """Use it on one event loop. `receive` gets all that arrives, a frame at a time."""

    def __init__(self, address: str, hello: wire.Hello, receive: Callable[[list[Arrival]], None]) -> None:
        self.address = room_address(address)
        code, ticket = _after_hash(address, "code"), _after_hash(address, "ticket")
        # It gains the token on entry.
        self.hello = structs.replace(hello, code=hello.code or code, ticket=hello.ticket or ticket)
        self._receive = receive
        self._outgoing: asyncio.Queue[wire.FromClient] | None = None
        self._unconfirmed: dict[int, str] = {}
        self._lines = 0
        self._has_entered = False

    def say(self, text: str, *, whisper: bool = False) -> None:
        if self._outgoing is None or len(text) > wire.MAX_LINE_CHARACTERS:
            self._receive([NotSent(text)])
            return
        self._lines += 1
        self._unconfirmed[self._lines] = text
        self.send((wire.Whisper if whisper else wire.Say)(text, self._lines))

    def send(self, message: wire.FromClient) -> None:
        """Send a click or a move. Without a connection it is dropped."""
        if self._outgoing is not None:
            self._outgoing.put_nowait(message)

    async def run(self) -> None:
        """Stay connected until cancelled. Raises UserError when refused, or if the first attempt fails."""
        delay = _FIRST_RETRY_SECONDS
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=10)) as session:
            while True:
                try:
                    await self._visit(session)
                except (aiohttp.ClientError, OSError, ValueError, msgspec.MsgspecError) as error:
                    if not self._has_entered:
                        raise UserError(_no_entry(self.address, error)) from None
                if self._outgoing is not None:
                    self._outgoing = None
                    self._receive([Lost()])
                    delay = _FIRST_RETRY_SECONDS
                await asyncio.sleep(delay * random.uniform(0.5, 1.0))
                delay = min(delay * 1.75, _LAST_RETRY_SECONDS)

    async def _visit(self, session: aiohttp.ClientSession) -> None:
        compress = 0 if self.hello.bot else 15  # bots run beside the daemon
        async with session.ws_connect(
            f"{self.address}ws", heartbeat=20, max_msg_size=0, compress=compress
        ) as socket:
            outgoing: asyncio.Queue[wire.FromClient] = asyncio.Queue()
            outgoing.put_nowait(self.hello)
            writer = asyncio.create_task(_write(socket, outgoing))
            try:
                async for frame in socket:
                    if frame.type is aiohttp.WSMsgType.BINARY:
                        self._take(read_frame(frame.data), outgoing)
            finally:
                writer.cancel()

    def _take(self, messages: list[wire.FromDaemon], outgoing: asyncio.Queue[wire.FromClient]) -> None:
        arrivals: list[Arrival] = list(messages)
        for message in messages:
            match message:
                case wire.Heard():
                    self._unconfirmed = {n: text for n, text in self._unconfirmed.items() if n > message.n}
                case wire.Welcome():
                    self.hello = structs.replace(
                        self.hello, token=message.token, name=message.name, code="", ask=False
                    )
                    self._has_entered, self._outgoing = True, outgoing
                    arrivals += [NotSent(text) for n, text in self._unconfirmed.items() if n > message.heard]
                    self._unconfirmed.clear()
                    self._lines = max(self._lines, message.heard)
                case wire.Language():
                    self.hello = structs.replace(self.hello, language=message.language)
                case wire.Refused() if not self._has_entered or message.reason not in ("busy", "closing"):
                    raise RefusedError(message)
        self._receive(arrivals)


def _no_entry(address: str, error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError) and error.status == 429:
        return f"The worldhost at {address} takes no more connections just now. Try again in a minute."
    return (
        f"No worldhost room answers at {address}. Check the address, and that `worldhost serve` is running."
    )


async def _write(socket: aiohttp.ClientWebSocketResponse, outgoing: asyncio.Queue[wire.FromClient]) -> None:
    with contextlib.suppress(aiohttp.ClientError, OSError):  # the reader notices too, and reconnects
        while True:
            await socket.send_bytes(msgspec.msgpack.encode(await outgoing.get()))
