"""An author's own pictures, made small and free of metadata so that they can be sent to players."""

import base64
import io
import warnings
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes
from worldhost.text.wording import phrase_in

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
SIDE = 160

_MAX_PIXELS_WITHIN = 250_000
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_PREFIX = "data:image/png;base64,"


def image_beside(folder: Path, face: str) -> str:
    """The data: URI of the image that a face names. It never comes from outside the board's folder."""
    try:
        path = (folder / face.replace("\\", "/")).resolve()
        inside = path.is_relative_to(folder.resolve())
        found = inside and path.is_file()
    except (OSError, RuntimeError, ValueError):  # a loop of links, or a name that no file can have
        inside, found = True, False
    if not inside:
        raise UserError(phrase_in("boards", "image_outside"), face)
    if not found:
        raise UserError(phrase_in("boards", "image_missing"), face)
    return small_image(read_bytes(path, MAX_BYTES), face)


def image_within(uri: str, face: str) -> str:
    """An image that a board file holds itself. It is made again, since anyone may have written the file."""
    try:
        data = base64.b64decode(uri.partition(",")[2])
    except ValueError:
        data = b""
    return small_image(data, face, _MAX_PIXELS_WITHIN)


def small_image(data: bytes, source: Path | str, max_pixels: int = MAX_PIXELS) -> str:
    from PIL import Image, ImageOps  # most boards have no image, and need not wait for this

    too_large = UserError(phrase_in("boards", "image_large", millions=max_pixels / 10**6), source)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > max_pixels:
                raise too_large
            file.draft(None, (2 * SIDE, 2 * SIDE))
            image = (ImageOps.exif_transpose(file) or file).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise UserError(phrase_in("boards", "image_damaged"), source) from None
    image.thumbnail((SIDE, SIDE))
    pixels_only = Image.frombytes("RGBA", image.size, image.tobytes())
    png = io.BytesIO()
    pixels_only.quantize(256).save(png, "PNG", optimize=True)
    return _PREFIX + base64.b64encode(png.getvalue()).decode()


def png_of(uri: str) -> bytes:
    return base64.b64decode(uri.removeprefix(_PREFIX))
