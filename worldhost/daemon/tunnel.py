"""Shares the daemon with guests from afar, through a quick tunnel of Cloudflare's `cloudflared`."""

import asyncio
import contextlib
import logging
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from worldhost.site.rooms import SharingState

PROGRAM = "cloudflared"
FIRST_RETRY_SECONDS = 2.0
NAME_SECONDS = 5.0  # a resolver that is asked sooner may keep "no such name" for half an hour
CONNECT_SECONDS = 30.0  # without a connection, after which it is started anew: it would retry for ever
_LAST_RETRY_SECONDS = 120.0
_STEADY_SECONDS = 60.0  # a tunnel that lasted so long was no failure to start
# It stands alone in a box. An error message quotes api.trycloudflare.com, which is no tunnel.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r"\bRegistered tunnel connection\b")
_LOST = re.compile(
    r"Unregistered tunnel connection|Lost connection with the edge|Connection terminated|Retrying connection"
    r"|Serve tunnel error|Register tunnel error"
)
_CONNECTION = re.compile(r"connIndex=(\d+)")
# Its Windows installer adds its folder to a PATH that a running program does not see.
_INSTALLED_IN = (
    "C:/Program Files (x86)/cloudflared",
    "C:/Program Files/cloudflared",
    "/opt/homebrew/bin",
    "/usr/local/bin",
)
# Ends the program when the daemon's end of a pipe closes, so that even a killed daemon leaves no tunnel open.
_WARDEN = """
import os, signal, subprocess, sys, threading
signal.signal(signal.SIGINT, lambda *_: None)
hidden = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would open a terminal beside the app
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, creationflags=hidden)
threading.Thread(target=lambda: (os.read(0, 1), child.kill()), daemon=True).start()
os._exit(min(1, abs(child.wait())))
"""
_INSTALL = {"win32": "winget install --id Cloudflare.cloudflared", "darwin": "brew install cloudflared"}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"

log = logging.getLogger(__name__)


class Tunnel:
    how_to_install = _INSTALL.get(sys.platform, _DOWNLOADS)  # a command, or else a page

    def __init__(self, target: Callable[[], str], moved: Callable[[str], None]) -> None:
        """`target` gives the daemon's own address. `moved` hears of each change, with the tunnel's."""
        self.state: SharingState = "off"
        self.address = ""
        self.rooms: frozenset[str] = frozenset()  # which it leads to. No other can be reached through it.
        self.fault = ""  # the program's last complaint, after it has failed
        self.settled = asyncio.Event()  # the first attempt has come to something
        self._target, self._moved = target, moved
        self._task: asyncio.Task[None] | None = None

    def start(self, room: str) -> None:
        """Share this room too."""
        if self._task:
            self._lead_to(self.rooms | {room})
        elif program := shutil.which(PROGRAM) or shutil.which(PROGRAM, path=os.pathsep.join(_INSTALLED_IN)):
            self._lead_to(frozenset([room]))
            self.state = "starting"
            self.settled.clear()
            self._task = asyncio.create_task(self._keep(program))
        else:
            self.state = "missing"
            self.settled.set()

    async def stop(self, room: str | None = None) -> None:
        """Stop sharing this room, or all. The tunnel ends with the last."""
        self._lead_to(self.rooms - {room} if room else frozenset())
        if self.rooms:
            return
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])
        self._task, self.state = None, "off"

    async def _keep(self, program: str) -> None:
        loop, delay = asyncio.get_running_loop(), FIRST_RETRY_SECONDS
        while True:
            began = loop.time()
            try:
                await self._run(program)
            except (OSError, ValueError) as error:
                self.fault = str(error)
            finally:
                self._move("")
            self.state = "failed"
            self.settled.set()
            delay = FIRST_RETRY_SECONDS if loop.time() - began > _STEADY_SECONDS else delay
            log.warning("the tunnel has stopped, and is tried again in %g s: %s", delay, self.fault)
            await asyncio.sleep(delay)
            delay = min(2 * delay, _LAST_RETRY_SECONDS)

    async def _run(self, program: str) -> None:
        with tempfile.TemporaryDirectory(prefix="worldhost-") as folder:
            # A config of its own, since one that the user has for a named tunnel would route elsewhere.
            (config := Path(folder, "config.yml")).write_text("no-autoupdate: true\n")
            # By itself it would use UDP alone, which schools and hotels drop.
            options = ("--config", str(config), "--protocol", "http2", "--url", self._target().rstrip("/"))
            command = (program, "tunnel", *options)
            pipe, joined = asyncio.subprocess.PIPE, asyncio.subprocess.STDOUT
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-I", "-S", "-c", _WARDEN, *command, stdin=pipe, stdout=pipe, stderr=joined
            )
            assert process.stdin
            assert process.stdout
            try:
                await self._follow(process.stdout)
            finally:
                process.stdin.close()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), 5)

    async def _follow(self, output: asyncio.StreamReader) -> None:
        """Follow the program's log until it ends, or has been without a connection for too long.

        It prints its address before it has any connection, and stays alive when it has lost them all.
        """
        loop, address, connections = asyncio.get_running_loop(), "", set[str]()
        due: float | None = loop.time() + CONNECT_SECONDS
        self.fault = ""
        while True:
            try:
                async with asyncio.timeout_at(due):
                    written = await output.readline()
            except TimeoutError:
                if not (connections and address):
                    self.fault = self.fault or "no connection to Cloudflare"
                    return
                self._move(address)
                self.state, due = "on", None
                self.settled.set()
                log.info("guests from afar now come to %s", address)
                continue
            if not written:
                return
            line, had = written.decode(errors="replace").strip(), bool(connections)
            number = found[1] if (found := _CONNECTION.search(line)) else "0"
            if found := _ADDRESS.search(line):
                address = f"{found[1]}/"
            elif _CONNECTED.search(line):
                connections.add(number)
            elif _LOST.search(line):
                connections.discard(number)
            if not re.search(r"\bINF\b", line):
                self.fault = line[:300] or self.fault
            if connections and not had:
                due = loop.time() + (0 if self.address else NAME_SECONDS)
            elif had and not connections:  # the same address may well come back
                self.state, due = "failed", loop.time() + 3 * CONNECT_SECONDS

    def _lead_to(self, rooms: frozenset[str]) -> None:
        self.rooms = rooms
        self._moved(self.address)

    def _move(self, address: str) -> None:
        if address != self.address:
            self.address = address
            self._moved(address)
