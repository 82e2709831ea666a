"""The row of small buttons for one's figure: the gestures, the next mask and colour, and the view."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image

from worldhost.clients.viewer.cards import rounded
from worldhost.clients.viewer.panel import Overlay
from worldhost.stage.faces import draw_face
from worldhost.stage.figures import Wardrobe
from worldhost.stage.hud import Button
from worldhost.stage.props import Face
from worldhost.text.wording import Wording
from worldhost.wire.messages import Avatar

_GROUND = "#232b45"


def toolbar(
    wardrobe: Wardrobe, me: Avatar, words: Wording, left: int, top: int, side: int
) -> list[tuple[Overlay, Button]]:
    """Return each button with its picture. The view's has no line."""
    gestures = [(name, symbol) for name, symbol in wardrobe.gestures.items() if f"gesture_{name}" in words]
    faces = [(symbol, _GROUND, Button(words(f"gesture_{name}"), f"!{name}")) for name, symbol in gestures]
    mask, colour = _after(wardrobe.masks, me.mask), _after(wardrobe.colours, me.own_colour)
    faces += [
        (me.mask, _GROUND, Button(words("your_mask"), f"!mask {mask}")),
        ("🎨", me.own_colour, Button(words("your_colour"), f"!mask {colour}")),
        ("🚶", _GROUND, Button(f"{words('walk_around')} (F8)", "")),
    ]
    return [
        (Overlay(_icon(symbol, ground, side), left + number * (side + 2), top), button)
        for number, (symbol, ground, button) in enumerate(faces)
    ]


def _after(known: dict[str, str], worn: str) -> str:
    """Return the name of the look that follows the worn one."""
    return next((name for last, name in pairwise(known) if known[last] == worn), next(iter(known)))


@lru_cache(maxsize=32)
def _icon(symbol: str, ground: str, side: int) -> Image.Image:
    image = draw_face(Face(ground, picture=symbol), side, side)
    image.putalpha(rounded(side, side, _GROUND, side / 32).getchannel("A"))
    return image
