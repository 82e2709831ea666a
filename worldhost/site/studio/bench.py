"""What the studio's calls share: the library, and turns for long work."""

import asyncio
import importlib
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

from worldhost.errors import UserError
from worldhost.heavy_work import WORK_SECONDS, in_subprocess
from worldhost.site.rooms import Served
from worldhost.site.studio.library import Library
from worldhost.text.wording import Wording

MAX_WAITING = 4

T = TypeVar("T")


class StudioContext:
    def __init__(self, daemon: Served) -> None:
        self.library = Library(daemon.data)
        self._waiting = 0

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


STUDIO = web.AppKey("studio", StudioContext)
