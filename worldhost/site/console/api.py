"""The console's page and its HTTP API. Whatever happens in a game goes over the room's socket instead."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import unquote

import msgspec
from aiohttp import web
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.files import yaml_text
from worldhost.files.typed import convert
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.room.plan import Access, Play
from worldhost.site.console import drafts, forms, views
from worldhost.site.handling import DAEMON, Handler, page, room_of
from worldhost.site.rooms import GameRunningError
from worldhost.store import results

KEY_HEADER = "X-Host-Key"  # not Authorization, which a proxy's own login may use
MAX_FORM_BYTES = 16 * 1024
_GAMES_LISTED = 50
_DRAFTING = web.AppKey("drafting", asyncio.Lock)

T = TypeVar("T")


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
    for method, path, handler in (
        ("GET", "games", _games),
        ("POST", "drafts", _draft),
        ("POST", "games/{game}/boards", _keep_board),
        ("GET", "rooms", _rooms),
        ("POST", "rooms", _new_room),
        ("GET", "rooms/{room}", _room),
        ("POST", "rooms/{room}/open", _reopen),
        ("POST", "rooms/{room}/close", _close),
        ("POST", "rooms/{room}/play", _play),
        ("POST", "rooms/{room}/access", _access),
        ("GET", "rooms/{room}/boards/{game}", _boards),
        ("GET", "rooms/{room}/secrets", _secrets),
        ("GET", "rooms/{room}/results", _results),
        ("GET", "rooms/{room}/results.{form:csv|json}", _export),
        ("GET", r"rooms/{room}/replays/{number:[1-9]\d{0,8}}", _replay),
    ):
        site.router.add_route(method, f"/console/api/{path}", _for_hosts(handler))


def _for_hosts(handler: Callable[[web.Request], Awaitable[object]]) -> Handler:
    """The reply is JSON, and a refusal is a sentence in plain text."""

    async def guarded(request: web.Request) -> web.StreamResponse:
        _check_host(request)
        try:
            reply = await handler(request)
        except UserError as error:
            refusal = web.HTTPConflict if isinstance(error, GameRunningError) else web.HTTPBadRequest
            raise refusal(text=str(error)) from None
        if not isinstance(reply, web.Response):
            reply = web.Response(body=msgspec.json.encode(reply), content_type="application/json")
        reply.headers["Cache-Control"] = "no-store"
        return reply

    return guarded


def _check_host(request: web.Request) -> None:
    gate = request.app[DAEMON].gate
    gate.check_origin(request)
    address, key = gate.address_of(request), unquote(request.headers.get(KEY_HEADER, ""))
    verdict = gate.try_secret(address, "key", key, gate.keys.host_key) if key else "wrong"
    if verdict == "right":
        return
    gate.note_refusal(address, "the console, without the host key")
    if verdict == "locked":
        raise web.HTTPTooManyRequests(text="There were too many wrong keys from your address. Wait a minute.")
    raise web.HTTPUnauthorized(
        text="That is not the host key. Use the host's link that `worldhost serve` prints."
    )


async def _body(request: web.Request, limit: int) -> bytes:
    too_large = web.HTTPRequestEntityTooLarge(
        limit, 0, text=f"This is over the limit of {limit // 1024:,} KB. Use a part of it."
    )
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None


async def _form(request: web.Request, kind: type[T]) -> T:
    try:
        written = msgspec.json.decode(await _body(request, MAX_FORM_BYTES))
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise UserError("This request is not JSON. Reload the console.") from None
    return convert(written, kind, None, name="the form")


def _room_name(request: web.Request) -> str:
    """Of a room that may be closed."""
    name = request.match_info["room"]
    if name not in request.app[DAEMON].registry.names:
        raise web.HTTPNotFound(text="There is no such room.")
    return name


async def _add_slash(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": "console/"})


async def _page(request: web.Request) -> web.Response:
    return page(request, "console.html", title="Host's console", upload_limit=drafts.MAX_UPLOAD_BYTES)


async def _games(request: web.Request) -> object:
    return await asyncio.to_thread(forms.game_forms)


async def _rooms(request: web.Request) -> object:
    return views.room_list(request.app[DAEMON])


async def _room(request: web.Request) -> object:
    return views.room_view(request.app[DAEMON], room_of(request))


async def _secrets(request: web.Request) -> object:
    room = room_of(request).live.room
    return {"title": room.title, "secrets": list(room.match.game.secrets(room.state))}


async def _new_room(request: web.Request) -> object:
    room = await _form(request, _NewRoom)
    name = "-".join(room.name.lower().split())
    await request.app[DAEMON].registry.open(name, Play(room.game), Access(room.password, room.listed))
    return {"name": name}


async def _reopen(request: web.Request) -> None:
    await request.app[DAEMON].registry.open(_room_name(request))


async def _close(request: web.Request) -> None:
    await request.app[DAEMON].registry.close(_room_name(request))


async def _play(request: web.Request) -> None:
    form = await _form(request, _NewGame)
    game = await asyncio.to_thread(load_game, form.game)
    play = Play(game.name, forms.written_settings(game, form.settings), form.board)
    await request.app[DAEMON].registry.play(_room_name(request), play, insist="insist" in request.query)


async def _access(request: web.Request) -> None:
    await request.app[DAEMON].registry.set_access(_room_name(request), await _form(request, Access))


async def _boards(request: web.Request) -> object:
    room, game = room_of(request).live.room, load_game(request.match_info["game"])
    return await asyncio.to_thread(drafts.board_list, game, room.programme, room.match.setup.board)


async def _draft(request: web.Request) -> object:
    given: dict[str, Any] = {name: text for name, text in request.query.items() if text.strip()}
    options = convert(given, drafts.Options, None, name="the form")
    content = await _body(request, drafts.MAX_UPLOAD_BYTES)
    if request.app[_DRAFTING].locked():
        raise web.HTTPTooManyRequests(text="Another board is being made. Try again in a moment.")
    async with request.app[_DRAFTING]:
        return await drafts.draft(content, options)


async def _keep_board(request: web.Request) -> object:
    game, content = load_game(request.match_info["game"]), await _body(request, yaml_text.MAX_BYTES)
    return {
        "name": await asyncio.to_thread(drafts.keep_board, game, content, request.app[DAEMON].data.boards)
    }


async def _results(request: web.Request, latest: int = _GAMES_LISTED) -> list[results.Result]:
    name = _room_name(request)
    return await asyncio.to_thread(results.read_results, name, request.app[DAEMON].data.journal(name), latest)


async def _export(request: web.Request) -> web.Response:
    form = request.match_info["form"]
    content = await asyncio.to_thread(results.as_file, await _results(request, -1), form)
    return web.Response(body=content, content_type="text/csv" if form == "csv" else "application/json")


async def _replay(request: web.Request) -> object:
    name, number = _room_name(request), int(request.match_info["number"])
    daemon = request.app[DAEMON]
    programme = daemon.rooms[name].plan.programme if name in daemon.rooms else None
    return await asyncio.to_thread(results.replay_lines, name, daemon.data.journal(name), number, programme)
