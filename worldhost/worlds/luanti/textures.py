"""Faces as Luanti textures. Each carries its own image, so that no file's name can tell a secret."""

import base64
import io
from functools import cache, lru_cache

from PIL import Image, ImageColor, ImageDraw

from worldhost.stage.faces import draw_face
from worldhost.stage.hud import LINE_COLOURS
from worldhost.stage.props import Face, Vec

# A client keeps every texture until it quits, so these are small, and panels, which change most, are coarser.
_CUBE_PIXELS = 64
_PANEL_PIXELS_PER_UNIT = 44
_MOST_PIXELS = 32000  # which at one byte each stay within the mod's limit, whatever they show
_SIDE_SHADE = 0.7


@lru_cache(maxsize=2048)
def face_texture(face: Face, size: Vec) -> str:
    if not (face.text or face.picture or face.mark):
        return plain_texture(face.colour)
    width, height = max(size[0], 0.01), max(size[1], 0.01)
    longer = max(width, height)
    density = _CUBE_PIXELS / longer if longer < 1.6 else _PANEL_PIXELS_PER_UNIT
    density = min(density, (_MOST_PIXELS / (width * height)) ** 0.5, 1024 / longer)
    image = draw_face(face, max(8, round(width * density)), max(8, round(height * density)))
    return _texture(image.quantize(128 if face.picture else 16, Image.Quantize.MAXCOVERAGE))


@lru_cache(maxsize=256)
def plain_texture(colour: str, shade: float = 1.0) -> str:
    return _texture(Image.new("RGB", (1, 1), tuple(round(n * shade) for n in ImageColor.getrgb(colour)[:3])))


def side_texture(face: Face) -> str:
    return plain_texture(face.colour, _SIDE_SHADE)


@cache
def ring_texture() -> str:
    image = Image.new("RGBA", (48, 48))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 47, 47), 10, outline="#1b1f2a", width=6)
    draw.rounded_rectangle((1, 1, 46, 46), 9, outline=LINE_COLOURS["gold"], width=4)
    return _texture(image)


def _texture(image: Image.Image) -> str:
    file = io.BytesIO()
    image.save(file, "PNG")
    return "[png:" + base64.b64encode(file.getvalue()).decode()
