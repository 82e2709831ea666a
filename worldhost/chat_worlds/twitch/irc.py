"""Twitch's chat as lines of IRC over a WebSocket. It reads anonymously, and says nothing in the chat."""

import asyncio
import re
import secrets
from collections.abc import AsyncGenerator
from typing import NamedTuple

import aiohttp

ADDRESS = "wss://irc-ws.chat.twitch.tv:443"
PING_SECONDS = 30.0
_LINE = re.compile(
    r"(?:@(?P<tags>\S*) )?(?::\S* )?(?P<command>\S+)(?: [^: ]\S*)*(?: :(?P<text>.*))?", re.DOTALL
)
_ESCAPES = {":": ";", "s": " ", "r": "", "n": ""}
_INVISIBLE = re.compile("[\u034f\U000e0000]")  # which clients add, so that Twitch lets a line be repeated


class IrcLine(NamedTuple):
    command: str
    tags: dict[str, str]
    text: str

    @property
    def typed(self) -> str:
        """A chat line as its writer meant it: without /me, a reply's @name, or what a client has added."""
        text = self.text.removeprefix("\x01ACTION ").removesuffix("\x01")
        if "reply-parent-msg-id" in self.tags:
            text = re.sub(r"^@\S+ ", "", text)
        return " ".join(_INVISIBLE.sub("", text).split())


def parse(line: str) -> IrcLine | None:
    if not (found := _LINE.fullmatch(line)):
        return None
    tags = dict(tag.partition("=")[::2] for tag in (found["tags"] or "").split(";"))
    if "\\" in (name := tags.get("display-name", "")):
        tags["display-name"] = re.sub(r"\\(.?)", lambda escape: _ESCAPES.get(escape[1], escape[1]), name)
    return IrcLine(found["command"], tags, found["text"] or "")


async def read_chat(channel: str) -> AsyncGenerator[IrcLine, None]:
    """The channel's lines, until the connection ends. Raises OSError if it fails, or falls silent."""
    try:
        async with aiohttp.ClientSession() as http, http.ws_connect(ADDRESS, max_msg_size=2**20) as socket:
            nick = f"justinfan{10_000 + secrets.randbelow(80_000)}"
            for line in ("CAP REQ :twitch.tv/tags twitch.tv/commands", f"NICK {nick}", f"JOIN #{channel}"):
                await socket.send_str(line)
            while frame := await _next_frame(socket):
                for each in filter(None, map(parse, frame.split("\r\n"))):
                    if each.command == "RECONNECT":
                        return
                    if each.command == "PING":
                        await socket.send_str(f"PONG :{each.text}")
                    yield each
    except aiohttp.ClientError as error:
        raise OSError(str(error) or type(error).__name__) from error


async def _next_frame(socket: aiohttp.ClientWebSocketResponse) -> str:
    try:
        async with asyncio.timeout(PING_SECONDS):
            frame = await socket.receive()
    except TimeoutError:
        await socket.send_str("PING :worldhost")
        frame = await socket.receive(PING_SECONDS)
    return str(frame.data) if frame.type is aiohttp.WSMsgType.TEXT else ""
