"""The `worldhost` command on a disk that the crash tool can watch and hold up. They talk through files."""

import sqlite3
import sys
import threading
from functools import partial
from pathlib import Path

from worldhost.cli import main

HOLD, HELD, UNSYNCED = "hold", "held", "unsynced"  # beside a room's journal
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
            if (self.folder / HOLD).exists():
                (self.folder / HELD).touch()
                threading.Event().wait()
        self.has_steps = False
        return super().__exit__(kind, *more)


def serve():
    sqlite3.connect = partial(sqlite3.connect, factory=WatchedConnection)
    sys.exit(main())


if __name__ == "__main__":
    serve()
