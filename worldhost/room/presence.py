"""Which of a room's worlds are up, and whose return a running game waits for."""

from collections.abc import Iterable, Sequence

RETURN_SECONDS = 15


class Presence:
    def __init__(self, worlds: Sequence[str]) -> None:
        self.first = worlds[0]  # the world without which the game stands still
        self.up: set[str] = set()
        self.until: float | None = None  # when the wait ends
        self._awaited: set[str] = set()  # in the world when it, or the daemon, went down

    @property
    def is_waiting(self) -> bool:
        return self.until is not None

    def expect(self, people: Iterable[str]) -> None:
        self._awaited.update(people)

    def begin_wait(self, now: float) -> None:
        self.until = now + RETURN_SECONDS if self._awaited else None

    def returned(self, person: str) -> bool:
        """Whether that ends the wait."""
        self._awaited.discard(person)
        return self.is_waiting and not self._awaited

    def end_wait(self) -> list[str]:
        """Those who did not come back."""
        missing, self._awaited, self.until = sorted(self._awaited), set(), None
        return missing
