"""Checks a daemon's journals while it runs, and keeps a few recent, verified backups of each."""

import asyncio
import contextlib
import logging
import sqlite3
import threading
import time
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from worldhost.errors import UserError
from worldhost.files.disk import put_in_place, write_whole
from worldhost.store import copies, ledger
from worldhost.store.checking import verify
from worldhost.store.database import DamageError, copy_to, explained, reading
from worldhost.store.folder import BACKUPS, KEYS, DataFolder
from worldhost.store.journal import Journal
from worldhost.store.mark import Mark, read_mark
from worldhost.text.wording import Phrase, phrase

FIRST_SECONDS = 60.0
EVERY_SECONDS = 900.0
AT_STOP_SECONDS = 2.0  # no further room is begun after this
LATEST_KEPT = 3
DAYS_KEPT = 4  # and the last of each of so many days

log = logging.getLogger(__name__)


class Backups:
    """Use it as `async with Backups(data)`, once the folder is claimed and before the rooms open."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._journals: WeakValueDictionary[str, Journal] = WeakValueDictionary()
        self._mishaps: dict[str, list[Phrase]] = {}
        self._failures: dict[str, Phrase] = {}
        self._backed_up: dict[str, Mark] = {}
        self._lock = threading.Lock()
        self._keys = b""

    def open(self, room: str) -> Journal:
        """It waits for the disk."""
        path, clear = self._data.journal(room), partial(self._clear_copies, room)
        journal = self._journals[room] = Journal(path, partial(self._data.backups, room), clear)
        try:
            clear()  # a crash may have cut that short
        except UserError as error:
            log.error("%s: a backup may still hold an erased name. %s", room, error)
        journal.mishaps[:0] = self._mishaps.get(room, [])
        self._mishaps[room] = journal.mishaps
        if not path.exists() and (backups := self._data.backups(room)):
            journal.note_mishap("mishap_afresh", room=room, file=str(max(backups, key=_games_in)))
        return journal

    def mishaps(self, room: str) -> list[Phrase]:
        """What its hosts should know, in the words of the part "results"."""
        failure = self._failures.get(room)
        return [*self._mishaps.get(room, ()), *([failure] if failure else [])]

    async def __aenter__(self) -> "Backups":
        with contextlib.suppress(OSError):
            self._keys = (self._data.path / KEYS).read_bytes()
        self._task = asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        deadline = time.monotonic() + AT_STOP_SECONDS
        for room in list(self._mishaps):
            if time.monotonic() < deadline:
                await asyncio.to_thread(self.look_after, room)

    def look_after(self, room: str) -> None:
        """Check a room's journal and back it up, unless that was done and it has not changed since."""
        with self._lock:
            try:
                if self._keys and not (self._data.path / KEYS).exists() and self._data.path.exists():
                    write_whole(self._data.path / KEYS, self._keys, private=True)
                try:
                    self._back_up(room)
                except UserError:
                    if (journal := self._journals.get(room)) is None:
                        if not self._data.journal(room).exists():  # closed, and then removed
                            return
                        raise
                    journal.look_after()
                    self._back_up(room)
                self._failures.pop(room, None)
            except (UserError, OSError, sqlite3.Error) as error:
                reason = error.reason if isinstance(error, UserError) else str(error)
                log.error("%s has no new backup. %s", room, error)
                self._failures[room] = phrase("mishap_unchecked", reason=reason)

    def _clear_copies(self, room: str) -> None:
        with self._lock:  # or a backup that was begun before an erasure could be put in place after it
            try:
                copies.clear_copies(self._data, room)
            except (OSError, sqlite3.Error) as error:
                raise explained(error, self._data.path / BACKUPS / room) from error

    async def _run(self) -> None:
        await asyncio.sleep(FIRST_SECONDS)
        while True:
            for room in list(self._mishaps):
                began = time.monotonic()
                await asyncio.to_thread(self.look_after, room)
                await asyncio.sleep(min(9 * (time.monotonic() - began), 5))  # the games come first
            await asyncio.sleep(EVERY_SECONDS)

    def _back_up(self, room: str) -> None:
        journal, folder = self._data.journal(room), self._data.path / BACKUPS / room
        mark = read_mark(journal)
        if self._backed_up.get(room) == mark and journal.exists() and self._data.backups(room):
            return
        draft = folder / "unchecked.sqlite"
        try:
            with reading(journal) as database:
                for each in (folder.parent, folder):
                    each.mkdir(0o700, exist_ok=True)
                copy_to(database, draft)
            try:
                with reading(draft) as database:
                    verify(database)
                    games = ledger.count_finished(database)
            except DamageError as error:
                raise DamageError(error.cause, journal) from None
            put_in_place(
                draft, folder / f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{games}-games.sqlite"
            )
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
        self._backed_up[room] = mark
        for path in surplus(self._data.backups(room)):
            path.unlink()


def surplus(backups: list[Path]) -> list[Path]:
    """Of backups, the newest first. The one with the most games stays, so that a loss cannot push it out."""
    last_of_day = {path.name[:8]: path for path in reversed(backups)}
    kept = {*backups[:LATEST_KEPT], *list(last_of_day.values())[-DAYS_KEPT:], max(backups, key=_games_in)}
    return [path for path in backups if path not in kept]


def _games_in(backup: Path) -> int:
    count = backup.name.split("-")[2]
    return int(count) if count.isdecimal() else 0
