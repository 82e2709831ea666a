"""One texture that holds every face in sight, each once."""

from collections import defaultdict
from collections.abc import Collection

from PIL import Image
from pyglet import gl
from pyglet.image.atlas import Allocator, AllocatorException

from worldhost.clients.viewer.gpu import Size, Texture, limit
from worldhost.stage.faces import draw_face
from worldhost.stage.props import Face

Tile = tuple[Face, float, float]  # a face, and its width and height in the world
Place = tuple[float, float, float, float]  # left, top, right and bottom, from 0 to 1

_PIXELS_A_UNIT = 96
_LONGEST_SIDE = 1536
_LEVELS = 3
_BORDER = 1 << (_LEVELS - 1)  # one pixel of the coarsest level, so that neighbours do not bleed in


class Atlas:
    def __init__(self) -> None:
        self.texture = Texture((min(4096, limit(gl.GL_MAX_TEXTURE_SIZE)), 2048), levels=_LEVELS)
        # Of two levels the finer one is the sharper.
        gl.glTexParameterf(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_LOD_BIAS, -0.45)
        self._empty()

    def hold(self, tiles: Collection[Tile]) -> bool:
        """Make these the tiles that it holds. True if some that it had are now in another place."""
        self._release(self._spots.keys() - tiles)
        moved, density = False, float(_PIXELS_A_UNIT)
        while True:
            try:
                for tile in sorted(set(tiles) - self._spots.keys(), key=lambda tile: (-tile[2], -tile[1])):
                    self._add(tile)
                return moved
            except AllocatorException:
                # Packing afresh usually does it; only a huge stage gets coarser faces.
                self._empty(density)
                moved, density = True, density * 0.75

    def place(self, tile: Tile) -> Place:
        return self._spots[tile][1]

    def _empty(self, density: float = _PIXELS_A_UNIT) -> None:
        self._density = density
        self._allocator = Allocator(*self.texture.size)
        self._spots: dict[Tile, tuple[tuple[int, int], Place]] = {}
        self._free: defaultdict[Size, list[tuple[int, int]]] = defaultdict(list)

    def _release(self, tiles: Collection[Tile]) -> None:
        for tile in tiles:
            self._free[self._size(tile)].append(self._spots.pop(tile)[0])

    def _size(self, tile: Tile) -> Size:
        density = min(self._density, _LONGEST_SIDE / max(*tile[1:], 0.01))
        width, height = (max(1, round(side * density / _BORDER)) * _BORDER for side in tile[1:])
        return width, height

    def _add(self, tile: Tile) -> None:
        width, height = size = self._size(tile)
        outer = (width + 2 * _BORDER, height + 2 * _BORDER)
        spot = self._free[size].pop() if self._free[size] else self._allocator.alloc(*outer)
        image = Image.new("RGB", outer, tile[0].colour)
        image.paste(draw_face(tile[0], width, height), (_BORDER, _BORDER))
        self.texture.paste(image, *spot)
        left, top, (across, down) = spot[0] + _BORDER, spot[1] + _BORDER, self.texture.size
        self._spots[tile] = spot, (left / across, top / down, (left + width) / across, (top + height) / down)
