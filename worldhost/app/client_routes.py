"""Serves the browser client: a room's page, its files and the pictures."""

import asyncio
import gzip
import hashlib
import io
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from worldhost.app.site import room_of

# Found by path, since the daemon imports no client.
_FOLDER = Path(__file__).parent.parent / "clients" / "web"
# Named here, since Windows takes these from its registry, where ".js" is often plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".glsl": "text/plain"}
_PICTURE_SIDE = 128
_LONGEST_PICTURE_NAME = 40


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
    room_of(request)
    return _send(request, _files()["index.html"])


async def _file(request: web.Request) -> web.Response:
    if (file := _files().get(request.match_info["file"])) is None:
        raise web.HTTPNotFound(text="The client has no such file.")
    return _send(request, file)


async def _picture(request: web.Request) -> web.Response:
    name = request.query.get("name", "")
    picture = await asyncio.to_thread(_drawn, name) if 0 < len(name) <= _LONGEST_PICTURE_NAME else None
    if picture is None:
        raise web.HTTPNotFound(text="There is no such picture.")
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
    files = {}
    for path in _FOLDER.rglob("*.*"):
        if path.suffix in _TYPES:
            plain = path.read_bytes()
            tag = hashlib.sha256(plain).hexdigest()[:16]
            name = path.relative_to(_FOLDER).as_posix()
            files[name] = _File(_TYPES[path.suffix], plain, gzip.compress(plain), tag)
    return files


@lru_cache(maxsize=512)
def _drawn(name: str) -> bytes | None:
    from PIL import Image

    from worldhost.stage.faces import picture_image

    if name.startswith("data:") or not name.replace("\u200d", "").isprintable():
        return None
    file = io.BytesIO()
    picture_image(name, _PICTURE_SIDE).quantize(64, Image.Quantize.FASTOCTREE).save(
        file, "PNG", optimize=True
    )
    return file.getvalue()
