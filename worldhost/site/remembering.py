"""Keeps a guest's token in a cookie too. Safari deletes what a page itself has stored after seven days."""

from aiohttp import web

from worldhost.site.handling import DAEMON, read_body, room_name

_COOKIE_SECONDS = 400 * 86400  # the most that browsers allow
_MAX_TOKEN_BYTES = 1024


def add_remembering_routes(site: web.Application) -> None:
    site.router.add_get("/r/{room}/remembered", _recall)
    site.router.add_post("/r/{room}/remembered", _remember)


async def _recall(request: web.Request) -> web.Response:
    token = request.cookies.get(f"guest-{room_name(request)}", "")
    known = request.app[DAEMON].gate.keys.read_token(token)
    return web.json_response(
        known and {"token": token, "name": known[1]}, headers={"Cache-Control": "no-store"}
    )


async def _remember(request: web.Request) -> web.Response:
    gate, room, response = request.app[DAEMON].gate, room_name(request), web.Response(status=204)
    gate.check_origin(request)
    token = (await read_body(request, _MAX_TOKEN_BYTES)).decode(errors="replace")
    if gate.keys.read_token(token):
        # With no path it belongs to the room's folder, wherever a proxy has put that.
        response.set_cookie(
            f"guest-{room}", token, max_age=_COOKIE_SECONDS, path="", httponly=True, samesite="Lax"
        )
    return response
