"""A small file beside a journal that says how far it had come.

SQLite cannot tell a write-ahead log that is damaged from one that ends there, nor that a log belongs to
another copy of the journal. The mark tells both. It is written after a commit and never synced, so it may
lag behind the journal, but never runs ahead of it.
"""

import contextlib
import itertools
import os
import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

from worldhost.store.database import read_only
from worldhost.store.history import checksum

FORMAT = 1
LOG, INDEX, MARK = "-wal", "-shm", "-mark"


class Mark(NamedTuple):
    epoch: int = 0  # of the journal's own file when the log was last emptied
    game: int = 0
    step: int = 0
    finished: int = 0


def beside(journal: Path, suffix: str) -> Path:
    return journal.with_name(journal.name + suffix)


def write_mark(journal: Path, mark: Mark) -> None:
    text = " ".join(f"{number:010}" for number in (FORMAT, *mark))  # of one length, so it needs no truncating
    with contextlib.suppress(OSError):
        file = os.open(f"{journal}{MARK}", os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(file, f"{text} {checksum(text):010}".encode())
        finally:
            os.close(file)


def read_mark(journal: Path) -> Mark:
    """One that is missing or damaged claims nothing."""
    with contextlib.suppress(OSError, ValueError, TypeError):
        text, _, stored = beside(journal, MARK).read_text("ascii").rpartition(" ")
        version, *numbers = map(int, text.split())
        if checksum(text) == int(stored) and version == FORMAT:
            return Mark(*numbers)
    return Mark()


def has_log(journal: Path) -> bool:
    """True while a daemon writes, and after one was killed."""
    try:
        return beside(journal, LOG).stat().st_size > 0
    except OSError:
        return False


def has_stale_log(journal: Path) -> bool:
    """Whether an older copy was put in the journal's place, and the log of the newer one left beside it."""
    if not has_log(journal):
        return False
    try:
        with journal.open("rb") as file:
            if file.read(20)[18:] == b"\1\1":  # a backup, which says that it has no log
                return True
        with read_only(journal, "immutable=1") as alone:
            clock = alone.execute("SELECT * FROM clock").fetchone()
        return bool((clock[1] if len(clock) > 1 else 0) < read_mark(journal).epoch)
    except FileNotFoundError:
        return True
    except (OSError, sqlite3.Error, TypeError):  # cut off while the log was being copied in, so it is needed
        return False


def spare_name(journal: Path, word: str) -> Path:
    """Such as journal.damaged-20270108-201500.sqlite."""
    stem = f"{journal.stem}.{word}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (journal.with_name(f"{stem}{f'-{n}' if n else ''}{journal.suffix}") for n in itertools.count())
    return next(name for name in names if not (name.exists() or beside(name, LOG).exists()))


def set_aside(journal: Path, word: str, suffixes: tuple[str, ...] = ("", LOG)) -> Path:
    """Rename the journal's files, since nothing that may hold a game is ever deleted."""
    kept = spare_name(journal, word)
    for suffix in suffixes:
        with contextlib.suppress(FileNotFoundError):
            beside(journal, suffix).rename(beside(kept, suffix))
    beside(journal, INDEX).unlink(missing_ok=True)
    return kept
