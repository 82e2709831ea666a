"""Runs the daemon on a thread of its own, and tells the window how it stands."""

import asyncio
import contextlib
import dataclasses
import logging
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from worldhost.errors import UserError, with_line
from worldhost.text.wording import Phrase, phrase_in

if TYPE_CHECKING:
    from worldhost.daemon.config import Config
    from worldhost.daemon.daemon import Daemon

_LOOK_SECONDS = 0.25
_PORTS_TRIED = 10
_REACHES = "here", "wifi", "online"  # the window tells the widest of any room

log = logging.getLogger(__name__)


class HostingState(NamedTuple):
    reach: str
    address: str  # the guests'
    console_link: str
    guests: int
    room: str  # the first room's address on this computer, if one is open
    password: str


class Hosting:
    """Each field is replaced whole, so that another thread may read it."""

    def __init__(self) -> None:
        self.state: HostingState | None = None  # while the daemon runs
        self.failure: Phrase | None = None
        self._stop: Future[None] = Future()
        self._thread: threading.Thread | None = None

    def start(self, config_file: Path) -> None:
        self._thread = threading.Thread(target=self._run, args=(config_file,), name="daemon")
        self._thread.start()

    def stop(self) -> None:
        """Wait until all is saved."""
        self._stop.set_result(None)
        if self._thread:
            self._thread.join()

    def _run(self, config_file: Path) -> None:
        try:
            asyncio.run(self._serve(_read(config_file)))
        except UserError as error:
            log.error("%s", error)
            self.failure = self.failure or phrase_in(
                "app", "failed", file=str(error.file or ""), reason=with_line(error)
            )
        except Exception:
            log.exception("worldhost has stopped.")
            self.failure = phrase_in("app", "crashed")
        finally:
            self.state = None

    async def _serve(self, config: "Config") -> None:
        from worldhost.daemon.daemon import Daemon
        from worldhost.daemon.garbage import collect_garbage, favour_the_event_loop
        from worldhost.site.pages import prepare_console

        favour_the_event_loop()
        daemon, stop = Daemon(_on_a_free_port(config)), asyncio.wrap_future(self._stop)
        try:
            daemon.data.lock()
            daemon.data.release()
        except UserError:  # whose remedies are flags
            self.failure = phrase_in("app", "folder_refused", folder=str(daemon.data.path))
            raise
        asyncio.get_running_loop().run_in_executor(None, prepare_console)  # while a first board is made
        async with daemon:
            log.info("worldhost runs at %s, and keeps its games in %s.", daemon.address, daemon.data.path)
            collector = asyncio.create_task(collect_garbage(lambda: self.state.guests if self.state else 0))
            while not stop.done():
                self.state = _state_of(daemon)
                await asyncio.wait([stop], timeout=_LOOK_SECONDS)
            collector.cancel()
        log.info("worldhost has quit.")


def _read(config_file: Path) -> "Config":
    from worldhost.daemon.config import default_config, read_config  # slow, so the window comes first

    return read_config(config_file, lenient=True) if config_file.exists() else default_config(words="all")


def _on_a_free_port(config: "Config") -> "Config":
    """The next ports are tried in order, so that guests' links are the same from week to week."""
    from worldhost.daemon.network import listen_on

    server, free = config.server, 0
    for port in range(server.port, min(server.port + _PORTS_TRIED, 65536)):
        with contextlib.suppress(UserError), listen_on(server.listen, port):
            free = port
            break
    return dataclasses.replace(config, server=structs.replace(server, port=free))


def _state_of(daemon: "Daemon") -> HostingState:
    first = next(iter(daemon.rooms), "")
    return HostingState(
        reach=max((daemon.reach.view(name).mode for name in (first, *daemon.rooms)), key=_REACHES.index),
        address=daemon.address,
        console_link=daemon.console_link,
        guests=daemon.guests,
        room=first and f"{daemon.local_address}r/{first}/",
        password=first and daemon.rooms[first].plan.password,
    )
