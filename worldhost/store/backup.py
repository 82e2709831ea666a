"""Copies a data folder while its daemon may be running. The copy is a data folder too."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import put_in_place, sync
from worldhost.store.checking import verify
from worldhost.store.database import copy_to, read_only, reading
from worldhost.store.folder import FOLDERS, JOURNAL, DataFolder
from worldhost.store.history import read_game
from worldhost.store.mark import LOG, MARK, beside
from worldhost.store.schema import is_outdated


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
                fault
                for file in kept_files(data)
                if (fault := _copy(file, draft / file.relative_to(data.path)))
            ]
            put_in_place(draft, target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(
            f"No backup was made ({cause}). Check the folder, its disk and your permissions.", target
        ) from None
    return faults


def kept_files(data: DataFolder) -> Iterator[Path]:
    """The console's choices come before the boards, so that each board which they name is in the copy."""
    yield from sorted(data.path.glob("*.json"))
    for folder in filter(Path.exists, (data.path / name for name in FOLDERS)):
        for parent, _, names in os.walk(folder, onerror=_refuse):
            yield from (
                Path(parent, name)
                for name in names
                if name == JOURNAL or not (name.endswith(".part") or fnmatch(name, "journal.*sqlite*"))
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
    sync(copy)
    sync(copy.parent)
    return fault


def _copy_journal(source: Path, copy: Path) -> UserError | None:
    """As of one moment, with what is still in its write-ahead log. An older format stays as it is."""
    failure = None
    try:
        with reading(source) as database:
            verify(database)
            read_game(database)
            with read_only(source) as unmigrated:
                try:
                    copy_to(unmigrated if is_outdated(unmigrated) else database, copy)
                except sqlite3.OperationalError as error:  # of the copy's disk, and no damage of the journal
                    failure = error
    except UserError as fault:
        for suffix in ("", LOG, MARK):
            if (part := beside(source, suffix)).exists():
                shutil.copyfile(part, beside(copy, suffix))
        return fault
    if failure:
        raise failure
    return None
