"""Puts a frame together: the scenery, the people, the boxes in batches, and flat images on top.

Pixels are what software OpenGL is slow at. So the last frame is kept, and only the part that has changed is
drawn again; and while the camera moves, software draws the world at half the size.
"""

import itertools
import math
import operator
import struct
from collections.abc import Collection, Sequence

from PIL import Image
from pyglet import gl
from pyglet.math import Vec3

from worldhost.clients.viewer import gpu, shapes
from worldhost.clients.viewer.atlas import Atlas, Tile
from worldhost.clients.viewer.boxes import DrawnBox
from worldhost.clients.viewer.gpu import SQUARE, Area, Canvas, Mesh, Program, Size, Texture, lens, rgb
from worldhost.clients.viewer.outfits import Outfits
from worldhost.clients.viewer.panel import Overlay
from worldhost.clients.viewer.scenery import Scenery
from worldhost.clients.viewer.sight import SeenWorld
from worldhost.stage.props import Face

_FRONT = 6  # the first corners of a box's mesh
_BODY, _BLANK = (1.6, 1.6, 1.6), Face()  # turned every way, this box holds a figure in any pose
_pack = struct.Struct("20f").pack


class Renderer:
    def __init__(self) -> None:
        self._scenery = Scenery()
        self._atlas = Atlas()
        self._face_program, self._plain_program = Program("box"), Program("box", "PLAIN")
        self._flat_program = Program("flat")
        self._faced, self._plain = (Mesh(shapes.mesh("box"), (3, 3), (3, 3, 2, 4, 4, 4)) for _ in range(2))
        self._square = Mesh(SQUARE, (2,))
        self._figures = Outfits()
        self._in_software = gpu.in_software()
        self._packed: dict[DrawnBox, bytes] = {}
        self._textures: dict[int, Texture] = {}  # by the id of an image that _overlays keeps alive
        self._canvas, self._small = Canvas((1, 1)), Canvas((1, 1))
        self._world: SeenWorld | None = None
        self._overlays: Sequence[Overlay] = ()

    def is_showing(self, world: SeenWorld, overlays: Sequence[Overlay]) -> bool:
        return _areas(overlays) == _areas(self._overlays) and world == self._world

    def draw(self, world: SeenWorld, overlays: Sequence[Overlay]) -> None:
        self._compose(world, overlays)
        self._canvas.copy_to_window()

    def photograph(self, world: SeenWorld, overlays: Sequence[Overlay]) -> Image.Image:
        self._compose(world, overlays)
        return self._canvas.read()

    def _compose(self, world: SeenWorld, overlays: Sequence[Overlay]) -> None:
        if self._canvas.size != world.size:
            self._canvas, self._small = Canvas(world.size), Canvas(gpu.halved(world.size), smooth=False)
        last = self._world
        moved = set(world.people).symmetric_difference(last.people if last else ())
        if moved or (last and world.wardrobe is not last.wardrobe):
            self._figures.place(world.people, world.wardrobe)
        changed = self._place(world.boxes) if last is None or world.boxes != last.boxes else set()
        if world.hurry and self._in_software:
            self._sketch(world, overlays)
        else:
            areas = [(0, 0, *world.size)]
            if last and world._replace(boxes=(), people=()) == last._replace(boxes=(), people=()):
                cards = _areas(overlays) ^ _areas(self._overlays)
                areas = [area for _, area in cards] + _pixels_around(changed, world)
                bodies = [DrawnBox((x, y + 1, z), _BODY, _BLANK) for x, y, z in {each.at for each in moved}]
                areas += _pixels_around(bodies, world)
            self._repaint(world, overlays, areas)
        self._world, self._overlays = world, overlays
        for unused in self._textures.keys() - {id(overlay.image) for overlay in overlays}:
            del self._textures[unused]

    def _repaint(self, world: SeenWorld, overlays: Sequence[Overlay], areas: Sequence[Area]) -> None:
        if not areas:
            return
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        left, top = max(0, min(lefts)), max(0, min(tops))
        right, bottom = min(world.size[0], max(rights)), min(world.size[1], max(bottoms))
        if right <= left or bottom <= top:
            return
        _look_into_depth()
        self._scenery.draw(world.backdrop, world.camera, self._canvas, (left, top, right, bottom))
        gl.glScissor(left, top, right - left, bottom - top)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        self._draw_stage(world)
        self._draw_overlays(overlays, world.size)
        gl.glDisable(gl.GL_SCISSOR_TEST)

    def _sketch(self, world: SeenWorld, overlays: Sequence[Overlay]) -> None:
        _look_into_depth()
        self._scenery.sketch(world.backdrop, world.camera, world.size, self._small)
        self._draw_stage(world)
        self._canvas.use(flat=True)
        self._small.colours.bind()
        self._flat_program.use(area=(0, 0, 1, 1))
        self._square.draw()
        self._draw_overlays(overlays, world.size)

    def _draw_stage(self, world: SeenWorld) -> None:
        self._atlas.texture.bind()
        gpu.cull()
        # The fronts go first, since they hide most of the sides.
        seen = lens(world.camera, world.size)
        self._face_program.use(**seen)
        self._faced.draw(0, _FRONT)
        self._plain_program.use(**seen)
        self._plain.draw()
        self._faced.draw(_FRONT)
        self._figures.draw(self._scenery.light)
        gl.glDisable(gl.GL_DEPTH_TEST)
        gpu.cull_nothing()

    def _place(self, boxes: Sequence[DrawnBox]) -> set[DrawnBox]:
        """Returns those that came or went."""
        before, tiles = self._packed, [_tile(box) for box in boxes]
        moved = self._atlas.hold(set(filter(None, tiles)))
        known = {} if moved else before
        packed = [known.get(box) or self._instance(box, tile) for box, tile in zip(boxes, tiles, strict=True)]
        self._packed = dict(zip(boxes, packed, strict=True))
        self._faced.place(b"".join(itertools.compress(packed, tiles)))
        self._plain.place(b"".join(itertools.compress(packed, map(operator.not_, tiles))))
        return {*before, *self._packed} if moved else before.keys() ^ self._packed.keys()

    def _instance(self, box: DrawnBox, tile: Tile | None) -> bytes:
        at, size, face, turn, tumble, veil, veiled, shrunk = box
        if shrunk:
            size = (size[0] * (1 - shrunk), size[1] * (1 - shrunk), size[2] * (1 - shrunk))
        place = self._atlas.place(tile) if tile else (0, 0, 0, 0)
        return _pack(*at, *size, turn, tumble, *place, *rgb(face.colour), bool(tile), *rgb(veil), veiled)

    def _draw_overlays(self, overlays: Sequence[Overlay], size: Size) -> None:
        self._canvas.use(flat=True)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        for image, left, top in overlays:
            if (texture := self._textures.get(id(image))) is None:
                texture = self._textures[id(image)] = Texture(image.size, smooth=False)
                texture.paste(image)
            texture.bind()
            x, y = left / size[0], top / size[1]
            self._flat_program.use(area=(x, y, image.width / size[0], image.height / size[1]))
            self._square.draw()
        gl.glDisable(gl.GL_BLEND)


