"""What every route's handler needs: the daemon, the room in the address, and a page from a template."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aiohttp import web

from worldhost.chat.catalogue import ENGLISH
from worldhost.site.rooms import OpenRoom, Served

if TYPE_CHECKING:
    import jinja2

DAEMON: "web.AppKey[Served]" = web.AppKey("daemon")
BODY_SECONDS = 15.0  # for a request's body to arrive
_SLOWEST_BYTES_PER_SECOND = 50_000  # a large one gets longer
_FOLDER = Path(__file__).parent

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def room_of(request: web.Request) -> OpenRoom:
    """The room in the address. An address without one means the first."""
    daemon = request.app[DAEMON]
    name = request.match_info.get("room") or next(iter(daemon.rooms), "")
    if name in daemon.rooms:
        return daemon.rooms[name]
    if name in daemon.broken:
        raise web.HTTPServiceUnavailable(text="This room could not be opened. The daemon's log says why.")
    raise web.HTTPNotFound(text="There is no such room. Check the link, or ask the host for it.")


def room_name(request: web.Request) -> str:
    """Of the room in the address, which may be closed."""
    name = request.match_info["room"]
    if name not in request.app[DAEMON].registry.names:
        raise web.HTTPNotFound(text="There is no such room. Check the link, or ask the host for it.")
    return name


def room_language(request: web.Request) -> str:
    """For a reader whose browser asks for none that there is."""
    return ENGLISH


async def read_body(request: web.Request, limit: int) -> bytes:
    """A body that is too large, or that stops coming, is refused."""
    too_large = web.HTTPRequestEntityTooLarge(
        limit, 0, text=f"This is over the limit of {limit // 1024:,} KB. Use a part of it."
    )
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        async with asyncio.timeout(BODY_SECONDS + limit / _SLOWEST_BYTES_PER_SECOND):
            return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        unfinished = web.HTTPRequestTimeout(text="This request did not arrive whole. Try again.")
        unfinished.force_close()
        raise unfinished from None


def page(request: web.Request, template: str, *, status: int = 200, **values: Any) -> web.Response:
    """Links are relative to `root`, so that pages also work under a proxy's sub-path."""
    root = "../" * (request.path.count("/") - 1) or "./"
    text = _templates().get_template(template).render(root=root, **values)
    return web.Response(text=text, status=status, content_type="text/html")


@cache
def _templates() -> "jinja2.Environment":
    import jinja2

    loader = jinja2.FileSystemLoader(_FOLDER / "templates")
    return jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
