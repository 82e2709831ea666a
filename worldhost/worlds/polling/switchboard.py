"""Keeps one link to a world at a time, and notices when that world stops calling."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Callable
from typing import Any, Generic, TypeVar

import aiohttp
import msgspec
from aiohttp import web

from worldhost.access.keys import is_same_secret
from worldhost.text.wording import Phrase
from worldhost.worlds.polling.link import PollingLink

Hello = TypeVar("Hello")
Order = TypeVar("Order")
State = TypeVar("State")

UNANSWERED = (aiohttp.ClientError, TimeoutError, msgspec.MsgspecError)


class Switchboard(Generic[Hello, Order]):
    def __init__(self, on_drop: Callable[[Phrase], None]) -> None:
        """`on_drop` is also called when there was no link, with the reason why."""
        self.link: PollingLink[Order] | None = None
        self.hello: Hello | None = None  # of the world that is there now
        self.refusal: Phrase | None = None  # why the last caller was turned away
        self._on_drop = on_drop
        self._alarm: asyncio.TimerHandle | None = None

    def connect(self, boot: str, hello: Hello) -> PollingLink[Order]:
        if not re.fullmatch(r"[0-9a-f]{1,64}", boot):
            raise web.HTTPBadRequest(text="That is no boot id.")
        self.link, self.hello, self.refusal = PollingLink(boot), hello, None
        return self.link

    def link_called(self, id: str) -> PollingLink[Order]:
        if not (self.link and is_same_secret(id, self.link.id)):
            raise web.HTTPGone(text="Say hello again.")
        return self.link

    def expect_call(self, seconds: float, or_else: Phrase) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(seconds, self.drop, or_else)

    @contextlib.asynccontextmanager
    async def polled(
        self, link: PollingLink[Order], hang_up_seconds: float, or_else: Phrase
    ) -> AsyncIterator[None]:
        """Around a request that waits for orders. If it is broken off, the next is due soon."""
        link.polls += 1
        try:
            yield
        except (ConnectionError, asyncio.CancelledError):
            if link is self.link and link.polls == 1:
                self.expect_call(hang_up_seconds, or_else)
            raise
        finally:
            link.polls -= 1

    def drop(self, reason: Phrase) -> None:
        if self.link:
            self.link = self.hello = None
        self._on_drop(self.refusal or reason)

    def note_refusal(self, reason: Phrase) -> None:
        if not self.link and self.refusal != reason:
            self.hello, self.refusal = None, reason
            self.drop(reason)

    def close(self) -> None:
        self.link, self._on_drop = None, lambda reason: None
        if self._alarm:
            self._alarm.cancel()


async def await_call(
    address: str, kind: type[State], is_final: Callable[[State], object], seconds: float, **request: Any
) -> State:
    """Ask a daemon for its state until the world has called it, for `worldhost doctor`. Raises UNANSWERED."""
    loop = asyncio.get_running_loop()
    give_up_at = loop.time() + seconds
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(5), raise_for_status=True) as http:
        while True:
            async with http.request(url=address, allow_redirects=False, **request) as reply:
                state = msgspec.json.decode(await reply.read(), type=kind)
            if is_final(state) or loop.time() >= give_up_at:
                return state
            await asyncio.sleep(0.2)
