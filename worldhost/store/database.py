"""Opens a journal's file, and says in a user's words why it could not be."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

import msgspec

from worldhost.errors import UserError, refuse_newer
from worldhost.files.disk import put_in_place
from worldhost.store import schema
from worldhost.text.wording import Phrase, phrase_in

FAULTS = (sqlite3.Error, msgspec.MsgspecError, ValueError, LookupError, TypeError)  # of reading damage
_SMALL_CACHE = "PRAGMA cache_size = 64"  # pages; the system has the file cached anyway
_NO_ACCESS = tuple(f"SQLITE_{name}" for name in ("CANTOPEN", "READONLY", "PERM", "IOERR", "FULL", "BUSY"))


class DamageError(UserError):
    def __init__(self, cause: str | Phrase, path: Path | None) -> None:
        super().__init__(phrase_in("faults", "journal_damaged", cause=cause), path)
        self.cause = cause


def explained(error: Exception, path: Path | None) -> UserError:
    if is_disks_fault(error):
        return UserError(phrase_in("faults", "journal_shut", cause=str(error)), path)
    cause = str(error) if isinstance(error, sqlite3.Error) else phrase_in("faults", "does_not_add_up")
    return DamageError(cause, path)


def is_disks_fault(error: Exception) -> bool:
    return isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_NO_ACCESS)


def read_only(path: Path, options: str = "mode=ro") -> "contextlib.closing[sqlite3.Connection]":
    # Not Path.as_uri: it makes a network path's server the authority, and SQLite refuses any.
    name = quote(path.resolve().as_posix(), safe="/:", errors="surrogateescape")
    return contextlib.closing(sqlite3.connect(f"file://{'/' * (name[0] != '/')}{name}?{options}", uri=True))


def scratch() -> "contextlib.closing[sqlite3.Connection]":
    """A database that is gone when it is closed, and that a large journal does not hold in memory."""
    return contextlib.closing(sqlite3.connect(""))


@contextlib.contextmanager
def reading(path: Path, *, may_be_missing: bool = False) -> Iterator[sqlite3.Connection]:
    """Open a journal to read it, also while a daemon writes to it. Faults become a UserError.

    An older one is read through a migrated copy, so that a reader changes nothing.
    """
    try:
        with scratch() if may_be_missing and not path.exists() else read_only(path) as database:
            database.executescript(f"{_SMALL_CACHE}; BEGIN")
            check_format(database, path)
            if not schema.is_outdated(database):
                yield database
                return
            with scratch() as copy:
                if schema.has_tables(database):
                    database.backup(copy)
                schema.migrate(copy)
                yield copy
    except FAULTS as error:
        raise explained(error, path) from error


def check_format(database: sqlite3.Connection, path: Path) -> None:
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    if owner != schema.APPLICATION_ID and schema.has_tables(database):
        raise UserError(phrase_in("faults", "no_journal"), path)
    refuse_newer("journal", schema.format_of(database), 1 + len(schema.MIGRATIONS), path)


def copy_to(database: sqlite3.Connection, path: Path) -> None:
    """One whole file as of one moment, or nothing. It is marked as having no write-ahead log."""
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with contextlib.closing(sqlite3.connect(draft)) as copy:
            copy.executescript(f"{_SMALL_CACHE}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            database.backup(copy)
        with draft.open("rb+") as file:
            file.seek(18)  # the header's two bytes for that; a pragma would fail on a damaged copy
            file.write(b"\1\1")
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def roll_back(path: Path) -> None:
    """A kill while a new or restored file was being given its log leaves work that a reader cannot undo."""
    if path.with_name(f"{path.name}-journal").exists():
        with contextlib.suppress(sqlite3.Error), contextlib.closing(sqlite3.connect(path)) as database:
            schema.has_tables(database)


def upgrade(path: Path) -> None:
    """Bring a sound journal to today's format. A copy that the older release can open stays beside it."""
    try:
        with contextlib.closing(sqlite3.connect(path)) as database:
            if schema.has_tables(database) and schema.is_outdated(database):
                copy_to(
                    database, path.with_name(f"{path.stem}.format-{schema.format_of(database)}{path.suffix}")
                )
                schema.migrate(database)
    except (OSError, sqlite3.Error) as error:
        raise UserError(phrase_in("faults", "journal_not_upgraded", cause=str(error)), path) from None
