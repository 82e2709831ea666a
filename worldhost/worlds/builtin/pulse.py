"""Notices a connection that has died without a word."""

import asyncio
import math
import time

from worldhost.worlds.builtin.fanout import Client
from worldhost.worlds.builtin.framing import PING_FRAME

PING_SECONDS = 30.0  # of silence before a ping, and as many again for its answer
PROBE_SECONDS = 2.0  # for an answer, while somebody waits at the door
_PROBE_LOOKS = 40


async def probe(client: Client) -> None:
    """Ping a client now, and note it as silent if no answer comes soon. It stays connected."""
    heard_at = client.heard_at
    client.write(PING_FRAME)
    for _ in range(_PROBE_LOOKS):
        await asyncio.sleep(PROBE_SECONDS / _PROBE_LOOKS)
        if client.heard_at != heard_at or client.transport.is_closing():
            return
    client.silent_since = heard_at


class Pulse:
    def __init__(self, client: Client) -> None:
        client.heard_at = time.monotonic()
        self._client = client
        self._pinged_after = -math.inf
        self._look_in(PING_SECONDS)

    def stop(self) -> None:
        self._timer.cancel()

    def _look_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._look)

    def _look(self) -> None:
        """Nobody is dropped unasked, also when it was the daemon's machine that slept."""
        silent = time.monotonic() - self._client.heard_at
        if self._pinged_after == self._client.heard_at:
            self._client.transport.abort()
        elif silent < PING_SECONDS:
            self._look_in(PING_SECONDS - silent)
        else:
            self._pinged_after = self._client.heard_at
            self._client.write(PING_FRAME)
            self._look_in(PING_SECONDS)
