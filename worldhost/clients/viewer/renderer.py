"""Puts a frame together: the scenery, the people, all boxes in one batch, and flat images on top."""

import itertools
import math
import struct
from collections.abc import Collection, Sequence

from PIL import Image
from pyglet import gl
from pyglet.math import Vec3

from worldhost.clients.viewer import people, shapes
from worldhost.clients.viewer.atlas import Atlas, Tile
from worldhost.clients.viewer.boxes import Box
from worldhost.clients.viewer.gpu import SQUARE, Canvas, Mesh, Program, Size, Texture, lens, read_pixels, rgb
from worldhost.clients.viewer.panel import Overlay
from worldhost.clients.viewer.scenery import Scenery, Shapes
from worldhost.clients.viewer.sight import World

_pack = struct.Struct("20f").pack


class Renderer:
    def __init__(self) -> None:
        self._scenery = Scenery()
        self._atlas = Atlas()
        self._box_program, self._flat_program = Program("box"), Program("flat")
        self._boxes = Mesh(shapes.mesh("box"), (3, 3), (3, 3, 2, 4, 4, 4))
        self._square = Mesh(SQUARE, (2,))
        self._figures = Shapes()
        self._packed: dict[Box, bytes] = {}
        self._textures: list[tuple[Image.Image, Texture]] = []
        self._canvas = Canvas((1, 1))
        self._world: World | None = None
        self._overlays: Sequence[Overlay] = ()

    def is_showing(self, world: World, overlays: Sequence[Overlay]) -> bool:
        def identities(some: Sequence[Overlay]) -> list[tuple[int, int, int]]:
            return [(id(image), left, top) for image, left, top in some]

        return identities(overlays) == identities(self._overlays) and world == self._world

    def draw(self, world: World, overlays: Sequence[Overlay], onto: Canvas | None = None) -> None:
        if world != self._world:
            self._draw_world(world)
        self._canvas.copy_to(onto)
        self._draw_overlays(overlays, world.size)
        self._world, self._overlays = world, overlays

    def photograph(self, world: World, overlays: Sequence[Overlay]) -> Image.Image:
        """Drawn aside, since the pixels of a window that is not on screen are undefined."""
        film = Canvas(world.size)
        self.draw(world, overlays, film)
        image = read_pixels(world.size)
        film.delete()
        return image

    def _draw_world(self, world: World) -> None:
        if self._canvas.size != world.size:
            self._canvas.delete()
            self._canvas = Canvas(world.size)
        if self._world is None or world.people != self._world.people:
            self._figures.place(part for person in world.people for part in people.figure(person))
        changed = self._place([*world.boxes, *(people.name_tag(one, world.camera) for one in world.people)])
        if self._world and world._replace(boxes=()) == self._world._replace(boxes=()):
            # The rest of the last frame still stands, and pixels are what software OpenGL is slow at.
            gl.glScissor(*_pixels_around(changed, world))
            gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        gl.glEnable(gl.GL_CULL_FACE)
        self._scenery.draw(world.backdrop, world.camera, self._canvas, hurry=world.hurry)
        self._scenery.light(self._figures)
        self._atlas.texture.bind()
        self._box_program.use(**lens(world.camera, world.size))
        self._boxes.draw()
        gl.glDisable(gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _place(self, boxes: Sequence[Box]) -> set[Box]:
        """Returns those that came or went."""
        before = self._packed
        moved = self._atlas.hold({tile for box in boxes if (tile := _tile(box))})
        known = {} if moved else before
        self._packed = {box: known.get(box) or self._instance(box) for box in boxes}
        self._boxes.place(b"".join(self._packed.values()))
        return {*before, *self._packed} if moved else before.keys() ^ self._packed.keys()

    def _instance(self, box: Box) -> bytes:
        tile = _tile(box)
        size = (side * (1 - box.shrunk) for side in box.size)
        place = self._atlas.place(tile) if tile else (0, 0, 0, 0)
        colours = (*rgb(box.face.colour), tile is not None, *rgb(box.veil), box.veiled)
        return _pack(*box.at, *size, box.turn, box.tumble, *place, *colours)

    def _draw_overlays(self, overlays: Sequence[Overlay], size: Size) -> None:
        unused = {id(image): texture for image, texture in self._textures}
        self._textures = []
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        for image, left, top in overlays:
            if (texture := unused.pop(id(image), None)) is None:
                texture = Texture(image.size, smooth=False)
                texture.paste(image)
            self._textures.append((image, texture))
            texture.bind()
            x, y = left / size[0], 1 - (top + image.height) / size[1]
            self._flat_program.use(area=(x, y, image.width / size[0], image.height / size[1]))
            self._square.draw()
        gl.glDisable(gl.GL_BLEND)
        for texture in unused.values():
            texture.delete()


def _pixels_around(boxes: Collection[Box], world: World) -> tuple[int, int, int, int]:
    """Left, bottom, width and height of an area that holds the boxes, however they are turned."""
    camera, (width, height) = world.camera, world.size
    if not 0 < len(boxes) < 100:
        return 0, 0, width, height
    reaches = [(box.at, math.hypot(*box.size) / 2) for box in boxes]
    low = [min(at[axis] - reach for at, reach in reaches) for axis in range(3)]
    high = [max(at[axis] + reach for at, reach in reaches) for axis in range(3)]
    corners = [Vec3(*corner) for corner in itertools.product(*zip(low, high, strict=True))]
    if any((corner - camera.eye).dot(camera.axes()[2]) < 1 for corner in corners):
        return 0, 0, width, height
    xs, ys = zip(*map(camera.pixel, corners), strict=True)
    left, bottom = math.floor(min(xs)), math.floor(min(ys))
    return left, bottom, math.ceil(max(xs)) - left, math.ceil(max(ys)) - bottom


def _tile(box: Box) -> Tile | None:
    """A plain face needs none."""
    face = box.face
    return (face, box.size[0], box.size[1]) if face.text or face.picture or face.mark else None
