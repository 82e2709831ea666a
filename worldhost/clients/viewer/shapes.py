"""The mesh of each kind of shape: triangles in a unit box around the origin, anticlockwise from outside."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from worldhost.stage.props import Vec

Corner = tuple[Vec, Vec]  # a position and its normal
Point = tuple[float, float]


@cache
def mesh(kind: str) -> list[float]:
    """Six numbers a corner. An arch's top is a half ellipse, which the vertex shader makes round."""
    match kind:
        case "box":
            corners = _prism([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
        case "arch":
            top = [(math.cos(n * math.pi / 8) / 2, math.sin(n * math.pi / 8) / 2) for n in range(9)]
            corners = _prism([(-0.5, -0.5), (0.5, -0.5), *top])
        case "cylinder":
            corners = _lathe([(0, -0.5), (0.5, -0.5), (0.5, 0.5), (0, 0.5)], 12)
        case "cone":
            corners = _lathe([(0, -0.5), (0.5, -0.5), (0, 0.5)], 12)
        case "pyramid":
            corners = _lathe([(0, -0.5), (math.sqrt(0.5), -0.5), (0, 0.5)], 4)
        case _:
            rings, sides = (4, 8) if kind == "ball" else (10, 14)
            angles = [n * math.pi / rings for n in range(rings + 1)]
            side = [(math.sin(angle) / 2, -math.cos(angle) / 2) for angle in angles]
            corners = ((point, point) for point, _ in _lathe(side, sides))
    return [number for point, normal in corners for number in (*point, *normal)]


def _prism(outline: Sequence[Point]) -> Iterator[Corner]:
    yield from _fan([((x, y, 0.5), (0, 0, 1)) for x, y in outline])
    for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]]):
        side = [(x0, y0, 0.5), (x0, y0, -0.5), (x1, y1, -0.5), (x1, y1, 0.5)]
        yield from _fan([(point, (y1 - y0, x0 - x1, 0)) for point in side])
    yield from _fan([((x, y, -0.5), (0, 0, -1)) for x, y in reversed(outline)])


def _lathe(profile: Sequence[Point], sides: int) -> Iterator[Corner]:
    """Spins (radius, height) points about the y axis. Four sides stay flat; more are shaded as round."""
    angles = [(n + 0.5) * math.tau / sides for n in range(sides + 1)]
    for (r0, y0), (r1, y1) in pairwise(profile):
        for a0, a1 in pairwise(angles):
            patch = [(r0, y0, a0), (r0, y0, a1), (r1, y1, a1), (r1, y1, a0)]
            if r0 < 1e-9 or r1 < 1e-9:  # on the axis, two of the corners are one
                del patch[0 if r0 < 1e-9 else 2]
            corners: list[Corner] = []
            for radius, y, angle in patch:
                facing = (a0 + a1) / 2 if sides == 4 else angle
                normal = (math.sin(facing) * (y1 - y0), r0 - r1, math.cos(facing) * (y1 - y0))
                corners.append(((math.sin(angle) * radius, y, math.cos(angle) * radius), normal))
            yield from _fan(corners)


def _fan(corners: Sequence[Corner]) -> Iterator[Corner]:
    for second, third in pairwise(corners[1:]):
        yield from (corners[0], second, third)
