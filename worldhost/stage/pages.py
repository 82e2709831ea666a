"""A page to print, as boxes, texts and images that any format can draw."""

from pathlib import Path

from msgspec import Struct

from worldhost.stage import fonts
from worldhost.stage.lettering import width_of

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points, as all lengths here


class PageBox(Struct, frozen=True):
    """All shapes are placed from the page's top left."""

    x: float
    y: float
    width: float
    height: float
    colour: str
    edge: str


class Writing(Struct, frozen=True):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    font: Path
    colour: str


class Picture(Struct, frozen=True):
    x: float
    y: float
    side: float
    face: str


Shape = PageBox | Writing | Picture


class Page(Struct, frozen=True):
    title: str
    width: float
    height: float
    shapes: list[Shape]
    type_size: float  # of its main text


def drawable(text: str) -> str:
    """A character that the font lacks is named by its code, and never drawn as a box."""
    return text.translate({ord(each): f"[U+{ord(each):04X}]" for each in fonts.missing_letters(text)})


def fitted_writing(
    room: float, x: float, y: float, text: str, size: float, font: Path, colour: str, anchor: float = 0
) -> Writing:
    """Made smaller if it needs more room. `anchor` is 0 where x is its start, and 1 where x is its end."""
    text = drawable(text)
    size = min(size, room / max(width_of(text, font), 0.1))
    return Writing(x - anchor * size * width_of(text, font), y, text, size, font, colour)
