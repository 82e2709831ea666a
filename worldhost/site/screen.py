"""The shared screen's page, its font and its QR codes. All else comes over the room's socket.

They answer for a closed room too, so that a projector can be set up before it opens.
"""

import asyncio
import html
import io
import re
from functools import cache, lru_cache
from string import Template

from aiohttp import web

from worldhost.site.client_files import WEB
from worldhost.site.handling import DAEMON, room_name
from worldhost.site.sending import Packed

_PAGE = Template((WEB / "screen.html").read_text("utf-8"))
# Only a page of the room, so that nobody can have this daemon vouch for a code that leads elsewhere.
_OWN_PAGE = re.compile(r"(?:[\w-]{1,64}(?:/[\w-]{1,64}){0,2})?", re.ASCII)

routes = web.RouteTableDef()


@routes.get("/r/{room}/screen")
async def _page(request: web.Request) -> web.Response:
    return web.Response(
        text=_PAGE.substitute(title=html.escape(room_name(request))), content_type="text/html"
    )


@routes.get("/r/{room}/screen/")
async def _drop_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound("../screen")


@routes.get("/r/{room}/screen/code.svg")
async def _code(request: web.Request) -> web.Response:
    page = request.query.get("page", "")
    if not _OWN_PAGE.fullmatch(page):
        raise web.HTTPNotFound(text="The room has no such page.")
    link = request.app[DAEMON].room_address(room_name(request)) + page
    return web.Response(body=await asyncio.to_thread(_drawn_code, link), content_type="image/svg+xml")


@routes.get("/r/{room}/screen/font.ttf")
async def _font(request: web.Request) -> web.Response:
    return (await asyncio.to_thread(_font_file)).reply(request, seconds=7 * 86400)


@lru_cache(maxsize=64)
def _drawn_code(link: str) -> bytes:
    import segno

    segno.make_qr(link, error="m").save(
        file := io.BytesIO(), kind="svg", border=3, light="#fff", omitsize=True
    )
    return file.getvalue()


@cache
def _font_file() -> Packed:
    from worldhost.stage import fonts

    return Packed("font/ttf", fonts.BOLD.read_bytes())
