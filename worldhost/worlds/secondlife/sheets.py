"""The two textures. A script cannot draw, so every face shows a window on one of them, in a tint.

`tiles` is dark on white, for the fronts of cubes. `type` is white on clear, for lines of text: every common
pair of letters, and then single ones. Both are the same for every board, so they tell no secret.
"""

import hashlib
import string
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from worldhost.stage import fonts
from worldhost.stage.faces import draw_face, picture_image
from worldhost.stage.lettering import width_of, write
from worldhost.stage.pictures import PICTURES
from worldhost.stage.props import Face

SIDE = 2048
_TILE, _PAIR = 64, 32  # pixels
_TYPE_SIZE, _BASELINE = 26, 24


def _span(first: str, last: str) -> str:
    return "".join(letter for letter in map(chr, range(ord(first), ord(last) + 1)) if letter.isprintable())


_LETTERS = string.ascii_letters + _span("À", "ž") + "ȘșȚțẞ" + _span("Ά", "ώ") + _span("Ѐ", "џ") + "Ґґ"
_SYMBOLS = "★☆✦◆◇■□▲▼●○≈–✖✚♣♠♥♦♛♞☀♪§∞☯?!&+-#"
MARKS = "✓✗?←↑→↓↖↗↘↙"  # and the numbers
_SMALL = [
    *map(str, range(10, 401)),
    *(f"({n})" for n in range(1, 41)),
    *map("".join, product("012345", "★◆")),
]
_LARGE = [
    *dict.fromkeys(letter for letter in _LETTERS if letter.isupper() or letter == "ß"),
    *string.digits,
    *_span("א", "ת"),
    *_span("ء", "غ"),
    *_span("ف", "ي"),
    *_SYMBOLS,
]
_TILES = [
    *(("small", text) for text in (*string.digits, *MARKS, *_SMALL)),
    *(("large", text) for text in _LARGE),
    *(("picture", name) for name in PICTURES),
]

_ACCENTED = "äöüßéèàçíóáñ"
_BEFORE, _AFTER = string.ascii_letters + " ", string.ascii_lowercase + " "
_PAIRS = [
    "".join(pair)
    for firsts, seconds in (
        (_BEFORE, _AFTER + ".,:!?')" + _ACCENTED),
        (_ACCENTED + ".,:!?'()-&", _AFTER),
        (" (", string.ascii_uppercase + "&(-"),
        (string.digits, string.digits + " .:,)/"),
        (" :(+-/", string.digits),
    )
    for pair in product(firsts, seconds)
]
_SINGLES = (
    _span(" ", "~") + _span("¡", "¿") + _LETTERS[52:] + "–—‘’‚“”„•…€−≈∞" + _span("←", "↙") + _span("■", "➿")
)

# Part of the textures' names, so that a desk with those of another version says so.
EDITION = hashlib.sha256(repr((_TILES, _PAIRS, _SINGLES)).encode()).hexdigest()[:4]
NAMES = {"tiles": f"worldhost-tiles-{EDITION}", "type": f"worldhost-type-{EDITION}"}


class Cell(NamedTuple):
    """In pixels, from the sheet's top left."""

    sheet: str
    left: int
    top: int
    width: int
    height: int


def _cell(sheet: str, along: int, width: int, height: int) -> Cell:
    row, left = divmod(along, SIDE)
    return Cell(sheet, left, row * height, width, height)


TILES = {key: _cell("tiles", n * _TILE, _TILE, _TILE) for n, key in enumerate(_TILES)}
TYPE = {pair: _cell("type", n * _PAIR, _PAIR, _PAIR) for n, pair in enumerate(_PAIRS)} | {
    letter: _cell("type", len(_PAIRS) * _PAIR + n * _PAIR // 2, _PAIR // 2, _PAIR)
    for n, letter in enumerate(_SINGLES)
}


@cache
def draw_sheet(name: str) -> Image.Image:
    if name == "tiles":
        sheet = Image.new("RGB", (SIDE, SIDE), "white")
        for (kind, text), cell in TILES.items():
            sheet.paste(_tile(kind, text), (cell.left, cell.top))
        return sheet
    coverage = Image.new("L", (SIDE, SIDE))
    for glyph, at in _glyphs():
        coverage.paste(glyph, at)
    sheet = Image.new("RGBA", (SIDE, SIDE), "white")
    sheet.putalpha(coverage)
    return sheet


def _tile(kind: str, text: str) -> Image.Image:
    if kind != "picture":
        return draw_face(Face("#ffffff", text, "#000000", scale=0.72 if kind == "large" else 0.46), _TILE)
    tile, picture = Image.new("RGB", (_TILE, _TILE), "white"), picture_image(text, _TILE - 6)
    tile.paste(picture, (3, 3), picture)
    return tile


def _glyphs() -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    half, drawn = _PAIR // 2, {letter: _glyph(letter) for letter in _SINGLES}
    for text, cell in TYPE.items():
        for index, letter in enumerate(text):
            yield drawn[letter], (cell.left + index * half, cell.top)


def _glyph(letter: str) -> Image.Image:
    """All are equally wide: broad letters are squeezed, and symbols shrink."""
    zoom, room = 3, _PAIR // 2 - 1
    width = width_of(letter, fonts.BOLD)
    size = _TYPE_SIZE if letter.isalnum() else min(_TYPE_SIZE, 1.25 * room / max(width, 0.01))
    across = max(room, width * size) + 1
    image = Image.new("RGB", (round(across * zoom), _PAIR * zoom))
    baseline = _BASELINE - (_TYPE_SIZE - size) * 0.3
    write(image, (image.width / 2, baseline * zoom), letter, "#ffffff", fonts.BOLD, size * zoom, 0.5)
    return image.convert("L").resize((_PAIR // 2, _PAIR), Image.Resampling.LANCZOS)
