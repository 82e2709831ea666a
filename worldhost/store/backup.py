"""Copies a data folder while its daemon may be running. The copy is a data folder too."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from worldhost.errors import UserError
from worldhost.store.folder import CHOICES, JOURNAL, KEYS, DataFolder
from worldhost.store.journal import read_game, reading


def back_up(data: DataFolder, target: Path) -> list[UserError]:
    """The copy appears whole or not at all. Returns the faults of journals that were copied as they are."""
    if target.exists():
        raise UserError("This exists already. Name a new folder, so that no earlier backup is lost.", target)
    if target.resolve().is_relative_to(data.path.resolve()):
        raise UserError("This lies inside the data folder. Name a place outside it.", target)
    try:
        with tempfile.TemporaryDirectory(".part", ".backup-", target.parent) as scratch:
            draft = Path(scratch) / "data"
            draft.mkdir(0o700)
            faults = [
                fault for file in _files(data) if (fault := _copy(file, draft / file.relative_to(data.path)))
            ]
            draft.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(
            f"No backup was made ({cause}). Check the folder, its disk and your permissions.", target
        ) from None
    return faults


def _files(data: DataFolder) -> Iterator[Path]:
    """The console's choices come before the boards, so that each board which they name is in the copy."""
    yield from (path for path in (data.path / KEYS, data.path / CHOICES) if path.exists())
    for folder in filter(Path.exists, (data.boards, data.path / "rooms")):
        for parent, _, names in os.walk(folder, onerror=_refuse):
            yield from (
                Path(parent, name)
                for name in names
                if not name.startswith(f"{JOURNAL}-") and not name.endswith(".part")
            )


def _refuse(error: OSError) -> None:
    raise error


def _copy(source: Path, copy: Path) -> UserError | None:
    copy.parent.mkdir(0o700, parents=True, exist_ok=True)
    fault = None
    if source.name == JOURNAL:
        fault = _copy_journal(source, copy)
    else:
        shutil.copyfile(source, copy)
    copy.chmod(0o600)
    with copy.open("rb+") as file:
        os.fsync(file.fileno())
    return fault


def _copy_journal(source: Path, copy: Path) -> UserError | None:
    """As of one moment, with what is still in its write-ahead log."""
    failure = None
    try:
        with reading(source) as database, contextlib.closing(sqlite3.connect(copy)) as other:
            read_game(database)
            try:
                database.backup(other)
            except sqlite3.OperationalError as error:  # of the copy's disk, and no damage of the journal
                failure = error
    except UserError as fault:
        for suffix in ("", "-wal"):
            if (part := source.with_name(JOURNAL + suffix)).exists():
                shutil.copyfile(part, copy.with_name(part.name))
        return fault
    if failure:
        raise failure
    return None
