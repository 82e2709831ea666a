"""Room time: a monotonic clock that stands still while the room is halted."""

from typing import Literal

Halt = Literal["disk", "world", "return", "sleep"]


class RoomClock:
    """`now` is the caller's own clock, real or virtual."""

    def __init__(self, at: float, now: float) -> None:
        self.halts: set[Halt] = set()
        self._at, self._since = at, now

    def at(self, now: float) -> float:
        return self._at if self.halts else round(self._at + now - self._since, 6)

    def when(self, at: float) -> float | None:
        """The caller's time at which the room's will be `at`."""
        return None if self.halts else self._since + at - self._at

    def set_halt(self, halt: Halt, halted: bool, now: float) -> None:
        self._at, self._since = self.at(now), now
        if halted:
            self.halts.add(halt)
        else:
            self.halts.discard(halt)
