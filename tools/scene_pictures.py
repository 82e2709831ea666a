"""Remakes the small pictures by which the console offers the shipped scenes. It needs no display.

python -m tools.scene_pictures
"""

import asyncio
import contextlib

from msgspec import structs
from pyglet.math import Vec3

from tools.screenshots import party
from worldhost.clients.viewer.display import open_window
from worldhost.shipped import shipped

SIZE = (400, 225)


async def photograph():
    from worldhost.clients.viewer.renderer import Renderer

    renderer, large = Renderer(), (SIZE[0] * 3, SIZE[1] * 3)
    for name, path in shipped("scenes").items():
        async with party(3, None, {}, scene=name) as guests:
            await asyncio.sleep(0.5)
            sight = guests.players[0].sight
            sight.resize(large)
            for now in (0, 10):  # until everyone has arrived
                world, _ = sight.look(now)
            eye = Vec3(7, 4, 30)
            camera = structs.replace(world.camera, eye=eye, focal=720, centre=(600, 190), yaw=13)
            image = renderer.photograph(world._replace(camera=camera), [])
            image.convert("RGB").resize(SIZE).save(path.with_suffix(".jpg"), quality=85)


if __name__ == "__main__":
    with contextlib.closing(open_window(offscreen=True)):
        asyncio.run(photograph())
