"""What people look like in the built-in world, and how they move. Every client plays this one description.

A figure stands on the origin and faces +z. clients/viewer/shaders/figure.glsl poses it.
"""

from typing import Literal

from msgspec import Struct, structs

from worldhost.stage.props import Vec

GESTURES = {"wave": "👋", "clap": "👏", "cheer": "🎉", "laugh": "😂", "think": "🤔", "dance": "💃"}
MASKS = {
    "fox": "🦊",
    "cat": "🐱",
    "owl": "🦉",
    "panda": "🐼",
    "frog": "🐸",
    "lion": "🦁",
    "rabbit": "🐰",
    "unicorn": "🦄",
}
ROBOT = "🤖"  # every bot's mask
COLOURS = {
    "red": "#e0485a",
    "orange": "#f2843b",
    "yellow": "#f4cc45",
    "green": "#55b95f",
    "turquoise": "#2cc0bd",
    "blue": "#3f86e0",
    "purple": "#9466e0",
    "white": "#efeaf2",
}
# The numbers of a pose. `hop` is a length; the others are degrees.
CHANNELS = "hop lean sway spin nod tilt stride twist left_out left_fore right_out right_fore".split()  # noqa: SIM905


class Part(Struct, frozen=True, array_like=True):
    """A shape of a figure. A ball is a sphere with few corners."""

    kind: Literal["box", "cylinder", "cone", "pyramid", "sphere", "ball"]
    at: Vec
    size: Vec
    colour: str
    dye: int  # 0 keeps `colour`, 1 takes the cloak's, 2 the person's own, and 3 glows
    tilt: float  # degrees anticlockwise, seen from the front
    limb: int  # 0 trunk, 1 head, 2 arm, 3 foot, 4 the ground beneath
    pivot: Vec  # about which the limb turns


class Swing(Struct, frozen=True, array_like=True):
    """Adds `rest + reach * sin(2 pi * hertz * seconds)` to one number of a pose."""

    channel: int
    rest: float
    reach: float
    hertz: float


class Movement(Struct, frozen=True):
    seconds: float
    swings: tuple[Swing, ...]


class Wardrobe(Struct, frozen=True):
    """All that a client needs to draw people, and to offer masks and gestures."""

    # A figure wears "body" and its mask's symbol, and "host", "turn" and "you" where they apply.
    outfits: dict[str, tuple[Part, ...]] = {}
    movements: dict[str, Movement] = {}  # "walk", "idle" and each gesture
    gestures: dict[str, str] = {}  # each name's symbol
    masks: dict[str, str] = {}
    colours: dict[str, str] = {}


_LIMBS: dict[str, Vec] = {
    "trunk": (0, 0, 0),
    "head": (0, 0.98, 0),
    "arm": (0.2, 0.84, 0.04),
    "foot": (0, 0.6, 0),
    "ground": (0, 0, 0),
}
_GOLD, _WHITE, _BLACK, _PINK = "#f2c14e", "#fffaf0", "#1c1826", "#f59ab5"


def _part(
    kind: Literal["box", "cylinder", "cone", "pyramid", "sphere", "ball"],
    at: Vec,
    size: Vec,
    colour: str,
    tilt: float = 0,
    limb: str = "head",
) -> tuple[Part, ...]:
    """Return a part, and its mirror image if it is off the middle. A colour may be "cloak" or "own"."""
    dye = {"cloak": 1, "own": 2}.get(colour, 3 if limb == "ground" else 0)
    x, y, z = pivot = _LIMBS[limb]
    part = Part(kind, at, size, _WHITE if dye in (1, 2) else colour, dye, tilt, [*_LIMBS].index(limb), pivot)
    mirrored = structs.replace(part, at=(-at[0], at[1], at[2]), tilt=-tilt, pivot=(-x, y, z))
    return (part, mirrored) if at[0] else (part,)


