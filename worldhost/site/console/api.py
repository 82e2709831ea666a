"""The console's calls about the daemon and its rooms. What happens in a game goes over the room's socket."""

import asyncio

import msgspec
from aiohttp import web
from msgspec import Struct

from worldhost.agenda.plan import Play
from worldhost.errors import UserError
from worldhost.games.registry import DEFAULT_GAME
from worldhost.site.console import forms, views
from worldhost.site.console.calls import Calls, Who, host_of, read_form
from worldhost.site.handling import DAEMON, game_title, game_words, room_name, room_of, words_of
from worldhost.site.rooms import Password, ReachChange, RoomChange
from worldhost.site.sending import Packed

calls = Calls()


class _NewRoom(Struct, frozen=True):
    name: str
    game: str = DEFAULT_GAME
    password: Password = ""
    listed: bool = True


class _Switch(Struct, frozen=True):
    on: bool
    room: str = ""  # without one, the first is shared, or all stop


@calls.at("GET", "me", Who.ANY_HOST)
async def _me(request: web.Request) -> object:
    return {"owner": host_of(request).rooms is None}


@calls.at("GET", "games", Who.ANY_HOST)
async def _games(request: web.Request) -> object:
    games = await asyncio.to_thread(forms.game_forms, words_of(request).language)
    return Packed("application/json", msgspec.json.encode(games)).reply(request)


@calls.at("POST", "share", Who.OWNER)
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


@calls.at("POST", "reach", Who.OWNER)
async def _reach(request: web.Request) -> None:
    await request.app[DAEMON].reach.choose(await read_form(request, ReachChange))


@calls.at("GET", "rooms", Who.ANY_HOST)
async def _rooms(request: web.Request) -> object:
    daemon, host = request.app[DAEMON], host_of(request)
    names, language = filter(host.may_run, daemon.registry.names), words_of(request).language
    return [views.listed(daemon, name, language) for name in names if daemon.gate.reaches(request, name)]


@calls.at("GET", "rooms/{room}")
async def _room(request: web.Request) -> object:
    return await views.room_view(
        request.app[DAEMON], room_of(request), host_of(request), words_of(request).language
    )


@calls.at("GET", "rooms/{room}/secrets")
async def _secrets(request: web.Request) -> object:
    opened, language = room_of(request), words_of(request).language
    secrets = opened.live.room.match.game.secrets_in(opened.live.room.state, game_words(opened, language))
    return {"title": game_title(opened, language), "secrets": list(secrets)}


@calls.at("POST", "rooms", Who.OWNER)
async def _new_room(request: web.Request) -> object:
    room = await read_form(request, _NewRoom)
    name = "-".join(room.name.lower().split())
    await request.app[DAEMON].registry.open(name, Play(room.game), room.password, room.listed)
    return {"name": name}


@calls.at("POST", "rooms/{room}/open")
async def _reopen(request: web.Request) -> None:
    await request.app[DAEMON].registry.open(room_name(request))


@calls.at("POST", "rooms/{room}/close")
async def _close(request: web.Request) -> None:
    await request.app[DAEMON].registry.close(room_name(request))


@calls.at("POST", "rooms/{room}/access")
async def _access(request: web.Request) -> None:
    form = await read_form(request, RoomChange)
    await request.app[DAEMON].registry.set_room(room_name(request), form)
