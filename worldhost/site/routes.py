"""The daemon's routes."""

from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aiohttp import web

if TYPE_CHECKING:
    import jinja2

    from worldhost.daemon.daemon import Daemon, OpenRoom

DAEMON: "web.AppKey[Daemon]" = web.AppKey("daemon")
_FOLDER = Path(__file__).parent
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def make_site(daemon: "Daemon") -> web.Application:
    from worldhost.site.client_routes import add_client_routes
    from worldhost.site.console.api import add_console_routes
    from worldhost.site.pages import add_page_routes

    site = web.Application()
    site[DAEMON] = daemon
    site.on_response_prepare.append(_add_headers)
    site.router.add_get("/healthz", _health)
    site.router.add_get("/ws", _socket)
    site.router.add_get("/r/{room}/ws", _socket)
    site.router.add_get("/console/ws", _socket)  # so that the viewer takes the host's link too
    add_page_routes(site)
    add_console_routes(site)
    site.router.add_static("/static", _FOLDER / "static")
    add_client_routes(site)
    return site


def room_of(request: web.Request) -> "OpenRoom":
    """The room in the address. An address without one means the first."""
    daemon = request.app[DAEMON]
    name = request.match_info.get("room") or next(iter(daemon.rooms), "")
    if name in daemon.rooms:
        return daemon.rooms[name]
    if name in daemon.broken:
        raise web.HTTPServiceUnavailable(text="This room could not be opened. The daemon's log says why.")
    raise web.HTTPNotFound(text="There is no such room. Check the link, or ask the host for it.")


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


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")  # or an upgrade would meet the old scripts


async def _health(request: web.Request) -> web.Response:
    served = any(room.live.healthy for room in request.app[DAEMON].rooms.values())
    return web.Response(text="ok\n" if served else "no room is served\n", status=200 if served else 503)


async def _socket(request: web.Request) -> web.StreamResponse:
    return await room_of(request).endpoint.serve(request)
