"""Reads the pictures that people bring."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from worldhost.errors import UserError
from worldhost.text.wording import phrase_in

if TYPE_CHECKING:
    from PIL import Image

MAX_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def read_image(
    data: bytes, source: Path | str | None, side: int, max_pixels: int = MAX_PIXELS
) -> "Image.Image":
    """Return it upright, no larger than `side` pixels, and without its metadata."""
    from PIL import Image, ImageOps  # most boards have no image, and need not wait for this

    too_large = UserError(phrase_in("boards", "image_large", millions=max_pixels / 10**6), source)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > max_pixels:
                raise too_large
            file.draft(None, (2 * side, 2 * side))
            image = (ImageOps.exif_transpose(file) or file).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise UserError(phrase_in("boards", "image_damaged"), source) from None
    image.thumbnail((side, side))
    return Image.frombytes("RGBA", image.size, image.tobytes())
