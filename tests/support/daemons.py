"""Real daemons on loopback, and clients for them."""

import asyncio
import contextlib
import dataclasses
import subprocess
import sys

from worldhost.daemon.config import Server, default_config
from worldhost.daemon.daemon import Daemon
from worldhost.wire import messages as wire
from worldhost.wire.connection import Connection, key_in
from worldhost.wire.mirror import Mirror

PATIENCE_SECONDS = 30


async def until(condition, seconds=PATIENCE_SECONDS):
    """Wait for a condition, and return its value."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110 (any condition at all)
            await asyncio.sleep(0.005)
    return value


def room_of(daemon, name="main"):
    return daemon.rooms[name].live.room


def daemon_in(folder, server=None, **room):
    """A daemon in this process: `async with daemon_in(tmp_path, board=...) as daemon`."""
    server = Server(**{"port": 0, "data": str(folder / "data"), **(server or {})})
    return Daemon(dataclasses.replace(default_config(**room), server=server))


@contextlib.contextmanager
def serving(*arguments, **options):
    """`worldhost serve` as a process. It has `address` and `key` besides all that a Popen has."""
    command = [sys.executable, "-m", "worldhost", "serve", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            process.address = process.stdout.readline().split()[-1]
            process.key = key_in(process.stdout.readline().split()[-1])
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def playing(*arguments):
    """`worldhost play` without its window, as the address that it prints."""
    command = [sys.executable, "-m", "worldhost", "play", "--browser", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()
    assert process.returncode == 0 or sys.platform == "win32"


class Guest:
    """A client that remembers all that it got."""

    def __init__(self, address, name, **hello):
        self.mirror, self.arrivals = Mirror(), []
        self.connection = Connection(address, wire.Hello(wire.VERSION, name, **hello), self._receive)
        self.say = self.connection.say

    def _receive(self, arrivals):
        self.arrivals += arrivals
        for arrival in arrivals:
            self.mirror.apply(arrival)

    async def __aenter__(self):
        self.task = asyncio.create_task(self.connection.run())
        await until(lambda: self.mirror.props or self.task.done())
        if self.task.done():
            self.task.result()
        return self

    async def __aexit__(self, *_):
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)

    def click(self, prop):
        self.connection.send(wire.Click(prop))

    def got(self, kind):
        return [arrival for arrival in self.arrivals if isinstance(arrival, kind)]

    def lines(self, text=""):
        return [line for line in self.got(wire.Chat) if text in line.text]

    async def hears(self, text):
        return (await until(lambda: self.lines(text)))[-1]
