"""A daemon with bots, for one person to play with. It keeps nothing, and runs on a thread of its own."""

import asyncio
import contextlib
import dataclasses
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future

from worldhost.daemon.config import DEFAULT_ROOM, Config, Server
from worldhost.daemon.daemon import Daemon
from worldhost.daemon.trials import keep_company


@contextlib.contextmanager
def practice(config: Config, port: int, bots: int, skill: float) -> Iterator[Daemon]:
    started: Future[Daemon] = Future()
    stop: Future[None] = Future()

    async def serve(data: str) -> None:
        try:
            async with Daemon(dataclasses.replace(config, server=Server(port=port, data=data))) as daemon:
                started.set_result(daemon)
                room = daemon.rooms[DEFAULT_ROOM]
                company = asyncio.create_task(keep_company(room, daemon.local_address, bots, skill))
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
