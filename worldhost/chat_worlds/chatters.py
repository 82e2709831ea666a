"""Who is present in a chat that does not say: whoever has written lately."""

import asyncio
import time
from collections.abc import Callable

from worldhost.api.world import Entered, Event, Left

_IDS_KEPT = 20_000
_LOOK_SECONDS = 5.0


class Chatters:
    def __init__(self, emit: Callable[[Event], None], idle_minutes: float) -> None:
        self.here: dict[str, tuple[Entered, float]] = {}  # the longest silent first
        self._emit, self._idle_seconds = emit, 60 * idle_minutes
        self._ids: dict[object, None] = {}

    def is_new(self, id: object) -> bool:
        """Whether this message comes for the first time. After a drop, some come again."""
        if id in self._ids:
            return False
        self._ids[id] = None
        if len(self._ids) > 2 * _IDS_KEPT:
            self._ids = dict.fromkeys(list(self._ids)[_IDS_KEPT:])
        return True

    def note(self, entry: Entered) -> None:
        """Someone has done something. The room hears of them if they are new, or have changed."""
        known = self.here.pop(entry.person, None)
        self.here[entry.person] = (entry, time.monotonic())
        if known is None or known[0] != entry:
            self._emit(entry)

    def dismiss(self, person: str) -> None:
        if self.here.pop(person, None):
            self._emit(Left(person))

    async def dismiss_the_silent(self) -> None:
        """Keep letting those go who have been silent for too long, so that nobody waits for them."""
        while True:
            await asyncio.sleep(min(_LOOK_SECONDS, self._idle_seconds))
            oldest = time.monotonic() - self._idle_seconds
            for person in [person for person, (_, at) in self.here.items() if at < oldest]:
                self.dismiss(person)
