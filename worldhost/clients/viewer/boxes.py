"""Turns props into the boxes of one frame: at rest, in motion, or singled out."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from worldhost.stage.cues import Cue
from worldhost.stage.props import Face, Prop, Vec

_SECONDS = {"turn": 0.55, "flush": 0.5, "fall": 1.3}
_GRAVITY = 34.0
LIT = "#ffd400"
_LIT_SECONDS = {"solve": 6.0, "pair": 2.5, "cracked": 4.0}  # a solved word stays lit until it can be read
_HOP_SECONDS = 0.45
_CONFETTI = tuple(map(Face, ("#ffd45e", "#ff6b8b", "#5fd0ff", "#7ee081", "#ffffff")))
# Each flake's place, delay and spin, spread evenly.
_FLAKES = [[flake * ratio % 1 for ratio in (0.618034, 0.754878, 0.56984)] for flake in range(90)]
_FLAKE_SECONDS, _SHOWER_SECONDS = 2.6, 4.0


class DrawnBox(NamedTuple):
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


class DrawnBoxes:
    def __init__(self) -> None:
        self._props: Mapping[str, Prop] = {}
        self._resting: dict[str, DrawnBox] = {}
        self._motions: dict[str, _Motion] = {}
        self._lit: dict[str, float] = {}  # until when
        self._hops: dict[str, float] = {}  # from when
        self._shower: tuple[float, Vec, Vec] | None = None  # from when, and the stage's corners

    @property
    def moving(self) -> bool:
        return bool(self._motions or self._hops or self._shower)

    @property
    def next_change(self) -> float | None:
        """When a light goes out."""
        return min(self._lit.values(), default=None)

    def celebrate(self, cue: Cue, stage: Collection[Prop], now: float, *, animate: bool = True) -> None:
        """Its props light up and hop in turn. Confetti falls beside the board, never before it."""
        for index, name in enumerate(cue.props if cue.name in _LIT_SECONDS else ()):
            self._lit[name] = now + _LIT_SECONDS[cue.name]
            if animate:
                self._hops[name] = now + 0.5 + 0.6 * index / len(cue.props)  # once a cube has turned
        if animate and cue.name in ("cracked", "win") and stage:
            xs, ys, zs = zip(*(prop.at for prop in stage), strict=True)
            self._shower = now, (min(xs), 0, 0), (max(xs), max(ys), max(zs))

    def show(self, props: Mapping[str, Prop], now: float, *, animate: bool = True) -> None:
        for gone in self._props.keys() - props.keys():
            del self._resting[gone]
            self._motions.pop(gone, None)
        for name, prop in props.items():
            old = self._props.get(name)
            if old is prop:
                continue
            self._resting[name] = DrawnBox(prop.at, prop.size, prop.face)
            if old is None or old.face == prop.face:
                continue
            if animate and prop.motion:
                self._motions[name] = _Motion(old.face, prop, now)
            else:
                self._motions.pop(name, None)
        self._props = props

    def frame(self, now: float, outlines: Mapping[str, str]) -> list[DrawnBox]:
        """`outlines` holds a colour for each prop that stands out."""
        boxes, extra = dict(self._resting), list[DrawnBox]()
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
        self._hops = {name: start for name, start in self._hops.items() if now < start + _HOP_SECONDS}
        for name, start in self._hops.items():
            if name in boxes and now > start:
                out = math.sin(math.pi * (now - start) / _HOP_SECONDS) * min(boxes[name].size[:2]) * 0.7
                boxes[name] = boxes[name]._replace(at=_ahead(boxes[name].at, out))
        self._lit = {name: end for name, end in self._lit.items() if now < end}
        for name, colour in {**dict.fromkeys(self._lit, LIT), **outlines}.items():
            if name in boxes and not boxes[name].turn:
                boxes[name], outline = _outlined(boxes[name], colour)
                extra.append(outline)
        if self._shower and now < self._shower[0] + _SHOWER_SECONDS:
            extra += _confetti(now - self._shower[0], *self._shower[1:])
        else:
            self._shower = None
        return [*boxes.values(), *extra]


def _turning(box: DrawnBox, old: Face, share: float) -> DrawnBox:
    """It comes forward, to clear its neighbours, and shows the new face from half way."""
    angle = math.pi * share * share * (3 - 2 * share)
    at = _ahead(box.at, math.sin(math.pi * share) ** 0.5 * min(box.size[:2]) * 0.9)
    return (
        DrawnBox(at, box.size, old, angle)
        if share < 0.5
        else DrawnBox(at, box.size, box.face, angle - math.pi)
    )


def _falling(box: DrawnBox, old: Face, share: float) -> DrawnBox:
    """The old box slides out, drops to the ground and dwindles."""
    x, y, z = box.at
    dropping = max(0.0, share - 0.15) * _SECONDS["fall"]
    sway = math.sin(x * 12.9 + y * 7.3)  # differs from neighbour to neighbour
    out = box.size[2] * min(1.0, 0.05 + share / 0.15) + dropping * 1.5
    at = (x + sway * dropping, max(box.size[1] / 2, y - _GRAVITY * dropping**2 / 2), z + out)
    return DrawnBox(at, box.size, old, sway * dropping * 2, dropping * 4, shrunk=max(0.0, share - 0.75) * 4)


def _outlined(box: DrawnBox, colour: str) -> Iterable[DrawnBox]:
    width, height, depth = box.size
    rim = DrawnBox(_ahead(box.at, depth / 2 + 0.02), (width + 0.2, height + 0.2, 0.02), Face(colour))
    if not box.veiled and colour != LIT:  # a word's own colour is part of what makes it easy to find
        box = box._replace(veil=colour, veiled=0.22)
    return box._replace(at=_ahead(box.at, 0.05)), rim


def _confetti(elapsed: float, low: Vec, high: Vec) -> Iterator[DrawnBox]:
    for flake, (across, late, spin) in enumerate(_FLAKES):
        share = (elapsed - late * (_SHOWER_SECONDS - _FLAKE_SECONDS)) / _FLAKE_SECONDS
        if 0 < share < 1:
            aside = (across - 0.4) * 0.2 * (high[0] - low[0]) + 0.3 * math.sin(share * 9 + flake)
            x = low[0] + aside if flake % 2 else high[0] - aside
            at = (x, (high[1] + 2) * (1 - share), high[2] + 0.6)
            turn, tumble = math.sin(share * (8 + 8 * spin) + flake), math.cos(share * 11 + flake)
            face, shrunk = _CONFETTI[flake % 5], max(0.0, abs(share - 0.5) * 10 - 4)
            yield DrawnBox(at, (0.36, 0.22, 0.02), face, turn * 1.2, tumble * 1.2, shrunk=shrunk)


def _ahead(at: Vec, distance: float) -> Vec:
    return at[0], at[1], at[2] + distance
