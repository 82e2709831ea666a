"""The console's page and its HTTP API. Whatever happens in a game goes over the room's socket instead."""

import asyncio
from typing import Any

from aiohttp import web
from msgspec import Struct

from worldhost.files import yaml_text
from worldhost.files.typed import convert
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.room.plan import Access, Play
from worldhost.site.console import drafts, forms, views
from worldhost.site.console.calls import Who, add_call, host_of, read_form
from worldhost.site.handling import DAEMON, page, read_body, room_name, room_of
from worldhost.store import results

_GAMES_LISTED = 50
_DRAFTING = web.AppKey("drafting", asyncio.Lock)


class _NewRoom(Access, frozen=True, kw_only=True):
    name: str
    game: str = DEFAULT_GAME


class _NewGame(Struct, frozen=True):
    game: str
    settings: dict[str, str] = {}
    board: str = ""


def add_console_routes(site: web.Application) -> None:
    site[_DRAFTING] = asyncio.Lock()
    site.router.add_get("/console", _add_slash)
    site.router.add_get("/console/", _page)
    for method, path, who, call in (
        ("GET", "games", Who.ANY_HOST, _games),
        ("POST", "drafts", Who.OWNER, _draft),
        ("POST", "games/{game}/boards", Who.OWNER, _keep_board),
        ("GET", "rooms", Who.ANY_HOST, _rooms),
        ("POST", "rooms", Who.OWNER, _new_room),
        ("GET", "rooms/{room}", Who.ROOM_HOST, _room),
        ("POST", "rooms/{room}/open", Who.ROOM_HOST, _reopen),
        ("POST", "rooms/{room}/close", Who.ROOM_HOST, _close),
        ("POST", "rooms/{room}/play", Who.ROOM_HOST, _play),
        ("POST", "rooms/{room}/access", Who.ROOM_HOST, _access),
        ("GET", "rooms/{room}/boards/{game}", Who.ROOM_HOST, _boards),
        ("GET", "rooms/{room}/secrets", Who.ROOM_HOST, _secrets),
        ("GET", "rooms/{room}/results", Who.ROOM_HOST, _results),
        ("GET", "rooms/{room}/results.{form:csv|json}", Who.ROOM_HOST, _export),
        ("GET", r"rooms/{room}/replays/{number:[1-9]\d{0,8}}", Who.ROOM_HOST, _replay),
    ):
        add_call(site, method, path, who, call)


async def _add_slash(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": "console/"})


async def _page(request: web.Request) -> web.Response:
    return page(request, "console.html", title="Host's console", upload_limit=drafts.MAX_UPLOAD_BYTES)


async def _games(request: web.Request) -> object:
    return await asyncio.to_thread(forms.game_forms)


async def _rooms(request: web.Request) -> object:
    return views.room_list(request.app[DAEMON], host_of(request))


async def _room(request: web.Request) -> object:
    return views.room_view(request.app[DAEMON], room_of(request))


async def _secrets(request: web.Request) -> object:
    room = room_of(request).live.room
    return {"title": room.title, "secrets": list(room.match.game.secrets(room.state))}


async def _new_room(request: web.Request) -> object:
    room = await read_form(request, _NewRoom)
    name = "-".join(room.name.lower().split())
    await request.app[DAEMON].registry.open(name, Play(room.game), Access(room.password, room.listed))
    return {"name": name}


async def _reopen(request: web.Request) -> None:
    await request.app[DAEMON].registry.open(room_name(request))


async def _close(request: web.Request) -> None:
    await request.app[DAEMON].registry.close(room_name(request))


async def _play(request: web.Request) -> None:
    form = await read_form(request, _NewGame)
    game = await asyncio.to_thread(load_game, form.game)
    play = Play(game.name, forms.written_settings(game, form.settings), form.board)
    await request.app[DAEMON].registry.play(room_name(request), play, insist="insist" in request.query)


async def _access(request: web.Request) -> None:
    await request.app[DAEMON].registry.set_access(room_name(request), await read_form(request, Access))


async def _boards(request: web.Request) -> object:
    room, game = room_of(request).live.room, load_game(request.match_info["game"])
    return await asyncio.to_thread(drafts.board_list, game, room.programme, room.match.setup.board)


async def _draft(request: web.Request) -> object:
    given: dict[str, Any] = {name: text for name, text in request.query.items() if text.strip()}
    options = convert(given, drafts.Options, None, name="the form")
    content = await read_body(request, drafts.MAX_UPLOAD_BYTES)
    if request.app[_DRAFTING].locked():
        raise web.HTTPTooManyRequests(text="Another board is being made. Try again in a moment.")
    async with request.app[_DRAFTING]:
        return await drafts.draft(content, options)


async def _keep_board(request: web.Request) -> object:
    game, content = load_game(request.match_info["game"]), await read_body(request, yaml_text.MAX_BYTES)
    return {
        "name": await asyncio.to_thread(drafts.keep_board, game, content, request.app[DAEMON].data.boards)
    }


async def _results(request: web.Request, latest: int = _GAMES_LISTED) -> list[results.Result]:
    name = room_name(request)
    return await asyncio.to_thread(results.read_results, name, request.app[DAEMON].data.journal(name), latest)


async def _export(request: web.Request) -> web.Response:
    form = request.match_info["form"]
    content = await asyncio.to_thread(results.as_file, await _results(request, -1), form)
    return web.Response(body=content, content_type="text/csv" if form == "csv" else "application/json")


async def _replay(request: web.Request) -> object:
    name, number = room_name(request), int(request.match_info["number"])
    daemon = request.app[DAEMON]
    programme = daemon.rooms[name].plan.programme if name in daemon.rooms else None
    return await asyncio.to_thread(results.replay_lines, name, daemon.data.journal(name), number, programme)
