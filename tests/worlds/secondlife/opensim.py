"""A real OpenSimulator with its default limits, from the built `bin` folder that WORLDHOST_OPENSIM names.

It listens on every address, so it is only started in a network namespace that has nothing but loopback.
"""

import asyncio
import contextlib
import os
import shutil
import socket
import subprocess
from pathlib import Path
from uuid import uuid4

from tests.support.daemons import until
from tests.worlds.secondlife import sight
from tests.worlds.secondlife.driver import place_of, prop_place
from tests.worlds.secondlife.viewer import PASSWORD, Viewer

GRID = "http://127.0.0.1:9000/"
DAEMON_PORT = 8642
OWNER = "olive"
_OVERRIDES = f"""
[Startup]
StunServers = ""
[Network]
OutboundDisallowForUserScriptsExcept = 127.0.0.1:{DAEMON_PORT}
[ClientStack.LindenUDP]
; The tests' avatars keep no cache, and read only uncompressed updates.
SupportViewerObjectsCache = false
[Estates]
DefaultEstateName = Games
DefaultEstateOwnerName = {OWNER} Resident
DefaultEstateOwnerUUID = 00000000-0000-0000-0000-000000000000
DefaultEstateOwnerEMail = owner@example.org
DefaultEstateOwnerPassword = {PASSWORD}
"""
_REGION = """
[Games]
RegionUUID = 3f1a6f0e-5c0b-4a57-9d55-0d1c2b3a4f51
Location = 1000,1000
InternalAddress = 127.0.0.1
InternalPort = 9000
ExternalHostName = 127.0.0.1
"""


def what_is_missing():
    if not os.environ.get("WORLDHOST_OPENSIM"):
        return "WORLDHOST_OPENSIM does not name OpenSimulator's bin folder"
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        return "OpenSimulator runs only in a network namespace with loopback alone"
    return "" if shutil.which("dotnet") else "dotnet is not installed"


class OpenSimulator:
    def __init__(self, folder):
        assert not what_is_missing(), what_is_missing()
        self.folder, self.viewers, self._accounts = folder / "opensim", [], {OWNER}
        shutil.copytree(Path(os.environ["WORLDHOST_OPENSIM"]), self.folder)
        for name in ("OpenSim.ini", "config-include/StandaloneCommon.ini", "config-include/FlotsamCache.ini"):
            shutil.copyfile(self.folder / f"{name}.example", self.folder / name)
        (self.folder / "config").mkdir(exist_ok=True)
        (self.folder / "config" / "tests.ini").write_text(_OVERRIDES)
        (self.folder / "Regions" / "Regions.ini").write_text(_REGION)

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        for viewer in self.viewers:
            viewer.log_out()
        self._process.kill()
        self._process.wait()

    async def start(self):
        with (self.folder / "console.log").open("w") as log:
            command = ["dotnet", "OpenSim.dll", "-console=basic"]
            self._process = subprocess.Popen(  # noqa: ASYNC220 (it returns at once)
                command, cwd=self.folder, stdin=subprocess.PIPE, stdout=log, stderr=log, text=True
            )
        try:
            await self._logged("LOGINS ENABLED", 0)
        except BaseException:
            self._process.kill()
            raise

    async def stop(self):
        await self.command("shutdown", "")
        await asyncio.to_thread(self._process.wait, 120)
        for viewer in self.viewers:
            viewer.log_out()

    def log(self):
        return (self.folder / "console.log").read_text(errors="replace")

    async def command(self, line, answer):
        before = self.log().count(answer)
        self._process.stdin.write(line + "\n")
        self._process.stdin.flush()
        if answer:
            await self._logged(answer, before)

    async def load(self, archive):
        shutil.copyfile(archive, self.folder / "wall.oar")
        await self.command("load oar --merge wall.oar", "Successfully loaded archive")

    async def visit(self, name, textures=None):
        if name not in self._accounts:
            self._accounts.add(name)
            line = f"create user {name} Resident {PASSWORD} {name}@example.org {uuid4()} none"
            await self.command(line, "created successfully")
        viewer, place = Viewer(name), len(self.viewers)
        self.viewers.append(viewer)
        await viewer.log_in(GRID, f"uri:Games&{124 + place % 8}&{122 - place // 8}&27")
        return Visitor(viewer, textures or {})

    async def _logged(self, text, before):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(180):
                while self.log().count(text) <= before and self._process.poll() is None:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
        assert self.log().count(text) > before, self.log()[-3000:]


class Visitor:
    """As in the stand-in region."""

    def __init__(self, viewer, textures):
        self.viewer, self.textures = viewer, textures

    async def say(self, text):
        self.viewer.say(text)

    async def whisper(self, text):
        self.viewer.say(text, 7)

    async def click(self, prop):
        def found():
            boxes = ((id, prim) for id, prim in self.wall().items() if prim.is_visible and not prim.is_strip)
            return [id for id, prim in boxes if place_of(prim.at) == prop_place(prop)]

        self.viewer.touch((await until(found))[0])

    async def touch_desk(self):
        (desk,) = (id for id, prim in self.viewer.prims.items() if prim.hover and not self.viewer.parents[id])
        self.viewer.touch(desk)

    async def leave(self):
        self.viewer.log_out()

    def wall(self):
        prims, parents = self.viewer.prims, self.viewer.parents
        return {id: prim for id, prim in prims.items() if parents[id] in prims}

    def prims(self):
        return list(self.wall().values())

    def lines(self):
        return [f"{speaker}: {text}" for _, speaker, text in self.viewer.chat]

    def readings(self):
        return sight.read(self.prims(), self.textures)

    def received(self):
        return b"".join(self.viewer.bodies)
