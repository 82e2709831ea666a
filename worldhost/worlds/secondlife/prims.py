"""Turns a prop into prims. Places are in metres from the wall's foot: x right, y away, z up.

A cube is one prim, whose front is a window on the `tiles` sheet. Anything else is a plain box with strips
before it: prisms cut so that five faces stand in a row, each a window on the `type` sheet.
"""

import hashlib
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import structs
from PIL import ImageColor

from worldhost.stage.pictures import picture_label, picture_symbol
from worldhost.stage.props import Face, Prop, Vec
from worldhost.worlds.secondlife.sheets import MARKS, SIDE, TILES, TYPE, Cell

Colour = tuple[float, float, float]

# A strip's faces from the left. Each shows only part of a texture's width: so many times less, and around
# this point of it.
STRIP_FACES = ((3, 2.48, 0.2015), (7, 1.0, 0.5), (4, -16.0, 0.075), (6, 1.0, 0.5), (1, 2.48, 0.7985))
STRIP_FILL = 0.866  # the share of its size that a prism's triangle spans
THINNEST = 0.01

_FRONT, _LOWER_SLOPE = 0, 1
_BEVEL, _MARKED_HEIGHT, _MARKED_SHEAR = 0.88, 0.66, 0.1
_DARKEST = 0.2  # the least luminance on which black can be read
_LETTER_WIDTH = 0.5  # of a line's height
_LINE_TO_FONT = 1.2


class TextureWindow(NamedTuple):
    face: int
    sheet: str
    repeats: tuple[float, float]
    offset: tuple[float, float]
    tint: Colour


class Prim(NamedTuple):
    at: Vec
    size: Vec  # along its own axes
    colour: Colour | None  # None is clear
    shape: Literal["box", "strip"] = "box"
    top: Vec = (1.0, 1.0, 0.0)  # a box's front: its share of the width and the height, and its shift upwards
    windows: tuple[TextureWindow, ...] = ()
    hover: str = ""  # text that floats before it, in the viewer's own font
    name: str = "worldhost"


def name_of(prop: Prop) -> str:
    """What a touch reports. A prim's name must be short ASCII."""
    return "#" + hashlib.sha256(prop.id.encode()).hexdigest()[:10]


@lru_cache(maxsize=4096)
def prims_of(prop: Prop, scale: float, *, frugal: bool = False) -> tuple[Prim, ...]:
    """With `frugal`, always one: its text floats instead."""
    (x, y, z), (width, height, depth), face = prop.at, prop.size, _simplified(prop)
    size = (width * scale, height * scale, depth * scale)
    body = Prim((x * scale, -z * scale, y * scale), size, _rgb(face.colour))
    if prop.clickable:
        body = body._replace(name=name_of(prop))
    if not (face.text or face.picture or face.mark):
        return (body,)
    if _is_cube(prop) and (tile := _tile(body, face)):
        return (tile,)
    text = "\t".join(filter(None, [face.text, face.mark]))
    picture = TILES.get(("picture", face.picture))
    if frugal or (face.picture and not picture) or not can_set(text):
        floating = text or (prop.label if face.picture.startswith("data:") else picture_label(face.picture))
        return (body._replace(hover=floating.replace("\t", "  ")),)
    return (body, *_front(body, face, text, picture))


def can_set(text: str) -> bool:
    return all(letter in TYPE or letter in "\t\n" for letter in text)


def _is_cube(prop: Prop) -> bool:
    return max(prop.size[:2]) <= 1.8 * min(prop.size[:2])


def _simplified(prop: Prop) -> Face:
    """In the terms of the sheets, where that loses nothing that matters."""
    face, text = prop.face, unicodedata.normalize("NFC", prop.face.text).strip(" ")
    if face.picture and not face.picture.startswith("data:"):
        name, symbol = picture_label(face.picture), picture_symbol(face.picture)
        if ("picture", name) not in TILES:
            return structs.replace(face, picture="", text=text or symbol)  # over a text it is ornament
        face = structs.replace(face, picture=name)
    if _is_cube(prop) and face.mark[:-1].isdigit() and face.mark[-1] in MARKS:
        face = structs.replace(face, mark=face.mark[-1])  # a solved word's arrow, without its number
    if _is_cube(prop) and ("large", text[:1]) in TILES:
        if text[1:2] == "\n":  # a token's symbol over its name
            text = text[0]
        elif text[1:2] == " " and ("small", text[2:]) in TILES and not face.mark:
            return structs.replace(face, text=text[0], mark=text[2:])
    return structs.replace(face, text=text)


