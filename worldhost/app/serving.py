"""Running the daemon as a process: its log, and the signals that end it."""

import asyncio
import logging
import signal


def start_logging(level: int = logging.INFO) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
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


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Rubbish sent to the port is answered with 400, and needs no traceback that quotes it."""
    from aiohttp.http import HttpProcessingError

    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
