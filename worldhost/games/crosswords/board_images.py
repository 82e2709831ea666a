"""An author's own pictures, made small and free of metadata so that they can be sent to players."""

import base64
import io
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes
from worldhost.files.images import MAX_BYTES, MAX_PIXELS, read_image
from worldhost.text.wording import phrase_in

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
SIDE = 160

_MAX_PIXELS_WITHIN = 250_000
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
    png = io.BytesIO()
    read_image(data, source, SIDE, max_pixels).quantize(256).save(png, "PNG", optimize=True)
    return _PREFIX + base64.b64encode(png.getvalue()).decode()


def png_of(uri: str) -> bytes:
    return base64.b64decode(uri.removeprefix(_PREFIX))
