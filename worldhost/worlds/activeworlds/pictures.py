"""Where a world's browsers find a picture, and the files to put there."""

import hashlib
import io
from urllib.parse import quote

from worldhost.stage.pictures import PICTURES

_SIDE = 128
_GROUND = "#fff6dc"


def digest(picture: str) -> str:
    return hashlib.sha256(picture.encode(errors="replace")).hexdigest()


def file_name(picture: str) -> str:
    """Made of nothing that an author wrote, since it goes into an action."""
    return f"wh-{picture.replace(' ', '-') if picture in PICTURES else digest(picture)[:10]}.jpg"


def picture_address(picture: str, source: str, room_address: str) -> str:
    """Empty where `source` cannot supply the picture."""
    if source == "names":
        return ""
    if source == "daemon":
        return f"{room_address}picture?name={quote(picture)}" if picture in PICTURES and room_address else ""
    return ("" if source == "object-path" else source.rstrip("/") + "/") + file_name(picture)


def longest_address(source: str, room_address: str) -> str:
    return max((picture_address(picture, source, room_address) for picture in PICTURES), key=len)


def picture_file(picture: str) -> bytes:
    """A JPEG, which every version of the browser reads."""
    from worldhost.stage.faces import draw_face
    from worldhost.stage.props import Face

    file = io.BytesIO()
    draw_face(Face(_GROUND, picture=picture), _SIDE).save(file, "JPEG", quality=90)
    return file.getvalue()
