"""Writes the log to the terminal, without ever holding up a game."""

import contextlib
import logging
import os
import queue
import sys
import threading
import time

_WAITING_LINES = 10_000  # later ones are dropped
_REST_SECONDS = 0.05  # lines gather meanwhile: waking for each would slow a crowd's entry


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
            if self._lines.empty():
                time.sleep(_REST_SECONDS)


def start_logging(level: int = logging.INFO) -> None:
    if not logging.root.handlers:
        logging.basicConfig(
            format="%(asctime)s %(levelname)s %(message)s",
            datefmt="%Y-%m-%d %H:%M:%S",
            handlers=[_Terminal()],
        )
    logging.getLogger("worldhost").setLevel(level)
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Rubbish sent to the port is answered with 400, and needs no traceback that quotes it."""
    from aiohttp.http import HttpProcessingError

    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
