"""The shared screen's page, its font and its QR codes. All else comes over the room's socket."""

import asyncio
import gzip
import html
import io
import re
from functools import cache, lru_cache
from pathlib import Path
from string import Template

from aiohttp import web

from worldhost.site.handling import DAEMON, room_name

_PAGE = Path(__file__).parent.parent / "clients" / "web" / "screen.html"
# Only a page of the room, so that nobody can have this daemon vouch for a code that leads elsewhere.
_OWN_PAGE = re.compile(r"(?:[\w-]{1,64}(?:/[\w-]{1,64}){0,2})?", re.ASCII)


def add_screen_routes(site: web.Application) -> None:
    """They answer for a closed room too, so that a projector can be set up before it opens."""
    site.router.add_get("/r/{room}/screen", _page)
    site.router.add_get("/r/{room}/screen/", _drop_slash)
    site.router.add_get("/r/{room}/screen/code.svg", _code)
    site.router.add_get("/r/{room}/screen/font.ttf", _font)


async def _page(request: web.Request) -> web.Response:
    return web.Response(
        text=_template().substitute(title=html.escape(room_name(request))), content_type="text/html"
    )


async def _drop_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound("../screen")


async def _code(request: web.Request) -> web.Response:
    page = request.query.get("page", "")
    if not _OWN_PAGE.fullmatch(page):
        raise web.HTTPNotFound(text="The room has no such page.")
    link = request.app[DAEMON].room_address(room_name(request)) + page
    return web.Response(body=await asyncio.to_thread(_drawn_code, link), content_type="image/svg+xml")


async def _font(request: web.Request) -> web.Response:
    plain, packed = await asyncio.to_thread(_font_file)
    headers = {"Cache-Control": "max-age=604800", "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        plain, headers["Content-Encoding"] = packed, "gzip"
    return web.Response(body=plain, content_type="font/ttf", headers=headers)


@cache
def _template() -> Template:
    return Template(_PAGE.read_text("utf-8"))


@lru_cache(maxsize=64)
def _drawn_code(link: str) -> bytes:
    import segno

    segno.make_qr(link, error="m").save(
        file := io.BytesIO(), kind="svg", border=3, light="#fff", omitsize=True
    )
    return file.getvalue()


@cache
def _font_file() -> tuple[bytes, bytes]:
    from worldhost.stage import fonts

    plain = fonts.BOLD.read_bytes()
    return plain, gzip.compress(plain)
