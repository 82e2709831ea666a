"""The servers under test, each a process of its own on one core."""

import contextlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
import psutil

from tests.support.daemons import serving
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.game import GAME
from worldhost.shipped import find

BOARD = "world"  # 16 by 16
PEERS = {
    "@colyseus/core": "0.18",
    "@colyseus/schema": "5",
    "@colyseus/ws-transport": "0.18",
    "boardgame.io": "0.50",
}
CACHE = platformdirs.user_cache_path("worldhost-bench", False)
_OLDEST_NODE = 22
_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []


@dataclass
class Server:
    pid: int
    port: int
    key: str = ""

    @property
    def cpu(self) -> float:
        """Seconds in user and kernel mode, of all its threads. The clock is `clock_getcpuclockid`'s."""
        return time.clock_gettime(~self.pid << 3 | 2)

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.pid).memory_info().rss / 1e6


def load_board() -> Board:
    return GAME.read_board(find("boards", BOARD))


@contextlib.contextmanager
def worldhost(rooms: dict[str, Any], data: Path | None = None) -> Iterator[Server]:
    """`worldhost serve`, on a copy of `data` in the cache folder, since /tmp may be no disk."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        config, log = Path(folder, "config.yaml"), Path(folder, "log")
        config.write_text(json.dumps({"port": 0, "data": "data", "rooms": rooms}, indent=1), encoding="utf-8")
        if data:
            shutil.copytree(data, Path(folder, "data"))
            os.sync()
        with log.open("w") as errors, contextlib.ExitStack() as stack:
            stack.callback(_check_log, log)
            with _on_core(-1):
                daemon = stack.enter_context(serving(config, stderr=errors))
            with _on_core(0):
                yield Server(daemon.pid, urlsplit(daemon.address).port, daemon.key)


@contextlib.contextmanager
def peer(script: str) -> Iterator[Server]:
    """One of the scripts in peers/."""
    shutil.copy(Path(__file__).with_name("peers") / script, CACHE)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with _on_core(-1):
        process = subprocess.Popen(
            [sys.executable if script.endswith(".py") else "node", script, str(port)],
            cwd=CACHE,
            env=os.environ | {"NODE_ENV": "production"},
            stdout=subprocess.PIPE,
        )
    with process, _on_core(0):
        try:
            if b"ready\n" not in process.stdout:
                raise RuntimeError(f"{script} did not start.")
            yield Server(process.pid, port)
        finally:
            process.kill()


def install_peers() -> None:
    version = subprocess.getoutput("node --version") if shutil.which("node") else "v0"
    if int(version[1:].split(".")[0]) < _OLDEST_NODE:
        sys.exit(f"The peers need Node {_OLDEST_NODE} or newer on the PATH. Only chat and moves use them.")
    if not all((CACHE / "node_modules" / name).is_dir() for name in PEERS):
        CACHE.mkdir(parents=True, exist_ok=True)
        options = ["--prefix", str(CACHE), "--no-package-lock", "--ignore-scripts", "--silent"]
        subprocess.run(["npm", "install", *options, *map("@".join, PEERS.items())], check=True)


def _check_log(log: Path) -> None:
    lines = log.read_text(encoding="utf-8").splitlines()
    if troubles := [line for line in lines if re.match(r"worldhost:|Traceback|\S+ \S+ ERROR", line)]:
        raise RuntimeError("\n".join(["The daemon logged a fault:", *lines[lines.index(troubles[0]) :][:40]]))


@contextlib.contextmanager
def _on_core(which: int) -> Iterator[None]:
    """A process that is started meanwhile stays there."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [_CORES[which]])
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
