"""A stand-in for Twitch's chat on loopback, written from its documentation. It can drop and double lines."""

import contextlib
import uuid
from unittest import mock

from aiohttp import web

from tests.worlds.stand_ins import StandIn
from worldhost.chat_worlds.twitch import adapter, irc

CHANNEL, ROOM = "somebody", "1000"


class Twitch(StandIn):
    def __init__(self):
        super().__init__()
        self.sockets, self.heard, self.doubles = [], [], False

    def site(self):
        site = web.Application()
        site.router.add_get("/", self._serve)
        return site

    async def drop(self):
        sockets, self.sockets = self.sockets, []
        for socket in sockets:
            await socket.close()

    async def send(self, *lines):
        for socket in self.sockets:
            await socket.send_str("".join(f"{line}\r\n" for line in lines * (1 + self.doubles)))

    async def say(self, name, text, **tags):
        """Returns the line's id."""
        id = str(uuid.uuid4())
        await self.send(chat_line(name, text, id, **tags))
        return id

    async def _serve(self, request):
        socket, has_tags = web.WebSocketResponse(), False
        await socket.prepare(request)
        async for frame in socket:
            self.heard.append(line := frame.data)
            if line.startswith("CAP REQ"):
                has_tags = "twitch.tv/tags" in line and "twitch.tv/commands" in line
            elif line.startswith("NICK justinfan"):
                await socket.send_str(f":tmi.twitch.tv 001 {line[5:]} :Welcome, GLHF!\r\n")
            elif line == f"JOIN #{CHANNEL}" and has_tags:  # another channel gets no answer
                self.sockets.append(socket)
                await socket.send_str(f"@emote-only=0;room-id={ROOM} :tmi.twitch.tv ROOMSTATE #{CHANNEL}\r\n")
            elif line.startswith("PING"):
                await socket.send_str(":tmi.twitch.tv PONG tmi.twitch.tv :worldhost\r\n")
        self.sockets = [each for each in self.sockets if each is not socket]
        return socket


def chat_line(name, text, id, **tags):
    assert len(text) <= 500
    given = {"badges": "", "display-name": name, "id": id, "room-id": ROOM, "user-id": f"id-{name}"}
    given |= {tag.replace("_", "-"): value for tag, value in tags.items()}
    prefix = f":{name.lower()}!{name.lower()}@{name.lower()}.tmi.twitch.tv"
    return (
        f"@{';'.join(f'{tag}={value}' for tag, value in given.items())} {prefix} PRIVMSG #{CHANNEL} :{text}"
    )


@contextlib.asynccontextmanager
async def twitch():
    async with Twitch() as server:
        with (
            mock.patch.object(irc, "ADDRESS", f"ws://127.0.0.1:{server.port}/"),
            mock.patch.object(adapter, "FIRST_RETRY_SECONDS", 0.01),
        ):
            yield server
