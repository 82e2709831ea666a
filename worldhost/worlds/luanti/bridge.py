"""The port that the mod calls. A mod cannot listen, so it asks for orders and waits.

POST /terms   {protocol}       -> who is a host, and how far the room reaches
POST /hello   Hello            -> {link}
POST /orders  {link, done}     -> {first, orders}, as soon as there are any
POST /events  {link, events}   -> {heard}
GET  /state                    -> State, for `worldhost doctor`

Every request carries the secret. 410 means that the link is not known, and the mod begins again.
"""

import asyncio
import contextlib
import errno
import json
import logging
import re
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Protocol, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from worldhost.access.keys import is_same_secret
from worldhost.errors import UserError
from worldhost.worlds.luanti.link import Bookmark, Link
from worldhost.worlds.luanti.messages import PROTOCOL, Event, Hello
from worldhost.worlds.luanti.settings import Settings

POLL_SECONDS = 2.0  # a request for orders is answered after this long, even with none
SILENCE_SECONDS = 5.0  # a server that asks for none for so long hangs, or cannot be reached
HANG_UP_SECONDS = 1.5  # the same, after it broke a request off
_STIR_SECONDS = 0.02
_MOST_ORDERS = 500

T = TypeVar("T")
log = logging.getLogger(__name__)


class PortInUseError(UserError):
    pass


class Listener(Protocol):
    bookmark: Bookmark

    def linked(self, link: Link, hello: Hello) -> None: ...

    def unlinked(self, reason: str) -> None:
        """Also called when there was no link, with the reason why."""

    def hear(self, event: Event) -> None: ...


class State(Struct):
    hello: Hello | None = None  # of the server that is there now
    refusal: str = ""  # why the last caller was turned away


class _Call(Struct):
    protocol: int = 0
    link: str = ""
    done: int = 0
    events: tuple[dict[str, Any], ...] = ()