def _mask(colour: str, rims: str, *more: tuple[Part, ...]) -> tuple[Part, ...]:
    """Return a mask with rimmed eyes."""
    return (
        *_part("sphere", (0, 1.27, 0.13), (0.72, 0.58, 0.54), colour),
        *_part("ball", (0.15, 1.33, 0.335), (0.3, 0.22, 0.12), rims, 18),
        *_part("ball", (0.145, 1.33, 0.385), (0.11, 0.14, 0.06), _BLACK),
        *(part for parts in more for part in parts),
    )


def _muzzle(colour: str, nose: str, length: float = 0.2) -> tuple[Part, ...]:
    return (
        *_part("ball", (0, 1.15, 0.36), (0.28, 0.18, length), colour),
        *_part("ball", (0, 1.19, 0.35 + length / 2), (0.1, 0.07, 0.07), nose),
    )


def _ring(colour: str, width: float, height: float) -> tuple[Part, ...]:
    return _part("cylinder", (0, height / 2, 0), (width, height, width), colour, limb="ground")


_OUTFITS = {
    "body": (
        *_ring("#4a3a44", 1.0, 0.05),
        *_part("ball", (0.15, 0.1, 0.16), (0.22, 0.16, 0.38), _BLACK, limb="foot"),
        *_part("cone", (0, 0.8, 0), (0.92, 1.26, 0.8), "cloak", limb="trunk"),
        *_part("cylinder", (0, 0.2, 0), (0.92, 0.07, 0.8), _GOLD, limb="trunk"),
        *_part("ball", (0, 0.93, 0), (0.68, 0.17, 0.62), _WHITE, limb="trunk"),
        *_part("ball", (0.33, 0.64, 0.06), (0.2, 0.56, 0.2), "cloak", 32, "arm"),
        *_part("ball", (0.48, 0.41, 0.07), (0.19, 0.19, 0.19), _WHITE, limb="arm"),
        *_part("sphere", (0, 1.29, -0.02), (0.8, 0.7, 0.68), "own"),
    ),
    "host": (
        *_part("cylinder", (0, 1.62, 0), (0.56, 0.04, 0.56), _BLACK),
        *_part("cylinder", (0, 1.76, 0), (0.34, 0.26, 0.34), _BLACK),
        *_part("cylinder", (0, 1.68, 0), (0.36, 0.08, 0.36), _GOLD),
    ),
    "turn": _ring("#ffd45e", 1.9, 0.03),
    "you": _ring("#5fd0ff", 1.4, 0.04),
    MASKS["fox"]: _mask(
        "#f07f2e",
        _WHITE,
        _muzzle(_WHITE, _BLACK, 0.4),
        _part("cone", (0.27, 1.66, 0.1), (0.28, 0.36, 0.14), "#f07f2e", -22),
    ),
    MASKS["cat"]: _mask(
        "#f6c65b",
        "#2a9d8f",
        _muzzle(_WHITE, _PINK, 0.14),
        _part("cone", (0.27, 1.61, 0.1), (0.28, 0.26, 0.14), "#f6c65b", -28),
        _part("box", (0.3, 1.18, 0.37), (0.3, 0.02, 0.02), _BLACK, 10),
        _part("box", (0.3, 1.12, 0.37), (0.3, 0.02, 0.02), _BLACK, -10),
    ),
    MASKS["owl"]: _mask(
        "#96643c",
        _GOLD,
        _part("ball", (0.16, 1.31, 0.3), (0.38, 0.38, 0.16), _WHITE),
        _part("pyramid", (0, 1.16, 0.41), (0.13, 0.2, 0.12), "#f2843b", 180),
        _part("cone", (0.32, 1.58, 0.14), (0.16, 0.3, 0.1), "#96643c", -50),
    ),
    MASKS["panda"]: _mask(
        _WHITE,
        "#4a4458",
        _muzzle(_WHITE, _BLACK),
        _part("ball", (0.3, 1.59, 0.08), (0.26, 0.26, 0.14), _BLACK),
    ),
    MASKS["frog"]: (
        *_part("sphere", (0, 1.24, 0.13), (0.8, 0.52, 0.56), "#7ccb4e"),
        *_part("ball", (0.2, 1.54, 0.2), (0.3, 0.3, 0.28), "#7ccb4e"),
        *_part("ball", (0.2, 1.55, 0.28), (0.22, 0.22, 0.18), _WHITE),
        *_part("ball", (0.2, 1.55, 0.36), (0.1, 0.12, 0.06), _BLACK),
        *_part("ball", (0, 1.18, 0.35), (0.46, 0.1, 0.16), "#a8323e"),
    ),
    MASKS["lion"]: _mask(
        "#f4c064",
        _WHITE,
        _muzzle(_WHITE, "#6b3a22"),
        *(_part("box", (0, 1.3, 0.08), (0.76, 0.76, 0.1), "#b5591f", tilt) for tilt in (0, 30, 60)),
    ),
    MASKS["rabbit"]: _mask(
        "#e4e0ea",
        _PINK,
        _muzzle(_WHITE, _PINK, 0.14),
        _part("ball", (0.2, 1.68, 0.08), (0.19, 0.48, 0.1), "#e4e0ea", -14),
        _part("ball", (0.2, 1.69, 0.115), (0.1, 0.34, 0.06), _PINK, -14),
    ),
    MASKS["unicorn"]: _mask(
        _WHITE,
        "#b58cf0",
        _part("ball", (0, 1.13, 0.38), (0.34, 0.24, 0.3), _PINK),
        _part("cone", (0, 1.7, 0.24), (0.14, 0.42, 0.14), _GOLD),
        _part("cone", (0.29, 1.59, 0.1), (0.16, 0.24, 0.1), _WHITE, -32),
    ),
    ROBOT: (
        *_part("box", (0, 1.29, 0.08), (0.7, 0.54, 0.58), "#b8cfdf"),
        *_part("box", (0.15, 1.35, 0.37), (0.16, 0.12, 0.04), "#12b5e8"),
        *_part("box", (0, 1.15, 0.37), (0.34, 0.06, 0.04), _BLACK),
        *_part("cone", (0, 1.72, 0), (0.08, 0.24, 0.08), "#e0485a"),
    ),
}


