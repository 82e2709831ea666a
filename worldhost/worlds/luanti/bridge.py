"""The port that the mod calls. A mod cannot listen, so it asks for orders and waits.

POST /terms   {protocol}       -> who is a host, how far the room reaches, and the mod's words
POST /hello   Hello            -> {link}
POST /orders  {link, done}     -> {first, orders}, as soon as there are any
POST /events  {link, events}   -> {heard}
GET  /state                    -> ModState, for `worldhost doctor`

Every request carries the secret. 410 means that the link is not known, and the mod begins again.
"""

import asyncio
import contextlib
import errno
import json
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, Protocol, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from worldhost.access.keys import is_same_secret
from worldhost.access.listening import accepting
from worldhost.errors import UserError
from worldhost.text.wording import Phrase, phrase_in
from worldhost.worlds.luanti.messages import PROTOCOL, Event, ModHello, Order
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.polling.link import Bookmark, PollingLink
from worldhost.worlds.polling.switchboard import Switchboard

POLL_SECONDS = 2.0  # a request for orders is answered after this long, even with none
SILENCE_SECONDS = 5.0  # a server that asks for none for so long hangs, or cannot be reached
HANG_UP_SECONDS = 1.5  # the same, after it broke a request off
_STIR_SECONDS = 0.02
_MOST_ORDERS = 500
_SILENT = phrase_in("luanti", "luanti_silent")

T = TypeVar("T")


class PortInUseError(UserError):
    pass


class ModListener(Protocol):
    bookmark: Bookmark
    words: dict[str, str]  # what the mod says by itself, to those whose language it has not been told

    def linked(self, link: PollingLink[Order], hello: ModHello) -> None: ...

    def unlinked(self, reason: Phrase) -> None:
        """Also called when there was no link, with the reason why."""

    def hear(self, event: Event) -> None: ...


class ModState(Struct):
    hello: ModHello | None = None  # of the server that is there now
    refusal: str = ""  # why the last caller was turned away


class _ModCall(Struct):
    protocol: int = 0
    link: str = ""
    done: int = 0
    events: tuple[dict[str, Any], ...] = ()


class ModBridge:
    def __init__(self, settings: LuantiSettings, listener: ModListener | None) -> None:
        """Without a listener it only notes who calls, and makes no link."""
        self._settings, self._listener = settings, listener
        self._board: Switchboard[ModHello, Order] = Switchboard(
            listener.unlinked if listener else lambda _: None
        )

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
            assert runner.server
            try:
                async with accepting(listener, runner.server):
                    self._board.expect_call(SILENCE_SECONDS, phrase_in("luanti", "luanti_not_called"))
                    yield
            finally:
                self._listener = None
                self._board.close()
                await runner.cleanup()

    @web.middleware
    async def _check_secret(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        given = request.headers.get("Authorization", "")
        if is_same_secret(given, f"Bearer {self._settings.secret}"):
            return await handler(request)
        reason = phrase_in("luanti", "luanti_wrong_secret")
        if given and request.method == "POST":
            self._board.note_refusal(reason)
        raise web.HTTPForbidden(text=str(reason))

    async def _terms(self, request: web.Request) -> web.Response:
        if (await _read(request, _ModCall)).protocol != PROTOCOL:
            reason = phrase_in("luanti", "luanti_wrong_version")
            self._board.note_refusal(reason)
            raise web.HTTPConflict(text=str(reason))
        settings = self._settings
        words = self._listener.words if self._listener else {}
        return _reply(
            hosts=settings.hosts, privilege=settings.privilege or None, radius=settings.radius, words=words
        )

    async def _hello(self, request: web.Request) -> web.Response:
        hello = await _read(request, ModHello)
        if (link := self._board.link) and link.boot != hello.boot:
            if link.polls:
                raise web.HTTPConflict(text="Another server has this room. Give each its own room and port.")
            self._board.drop(phrase_in("luanti", "luanti_restarted"))
        if not self._listener:
            self._board.hello, self._board.refusal = hello, None
            raise web.HTTPServiceUnavailable(text="Only `worldhost doctor` is listening.")
        link = self._board.connect(hello.boot, hello)
        self._board.expect_call(SILENCE_SECONDS, _SILENT)
        self._listener.linked(link, hello)
        return _reply(link=link.id)

    async def _orders(self, request: web.Request) -> web.StreamResponse:
        call = await _read(request, _ModCall)
        link, _ = self._linked(call)
        link.confirm(call.done)
        self._board.expect_call(POLL_SECONDS + SILENCE_SECONDS, _SILENT)
        reply = web.StreamResponse(headers={"Content-Type": "application/json"})
        with contextlib.suppress(ConnectionError):
            async with self._board.polled(link, HANG_UP_SECONDS, phrase_in("luanti", "luanti_stopped")):
                await reply.prepare(request)
                await _stir_until(link.news, reply)
                orders = link.waiting[:_MOST_ORDERS]
                await reply.write_eof(msgspec.json.encode({"first": link.first, "orders": orders}))
        return reply

    async def _events(self, request: web.Request) -> web.Response:
        call = await _read(request, _ModCall)
        link, listener = self._linked(call)
        for written in call.events:
            if isinstance(number := written.get("n"), int | float):
                read = partial(msgspec.convert, written, Event)
                listener.bookmark.hear_once(link.boot, number, read, listener.hear)
        return _reply(heard=listener.bookmark.heard(link.boot))

    async def _tell_state(self, request: web.Request) -> web.Response:
        return _reply(hello=self._board.hello, refusal=str(self._board.refusal or ""))

    def _linked(self, call: _ModCall) -> tuple[PollingLink[Order], ModListener]:
        link = self._board.link_called(call.link)
        assert self._listener  # without one, no link is made
        return link, self._listener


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


def _listen(settings: LuantiSettings) -> socket.socket:
    host, port = settings.listen, settings.port
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUseError(phrase_in("luanti", "luanti_port_in_use", port=port)) from None
        raise UserError(phrase_in("luanti", "luanti_cannot_listen", host=host, port=port)) from None
