"""The real scripts in the stand-in region, where they build their own wall as in Second Life."""

import contextlib
from uuid import NAMESPACE_DNS, uuid4, uuid5

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from lummao import Key

from tests.worlds.secondlife import sight
from tests.worlds.secondlife.region import SPEED, Avatar, Region, Thing
from worldhost.worlds.secondlife import bridge, pack, sheets
from worldhost.worlds.secondlife.settings import SecondLifeSettings
from worldhost.worlds.secondlife.world import SecondLifeWorld

TEXTURES = {str(uuid4()): sheet for sheet in sheets.NAMES}
SCALE = SecondLifeSettings().scale


def hurry(patch):
    """To the region's pace. What ends a link stays slow, since a busy machine must not."""
    for name in ("POLL_SECONDS", "_ANSWER_SECONDS", "_SETTLE_SECONDS"):
        patch.setattr(bridge, name, getattr(bridge, name) / SPEED)
    patch.setattr(bridge, "SILENCE_SECONDS", 10)
    patch.setattr(bridge, "HANG_UP_SECONDS", 2)


def set_up_desk(region, script):
    contents = {sheets.NAMES[sheet]: Key(key) for key, sheet in TEXTURES.items()}
    return region.rez(Thing("Object", script, contents | {pack.PART: Thing(pack.PART, pack.part_script())}))


def place_of(at):
    """Places travel as 32-bit numbers. The odd offset keeps rounding away from the edge between two."""
    return round(at[0] + 0.0013, 2), round(at[2] + 0.0013, 2)


def prop_place(prop):
    return place_of((round(prop.at[0] * SCALE, 3), 0, round(prop.at[1] * SCALE, 3)))


class Visitor:
    def __init__(self, region, name, language=""):
        self.region, self.avatar = region, Avatar(region, f"{name} Resident", language)
        self.avatar.key = Key(str(uuid5(NAMESPACE_DNS, name)))
        self._asked_at = -10
        region.avatars.append(self.avatar)

    async def say(self, text):
        self.avatar.say(text)

    async def whisper(self, text):
        self.avatar.say(text, 7)

    async def click(self, prop):
        ((bank, link),) = (
            (bank, link)
            for bank in self.region.banks()
            for link, child in enumerate(bank.children, 2)
            if child.look.is_visible
            and not child.look.is_strip
            and place_of(child.look.at) == prop_place(prop)
        )
        self.avatar.touch(bank, link)

    async def touch_desk(self):
        self.avatar.touch(self.region.things[0])

    async def leave(self):
        self.region.avatars.remove(self.avatar)

    def lines(self):
        return [f"{name}: {text}" for name, text in self.avatar.chat]

    def readings(self):
        return sight.read(self.region.prims(), TEXTURES)

    def sight(self):
        return [(place_of(reading.prim.at), reading.text) for reading in self.readings()]

    def received(self):
        return repr((self.lines(), self.sight(), self.region.things[0].look.hover)).encode()

    def hud(self):
        """The status floats over the desk, and a touch on it tells the rest."""
        if self.region.now > self._asked_at + 5:
            self._asked_at = self.region.now
            self.avatar.touch(self.region.things[0])
        return " ".join([self.region.things[0].look.hover, *self.lines()])


class Driver:
    stands_alone = True

    def __init__(self, site, settings):
        self._site, self._settings = site, settings
        self.world = self.region = self.desk = None

    def open(self):
        self.world = SecondLifeWorld(self._settings, self._site)
        return self.world

    async def serve(self, request):
        return await self.world.serve(request)

    async def visit(self, name, *, host=False):
        return Visitor(self.region, name)

    def look_of(self, prop):
        return prop_place(prop), "".join(prop.face.text.split())

    async def stop(self):
        await self.region.stop()

    async def start(self):
        self.region.restart()


@contextlib.asynccontextmanager
async def driver(site, prims=30, **region):
    settings = SecondLifeSettings(hosts=("hana",), prims=prims)
    made, application = Driver(site, settings), web.Application()
    application.router.add_route("*", "/r/main/worlds/secondlife/{tail:.*}", made.serve)
    with pytest.MonkeyPatch.context() as patch:
        hurry(patch)
        async with TestServer(application) as server:
            made.route = lambda url: server.make_url(url.removeprefix("http://127.0.0.1"))
            async with Region(made.route, **region) as made.region:
                made.desk = set_up_desk(made.region, pack.desk_script(settings, site))
                yield made
    assert made.region.breaches == []
