"""Draws the backdrop: sky, water and shapes. The picture is kept until the camera moves."""

import math
import struct
from collections.abc import Iterable, Iterator
from typing import get_args, get_type_hints

from pyglet import gl

from worldhost.clients.viewer import gpu, shapes
from worldhost.clients.viewer.camera import Camera
from worldhost.clients.viewer.gpu import SQUARE, Area, Canvas, Mesh, Program, Size, halved, lens, limit, rgb
from worldhost.stage.scene import Backdrop, Shape

_KINDS = get_args(get_type_hints(Shape)["kind"])
_NO_WATER = -1e4
_BULKY = 3.0  # units, in two directions
_pack = struct.Struct("13f").pack


class Shapes:
    """Any number of shapes, drawn with one call a kind."""

    def __init__(self) -> None:
        self._meshes = {kind: Mesh(shapes.mesh(kind), (3, 3), (3, 3, 4, 3)) for kind in _KINDS}

    def place(self, all_shapes: Iterable[Shape]) -> None:
        packed: dict[str, list[bytes]] = {kind: [] for kind in _KINDS}
        for shape in all_shapes:
            packed[shape.kind] += _instances(shape)
        for kind, instances in packed.items():
            self._meshes[kind].place(b"".join(instances))

    def draw(self) -> None:
        for mesh in self._meshes.values():
            mesh.draw()


def _instances(shape: Shape) -> Iterator[bytes]:
    tilt, turn, arch = math.radians(shape.tilt), math.radians(shape.turn), shape.kind == "arch"
    for side in (1, -1) if shape.mirror else (1,):
        for x, y, z in shape.places():
            yield _pack(
                side * x, y, z, *shape.size, *rgb(shape.colour), shape.glow, side * tilt, side * turn, arch
            )


class Scenery:
    def __init__(self) -> None:
        self._shape_program, self._sky_program, self._halo_program = map(Program, ("shape", "sky", "halo"))
        self._shapes, self._bulky = Shapes(), Shapes()
        self._screen = Mesh(SQUARE, (2,))
        self._halos = Mesh(SQUARE, (2,), (3, 3, 4, 3))
        self._canvases: tuple[Canvas, ...] = ()
        self._backdrop: Backdrop | None = None
        self.light: dict[str, object] = {}  # the uniforms, with which more can be drawn in this light
        self._drawn: Camera | None = None

    def draw(self, backdrop: Backdrop, camera: Camera, onto: Canvas, area: Area) -> None:
        self._prepare(backdrop, camera, onto.size)
        fine, sampled, reflection = self._canvases
        if self._drawn != camera:
            self._drawn = camera
            if backdrop.water:
                self._draw_shapes(reflection, self._shapes, mirrored=True)
            self._draw_shapes(sampled, self._shapes, mirrored=False)
            self._draw_sky_and_halos(reflection)
            sampled.copy_to(fine)
        fine.copy_to(onto, area)

    def sketch(self, backdrop: Backdrop, camera: Camera, size: Size, onto: Canvas) -> None:
        """For a smaller canvas, in a hurry: only the bulky shapes are mirrored, and nothing is kept."""
        self._prepare(backdrop, camera, size)
        reflection = self._canvases[2]
        if backdrop.water:
            self._draw_shapes(reflection, self._bulky, mirrored=True)
        self._draw_shapes(onto, self._shapes, mirrored=False)
        self._draw_sky_and_halos(reflection)

    def _prepare(self, backdrop: Backdrop, camera: Camera, size: Size) -> None:
        if backdrop is not self._backdrop:
            self._load(backdrop)
        if not self._canvases or self._canvases[0].size != size:
            self._resize(size)
        self.light |= lens(camera, size)

    def _load(self, backdrop: Backdrop) -> None:
        self._backdrop, self._drawn = backdrop, None
        self._shapes.place(backdrop.shapes)
        self._bulky.place(shape for shape in backdrop.shapes if sorted(shape.size)[1] >= _BULKY)
        lamps = [shape for shape in backdrop.shapes if shape.glow and shape.kind == "sphere"]
        self._halos.place(b"".join(instance for lamp in lamps for instance in _instances(lamp)))
        sky, water = backdrop.sky, backdrop.water
        self.light = {
            "top": rgb(sky.top),
            "middle": rgb(sky.middle),
            "horizon": rgb(sky.horizon),
            "stars": float(sky.stars),
            "space": float(sky.space),
            "level": water.level if water else _NO_WATER,
            "water": rgb(water.colour if water else sky.horizon),
        }

    def _resize(self, size: Size) -> None:
        self._canvases = (Canvas(size), Canvas(size, min(4, limit(gl.GL_MAX_SAMPLES))), Canvas(halved(size)))
        self._drawn = None

    def _draw_shapes(self, canvas: Canvas, some: Shapes, *, mirrored: bool) -> None:
        canvas.use()
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        gl.glEnable(gl.GL_CLIP_DISTANCE0)
        gpu.cull(mirrored=mirrored)
        self._shape_program.use(**self.light, mirrored=float(mirrored))
        some.draw()
        gl.glDisable(gl.GL_CLIP_DISTANCE0)

    def _draw_sky_and_halos(self, reflection: Canvas) -> None:
        reflection.colours.bind()
        gpu.cull_nothing()
        gl.glDepthMask(False)
        self._sky_program.use(**self.light)
        self._screen.draw()
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_COLOR)
        self._halo_program.use(**self.light)
        self._halos.draw()
        gl.glDisable(gl.GL_BLEND)
        gl.glDepthMask(True)
