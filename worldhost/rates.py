"""How often something may happen."""

LINES_PER_FLOOD = 10  # rule G6
FLOOD_SECONDS = 10.0


class RateWindow:
    """Admits an event unless `limit` were admitted less than `seconds` before it."""

    __slots__ = ("_admitted", "_limit", "_seconds", "refusals")

    def __init__(self, limit: int = LINES_PER_FLOOD, seconds: float = FLOOD_SECONDS) -> None:
        self._limit = limit
        self._seconds = seconds
        self._admitted: list[float] = []
        self.refusals = 0  # since the last admission

    def is_full(self, now: float) -> bool:
        return len(self._admitted) == self._limit and self._is_recent(self._admitted[0], now)

    def is_empty(self, now: float) -> bool:
        return not self._admitted or not self._is_recent(self._admitted[-1], now)

    def admit(self, now: float) -> bool:
        if self.is_full(now):
            self.refusals += 1
            return False
        self.refusals = 0
        self._admitted.append(now)
        del self._admitted[: -self._limit]
        return True

    def _is_recent(self, then: float, now: float) -> bool:
        return round(now - then, 6) < self._seconds


class Windows:
    """A Window for each person or address. Idle ones are forgotten."""

    def __init__(self, limit: int = LINES_PER_FLOOD, seconds: float = FLOOD_SECONDS) -> None:
        self._limit = limit
        self._seconds = seconds
        self._windows: dict[str, RateWindow] = {}
        self._swept = 0.0

    def of(self, key: str, now: float) -> RateWindow:
        if now - self._swept > self._seconds:
            self._swept = now
            self._windows = {key: window for key, window in self._windows.items() if not window.is_empty(now)}
        if key not in self._windows:
            self._windows[key] = RateWindow(self._limit, self._seconds)
        return self._windows[key]

    def admit(self, key: str, now: float) -> bool:
        return self.of(key, now).admit(now)
