"""Serves the browser client: a room's page, its files and the pictures."""

import asyncio
import gzip
import hashlib
import html
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web

from worldhost.site.handling import room_of
from worldhost.stage.props import Face

# Found by path, since the daemon imports no client.
_CLIENTS = Path(__file__).parent.parent / "clients"
_FOLDERS = {"": _CLIENTS / "web", "shaders/": _CLIENTS / "viewer" / "shaders"}
# Named here, since Windows takes these from its registry, where ".js" is often plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".glsl": "text/plain"}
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
    site.router.add_get("/r/{room}/client/{file:.+}", _file)
    site.router.add_get("/client/{file:.+}", _file)


async def _add_slash(request: web.Request) -> web.Response:
    room_of(request)
    raise web.HTTPFound(f"./{request.match_info['room']}/")


async def _page(request: web.Request) -> web.Response:
    return _send(request, _titled_page(room_of(request).endpoint.title()))


async def _file(request: web.Request) -> web.Response:
    if (file := _files().get(request.match_info["file"])) is None:
        raise web.HTTPNotFound(text="The client has no such file.")
    return _send(request, file)


async def _picture(request: web.Request) -> web.Response:
    name, ink = request.query.get("name", ""), request.query.get("ink", Face().ink)
    if not (_PICTURE_NAME.fullmatch(name) and _COLOUR.fullmatch(ink)):
        raise web.HTTPNotFound(text="There is no such picture.")
    picture = await asyncio.to_thread(_drawn, name, ink)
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
    return {
        prefix + path.relative_to(folder).as_posix(): _prepared(_TYPES[path.suffix], path.read_bytes())
        for prefix, folder in _FOLDERS.items()
        for path in folder.rglob("*.*")
        if path.suffix in _TYPES
    }


@lru_cache(maxsize=64)
def _titled_page(title: str) -> _File:
    page = Template((_FOLDERS[""] / "index.html").read_text("utf-8"))
    return _prepared("text/html", page.substitute(title=html.escape(title)).encode())


def _prepared(content_type: str, plain: bytes) -> _File:
    return _File(content_type, plain, gzip.compress(plain), hashlib.sha256(plain).hexdigest()[:16])


@lru_cache(maxsize=512)
def _drawn(name: str, ink: str) -> bytes:
    """A palette makes it a third of the size."""
    from PIL import Image

    from worldhost.stage.faces import picture_image

    file = io.BytesIO()
    image = picture_image(name, _PICTURE_SIDE, ink).quantize(64, Image.Quantize.FASTOCTREE)
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
