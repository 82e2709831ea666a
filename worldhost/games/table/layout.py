"""Divides a scene's area into places for props."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from worldhost.stage.props import Vec
from worldhost.stage.scene import Area

Place = tuple[Vec, Vec]  # a prop's centre and size


def across(area: Area, shares: Sequence[float]) -> list[Area]:
    """Parts side by side, from the left, as wide as their shares."""
    unit = area.width / sum(shares)
    return [
        Area(area.left + (end - share) * unit, area.bottom, share * unit, area.height, area.z)
        for share, end in zip(shares, accumulate(shares), strict=True)
    ]


def down(area: Area, shares: Sequence[float]) -> list[Area]:
    """Parts beneath each other, from the top, as high as their shares."""
    unit, top = area.height / sum(shares), area.bottom + area.height
    return [
        Area(area.left, top - end * unit, area.width, share * unit, area.z)
        for share, end in zip(shares, accumulate(shares), strict=True)
    ]


def within(area: Area, width: float, height: float) -> Area:
    """A part of at most this size, at the top and centred."""
    width, height = min(width, area.width), min(height, area.height)
    return Area(
        area.left + (area.width - width) / 2, area.bottom + area.height - height, width, height, area.z
    )


def box(area: Area, gap: float = 0.1, depth: float = 0.3) -> Place:
    """The place of a prop that fills an area, `gap` away from its neighbours."""
    centre = (area.left + area.width / 2, area.bottom + area.height / 2, area.z - depth / 2)
    x, y, z, width, height = (round(n, 3) for n in (*centre, area.width - gap, area.height - gap))
    return (x, y, z), (width, height, round(depth, 3))


@lru_cache(maxsize=64)
def grid(area: Area, columns: int, rows: int, depth: float = 0.3, gap: float = 0.08) -> tuple[Place, ...]:
    """The places that fill an area, row by row from the top left. `gap` is a share of the shorter side."""
    across, down = area.width / columns, area.height / rows
    space = gap * min(across, down)
    size = (round(across - space, 3), round(down - space, 3), round(depth, 3))
    top, z = area.bottom + area.height, round(area.z - depth / 2, 3)
    return tuple(
        ((round(area.left + (column + 0.5) * across, 3), round(top - (row + 0.5) * down, 3), z), size)
        for row in range(rows)
        for column in range(columns)
    )


@lru_cache(maxsize=64)
def cubes(area: Area, columns: int, rows: int, gap: float = 0.08) -> tuple[Place, ...]:
    """The largest grid of true cubes that fits an area, at its top and centred."""
    pitch = min(area.width / columns, area.height / rows)
    return grid(within(area, pitch * columns, pitch * rows), columns, rows, pitch * (1 - gap), gap)


def flat_columns(count: int) -> int:
    """The columns for so many keys in a flat view: at most five, and the rows as even as can be."""
    return math.ceil(count / math.ceil(count / 5))


@lru_cache(maxsize=64)
def best_columns(area: Area, count: int) -> int:
    """The number of columns that makes so many cubes largest."""
    return max(range(1, count + 1), key=lambda n: min(area.width / n, area.height / math.ceil(count / n)))
