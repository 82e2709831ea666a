"""Turns props into the boxes of one frame: at rest, in motion, or singled out."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from worldhost.stage.props import Face, Prop, Vec

_SECONDS = {"turn": 0.55, "flush": 0.5, "fall": 1.3}
_GRAVITY = 34.0


class Box(NamedTuple):
    at: Vec
    size: Vec
    face: Face
    turn: float = 0.0  # radians about the upright axis
    tumble: float = 0.0  # radians forwards
    veil: str = "#ffffff"  # a colour over the face
    veiled: float = 0.0  # from 0 to 1
    shrunk: float = 0.0  # from 0 to 1


class _Motion(NamedTuple):
    old: Face
    new: Prop
    start: float


class Boxes:
    def __init__(self) -> None:
        self._props: Mapping[str, Prop] = {}
        self._resting: dict[str, Box] = {}
        self._motions: dict[str, _Motion] = {}

    @property
    def moving(self) -> bool:
        return bool(self._motions)

    def show(self, props: Mapping[str, Prop], now: float, *, animate: bool = True) -> None:
        for gone in self._props.keys() - props.keys():
            del self._resting[gone]
            self._motions.pop(gone, None)
        for name, prop in props.items():
            old = self._props.get(name)
            if old is prop:
                continue
            self._resting[name] = Box(prop.at, prop.size, prop.face)
            if old is None or old.face == prop.face:
                continue
            if animate and prop.motion:
                self._motions[name] = _Motion(old.face, prop, now)
            else:
                self._motions.pop(name, None)
        self._props = props

    def frame(self, now: float, outlines: Mapping[str, str]) -> list[Box]:
        """`outlines` holds a colour for each prop that stands out."""
        boxes, extra = dict(self._resting), list[Box]()
        for name, motion in list(self._motions.items()):
            share = max(0.0, now - motion.start) / _SECONDS[motion.new.motion]
            if share >= 1:
                del self._motions[name]
            elif motion.new.motion == "turn":
                boxes[name] = _turning(boxes[name], motion.old, share)
            elif motion.new.motion == "flush":
                boxes[name] = boxes[name]._replace(veil=motion.old.colour, veiled=(1 - share) ** 2)
            else:
                extra.append(_falling(boxes[name], motion.old, share))
        for name, colour in outlines.items():
            if name in boxes and name not in self._motions:
                boxes[name], outline = _outlined(boxes[name], colour)
                extra.append(outline)
        return [*boxes.values(), *extra]


def _turning(box: Box, old: Face, share: float) -> Box:
    """It comes forward, to clear its neighbours, and shows the new face from half way."""
    angle = math.pi * share * share * (3 - 2 * share)
    at = _ahead(box.at, math.sin(math.pi * share) ** 0.5 * min(box.size[:2]) * 0.9)
    if share < 0.5:
        return box._replace(at=at, face=old, turn=angle)
    return box._replace(at=at, turn=angle - math.pi)


def _falling(box: Box, old: Face, share: float) -> Box:
    """The old box slides out, drops to the ground and dwindles."""
    x, y, z = box.at
    dropping = max(0.0, share - 0.15) * _SECONDS["fall"]
    sway = math.sin(x * 12.9 + y * 7.3)  # differs from neighbour to neighbour
    out = box.size[2] * min(1.0, 0.05 + share / 0.15) + dropping * 1.5
    at = (x + sway * dropping, max(box.size[1] / 2, y - _GRAVITY * dropping**2 / 2), z + out)
    return Box(at, box.size, old, sway * dropping * 2, dropping * 4, shrunk=max(0.0, share - 0.75) * 4)


def _outlined(box: Box, colour: str) -> Iterable[Box]:
    width, height, depth = box.size
    rim = Box(_ahead(box.at, depth / 2 + 0.02), (width + 0.2, height + 0.2, 0.02), Face(colour))
    return box._replace(at=_ahead(box.at, 0.05), veil=colour, veiled=0.22), rim


def _ahead(at: Vec, distance: float) -> Vec:
    return at[0], at[1], at[2] + distance
