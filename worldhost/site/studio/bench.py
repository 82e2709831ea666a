"""What the studio's calls share: the library, turns for long work, and telling the rooms of changes."""

import asyncio
import importlib
import logging
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from worldhost.errors import UserError
from worldhost.heavy_work import WORK_SECONDS, in_subprocess
from worldhost.site.rooms import Served
from worldhost.site.studio.library import Library
from worldhost.text.wording import Wording

MAX_WAITING = 4
SETTLE_SECONDS = 3.0  # so that a lobby is not built again for every word that is typed

T = TypeVar("T")
log = logging.getLogger(__name__)


class StudioContext:
    def __init__(self, daemon: Served) -> None:
        self.library = Library(daemon.data)
        self._daemon = daemon
        self._waiting = 0
        self._telling: dict[str, asyncio.Task[None]] = {}

    async def get_ready(self) -> None:
        """The first import takes too long for the event loop."""
        await asyncio.to_thread(importlib.import_module, "worldhost.site.studio.workshop")

    async def apart(self, work: Callable[[], T], words: Wording) -> T:
        """Do heavy work, unless too much of the studio's is waiting already."""
        if self._waiting > MAX_WAITING:
            raise web.HTTPTooManyRequests(text=words("too_busy"))
        self._waiting += 1
        try:
            return await in_subprocess(work)
        except TimeoutError:
            raise UserError(words("too_slow", seconds=WORK_SECONDS)) from None
        except OSError:
            raise UserError(words("work_failed")) from None
        finally:
            self._waiting -= 1

    def tell_rooms(self, id: str) -> None:
        """A room holds the boards of its lobby and its evening in memory."""
        if waiting := self._telling.get(id):
            waiting.cancel()
        self._telling[id] = asyncio.create_task(self._tell_rooms(id))

    async def close(self, _: web.Application) -> None:
        for task in self._telling.values():
            task.cancel()

    async def _tell_rooms(self, id: str) -> None:
        await asyncio.sleep(SETTLE_SECONDS)
        try:
            await asyncio.shield(self._daemon.registry.reread(id))
        except UserError as error:
            log.warning("A room keeps the board %s as it was. %s", id, error)
        del self._telling[id]
