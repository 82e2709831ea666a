"""The console's calls about other worlds. Each adapter brings its own form and download."""

import asyncio
import dataclasses
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from worldhost.errors import UserError
from worldhost.heavy_work import in_subprocess
from worldhost.port import Adapter, WorldForm
from worldhost.room.lobby import largest_lobby
from worldhost.site.console.calls import Calls, Who, read_form
from worldhost.site.handling import DAEMON, attachment, room_name, room_of, words_of
from worldhost.worlds.registry import adapter_names, load_adapter

calls = Calls()


@calls.at("GET", "rooms/{room}/worlds", Who.OWNER)
async def _cards(request: web.Request) -> object:
    adapters = await asyncio.to_thread(lambda: {name: load_adapter(name) for name in adapter_names()})
    forms = {name: await _form(request, name, each, {}) for name, each in adapters.items() if each.form}
    return [_card(request, name, form) for name, form in forms.items() if form.fields or form.steps]


@calls.at("POST", "rooms/{room}/worlds/{world}", Who.OWNER)
async def _submit(request: web.Request) -> object:
    """Take what the host has typed. Once the form is complete, the room stands in that world."""
    world, typed = request.match_info["world"], await read_form(request, dict[str, str])
    adapter = await asyncio.to_thread(load_adapter, world)
    asked = {field.name for field in (await _form(request, world, adapter, {})).fields}
    form = await _form(request, world, adapter, {name: text for name, text in typed.items() if name in asked})
    if form.settings is not None:
        settings = _settings(request, world) | form.settings
        await request.app[DAEMON].registry.set_world(room_name(request), world, settings)
    return _card(request, world, form)


@calls.at("POST", "rooms/{room}/worlds/{world}/leave", Who.OWNER)
async def _leave(request: web.Request) -> None:
    world = request.match_info["world"]
    if room_of(request).plan.worlds.get(world):
        await request.app[DAEMON].registry.set_world(room_name(request), world, None)


@calls.at("GET", "rooms/{room}/worlds/{world}/download", Who.OWNER)
async def _download(request: web.Request) -> web.Response:
    name, world, plan = room_name(request), request.match_info["world"], room_of(request).plan
    adapter, settings = plan.worlds.get(world) or (None, None)
    if not (adapter and adapter.download):
        raise web.HTTPNotFound(text=words_of(request, "console")("world_pack_none"))
    site = await asyncio.to_thread(request.app[DAEMON].adapter_site, name, world)
    site = dataclasses.replace(site, props=await asyncio.to_thread(largest_lobby, plan))
    try:
        return attachment(
            f"{name}-{world}.zip", await in_subprocess(partial(adapter.download, settings, site))
        )
    except OSError:  # a TimeoutError too
        raise UserError(words_of(request, "console")("world_pack_failed")) from None


async def _form(request: web.Request, world: str, adapter: Adapter[Any], typed: dict[str, str]) -> WorldForm:
    if adapter.form is None:
        raise web.HTTPNotFound(text=words_of(request, "console")("world_pack_none"))
    given = {name: str(value) for name, value in _settings(request, world).items()}
    site = await asyncio.to_thread(request.app[DAEMON].adapter_site, room_name(request), world)
    return await adapter.form(given | typed, dataclasses.replace(site, language=words_of(request).language))


def _card(request: web.Request, world: str, form: WorldForm) -> dict[str, Any]:
    """Without the settings, which may hold a secret."""
    opened = room_of(request)
    shown = {key: value for key, value in msgspec.to_builtins(form).items() if key != "settings"}
    return shown | {
        "name": world,
        "on": world in opened.plan.worlds,
        "up": world in opened.live.room.presence.up,
    }


def _settings(request: web.Request, world: str) -> dict[str, Any]:
    other = room_of(request).plan.worlds.get(world)
    return dict(msgspec.to_builtins(other[1], enc_hook=str)) if other else {}
