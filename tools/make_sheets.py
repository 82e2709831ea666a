"""Remakes the two textures for Second Life, after a change to worldhost/worlds/secondlife/sheets.py.

python -m tools.make_sheets
"""

from collections.abc import Iterator

from PIL import Image

from worldhost.stage import fonts
from worldhost.stage.faces import draw_face, picture_image
from worldhost.stage.lettering import width_of, write
from worldhost.stage.props import Face
from worldhost.worlds.secondlife.sheets import NAMES, PAIR, SIDE, TILE, TILES, TYPE, sheet_file

_TYPE_SIZE, _BASELINE = 26, 24
_JPEG_2000 = {"no_jp2": True, "irreversible": True, "mct": 1, "quality_layers": [320, 160, 80, 40, 16]}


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
        return draw_face(Face("#ffffff", text, "#000000", scale=0.72 if kind == "large" else 0.46), TILE)
    tile, picture = Image.new("RGB", (TILE, TILE), "white"), picture_image(text, TILE - 6)
    tile.paste(picture, (3, 3), picture)
    return tile


def _glyphs() -> Iterator[tuple[Image.Image, tuple[int, int]]]:
    half, drawn = PAIR // 2, {letter: _glyph(letter) for letter in TYPE if len(letter) == 1}
    for text, cell in TYPE.items():
        for index, letter in enumerate(text):
            yield drawn[letter], (cell.left + index * half, cell.top)


def _glyph(letter: str) -> Image.Image:
    """All are equally wide: broad letters are squeezed, and symbols shrink."""
    zoom, room = 3, PAIR // 2 - 1
    width = width_of(letter, fonts.BOLD)
    size = _TYPE_SIZE if letter.isalnum() else min(_TYPE_SIZE, 1.25 * room / max(width, 0.01))
    across = max(room, width * size) + 1
    image = Image.new("RGB", (round(across * zoom), PAIR * zoom))
    baseline = _BASELINE - (_TYPE_SIZE - size) * 0.3
    write(image, (image.width / 2, baseline * zoom), letter, "#ffffff", fonts.BOLD, size * zoom, 0.5)
    return image.convert("L").resize((PAIR // 2, PAIR), Image.Resampling.LANCZOS)


def main() -> None:
    for name in NAMES:
        sheet = draw_sheet(name)
        sheet.quantize(256).save(sheet_file(name, "png"), optimize=True)
        sheet.save(sheet_file(name, "j2c"), "JPEG2000", **_JPEG_2000)


if __name__ == "__main__":
    main()
