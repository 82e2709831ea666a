"""Accepts connections on a listening socket, and outlives those that fail while they connect.

On Windows, asyncio's own server closes its listener for good at the first such failure (CPython 93821).
"""

import asyncio
import contextlib
import errno
import logging
import socket
from collections.abc import AsyncIterator, Callable

_BACKLOG = 2048
_OUT_OF_RESOURCES = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
_REST_SECONDS = 0.5

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> AsyncIterator[None]:
    """`protocol` may be an aiohttp runner's `server`. The caller closes the listener."""
    listener.listen(_BACKLOG)
    listener.setblocking(False)
    task = asyncio.create_task(_accept(listener, protocol))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _accept(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    async with asyncio.TaskGroup() as connecting:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError as error:
                if error.errno in _OUT_OF_RESOURCES:
                    log.warning("no more connections can be taken just now (%s)", error.strerror)
                await asyncio.sleep(_REST_SECONDS if error.errno in _OUT_OF_RESOURCES else 0)
            else:
                connecting.create_task(_connect(connection, protocol))


async def _connect(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except OSError:
        connection.close()
