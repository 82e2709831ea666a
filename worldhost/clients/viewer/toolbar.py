"""The row of small buttons for one's figure: the gestures, the next mask and colour, and the view."""

from functools import lru_cache

from PIL import Image, ImageDraw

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

    def after(known: dict[str, str], worn: str) -> str:
        names = list(known)
        return next(
            (name for name, last in zip(names[1:], names, strict=False) if known[last] == worn), names[0]
        )

    gestures = [(name, symbol) for name, symbol in wardrobe.gestures.items() if f"gesture_{name}" in words]
    faces = [(symbol, _GROUND, Button(words(f"gesture_{name}"), f"!{name}")) for name, symbol in gestures]
    faces += [
        (me.mask, _GROUND, Button(words("your_mask"), f"!mask {after(wardrobe.masks, me.mask)}")),
        (
            "🎨",
            me.own_colour,
            Button(words("your_colour"), f"!mask {after(wardrobe.colours, me.own_colour)}"),
        ),
        ("🚶", _GROUND, Button(f"{words('walk_around')} (F8)", "")),
    ]
    return [
        (Overlay(_icon(symbol, ground, side), left + number * (side + 2), top), button)
        for number, (symbol, ground, button) in enumerate(faces)
    ]


@lru_cache(maxsize=32)
def _icon(symbol: str, ground: str, side: int) -> Image.Image:
    image, corners = (
        draw_face(Face(ground, picture=symbol), side, side).convert("RGBA"),
        Image.new("L", (side, side)),
    )
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, side - 1, side - 1), side // 4, 255)
    image.putalpha(corners)
    return image
