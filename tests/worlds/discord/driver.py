import contextlib
import json
import re

from tests.worlds.discord.standin import BOT, CHANNEL, TOKEN, discord_server
from worldhost.chat_worlds.discord.channel import PLAY
from worldhost.chat_worlds.discord.settings import DiscordSettings
from worldhost.chat_worlds.discord.world import DiscordWorld


def shown(text):
    """As Discord shows it. A sign without a backslash would be markup, and so is left out."""
    return re.sub(r"\\(.)|[*_~`|<>\[\]@]", lambda found: found[1] or "", text)


class Member:
    def __init__(self, driver, name, host):
        self._driver, self._server, self._name, self._host = driver, driver.server, name, host

    async def say(self, text):
        await self._server.say(self._name, text, host=self._host)

    async def whisper(self, text):
        await self._server.answer(self._name, text, host=self._host)

    async def leave(self):
        """Nothing tells of it, so this is the end of their idle minutes."""
        self._driver.world._chatters.dismiss(self._server._people[self._name])

    def lines(self):
        others = [each for each in self._server.messages.values() if each not in self._server.walls]
        typed = [
            f"{each['author']['username']}: {each['content']}"
            for each in others
            if each["author"]["id"] != BOT
        ]
        told = [each for each in others if each["author"]["id"] == BOT] + self._server.private.get(
            self._name, []
        )
        return typed + [shown(line) for each in told for line in each["content"].splitlines()]

    def sight(self):
        return [
            label
            for wall in self._server.walls
            for each in wall["attachments"]
            for label in each["description"].split("\n")
        ]

    def received(self):
        seen = [*self._server.messages.values(), *self._server.private.get(self._name, [])]
        return shown(json.dumps([each["content"] for each in seen]).replace("\\\\", "\\")).encode()


class DiscordDriver:
    stands_alone, lacks = True, frozenset({"clicks", "presence", "a private HUD"})

    def __init__(self, server, site):
        self.server, self._site, self.start, self.stop = server, site, server.start, server.stop
        (site.data / "token.txt").write_text(TOKEN)

    def open(self):
        self.world = DiscordWorld(DiscordSettings(channel=CHANNEL, host_role="Hosts"), self._site)
        return self.world

    async def visit(self, name, *, host=False):
        await self.server.press(name, PLAY, host=host)
        return Member(self, name, host)

    def look_of(self, prop):
        return prop.label


@contextlib.asynccontextmanager
async def driver(site):
    async with discord_server() as server:
        server.doubles = True
        yield DiscordDriver(server, site)
        assert server.breaches == []
