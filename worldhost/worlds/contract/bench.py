"""Runs an adapter without a room."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable
from pathlib import Path
from typing import TypeVar
from unittest import SkipTest

from worldhost import port
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import load_scene
from worldhost.worlds.contract.drivers import Driver, Visitor

PATIENCE_SECONDS = 40

T = TypeVar("T")


def cube(number: int, text: str = "") -> Prop:
    face = Face(text=text or str(number))
    at, size = (number - 2.0, 1.5, -0.45), (0.9, 0.9, 0.9)
    return Prop(f"cube {number}", at, size, face, face.text, "wall", 0, number - 1, clickable=True)


WALL = (cube(1), cube(2), cube(3))
GROUPS = (Group("wall", "The wall", 3),)


async def until(condition: Callable[[], T]) -> T:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (value := condition()):  # noqa: ASYNC110 (any condition at all)
            await asyncio.sleep(0.005)
    return value


def heard(visitor: Visitor, text: str) -> list[str]:
    return [line for line in visitor.lines() if text in line]


class Bench:
    """Stands where the room would, and answers WorldUp with Reset as a room does."""

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.props: tuple[Prop, ...] = WALL
        self._marks = 0

    def lacks(self, thing: str) -> bool:
        return thing in getattr(self.driver, "lacks", ()) or (
            thing == "props" and not self.world.abilities.props
        )

    def needs(self, *things: str) -> None:
        """Skip the test in a world that lacks one of these."""
        if lacking := [thing for thing in things if self.lacks(thing)]:
            raise SkipTest(f"this world has no {lacking[0]}")

    async def start(self) -> None:
        self.events: list[port.Event] = []
        self.world = self.driver.open()
        self._task = asyncio.create_task(self.world.run(self._receive))
        await until(lambda: self.got(port.WorldUp) or self._task.done())
        if self._task.done():
            self._task.result()

    async def stop(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    def send(self, *commands: port.Command) -> None:
        self.world.send(commands)

    def got(self, kind: type[T]) -> list[T]:
        return [event for event in self.events if isinstance(event, kind)]

    def entries(self, name: str) -> list[port.Entered]:
        return [event for event in self.got(port.Entered) if event.name == name]

    async def visit(self, name: str, *, host: bool = False) -> tuple[Visitor, str]:
        """The visitor, and the world's id for them, once they see the props."""
        before = len(self.entries(name))
        visitor = await self.driver.visit(name, host=host)
        await until(lambda: len(self.entries(name)) > before)
        await self.shows(visitor, self.props)
        return visitor, self.entries(name)[-1].person

    async def shows(self, visitor: Visitor, props: Iterable[Prop]) -> None:
        if self.lacks("props"):
            return
        wanted = Counter(map(self.driver.look_of, props))
        try:
            await until(lambda: Counter(visitor.sight()) == wanted)
        except TimeoutError:
            assert Counter(visitor.sight()) == wanted

    async def settle(self, *visitors: Visitor) -> None:
        """All that was sent before has arrived."""
        if self.lacks("lines"):
            return
        self._marks += 1
        mark = f"mark {self._marks}."
        self.send(port.Line(mark))
        await until(lambda: all(heard(visitor, mark) for visitor in visitors))

    def _receive(self, event: port.Event) -> None:
        self.events.append(event)
        if isinstance(event, port.WorldUp):
            asyncio.get_running_loop().call_soon(self.send, port.Reset(self.props, GROUPS))
        elif isinstance(event, port.Said) and not self.world.abilities.shows_chat:
            name = next(entry.name for entry in self.got(port.Entered) if entry.person == event.person)
            asyncio.get_running_loop().call_soon(self.send, port.Line(event.text, speaker=name))


@contextlib.asynccontextmanager
async def bench_in(
    folder: Path, drive: Callable[[port.Site], contextlib.AbstractAsyncContextManager[Driver]]
) -> AsyncIterator[Bench]:
    """A running adapter that keeps its files in `folder`. `drive` starts the world, and ends it after."""
    (folder / "data").mkdir()
    site = port.Site("main", load_scene("plain"), "http://127.0.0.1/r/main/", folder / "data", folder)
    async with drive(site) as driver:
        bench = Bench(driver)
        await bench.start()
        try:
            yield bench
        finally:
            await bench.stop()