def _tile(body: Prim, face: Face) -> Prim | None:
    """A tint darkens a sheet's white and black alike, so a dark cube gets a lighter front."""
    kinds = ("small", "large") if face.scale < 0.6 else ("large", "small")
    cell = next(filter(None, (TILES.get((kind, face.text)) for kind in kinds)), None)
    if face.picture:
        cell = None if face.text else TILES.get(("picture", face.picture))
    mark = TILES.get(("small", face.mark))
    if not cell or (face.mark and not mark):
        return None
    (width, height, _), tint = body.size, _lightened(_rgb(face.colour))
    side = _BEVEL * min(width, height)
    if not mark:
        top = (side / width, side / height, 0.0)
        return body._replace(top=top, windows=(_window(_FRONT, cell, tint),))
    shown = min(1.0, _MARKED_HEIGHT * height / side)
    windows = (_window(_FRONT, cell, tint, shown), _window(_LOWER_SLOPE, mark, tint, 0.46))
    return body._replace(top=(side / width, shown * side / height, _MARKED_SHEAR), windows=windows)


def _front(body: Prim, face: Face, text: str, picture: Cell | None) -> Iterator[Prim]:
    (x, y, z), (width, height, depth) = body.at, body.size
    y -= depth / 2 + 1.5 * THINNEST
    inset = min(0.2 * min(width, height), max(0.06 * min(width, height), 0.04 * width))
    width, room = width - 2 * inset, height * 0.94
    if picture:
        side = min(width, room * (0.7 if text else 1))
        window = _window(_FRONT, picture, _lightened(_rgb(face.colour)))
        at = (x, y, z + (room - side) / 2 if text else z)
        yield Prim(at, (side, side, THINNEST), body.colour, windows=(window,), name=body.name)
        z, room = z - side / 2, room - side
    lines, step = _fitted(text, width, room, height * face.scale * _LINE_TO_FONT)
    letter = step * _LETTER_WIDTH
    for row, line in enumerate(lines):
        start, tab, end = line.partition("\t")
        left = -width / 2 if tab or face.align == "left" else -len(start) * letter / 2
        up = z + ((len(lines) - 1) / 2 - row) * step
        for run, along in ((start, left), (end.replace("\t", " "), width / 2 - len(end) * letter)):
            for strip in _strips(run, (x + along, y, up), step, _rgb(face.ink)):
                yield strip._replace(name=body.name)


def _fitted(text: str, width: float, height: float, step: float) -> tuple[list[str], float]:
    """The lines, and their height. Slightly smaller letters are better than one more line."""

    def lines_at(step: float) -> list[str] | None:
        fits = max(1, int(width / (step * _LETTER_WIDTH)))
        lines = [
            line
            for part in text.split("\n")
            for line in ([part] if "\t" in part else textwrap.wrap(part, fits, break_long_words=False))
        ]
        is_fitting = len(lines) * step <= height and all(len(line) <= fits for line in lines)
        return lines if is_fitting or step <= THINNEST else None

    while (lines := lines_at(step)) is None:
        step *= 0.96
    fewer = lines_at(0.85 * step)
    return (fewer, 0.85 * step) if fewer and len(fewer) < len(lines) else (lines, step)


def _strips(run: str, start: Vec, step: float, ink: Colour) -> Iterator[Prim]:
    """Ten letters to a strip where the sheet has their pairs, or else five."""
    (x, y, z), index = start, 0
    while run[index:].strip():
        index += len(run[index:]) - len(run[index:].lstrip())
        ten = run[index : index + 10].ljust(10)
        texts = [ten[n : n + 2] for n in range(0, 10, 2)]
        if not all(text in TYPE for text in texts):
            texts = list(ten[:5])
        count, letter = 5 * len(texts[0]), step * _LETTER_WIDTH
        windows = tuple(
            _window(face, TYPE[text], ink, 1.0, zoom, middle)
            for text, (face, zoom, middle) in zip(texts, STRIP_FACES, strict=True)
            if text.strip()
        )
        size = (THINNEST, count * letter / STRIP_FILL, step)
        yield Prim((x + (index + count / 2) * letter, y, z), size, None, "strip", windows=windows)
        index += count


def _window(
    face: int, cell: Cell, tint: Colour, height: float = 1.0, zoom: float = 1.0, middle: float = 0.5
) -> TextureWindow:
    across = cell.width / SIDE * zoom
    u = (cell.left + cell.width / 2) / SIDE - 0.5 - (middle - 0.5) * across
    v = 0.5 - (cell.top + cell.height / 2) / SIDE
    return TextureWindow(face, cell.sheet, (across, cell.height * height / SIDE), (u, v), tint)


def _rgb(colour: str) -> Colour:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255


def _lightened(colour: Colour) -> Colour:
    red, green, blue = colour
    while 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 < _DARKEST:
        red, green, blue = (min(1.0, part * 1.06 + 0.012) for part in (red, green, blue))
    return red, green, blue
