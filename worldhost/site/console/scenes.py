"""The console's calls about a room's scene, and the host's own picture in it."""

import asyncio
import base64
import io
from functools import cache

from aiohttp import web
from msgspec import Struct

from worldhost.files.images import MAX_BYTES, read_image
from worldhost.shipped import shipped
from worldhost.site.console.calls import Calls, read_form
from worldhost.site.handling import DAEMON, read_body, room_name, room_of
from worldhost.stage.scene import DEFAULT_SCENE

_SIDE = 400  # pixels; every guest is sent the picture on arrival

calls = Calls()


class _SceneForm(Struct, frozen=True):
    name: str


@calls.at("GET", "rooms/{room}/scene")
async def _scenes(request: web.Request) -> object:
    plan, previews = room_of(request).plan, await asyncio.to_thread(_previews)
    configured = plan.written.get("scene") or DEFAULT_SCENE
    own = [] if configured.casefold() in previews else [("", "")]
    return {
        "scenes": [*own, *previews.items()],
        "chosen": plan.scene_name,
        "has_place": plan.scene.picture is not None,
        "picture": plan.picture,
    }


@calls.at("POST", "rooms/{room}/scene")
async def _choose(request: web.Request) -> None:
    form = await read_form(request, _SceneForm)
    await request.app[DAEMON].registry.set_scene(room_name(request), scene=form.name)


@calls.at("POST", "rooms/{room}/picture")
async def _hang(request: web.Request) -> None:
    picture = await asyncio.to_thread(_small_picture, await read_body(request, MAX_BYTES))
    await request.app[DAEMON].registry.set_scene(room_name(request), picture=picture)


@calls.at("POST", "rooms/{room}/picture/remove")
async def _take_down(request: web.Request) -> None:
    await request.app[DAEMON].registry.set_scene(room_name(request), picture="")


@cache
def _previews() -> dict[str, str]:
    """Return each shipped scene's picture, the default first and the plain one last."""
    paths = sorted(
        shipped("scenes").values(), key=lambda path: (path.stem != DEFAULT_SCENE, path.stem == "plain")
    )
    return {path.stem: _jpeg_uri(path.with_suffix(".jpg").read_bytes()) for path in paths}


def _small_picture(data: bytes) -> str:
    """Return it as a data: URI. What is clear becomes white, as on paper."""
    image, file = read_image(data, None, _SIDE), io.BytesIO()
    paper = image.convert("RGB")
    paper.paste("white", (0, 0, *image.size))
    paper.paste(image, mask=image)
    paper.save(file, "JPEG", quality=85)
    return _jpeg_uri(file.getvalue())


def _jpeg_uri(data: bytes) -> str:
    return "data:image/jpeg;base64," + base64.b64encode(data).decode()
