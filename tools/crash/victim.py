"""The `worldhost` command on a disk that the crash tool can watch and hold up. They talk through files."""

import builtins
import io
import sqlite3
import sys
import threading
from functools import partial
from pathlib import Path

from worldhost.cli import main

HOLD, HELD, UNSYNCED = "hold", "held", "unsynced"  # beside a room's journal, or among boards or drafts
_FULL = 2


class WatchedConnection(sqlite3.Connection):
    has_steps = False

    def __init__(self, database, *more, **options):
        super().__init__(database, *more, **options)
        self.folder = database.parent if isinstance(database, Path) else None

    def execute(self, statement, *values):
        self.has_steps |= "INTO steps" in statement
        return super().execute(statement, *values)

    def __exit__(self, kind, *more):
        if self.has_steps and self.folder and kind is None:
            if self.execute("PRAGMA synchronous").fetchone()[0] < _FULL:
                (self.folder / UNSYNCED).touch()
            _wait_if_held(self.folder)
        self.has_steps = False
        return super().__exit__(kind, *more)


class WatchedFile(io.BufferedWriter):
    def write(self, data):
        written = super().write(data[: len(data) // 2])
        self.flush()
        _wait_if_held(Path(self.name).parent)
        return written + super().write(data[written:])


def _watched_open(file, mode="r", *more, _open=io.open, **options):
    opened = _open(file, mode, *more, **options)
    is_watched = isinstance(opened, io.BufferedWriter) and "boards" in Path(str(file)).parts
    return WatchedFile(opened.detach()) if is_watched else opened


def _wait_if_held(folder):
    if (folder / HOLD).exists():
        (folder / HELD).touch()
        threading.Event().wait()


def serve():
    builtins.open = io.open = _watched_open
    sqlite3.connect = partial(sqlite3.connect, factory=WatchedConnection)
    sys.exit(main())


if __name__ == "__main__":
    serve()
