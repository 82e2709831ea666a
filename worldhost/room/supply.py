"""Gets a live room its boards. A new one is made in a process of its own, from a secret seed."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from functools import partial

from worldhost.agenda.plan import BoardOrder, Delivery
from worldhost.errors import UserError
from worldhost.heavy_work import in_subprocess
from worldhost.room.shelf import Recipe, Shelf
from worldhost.text.wording import phrase_in

_TRIES = 2  # the process may have been killed, as when memory was short

log = logging.getLogger(__name__)


class BoardSupply:
    def __init__(self, room: str, shelf: Shelf) -> None:
        self.tasks: set[asyncio.Task[None]] = set()
        self._room, self._shelf = room, shelf
        self._making = asyncio.Lock()

    async def fetch(self, order: BoardOrder, tell: Callable[[Delivery | Recipe], None]) -> None:
        """Tell what the shelf has for a lobby's order: a recipe while that is being made, then the board."""
        await asyncio.to_thread(self._shelf.watch, order)
        while isinstance(found := await asyncio.to_thread(self._shelf.find, order), Recipe):
            tell(found)
            await self.stock_up(order)
        tell(found)

    def prepare(self, order: BoardOrder) -> None:
        """Have a board made ahead of time."""
        task = asyncio.create_task(self.stock_up(order))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)

    async def stock_up(self, order: BoardOrder) -> None:
        """Make the board that this order needs, unless the shelf has it by now."""
        async with self._making:
            if isinstance(recipe := await asyncio.to_thread(self._shelf.find, order), Recipe):
                self._shelf.stock(recipe, await self._make(recipe))

    async def _make(self, recipe: Recipe) -> object:
        for _ in range(_TRIES):
            work = partial(recipe.make, self._shelf.played, secrets.randbits(128))
            try:
                board, notes = await in_subprocess(work)
            except UserError as error:
                return error
            except OSError as error:  # a TimeoutError too
                log.error("%s gets no new board. %s", self._room, str(error) or "It took too long.")
                continue
            for note in notes:
                log.info("%s: %s", self._room, note)
            return board
        return UserError(phrase_in("faults", "board_not_made"))
