"""The built-in world, behind a real socket but without a room."""

import contextlib
from unittest import mock

import msgspec
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.support.daemons import Guest
from worldhost.access.gate import Gate, Limits
from worldhost.access.keys import new_keys
from worldhost.worlds.builtin import presence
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


class EmptyGuestbook:
    def title(self):
        return "A room"

    def language(self):
        return "en"

    def holder_of(self, name):
        return None

    def name_for(self, person, wanted):
        return wanted

    def successor_of(self, person):
        return person

    def is_present(self, person):
        return False

    def is_banned(self, person):
        return False


class Driver:
    stands_alone = False

    def __init__(self, site, exits):
        self._site, self._exits = site, exits
        self._gate = Gate(new_keys(), Limits(), "", ())
        self.address = ""

    def open(self):
        world = BuiltinWorld(self._site.scene.backdrop)
        self.endpoint = Endpoint(world, self._gate, EmptyGuestbook())
        return world

    async def serve(self, request):
        return await self.endpoint.serve(request)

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
        exits.enter_context(mock.patch.object(presence, "GRACE_SECONDS", 0.05))
        application = web.Application()
        application.router.add_get("/ws", made.serve)
        server = await exits.enter_async_context(TestServer(application))
        made.address = str(server.make_url("/"))
        yield made
