"""Answers the scripts, on the daemon's own port. Each may ask once a second; requests get lost or overtake.

All is POSTed as text. A request's first line has its fields between bars:

hello   key|protocol|boot|desk|prims|lacking -> link
desk    link|done|first|more, then an event a line, numbered from `first`
        -> link|heard|first, then an order a line, numbered from `first`
paint   link|bank|size|done -> a coat's id, then a stroke a line
state   key -> State as JSON, for `worldhost doctor`

A reply's last line is a full stop, since one that is too long is cut without a word. Events and orders are
sent until the other side confirms them. 410 means that the link is not known, and the desk says hello again.
"""

import asyncio
import base64
import contextlib
from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal, Protocol, TypeVar

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from worldhost.access.keys import is_same_secret
from worldhost.text.wording import Phrase, phrase_in
from worldhost.worlds.polling.link import Bookmark, PollingLink
from worldhost.worlds.polling.switchboard import Switchboard
from worldhost.worlds.secondlife.painter import Painter
from worldhost.worlds.secondlife.settings import MOST_PRIMS, PROTOCOL
from worldhost.worlds.secondlife.voice import ORDER_BYTES, DeskChat

POLL_SECONDS = 8.0  # a request is answered after this long, even with nothing
SILENCE_SECONDS = 20.0  # longer than the desk waits for a lost reply
HANG_UP_SECONDS = 6.0
_ANSWER_SECONDS = 0.8  # events are confirmed within this, before the desk may ask again
_SETTLE_SECONDS = 0.08  # for the game's answer, which would otherwise wait a second for the next request
_THROTTLED_SECONDS = 0.25
_MOST_ORDERS = 10
_MOST_BYTES = 16384
_SILENT = phrase_in("secondlife", "sl_silent")

Key = Annotated[str, Meta(pattern=r"^[0-9a-f-]{36}$")]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
T = TypeVar("T")


class DeskHello(Struct, frozen=True):
    boot: str  # new whenever the desk's events count from 1 again
    desk: Key
    prims: Annotated[int, Meta(ge=1, le=MOST_PRIMS)]
    lacking: str  # the name of something that should be in the desk's contents


class Event(Struct, frozen=True):
    kind: Literal["enter", "leave", "say", "whisper", "touch"]
    avatar: Key
    account: str
    language: str
    text: str  # for a touch, the prim's name; none is the desk itself


class DeskState(Struct):
    hello: DeskHello | None = None
    refusal: str = ""
    prims: int = 0  # in the banks that have called


class _Poll(Struct):
    link: str
    done: Count
    first: Count
    more: bool  # events are waiting that did not fit


class _Paint(Struct):
    link: str
    bank: Count
    size: Annotated[int, Meta(ge=0, le=255)]
    done: str


class DeskListener(Protocol):
    voice: DeskChat
    painter: Painter

    def linked(self, hello: DeskHello) -> None: ...

    def unlinked(self, reason: Phrase) -> None: ...

    def hear(self, event: Event) -> None: ...


