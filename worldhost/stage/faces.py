"""Draws a Face as an image: for the viewer, for paper, and for worlds that take textures."""

import base64
import io
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from worldhost.stage import fonts
from worldhost.stage.lettering import LINE_HEIGHT, OTHER_SCRIPT, fit, font, width_of, write
from worldhost.stage.pictures import PICTURES, picture_label, picture_symbol
from worldhost.stage.props import Face
from worldhost.stage.shaping import letters_of, reads_leftwards

Box = tuple[float, float, float, float]  # left, top, right, bottom

_CAPITAL_HEIGHT = 0.69
_MARK_SIZE = 0.34
_LARGEST_IMAGE = 2048


def draw_face(face: Face, width: int = 128, height: int | None = None) -> Image.Image:
    """An RGB image, square unless `height` is given."""
    height = height or width
    image = Image.new("RGB", (width, height), face.colour)
    side = min(width, height)
    margin = side * 0.06
    inset = min(side * 0.2, max(margin, width * 0.04))
    left, top, right, bottom = inset, margin, width - inset, height - margin
    if face.picture:
        foot = top + (bottom - top) * (0.72 if face.text else 1)
        picture = picture_image(face.picture, max(1, round(min(right - left, foot - top))), face.ink)
        image.paste(picture, ((width - picture.width) // 2, round(top + foot - picture.height) // 2), picture)
        top = foot
    if face.mark:
        size = min(side * _MARK_SIZE, (right - left) / max(width_of(face.mark, fonts.BOLD), 0.1))
        corner = (width - margin * 0.8, height - margin)
        write(image, corner, face.mark, face.ink, fonts.BOLD, size, align=1)
        if width < 1.5 * height:  # a letter steps aside, or its foot would run into the mark
            bottom -= side * 0.21
            if len(letters_of(face.text)) <= 2:  # longer text needs the whole width
                right -= side * 0.12
    if face.text.strip():
        _write(image, face, (left, top, right, bottom), height * face.scale)
    return image


def picture_png(picture: str, side: int = 128) -> bytes:
    """A square PNG with a clear background, of a built-in picture's name, a symbol or a data: URI."""
    file = io.BytesIO()
    picture_image(picture, side).save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=256)
def picture_image(picture: str, side: int, ink: str = "#1b1f2a") -> Image.Image:
    """A square RGBA image, shared between callers. What cannot be drawn is named instead."""
    art = _decoded(picture) if picture.startswith("data:") else _symbol(picture, side, ink)
    if art is None:
        art = Image.new("RGBA", (side, side), ink + "00")
        _write(art, Face(text=picture_label(picture), ink=ink), (0, 0, side, side), side)
    return ImageOps.pad(art, (side, side), Image.Resampling.LANCZOS, color=(0, 0, 0, 0))


def _decoded(uri: str) -> Image.Image | None:
    try:
        data = base64.b64decode(uri.partition(",")[2])
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            return image.convert("RGBA") if max(image.size) <= _LARGEST_IMAGE else None
    except (OSError, ValueError, Image.DecompressionBombError):
        return None


def _symbol(picture: str, side: int, ink: str) -> Image.Image | None:
    symbol = picture_symbol(picture)
    in_colour = picture in PICTURES or (not symbol.isascii() and fonts.has(fonts.EMOJI, symbol[0]))
    if not in_colour and (not symbol or fonts.missing_letters(symbol)):
        return None
    file = fonts.EMOJI if in_colour else fonts.BOLD
    size = max(side * 3 // 2, 48)  # the art has a wide margin, which is cut off
    sheet = Image.new("RGBA", (round(size * (width_of(symbol, file) + 1)), size * 2), ink + "00")
    place = (sheet.width / 2, size)
    if in_colour:
        ImageDraw.Draw(sheet).text(place, symbol, ink, font(file, size), anchor="mm", embedded_color=True)
    else:
        write(sheet, (sheet.width / 2, size * 1.35), symbol, ink, file, size, align=0.5)
    drawn = sheet.getbbox()
    return sheet.crop(drawn) if drawn else None


def _write(image: Image.Image, face: Face, box: Box, largest: float) -> None:
    left, top, right, bottom = box
    file = fonts.BOLD
    if OTHER_SCRIPT.search(face.text):
        largest *= 0.84  # most other scripts reach further up and down than Latin capitals
    size, lines = fit(face.text, file, right - left, bottom - top, largest)
    step = size * LINE_HEIGHT
    baseline = (top + bottom - step * (len(lines) - 1) + size * _CAPITAL_HEIGHT) / 2
    for line in lines:
        start, tab, end = line.partition("\t")
        if tab:
            write(image, (left, baseline), start, face.ink, file, size)
            write(image, (right, baseline), end.replace("\t", " "), face.ink, file, size, align=1)
        else:
            align = float(reads_leftwards(face.text)) if face.align == "left" else 0.5
            write(image, (left + (right - left) * align, baseline), line, face.ink, file, size, align)
        baseline += step
