"""Asks a daemon for /healthz a hundred times a second, and prints the longest wait when its input ends.

It is a process of its own, so that the bots' work does not count as a stop of the daemon's event loop.
"""

import contextlib
import http.client
import os
import select
import subprocess
import sys
import time
from collections.abc import Iterator


@contextlib.contextmanager
def longest_stop(port: int) -> Iterator[dict[str, float]]:
    """The mapping gets its figure, in ms, at the end."""
    found: dict[str, float] = {}
    command = [sys.executable, "-m", __name__, str(port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        yield found
        found["longest stop"] = float(process.communicate()[0])


if __name__ == "__main__":
    with contextlib.suppress(PermissionError):
        os.nice(-10)
    connection, longest = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1])), 0.0
    print("ready", flush=True)
    while not select.select([sys.stdin], [], [], 0.01)[0]:
        began = time.monotonic()
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        longest = max(longest, time.monotonic() - began)
    print(longest * 1000)