class Bridge:
    def __init__(self, settings: Settings, listener: Listener | None) -> None:
        """Without a listener it only notes who calls, and makes no link."""
        self._settings, self._listener = settings, listener
        self._state = State()
        self._link: Link | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        site = web.Application(middlewares=[self._check_secret])
        site.router.add_post("/terms", self._terms)
        site.router.add_post("/hello", self._hello)
        site.router.add_post("/orders", self._orders)
        site.router.add_post("/events", self._events)
        site.router.add_get("/state", self._tell_state)
        runner = web.AppRunner(site, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        with _listen(self._settings) as listener:
            await runner.setup()
            try:
                await web.SockSite(runner, listener).start()
                self._expect_call(
                    SILENCE_SECONDS, "its mod has not called yet. `worldhost doctor` can say why"
                )
                yield
            finally:
                self._listener = self._link = None
                await runner.cleanup()
                if self._alarm:
                    self._alarm.cancel()

    @web.middleware
    async def _check_secret(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        given = request.headers.get("Authorization", "")
        if is_same_secret(given, f"Bearer {self._settings.secret}"):
            return await handler(request)
        text = "The mod's secret is not the config's. Copy the one that `worldhost luanti install` prints."
        if given and request.method == "POST":
            self._note_refusal(text)
        raise web.HTTPForbidden(text=text)

    async def _terms(self, request: web.Request) -> web.Response:
        if (await _read(request, _Call)).protocol != PROTOCOL:
            text = "The mod is of another version. Run `worldhost luanti install`, and restart the server."
            self._note_refusal(text)
            raise web.HTTPConflict(text=text)
        settings = self._settings
        return _reply(hosts=settings.hosts, privilege=settings.privilege or None, radius=settings.radius)

    async def _hello(self, request: web.Request) -> web.Response:
        hello = await _read(request, Hello)
        if not re.fullmatch(r"[0-9a-f]{1,64}", hello.boot):
            raise web.HTTPBadRequest(text="That is no boot id.")
        if self._link and self._link.boot != hello.boot:
            if self._link.polls:
                raise web.HTTPConflict(text="Another server has this room. Give each its own room and port.")
            self._unlink("the server has restarted")
        self._state = State(hello)
        if not self._listener:
            raise web.HTTPServiceUnavailable(text="Only `worldhost doctor` is listening.")
        link = self._link = Link(hello.boot)
        self._expect_call(SILENCE_SECONDS, "the server does not answer")
        self._listener.linked(link, hello)
        return _reply(link=link.id)

    async def _orders(self, request: web.Request) -> web.StreamResponse:
        call = await _read(request, _Call)
        link, _ = self._linked(call)
        link.confirm(call.done)
        self._expect_call(POLL_SECONDS + SILENCE_SECONDS, "the server does not answer")
        reply, is_answered = web.StreamResponse(headers={"Content-Type": "application/json"}), False
        link.polls += 1
        try:
            with contextlib.suppress(ConnectionError):
                await reply.prepare(request)
                await _stir_until(link.news, reply)
                orders = link.waiting[:_MOST_ORDERS]
                await reply.write_eof(msgspec.json.encode({"first": link.first, "orders": orders}))
                is_answered = True
        finally:
            link.polls -= 1
            if not is_answered and link is self._link and not link.polls:
                self._expect_call(HANG_UP_SECONDS, "the server has stopped")
        return reply

    async def _events(self, request: web.Request) -> web.Response:
        call = await _read(request, _Call)
        link, listener = self._linked(call)
        for written in call.events:
            number = written.get("n")
            if isinstance(number, int | float) and listener.bookmark.heard(link.boot) < number < 2**53:
                listener.bookmark.move(link.boot, int(number))
                try:
                    listener.hear(msgspec.convert(written, Event))
                except Exception:  # or the mod would send it again for ever
                    log.exception("an event from Luanti could not be used")
        return _reply(heard=listener.bookmark.heard(link.boot))

    async def _tell_state(self, request: web.Request) -> web.Response:
        return web.Response(body=msgspec.json.encode(self._state), content_type="application/json")

    def _linked(self, call: _Call) -> tuple[Link, Listener]:
        if not (self._link and self._listener and call.link == self._link.id):
            raise web.HTTPGone(text="Say hello again.")
        return self._link, self._listener

    def _expect_call(self, seconds: float, or_else: str) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._unlink, or_else)

    def _unlink(self, reason: str) -> None:
        if self._link:
            self._link, self._state = None, State()
        if self._listener:
            self._listener.unlinked(self._state.refusal or reason)

    def _note_refusal(self, text: str) -> None:
        if not self._link and self._state.refusal != text:
            self._state = State(refusal=text)
            self._unlink(text)


async def _stir_until(news: asyncio.Event, reply: web.StreamResponse) -> None:
    """While a call is open, Luanti starts another only when bytes arrive, or after 100 ms.

    A trickle of spaces, which JSON ignores, therefore lets a player's line out at once.
    """
    end = time.monotonic() + POLL_SECONDS
    while time.monotonic() < end:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_STIR_SECONDS):
                await news.wait()
                return
        await reply.write(b" ")


async def _read(request: web.Request, kind: type[T]) -> T:
    """Lua writes 5 as 5.0, and passes on whatever bytes a player's client sent as text."""
    try:
        loose = json.loads((await request.read()).decode(errors="replace"))
        whole = json.dumps(loose, ensure_ascii=False).encode(errors="replace")
        return msgspec.json.decode(whole, type=kind, strict=False)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        raise web.HTTPBadRequest(text="That is no message of this protocol.") from None


def _reply(**fields: object) -> web.Response:
    return web.Response(body=msgspec.json.encode(fields), content_type="application/json")


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.listen, settings.port
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            remedy = "Give this room another 'port', and the same to `worldhost luanti install --port`."
            raise PortInUseError(f"Port {port}, which Luanti's mod calls, is in use. {remedy}") from None
        raise UserError(f"Nothing can listen on {host}, port {port}. Check 'listen' and 'port'.") from None
