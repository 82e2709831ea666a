"""The two textures. A script cannot draw, so every face shows a window on one of them, in a tint.

`tiles` is dark on white, for the fronts of cubes. `type` is white on clear, for lines of text: every common
pair of letters, and then single ones. Both are the same for every board, so they tell no secret.
They take seconds to draw and encode, so they come ready-made, from tools/make_sheets.py.
"""

import hashlib
import string
from itertools import product
from pathlib import Path
from typing import NamedTuple

from worldhost.stage.pictures import PICTURES

SIDE = 2048
TILE, PAIR = 64, 32  # pixels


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


TILES = {key: _cell("tiles", n * TILE, TILE, TILE) for n, key in enumerate(_TILES)}
TYPE = {pair: _cell("type", n * PAIR, PAIR, PAIR) for n, pair in enumerate(_PAIRS)} | {
    letter: _cell("type", len(_PAIRS) * PAIR + n * PAIR // 2, PAIR // 2, PAIR)
    for n, letter in enumerate(_SINGLES)
}


def sheet_file(sheet: str, suffix: str) -> Path:
    """Return a texture's file: "png" for an upload, "j2c" for an archive."""
    return Path(__file__).parent / "textures" / f"{NAMES[sheet]}.{suffix}"
