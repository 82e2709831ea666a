"""Measures and wraps text in the shipped fonts."""

import re
from functools import lru_cache
from pathlib import Path

from PIL import ImageFont

from worldhost.stage import fonts

_MEASURING_SIZE = 200
# Every font has Latin letters, punctuation, arrows and shapes, so most texts need no look at its table.
UNUSUAL = re.compile("[^\0-\u017f\u2010-\u2026\u2190-\u2199\u25a0-\u25cf]")


@lru_cache(maxsize=128)
def font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(1, size))


def covering(text: str, wanted: Path) -> Path:
    """The wanted font, unless the text needs letters that only the regular one has."""
    unusual = set(UNUSUAL.findall(text))
    return wanted if not unusual or unusual <= fonts.characters_of(wanted) else fonts.REGULAR


@lru_cache(maxsize=8192)
def width_of(text: str, file: Path) -> float:
    """In multiples of the font size."""
    return font(file, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


def wrap(text: str, file: Path, width: float, *, indent: float = 0.0, split_words: bool = False) -> list[str]:
    """One paragraph as lines of at most `width` font sizes, the first of them shorter by `indent`.

    A word that is wider still stands alone and overflows, unless `split_words`.
    """
    lines: list[list[str]] = [[]]
    used, space = indent, width_of(" ", file)
    for word in text.split(" "):
        for piece in _pieces(word, file, width, at_slashes=True) if split_words else [word]:
            needed = width_of(piece, file)
            if used and used + needed > width:
                lines.append([])
                used = 0.0
            lines[-1].append(piece)
            used += needed + space
    return [" ".join(line) for line in lines]


def shortened(text: str, file: Path, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if width_of(text, file) <= width:
        return text
    return _pieces(text, file, width - width_of("…", file))[0].rstrip() + "…"


def _pieces(word: str, file: Path, width: float, *, at_slashes: bool = False) -> list[str]:
    if width_of(word, file) <= width:
        return [word]
    pieces, used = [""], 0.0
    for letter in word:
        needed = width_of(letter, file)
        if used and used + needed > width:
            full = pieces.pop()
            cut = full.rfind("/") + 1 if at_slashes and "/" in full[1:] else len(full)
            pieces += [full[:cut], full[cut:]]
            used = width_of(pieces[-1], file)
        pieces[-1] += letter
        used += needed
    return pieces
