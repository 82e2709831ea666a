"""Asks the operating system for the signals that end the daemon, and for enough open files."""

import asyncio
import contextlib
import os
import signal
import sys


def stop_signal() -> asyncio.Event:
    """An event that Ctrl+C or SIGTERM sets. Call it on the main thread."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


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
