"""Carries a room's erasures into the copies that the data folder holds of its files."""

import contextlib
import json
import re
import sqlite3
from collections.abc import Collection, Iterator
from pathlib import Path

from worldhost.errors import UserError
from worldhost.store import erasing, schema
from worldhost.store.aliases import stands_for
from worldhost.store.database import FAULTS, copy_to, is_disks_fault, read_only, reading, scratch
from worldhost.store.folder import BACKUPS, JOURNAL, DataFolder
from worldhost.store.mark import INDEX, LOG, beside

REPLACED = "replaced files"  # among the backups
GUESTS = "guests.json"  # in a room's folder
_BUILT_IN = "web:"  # the file of guests has their ids without it
_ID = re.compile(rb'"([\w-]+:[^"\\]{1,100}|[0-9a-f]{12})"')


def erasures_in(*journals: Path) -> set[str]:
    """Those of each journal that can be read."""
    found = set()
    for journal in journals:
        with contextlib.suppress(UserError), reading(journal) as database:
            found |= erasing.erasures(database)
    return found


def known_erasures(data: DataFolder, room: str) -> set[str]:
    """Also those that only a backup still knows of."""
    return erasures_in(data.journal(room), *data.backups(room), *data.room(room).glob("journal.*.sqlite"))


def clear_copies(data: DataFolder, room: str) -> None:
    """A copy is rewritten. One that holds an erased person and cannot be rewritten is deleted."""
    if not (aliases := erasures_in(data.journal(room))):
        return
    for path in list(_copies(data, room)):
        is_cleared = path.suffix == ".sqlite" and _rewrite(path, aliases)
        if not is_cleared and path.exists() and _holds(path, aliases):
            path.unlink()


def catch_up(copy: sqlite3.Connection, aliases: Collection[str]) -> None:
    """Erase these people from a copy, and leave no trace of them in its unused space."""
    if aliases:
        with copy:
            erasing.catch_up(copy, aliases)
        copy.execute("VACUUM")


def without_erased(guests: bytes, aliases: Collection[str]) -> bytes | None:
    """A file of guests, less these people. None if it is too damaged for that."""
    if not aliases:
        return guests

    def kept(fields: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in fields.items() if not _is_among(key, aliases)}

    try:
        return json.dumps(json.loads(guests, object_hook=kept), ensure_ascii=False).encode()
    except ValueError:
        return None


def _copies(data: DataFolder, room: str) -> Iterator[Path]:
    in_use = {JOURNAL, JOURNAL + LOG, JOURNAL + INDEX, GUESTS}
    for pattern in ("journal.*sqlite*", "restored.part*", "guests.damaged"):
        yield from sorted(path for path in data.room(room).glob(pattern) if path.name not in in_use)
    for folder in (data.path / BACKUPS / room, data.path / BACKUPS / REPLACED / "rooms" / room):
        yield from sorted(filter(Path.is_file, folder.glob("*")))


def _rewrite(path: Path, aliases: set[str]) -> bool:
    """Returns whether the copy was sound enough. It keeps its format, so that its release can open it."""
    with scratch() as copy:
        try:
            with read_only(path) as database:
                is_first = schema.format_of(database) == 1
                if not (_holds(path, aliases) if is_first else aliases - {*erasing.erased_in(database, 0)}):
                    return True
                database.backup(copy)
            catch_up(copy, aliases)
        except FAULTS as error:
            if is_disks_fault(error):
                raise
            return False
        copy_to(copy, path)
    for suffix in (LOG, INDEX):
        beside(path, suffix).unlink(missing_ok=True)
    return True


def _holds(path: Path, aliases: set[str]) -> bool:
    """Whether a file has an erased person's id, and is older than their erasure."""
    content = path.read_bytes()
    missing = [alias for alias in aliases if alias.encode() not in content]
    ids = {*_ID.findall(content)} if missing else ()
    return any(_is_among(found.decode(errors="replace"), missing) for found in ids)


def _is_among(person: str, aliases: Collection[str]) -> bool:
    return any(stands_for(alias, person if ":" in person else _BUILT_IN + person) for alias in aliases)
