"""Has new boards made for the rooms, each in a process of its own and from a secret seed."""

import asyncio
import logging
import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

from worldhost.errors import UserError
from worldhost.heavy_work import in_subprocess
from worldhost.room.lineup import Wish

MAKING_SECONDS = 90

log = logging.getLogger(__name__)


class NewBoards:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()  # the games come first

    async def make(self, room: str, wish: Wish, played: Mapping[str, int]) -> Any:
        """None if it fails."""
        try:
            async with self._one_at_a_time:
                work = partial(new_board, wish, played, secrets.randbits(128))
                board, notes = await in_subprocess(work, MAKING_SECONDS)
        except (UserError, OSError) as error:  # a TimeoutError too
            log.error("%s gets no new board. %s", room, str(error) or "It took too long; use shorter lists.")
            return None
        for note in notes:
            log.info("%s: %s", room, note)
        return board


def new_board(wish: Wish, played: Mapping[str, int], seed: int) -> tuple[Any, list[str]]:
    from worldhost.games.crosswords.making.fresh import fresh_board, word_key

    last_played = {word_key(answer): count for answer, count in played.items() if not answer.startswith("#")}
    board, notes = fresh_board(wish.lists, last_played, seed, wish.language)
    return board, [note.message for note in notes]
