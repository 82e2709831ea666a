"""The first listing of a library of 1,000 boards, as the studio and the console ask for it."""

import shutil
import tempfile
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from tests.support.daemons import serving
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import find
from worldhost.site.studio.draft import following
from worldhost.site.studio.library import Library
from worldhost.store.folder import DataFolder

CALLS = {"studio": "studio/boards", "console": "rooms/main/boards/crosswords"}


def measure(count: int = 1000) -> dict[str, float]:
    """Seconds by the clock, and of the daemon's CPU. Each call has a daemon that has listed nothing yet."""
    figures, opener = {}, build_opener(ProxyHandler({}))
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "config.yaml")).write_text(
            "{port: 0, data: ., rooms: {main: {board: venice}}}"
        )
        Library(data := DataFolder(folder)).add(following(None, read_board(find("boards", "venice"))))
        for path in list(data.boards.rglob("*.*")):
            for number in range(1, count):
                shutil.copy(path, path.with_stem(f"board-{number}"))
        for name, call in CALLS.items():
            with serving(config) as daemon:
                address, process = urljoin(daemon.address, f"/console/api/{call}"), psutil.Process(daemon.pid)
                began, used = time.perf_counter(), sum(process.cpu_times()[:2])
                assert b"board-1" in opener.open(Request(address, None, {"X-Host-Key": daemon.key})).read()
                figures[name] = time.perf_counter() - began
                figures[f"{name}'s cpu"] = sum(process.cpu_times()[:2]) - used
    return figures
