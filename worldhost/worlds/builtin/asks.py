"""Guests who wait for a host to let them in as an absent person."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from worldhost.access.refusals import TurnedAwayError
from worldhost.rates import Windows

ASK_SECONDS = 300.0
MAX_ASKS = 100  # a whole class asks at once when the daemon's address has changed

Settle = Callable[[bool | None], bool]  # gets yes, no or no answer, and tells whether they came in


class Ask(Struct, frozen=True):
    number: str  # the guest sees it too, so that a host can tell two who ask for one name apart
    name: str
    person: str  # the room's id for the absent person


class _OpenAsk(NamedTuple):
    ask: Ask
    settle: Settle
    timer: asyncio.TimerHandle


class Asks:
    def __init__(self) -> None:
        self._waiting: dict[str, _OpenAsk] = {}
        self._rates = Windows(MAX_ASKS // 2, 60)

    def all(self) -> list[Ask]:
        return [waiting.ask for waiting in self._waiting.values()]

    def add(self, name: str, person: str, address: str, settle: Settle) -> Ask:
        if len(self._waiting) >= MAX_ASKS or not self._rates.admit(address, time.monotonic()):
            raise TurnedAwayError("too_many_asks")
        number = secrets.choice([n for n in map(str, range(100, 1000)) if n not in self._waiting])
        timer = asyncio.get_running_loop().call_later(ASK_SECONDS, self.answer, number, None)
        self._waiting[number] = _OpenAsk(Ask(number, name, person), settle, timer)
        return self._waiting[number].ask

    def answer(self, number: str, yes: bool | None) -> bool:
        """Whether someone came in."""
        if not (waiting := self._waiting.get(number)):
            return False
        self.withdraw(waiting.ask)
        return waiting.settle(yes)

    def withdraw(self, ask: Ask) -> None:
        if ask.number in self._waiting and self._waiting[ask.number].ask is ask:
            self._waiting.pop(ask.number).timer.cancel()
