"""Asks a daemon for /healthz a hundred times a second, and tells the longest wait.

It is a process of its own, so that the bots' work does not count as a stop of the daemon's event loop.
"""

import contextlib
import http.client
import os
import select
import subprocess
import sys
import time


class Probe(subprocess.Popen):
    """Use it in a `with`."""

    def __init__(self, port: int) -> None:
        command = [sys.executable, "-m", __name__, str(port)]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.longest_wait()  # so that it has begun

    def longest_wait(self) -> float:
        """In ms, since the last call."""
        self.stdin.write(b"?")
        return float(self.stdout.readline())


if __name__ == "__main__":
    with contextlib.suppress(PermissionError):
        os.nice(-10)
    connection, longest = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1])), 0.0
    while True:
        if select.select([0], [], [], 0.01)[0]:
            if not os.read(0, 1):
                break
            print(longest * 1000, flush=True)
            longest = 0.0
        began = time.monotonic()
        connection.request("GET", "/healthz")
        connection.getresponse().read()
        longest = max(longest, time.monotonic() - began)
