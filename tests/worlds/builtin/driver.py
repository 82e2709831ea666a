"""The built-in world, behind a real socket but without a room."""

import contextlib

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.daemons import Guest
from worldhost.access.gate import Gate, Limits
from worldhost.access.keys import new_keys
from worldhost.worlds.builtin.endpoint import Endpoint
from worldhost.worlds.builtin.world import BuiltinWorld


class Visitor:
    def __init__(self, guest):
        self._guest = guest

    async def say(self, text):
        self._guest.say(text)

    async def whisper(self, text):
        self._guest.say(text, whisper=True)

    async def click(self, prop):
        self._guest.click(prop.id)

    async def leave(self):
        await self._guest.__aexit__()

    def lines(self):
        return [f"{line.name} {line.text}" for line in self._guest.lines()]

    def sight(self):
        return list(self._guest.mirror.props.values())

    def received(self):
        return msgspec.msgpack.encode(self._guest.arrivals)

    def hud(self):
        mirror = self._guest.mirror
        return " ".join([mirror.hud.status, mirror.personal.prompt, *mirror.personal.notes])


class Driver:
    stands_alone = False

    def __init__(self, site, exits):
        self._site, self._exits = site, exits
        self._gate = Gate(new_keys(), Limits(), "", ())
        self.address = ""

    def open(self):
        world = BuiltinWorld(self._site.scene.backdrop)
        self._entrance = Endpoint(world, self._gate, lambda: "A room", lambda name: None)
        return world

    async def serve(self, request):
        return await self._entrance.serve(request)

    async def visit(self, name, *, host=False):
        guest = Guest(self.address, name, key=self._gate.keys.host_key * host)
        await self._exits.enter_async_context(guest)
        return Visitor(guest)

    def look_of(self, prop):
        return prop


@contextlib.asynccontextmanager
async def driver(site):
    async with contextlib.AsyncExitStack() as exits:
        made = Driver(site, exits)
        application = web.Application()
        application.router.add_get("/ws", made.serve)
        server = await exits.enter_async_context(TestServer(application))
        made.address = str(server.make_url("/"))
        yield made
