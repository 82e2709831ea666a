"""Running the daemon as a process: its log, its garbage, and the signals that end it."""

import asyncio
import contextlib
import gc
import logging
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable

_WAITING_LINES = 10_000  # later ones are dropped
_STEP_SECONDS = 0.002  # of one collection of young objects
_LEAST_REST, _MOST_REST = 0.05, 0.5  # seconds between two of them
_STEPS_A_COUNT = 20  # since counting a large heap takes longer than a step
_BLOCKS_A_GUEST = 500  # of the heap, for a connection and its share of a game
_QUICK_BLOCKS = 400_000  # a heap that is collected within some 40 ms
_GROWTH = 1.05  # of the heap, from one full collection to the next


class _Terminal(logging.Handler):
    """Writes on a thread of its own. A Windows console takes no output while text in it is selected."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str | None] = queue.Queue(_WAITING_LINES)
        self._writer = threading.Thread(target=self._write, name="log", daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait(self.format(record))

    def close(self) -> None:
        with contextlib.suppress(queue.Full):
            self._lines.put_nowait(None)
        self._writer.join(2)
        super().close()

    def _write(self) -> None:
        while (line := self._lines.get()) is not None:
            with contextlib.suppress(OSError, ValueError, AttributeError):
                if sys.platform == "win32":  # its console takes Unicode only through the stream
                    print(line, file=sys.stderr)
                else:  # the stream's lock, held while waiting, would stop the process from ending
                    os.write(2, f"{line}\n".encode(errors="replace"))


def start_logging(level: int = logging.INFO) -> None:
    if not logging.root.handlers:
        logging.basicConfig(
            format="%(asctime)s %(levelname)s %(message)s",
            datefmt="%Y-%m-%d %H:%M:%S",
            handlers=[_Terminal()],
        )
    logging.getLogger("worldhost").setLevel(level)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


def stop_signal() -> asyncio.Event:
    """An event that Ctrl+C or SIGTERM sets. Call it on the main thread."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def collect_garbage(guests: Callable[[], int] = int) -> None:
    """In small steps, until cancelled. `guests` counts those who would notice a stop.

    A full collection stops 500 rooms for most of a second, and Python makes one whenever enough objects have
    been replaced. Here it waits until the heap has grown by more than new guests explain, and then until it
    is quick or nobody is there, unless the heap has doubled.
    """
    explained, most_guests, rest = sys.getallocatedblocks(), 0, _MOST_REST
    while True:
        for _ in range(_STEPS_A_COUNT):
            await asyncio.sleep(rest)
            began = time.monotonic()
            gc.collect(1)
            rest *= 0.5 if time.monotonic() - began > _STEP_SECONDS else 1.1
            rest = min(max(rest, _LEAST_REST), _MOST_REST)
        blocks, here = sys.getallocatedblocks(), guests()
        if here > most_guests:
            explained, most_guests = explained + (here - most_guests) * _BLOCKS_A_GUEST, here
        is_harmless = not here or blocks < _QUICK_BLOCKS
        if blocks > (_GROWTH if is_harmless else 2) * explained:
            gc.collect()
            explained, most_guests = sys.getallocatedblocks(), here


def favour_the_event_loop() -> None:
    """Call it before the rooms open. Full collections are left to `collect_garbage` from then on."""
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    sys.setswitchinterval(0.0002)  # while a thread checks a journal, each socket write waits this long


def allow_many_files() -> None:
    """Each guest and each journal takes a file descriptor, and the usual allowance is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (65536, 10240):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard) if hard > 0 else wanted), hard)
                )
                break
    if sys.platform == "linux":
        import fcntl

        # Each time that the table of descriptors doubles, the whole process waits up to 30 ms.
        with contextlib.suppress(OSError):
            os.close(
                fcntl.fcntl(1, fcntl.F_DUPFD, min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], 2**14) - 1)
            )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Rubbish sent to the port is answered with 400, and needs no traceback that quotes it."""
    from aiohttp.http import HttpProcessingError

    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
