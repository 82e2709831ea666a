"""The pages that anyone may read: the open rooms, a room's rules and its calendar file."""

import hashlib

from aiohttp import web

from worldhost.site.calendar_file import calendar_file
from worldhost.site.console.forms import preset_text
from worldhost.site.handling import (
    DAEMON,
    attachment,
    game_title,
    game_words,
    listed_rooms,
    page,
    problem,
    room_of,
    room_title,
    words_of,
)
from worldhost.site.lengths import evening_minutes
from worldhost.site.standings import add_standings_routes


def add_page_routes(site: web.Application) -> None:
    site.router.add_get("/", _front)
    site.router.add_get("/r/{room}/rules", _rules)
    site.router.add_get("/r/{room}/evening.ics", _calendar)
    add_standings_routes(site)


async def _front(request: web.Request) -> web.Response:
    words = words_of(request, "pages")
    rooms = listed_rooms(request)
    titles = {name: game_title(room, words.language) for name, room in rooms.items()}
    return page(
        request,
        "front.html",
        words,
        title=words("open_rooms"),
        rooms=rooms,
        room_titles={name: room_title(request, name) for name in rooms},
        titles=titles,
    )


async def _rules(request: web.Request) -> web.Response:
    from worldhost.site.rules import rules_parts

    room, words = room_of(request), words_of(request, "pages")
    setup, own = room.live.room.match.setup, game_words(room, words.language)
    name = setup.settings.preset.casefold()
    preset = preset_text(own, name) if name in setup.game.presets else None
    return page(
        request,
        "rules.html",
        words,
        title=own("name"),
        preset=preset,
        rules=rules_parts(setup, words.language),
    )


async def _calendar(request: web.Request) -> web.Response:
    daemon, room = request.app[DAEMON], room_of(request)
    name, view = room.live.room.name, room.live.room.agenda.view()
    if not (view.plan.schedule and view.starts):
        raise problem(request, web.HTTPNotFound, "no_time")
    title = words_of(request, "pages")("calendar_title", room=room_title(request, name))
    # A tunnel's address will be another by then, and this machine's own is of no use to a guest.
    link = "" if name in daemon.sharing.rooms or daemon.is_only_here(name) else daemon.room_address(name)
    id = hashlib.sha256(daemon.gate.keys.sign(f"screen of {name}")[:24].encode()).hexdigest()[:16]
    return attachment(
        f"{name}.ics",
        calendar_file(view.plan.schedule, view.starts, evening_minutes(view.games), title, link, id),
    )
