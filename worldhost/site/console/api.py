"""The console's page and its HTTP API. Whatever happens in a game goes over the room's socket instead."""

import asyncio
from typing import Annotated

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from worldhost.agenda.plan import Play
from worldhost.errors import UserError
from worldhost.games.registry import DEFAULT_GAME
from worldhost.room.plan import MAX_PASSWORD, MAX_TITLE
from worldhost.site.console import forms, views
from worldhost.site.console.calls import Who, add_call, host_of, read_form
from worldhost.site.console.outcomes import add_outcome_calls
from worldhost.site.console.people import add_people_calls
from worldhost.site.console.planning import add_planning_calls
from worldhost.site.console.scenes import add_scene_calls
from worldhost.site.console.worlds import add_world_calls
from worldhost.site.handling import (
    DAEMON,
    game_title,
    game_words,
    page,
    room_name,
    room_of,
    words_of,
)

Password = Annotated[str, Meta(max_length=MAX_PASSWORD)]


class _NewRoom(Struct, frozen=True):
    name: str
    game: str = DEFAULT_GAME
    password: Password = ""
    listed: bool = True


class _RoomForm(Struct, frozen=True):
    """Only what the host has changed, or a form that was left open would put an old password back."""

    password: Password | None = None
    listed: bool | None = None
    language: str = ""
    title: Annotated[str, Meta(max_length=MAX_TITLE)] | None = None


class _ReachForm(Struct, frozen=True):
    wifi: bool | None = None
    address: str | None = None
    own_address: str | None = None


class _Switch(Struct, frozen=True):
    on: bool
    room: str = ""  # without one, the first is shared, or all stop


def add_console_routes(site: web.Application) -> None:
    site.router.add_get("/console", _add_slash)
    site.router.add_get("/console/", _page)
    for method, path, who, call in (
        ("GET", "me", Who.ANY_HOST, _me),
        ("GET", "games", Who.ANY_HOST, _games),
        ("POST", "share", Who.OWNER, _share),
        ("POST", "reach", Who.OWNER, _reach),
        ("GET", "rooms", Who.ANY_HOST, _rooms),
        ("POST", "rooms", Who.OWNER, _new_room),
        ("GET", "rooms/{room}", Who.ROOM_HOST, _room),
        ("POST", "rooms/{room}/open", Who.ROOM_HOST, _reopen),
        ("POST", "rooms/{room}/close", Who.ROOM_HOST, _close),
        ("POST", "rooms/{room}/access", Who.ROOM_HOST, _access),
        ("GET", "rooms/{room}/secrets", Who.ROOM_HOST, _secrets),
    ):
        add_call(site, method, path, who, call)
    add_planning_calls(site)
    add_people_calls(site)
    add_outcome_calls(site)
    add_scene_calls(site)
    add_world_calls(site)


async def _add_slash(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": "console/"})


async def _page(request: web.Request) -> web.Response:
    words = words_of(request, "pages", "console")
    return _packed(page(request, "console.html", words, title=words("console")))


async def _me(request: web.Request) -> object:
    return {"owner": host_of(request).rooms is None}


async def _games(request: web.Request) -> object:
    games = await asyncio.to_thread(forms.game_forms, words_of(request).language)
    return _packed(web.Response(body=msgspec.json.encode(games), content_type="application/json"))


def _packed(response: web.Response) -> web.Response:
    """Compress a reply. It must hold no secret, which its length could betray."""
    response.enable_compression()
    return response


async def _share(request: web.Request) -> object:
    daemon, switch = request.app[DAEMON], await read_form(request, _Switch)
    sharing, room = daemon.sharing, switch.room or next(iter(daemon.rooms), "")
    if not switch.on:
        await daemon.reach.share(switch.room or None, on=False)
    elif room in daemon.registry.names:
        await daemon.reach.share(room, on=True)
    else:
        raise UserError(words_of(request, "pages")("no_such_room"))
    return {"state": sharing.state, "help": sharing.how_to_install}


async def _reach(request: web.Request) -> None:
    form = await read_form(request, _ReachForm)
    await request.app[DAEMON].reach.choose(wifi=form.wifi, address=form.address, own_address=form.own_address)


async def _rooms(request: web.Request) -> object:
    daemon, host = request.app[DAEMON], host_of(request)
    names = (
        name for name in daemon.registry.names if host.may_run(name) and daemon.gate.reaches(request, name)
    )
    return views.room_list(daemon, names, words_of(request).language)


async def _room(request: web.Request) -> object:
    return await views.room_view(
        request.app[DAEMON], room_of(request), host_of(request), words_of(request).language
    )


async def _secrets(request: web.Request) -> object:
    opened, language = room_of(request), words_of(request).language
    secrets = opened.live.room.match.game.secrets_in(opened.live.room.state, game_words(opened, language))
    return {"title": game_title(opened, language), "secrets": list(secrets)}


async def _new_room(request: web.Request) -> object:
    room = await read_form(request, _NewRoom)
    name = "-".join(room.name.lower().split())
    await request.app[DAEMON].registry.open(name, Play(room.game), room.password, room.listed)
    return {"name": name}


async def _reopen(request: web.Request) -> None:
    await request.app[DAEMON].registry.open(room_name(request))


async def _close(request: web.Request) -> None:
    await request.app[DAEMON].registry.close(room_name(request))


async def _access(request: web.Request) -> None:
    form = await read_form(request, _RoomForm)
    await request.app[DAEMON].registry.set_room(
        room_name(request),
        password=form.password,
        listed=form.listed,
        language=form.language or None,
        title=form.title,
    )