def _movement(seconds: float, **swings: tuple[float, float, float]) -> Movement:
    return Movement(seconds, tuple(Swing(CHANNELS.index(name), *swing) for name, swing in swings.items()))


_MOVEMENTS = {
    "walk": _movement(
        0,
        hop=(0.04, 0.04, 5),
        lean=(7, 0, 0),
        sway=(0, 5, 2.5),
        stride=(0, 32, 2.5),
        left_fore=(0, -40, 2.5),
        right_fore=(0, 40, 2.5),
    ),
    "idle": _movement(2, twist=(0, 30, 0.5), sway=(0, 2, 1)),
    "wave": _movement(2.4, right_out=(100, 24, 2.5), right_fore=(20, 0, 0), tilt=(-9, 0, 0), sway=(-4, 0, 0)),
    "clap": _movement(
        2.4, left_fore=(75, 0, 0), right_fore=(75, 0, 0), left_out=(-34, 20, 3.5), right_out=(-34, 20, 3.5)
    ),
    "cheer": _movement(
        2.4, hop=(0.13, 0.13, 2.5), left_out=(100, 12, 2.5), right_out=(100, 12, 2.5), nod=(-10, 0, 0)
    ),
    "laugh": _movement(
        2.4, lean=(-9, 4, 5), nod=(-16, 7, 5), left_fore=(45, 0, 0), left_out=(-40, 0, 0), hop=(0.02, 0.02, 5)
    ),
    "think": _movement(3, right_fore=(115, 5, 2), right_out=(-40, 0, 0), tilt=(14, 4, 0.5), nod=(-8, 0, 0)),
    "dance": _movement(
        4,
        spin=(0, 70, 0.5),
        sway=(0, 12, 1.5),
        hop=(0.06, 0.06, 3),
        stride=(0, 25, 1.5),
        left_out=(55, 50, 1.5),
        right_out=(55, -50, 1.5),
    ),
}
WARDROBE = Wardrobe(_OUTFITS, _MOVEMENTS, GESTURES, MASKS, COLOURS)
