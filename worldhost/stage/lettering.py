"""Measures, wraps and draws text in any script."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import regex
import uharfbuzz as hb
from PIL import Image, ImageColor, ImageDraw, ImageFont

from worldhost.stage import fonts
from worldhost.stage.shaping import Shaped, letters_of, shape

# Both weights have Latin letters and punctuation, so most texts need no look at a font's table.
UNUSUAL = re.compile("[^\0-\u017e\u2013\u2014\u2018-\u201a\u201c-\u201e\u2022\u2026]")
OTHER_SCRIPT = regex.compile(r"[^\p{Latin}\p{Greek}\p{Cyrillic}\p{Georgian}\p{Common}]")
# Chinese and Japanese have no spaces. A line may end after any character, but not before punctuation.
_BREAK = regex.compile(
    r"(?<=[\p{Han}\p{Hiragana}\p{Katakana}、。，！？」』）])(?=[\p{Han}\p{Hiragana}\p{Katakana}「『（])"
    r"(?![ぁぃぅぇぉっゃゅょァィゥェォッャュョ々])"
)
_SPACELESS = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{8}")
LINE_HEIGHT = 1.2
_ABOVE, _BELOW = 1.3, 0.6  # the room that letters may take around the baseline, in font sizes


@lru_cache(maxsize=128)
def font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    """For Pillow's own drawing, which knows one font and may not shape. `write` does both."""
    return ImageFont.truetype(file, max(1, size))


def is_plain(text: str, file: Path) -> bool:
    """Whether this font's letters, set one after the other, are all that the text needs."""
    return not OTHER_SCRIPT.search(text) and fonts.has(file, "".join(UNUSUAL.findall(text)))


def ink_on(ground: str) -> str:
    """Black or white, whichever is easier to read on a colour."""
    red, green, blue = ((part / 255) ** 2.2 for part in ImageColor.getrgb(ground)[:3])
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


def width_of(text: str, file: Path) -> float:
    """In multiples of the font size."""
    return shape(text, file).width


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    ink: str,
    file: Path,
    size: float,
    align: float = 0,
) -> None:
    """One line on an RGB or RGBA image. `at` is on the baseline: its left end, or with `align` 1 its right.

    Letters that the font lacks come from another.
    """
    line = shape(text, file)
    left, baseline = at[0] - align * line.width * size, round(at[1])
    margin, above = math.ceil(size), math.ceil(size * _ABOVE)
    start, end = max(math.floor(left) - margin, 0), min(image.width, left + line.width * size + margin)
    if end <= start:
        return
    area = (math.ceil(end - start), above + math.ceil(size * _BELOW))
    mask = _coverage(line, fonts.is_bold(file), size, (left - start, above), area)
    colour = ImageColor.getcolor(ink, image.mode)
    if image.mode == "RGBA":
        layer = Image.new("RGBA", area, colour)
        layer.putalpha(Image.composite(layer.getchannel("A"), Image.new("L", area), mask))
        top = baseline - above
        image.alpha_composite(layer, (start, max(0, top)), (0, min(area[1], max(0, -top))))
    else:
        image.paste(colour, (start, baseline - above), mask)
    for run in (run for run in line.runs if run.file == fonts.EMOJI):
        place, letters = (left + run.left * size, baseline), font(run.file, round(size))
        ImageDraw.Draw(image).text(place, run.text, ink, letters, anchor="ls", embedded_color=True)


def _coverage(
    line: Shaped, bold: bool, size: float, origin: tuple[float, float], area: tuple[int, int]
) -> Image.Image:
    pen = hb.RasterDraw()
    pen.extents = hb.RasterExtents(0, 0, *area, 0)
    for run in (run for run in line.runs if run.file != fonts.EMOJI):
        letters = fonts.opened(run.file, bold)
        scale = size / letters.face.upem
        for glyph, x, y in run.glyphs:
            pen.transform = (scale, 0, 0, -scale, origin[0] + x * size, origin[1] - y * size)
            pen.draw_glyph(letters, glyph)
    drawn = pen.render()
    return Image.frombytes("L", area, bytes(drawn.buffer), "raw", "L", drawn.extents.stride)


def wrap(text: str, file: Path, width: float, *, indent: float = 0.0, split_words: bool = False) -> list[str]:
    """One paragraph as lines of at most `width` font sizes, the first of them shorter by `indent`.

    A word that is wider still stands alone and overflows, unless `split_words`.
    """
    lines, used, space = [""], indent, width_of(" ", file)
    for gap, piece in _breakable(text, file, width, split_words):
        needed = width_of(piece, file)
        if used and used + len(gap) * space + needed > width:
            lines.append("")
            used, gap = 0.0, ""
        lines[-1] += gap + piece
        used += len(gap) * space + needed
    return lines


def fit(text: str, file: Path, width: float, height: float, largest: float) -> tuple[int, list[str]]:
    """The largest font size at which the text fits, and its lines."""
    size = max(1, round(min(largest, height)))
    while True:
        lines = [
            line
            for paragraph in text.split("\n")
            for line in ([paragraph] if "\t" in paragraph else wrap(paragraph, file, width / size))
        ]
        widest = max(width_of(line.replace("\t", "  "), file) for line in lines)
        if size == 1 or (widest * size <= width and (1 + LINE_HEIGHT * (len(lines) - 1)) * size <= height):
            return size, lines
        size -= max(1, size // 24)


def shortened(text: str, file: Path, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if width_of(text, file) <= width:
        return text
    return _pieces(text, file, width - width_of("…", file))[0].rstrip() + "…"


def _breakable(text: str, file: Path, width: float, split_words: bool) -> Iterator[tuple[str, str]]:
    """The parts between which a line may end, each after the space that comes before it, if any."""
    gap = ""
    for word in text.split(" "):
        for part in [word] if word.isascii() else _BREAK.split(word):
            cut = split_words or _SPACELESS.search(part)
            for piece in _pieces(part, file, width, at_slashes=True) if cut else [part]:
                yield gap, piece
                gap = ""
        gap = " "


def _pieces(word: str, file: Path, width: float, *, at_slashes: bool = False) -> list[str]:
    if width_of(word, file) <= width:
        return [word]
    pieces, used = [""], 0.0
    for letter in letters_of(word):
        needed = width_of(letter, file)
        if used and used + needed > width:
            full = pieces.pop()
            cut = full.rfind("/") + 1 if at_slashes and "/" in full[1:] else len(full)
            cut -= cut > 1 and "เ" <= full[cut - 1] <= "ไ"  # these Thai vowels belong to what follows
            pieces += [full[:cut], full[cut:]]
            used = width_of(pieces[-1], file)
        pieces[-1] += letter
        used += needed
    return pieces
