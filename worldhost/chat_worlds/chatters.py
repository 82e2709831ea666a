"""Who is present in a chat that does not say: whoever has written lately. And what they wrote."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from worldhost.api.world import Entered, Event, Left, Retracted, Said

_MESSAGES_KEPT = 20_000
_LOOK_SECONDS = 5.0


class Chatters:
    def __init__(self, emit: Callable[[Event], None], idle_minutes: float) -> None:
        self.here: dict[str, tuple[Entered, float]] = {}  # the longest silent first
        self._emit, self._idle_seconds = emit, 60 * idle_minutes
        self._messages: OrderedDict[object, Said | None] = OrderedDict()  # by id, the oldest first

    def is_new(self, id: object) -> bool:
        """Whether this message comes for the first time. After a drop, some come again."""
        if id in self._messages:
            return False
        self._messages[id] = None
        if len(self._messages) > _MESSAGES_KEPT:
            self._messages.popitem(last=False)
        return True

    def say(self, id: object, said: Said) -> None:
        """Report the line of a new message, and keep it for when that is deleted."""
        self._messages[id] = said
        self._emit(said)

    def retract(self, id: object) -> None:
        if said := self._messages.get(id):
            self._messages[id] = None
            self._emit(Retracted(said.person, " ".join(said.text.split())))

    def retract_all(self) -> None:
        for person in dict.fromkeys(said.person for said in self._messages.values() if said):
            self._emit(Retracted(person))
        self._messages = OrderedDict.fromkeys(self._messages)

    def note(self, entry: Entered) -> None:
        """Someone has done something. The room hears of them if they are new, or have changed."""
        known = self.here.pop(entry.person, None)
        self.here[entry.person] = (entry, time.monotonic())
        if known is None or known[0] != entry:
            self._emit(entry)

    def dismiss(self, person: str) -> None:
        if self.here.pop(person, None):
            self._emit(Left(person))

    def put_out(self, person: str) -> None:
        """Out of the game until their next line, since nobody can be put out of the chat from here."""
        asyncio.get_running_loop().call_soon(self.dismiss, person)

    async def dismiss_the_silent(self) -> None:
        """Keep letting those go who have been silent for too long, so that nobody waits for them."""
        while True:
            await asyncio.sleep(min(_LOOK_SECONDS, self._idle_seconds))
            oldest = time.monotonic() - self._idle_seconds
            for person in [person for person, (_, at) in self.here.items() if at < oldest]:
                self.dismiss(person)
