"""Where the stage stands in the map: as the config says, or as a host last did."""

import logging
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import read_versioned
from worldhost.stage.props import Vec
from worldhost.worlds.luanti.settings import FARTHEST, Facing, LuantiSettings

FORMAT = 1
VIEWING_DISTANCE = 18  # in the scene's units; from here the whole stage is in sight

# Towards the audience, as x and z, and which of a cube's textures looks that way. North is +z.
_FRONTS: dict[Facing, tuple[int, int, int]] = {
    "east": (1, 0, 3),
    "west": (-1, 0, 4),
    "north": (0, 1, 5),
    "south": (0, -1, 6),
}

log = logging.getLogger(__name__)


class Place(Struct, frozen=True):
    position: Vec
    facing: Facing
    scale: float = 1.0

    @property
    def front_texture(self) -> int:
        return _FRONTS[self.facing][2]

    def point(self, at: Vec) -> Vec:
        """A point of the stage, in the map."""
        x, z, _ = _FRONTS[self.facing]
        right, up, out = at
        east, north = out * x - right * z, out * z + right * x
        return _shifted(self.position, (east, up, north), self.scale)

    def size(self, size: Vec) -> Vec:
        turned = size if self.facing in ("north", "south") else (size[2], size[1], size[0])
        return _shifted((0, 0, 0), turned, self.scale)


def place_before(feet: Vec, look: Vec, scale: float) -> Place:
    """In front of someone, facing them."""
    facing = min(_FRONTS, key=lambda name: _FRONTS[name][0] * look[0] + _FRONTS[name][1] * look[2])
    x, y, z = Place(feet, facing, scale).point((0, 0, -VIEWING_DISTANCE))
    x, y, z = (float(max(-FARTHEST, min(FARTHEST, n))) for n in (round(x), round(y, 1), round(z)))
    return Place((x, y, z), facing, scale)


class _Saved(Struct):
    format: int
    place: Place | None
    configured: Place | None  # at the time; once the config says otherwise, the config holds


class WallPlacement:
    def __init__(self, settings: LuantiSettings, folder: Path) -> None:
        self._path = folder / "place.json"
        self._configured = settings.position and Place(settings.position, settings.facing)
        self._scale = settings.scale
        self._place = self._configured
        if (saved := self._read()) and saved.configured == self._configured:
            self._place = saved.place

    @property
    def place(self) -> Place | None:
        return self._place and Place(self._place.position, self._place.facing, self._scale)

    def move(self, place: Place | None) -> None:
        write_whole(self._path, msgspec.json.encode(_Saved(FORMAT, place, self._configured)))
        self._place = place

    def _read(self) -> _Saved | None:
        if not self._path.exists():
            return None
        try:
            return read_versioned(self._path, _Saved, FORMAT, damaged="This file is damaged.", limit=4096)
        except UserError as error:
            log.warning("%s A host's /wall here replaces it.", error)
            return None


def _shifted(start: Vec, by: Vec, scale: float) -> Vec:
    x, y, z = (round(a + b * scale, 3) for a, b in zip(start, by, strict=True))
    return x, y, z
