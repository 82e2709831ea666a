"""Tries what a config needs, one step at a time, without starting a game."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator

import filelock

from worldhost.daemon.config import Config, Server
from worldhost.daemon.network import is_loopback, listen_on
from worldhost.daemon.world_pack import adapter_site
from worldhost.errors import UserError
from worldhost.port import Finding
from worldhost.store.folder import DataFolder

log = logging.getLogger(__name__)


async def examine_config(config: Config) -> AsyncIterator[tuple[str, Finding]]:
    """Each finding, with the heading under which it belongs."""
    for finding in _examine_built_in(config.server):
        yield "worldhost and its built-in world", finding
    for room, plan in config.rooms.items():
        for world, other in plan.worlds.items():
            if other is None:
                continue
            (adapter, settings), heading = other, f"Room {room} in {world}"
            site = await asyncio.to_thread(adapter_site, config, room, world)
            try:
                async for finding in adapter.examine(settings, site):
                    yield heading, finding
            except UserError as error:
                yield heading, Finding("Read the settings", False, str(error))
            except Exception:  # one adapter's fault must not hide the findings of the others
                log.exception("a fault in examining %s", world)
                yield heading, Finding("Examine the world", False, "Its adapter failed, as shown above.")


def _examine_built_in(server: Server) -> Iterator[Finding]:
    data, is_running = DataFolder(server.data), False
    try:
        data.claim()
        yield Finding("Keep games", True, f"in {data.path}")
    except UserError as error:
        is_running = isinstance(error.__context__, filelock.Timeout)
        detail = f"in {data.path}, where a worldhost is running" if is_running else str(error)
        yield Finding("Keep games", is_running, detail)
    finally:
        data.release()
    step = f"Listen on {server.listen}, port {server.port}"
    if is_running:
        yield Finding(step, True, "not tried while that worldhost runs")
        return
    try:
        listen_on(server.listen, server.port).close()
        is_open = not is_loopback(server.listen)
        yield Finding(
            step, True, "a firewall may still stop phones; the console says if none comes" * is_open
        )
    except UserError as error:
        yield Finding(step, False, str(error))
