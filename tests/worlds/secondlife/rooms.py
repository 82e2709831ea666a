"""Real rooms that stand in a region, and in the built-in world too."""

import asyncio
import contextlib
import io
import re
import tarfile
from collections import defaultdict

import pytest
from PIL import Image

from tests.support.daemons import daemon_in, until
from tests.worlds.secondlife.driver import Visitor, hurry, place_of, prop_place, set_up_desk
from tests.worlds.secondlife.opensim import DAEMON_PORT, OpenSimulator
from tests.worlds.secondlife.region import Region
from worldhost.daemon.world_pack import site_in
from worldhost.worlds.secondlife import pack


def daemon_for(folder, port=DAEMON_PORT, secondlife=None, **room):
    worlds = {"secondlife": {"hosts": ["hana"], **(secondlife or {})}}
    return daemon_in(folder, {"port": port}, worlds=worlds, **room)


def packing_for(daemon):
    return daemon.config.rooms["main"].worlds["secondlife"][1], site_in(daemon.config, "main", "secondlife")


def textures_in(archive):
    """By id: which sheet it is, and its image."""
    with tarfile.open(archive) as tar:
        files = {
            re.search(r"/(.{36})_", it.name)[1]: tar.extractfile(it).read() for it in tar if ".jp2" in it.name
        }
    images = {id: Image.open(io.BytesIO(data)) for id, data in files.items()}
    return {id: "type" if image.mode == "RGBA" else "tiles" for id, image in images.items()}, images


class RealPlot:
    """A real region with the wall of a daemon's room, from the archive that `pack` writes."""

    def __init__(self, server, archive):
        self.server, self.stop, self.start = server, server.stop, server.start
        self.names, self.images = textures_in(archive)

    async def visit(self, name):
        return await self.server.visit(name, self.names)


@contextlib.asynccontextmanager
async def real_plot(folder, daemon):
    archive = folder / "wall.oar"
    files = await asyncio.to_thread(pack.pack_files, *packing_for(daemon))
    archive.write_bytes(files["worldhost-main.oar"])
    async with OpenSimulator(folder) as server:
        await server.load(archive)
        yield RealPlot(server, archive)


class StandInPlot:
    def __init__(self, region):
        self.region, self.stop = region, region.stop

    async def visit(self, name):
        return Visitor(self.region, name)

    async def start(self):
        self.region.restart()


@contextlib.asynccontextmanager
async def stand_in_plot(_folder, daemon):
    with pytest.MonkeyPatch.context() as patch:
        hurry(patch)
        async with Region(lambda url: url) as region:
            set_up_desk(region, pack.desk_script(*packing_for(daemon)))
            yield StandInPlot(region)
    assert region.breaches == []


def reading_of(visitor, prop):
    return next((it for it in visitor.readings() if place_of(it.prim.at) == prop_place(prop)), None)


def differences(visitor, props):
    """Between the props and what an avatar sees: places, colours, letters and pictures. The clock ticks."""
    readings = visitor.readings()
    seen = defaultdict(dict)  # by place, and then by width
    for it in readings:
        seen[place_of(it.prim.at)][round(it.prim.size[0], 2)] = it
    wrong = ["doubled"] if sum(map(len, seen.values())) < len(readings) else []
    lettered = [prop for prop in props.values() if prop.face.text.strip() or prop.face.picture]
    for prop in (prop for prop in lettered if not prop.clock):
        face = prop.face
        here = [it for it in seen[prop_place(prop)].values() if it.colour == face.colour]
        wanted = "".join(((face.text or face.picture) + re.sub(r"\d+(?=[←-↙])", "", face.mark)).split())
        is_token = face.text[1:2] == "\n"  # a cube has only its symbol
        if not any(it.text + it.mark in (wanted, wanted[0] if is_token else wanted) for it in here):
            wrong.append((prop.id, wanted, [(it.text, it.mark) for it in here]))
    if (
        len([it for it in readings if it.text])
        > len(lettered) + sum(bool(p.face.picture) for p in lettered) + 1
    ):
        wrong.append("left over")
    return wrong


async def same_wall(visitor, props, seconds=40):
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while differences(visitor, props()):  # noqa: ASYNC110 (reading a wall is slow)
                await asyncio.sleep(0.1)
    assert not (wrong := differences(visitor, props())), wrong


async def hears(visitor, text, count=1):
    try:
        await until(lambda: sum(text in line for line in visitor.lines()) >= count)
    except TimeoutError:
        raise AssertionError(f"'{text}' is not in {visitor.lines()}") from None
