"""Props as one picture, seen from the front."""

import asyncio
import io
from collections.abc import Sequence
from functools import lru_cache

import discord
from PIL import Image

from worldhost.api.world import Prop, draw_face

_WIDTH, _MOST_HEIGHT, _MARGIN = 900, 1100, 10  # pixels
_GROUND = "#1b1f3a"

_face = lru_cache(maxsize=1024)(draw_face)


async def wall_files(props: Sequence[Prop]) -> list[discord.File]:
    """Return the wall as an attachment, with its cubes' labels for a screen reader."""
    if not props:
        return []
    picture, labels = await asyncio.to_thread(draw_stage, props), (prop.label for prop in props if prop.label)
    return [discord.File(io.BytesIO(picture), "wall.png", description="\n".join(labels)[:1024])]


def draw_stage(props: Sequence[Prop]) -> bytes:
    """As PNG. It takes too long for the event loop."""
    left = min((prop.at[0] - prop.size[0] / 2 for prop in props), default=0)
    top = max((prop.at[1] + prop.size[1] / 2 for prop in props), default=0)
    width = max((prop.at[0] + prop.size[0] / 2 - left for prop in props), default=1) or 1
    height = max((top - prop.at[1] + prop.size[1] / 2 for prop in props), default=1) or 1
    zoom = min(_WIDTH / width, _MOST_HEIGHT / height)
    image = Image.new("RGB", (round(width * zoom) + 2 * _MARGIN, round(height * zoom) + 2 * _MARGIN), _GROUND)
    for prop in sorted(props, key=lambda prop: prop.at[2] + prop.size[2] / 2):
        (x, y, _), (across, down, _) = prop.at, prop.size
        face = _face(prop.face, max(4, round(across * zoom)), max(4, round(down * zoom)))
        image.paste(
            face,
            (_MARGIN + round((x - across / 2 - left) * zoom), _MARGIN + round((top - y - down / 2) * zoom)),
        )
    image.save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