def _look_into_depth() -> None:
    gl.glEnable(gl.GL_DEPTH_TEST)
    gl.glDepthFunc(gl.GL_LEQUAL)


def _areas(overlays: Sequence[Overlay]) -> set[tuple[int, Area]]:
    return {(id(image), (left, top, left + image.width, top + image.height)) for image, left, top in overlays}


def _pixels_around(boxes: Collection[DrawnBox], world: SeenWorld) -> list[Area]:
    """An area that holds the boxes however they are turned, if there are any."""
    if not boxes:
        return []
    camera, reach = world.camera, max(math.hypot(*size) for size in {box.size for box in boxes}) / 2
    ranges = [(min(axis) - reach, max(axis) + reach) for axis in zip(*(box.at for box in boxes), strict=True)]
    corners = [Vec3(*corner) for corner in itertools.product(*ranges)]
    if any((corner - camera.eye).dot(camera.axes()[2]) < 1 for corner in corners):
        return [(0, 0, *world.size)]
    xs, ys = zip(*map(camera.pixel, corners), strict=True)
    top, bottom = world.size[1] - max(ys), world.size[1] - min(ys)
    return [(math.floor(min(xs)), math.floor(top), math.ceil(max(xs)), math.ceil(bottom))]


def _tile(box: DrawnBox) -> Tile | None:
    """A plain face needs none."""
    face = box.face
    return (face, box.size[0], box.size[1]) if face.text or face.picture or face.mark else None
