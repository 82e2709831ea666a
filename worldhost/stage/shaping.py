"""Turns a line into placed glyphs: in reading order, each letter from a font that has it, joined as its
script asks. HarfBuzz does the joining, so that no library of the system is needed.
"""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import regex
import uharfbuzz as hb

from worldhost.stage import fonts

_FEATURES = {"tnum": True}  # digits of one width keep a clock still
_SIDES = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_ISOLATED = regex.compile("\u2068[^\u2069]*\u2069")
_SCRIPTS = ("Latin", "Greek", "Cyrillic", "Hebrew", "Arabic", "Devanagari", "Thai", "Georgian")
_SCRIPT = regex.compile("|".join(rf"(\p{{{script}}})" for script in _SCRIPTS))  # those that share a font


class GlyphRun(NamedTuple):
    """Lengths are in font sizes, from the left end of the line's baseline."""

    file: Path
    text: str
    left: float
    glyphs: tuple[tuple[int, float, float], ...]  # each glyph's number, and how far right and up it stands


class Shaped(NamedTuple):
    runs: tuple[GlyphRun, ...]
    width: float


def letters_of(text: str) -> list[str]:
    """As a reader counts them: each with its marks."""
    return list(text) if text.isascii() else regex.findall(r"\X", text)


def reads_leftwards(text: str) -> bool:
    """By its first letter that has a direction, outside the isolates that may stand around a name."""
    sides = (_SIDES.get(unicodedata.bidirectional(character)) for character in _ISOLATED.sub("", text))
    return next((side for side in sides if side in ("L", "R")), "L") == "R"


@lru_cache(maxsize=8192)
def shape(text: str, wanted: Path) -> Shaped:
    runs, pen, bold = [], 0.0, fonts.is_bold(wanted)
    for part, file, level in _parts(text, wanted):
        font, buffer = fonts.opened(file, bold), hb.Buffer()
        buffer.add_codepoints([ord(character) for character in part])
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font, buffer, _FEATURES)
        left, glyphs, unit = pen, [], 1 / font.face.upem
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyphs.append((glyph.codepoint, pen + place.x_offset * unit, place.y_offset * unit))
            pen += place.x_advance * unit
        runs.append(GlyphRun(file, part, left, tuple(glyphs)))
    return Shaped(tuple(runs), pen)


def _parts(text: str, wanted: Path) -> list[tuple[str, Path, int]]:
    """Stretches of one font, script and direction, from left to right, with their levels."""
    if text.isascii():
        return [(text, wanted, 0)]
    letters = letters_of(text)
    levels = _levels(letters) if _RIGHT_TO_LEFT.search(text) else [0] * len(letters)
    marked = zip(letters, _fonts_and_scripts(letters, wanted), levels, strict=True)
    parts = [
        ("".join(letter for letter, _, _ in group), file, level)
        for ((file, _), level), group in groupby(marked, key=lambda each: each[1:])
    ]
    for least in (2, 1):
        stretches = groupby(parts, key=lambda part: part[2] >= least)
        parts = [part for turned, some in stretches for part in list(some)[:: -1 if turned else 1]]
    return parts


def _fonts_and_scripts(letters: list[str], wanted: Path) -> Iterator[tuple[Path, int | None]]:
    file, script, bold = wanted, None, fonts.is_bold(wanted)
    for letter in letters:
        drawn = "".join(part for part in letter if part.isprintable() and not fonts.is_selector(part))
        if fonts.has(wanted, drawn):
            file = wanted
        elif not (drawn[0].isalpha() and fonts.has(file, drawn)):  # a word stays in one font
            file = fonts.font_for(drawn, bold) or fonts.font_for(drawn[0], bold) or wanted
        if found := _SCRIPT.match(letter):
            script = found.lastindex
        yield file, script


def _levels(letters: list[str]) -> list[int]:
    """Unicode's bidirectional rules, without explicit embeddings. Odd levels read leftwards."""
    base = before = "R" if reads_leftwards("".join(letters)) else "L"
    kinds = [unicodedata.bidirectional(letter[0]) for letter in letters]
    sides = [_SIDES.get(kind, "") for kind in kinds]
    for index in range(1, len(sides)):  # 1:30 and 50% are one number each
        inside = kinds[index] in ("CS", "ES") and sides[index + 1 : index + 2] == ["N"]
        if sides[index - 1] == "N" and (inside or kinds[index] == "ET"):
            sides[index] = "N"
    for index, side in enumerate(sides):
        if side == "N" and before == "L":
            sides[index] = "L"
        elif side in ("L", "R"):
            before = side
    _pair_brackets(letters, sides, base)
    stretches = [(side, len(list(group))) for side, group in groupby(sides)]
    around = [base, *(side.replace("N", "R") for side, _ in stretches), base]
    level = {"L": 0 if base == "L" else 2, "R": 1, "N": 2}
    return [
        level[side or (around[index] if around[index] == around[index + 2] else base)]
        for index, (side, length) in enumerate(stretches)
        for _ in range(length)
    ]


def _pair_brackets(letters: list[str], sides: list[str], base: str) -> None:
    """Both brackets of a pair read the same way, or one of them would face outwards."""
    open_at = []
    for index, letter in enumerate(letters):
        if letter in ("(", "["):
            open_at.append(index)
        elif letter in (")", "]") and open_at:
            start = open_at.pop()
            inside = {side.replace("N", "R") for side in sides[start:index] if side}
            before = next((side.replace("N", "R") for side in reversed(sides[:start]) if side), base)
            if inside:
                sides[start] = sides[index] = base if base in inside else before
