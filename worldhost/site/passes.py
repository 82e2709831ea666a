"""The names in a room with a password are for its guests: who may read its standings and results."""

from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl

from aiohttp import web

from worldhost.access.keys import is_same_secret
from worldhost.errors import UserError
from worldhost.site.handling import DAEMON, Handler, page, problem, read_body, room_name, words_of

_COOKIE_SECONDS = 90 * 86400
_MAX_FORM_BYTES = 4096


async def password_of(request: web.Request) -> str:
    """Of the room in the address, which may be closed."""
    try:
        return request.app[DAEMON].registry.plan_of(room_name(request)).password
    except UserError:
        raise problem(request, web.HTTPServiceUnavailable, "room_is_broken") from None


def pass_query(request: web.Request, password: str, game: int | str = "") -> str:
    """What an address ends in to open all of a room's pages, or one game's, until the password changes."""
    return f"?pass={_pass(request, password, game)}" if password else ""


def for_guests(handler: Callable[[web.Request], Awaitable[web.Response]]) -> Handler:
    """Asks for the password, once: a cookie then holds the pass."""

    async def guarded(request: web.Request) -> web.Response:
        room, password = room_name(request), await password_of(request)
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

    return guarded


def _pass(request: web.Request, password: str, game: int | str = "") -> str:
    return request.app[DAEMON].gate.keys.page_pass(room_name(request), password, str(game))


async def _try_password(request: web.Request, password: str) -> str:
    gate = request.app[DAEMON].gate
    gate.check_origin(request)
    form = dict(parse_qsl((await read_body(request, _MAX_FORM_BYTES)).decode(errors="replace")))
    return gate.try_secret(gate.address_of(request), "password", form.get("password", "").strip(), password)


def _asking(request: web.Request, verdict: str) -> web.Response:
    words = words_of(request, "pages")
    title = words("standings_of", room=request.match_info["room"])
    refusal = words(f"password_{verdict}") if verdict else ""
    return page(request, "password.html", words, status=403 if verdict else 200, title=title, refusal=refusal)
