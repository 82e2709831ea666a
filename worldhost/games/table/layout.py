"""Divides a scene's area, for a game whose props are not one even grid."""

from collections.abc import Sequence
from itertools import accumulate

from worldhost.games.table.common_props import Place
from worldhost.stage.scene import Area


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
