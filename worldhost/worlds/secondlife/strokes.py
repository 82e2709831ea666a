"""Writes what part.lsl must do to one prim: its link number, then letters with their values, between bars."""

import base64
import math
from collections.abc import Iterable

from worldhost.text.cutting import cut_to
from worldhost.worlds.secondlife.prims import THINNEST, Colour, Prim

PARKED = Prim((0.0, 0.0, 0.0), (THINNEST, THINNEST, THINNEST), None)  # a prim that nothing needs now
PAUSE = "z"  # between the steps of a movement

_HOVER_BYTES = 253  # one is left for a space


def stroke(link: int, old: Prim | None, new: Prim, *, has_moved: bool = False) -> str:
    """Only what differs. `old` is None if nobody knows how the prim looks."""
    fields = [str(link)]
    reshaped = not old or (old.shape, old.top) != (new.shape, new.top)
    if reshaped:
        box = ["B", _vector((*new.top[:2], 0), 2), _vector((0, new.top[2], 0), 2)]
        fields += box if new.shape == "box" else ["S"]
    if not old or has_moved or (old.at, old.size, old.shape) != (new.at, new.size, new.shape):
        fields += _pose(new)
    kept = () if reshaped or not old or old.colour != new.colour else old.windows
    if not kept or not {window.face for window in kept} <= {window.face for window in new.windows}:
        kept = ()
        fields += ["C", _colour(new.colour or (1, 1, 1)), "1" if new.colour else "0"]
    for window in new.windows:
        if window not in kept:
            repeats, offset = _vector((*window.repeats, 0), 5), _vector((*window.offset, 0), 5)
            fields += ["W", str(window.face), window.sheet, repeats, offset, _colour(window.tint)]
    # OpenSimulator sends a new face or place as a terse update, and loses the last of a batch if that one
    # fills its packet. A changed hover text makes it a full update, so a space comes and goes, unseen.
    text = cut_to(new.hover, _HOVER_BYTES)
    for hover in (text + " ", text):
        fields += ["H", base64.b64encode(hover.encode()).decode()]
    if not old or old.name != new.name:
        fields += ["N", new.name]
    return "|".join(fields)


def step_of(link: int, prim: Prim, motion: str, share: float) -> str:
    """On the way from an old face to a new one, a cube turns its side forward, or shrinks and sinks."""
    if motion == "turn":
        return "|".join([str(link), *_pose(prim, share * math.pi / 2)])
    (x, y, z), (width, height, depth), left = prim.at, prim.size, 1 - 0.9 * share
    sunk = prim._replace(at=(x, y, z - share * height / 2), size=(width * left, height * left, depth * left))
    return "|".join([str(link), *_pose(sunk)])


def rotation_of(prim: Prim, turn: float = 0.0) -> tuple[float, float, float, float]:
    """A box lies with its top to the audience. A strip's faces are on its x side."""
    half, sine, cosine = math.sqrt(0.5), math.sin(turn / 2), math.cos(turn / 2)
    if prim.shape == "strip":
        return 0, 0, -half, half
    return half * cosine, half * sine, half * sine, half * cosine


def _pose(prim: Prim, turn: float = 0.0) -> list[str]:
    rotation = rotation_of(prim, turn)
    return ["P", _vector(prim.at), _vector(max(THINNEST, side) for side in prim.size), _vector(rotation, 4)]


def _colour(colour: Colour) -> str:
    """A little over each of the 255 steps, so that a server which rounds down gets the same one."""
    return _vector(min(1, (round(255 * part) + 0.3) / 255) for part in colour)


def _vector(parts: Iterable[float], digits: int = 3) -> str:
    return "<" + ",".join(f"{part:.{digits}f}".rstrip("0").rstrip(".") for part in parts) + ">"
