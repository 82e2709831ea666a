"""Puts the site together from each module's routes, and has those of the sockets itself."""

from aiohttp import web

from worldhost.site import client_routes, pages, remembering, screen, standings
from worldhost.site.console import api, outcomes, people, planning, scenes, worlds
from worldhost.site.handling import (
    DAEMON,
    Handler,
    is_closed,
    listed_rooms,
    problem,
    room_language,
    room_name,
    room_of,
)
from worldhost.site.rooms import Served
from worldhost.site.studio import api as studio
from worldhost.site.studio.bench import STUDIO, StudioContext
from worldhost.site.words import add_word_routes
from worldhost.worlds.builtin.endpoint import turn_away

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

routes = web.RouteTableDef()


def make_site(daemon: Served) -> web.Application:
    site = web.Application()
    site[DAEMON], site[STUDIO] = daemon, StudioContext(daemon)
    site.on_response_prepare.append(_add_headers)
    site.router.add_get("/r/{room}/ws", _socket)
    site.add_routes(routes)
    add_word_routes(site, default=room_language)
    for with_pages in (pages, standings, remembering, screen, studio, client_routes):
        site.add_routes(with_pages.routes)
    for with_calls in (api, planning, people, outcomes, scenes, worlds, studio):
        for call in with_calls.calls:
            site.router.add_route(*call)
    site.router.add_route("*", "/{unknown:.*}", _unknown_page)
    return site


async def _unknown_page(request: web.Request) -> web.Response:
    """A route, since a middleware would burden every socket. A known page's wrong method ends here too."""
    allowed: set[str] = set()
    for resource in request.app.router.resources():
        if resource is not request.match_info.route.resource:
            allowed |= (await resource.resolve(request))[1]
    if allowed:
        raise web.HTTPMethodNotAllowed(request.method, allowed)
    raise problem(request, web.HTTPNotFound, "no_such_page")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")  # or an upgrade would meet the old scripts


@routes.get("/healthz")
async def _health(request: web.Request) -> web.Response:
    served = any(room.live.healthy for room in request.app[DAEMON].rooms.values())
    return web.Response(text="ok\n" if served else "no room is served\n", status=200 if served else 503)


@routes.route("*", "/r/{room}/worlds/{world}/{tail:.*}")
async def _for_a_world(request: web.Request) -> web.StreamResponse:
    """A world that calls the daemon has its own key, and checks it itself."""
    world = room_of(request).live.worlds.get(request.match_info["world"])
    serve: Handler | None = getattr(world, "serve", None)
    if serve is None:
        raise web.HTTPNotFound(text="This room stands in no such world.")
    return await serve(request)


async def _socket(request: web.Request, name: str = "", *, hosts_only: bool = False) -> web.StreamResponse:
    if is_closed(request, name := room_name(request, name)):
        return await turn_away(request, request.app[DAEMON].gate)
    return await room_of(request, name).endpoint.serve(request, hosts_only=hosts_only)


@routes.get("/ws")
async def _front_socket(request: web.Request) -> web.StreamResponse:
    """Leads to the first room on the front page. With none there, it is for hosts alone."""
    first = next(iter(listed_rooms(request)), "")
    return await (_socket(request, first) if first else _hosts_socket(request))


@routes.get("/console/ws")  # so that the viewer takes the host's link too
async def _hosts_socket(request: web.Request) -> web.StreamResponse:
    daemon = request.app[DAEMON]
    names = (name for name in (*daemon.rooms, *daemon.registry.names) if daemon.gate.reaches(request, name))
    return await _socket(request, next(names, ""), hosts_only=True)
