"""Places in a world: centimetres with +x west, +y up and +z north, and positions as people write them."""

import re
from typing import NamedTuple

CELL = 1000  # also one unit of a written position, altitude included
Point = tuple[int, int, int]
Cell = tuple[int, int]
Sector = tuple[int, int]

_NUMBER = r"(?:\d{1,5}(?:[.,]\d{1,6})?|\.\d{1,6})"
_WRITTEN = re.compile(
    rf"({_NUMBER}) ?([ns]),? ?({_NUMBER}) ?([ew])(?:,? ?([+-]?{_NUMBER}) ?a)?(?:,? (\d{{1,3}})°?)?",
    re.IGNORECASE | re.ASCII,
)
_AHEAD = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}
_FURTHEST = 32700 * CELL


class Position(NamedTuple):
    x: int
    y: int
    z: int
    heading: int = 0  # degrees: 0 north, 90 west, 180 south, 270 east

    def __str__(self) -> str:
        north, west, up = (f"{abs(n) / CELL:.3f}".rstrip("0").rstrip(".") for n in (self.z, self.x, self.y))
        text = f"{north}{'S' if self.z < 0 else 'N'} {west}{'E' if self.x < 0 else 'W'}"
        text += f" {'-' if self.y < 0 else ''}{up}a"
        return f"{text} {self.heading}" if self.heading else text

    def point(self, right: int, up: int, ahead: int) -> Point:
        """A place as seen from here."""
        x, z = _AHEAD[self.heading]
        return self.x + ahead * x - right * z, self.y + up, self.z + ahead * z + right * x

    def next_cell_edge(self, least: int) -> "Position":
        """The first edge between cells that lies at least so far ahead."""
        x, z = _AHEAD[self.heading]
        along = self.x * x + self.z * z
        return Position(*self.point(0, 0, least + -(along + least) % CELL), self.heading)


def read_position(text: str) -> Position:
    """Raises ValueError, with the remedy."""
    found = _WRITTEN.fullmatch(" ".join(text[:100].split()))
    if not found:
        raise ValueError(f"'{text[:40]}' is no position. Write it as the browser shows it: 6.5N 11.5E 12a.")
    z, x, y = (round(float((found[n] or "0").replace(",", ".")) * CELL) for n in (1, 3, 5))
    heading = int(found[6] or 0) % 360
    if heading not in _AHEAD:
        raise ValueError("A wall stands along a cell's edge. End the position with 0, 90, 180 or 270.")
    if max(x, z, abs(y)) > _FURTHEST:
        raise ValueError(f"'{text[:40]}' is outside any world. Keep each number under {_FURTHEST // CELL}.")
    return Position(-x if found[4] in "eE" else x, y, -z if found[2] in "sS" else z, heading)


def cell_of(point: Point) -> Cell:
    return point[0] // CELL, point[2] // CELL


def sector_of(cell: Cell) -> Sector:
    return (cell[0] + 4) // 8, (cell[1] + 4) // 8
