"""Scene files: where a game's parts stand, their colours, and the place around them."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from worldhost.files import typed
from worldhost.shipped import find
from worldhost.stage.props import Face, Prop, Vec

FORMAT = 1
DEFAULT_SCENE = "venice"
MAX_SHAPES = 5000
AIR: tuple[Vec, Vec] = ((-29.0, 0.0, 1.5), (29.0, 30.0, 55.0))  # the corners of the space in which one flies
AIRBORNE = 0.3  # feet that are higher above the ground fly

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", examples=["#d62728"])]
Length = Annotated[float, Meta(ge=0.1, le=1000)]


class Area(Struct, frozen=True):
    """An upright rectangle that faces the audience. The fronts of its props lie at `z`."""

    left: float
    bottom: float
    width: Length
    height: Length
    z: float = 0.0


class Areas(Struct, frozen=True):
    main: Area  # the wall, or the rows of guesses
    title: Area
    scores: Area  # the seats' scoreboard
    visitors: Area
    side: Area  # question cubes, offered symbols or a private card
    clock: Area
    signs: Area  # instructions and the link to the rules


class Palette(Struct, frozen=True):
    cube: Colour = "#f7f4ec"
    ink: Colour = "#1b1f2a"
    frame: Colour = "#b9a88c"
    sign: Colour = "#232b45"
    sign_ink: Colour = "#f6eeda"
    accent: Colour = "#e9b949"


class Repeat(Struct, frozen=True):
    times: Annotated[int, Meta(ge=1, le=200)]  # the first included
    step: Vec


class Shape(Struct, frozen=True, omit_defaults=True):
    """A piece of scenery that fills a box of `size` around `at`. Round shapes stand on the y axis.

    An arch is a box with a half-round top, as seen from the front.
    """

    kind: Literal["box", "arch", "cylinder", "cone", "sphere", "pyramid"]
    at: Vec
    size: Vec
    colour: Colour
    tilt: float = 0.0  # degrees anticlockwise, seen from the front
    turn: float = 0.0  # then degrees anticlockwise, seen from above
    glow: bool = False  # lit from within, like a lamp
    repeat: tuple[Repeat, ...] = ()  # one makes a row, two a grid
    mirror: bool = False  # all of it stands on the other side of x = 0 too

    @property
    def count(self) -> int:
        return math.prod(repeat.times for repeat in self.repeat) * (2 if self.mirror else 1)

    def places(self) -> list[Vec]:
        """The centre of each repetition, the mirrored ones aside."""
        places = [self.at]
        for repeat in self.repeat:
            dx, dy, dz = repeat.step
            places = [(x + n * dx, y + n * dy, z + n * dz) for x, y, z in places for n in range(repeat.times)]
        return places


class Sky(Struct, frozen=True):
    top: Colour = "#1c2450"
    middle: Colour = "#7a5a8c"  # some 15 degrees up
    horizon: Colour = "#f0a070"  # also the haze of distance
    stars: bool = False
    space: bool = False  # no air: white light, no haze, and the Earth in sight


class Water(Struct, frozen=True):
    level: float
    colour: Colour


class Backdrop(Struct, frozen=True, omit_defaults=True):
    """The place around the stage. Only the built-in world draws it."""

    sky: Sky = Sky()
    water: Water | None = None
    shapes: tuple[Shape, ...] = ()
    # People arrive and walk on the ground between these two corners.
    crowd: tuple[Vec, Vec] = ((-13.0, 0.0, 3.0), (13.0, 0.0, 6.0))
    view: tuple[Vec, ...] = ()  # points that the first view takes in, besides every prop

    def __post_init__(self) -> None:
        if sum(shape.count for shape in self.shapes) > MAX_SHAPES:
            raise ValueError(f"The backdrop has over {MAX_SHAPES:,} shapes, repeats included. Use fewer.")


class Scene(Struct, frozen=True):
    """A scene file: the areas that a game fills with props, their colours, and the backdrop."""

    format: int
    title: str
    areas: Areas
    palette: Palette = Palette()
    backdrop: Backdrop = Backdrop()
    worlds: dict[str, Any] = {}  # by adapter name; each adapter converts its own part
    picture: Area | None = None  # where a host's own picture hangs

    def hung(self, picture: str) -> tuple[Prop, ...]:
        """Return the props that show a data: URI in a square frame, or none if there is no place for it."""
        if not (picture and (area := self.picture)):
            return ()
        x, y = area.left + area.width / 2, area.bottom + area.height / 2
        side, mat = min(area.width, area.height), Face(self.palette.sign, picture=picture)
        return (
            Prop("own frame", (x, y, area.z - 0.2), (side, side, 0.3), Face(self.palette.accent)),
            Prop("own picture", (x, y, area.z - 0.05), (side * 0.96, side * 0.96, 0.1), mat),
        )


def load_scene(name: str | Path = DEFAULT_SCENE, beside: Path = Path()) -> Scene:
    return typed.load(find("scenes", name, beside), Scene, noun="scene", newest=FORMAT)
