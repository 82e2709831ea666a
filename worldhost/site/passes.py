"""Who may read a room's standings and results.

Its hosts read all. In a class, a pupil reads their own. Elsewhere the room's password, if any, opens all.
"""

import contextlib
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from aiohttp import web

from worldhost.access.hosts import Host
from worldhost.access.keys import is_same_secret
from worldhost.errors import UserError
from worldhost.port import BUILT_IN
from worldhost.site.handling import (
    DAEMON,
    KEY_HEADER,
    Handler,
    page,
    problem,
    read_body,
    read_journal,
    room_name,
    room_title,
    words_of,
)
from worldhost.store.classes import had_class, is_for_class
from worldhost.store.database import reading

_COOKIE_SECONDS = 90 * 86400
_HOST_SECONDS = 12 * 3600  # a classroom's computer is shared, and an address stays in its history
_MAX_FORM_BYTES = 4096

Page = Callable[[web.Request], Awaitable[web.Response]]
PUPIL = web.RequestKey("pupil", str)  # the one person whose results this reader may see


def password_of(request: web.Request) -> str:
    """Of the room in the address, which may be closed."""
    try:
        return request.app[DAEMON].registry.plan_of(room_name(request)).password
    except UserError:
        raise problem(request, web.HTTPServiceUnavailable, "room_is_broken") from None


def pass_query(request: web.Request, password: str, game: int | str = "") -> str:
    """What an address ends in to open all of a room's pages, or one game's, until the password changes."""
    return f"?pass={_pass(request, password, game)}" if password else ""


def host_query(request: web.Request, host: Host) -> str:
    """Return what an address ends in to open all of a room's pages to a host. It ends with their link."""
    return f"?host={_host_pass(request, host.link, str(int(time.time()) + _HOST_SECONDS))}"


async def is_class(request: web.Request) -> bool:
    """Whether the room in the address plays or has played a class's game."""
    daemon, name = request.app[DAEMON], room_name(request)
    opened = daemon.rooms.get(name)
    if opened and is_for_class(each.settings for each in opened.live.room.agenda.view().games):
        return True
    with contextlib.suppress(UserError):
        if is_for_class([daemon.registry.plan_of(name).agenda.own_game().settings]):
            return True

    def read(journal: Path) -> bool:
        with reading(journal, may_be_missing=True) as database:
            return had_class(database)

    try:
        return await read_journal(request, read)
    except UserError:
        raise problem(request, web.HTTPServiceUnavailable, "unreadable") from None


def for_readers(handler: Page) -> Handler:
    """Guard a page of results. For a pupil, the request then has a `PUPIL`."""

    async def guarded(request: web.Request) -> web.StreamResponse:
        cookie, given = f"host-{room_name(request)}", request.query.get("host", "")
        if _is_host_pass(request, given):
            response = await handler(request)
            response.set_cookie(cookie, given, httponly=True, samesite="Lax")
        elif _is_host_pass(request, request.cookies.get(cookie, "")) or _has_host_key(request):
            response = await handler(request)
        elif await is_class(request):
            request[PUPIL] = _pupil(request)
            response = await handler(request)
        else:
            response = await _for_guests(request, handler)
        response.headers["Cache-Control"] = "no-store"
        return response

    return guarded


def _host_pass(request: web.Request, link: str, until: str) -> str:
    keys = request.app[DAEMON].gate.keys
    claim = f"pages of {room_name(request)} for {link or keys.host_key} until {until}"
    return f"{link}.{until}.{keys.sign(claim)}"


def _is_host_pass(request: web.Request, given: str) -> bool:
    link, until, *_ = (*given.split("."), "")
    return (
        is_same_secret(given, _host_pass(request, link, until))
        and time.time() < int(until)
        and not request.app[DAEMON].gate.is_revoked(Host(link=link))
    )


def _has_host_key(request: web.Request) -> bool:
    gate, key = request.app[DAEMON].gate, unquote(request.headers.get(KEY_HEADER, ""))
    host = key and gate.try_key(gate.address_of(request), key)
    return isinstance(host, Host) and host.may_run(room_name(request))


def _pupil(request: web.Request) -> str:
    """Return the room's id for the guest whose token the room's page has left in a cookie."""
    daemon, token = request.app[DAEMON], unquote(request.cookies.get("guest", ""))
    person, _, code = daemon.gate.keys.read_token(token) or ("", "", "")
    if not person or daemon.gate.grants.is_withdrawn(code):
        raise problem(request, web.HTTPForbidden, "class_results")
    opened, person = daemon.rooms.get(room_name(request)), f"{BUILT_IN}:{person}"
    return opened.live.room.identities.person(person) if opened else person


async def _for_guests(request: web.Request, handler: Page) -> web.Response:
    """Asks for the password, once: a cookie then holds the pass."""
    room, password = room_name(request), password_of(request)
    if not password:
        return await handler(request)
    cookie, to_all, given = f"pass-{room}", _pass(request, password), request.query.get("pass", "")
    game = request.match_info.get("number")
    if is_same_secret(request.cookies.get(cookie, ""), to_all) or (
        game and is_same_secret(given, _pass(request, password, game))
    ):
        return await handler(request)
    if not is_same_secret(given, to_all):
        verdict = await _try_password(request, password) if request.method == "POST" else ""
        if verdict != "right":
            return _asking(request, verdict)
    response = await handler(request)
    response.set_cookie(cookie, to_all, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _pass(request: web.Request, password: str, game: int | str = "") -> str:
    return request.app[DAEMON].gate.keys.page_pass(room_name(request), password, str(game))


async def _try_password(request: web.Request, password: str) -> str:
    gate = request.app[DAEMON].gate
    gate.check_origin(request)
    form = dict(parse_qsl((await read_body(request, _MAX_FORM_BYTES)).decode(errors="replace")))
    return gate.try_secret(gate.address_of(request), "password", form.get("password", "").strip(), password)


def _asking(request: web.Request, verdict: str) -> web.Response:
    words = words_of(request, "pages")
    title = words("standings_of", room=room_title(request, room_name(request)))
    refusal = words(f"password_{verdict}") if verdict else ""
    return page(request, "password.html", words, status=403 if verdict else 200, title=title, refusal=refusal)
