"""The spots on a scene's ground, and how people keep out of one another there."""

import math
from collections.abc import Collection
from functools import lru_cache

from worldhost.stage.props import Vec

GAP = 1.0  # between the middles of two figures
_STEP, _AISLE = 1.08, 1.25  # between neighbours in the front row, and from the middle to the first of them
_EYE = 29.0  # about where the game's view is from
# In the order in which they fill: how far to the front a row is, and by what part of a step it is staggered.
_ROWS = ((4 / 6, 0), (1 / 6, 0.5), (1, 0.5), (3 / 6, 0.5), (0, 0), (5 / 6, 0), (2 / 6, 0))

Corners = tuple[Vec, Vec]


def turns_spot(corners: Corners) -> Vec:
    (left, level, _), (right, _, front) = corners
    return (left + right) / 2, level, front


@lru_cache(maxsize=32)
def spots(corners: Corners, team: int = 0, teams: int = 0) -> tuple[Vec, ...]:
    """Return the spots, the best first, as for a group photograph with an aisle behind the turn's player.

    Each of the `teams` has a strip of the ground, and `team` counts from 1. Whoever has none stands back.
    """
    (left, level, back), (right, _, front) = corners
    middle, width, strip = (left + right) / 2, right - left, (right - left) / max(teams, 1)
    ranked = []
    for row, (forward, stagger) in enumerate(_ROWS):
        z = back + forward * (front - back)
        spread = max(1, (_EYE - z) / max(1, _EYE - front))  # so that each is seen between two others
        for column in range(min(int(width / _STEP), 30)):
            if (aside := (_AISLE + (column + stagger) * _STEP) * spread) <= width / 2:
                for x in (middle - aside, middle + aside):
                    astray = abs(x - left - (team - 0.5) * strip)
                    is_off = astray > strip / 2 - GAP / 2 if team else bool(teams) and row == 0
                    order = astray if team else -aside if teams else (1 - column % 2) * width + aside
                    ranked.append((is_off, row, order, (round(x, 2), level, round(z, 2))))
    aisle = [(middle, level, round(back + forward * (front - back), 2)) for forward, _ in sorted(_ROWS)[:-1]]
    kept: list[Vec] = []  # a shallow ground has no room for every row
    for spot in [spot for *_, spot in sorted(ranked, key=lambda each: each[1])] + aisle:
        if _is_free(spot, kept):
            kept.append(spot)
    return tuple(spot for spot in [spot for *_, spot in sorted(ranked)] + aisle if spot in kept)


def beside(wanted: Vec, others: Collection[Vec], corners: Corners) -> Vec:
    """Return `wanted`, or a free place near it if someone stands there. A full ground has none."""
    if _is_free(wanted, others):
        return wanted
    (x, y, z), (left, _, back), (right, _, front) = wanted, *corners
    u, _, v = min(others, key=lambda other: math.dist(other, wanted))
    away = math.atan2(z - v, x - u)
    ring = (away + turn for turn in (0, 1, -1, 2, -2))
    around = [
        (round(u + 1.02 * GAP * math.cos(a), 2), y, round(v + 1.02 * GAP * math.sin(a), 2)) for a in ring
    ]
    places = [place for place in around if left <= place[0] <= right and back <= place[2] <= front]
    places += sorted(spots(corners), key=lambda spot: math.dist(spot, wanted))
    return next((place for place in places if _is_free(place, others)), wanted)


def _is_free(place: Vec, others: Collection[Vec]) -> bool:
    return all(math.dist(place, other) >= GAP for other in others)
