import contextlib

from tests.worlds.twitch.standin import CHANNEL, twitch
from worldhost.chat_worlds.twitch.adapter import TwitchSettings, TwitchWorld


class Viewer:
    def __init__(self, server, name, host):
        self._server, self._name, self._badges = server, name, "moderator/1" if host else ""
        self._chat = server.chat

    async def say(self, text):
        self._chat.append(f"{self._name}: {text}")
        await self._server.say(self._name, text, badges=self._badges)

    async def leave(self):
        """Nothing tells of it, but for a moderator's timeout."""
        await self._server.send(
            f"@ban-duration=1;target-user-id=id-{self._name} :tmi.twitch.tv CLEARCHAT #{CHANNEL}"
        )

    def lines(self):
        return self._chat

    def received(self):
        return "\n".join(self._server.heard).encode()


class TwitchDriver:
    stands_alone, lacks = True, frozenset({"lines", "whispers", "clicks", "presence"})

    def __init__(self, server, site):
        self._server, self._site, server.chat = server, site, []
        self.start, self.stop = server.start, server.stop

    def open(self):
        return TwitchWorld(TwitchSettings(channel=CHANNEL), self._site)

    async def visit(self, name, *, host=False):
        viewer = Viewer(self._server, name, host)
        await viewer.say("\u034f")
        return viewer


@contextlib.asynccontextmanager
async def driver(site):
    async with twitch() as server:
        server.doubles = True
        yield TwitchDriver(server, site)
