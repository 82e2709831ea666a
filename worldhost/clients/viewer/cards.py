"""The flat cards in front of the world, as images. Each is drawn again only when what it says changes.

Lengths are written for a window of 1280 by 720, and multiplied by `scale`.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from worldhost.stage import fonts
from worldhost.stage.hud import LINE_COLOURS, ClueCard
from worldhost.stage.lettering import ink_on, shortened, width_of, wrap, write
from worldhost.stage.shaping import reads_leftwards

GOLD, RED, GREY, PLAIN = (LINE_COLOURS[name] for name in ("gold", "red", "grey", "plain"))
DARK = "#12172b"
GLASS = DARK + "ec"
CUE_COLOURS = {"solve": "#7ee8a0", "pair": "#8fdcff"}  # of a banner; any other is gold
PAD = 10
TEXT = 14


class StyledText(NamedTuple):
    text: str
    colour: str = PLAIN
    bold: bool = False


Row = tuple[StyledText, ...]


def row_height(size: int) -> int:
    return round(size * 1.3)


@lru_cache(maxsize=2048)
def rows_of(text: str, colour: str, size: int, width: int, lead: StyledText | None = None) -> tuple[Row, ...]:
    """Text wrapped to `width` pixels, after a `lead`. Rows hang from a bullet, and run on under a name."""
    room = width / size
    indent = width_of(lead.text, fonts.BOLD) if lead else 0.0
    hang = (lead._replace(colour="#00000000"),) if lead and indent < 1.5 else ()
    room, indent = (room - indent, 0.0) if hang else (room, indent)
    lines: list[str] = []
    for paragraph in text.replace("\t", " ").split("\n"):
        lines += wrap(paragraph, fonts.REGULAR, room, indent=0 if lines else indent, split_words=True)
    first, *rest = (StyledText(line, colour) for line in lines)
    return ((lead, first) if lead else (first,), *((*hang, run) for run in rest))


@lru_cache(maxsize=8)
def list_card(
    rows: tuple[Row, ...], size: int, width: int, height: int, scale: float, title: str = "", aside: str = ""
) -> Image.Image:
    """Rows that end at the card's foot, under a title and an aside at the right."""
    image, pad = rounded(width, height, GLASS, scale).copy(), round(PAD * scale)
    small = round(11 * scale)
    write(image, (pad, pad + small // 2), title, GREY, fonts.BOLD, small)
    write(image, (width - pad, pad + small // 2), aside, GOLD, fonts.REGULAR, small, align=1)
    for number, row in enumerate(rows):
        _write(image, row, size, pad, height - pad * 3 // 4 - (len(rows) - number) * row_height(size))
    return image


@lru_cache(maxsize=2)
def status_card(
    status: str, prompt: str, clock: str, below: str, yours: str, width: int, scale: float
) -> Image.Image:
    """Whose move it is, what to do, and the countdown with a smaller line `below` it.

    `yours` is a heading, if the move is one's own.
    """
    pad, large, small = round(PAD * scale), round(15 * scale), round(TEXT * scale)
    ink, quiet = (DARK, DARK) if yours else (PLAIN, GREY)
    beside = round(max(78, 20 * len(clock), 12 * width_of(below, fonts.REGULAR) + 4) * scale)
    beside = beside if clock or below else 0
    room = (width - 2 * pad - beside) / large
    heading = [StyledText(line, ink, True) for line in wrap(status, fonts.BOLD, room, split_words=True)[:5]]
    if yours:
        heading.insert(0, StyledText(shortened(f"▶ {yours}", fonts.BOLD, room), ink, True))
    lines = rows_of(prompt, DARK if yours else GOLD, small, width - 2 * pad)[:6] if prompt else ()
    # Spare rows keep the cards below from jumping at every change of phase.
    head = max(3, len(heading)) * row_height(large) + pad // 3
    height = 2 * pad + head + max(2, len(lines)) * row_height(small)
    image = rounded(width, height, GOLD if yours else GLASS, scale).copy()
    for number, run in enumerate(heading):
        _write(image, (run,), large, pad, pad + number * row_height(large))
    for number, row in enumerate(lines):
        _write(image, row, small, pad, pad + head + number * row_height(small))
    write(image, (width - pad, pad + 27 * scale), clock, ink, fonts.BOLD, 33 * scale, align=1)
    write(image, (width - pad, pad + 46 * scale), below, quiet, fonts.REGULAR, 12 * scale, align=1)
    return image


@lru_cache(maxsize=32)
def clue_card(card: ClueCard, won: str, width: int, scale: float) -> Image.Image:
    """A card of the HUD, green once this person has `won` it."""
    pad, size = round(PAD * scale), round((17 if card.letters else 15) * scale)
    ground, ink = (CUE_COLOURS["solve"], DARK) if won else (GLASS, PLAIN) if card.closed else (PLAIN, DARK)
    tag = rounded(round(size * 1.8), row_height(size), card.colour or GREY, scale * 0.6)
    left = pad + tag.width if card.tag else pad
    rows = rows_of(card.text, ink, size, width - left - pad)
    aside = " · ".join(filter(None, (f"✓ {won}" if won else card.worth, card.note)))
    for text in filter(None, (" ".join(card.letters).upper(), aside)):
        rows += rows_of(text, ink, size, width - left - pad)
    image = rounded(width, pad + len(rows) * row_height(size), ground, scale).copy()
    for index, row in enumerate(rows):
        _write(image, row, size, left, pad // 2 + index * row_height(size))
    if card.tag:
        image.alpha_composite(tag, (pad // 2, pad // 2))
        place = (pad // 2 + tag.width / 2, pad // 2 + size)
        write(image, place, card.tag, ink_on(card.colour or GREY), fonts.BOLD, size, align=0.5)
    return image


@lru_cache(maxsize=2)
def entry_card(text: str, caret: int, hint: str, colour: str, width: int, scale: float) -> Image.Image:
    """The line being typed, slid along so that the caret is in sight."""
    pad, height, size = round(PAD * scale), round(36 * scale), round(15 * scale)
    image = rounded(width, height, colour, scale).copy()
    rim = max(1, round(1.5 * scale))
    inner = rounded(width - 2 * rim, height - 2 * rim, DARK, scale * 0.8)
    image.alpha_composite(inner, (rim, rim))
    line = Image.new("RGB", (width - 2 * pad, height - 4 * rim), DARK)
    before = width_of(text[:caret], fonts.REGULAR) * size
    if reads_leftwards(text):
        before = width_of(text, fonts.REGULAR) * size - before
    start, baseline = min(0, line.width - 2 * rim - before), round(21 * scale) - rim
    if text:
        write(line, (start, baseline), text, PLAIN, fonts.REGULAR, size)
    else:
        small = min(13 * scale, (line.width - 3 * rim) / width_of(hint, fonts.REGULAR))
        write(line, (3 * rim, baseline), hint, GREY, fonts.REGULAR, small)
    x = round(start + before)
    line.paste(colour, (x, 3 * rim, x + rim, line.height - 3 * rim))
    image.paste(line, (pad, 2 * rim))
    return image


@lru_cache(maxsize=64)
def pill(
    text: str, ground: str, ink: str, size: int, widest: int, scale: float, most: int = 1
) -> Image.Image:
    """At `most` so many lines on a ground that fits them: a button or a notice."""
    pad = round(size * 0.75)
    room = (widest - 2 * pad) / size
    texts = wrap(" ".join(text.split()), fonts.BOLD, room, split_words=True)
    texts[most - 1 :] = [shortened(" ".join(texts[most - 1 :]), fonts.BOLD, room)]
    lines = [_line((StyledText(each, ink, True),), size) for each in texts if each] or [_line((), size)]
    width = max(line.width for line in lines) + 2 * pad
    image = rounded(width, len(lines) * row_height(size) + pad, ground, scale).copy()
    for number, line in enumerate(lines):
        image.alpha_composite(line, ((width - line.width) // 2, pad // 2 + number * line.height))
    return image


@lru_cache(maxsize=1)
def banner(text: str, ground: str, widest: int, scale: float) -> Image.Image:
    """As wide as the title that it stands in for, or wider."""
    words = pill(text, ground, DARK, round(25 * scale), widest, scale)
    image = rounded(max(words.width, round(widest * 0.46)), words.height, ground, scale).copy()
    image.alpha_composite(words, ((image.width - words.width) // 2, 0))
    return image


@lru_cache(maxsize=1)
def table_card(table: tuple[tuple[str, str], ...], widest: int, scale: float) -> Image.Image:
    """Its letters shrink if a language needs more room."""
    keys = max(width_of(key, fonts.BOLD) for key, _ in table) + 1.5
    across = keys + max(width_of(meaning, fonts.REGULAR) for _, meaning in table) + 3.2
    size = max(6, min(round(15 * scale), int(widest / across)))
    pad, step = round(size * 1.6), round(size * 1.75)
    image = rounded(round(across * size), 2 * pad + step * len(table), DARK, scale).copy()
    for number, (key, meaning) in enumerate(table):
        _write(image, (StyledText(key, GOLD, True),), size, pad, pad + number * step)
        _write(image, (StyledText(meaning),), size, pad + round(keys * size), pad + number * step)
    return image


@lru_cache(maxsize=32)
def rounded(width: int, height: int, colour: str, scale: float) -> Image.Image:
    """A card with smooth round corners."""
    width, height = max(1, width), max(1, height)
    radius = min(round(8 * scale), width // 2, height // 2)
    image, disc = Image.new("RGBA", (width, height), colour), Image.new("L", (8 * radius + 4,) * 2)
    ImageDraw.Draw(disc).ellipse((0, 0, *disc.size), int(colour[7:] or "ff", 16))
    disc, alpha = disc.resize((2 * radius or 1,) * 2, Image.Resampling.BOX), image.getchannel("A")
    for x in (0, 1):
        for y in (0, 1):
            corner = disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius))
            alpha.paste(corner, (x * (width - radius), y * (height - radius)))
    image.putalpha(alpha)
    return image


def _write(image: Image.Image, row: Row, size: int, left: int, top: int) -> None:
    image.alpha_composite(_line(row, size), (left, top))


@lru_cache(maxsize=256)
def _line(row: Row, size: int) -> Image.Image:
    widths = [round(width_of(run.text, _file(run)) * size) for run in row]
    image = Image.new("RGBA", (sum(widths) + 1, row_height(size)))
    left = 0
    for run, width in zip(row, widths, strict=True):
        write(image, (left, size), run.text, run.colour, _file(run), size)
        left += width
    return image


def _file(run: StyledText) -> Path:
    return fonts.BOLD if run.bold else fonts.REGULAR
