"""What every route's handler needs: the daemon, the room in the address, and a page from a template."""

import asyncio
import contextlib
import re
from collections.abc import Awaitable, Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from aiohttp import web

from worldhost.errors import UserError
from worldhost.games.registry import words_for
from worldhost.site.rooms import OpenRoom, Served
from worldhost.site.words import language_of
from worldhost.text.catalogue import ENGLISH
from worldhost.text.languages import available
from worldhost.text.wording import Wording, words_in

if TYPE_CHECKING:
    import jinja2

DAEMON: "web.AppKey[Served]" = web.AppKey("daemon")
KEY_HEADER = "X-Host-Key"  # not Authorization, which a proxy's own login may use
NUMBER = r"{number:[1-9]\d{0,8}}"  # of a finished game, in a route
BODY_SECONDS = 15.0  # for a request's body to arrive
_SLOWEST_BYTES_PER_SECOND = 50_000  # a large one gets longer
_TYPES = {".csv": "text/csv", ".json": "application/json", ".ics": "text/calendar", ".zip": "application/zip"}
_FOLDER = Path(__file__).parent

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def room_of(request: web.Request, name: str = "") -> OpenRoom:
    """Return the open room in the address, or the one named."""
    daemon, name = request.app[DAEMON], room_name(request, name)
    if opened := daemon.rooms.get(name) or daemon.trials.rooms.get(name):
        return opened
    if name in daemon.broken:
        raise problem(request, web.HTTPServiceUnavailable, "room_is_broken")
    raise problem(request, web.HTTPNotFound, "room_is_closed", has_standings=name)


def room_name(request: web.Request, name: str = "") -> str:
    """Return the name of the room in the address, open or closed. From afar, only shared ones exist."""
    daemon, name = request.app[DAEMON], name or request.match_info.get("room", "")
    is_known = name in daemon.rooms or name in daemon.registry.names
    if not (name in daemon.trials.rooms or (is_known and daemon.gate.reaches(request, name))):
        raise problem(request, web.HTTPNotFound, "no_such_room")
    return name


def is_closed(request: web.Request, name: str) -> bool:
    """Whether a host has closed this room. One that failed to open is not closed, but broken."""
    daemon = request.app[DAEMON]
    return not (name in daemon.rooms or name in daemon.broken or name in daemon.trials.rooms)


def listed_rooms(request: web.Request) -> dict[str, OpenRoom]:
    """Return the rooms that the front page shows to this visitor."""
    daemon = request.app[DAEMON]
    rooms = daemon.rooms.items()
    return {name: room for name, room in rooms if room.plan.listed and daemon.gate.reaches(request, name)}


def room_title(request: web.Request, name: str) -> str:
    """What guests call a room, which may be closed."""
    with contextlib.suppress(UserError):
        if title := request.app[DAEMON].registry.plan_of(name).title:
            return title
    plain = re.sub("[-_]+", " ", name).capitalize()
    return words_of(request, "console")("room_title_default") if name == "main" else plain


def room_language(request: web.Request) -> str:
    """For a reader whose browser asks for none that there is."""
    room = _open_room(request)
    return room.plan.language if room else ENGLISH


def words_of(request: web.Request, *parts: str | Path) -> Wording:
    """In the reader's language."""
    return words_in(language_of(request, room_language(request)), *parts)


def game_words(room: OpenRoom, language: str) -> Wording:
    """Those of the room's present game."""
    own, setup = room.live.room.current.voice.words, room.live.room.match.setup
    return own if language == own.language else words_for(setup.game, language, setup.settings)


def game_title(room: OpenRoom, language: str) -> str:
    match = room.live.room.match
    return game_words(room, language).written(match.game.title(match.state))


async def read_journal(request: web.Request, read: Callable[[Path], T]) -> T:
    """Run `read` on a thread, with the journal's file of the room in the address."""
    return await asyncio.to_thread(read, request.app[DAEMON].data.journal(room_name(request)))


async def read_body(request: web.Request, limit: int) -> bytes:
    """A body that is too large, or that stops coming, is refused."""
    words = words_of(request, "faults")
    too_large = web.HTTPRequestEntityTooLarge(limit, 0, text=words("too_large", kilobytes=limit // 1024))
    if (request.content_length or 0) > limit:
        raise too_large
    try:
        async with asyncio.timeout(BODY_SECONDS + limit / _SLOWEST_BYTES_PER_SECOND):
            return await request.clone(client_max_size=limit + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        unfinished = web.HTTPRequestTimeout(text=words("unfinished"))
        unfinished.force_close()
        raise unfinished from None


def page(
    request: web.Request, template: str, words: Wording, *, status: int = 200, **values: Any
) -> web.Response:
    headers = {"Content-Language": words.language, "Vary": "Accept-Language, Cookie"}
    text = _rendered(request, template, words, values)
    return web.Response(text=text, status=status, content_type="text/html", headers=headers)


def hosts_page(request: web.Request, name: str, *parts: str, **values: Any) -> web.Response:
    """The console's page or the studio's. It is compressed, as it has no secret for its length to betray."""
    words = words_of(request, "pages", *parts)
    response = page(request, f"{name}.html", words, title=words(name), parts=parts, **values)
    response.enable_compression()
    return response


def problem(
    request: web.Request, kind: type[web.HTTPError], key: str, has_standings: str = ""
) -> web.HTTPError:
    """A page for someone who has followed a link, and a sentence for a program."""
    words = words_of(request, "pages")
    if "text/html" not in request.headers.get("Accept", ""):
        return kind(text=words(key))
    values = {"title": words(key), "has_standings": has_standings}
    return kind(text=_rendered(request, "problem.html", words, values), content_type="text/html")


def attachment(name: str, content: bytes) -> web.Response:
    """A file to save. Its name is plain ASCII."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    kind = _TYPES[Path(name).suffix]
    return web.Response(
        body=content, content_type=kind, charset="utf-8" if "text/" in kind else None, headers=headers
    )


def _open_room(request: web.Request) -> OpenRoom | None:
    daemon, name = request.app[DAEMON], request.match_info.get("room", "")
    return daemon.trials.rooms.get(name) or (
        daemon.rooms.get(name) if daemon.gate.reaches(request, name) else None
    )


def _rendered(request: web.Request, template: str, words: Wording, values: dict[str, Any]) -> str:
    """Links are relative to `root`, so that pages also work under a proxy's sub-path."""
    root = "../" * (request.path.count("/") - 1) or "./"
    common = {"root": root, "t": words, "languages": available(), "room": _open_room(request)}
    return templates().get_template(template).render(common | values)


@cache
def templates() -> "jinja2.Environment":
    import jinja2

    loader = jinja2.FileSystemLoader(_FOLDER / "templates")
    return jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
