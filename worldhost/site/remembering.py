"""Keeps a guest's token in a cookie too, since Safari deletes what a page has stored after seven days.

A class's result pages also know a pupil by it.
"""

from aiohttp import web

from worldhost.site.handling import DAEMON, read_body

_COOKIE_SECONDS = 400 * 86400  # the most that browsers allow
_MAX_TOKEN_BYTES = 1024

routes = web.RouteTableDef()


@routes.get("/r/{room}/remembered")
async def _recall(request: web.Request) -> web.Response:
    token = request.cookies.get("guest", "")
    known = request.app[DAEMON].gate.keys.read_token(token)
    return web.json_response(
        known and {"token": token, "name": known[1]}, headers={"Cache-Control": "no-store"}
    )


@routes.post("/r/{room}/remembered")
async def _remember(request: web.Request) -> web.Response:
    gate, response = request.app[DAEMON].gate, web.Response(status=204)
    gate.check_origin(request)
    token = (await read_body(request, _MAX_TOKEN_BYTES)).decode(errors="replace")
    if gate.keys.read_token(token):
        # With no path it belongs to the room's folder, wherever a proxy has put that.
        response.set_cookie("guest", token, max_age=_COOKIE_SECONDS, path="", httponly=True, samesite="Lax")
    return response