class DeskBridge:
    def __init__(self, key: str, bookmark: Bookmark, listener: DeskListener, language: str) -> None:
        """The desk passes a refusal on to its owner, who gets it in `language`."""
        self._key, self._bookmark, self._listener, self._language = key, bookmark, listener, language
        self.board: Switchboard[DeskHello, str] = Switchboard(listener.unlinked)
        self.board.expect_call(SILENCE_SECONDS, phrase_in("secondlife", "sl_not_called"))
        self.news = asyncio.Event()  # the voice has some
        self._latest: dict[int | None, object] = {}  # the newest request of each bank, and of the desk

    async def serve(self, request: web.Request) -> web.Response:
        call = request.match_info["tail"]
        if request.method != "POST" or call not in ("hello", "desk", "paint", "state"):
            raise web.HTTPNotFound(text="This address is for the scripts of `worldhost secondlife pack`.")
        head, *lines = (await _read(request)).split("\n")
        fields = head.split("|")
        if call == "desk":
            return _reply(await self._poll(_parsed(fields, _Poll), lines))
        if call == "paint":
            return _reply(await self._paint(_parsed(fields, _Paint)))
        if not is_same_secret(fields[0], self._key):
            raise self._refused(web.HTTPForbidden, phrase_in("secondlife", "sl_wrong_key"))
        if call == "state":
            prims = sum(bank.size for bank in self._listener.painter.banks if bank.has_called)
            state = DeskState(self.board.hello, str(self.board.refusal or ""), prims)
            return web.json_response(msgspec.to_builtins(state))
        if fields[1:2] != [str(PROTOCOL)]:
            raise self._refused(web.HTTPConflict, phrase_in("secondlife", "sl_wrong_version"))
        return _reply([self._hello(_parsed(fields[2:], DeskHello)).id])

    def close(self) -> None:
        self.board.close()
        self._latest.clear()
        for news in (self.news, *(bank.news for bank in self._listener.painter.banks)):
            news.set()

    def _hello(self, hello: DeskHello) -> PollingLink[str]:
        """A desk whose script was only reset goes on where it was."""
        link, known = self.board.link, self.board.hello
        if known and known.desk != hello.desk:
            raise web.HTTPConflict(text=phrase_in("secondlife", "sl_second_desk").worded(self._language))
        if not link or hello != known:
            if link:
                self.board.drop(phrase_in("secondlife", "sl_restarted"))
            link = self.board.connect(hello.boot, hello)
            self._listener.linked(hello)
        self.board.expect_call(SILENCE_SECONDS, _SILENT)
        return link

    async def _poll(self, poll: _Poll, events: list[str]) -> list[str]:
        link = self.board.link_called(poll.link)
        self.board.expect_call(SILENCE_SECONDS, _SILENT)
        link.confirm(poll.done)
        for number, line in enumerate(events, poll.first):
            self._bookmark.hear_once(link.boot, number, partial(_event, line), self._listener.hear)
        seconds = 0 if poll.more else _ANSWER_SECONDS if events else POLL_SECONDS
        async with self.board.polled(link, HANG_UP_SECONDS, phrase_in("secondlife", "sl_stopped")):
            is_latest = await self._wait(
                None, self.news, seconds, lambda: self._orders(link), _SETTLE_SECONDS
            )
        head = f"{link.id}|{self._bookmark.heard(link.boot)}|{link.first}"
        return [head, *self._orders(link)] if is_latest else [head]

    def _orders(self, link: PollingLink[str]) -> list[str]:
        now = asyncio.get_running_loop().time()
        while link is self.board.link and len(link.waiting) < _MOST_ORDERS:
            is_full = len("".join(link.waiting).encode()) > ORDER_BYTES
            if is_full or not (order := self._listener.voice.next_order(now)):
                break
            link.post([order])
        return link.waiting

    async def _paint(self, call: _Paint) -> list[str]:
        self.board.link_called(call.link)
        painter = self._listener.painter
        if call.bank >= len(painter.banks):
            raise web.HTTPGone(text="There is no such bank.")
        painter.confirm(call.bank, call.size, call.done)
        coat = partial(painter.coat_for, call.bank)
        is_latest = await self._wait(call.bank, painter.banks[call.bank].news, POLL_SECONDS, coat)
        return [coat()] if is_latest and coat() else []

    async def _wait(
        self,
        caller: int | None,
        news: asyncio.Event,
        seconds: float,
        ready: Callable[[], object],
        settle: float = 0,
    ) -> bool:
        """Until something is ready, or the time is up. False if the caller has asked again meanwhile."""
        mine = self._latest[caller] = object()
        news.set()  # lets their earlier request go
        await asyncio.sleep(settle)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._latest.get(caller) is mine and not ready():
                    news.clear()
                    is_throttled = caller is None and self._listener.voice.has_news
                    await (asyncio.sleep(_THROTTLED_SECONDS) if is_throttled else news.wait())
        return self._latest.get(caller) is mine

    def _refused(self, kind: type[web.HTTPException], reason: Phrase) -> web.HTTPException:
        self.board.note_refusal(reason)
        return kind(text=reason.worded(self._language))


async def _read(request: web.Request) -> str:
    body = b""
    try:
        async with asyncio.timeout(POLL_SECONDS):
            while len(body) <= _MOST_BYTES and (more := await request.content.read(_MOST_BYTES)):
                body += more
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    if len(body) > _MOST_BYTES:
        raise web.HTTPRequestEntityTooLarge(_MOST_BYTES, len(body))
    return body.decode(errors="replace")


def _event(line: str) -> Event:
    kind, avatar, packed = line.split("|")
    texts = base64.b64decode(packed).decode(errors="replace").split("\n", 2)
    return _typed([kind, avatar, *texts], Event)


def _typed(fields: list[str], kind: type[T]) -> T:
    names = (field.name for field in msgspec.structs.fields(kind))  # type: ignore[arg-type]
    return msgspec.convert(dict(zip(names, fields, strict=True)), kind, strict=False)


def _parsed(fields: list[str], kind: type[T]) -> T:
    try:
        return _typed(fields, kind)
    except (ValueError, msgspec.ValidationError):
        raise web.HTTPBadRequest(text="That is no message of this protocol.") from None


def _reply(lines: list[str]) -> web.Response:
    return web.Response(text="\n".join([*lines, "."]))
