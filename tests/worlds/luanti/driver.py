"""A real Luanti server with headless players."""

import contextlib

from tests.worlds.luanti.server import POSITION, Server
from worldhost.worlds.luanti.place import Place
from worldhost.worlds.luanti.wall import box_of
from worldhost.worlds.luanti.world import LuantiWorld

PLACE = Place(POSITION, "south")


def look_of(prop, place=PLACE):
    box = box_of(prop, place)
    return _coarse(box.at), box.face


def sight_of(player, place=PLACE):
    return [(_coarse(box.at), box.textures[place.front_texture - 1]) for box in player.boxes.values()]


def _coarse(at):
    """Places travel as 32-bit numbers. The odd offset keeps rounding away from the edge between two."""
    return tuple(round(n + 0.0003, 1) for n in at)


class Visitor:
    def __init__(self, player):
        self.player = player

    def __getattr__(self, name):
        return getattr(self.player, name)

    async def click(self, prop):
        await self.player.point_at(PLACE.point(prop.at))

    def sight(self):
        return sight_of(self.player)


class Driver:
    stands_alone = True
    look_of = staticmethod(look_of)

    def __init__(self, server, site, **settings):
        self.server, self._site, self._settings = server, site, server.settings(**settings)
        self.start, self.stop = server.start, server.stop

    def open(self):
        return LuantiWorld(self._settings, self._site)

    async def visit(self, name, *, host=False):
        return Visitor(await self.server.join(name))


@contextlib.asynccontextmanager
async def driver(site):
    async with Server(site.config_folder / "luanti") as server:
        yield Driver(server, site)
        assert server.faults() == []
