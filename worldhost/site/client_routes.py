"""Serves what browsers load: a room's page, every page's scripts and styles, the pictures and the sounds.

All that a room's page needs lies under the room's address, so a proxy can route by room.
"""

import asyncio
import html
import io
import re
import time
from functools import cache, lru_cache
from pathlib import Path
from string import Template

from aiohttp import web

from worldhost.site.client_files import TYPES, WEB, client_files, joined, lean
from worldhost.site.handling import DAEMON, is_closed, room_name, room_of, words_of
from worldhost.site.sending import Packed
from worldhost.stage import sounds
from worldhost.stage.props import Face
from worldhost.text.wording import words_in

_STATIC = Path(__file__).parent / "static"
CONSOLE = "static/console/main.js"  # is sent with all that it imports,
_WORDS = "client/words.js"  # but for this, which finds the words by its own address
_PAGE_TEXTS = ("no_script", "too_old", "no_words")  # for when no script can word them
_ICON_SIDE = 80  # of a mask or a gesture, so that a lobby full of them weighs little
_PICTURE_SIDE = 128
_PICTURE_NAME = re.compile(r"(?!data:)[^\x00-\x1f\ud800-\udfff]{1,40}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")

routes = web.RouteTableDef()


@routes.get("/r/{room}")
async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"./{room_name(request)}/")


@routes.get("/r/{room}/")
async def _page(request: web.Request) -> web.Response:
    """A closed room has its page too, whose door says so."""
    name, language = room_name(request), words_of(request).language
    title = name if is_closed(request, name) else room_of(request).endpoint.title()
    return _titled_page(title, language).reply(request, is_worded=True)


@routes.get("/r/{room}/next")
async def _next_evening(request: web.Request) -> web.Response:
    room = request.app[DAEMON].rooms.get(room_name(request))
    if not (starts := room and room.starts):
        return web.json_response({})
    return web.json_response(
        {"at": starts.isoformat(), "seconds": round(starts.timestamp() - time.time(), 1)}
    )


@routes.get("/r/{room}/client/sounds/{name}.wav")
@routes.get("/client/sounds/{name}.wav")
async def _sound(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in sounds.NAMES:
        raise web.HTTPNotFound(text="There is no such sound.")
    sound = await asyncio.to_thread(sounds.wav, name)
    return web.Response(body=sound, content_type="audio/wav", headers={"Cache-Control": "max-age=86400"})


@routes.get("/r/{room}/client/{file:.+}")
@routes.get("/client/{file:.+}")
@routes.get("/static/{file:.+}")
async def _file(request: web.Request) -> web.Response:
    folder = "static" if request.path.startswith("/static/") else "client"
    if (name := f"{folder}/{request.match_info['file']}") not in _texts():
        raise web.HTTPNotFound(text="There is no such file.")
    return packed_file(name).reply(request)


@routes.get("/r/{room}/picture")
@routes.get("/picture")  # for the studio, which is in no room
async def _picture(request: web.Request) -> web.Response:
    name, ink = request.query.get("name", ""), request.query.get("ink", Face().ink)
    if not (_PICTURE_NAME.fullmatch(name) and _COLOUR.fullmatch(ink)):
        raise web.HTTPNotFound(text="There is no such picture.")
    side = _ICON_SIDE if "icon" in request.query else _PICTURE_SIDE
    picture = await asyncio.to_thread(_drawn, name, ink, side)
    return web.Response(body=picture, content_type="image/png", headers={"Cache-Control": "max-age=86400"})


@cache
def packed_file(name: str) -> Packed:
    text = joined(_texts(), name, _WORDS) if name == CONSOLE else _texts()[name]
    return Packed(TYPES[Path(name).suffix], text.encode())


@cache
def _texts() -> dict[str, str]:
    """Return every script and style sheet by its address."""
    own = (path for path in _STATIC.rglob("*.*") if path.suffix in TYPES)
    files = {f"client/{name}": text for name, text in client_files().items()}
    return files | {path.relative_to(_STATIC.parent).as_posix(): lean(path) for path in own}


@lru_cache(maxsize=64)
def _titled_page(title: str, language: str) -> Packed:
    words = words_in(language, "client")
    values = {key: words(key) for key in _PAGE_TEXTS}
    values |= {"title": title, "language": language, "direction": words.direction}
    page = Template(lean(WEB / "index.html"))
    return Packed("text/html", page.substitute({k: html.escape(v) for k, v in values.items()}).encode())


@lru_cache(maxsize=512)
def _drawn(name: str, ink: str, side: int) -> bytes:
    """A palette makes it a third of the size."""
    from PIL import Image

    from worldhost.stage.faces import picture_image

    file = io.BytesIO()
    image = picture_image(name, side, ink).quantize(64, Image.Quantize.FASTOCTREE)
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
