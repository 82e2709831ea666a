"""The numbering that keeps a message from being lost or applied twice."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

Order = TypeVar("Order")
Event = TypeVar("Event")
log = logging.getLogger(__name__)


class PollingLink(Generic[Order]):
    """One conversation with a world's script. Orders count from 1, and are kept until it confirms them."""

    def __init__(self, boot: str) -> None:
        self.id = secrets.token_hex(8)
        self.boot = boot
        self.first = 1  # the number of waiting[0]
        self.waiting: list[Order] = []
        self.polls = 0  # requests that are waiting for orders
        self.news = asyncio.Event()
        self.all_done = asyncio.Event()
        self.all_done.set()

    def post(self, orders: Iterable[Order]) -> None:
        self.waiting += orders
        self._signal()

    def confirm(self, done: int) -> None:
        count = min(max(0, done + 1 - self.first), len(self.waiting))
        del self.waiting[:count]
        self.first += count
        self._signal()

    def _signal(self) -> None:
        now, no_longer = (self.news, self.all_done) if self.waiting else (self.all_done, self.news)
        now.set()
        no_longer.clear()


class Bookmark:
    """The last event that was heard. It outlasts the daemon, whose last confirmation may not have arrived."""

    _FORMAT = "1"

    def __init__(self, path: Path) -> None:
        self._path = path
        self._boot, self._number = "", 0
        self._has_failed = False
        with contextlib.suppress(OSError, ValueError):  # then nothing is known to have been heard
            version, boot, number = path.read_text("ascii").split()
            if version == self._FORMAT:
                self._boot, self._number = boot, int(number)

    def heard(self, boot: str) -> int:
        return self._number if boot == self._boot else 0

    def hear_once(
        self, boot: str, number: float, read: Callable[[], Event], hear: Callable[[Event], None]
    ) -> None:
        """Pass on an event unless it was heard before. A world sends each until it is confirmed.

        One that fails is confirmed too, or it would be sent again for ever.
        """
        if not self.heard(boot) < number < 2**53:
            return
        self._move(boot, int(number))
        try:
            event = read()
        except (ValueError, msgspec.ValidationError) as error:
            log.warning("an event from a world could not be read: %s", error)
            return
        try:
            hear(event)
        except Exception:
            log.exception("an event from a world could not be used")

    def _move(self, boot: str, number: int) -> None:
        """One small write in place, which waits for no disk."""
        self._boot, self._number = boot, number
        try:
            with self._path.open("r+b" if self._path.exists() else "wb") as file:
                file.write(f"{self._FORMAT} {boot} {number}".ljust(100).encode())
        except OSError as error:
            if not self._has_failed:
                log.warning("%s cannot be written (%s)", self._path, error.strerror)
            self._has_failed = True
