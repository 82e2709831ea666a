"""Shares the daemon with guests from afar, through a quick tunnel of Cloudflare's `cloudflared`."""

import asyncio
import contextlib
import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from worldhost.site.rooms import SharingState

PROGRAM = "cloudflared"
FIRST_RETRY_SECONDS = 2.0
_LAST_RETRY_SECONDS = 120.0
_STEADY_SECONDS = 60.0  # a tunnel that lasted so long was no failure to start
# It stands alone in a box. An error message quotes api.trycloudflare.com, which is no tunnel.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
# Ends the program when the daemon's end of a pipe closes, so that even a killed daemon leaves no tunnel open.
_WARDEN = """
import os, signal, subprocess, sys, threading
signal.signal(signal.SIGINT, lambda *_: None)
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
threading.Thread(target=lambda: (os.read(0, 1), child.kill()), daemon=True).start()
os._exit(min(1, abs(child.wait())))
"""
_INSTALL = {"win32": "winget install --id Cloudflare.cloudflared", "darwin": "brew install cloudflared"}
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"

log = logging.getLogger(__name__)


class Tunnel:
    def __init__(self, target: Callable[[], str], moved: Callable[[str], None]) -> None:
        """`target` gives the daemon's own address. `moved` hears of the tunnel's, or "" when it has none."""
        self.state: SharingState = "off"
        self.address = ""
        self.fault = ""  # the program's last line, after it has failed
        self.settled = asyncio.Event()  # the first attempt has come to something
        self._target, self._moved = target, moved
        self._task: asyncio.Task[None] | None = None

    @property
    def how_to_install(self) -> str:
        """A command, or else a page."""
        return _INSTALL.get(sys.platform, _DOWNLOADS)

    def start(self) -> None:
        if self._task:
            return
        if program := shutil.which(PROGRAM):
            self.state = "starting"
            self.settled.clear()
            self._task = asyncio.create_task(self._keep(program))
        else:
            self.state = "missing"
            self.settled.set()

    async def stop(self) -> None:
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
            command = (program, "tunnel", "--config", str(config), "--url", self._target().rstrip("/"))
            pipe, joined = asyncio.subprocess.PIPE, asyncio.subprocess.STDOUT
            process = await asyncio.create_subprocess_exec(
                sys.executable, "-I", "-S", "-c", _WARDEN, *command, stdin=pipe, stdout=pipe, stderr=joined
            )
            assert process.stdin
            assert process.stdout
            try:
                async for written in process.stdout:
                    self._read(written.decode(errors="replace").strip())
            finally:
                process.stdin.close()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(process.wait(), 5)

    def _read(self, line: str) -> None:
        self.fault = line[:300] or self.fault
        if found := _ADDRESS.search(line):
            self._move(f"{found[1]}/")
            self.state = "on"
            self.settled.set()
            log.info("guests from afar now come to %s", self.address)

    def _move(self, address: str) -> None:
        if address != self.address:
            self.address = address
            self._moved(address)
