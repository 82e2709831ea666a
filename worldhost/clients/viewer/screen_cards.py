"""The shared screen's column, as images. Lengths are written for 1280 by 720, and multiplied by `scale`."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from worldhost.clients.viewer.cards import CUE_COLOURS, DARK, GOLD, PLAIN, rounded
from worldhost.stage import fonts
from worldhost.stage.bulletin import Bulletin, Card, Leader, Section
from worldhost.stage.cues import Cue
from worldhost.stage.lettering import fit, ink_on, shortened, width_of, wrap, write
from worldhost.text.wording import Wording

_GROUND, _ROW, _PAPER, _QUIET, _TAG = "#181d40", "#2c3260", "#fbf6e9", "#c5c9e8", "#4a5cb8"
_NAME_GROUNDS = ("#3f63d6", "#b83a76", "#147a70", "#7a4bd0")
_CHIPS = ("key", "marks", "ready", "teams", "climbing")
_PAD, _GAP, _TEXT = 18, 8, 20
_LEADERS = 6
_FEW_CLUES = 2


@lru_cache(maxsize=2)
def heading(status: str, turn: bool, cue: Cue | None, clock: str, width: int, scale: float) -> Image.Image:
    """What is going on, or a cue's banner in its place, and the countdown."""
    pad, height = round(_PAD * scale), round(104 * scale)
    image, tall = Image.new("RGBA", (width, height), _GROUND), height - pad - round(_GAP * scale)
    room = width - 2 * pad
    if clock:
        wide = max(tall, round(len(clock) * 24 * scale))
        image.alpha_composite(_label(clock, GOLD, (wide, tall), 50 * scale, scale), (width - pad - wide, pad))
        room -= wide + pad
    if cue:
        label = _label(cue.text, CUE_COLOURS.get(cue.name, GOLD), (room, tall), 32 * scale, scale)
        image.alpha_composite(label, (pad, pad))
    else:
        _fill(image, status, GOLD if turn else PLAIN, (pad, pad, room, tall), 36 * scale, 0)
    return image


