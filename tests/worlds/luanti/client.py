"""Luanti's real client, on a virtual display."""

import asyncio
import contextlib

import psutil

from tests.support.daemons import until
from tests.support.display import running, virtual_display
from tests.support.programs import need
from tests.worlds.luanti.server import ADMIN

_CONFIG = {
    "screen_w": 1600,
    "screen_h": 900,
    "update_last_checked": "disabled",
    "update_information_url": "",
    "serverlist_url": "",
    "enable_sound": "false",
    "enable_clouds": "false",
    "enable_minimap": "false",
    "viewing_range": 70,
    "fps_max": 10,
    "fps_max_unfocused": 10,
    "pause_on_lost_focus": "false",
}


class Client:
    def __init__(self, name, display, process, admin, log):
        self.name, self._display, self._process, self.admin, self._log = name, display, process, admin, log

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    @property
    def memory(self):
        return psutil.Process(self._process.pid).memory_info().rss

    async def aim(self, at):
        aimed = len(self.admin.lines("Aimed."))
        await self.admin.say(f"/aim {self.name} {','.join(map(str, at))}")
        await self.admin.hears("Aimed.", aimed + 1)

    async def xdotool(self, *arguments, **options):
        return await asyncio.to_thread(self._display.xdotool, *arguments, **options)

    async def press_button(self, seconds=0.3):
        """A bare click can fall between two frames."""
        await self.xdotool("mousedown", 1, "sleep", seconds, "mouseup", 1)

    async def say(self, text):
        await self.xdotool("key", "t", "sleep", 1.5, "type", "--delay", 60, "--", text)
        await self.xdotool("key", "Return")

    async def grab(self):
        return await asyncio.to_thread(self._display.grab, (0, 0, _CONFIG["screen_w"], _CONFIG["screen_h"]))


@contextlib.asynccontextmanager
async def real_client(server, name, **config):
    home = server.folder / name
    home.mkdir()
    (home / "client.conf").write_text("".join(f"{k} = {v}\n" for k, v in (_CONFIG | config).items()))
    command = [need("luanti", "minetest"), "--config", home / "client.conf", "--logfile", "", "--go"]
    command += [
        "--address",
        "127.0.0.1",
        "--port",
        server.port,
        "--name",
        name,
        "--password",
        "only for tests",
    ]
    with virtual_display(home) as display, (home / "log.txt").open("wb") as log:
        environment = {
            "DISPLAY": display.name,
            "HOME": str(home),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "LANG": "C.UTF-8",
        }
        admin = await server.join(ADMIN)
        await admin.teleport(0, 12, -40)  # out of the picture
        with running(command, env=environment, stdout=log, stderr=log) as process:
            client = Client(name, display, process, admin, home / "log.txt")
            await until(lambda: admin.lines(f"{name} joined") or process.poll() is not None, 120)
            assert process.poll() is None, client.log
            await client.xdotool("search", "--name", "Minetest|Luanti", "windowmove", 0, 0, "windowfocus")
            yield client
