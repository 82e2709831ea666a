"""What stands where a room would, and the props of real games."""

import asyncio

from msgspec import structs

from tests.support.daemons import until
from tests.support.games import SCENE, Play
from worldhost import port
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import find
from worldhost.worlds.activeworlds.adapter import ADAPTER

ADDRESS = "http://127.0.0.1:8642/r/main/"


def props_of(play):
    return tuple(play.room.display.props.values())


def lobby(board=None):
    return props_of(Play(board=board and read_board(find("boards", board))))


def site_in(folder, name="main", props=(), **style):
    (folder / name).mkdir(exist_ok=True)
    scene = structs.replace(SCENE, worlds={"activeworlds": style})
    return port.Site(name, scene, ADDRESS, folder / name, folder, props)


class Room:
    def __init__(self, universe, props=(), /, *, name="main", style=None, **settings):
        self.universe, self.props, self.events = universe, props, []
        self.world = ADAPTER.open(
            universe.settings(**settings), site_in(universe.folder, name, **style or {})
        )
        self.task = asyncio.create_task(self.world.run(self._receive))

    def _receive(self, event):
        self.events.append(event)
        if isinstance(event, port.WorldUp):
            self.send(port.Reset(self.props, ()))

    def send(self, *commands):
        self.world.send(commands)

    def got(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    async def gets(self, kind, count=1):
        await until(lambda: len(self.got(kind)) >= count)
        return self.got(kind)

    async def built(self, others=0):
        await until(lambda: self.universe.is_settled_with(len(self.props) + others))
        return self

    async def greet(self, name, citizen=None):
        """An avatar, once the room knows of it."""
        before, avatar = len(self.got(port.Entered)), self.universe.come(name, citizen)
        avatar.person = (await self.gets(port.Entered, before + 1))[-1].person
        return avatar

    async def stop(self):
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)
