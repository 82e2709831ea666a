"""Who is present without a connection: someone who has only just lost it, and a host at the console."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from worldhost.wire import messages as wire

GRACE_SECONDS = 15.0  # rule G8
DOZING_SECONDS = 90.0  # for a phone whose screen has locked while its guest watches the projector
_LINES_KEPT = 50


class _Away(NamedTuple):
    timer: asyncio.TimerHandle
    host: bool
    lines: deque[wire.Chat]


class GracePeriods:
    def __init__(self, on_gone: Callable[[str], None]) -> None:
        """`on_gone` gets someone whose grace has run out."""
        self.attending: set[str] = set()
        self._on_gone = on_gone
        self._away: dict[str, _Away] = {}

    def __contains__(self, person: str) -> bool:
        return person in self._away or person in self.attending

    def is_away(self, person: str, *, as_host: bool = False) -> bool:
        return person in self._away and (self._away[person].host or not as_host)

    def wait_for(self, person: str, *, host: bool, dozes: bool = False) -> None:
        if person not in self._away:
            timer = asyncio.get_running_loop().call_later(
                DOZING_SECONDS if dozes else GRACE_SECONDS, self._give_up, person
            )
            self._away[person] = _Away(timer, host, deque(maxlen=_LINES_KEPT))

    def keep(self, person: str, line: wire.Chat) -> None:
        if away := self._away.get(person):
            away.lines.append(line)

    def stop_waiting(self, person: str, *, host: bool = False) -> list[wire.Chat]:
        """Returns the private lines that they missed. What a host was told is for a host alone."""
        if not (away := self._away.pop(person, None)):
            return []
        away.timer.cancel()
        return list(away.lines) if host or not away.host else []

    def clear(self) -> None:
        self.attending.clear()
        for person in list(self._away):
            self.stop_waiting(person)

    def _give_up(self, person: str) -> None:
        del self._away[person]
        self._on_gone(person)
