"""Serves what browsers load: a room's page, every page's scripts and styles, the pictures and the sounds."""

import asyncio
import gzip
import hashlib
import html
import io
import re
import time
from functools import cache, lru_cache, partial
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web

from worldhost.site.client_files import TYPES, WEB, client_files, joined, lean
from worldhost.site.handling import DAEMON, room_language, room_name, room_of
from worldhost.site.words import language_of
from worldhost.stage import sounds
from worldhost.stage.props import Face
from worldhost.text.wording import words_in

_STATIC = Path(__file__).parent / "static"
_CONSOLE, _EVERY_PAGE = "static/console/main.js", "static/pages.js"
_PAGE_TEXTS = ("no_script", "too_old", "no_words")  # for when no script can word them
_ICON_SIDE = 80  # of a mask or a gesture, so that a lobby full of them weighs little
_PICTURE_SIDE = 128
_PICTURE_NAME = re.compile(r"(?!data:)[^\x00-\x1f\ud800-\udfff]{1,40}")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


class _File(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes
    tag: str


def add_client_routes(site: web.Application) -> None:
    """All that a room's page needs lies under the room's address, so a proxy can route by room."""
    site.router.add_get("/r/{room}", _add_slash)
    site.router.add_get("/r/{room}/", _page)
    site.router.add_get("/r/{room}/picture", _picture)
    site.router.add_get("/picture", _picture)  # for the studio, which is in no room
    site.router.add_get("/r/{room}/next", _next_evening)
    for folder in ("/r/{room}/client", "/client"):
        site.router.add_get(folder + "/sounds/{name}.wav", _sound)
        site.router.add_get(folder + "/{file:.+}", partial(_file, "client/"))
    site.router.add_get("/static/{file:.+}", partial(_file, "static/"))


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(f"./{room_name(request)}/")


async def _page(request: web.Request) -> web.Response:
    """A closed room has its page too, whose door says so."""
    daemon, name = request.app[DAEMON], room_name(request)
    room = (
        room_of(request) if name in daemon.broken or name in daemon.trials.rooms else daemon.rooms.get(name)
    )
    language = language_of(request, room_language(request))
    response = _send(request, _titled_page(room.endpoint.title() if room else name, language))
    response.headers["Vary"] += ", Accept-Language, Cookie"
    return response


async def _next_evening(request: web.Request) -> web.Response:
    room = request.app[DAEMON].rooms.get(room_name(request))
    if not (starts := room and room.starts):
        return web.json_response({})
    return web.json_response(
        {"at": starts.isoformat(), "seconds": round(starts.timestamp() - time.time(), 1)}
    )


async def _sound(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) not in sounds.NAMES:
        raise web.HTTPNotFound(text="There is no such sound.")
    sound = await asyncio.to_thread(sounds.wav, name)
    return web.Response(body=sound, content_type="audio/wav", headers={"Cache-Control": "max-age=86400"})


async def _file(folder: str, request: web.Request) -> web.Response:
    if (file := _files().get(folder + request.match_info["file"])) is None:
        raise web.HTTPNotFound(text="There is no such file.")
    return _send(request, file)


async def _picture(request: web.Request) -> web.Response:
    name, ink = request.query.get("name", ""), request.query.get("ink", Face().ink)
    if not (_PICTURE_NAME.fullmatch(name) and _COLOUR.fullmatch(ink)):
        raise web.HTTPNotFound(text="There is no such picture.")
    side = _ICON_SIDE if "icon" in request.query else _PICTURE_SIDE
    picture = await asyncio.to_thread(_drawn, name, ink, side)
    return web.Response(body=picture, content_type="image/png", headers={"Cache-Control": "max-age=86400"})


def _send(request: web.Request, file: _File) -> web.Response:
    headers = {"Cache-Control": "no-cache", "ETag": f'W/"{file.tag}"', "Vary": "Accept-Encoding"}
    if any(tag.value == file.tag for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = file.packed, "gzip"
    return web.Response(body=body, content_type=file.content_type, charset="utf-8", headers=headers)


@cache
def _files() -> dict[str, _File]:
    """Return every script and style sheet by its address."""
    files = {f"client/{name}": text for name, text in client_files().items()}
    files |= {
        path.relative_to(_STATIC.parent).as_posix(): lean(path)
        for path in _STATIC.rglob("*.*")
        if path.suffix in TYPES
    }
    files[_CONSOLE] = joined(files, _CONSOLE, _EVERY_PAGE)
    return {name: _prepared(TYPES[Path(name).suffix], text.encode()) for name, text in files.items()}


@lru_cache(maxsize=64)
def _titled_page(title: str, language: str) -> _File:
    words = words_in(language, "client")
    values = {key: words(key) for key in _PAGE_TEXTS}
    values |= {"title": title, "language": language, "direction": words.direction}
    page = Template(lean(WEB / "index.html"))
    return _prepared("text/html", page.substitute({k: html.escape(v) for k, v in values.items()}).encode())


def _prepared(content_type: str, plain: bytes) -> _File:
    return _File(content_type, plain, gzip.compress(plain), hashlib.sha256(plain).hexdigest()[:16])


@lru_cache(maxsize=512)
def _drawn(name: str, ink: str, side: int) -> bytes:
    """A palette makes it a third of the size."""
    from PIL import Image

    from worldhost.stage.faces import picture_image

    file = io.BytesIO()
    image = picture_image(name, side, ink).quantize(64, Image.Quantize.FASTOCTREE)
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
