"""The connection on a thread of its own, so that drawing never holds up the socket."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from functools import partial

from worldhost.wire import messages as wire
from worldhost.wire.connection import Arrival, Connection, NotSent, RefusedError

RETRY_SECONDS = 3.0  # for a screen whose room is closed


class Network:
    """`wake` is called, on any thread, whenever there is something to `collect` or a `failure`."""

    def __init__(self, address: str, hello: wire.Hello, wake: Callable[[], None]) -> None:
        self._connection = Connection(address, hello, self._receive)
        self.address = self._connection.address
        self.failure: Exception | None = None
        self._wake = wake
        self._waits = False  # once a screen has been let in
        self._arrived: queue.SimpleQueue[list[Arrival]] = queue.SimpleQueue()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay())
        self._thread = threading.Thread(target=self._run, name="viewer network", daemon=True)
        self._thread.start()

    def collect(self) -> list[Arrival]:
        return [arrival for _ in range(self._arrived.qsize()) for arrival in self._arrived.get()]

    def say(self, text: str, *, whisper: bool = False) -> None:
        if self.failure:
            self._receive([NotSent(text)])
        else:
            self._loop.call_soon_threadsafe(partial(self._connection.say, text, whisper=whisper))

    def send(self, message: wire.FromClient) -> None:
        if not self.failure:
            self._loop.call_soon_threadsafe(self._connection.send, message)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(timeout=2)
        if not self._thread.is_alive():
            self._loop.close()

    async def _stay(self) -> None:
        """Nobody sits at a screen, so it waits by itself for its room to open again."""
        while True:
            try:
                await self._connection.run()
            except RefusedError as refusal:
                if not (self._waits and refusal.why == "closed"):
                    raise
                self._receive([wire.Waiting("", str(refusal))])
            await asyncio.sleep(RETRY_SECONDS)

    def _receive(self, arrivals: list[Arrival]) -> None:
        self._waits |= self._connection.hello.screen and wire.Snapshot in map(type, arrivals)
        self._arrived.put(arrivals)
        self._wake()

    def _run(self) -> None:
        try:
            with contextlib.suppress(asyncio.CancelledError):
                self._loop.run_until_complete(self._task)
        except Exception as error:  # raised again on the main thread
            self.failure = error
            self._wake()
