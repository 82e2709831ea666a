"""The pages that anyone may read: the open rooms, the empty console, a room's rules and its calendar file."""

import asyncio
import hashlib

from aiohttp import web

from worldhost.agenda.plan import evening_minutes
from worldhost.site.calendar_file import calendar_file
from worldhost.site.client_routes import CONSOLE, packed_file
from worldhost.site.console.forms import preset_text
from worldhost.site.handling import (
    DAEMON,
    attachment,
    game_title,
    game_words,
    hosts_page,
    listed_rooms,
    page,
    problem,
    room_of,
    room_title,
    templates,
    words_of,
)

routes = web.RouteTableDef()


def prepare_console() -> None:
    """Do ahead of time what the console's first visit would wait for. Blocks, so call it on a thread."""
    for name in ("base", "hosts", "console", "console_run", "console_set_up", "language"):
        templates().get_template(f"{name}.html")
    packed_file(CONSOLE)


@routes.get("/")
async def _front(request: web.Request) -> web.Response:
    words, rooms = words_of(request, "pages"), listed_rooms(request).items()
    shown = [
        (name, room, room_title(request, name), game_title(room, words.language)) for name, room in rooms
    ]
    return page(request, "front.html", words, title=words("open_rooms"), rooms=shown)


@routes.get("/console")
@routes.get("/console/studio")
async def _add_slash(request: web.Request) -> web.Response:
    return web.Response(status=308, headers={"Location": f"{request.url.name}/"})


@routes.get("/console/")
async def _console(request: web.Request) -> web.Response:
    await asyncio.to_thread(prepare_console)
    return hosts_page(request, "console", "console")


@routes.get("/r/{room}/rules")
async def _rules(request: web.Request) -> web.Response:
    from worldhost.site.rules import rules_parts

    room, words = room_of(request), words_of(request, "pages")
    setup, own = room.live.room.match.setup, game_words(room, words.language)
    name = setup.settings.preset.casefold()
    preset = preset_text(own, name) if name in setup.game.presets else None
    rules = rules_parts(setup, words.language)
    return page(request, "rules.html", words, title=own("name"), preset=preset, rules=rules)


@routes.get("/r/{room}/evening.ics")
async def _calendar(request: web.Request) -> web.Response:
    daemon, room = request.app[DAEMON], room_of(request)
    name, view = room.live.room.name, room.live.room.agenda.view()
    if not (view.plan.schedule and view.starts):
        raise problem(request, web.HTTPNotFound, "no_time")
    title = words_of(request, "pages")("calendar_title", room=room_title(request, name))
    # A tunnel's address will be another by then, and this machine's own is of no use to a guest.
    link = "" if name in daemon.sharing.rooms or daemon.is_only_here(name) else daemon.room_address(name)
    id = hashlib.sha256(daemon.gate.keys.sign(f"screen of {name}")[:24].encode()).hexdigest()[:16]
    content = calendar_file(view.plan.schedule, view.starts, evening_minutes(view.games), title, link, id)
    return attachment(f"{name}.ics", content)
