"""Props: the boxes that a game stands in a world.

Stage coordinates: x runs to the audience's right, y up from the ground, z towards the audience.
"""

from typing import Literal

from msgspec import Struct

Vec = tuple[float, float, float]
Motion = Literal["", "turn", "flush", "fall"]


class Face(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    """What a prop shows the audience. Its other sides are plain `colour`."""

    colour: str = "#ffffff"
    text: str = ""  # as large as fits; wraps at spaces; "\n" breaks a line, "\t" right-aligns its rest
    ink: str = "#1b1f2a"
    picture: str = ""  # a built-in picture's name, one symbol, or a data: URI; any text goes beneath it
    mark: str = ""  # small, in the lower right corner
    align: Literal["centre", "left"] = "centre"
    scale: float = 0.72  # the largest font size, as a share of the height, so that neighbours look alike


class Prop(Struct, frozen=True, omit_defaults=True, gc=False):
    """A box on the stage, and what it means to someone who cannot see it."""

    id: str  # names a place ("cube 5"), never what is hidden there
    at: Vec  # the centre
    size: Vec
    face: Face
    label: str = ""  # what a screen reader says; a prop without one is ornament
    group: str = ""
    row: int = 0  # within the group, from 0
    column: int = 0
    clickable: bool = False
    link: str = ""  # a page that a click opens, relative to the room's address
    pick: str = ""  # what choosing this prop types, while the person has a Pick for its group
    clock: bool = False  # shows the HUD's countdown in place of its text, while there is one
    # How a client that animates gets from the old face to this one: the box turns over, flushes into the
    # new colour, or falls away and leaves the new face behind.
    motion: Motion = ""


class Group(Struct, frozen=True, omit_defaults=True):
    """Props that belong together, for a flat view or a screen reader. The most important comes first."""

    id: str
    title: str
    columns: int = 0  # 0 is a list, more a grid
    focus: tuple[str, ...] = ()  # ids of the props that the next move needs in sight
    when_glowing: bool = False  # a flat view shows it only while one of its props is to be clicked next
