"""Reads and draws prims as a viewer would be sent them: from their shapes, textures, offsets and tints."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from worldhost.stage import fonts
from worldhost.stage.lettering import write
from worldhost.worlds.secondlife import sheets

BLANK = "5748decc-f629-461c-9a36-a35a221fe21f"
# The cut prism's faces from the left, with the part of a texture's width that each one shows.
STRIP = ((3, 0.0, 0.403), (7, 0.0, 1.0), (4, 0.106, 0.044), (6, 0.0, 1.0), (1, 0.597, 1.0))
_CELLS = {(cell.sheet, cell.left, cell.top): key for key, cell in (sheets.TILES | sheets.TYPE).items()}


class Side(NamedTuple):
    texture: str = BLANK
    repeats: tuple = (1, 1)
    offset: tuple = (0, 0)
    colour: tuple = (1, 1, 1)
    alpha: float = 1.0


@dataclass
class Seen:
    at: tuple = (0, 0, 0)  # from its bank's anchor
    size: tuple = (0.5, 0.5, 0.5)
    rotation: tuple = (0, 0, 0, 1)
    is_strip: bool = False
    top: tuple = (1, 1, 0)  # width, height, shift
    sides: list = field(default_factory=lambda: [Side()] * 8)
    hover: str = ""

    @property
    def is_visible(self):
        return any(side.alpha for side in self.sides[: 8 if self.is_strip else 6])

    @property
    def faces_the_audience(self):
        upright = (0, 0, -0.7071, 0.7071) if self.is_strip else (0.7071, 0, 0, 0.7071)
        return abs(sum(a * b for a, b in zip(self.rotation, upright, strict=True))) > 0.999


class Reading(NamedTuple):
    """A box, with all that is written on it or before it. Spaces are left out."""

    prim: Seen
    text: str
    mark: str

    @property
    def colour(self):
        return "#" + "".join(f"{round(255 * part):02x}" for part in self.prim.sides[5].colour)


def read(prims, names):
    """`names` says which sheet a texture's id is."""
    prims = [prim for prim in prims if prim.is_visible and prim.faces_the_audience]
    texts = {id(prim): prim.hover + _cell(prim.sides[0], names) for prim in prims if not prim.is_strip}
    boxes, astray = [prim for prim in prims if not prim.is_strip], []
    for strip in sorted((p for p in prims if p.is_strip), key=lambda p: (-round(p.at[2], 3), p.at[0])):
        x = strip.at[0] - strip.size[1] * 0.866 * 0.45
        behind = [b for b in boxes if abs(x - b.at[0]) < b.size[0] / 2 > 0 and _is_level(strip, b)]
        if behind:
            box = min(behind, key=lambda box: box.at[1] - box.size[2] / 2)
            texts[id(box)] += "".join(_cell(strip.sides[face], names, *shown) for face, *shown in STRIP)
        else:
            astray.append(Reading(strip, "(astray)", ""))
    return astray + [
        Reading(box, "".join(texts[id(box)].split()), _cell(box.sides[1], names)) for box in boxes
    ]


def _is_level(strip, box):
    return abs(strip.at[2] - box.at[2]) < box.size[1] / 2


def _window(side, start=0.0, end=1.0):
    """In a sheet's pixels: left, top, right, bottom."""
    left, right = (((s - 0.5) * side.repeats[0] + side.offset[0] + 0.5) * sheets.SIDE for s in (start, end))
    shift = (left + right) / 2 // sheets.SIDE * sheets.SIDE  # a texture repeats
    top, bottom = ((0.5 - side.offset[1] + half * side.repeats[1]) * sheets.SIDE for half in (-0.5, 0.5))
    return left - shift, top, right - shift, bottom


def _cell(side, names, start=0.0, end=1.0):
    if not side.alpha or side.texture not in names:
        return ""
    left, top, right, bottom = _window(side, start, end)
    sheet, width = names[side.texture], round((right - left) / 16) * 16
    height = 64 if sheet == "tiles" else 32
    key = _CELLS[sheet, round((left + right - width) / 2), round((top + bottom - height) / 2)]
    return key[1] if sheet == "tiles" else key


def draw(prims, textures, zoom=110):
    """From straight ahead. `textures` has an image for each id."""
    prims = sorted(
        (p for p in prims if p.is_visible), key=lambda p: p.size[0 if p.is_strip else 2] / 2 - p.at[1]
    )
    boxes = [prim for prim in prims if not prim.is_strip]
    half = max(abs(box.at[0]) + box.size[0] / 2 for box in boxes) + 0.2
    height = max(box.at[2] + box.size[1] / 2 for box in boxes) + 0.2
    image = Image.new("RGB", (round(2 * half * zoom), round(height * zoom)), "#6f8fb8")

    def paint(side, x, z, across, up, shown=(0.0, 1.0)):
        left, top = round((x - across / 2 + half) * zoom), round((height - z - up / 2) * zoom)
        size = (round((x + across / 2 + half) * zoom) - left, round((height - z + up / 2) * zoom) - top)
        if not side.alpha or min(size) < 1:
            return
        patch = Image.new("RGBA", size, tuple(round(255 * part) for part in side.colour))
        if side.texture in textures:
            window = tuple(min(sheets.SIDE, max(0, edge)) for edge in _window(side, *shown))
            patch = ImageChops.multiply(
                patch, textures[side.texture].resize(size, box=window).convert("RGBA")
            )
        image.paste(patch, (left, top), patch)

    for prim in prims:
        (x, _, z), (width, tall, _), (share, share_up, shift) = prim.at, prim.size, prim.top
        if prim.is_strip:
            pitch = prim.size[1] * 0.866 / 5
            for index, (face, *shown) in enumerate(STRIP):
                paint(prim.sides[face], x + (index - 2) * pitch, z, pitch, prim.size[2], shown)
            continue
        slope = (0.5 + shift - share_up / 2) * tall
        paint(prim.sides[2], x, z, width, tall)
        paint(prim.sides[1], x, z - (tall - slope) / 2, width * (1 + share) / 2, slope)
        paint(prim.sides[0], x, z + shift * tall, width * share, tall * share_up)
    for prim in (prim for prim in prims if prim.hover):
        at = ((prim.at[0] + half) * zoom, (height - prim.at[2]) * zoom)
        write(image, at, prim.hover.replace("\n", " "), "#ffffff", fonts.REGULAR, 14, 0.5)
    ImageDraw.Draw(image).rectangle((0, image.height - 8, image.width, image.height), "#5c7a4a")
    return image
