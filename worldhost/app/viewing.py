"""Runs the 3D viewer in a process of its own, since it needs a main thread as the window does."""

import json
import logging
import subprocess
import sys

from worldhost.app.commands import python_command
from worldhost.errors import UserError

_NO_WINDOW, _REFUSED = 3, 2


class ViewerProcess:
    def __init__(self, room: str, password: str) -> None:
        self._process = subprocess.Popen(python_command(__name__), stdin=subprocess.PIPE)
        assert self._process.stdin
        with self._process.stdin as pipe:  # since other users can read a process's arguments
            pipe.write(json.dumps([room, password]).encode())

    def outcome(self) -> str | None:
        """Return None while it runs, and then the key of a message if it failed, or else ""."""
        status = self._process.poll()
        return None if status is None else {0: "", _NO_WINDOW: "no_3d"}.get(status, "viewer_failed")

    def close(self) -> None:
        self._process.terminate()
        self._process.wait()


def _view() -> int:
    from worldhost.clients.viewer.launch import NoWindowError, run_viewer

    room, password = json.load(sys.stdin)
    try:
        run_viewer(room, "", password=password)
    except KeyboardInterrupt:  # which is how the app ends it
        pass
    except UserError as error:
        logging.error("The viewer: %s", error)
        return _NO_WINDOW if isinstance(error, NoWindowError) else _REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(_view())