@lru_cache(maxsize=1)
def body(
    bulletin: Bulletin,
    sections: tuple[Section, ...],
    address: str,
    page: int,
    words: Wording,
    size: tuple[int, int],
    scale: float,
) -> Image.Image:
    pad, gap = round(_PAD * scale), round(_GAP * scale)
    image, width = Image.new("RGBA", size, _GROUND), size[0] - 2 * pad
    short = address.partition("://")[2].rstrip("/")
    if bulletin.phase == "lobby":
        head, foot = [_invitation(address, short, words, width, scale)], []
        people = tuple(Card(name) for name in bulletin.people)
        sections = (Section("people", words("screen_people", count=len(people)), people), *sections)
    else:
        fresh = [card for section in sections if section.id == "fresh" for card in section.cards][:3]
        head = [_fresh(card, width, min(96, 230 // len(fresh)), scale) for card in fresh]
        foot = _leaders(bulletin.leaders[:_LEADERS], bulletin.turn, width, scale)
        foot.append(_label(f"{words('screen_join')} {short}", _GROUND, (width, 3 * gap), 18 * scale, scale))
    room = size[1] - gap - sum(strip.height + gap for strip in head + foot)
    lists = [each for each in sections if each.id != "fresh" and (each.cards or each.id == "people")]
    if any(each.id == "open" and len(each.cards) > _FEW_CLUES for each in lists):
        lists = [each for each in lists if each.id != "solved"]  # which the wall shows too
    top = 0
    for strip in head:
        image.alpha_composite(strip, (pad, top))
        top += strip.height + gap
    for strip in _paged(lists, page, words, width, room, scale):
        image.alpha_composite(strip, (pad, top))
        top += strip.height
    top = size[1] - sum(strip.height + gap for strip in foot)
    for strip in foot:
        image.alpha_composite(strip, (pad, top))
        top += strip.height + gap
    return image


def _paged(
    sections: Sequence[Section], page: int, words: Wording, width: int, room: int, scale: float
) -> list[Image.Image]:
    """Short lists are whole. Long ones share what is left, and turn their pages."""
    title = round(30 * scale)
    rows = {each.id: _rows(each, width, scale) for each in sections}
    shown: dict[str, list[Image.Image]] = {}
    for done, section in enumerate(sorted(sections, key=lambda each: sum(r.height for r in rows[each.id]))):
        share, pages, used = room / (len(sections) - done) - title, [list[Image.Image]()], 0
        for row in rows[section.id]:
            if used and used + row.height > share:
                pages, used = [*pages, []], 0
            pages[-1].append(row)
            used += row.height
        head, base, small = Image.new("RGBA", (width, title)), title * 0.76, 16 * scale
        write(head, (0, base), section.title.upper(), _QUIET, fonts.BOLD, small)
        if len(pages) > 1:
            number = words("screen_page", page=page % len(pages) + 1, pages=len(pages))
            write(head, (width, base), number, _QUIET, fonts.BOLD, small, 1)
        strips = [head, *pages[page % len(pages)]]
        if (needed := sum(strip.height for strip in strips)) <= room:
            shown[section.id], room = strips, room - needed
    return [strip for section in sections for strip in shown.get(section.id, ())]


@lru_cache(maxsize=8)
def _rows(section: Section, width: int, scale: float) -> list[Image.Image]:
    if section.id not in (*_CHIPS, "people"):
        return [_card(card, width, scale) for card in section.cards]
    size, rows, left = (_TEXT if len(section.cards) > 12 else 26) * scale, list[Image.Image](), width
    for index, card in enumerate(section.cards):
        text = f"{card.text}  {card.detail}" if card.detail else f"{card.tag} {card.text}".strip()
        ground = _NAME_GROUNDS[index % 4] if section.id == "people" else "#7ee8a0" if card.tag else _ROW
        wide = min(width, round((width_of(text, fonts.BOLD) + 1.2) * size))
        if left + wide > width:
            rows.append(Image.new("RGBA", (width, round(size * 1.75))))
            left = 0
        chip = _label(text, card.colour or ground, (wide, round(size * 1.5)), size, scale)
        rows[-1].alpha_composite(chip, (left, 0))
        left += wide + round(size / 4)
    return rows


def _card(card: Card, width: int, scale: float) -> Image.Image:
    size = _TEXT * scale
    left, step = round(size * 2.2) if card.tag else 0, round(size * 1.2)
    lines = [
        (line, PLAIN) for line in wrap(card.text, fonts.BOLD, (width - left) / size, split_words=True)[:3]
    ]
    beside = width_of(f"{lines[-1][0]}  {card.detail}", fonts.BOLD) * size <= width - left
    if card.detail and not beside:
        lines.append((shortened(card.detail, fonts.BOLD, (width - left) / size), GOLD))
    image = Image.new("RGBA", (width, step * len(lines) + round(size / 4)))
    if card.tag:
        image.alpha_composite(_label(card.tag, card.colour or _TAG, (round(size * 1.8), step), size, scale))
    for index, (line, ink) in enumerate(lines):
        write(image, (left, size * 0.95 + index * step), line, ink, fonts.BOLD, size)
    if beside:
        write(image, (width, size * 0.95 + (len(lines) - 1) * step), card.detail, GOLD, fonts.BOLD, size, 1)
    return image


def _fresh(card: Card, width: int, height: int, scale: float) -> Image.Image:
    pad, tall, side = round(12 * scale), round(height * scale), round(54 * scale)
    image, left = rounded(width, tall, _PAPER, 1.8 * scale).copy(), pad
    if card.tag:
        tag = _label(card.tag, card.colour or _TAG, (side, side), 32 * scale, scale)
        image.alpha_composite(tag, (pad, (tall - side) // 2))
        left += side + pad
    text = "\n".join(filter(None, (card.text, card.detail)))
    _fill(image, text, DARK, (left, pad // 2, width - left - pad, tall - pad), 33 * scale, 0)
    return image


def _leaders(leaders: Sequence[Leader], turn: str, width: int, scale: float) -> list[Image.Image]:
    gap, size, tall = round(_GAP * scale), 20 * scale, round(34 * scale)
    wide = (width - 2 * gap) // 3
    rows = [Image.new("RGBA", (width, tall)) for _ in range(math.ceil(len(leaders) / 3))]
    for index, leader in enumerate(leaders):
        ground = GOLD if leader.name == turn else leader.colour or _ROW
        image, points = rounded(wide, tall, ground, scale).copy(), str(leader.points)
        team = f" · {shortened(leader.team, fonts.BOLD, 2.6)}" if leader.team else ""
        room = (wide - 3 * gap) / size - width_of(points + team, fonts.BOLD)
        name = (
            shortened(f"{leader.place}. {leader.name}" if leader.place else leader.name, fonts.BOLD, room)
            + team
        )
        write(image, (gap, tall * 0.71), name, ink_on(ground), fonts.BOLD, size)
        write(image, (wide - gap, tall * 0.71), points, ink_on(ground), fonts.BOLD, size, 1)
        rows[index // 3].alpha_composite(image, (index % 3 * (wide + gap), 0))
    return rows


@lru_cache(maxsize=1)
def _invitation(address: str, short: str, words: Wording, width: int, scale: float) -> Image.Image:
    import segno

    side, pad, bar = round(280 * scale), round(_PAD * scale), round(56 * scale)
    image, code = Image.new("RGBA", (width, side + bar + pad // 2)), segno.make_qr(address, error="m")
    code.save(file := io.BytesIO(), kind="png", border=3, dark=DARK)
    image.paste(Image.open(file).convert("RGBA").resize((side, side), Image.Resampling.NEAREST))
    _fill(image, words("screen_scan"), PLAIN, (side + pad, 0, width - side - pad, side), 60 * scale, 0.5)
    image.alpha_composite(_label(short, GOLD, (width, bar), 40 * scale, scale), (0, side + pad // 2))
    return image


def _label(text: str, ground: str, size: tuple[int, int], largest: float, scale: float) -> Image.Image:
    image, margin = rounded(*size, ground, 1.4 * scale).copy(), min(size) // 8
    _fill(image, text, ink_on(ground), (margin, 0, size[0] - 2 * margin, size[1]), largest, 0.5)
    return image


def _fill(
    image: Image.Image, text: str, ink: str, area: tuple[int, int, int, int], largest: float, align: float
) -> None:
    """As large as fits the area: its left, top, width and height."""
    left, top, width, height = area
    size, lines = fit(text, fonts.BOLD, max(1, width), max(1, height), largest)
    for index, line in enumerate(lines):
        baseline = top + height / 2 + size * (0.35 + 1.2 * (index - (len(lines) - 1) / 2))
        write(image, (left + width * align, baseline), line, ink, fonts.BOLD, size, align)
