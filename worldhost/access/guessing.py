"""Keeps guessing slow, without locking out a class that shares one address."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Literal

Verdict = Literal["right", "wrong", "locked"]

# People type these, so an address may save up its wrong tries for so many minutes. A key is in a link.
_MINUTES_SAVED = {"password": 5, "code": 5}
_REMEMBERED = 20_000


class Guesses:
    """An address has a store of wrong tries for each secret, which refills at a steady rate.

    While it is empty even the right secret is refused, or guessing could go on.
    """

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._full_at: OrderedDict[int, float] = OrderedDict()
        self._tried: OrderedDict[int, float] = OrderedDict()

    def judge(
        self, address: str, kind: str, scope: str, given: str, is_right: Callable[[], bool], now: float
    ) -> Verdict:
        """`scope` tells one secret of a kind from another."""
        store, guess = hash((address, kind, scope)), hash((address, kind, scope, given))
        if guess in self._tried and not is_right():  # a client's retry tells it nothing new
            return "wrong"
        cost = 60 / self._per_minute
        owed = max(0.0, self._full_at.get(store, now) - now)
        if owed + cost > 60 * _MINUTES_SAVED.get(kind, 1) + 1e-6:
            return "locked"
        if not is_right():
            _remember(self._full_at, store, now + owed + cost)
            _remember(self._tried, guess, now)
            return "wrong"
        if kind == "password" and owed:  # whoever knows it was not guessing, so one slip is forgiven
            self._full_at[store] = now + owed - cost
        return "right"


def _remember(memory: OrderedDict[int, float], key: int, value: float) -> None:
    memory[key] = value
    memory.move_to_end(key)
    if len(memory) > _REMEMBERED:
        memory.popitem(last=False)
