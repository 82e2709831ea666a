"""What all calls of the console's API share: who may make them, how they are read, and how answered."""

from collections.abc import Awaitable, Callable
from enum import Enum
from functools import partial
from typing import TypeVar
from urllib.parse import unquote

import msgspec
from aiohttp import web

from worldhost.access.hosts import Host
from worldhost.errors import UserError, with_line
from worldhost.files.typed import convert
from worldhost.site.handling import DAEMON, KEY_HEADER, Handler, read_body, words_of
from worldhost.site.rooms import GameRunningError
from worldhost.text.wording import phrase_in, words_in

MAX_FORM_BYTES = 16 * 1024
_HOST = web.RequestKey("host", Host)

Call = Callable[[web.Request], Awaitable[object]]
T = TypeVar("T")


class Who(Enum):
    """Who may make a call. The holder of the host key may make them all."""

    ANY_HOST = "any host"
    ROOM_HOST = "a host of the room in its path"
    OWNER = "the holder of the host key"


class Calls(list[tuple[str, str, Handler]]):
    """A table of routes under /console/api/. A reply is JSON, and a refusal is a sentence in plain text."""

    def at(self, method: str, path: str, who: Who = Who.ROOM_HOST) -> Callable[[Call], Call]:
        def declare(call: Call) -> Call:
            self.append((method, f"/console/api/{path}", partial(_guarded, who, call)))
            return call

        return declare


async def _guarded(who: Who, call: Call, request: web.Request) -> web.StreamResponse:
    host = request.app[DAEMON].gate.host_of(request, unquote(request.headers.get(KEY_HEADER, "")))
    if not _may(host, who, request):
        raise web.HTTPForbidden(text=words_of(request, "console")("not_for_co_hosts"))
    request[_HOST] = host
    try:
        reply = await call(request)
    except GameRunningError:
        raise web.HTTPConflict(text=words_of(request, "console")("breaks_off")) from None
    except UserError as error:
        raise web.HTTPBadRequest(text=fault_text(error, words_of(request).language)) from None
    if not isinstance(reply, web.StreamResponse):
        reply = web.Response(body=msgspec.json.encode(reply), content_type="application/json")
    reply.headers["Cache-Control"] = "no-store"
    return reply


def fault_text(error: UserError, language: str) -> str:
    if not error.file:
        return with_line(error).worded(language)
    key = "in_line" if error.line else "in_file"
    return words_in(language, "faults")(key, file=str(error.file), line=error.line, reason=error.reason)


def host_of(request: web.Request) -> Host:
    return request[_HOST]


async def read_form(request: web.Request, kind: type[T]) -> T:
    try:
        written = msgspec.json.decode(await read_body(request, MAX_FORM_BYTES))
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise UserError(phrase_in("faults", "not_json")) from None
    return convert(written, kind, None, name=phrase_in("faults", "the_form"))


def _may(host: Host, who: Who, request: web.Request) -> bool:
    if who is Who.ROOM_HOST:
        return host.may_run(request.match_info["room"])
    return who is Who.ANY_HOST or host.rooms is None
