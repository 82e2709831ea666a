"""Active Worlds for the contract suite, through the stand-in library."""

import contextlib
import re

import pytest

from tests.worlds.activeworlds.standin import HOST, Universe
from worldhost.worlds.activeworlds import builder, world
from worldhost.worlds.activeworlds.adapter import ADAPTER


def hurry(patch):
    patch.setattr(world, "PROBE_SECONDS", 0.12)  # the SDK takes 10 changes of state a second
    patch.setattr(world, "LOGIN_RETRY_SECONDS", (0.05, 0.05))
    patch.setattr(builder, "RETRY_SECONDS", 0.02)


def _look(thing):
    colours = re.search(r"sign color=(\w+) bcolor=(\w+)$", thing.action)
    return thing.x, thing.y, round(thing.z, -1), thing.description, colours and colours.groups()


class Visitor:
    def __init__(self, driver, avatar):
        self._driver, self._universe, self._avatar = driver, driver.universe, avatar

    async def say(self, text):
        self._avatar.say(text)

    async def whisper(self, text):
        self._avatar.whisper(text)

    async def click(self, prop):
        (thing,) = (thing for thing in self._universe.things() if _look(thing) == self._driver.look_of(prop))
        self._avatar.click(thing)

    async def leave(self):
        self._avatar.leave()

    def lines(self):
        return [*self._universe.chat, *(line.text for line in self._avatar.heard())]

    def sight(self):
        return [_look(thing) for thing in self._universe.things()]

    def received(self):
        return repr((self.lines(), self._universe.things())).encode()


class Driver:
    stands_alone = True

    def __init__(self, site):
        self._site, self.universe = site, Universe(site.config_folder)

    def open(self):
        return ADAPTER.open(self.universe.settings(), self._site)

    async def visit(self, name, *, host=False):
        return Visitor(self, self.universe.come(name, HOST if host else None))

    def look_of(self, prop):
        """From 6.5N 11.5E 12a the wall stands at 8N, with 2 m to a unit and 24 bytes to a cube."""
        (right, up, _), face = prop.at, prop.face
        x, y = -11500 - round(200 * right), 12000 + round(200 * (up - prop.size[1] / 2))
        text = face.text.encode()[:24].decode().strip()
        return x, y, 8000, text, (face.ink[1:].upper(), face.colour[1:].upper())

    async def stop(self):
        self.universe.c.sim_drop(471)
        for avatar in list(self.universe.avatars):
            avatar.leave()

    async def start(self):
        self.universe.c.sim_reconnect()


@contextlib.asynccontextmanager
async def driver(site):
    with pytest.MonkeyPatch.context() as patch:
        hurry(patch)
        made = Driver(site)
        yield made
    assert not made.universe.state.breach
