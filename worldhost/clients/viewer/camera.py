"""Where the eye is, what it sees, and what lies under the pointer.

Pixels count from the window's lower left corner. The lens is shifted instead of tilted, so that from home the
stage fills the part of the window beside the panel and its rows stay level.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec import Struct, structs
from pyglet.math import Vec3

from worldhost.stage.props import Group, Prop, Vec
from worldhost.stage.scene import AIR

_EYE_LEVEL = 0.31  # of the way up the view
_DISTANCE = 1.25  # times the view's height
_MARGIN = 0.25
_LOWEST = 0.8
_NARROW = 0.85  # of the width that the whole stage needs
_BEHIND, _OVER, _DOWN = 9.0, 5.2, -23.0  # where the eye is that follows a figure, and its pitch


class Camera(Struct, frozen=True):
    eye: Vec3
    focal: float  # pixels that one unit covers, one unit away
    centre: tuple[float, float]  # the pixel that lies straight ahead
    yaw: float = 0.0  # degrees anticlockwise from facing the stage
    pitch: float = 0.0

    def axes(self) -> tuple[Vec3, Vec3, Vec3]:
        """Right, up and ahead."""
        return _axes(math.radians(self.yaw), math.radians(self.pitch))

    def ray(self, x: float, y: float) -> Vec3:
        right, up, ahead = self.axes()
        return (right * (x - self.centre[0]) + up * (y - self.centre[1]) + ahead * self.focal).normalize()

    def pixel(self, point: Vec) -> tuple[float, float]:
        """Where a point that lies ahead is seen."""
        x, y, z = point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2]
        across, high, deep = [x * a + y * b + z * c for a, b, c in self.axes()]
        return self.centre[0] + self.focal * across / deep, self.centre[1] + self.focal * high / deep

    def turned(self, yaw: float, pitch: float) -> "Camera":
        yaw = (self.yaw + yaw + 180) % 360 - 180
        return structs.replace(self, yaw=yaw, pitch=max(-85, min(75, self.pitch + pitch)))

    def moved(self, step: Vec3) -> "Camera":
        x, y, z = within(self.eye + step, AIR)
        return structs.replace(self, eye=Vec3(x, max(y, _LOWEST), z))

    def behind(self, feet: Vec, yaw: float) -> "Camera":
        back = Vec3(math.sin(math.radians(yaw)) * _BEHIND, _OVER, math.cos(math.radians(yaw)) * _BEHIND)
        return Camera(Vec3(*feet), self.focal, self.centre, yaw, _DOWN).moved(back)

    def ground_at(self, x: float, y: float, level: float) -> Vec3 | None:
        ray = self.ray(x, y)
        return self.eye + ray * ((level - self.eye.y) / ray.y) if ray.y < 0 < self.eye.y - level else None

    def depth(self, point: Vec) -> float:
        (x, y, z), (a, b, c) = self.eye, self.axes()[2]
        return (point[0] - x) * a + (point[1] - y) * b + (point[2] - z) * c

    def towards(self, goal: "Camera", share: float) -> "Camera":
        yaw, pitch = self.yaw + (goal.yaw - self.yaw) * share, self.pitch + (goal.pitch - self.pitch) * share
        return Camera(self.eye.lerp(goal.eye, share), goal.focal, goal.centre, yaw, pitch)

    def prop_at(self, x: float, y: float, props: Iterable[Prop]) -> Prop | None:
        ray = self.ray(x, y)
        hits = [(far, prop) for prop in props if (far := _distance(self.eye, ray, prop)) is not None]
        return min(hits, key=lambda hit: hit[0])[1] if hits else None


def within(point: Vec, corners: tuple[Vec, Vec]) -> Vec:
    """Return the nearest point of a box."""
    x, y, z = (sorted(each)[1] for each in zip(point, *corners, strict=True))
    return x, y, z


@lru_cache(maxsize=1)  # a frame asks for them some forty times
def _axes(yaw: float, pitch: float) -> tuple[Vec3, Vec3, Vec3]:
    right = Vec3(math.cos(yaw), 0, -math.sin(yaw))
    ahead = Vec3(-math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch))
    return right, right.cross(ahead), ahead


def home_camera(
    props: Collection[Prop], groups: Iterable[Group], corners: Iterable[Vec], width: int, height: int
) -> Camera:
    """Faces the stage, with all props and `corners` inside `width` by `height` pixels."""
    points = list(corners)
    for prop in props:
        (x, y, z), (across, high, deep) = prop.at, prop.size
        for side in (-1, 1):
            points.append((x + side * (across / 2 + _MARGIN), y + side * (high / 2 + _MARGIN), z + deep / 2))
    xs, ys, zs = zip(*(points or [(-10, 0, 0), (10, 20, 0)]), strict=True)
    wide, tall = max(max(xs) - min(xs), 1), max(max(ys) - min(ys), 1)
    zoom, front = min(width / wide, height / tall), max(zs)
    if grid := _first_grid(props, groups):
        # A whole number of pixels a cell keeps the gaps between cubes even.
        pitch, front = grid
        zoom = math.floor(zoom * pitch + 1e-6) / pitch or zoom
    eye = Vec3((min(xs) + max(xs)) / 2, min(ys) + tall * _EYE_LEVEL, front + tall * _DISTANCE)
    level = height / 2 - tall * (0.5 - _EYE_LEVEL) * zoom
    return Camera(eye, zoom * tall * _DISTANCE, (width / 2, level))


def right_edge(props: Collection[Prop], groups: Sequence[Group], view: Sequence[Vec], aspect: float) -> float:
    """Return where the stage ends for a guest.

    A narrow window does without the wing whose cubes only a host needs, since the board is then larger.
    """
    for_hosts = {group.id for group in groups if group.when_glowing}
    wide, tall, _ = (max(axis) - min(axis) for axis in zip(*view or [(0, 0, 0)], strict=True))
    if not for_hosts or aspect * tall >= _NARROW * wide:
        return math.inf
    edge = min((prop.at[0] - prop.size[0] / 2 for prop in props if prop.group in for_hosts), default=math.inf)
    return edge if all(prop.at[0] < edge for prop in props if prop.group == groups[0].id) else math.inf


def _first_grid(props: Collection[Prop], groups: Iterable[Group]) -> tuple[float, float] | None:
    """The distance between the columns of the most important grid, and where its front lies."""
    grid = next((group.id for group in groups if group.columns > 1), None)
    cells = [prop for prop in props if prop.group == grid]
    if not cells:
        return None
    first, last = min(cells, key=lambda cell: cell.column), max(cells, key=lambda cell: cell.column)
    if last.at[0] <= first.at[0]:
        return None
    return (last.at[0] - first.at[0]) / (last.column - first.column), first.at[2] + first.size[2] / 2


def _distance(eye: Vec3, ray: Vec3, prop: Prop) -> float | None:
    """How far along the ray it enters the prop's box."""
    near, far = 0.0, math.inf
    for start, slope, middle, size in zip(eye, ray, prop.at, prop.size, strict=True):
        slope = slope or 1e-12
        reach, half = (middle - start) / slope, abs(size / 2 / slope)
        near, far = max(near, reach - half), min(far, reach + half)
        if near > far:
            return None
    return near
