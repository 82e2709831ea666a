"""Says the daemon's lines: in colour where the bot is a caretaker, otherwise as chat and whispers."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from worldhost.worlds.activeworlds import reasons
from worldhost.worlds.activeworlds.constants import EVERYONE
from worldhost.worlds.activeworlds.link import SdkLink
from worldhost.worlds.activeworlds.reasons import SdkError

MESSAGES_PER_SECOND = 60  # the SDK allows 100
MAX_WAITING = 2000
MAX_COLOURED_AUDIENCE = 15  # each gets a message of their own; a larger crowd gets plain chat
BUSY_SECONDS = 1.0
# The browser's chat pane is light.
COLOURS = {
    "plain": "202020",
    "blue": "0000c8",
    "green": "007828",
    "red": "c00000",
    "gold": "9a6400",
    "grey": "606060",
}

log = logging.getLogger(__name__)


class _Message(NamedTuple):
    session: int
    text: str
    colour: str


class ConsoleMessages:
    def __init__(self, on_absent: Callable[[int], None], *, whole_world: bool) -> None:
        self.caretaker = False
        self._on_absent, self._whole_world = on_absent, whole_world
        self._waiting: deque[_Message] = deque(maxlen=MAX_WAITING)
        self._wake = asyncio.Event()

    def clear(self) -> None:
        self._waiting.clear()

    def tell(self, sessions: Sequence[int], text: str, colour: str) -> None:
        self._waiting.extend(_Message(session, text, colour) for session in sessions)
        self._wake.set()

    def announce(self, audience: Sequence[int], text: str, colour: str) -> None:
        """A console message to everyone would reach the far ends of the world, where nobody plays."""
        one_by_one = self.caretaker and not self._whole_world and len(audience) <= MAX_COLOURED_AUDIENCE
        self.tell(audience if one_by_one else [EVERYONE], text, colour)

    async def run(self, link: SdkLink) -> None:
        """Until the link is down, which raises SdkError."""
        while True:
            self._wake.clear()
            await self.flush(link)
            await self._wake.wait()

    async def flush(self, link: SdkLink) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            message, next_at = self._waiting.popleft(), loop.time() + 1 / MESSAGES_PER_SECOND
            try:
                await self._send(link, message)
            except SdkError as error:
                if error.code in reasons.BUSY:
                    self._waiting.appendleft(message)
                    next_at += BUSY_SECONDS
                elif error.code == reasons.UNAUTHORISED and self.caretaker:
                    self._waiting.appendleft(message)
                    self.caretaker = False
                elif error.code == reasons.NO_SUCH_SESSION:
                    self._on_absent(message.session)
                elif error.code in reasons.LINK_DOWN:
                    raise
                else:
                    log.warning("A line could not be said. %s", error)
            await asyncio.sleep(next_at - loop.time())

    async def _send(self, link: SdkLink, message: _Message) -> None:
        session, text, colour = message
        if self.caretaker and (session != EVERYONE or self._whole_world):
            ink = bytes.fromhex(COLOURS.get(colour, COLOURS["plain"]))
            await link.console(session, text, ink, bold=colour in ("gold", "green"))
        elif session == EVERYONE:
            await link.say(text)
        else:
            await link.whisper(session, text)
