"""A room's journal: one SQLite file with every game that it has played, fact by fact.

Its methods wait for the disk, so a live room calls them off the event loop.
"""

import contextlib
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from worldhost.files.disk import put_in_place
from worldhost.games.table.game import AnyGame
from worldhost.games.table.match import RecordedStep
from worldhost.store import erasing, history, ledger, renaming, schema, standings
from worldhost.store.checking import verify
from worldhost.store.database import (
    FAULTS,
    copy_to,
    explained,
    is_disks_fault,
    reading,
    roll_back,
    scratch,
    upgrade,
)
from worldhost.store.history import read_game
from worldhost.store.mark import (
    LOG,
    Mark,
    beside,
    has_log,
    has_stale_log,
    read_mark,
    set_aside,
    spare_name,
    write_mark,
)
from worldhost.store.records import Combined, Erased, Opening, Record, Renamed, RoomNote, Saved, SeasonBegun
from worldhost.store.salvage import Loss, salvage
from worldhost.store.standings import Rank, Standings, read_ranks
from worldhost.text.wording import Phrase, phrase, words_in

_WRITES_IN_A_LOG = 400
_SETTINGS = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = 16; PRAGMA wal_autocheckpoint = 0;
PRAGMA fullfsync = ON; PRAGMA secure_delete = ON
"""

T = TypeVar("T")
log = logging.getLogger(__name__)


class Journal:
    def __init__(
        self,
        path: Path | None,
        backups: Callable[[], Sequence[Path]] = list,
        clear_copies: Callable[[], None] = lambda: None,
    ) -> None:
        """With no path it is kept in memory. A newer file, or one whose latest game is damaged, is refused.

        Other damage is mended when it is met, with the help of the first of `backups` that opens.
        """
        self.path = path
        self.saved: Saved | None = None
        self.notes: dict[str, str] = {}  # these three are as of the opening
        self.merged: dict[str, str] = {}
        self.last_evening = 0
        self.mishaps: list[Phrase] = []  # for the hosts, in the words of the part "results"
        self._backups, self._clear_copies = backups, clear_copies
        self._lock = threading.RLock()
        self._database: sqlite3.Connection | None = None
        self._files: list[tuple[int, int] | None] = []
        self._durable = True
        self._is_closed = False
        self._writes = 0
        self._mark = Mark()
        self._playing: list[Opening | RecordedStep] = []  # the latest game, so that mending loses none of it
        if path:
            self._open(path)

    def write(self, records: Sequence[Record], at: float) -> None:
        """All or nothing. After an OSError, the same records may be written again."""
        try:
            self._mending(lambda database: self._write(database, records, at))
        except FAULTS as error:
            raise OSError(str(error)) from error

    def ranks(self, game: AnyGame, limit: int) -> list[Rank]:
        return self.ask(lambda database: read_ranks(database, game, limit))

    def standings(self, scope: str, limit: int = -1) -> Standings:
        return self.ask(lambda database: standings.read_table(database, scope, limit))

    def person_named(self, name: str) -> tuple[str, str] | None:
        """The id and the name of someone who is in any result."""
        return self.ask(lambda database: standings.find_person(database, name))

    def ask(self, question: Callable[[sqlite3.Connection], T]) -> T:
        """Raises UserError if there is no answer."""
        try:
            return self._mending(question)
        except (*FAULTS, OSError) as error:
            raise explained(error, self.path) from error

    def leave_no_trace(self) -> None:
        """After an erasure: clear the file's unused space, its log and its copies. Raises UserError."""

        def compact(database: sqlite3.Connection) -> None:
            if self.path:
                self._set_durable(database, True)
                database.execute("VACUUM")
                self._empty_log(database, patience=3000)

        self.ask(compact)
        self._clear_copies()

    def look_after(self) -> None:
        """Mend whatever a full check finds. The room waits meanwhile."""
        with self._lock:
            if not self._is_closed:
                self.ask(verify)

    def close(self) -> None:
        with self._lock:
            if self._database:
                with contextlib.suppress(*FAULTS, OSError):
                    self._connect()  # the last chance to save a journal that was deleted
            self._disconnect()
            self._is_closed = True

    def note_mishap(self, key: str, loss: Loss | None = None, **values: object) -> None:
        self.mishaps.append(loss.after(phrase(key, **values)) if loss else phrase(key, **values))
        log.error("%s: %s", self.path, words_in("en", "results").written(self.mishaps[-1]))

    def _open(self, path: Path) -> None:
        mark = read_mark(path)
        if has_stale_log(path):
            self.note_mishap("mishap_stale_log", file=beside(set_aside(path, "stale", (LOG,)), LOG).name)
        if not path.exists():
            return
        was_killed = has_log(path)
        roll_back(path)
        with reading(path) as database:
            self.saved, self.notes = read_game(database), history.read_notes(database)
            self.merged = dict(database.execute("SELECT * FROM merges"))
            self.last_evening = standings.last_evening(database)
            epoch = min(mark.epoch, *database.execute("SELECT epoch FROM clock").fetchone())
            self._mark = Mark(epoch, *history.latest_step(database), ledger.count_finished(database))
            self._playing = _as_records(database, self.saved)
        upgrade(path)
        if self._mark[1:] < mark[1:]:
            self.note_mishap(
                "mishap_behind", Loss(max(0, mark.finished - self._mark.finished), is_set_back=True)
            )
        if was_killed:
            self.ask(verify)

    def _mending(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            try:
                try:
                    return work(self._connect())
                except FAULTS as error:
                    if is_disks_fault(error) or not (self.path and self._database) or self._is_sound():
                        raise
                    self._mend(self.path, self._database)
                    return work(self._connect())
            except sqlite3.Error:
                if self.path and self._files == _identities(self.path):
                    self._disconnect()  # a file that was opened while it was read-only would stay so
                raise

    def _is_sound(self) -> bool:
        assert self._database
        try:
            verify(self._database)
        except FAULTS:
            return False
        return True

    def _write(self, database: sqlite3.Connection, records: Sequence[Record], at: float) -> None:
        if self._durable != bool(records):  # a lost tick of the clock is no loss worth a sync
            self._set_durable(database, bool(records))
        _, game, step, finished = self._mark
        is_milestone = False
        with database:
            for record in records:
                if isinstance(record, RecordedStep):
                    step += 1
                    taken = _add_step(database, game, step, record)
                    finished = ledger.count_finished(database) if taken else finished
                    is_milestone |= not taken.isdisjoint((ledger.FINISHED, ledger.TALLIED))
                elif isinstance(record, Opening):
                    is_milestone |= erasing.finish_erasing(database, game)
                    game, step = history.next_game(database), 0
                    history.add_game(database, game, record)
                else:
                    _add_other(database, record)
                    is_milestone |= not isinstance(record, RoomNote)
            is_rewritten = bool(self.path) and any(isinstance(each, Erased | Renamed) for each in records)
            playing = _as_records(database, read_game(database)) if is_rewritten else []
            if not records:
                database.execute("UPDATE clock SET at = ?", (at,))
        self._mark, self._writes = Mark(self._mark.epoch, game, step, finished), self._writes + 1
        if self.path:
            for record in records:
                if isinstance(record, Opening):
                    self._playing = [record]
                elif isinstance(record, RecordedStep):
                    self._playing.append(record)
            self._playing = playing or self._playing
            if is_milestone or self._writes >= _WRITES_IN_A_LOG:
                self._empty_log(database)
            elif records:
                write_mark(self.path, self._mark)

    def _set_durable(self, database: sqlite3.Connection, durable: bool) -> None:
        database.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self._durable = durable

    def _empty_log(self, database: sqlite3.Connection, patience: int = 20) -> None:
        """One flipped bit voids all that follows it in the log, so no result is left to wait there."""
        assert self.path
        with contextlib.suppress(sqlite3.Error):  # it is committed, and the next write tries again
            self._writes = _WRITES_IN_A_LOG
            with database:
                database.execute("UPDATE clock SET epoch = max(epoch + 1, ?)", (int(time.time()),))
            database.execute(f"PRAGMA busy_timeout = {patience}")  # ms: a reader must not hold up the game
            try:
                (busy, *_) = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                database.execute("PRAGMA busy_timeout = 1000")
            self._writes = _WRITES_IN_A_LOG - 20 if busy else 0
            if not busy:
                self._mark = self._mark._replace(
                    epoch=database.execute("SELECT epoch FROM clock").fetchone()[0]
                )
        write_mark(self.path, self._mark)

    def _connect(self) -> sqlite3.Connection:
        path = self.path
        if self._database and path and self._files != _identities(path):
            self._rescue(path, self._database)
        if self._database is None:
            if path and not path.exists():
                if self._mark.game:
                    raise FileNotFoundError("it has been deleted; `worldhost restore` brings back a backup")
                path.parent.mkdir(0o700, parents=True, exist_ok=True)
                path.touch(0o600)
            database = sqlite3.connect(path or ":memory:", timeout=1, check_same_thread=False)
            try:
                database.executescript(_SETTINGS)
                schema.migrate(database)
            except sqlite3.Error:
                database.close()
                raise
            self._database, self._durable = database, True
            if path:
                self._empty_log(database)
                self._files = _identities(path)
        return self._database

    def _disconnect(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _rescue(self, path: Path, database: sqlite3.Connection) -> None:
        """Its files were deleted or replaced, but the open connection still reads them."""
        for folder in reversed([folder for folder in path.parents if not folder.exists()]):
            folder.mkdir(0o700, exist_ok=True)  # the guests' codes may be saved there meanwhile
        copy_to(database, rescued := spare_name(path, "rescued"))
        was_replaced = _identities(path)[0] not in (None, self._files[0])
        self._disconnect()
        if was_replaced:
            set_aside(path, "replaced", ("",))
        for suffix in (LOG, "-shm"):
            beside(path, suffix).unlink(missing_ok=True)
        put_in_place(rescued, path)
        self.note_mishap("mishap_deleted", Loss())

    def _mend(self, path: Path, database: sqlite3.Connection) -> None:
        """In place and in one transaction, so that readers and a crash meet the old journal or the new."""
        kept = spare_name(path, "damaged")
        copy_to(database, kept)
        with scratch() as sound:
            loss = salvage(database, self._backups(), self._mark, sound)
            with sound:
                for step, record in enumerate(self._playing if loss.is_set_back else ()):
                    if isinstance(record, Opening):
                        history.add_game(sound, self._mark.game, record)
                    else:
                        _add_step(sound, self._mark.game, step, record)
                sound.execute("UPDATE clock SET epoch = ?", (self._mark.epoch,))
            finished = ledger.count_finished(sound)
            loss.results, loss.is_set_back = max(0, self._mark.finished - finished), False
            self._set_durable(database, True)
            sound.backup(database)
        self._mark = self._mark._replace(finished=finished)
        self._empty_log(database)
        self.note_mishap("mishap_mended", loss, file=kept.name)


def _as_records(database: sqlite3.Connection, saved: Saved | None) -> list[Opening | RecordedStep]:
    if saved is None:
        return []
    (title,) = database.execute("SELECT title FROM games WHERE id = ?", (saved.number,)).fetchone()
    return [Opening(saved.setup, title, saved.evening), *saved.history]


def _add_step(database: sqlite3.Connection, game: int, step: int, record: RecordedStep) -> set[str]:
    facts = msgspec.json.encode(record.facts).decode()
    history.add_step(database, game, step, record.at, facts)
    return ledger.take_in(database, game, facts) if ledger.concerns_results(facts) else set()


def _add_other(
    database: sqlite3.Connection, record: RoomNote | SeasonBegun | Erased | Renamed | Combined
) -> None:
    match record:
        case RoomNote(key, text):
            history.set_note(database, key, text)
        case SeasonBegun(name):
            ledger.begin_season(database, name)
        case Erased(person, salt):
            erasing.erase(database, person, salt)
        case Renamed(person, name):
            renaming.rename(database, person, name)
        case Combined(old, new):
            ledger.merge(database, old, new)


def _identities(path: Path) -> list[tuple[int, int] | None]:
    """Which files the journal and its log are. Windows lets neither be deleted while it is open."""
    found: list[tuple[int, int] | None] = []
    for name in () if sys.platform == "win32" else (path, f"{path}{LOG}"):
        try:
            status = os.stat(name)  # noqa: PTH116 (before every write, and a Path is slow to make)
            found.append((status.st_dev, status.st_ino))
        except FileNotFoundError:
            found.append(None)
    return found
