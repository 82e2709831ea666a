"""One bot's connection to a world: the SDK's calls as coroutines, which raise SdkError."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable
from ctypes import c_int
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from worldhost.worlds.activeworlds import reasons
from worldhost.worlds.activeworlds.attributes import Attributes, Values, object_values
from worldhost.worlds.activeworlds.constants import Callback, Flag, Number, SdkEvent, TextAttribute
from worldhost.worlds.activeworlds.coordinates import Cell, Sector, read_position, sector_of
from worldhost.worlds.activeworlds.library import open_library
from worldhost.worlds.activeworlds.news import Dropped, News, read_news
from worldhost.worlds.activeworlds.objects import WorldObject
from worldhost.worlds.activeworlds.reasons import SdkError, check
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings

ANSWER_SECONDS = 20.0
_QUERY = 0  # among the references of awaited answers

T = TypeVar("T")
log = logging.getLogger(__name__)


class Rights(NamedTuple):
    caretaker: bool = False
    builds: bool = False
    cell_limit: int = 0
    object_path: str = ""


class SdkLink:
    def __init__(self, settings: ActiveWorldsSettings, folder: Path, hear: Callable[[News], None]) -> None:
        self.library = open_library(folder / Path(settings.library).expanduser())
        self._settings, self._hear = settings, hear
        self._attributes = Attributes(self.library, settings)
        self._loop = asyncio.get_running_loop()
        self._references = count(1)
        self._awaited: dict[int, asyncio.Future[tuple[int, int]]] = {}  # a reason code and a value
        self._on_built: dict[int, Callable[[int], None]] = {}  # by reference
        self._final_code = 0
        # These belong to the SDK's thread.
        self._instance: int | None = None
        self._cell: Cell = (0, 0)
        self._cells: dict[Cell, dict[int, WorldObject]] = {}
        self._sequences: dict[Sector, int] = {}

    async def start(self) -> None:
        await asyncio.wrap_future(self.library.submit(lambda: self.library.start(self._settings.build)))

    async def connect(self) -> None:
        def create() -> None:
            self._instance = self.library.create(*self._settings.server, self._listen)

        await asyncio.wrap_future(self.library.submit(create))

    async def log_in(self, password: str) -> None:
        values: Values = {
            Number.LOGIN_OWNER: self._settings.citizen,
            TextAttribute.LOGIN_PRIVILEGE_PASSWORD: password,
            TextAttribute.LOGIN_NAME: self._settings.name,
            TextAttribute.LOGIN_APPLICATION: "worldhost",
        }
        await self._call("aw_login", values)

    async def enter(self) -> None:
        await self._call(
            "aw_enter", {Flag.ENTER_GLOBAL: self._settings.whole_world}, text=self._settings.world
        )

    async def appear(self) -> Rights:
        """Until the bot has taken its place, it gets no clicks."""
        x, y, z, heading = read_position(self._settings.position)
        place: Values = {Number.MY_X: x, Number.MY_Y: y, Number.MY_Z: z, Number.MY_YAW: heading * 10}
        await self._call("aw_state_change", place)
        read = self._attributes
        return await self._run(
            lambda: Rights(
                read.flag(Flag.WORLD_CARETAKER_CAPABILITY),
                read.flag(Flag.WORLD_BUILD_CAPABILITY),
                read.number(Number.WORLD_CELL_LIMIT),
                read.text(TextAttribute.WORLD_OBJECT_PATH),
            )
        )

    async def close(self) -> None:
        def destroy() -> None:
            if self._instance is not None:
                self.library.destroy(self._instance)
            self._instance = None

        self._hear = lambda _: None
        # The thread may be in a blocking call, after which it still logs the bot out.
        await asyncio.wait([asyncio.wrap_future(self.library.submit(destroy))], timeout=2)

    async def say(self, text: str) -> None:
        await self._call("aw_say", {}, text=text)

    async def whisper(self, session: int, text: str) -> None:
        await self._call("aw_whisper", {}, session, text=text)

    async def console(self, session: int, text: str, colour: bytes, *, bold: bool) -> None:
        values: Values = {
            Number.CONSOLE_RED: colour[0],
            Number.CONSOLE_GREEN: colour[1],
            Number.CONSOLE_BLUE: colour[2],
            Flag.CONSOLE_BOLD: bold,
            Flag.CONSOLE_ITALICS: False,
            TextAttribute.CONSOLE_MESSAGE: text,
        }
        await self._call("aw_console_message", values, session)

    async def add(self, thing: WorldObject, on_built: Callable[[int], None] | None = None) -> int:
        """Returns the object's ID, which unlike its number outlasts changes.

        A click on the object can be told before this returns, but not before `on_built` has got the ID.
        """
        return await self._edit("aw_object_add", 0, thing, on_built)

    async def change(self, identity: int, thing: WorldObject) -> None:
        await self._edit("aw_object_change", identity, thing)

    async def delete(self, identity: int, thing: WorldObject) -> None:
        await self._edit("aw_object_delete", identity, thing)

    async def survey(self, centres: Iterable[Sector]) -> dict[int, WorldObject]:
        """Every object in the 3x3 sectors around each centre, by ID. Live updates follow for the last.

        It starts from nothing each time, because a server may not mention a cell that has been emptied.
        """

        def query(x: int, z: int) -> None:
            known = (self._sequences.get((x + dx, z + dz), 0) for dz in (-1, 0, 1) for dx in (-1, 0, 1))
            check(self.library.c.aw_query(x, z, (c_int * 9)(*known)))

        await self._run(self._cells.clear)
        for centre in centres:
            await self._run(self._sequences.clear)
            while not await self._ask(_QUERY, lambda: query(*centre)):  # noqa: B023 (called at once)
                pass
        return await self._run(lambda: {n: it for cell in self._cells.values() for n, it in cell.items()})

    async def _edit(
        self, name: str, identity: int, thing: WorldObject, on_built: Callable[[int], None] | None = None
    ) -> int:
        reference = next(self._references)
        if on_built:
            self._on_built[reference] = on_built

        def send() -> None:
            self._attributes.set(
                {**object_values(identity, thing), Number.OBJECT_CALLBACK_REFERENCE: reference}
            )
            self._attributes.call(name)

        return await self._ask(reference, send)

    async def _ask(self, reference: int, send: Callable[[], None]) -> int:
        self._awaited[reference] = self._loop.create_future()
        try:
            await self._run(send)
            async with asyncio.timeout(ANSWER_SECONDS):
                code, value = await self._awaited[reference]
        except TimeoutError:
            raise SdkError(reasons.TIMEOUT) from None
        finally:
            del self._awaited[reference]
            self._on_built.pop(reference, None)
        check(code)
        return value

    async def _call(self, name: str, values: Values, *numbers: int, text: str | None = None) -> None:
        def call() -> None:
            self._attributes.set(values)
            self._attributes.call(name, *numbers, text=text)

        await self._run(call)

    async def _run(self, job: Callable[[], T]) -> T:
        def as_this_bot() -> T:
            check(self.library.c.aw_instance_set(self._instance))
            return job()

        check(self._final_code)
        return await asyncio.wrap_future(self.library.submit(as_this_bot))

    def _listen(self, what: SdkEvent | Callback, code: int) -> None:
        """On the SDK's thread, inside a handler: it may only copy values."""
        read = self._attributes
        if what is Callback.QUERY:
            self._post(self._answer, _QUERY, code, read.flag(Flag.QUERY_COMPLETE))
        elif isinstance(what, Callback):
            reference = read.number(Number.OBJECT_CALLBACK_REFERENCE)
            self._post(self._answer, reference, code, read.number(Number.OBJECT_ID))
        elif what is SdkEvent.CELL_BEGIN:
            self._cell = (read.number(Number.CELL_X), read.number(Number.CELL_Z))
            self._cells[self._cell] = {}
            self._sequences[sector_of(self._cell)] = read.number(Number.CELL_SEQUENCE)
        elif what is SdkEvent.CELL_OBJECT:
            self._cells.setdefault(self._cell, {})[read.number(Number.OBJECT_ID)] = read.object()
        elif what is SdkEvent.UNIVERSE_DISCONNECT:
            log.warning("The bot in %s has lost the universe, but not yet the world.", self._settings.world)
        elif news := read_news(what, read, self.library.c.aw_session()):
            self._post(self._tell, news)

    def _post(self, call: Callable[..., None], *arguments: object) -> None:
        with contextlib.suppress(RuntimeError):  # the daemon has ended
            self._loop.call_soon_threadsafe(call, *arguments)

    def _answer(self, reference: int, code: int, value: int) -> None:
        if (answer := self._awaited.get(reference)) and not answer.done():
            answer.set_result((code, value))
            if not code and (on_built := self._on_built.get(reference)):
                on_built(value)

    def _tell(self, news: News) -> None:
        if isinstance(news, Dropped):
            if news.code in reasons.FINAL:
                self._final_code = news.code
            for reference in self._awaited:
                self._answer(reference, reasons.CONNECTION_LOST, 0)
        self._hear(news)
