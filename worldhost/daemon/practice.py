"""A daemon with bots, for one person to play with. It keeps nothing, and runs on a thread of its own."""

import asyncio
import contextlib
import dataclasses
import logging
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from random import Random
from typing import Any

from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.daemon.config import DEFAULT_ROOM, Config, Server
from worldhost.daemon.daemon import Daemon
from worldhost.errors import UserError
from worldhost.games.policy import Character
from worldhost.room.room import Room

_LOOK_SECONDS = 0.1

log = logging.getLogger(__name__)


@contextlib.contextmanager
def practice(config: Config, port: int, bots: int, skill: float) -> Iterator[Daemon]:
    started: Future[Daemon] = Future()
    stop: Future[None] = Future()

    async def serve(data: str) -> None:
        try:
            async with Daemon(dataclasses.replace(config, server=Server(port=port, data=data))) as daemon:
                started.set_result(daemon)
                company = asyncio.create_task(_keep_company(daemon, bots, skill))
                await asyncio.wrap_future(stop)
                company.cancel()
                await asyncio.wait([company])
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    with tempfile.TemporaryDirectory(prefix="worldhost-") as data:
        thread = threading.Thread(target=lambda: asyncio.run(serve(data)), name="daemon")
        thread.start()
        try:
            yield started.result()
        finally:
            stop.set_result(None)
            thread.join()


class _PresentBoard(Sequence[Any]):
    """Each game has a new board, whose clues and answers the bots must learn."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def __len__(self) -> int:
        return int(self._room.match.setup.board is not None)

    def __getitem__(self, index: Any) -> Any:
        return [self._room.match.setup.board][: len(self)][index]


async def _keep_company(daemon: Daemon, bots: int, skill: float) -> None:
    """The bots come once a person is there, who thus has the first seat and the first turn."""
    room = daemon.rooms[DEFAULT_ROOM]
    while not room.endpoint.world.guests:  # noqa: ASYNC110 (a world tells only its room who enters)
        await asyncio.sleep(_LOOK_SECONDS)
    programme = room.live.room.programme

    async def play(index: int) -> None:
        character = Character(Random(), skill, courteous=True, boards=_PresentBoard(room.live.room))
        try:
            await BotClient(daemon.local_address, bot_name(index), programme.game, character).run()
        except UserError as error:
            log.warning("%s does not play: %s", bot_name(index), error)

    await asyncio.gather(*map(play, range(bots)))
