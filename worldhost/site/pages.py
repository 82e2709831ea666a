"""The pages that anyone may read: the open rooms, a room's rules and its standings."""

import asyncio
from urllib.parse import parse_qsl

from aiohttp import web

from worldhost.errors import UserError
from worldhost.site.handling import DAEMON, page, read_body, room_of
from worldhost.store import results

_RANKS_SHOWN = 100
_GAMES_SHOWN = 20


def add_page_routes(site: web.Application) -> None:
    site.router.add_get("/", _front)
    site.router.add_get("/r/{room}/rules", _rules)
    site.router.add_get("/r/{room}/standings", _standings)
    site.router.add_post("/r/{room}/standings", _standings)


async def _front(request: web.Request) -> web.Response:
    rooms = {name: room for name, room in request.app[DAEMON].rooms.items() if room.plan.listed}
    return page(request, "front.html", title="Open rooms", rooms=rooms)


async def _rules(request: web.Request) -> web.Response:
    from worldhost.site.rules import rules_html

    room = room_of(request).live.room
    return page(request, "rules.html", title=room.words("name"), rules=rules_html(room.match.setup))


async def _standings(request: web.Request) -> web.Response:
    room = room_of(request)
    name = room.live.room.name
    title, journal = f"Standings of {name}", request.app[DAEMON].data.journal(name)
    if room.plan.password and (refusal := await _refusal(request, room.plan.password)) is not None:
        return page(request, "password.html", status=403 if refusal else 200, title=title, refusal=refusal)
    try:
        standings = await asyncio.to_thread(results.read_standings, journal, _RANKS_SHOWN)
        games = await asyncio.to_thread(results.read_results, name, journal, _GAMES_SHOWN)
    except UserError:
        raise web.HTTPServiceUnavailable(text="The standings cannot be read. Tell the host.") from None
    return page(request, "standings.html", title=title, standings=standings, games=games[::-1])


async def _refusal(request: web.Request, password: str) -> str | None:
    """The names in a room with a password are for its guests. The empty text asks for it."""
    if request.method != "POST":
        return ""
    gate = request.app[DAEMON].gate
    gate.check_origin(request)
    form = dict(parse_qsl((await read_body(request, 4096)).decode(errors="replace")))
    given = form.get("password", "").strip()
    return {
        "right": None,
        "wrong": "That is not this room's password. Ask the host for it.",
        "locked": "There were too many wrong passwords from your address. Wait a minute.",
    }[gate.try_secret(gate.address_of(request), "password", given, password)]
