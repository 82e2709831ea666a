"""A real Luanti server on loopback, which announces itself nowhere."""

import asyncio
import contextlib
import re
import shutil
import socket
from pathlib import Path

from tests.support.daemons import until
from tests.support.ports import free_port
from tests.support.programs import need
from tests.worlds.luanti.player import Player
from worldhost.worlds.luanti.install import SERVER_LINES, install
from worldhost.worlds.luanti.settings import LuantiSettings

ADMIN = "admin"  # may grant privileges, and holds the mod's
GROUND = 8.5
POSITION = (0.0, GROUND, 0.0)  # of the wall; people arrive 18 nodes south of it

_CONFIG = {
    "bind_address": "127.0.0.1",
    "ipv6_server": "false",
    "server_announce": "false",
    "name": ADMIN,
    "default_privs": "interact, shout, teleport",
    "mg_name": "singlenode",  # empty air, which is quick to make; a headless player does not fall
    "static_spawnpoint": f"(0,{GROUND},-18)",
    "max_block_generate_distance": 3,
    "enable_damage": "false",
    "time_speed": 0,
    "world_start_time": 12000,
    "chat_message_limit_per_10sec": 0,  # off; any limit allows a newcomer five lines in their first second
    "sqlite_synchronous": 0,
}
MEADOW = {  # ground for a real client to stand on
    "mg_name": "flat",
    "mg_flags": "nocaves,nodungeons,nodecorations,noores,light,biomes",
    "mg_biome_np_heat": "50, 0, (1000, 1000, 1000), 1, 1, 0.5, 2",
    "mg_biome_np_humidity": "35, 0, (1000, 1000, 1000), 1, 1, 0.5, 2",
    "max_block_generate_distance": 5,
}
_WORLD = ["gameid = minetest", *(f"{of}backend = sqlite3" for of in ("", "player_", "auth_", "mod_storage_"))]


class Server:
    """`async with Server(folder) as server` starts one with the mod installed."""

    def __init__(self, folder, **config):
        # Debian's command in /usr/games is a wrapper, which would add the system's own config and log.
        self._program = need("/usr/lib/minetest/minetestserver", "luantiserver", "minetestserver")
        self.folder, self.world = Path(folder), Path(folder) / "world"
        self.port, self.bridge_port = free_port(socket.SOCK_DGRAM), free_port()
        self.world.mkdir(parents=True)
        (self.world / "world.mt").write_text("\n".join(_WORLD) + "\n")
        self.secret = install(self.world, f"http://127.0.0.1:{self.bridge_port}/").secret
        shutil.copytree(Path(__file__).parent / "probe", self.world / "worldmods" / "probe")
        advised = dict(line.split(" = ") for line in SERVER_LINES)
        self.config = advised | _CONFIG | {"port": self.port} | config
        self.process, self.players = None, []

    def written(self, **settings):
        """The `luanti:` part of a config."""
        own = {"secret": self.secret, "port": self.bridge_port, "hosts": ("hana",), "position": POSITION}
        return own | settings

    def settings(self, **settings):
        return LuantiSettings(**self.written(**settings))

    @property
    def log(self):
        return (self.folder / "log.txt").read_text(errors="replace")

    def faults(self):
        """Errors and deprecations in the log, but for calls that no daemon answered."""
        return re.findall(r"ERROR\[(?!CurlFetch).*|.*eprecated.*", self.log)

    async def start(self):
        path = self.folder / "minetest.conf"
        path.write_text("".join(f"{key} = {value}\n" for key, value in self.config.items()))
        with (self.folder / "log.txt").open("ab") as log:
            starts = self.log.count("listening on")
            arguments = ["--world", self.world, "--config", path, "--logfile", ""]
            self.process = await asyncio.create_subprocess_exec(
                self._program, *arguments, env={"HOME": str(self.folder)}, stdout=log, stderr=log
            )
        await until(lambda: self.log.count("listening on") > starts or self.process.returncode is not None)
        assert self.process.returncode is None, self.log

    async def stop(self, *, kill=False):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill() if kill else self.process.terminate()
        await self.process.wait()
        while self.players:
            await self.players.pop().leave()

    async def join(self, name, language=""):
        self.players.append(player := Player(name, language))
        await player.join(self.port)
        return player

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop(kill=True)
