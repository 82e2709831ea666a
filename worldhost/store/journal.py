"""A room's journal: one SQLite file with every game that it has played, fact by fact.

Its methods wait for the disk, so a live room calls them off the event loop, one at a time.
"""

import contextlib
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import GenericAlias
from typing import Any

import msgspec
from msgspec import Struct

from worldhost.errors import UserError, refuse_newer
from worldhost.games.game import AnyGame
from worldhost.games.match import RecordedStep, Setup, replay
from worldhost.games.registry import facts_decoder, load_game
from worldhost.games.table.facts import Finished

# The step that leads from format 1 to 2 comes first. A released step never changes, and commits nothing.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = []
FORMAT = 1 + len(MIGRATIONS)
_APPLICATION_ID = 0x57484A4C  # "WHJL"
_NO_ACCESS = tuple(f"SQLITE_{name}" for name in ("CANTOPEN", "READONLY", "PERM", "IOERR", "FULL", "BUSY"))
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT, title TEXT, setup TEXT, checksum INTEGER,
                    opened REAL, finished REAL);
CREATE TABLE steps (game INTEGER, step INTEGER, at REAL, facts TEXT, checksum INTEGER,
                    PRIMARY KEY (game, step)) WITHOUT ROWID;
CREATE TABLE results (game INTEGER, place INTEGER, person TEXT, name TEXT, points INTEGER, winner INTEGER,
                      badges TEXT, PRIMARY KEY (game, place)) WITHOUT ROWID;
CREATE TABLE clock (at REAL);
INSERT INTO clock VALUES (0);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = 1;
COMMIT;
"""
_RANKS = """
SELECT name, sum(winner) AS wins, sum(points) AS total, count(*), max(results.game)
FROM results JOIN games ON games.id = results.game WHERE games.game = ? AND (points != 0 OR winner)
GROUP BY person ORDER BY wins DESC, total * ? DESC, name LIMIT ?
"""


class Opening(Struct, frozen=True):
    """A new game. The entries that follow belong to it."""

    setup: Setup
    title: str


Record = Opening | RecordedStep


class Saved(Struct, frozen=True):
    number: int
    setup: Setup
    history: list[RecordedStep]
    at: float  # room time


class Rank(Struct, frozen=True):
    name: str  # the latest that this person had
    wins: int
    points: int
    games: int


class Journal:
    def __init__(self, path: Path | None) -> None:
        """With no path it is kept in memory. A damaged or newer file is refused, and left as it is."""
        self.path = path
        self.saved = None
        if path and path.exists():
            with reading(path) as database:
                self.saved = read_game(database)
            _upgrade(path)
        self._game, self._steps = (self.saved.number, len(self.saved.history)) if self.saved else (0, 0)
        self._database: sqlite3.Connection | None = None
        self._durable = True

    def write(self, records: Sequence[Record], at: float) -> None:
        """All or nothing. After an OSError or sqlite3.Error, the same records may be written again."""
        game, steps = self._game, self._steps
        try:
            database = self._connect()
            if self._durable != bool(records):  # a lost tick of the clock is no loss worth a sync
                self._durable = bool(records)
                database.execute(f"PRAGMA synchronous = {'FULL' if records else 'NORMAL'}")
            with database:
                for record in records:
                    game, steps = (game + 1, 0) if isinstance(record, Opening) else (game, steps + 1)
                    _insert(database, record, game, steps)
                if not records:
                    database.execute("UPDATE clock SET at = ?", (at,))
        except sqlite3.Error as error:
            self.close()  # a file that was opened while it was read-only would stay so
            raise OSError(str(error)) from error
        self._game, self._steps = game, steps

    def ranks(self, game: AnyGame, limit: int) -> list[Rank]:
        return read_ranks(self._connect(), game, limit)

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _connect(self) -> sqlite3.Connection:
        if self._database is None:
            if self.path and not self.path.exists():
                self.path.touch(0o600)
            self._database = database = sqlite3.connect(
                self.path or ":memory:", timeout=1, check_same_thread=False
            )
            database.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = 16"
            )
            self._durable = True
            if not _has_tables(database):
                database.executescript(_SCHEMA)
            _migrate(database)
        return self._database


@contextlib.contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a journal to read it, also while a daemon writes to it. Faults become a UserError.

    An older one is read through a migrated copy, so that a reader changes nothing.
    """
    try:
        with contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("BEGIN")
            _check_format(database, path)
            if _format(database) > len(MIGRATIONS):
                yield database
                return
            with contextlib.closing(sqlite3.connect("")) as copy:
                if _has_tables(database):
                    database.backup(copy)
                else:
                    copy.executescript(_SCHEMA)
                _migrate(copy)
                yield copy
    except (sqlite3.Error, msgspec.MsgspecError, ValueError, LookupError, TypeError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_NO_ACCESS):
            remedy = "Check its owner and its permissions, and that the disk has room."
            raise UserError(f"This journal cannot be opened ({error}). {remedy}", path) from None
        cause = str(error) if isinstance(error, sqlite3.Error) else "its records do not add up"
        remedy = "Restore it from a backup, or move it away to start this room afresh."
        raise UserError(f"This journal is damaged ({cause}), and was left as it is. {remedy}", path) from None


def read_game(database: sqlite3.Connection, number: int | None = None) -> Saved | None:
    """One game, by default the latest."""
    which = "SELECT id, game, setup, checksum FROM games WHERE id = coalesce(?, (SELECT max(id) FROM games))"
    row = database.execute(which, (number,)).fetchone()
    if row is None:
        return None
    game = load_game(row[1])
    kinds: Any = GenericAlias(tuple, (game.settings_type, game.board_type))
    setup = Setup(game, *msgspec.json.decode(_verified(row[2], row[3]), type=kinds))
    history = []
    steps = "SELECT step, at, facts, checksum FROM steps WHERE game = ? ORDER BY step"
    for step, at, facts, checksum in database.execute(steps, (row[0],)):
        history.append(RecordedStep(at, facts_decoder(game).decode(_verified(facts, checksum, at))))
        if step != len(history):
            raise ValueError("a step is missing")
    replay(setup, history)
    (clock,) = database.execute("SELECT at FROM clock").fetchone()
    return Saved(row[0], setup, history, max([clock, *(entry.at for entry in history)]))


def read_ranks(database: sqlite3.Connection, game: AnyGame, limit: int) -> list[Rank]:
    """The all-time standings of one game: by wins, then by points."""
    rows = database.execute(_RANKS, (game.name, -1 if game.lowest_wins else 1, limit))
    return [Rank(*row[:4]) for row in rows]


def _insert(database: sqlite3.Connection, record: Record, game: int, step: int) -> None:
    if isinstance(record, Opening):
        setup = msgspec.json.encode((record.setup.settings, record.setup.board)).decode()
        row = (game, record.setup.game.name, record.title, setup, _checksum(setup), time.time())
        database.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, NULL)", row)
        return
    facts = msgspec.json.encode(record.facts).decode()
    database.execute(
        "REPLACE INTO steps VALUES (?, ?, ?, ?, ?)",
        (game, step, record.at, facts, _checksum(facts, record.at)),
    )
    for fact in record.facts:
        if isinstance(fact, Finished):
            database.execute(
                "UPDATE games SET finished = coalesce(finished, ?) WHERE id = ?", (time.time(), game)
            )
            database.execute("DELETE FROM results WHERE game = ?", (game,))
            rows = [
                (game, place, each.person, each.name, each.points, each.winner, " ".join(each.badges))
                for place, each in enumerate(fact.standings, 1)
            ]
            database.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def _upgrade(path: Path) -> None:
    """Bring a sound journal to today's format. A copy that the older release can open stays beside it."""
    try:
        with contextlib.closing(sqlite3.connect(path)) as database:
            if not 0 < (version := _format(database)) <= len(MIGRATIONS):
                return
            kept = path.with_name(f"{path.stem}.format-{version}{path.suffix}")
            draft = kept.with_name(f"{kept.name}.part")
            draft.unlink(missing_ok=True)
            draft.touch(0o600)
            with contextlib.closing(sqlite3.connect(draft)) as copy:
                database.backup(copy)
            draft.replace(kept)
            _migrate(database)
    except (OSError, sqlite3.Error) as error:
        remedy = "Nothing was lost. Check its permissions, and that the disk has room for a copy of it."
        raise UserError(f"This journal cannot be upgraded ({error}). {remedy}", path) from None


def _migrate(database: sqlite3.Connection) -> None:
    """One transaction a step, so that a crash leaves one whole format or the next."""
    for step in MIGRATIONS[_format(database) - 1 :]:
        with database:
            database.execute("BEGIN IMMEDIATE")
            step(database)
            database.execute(f"PRAGMA user_version = {_format(database) + 1}")


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    (owner,) = database.execute("PRAGMA application_id").fetchone()
    if owner != _APPLICATION_ID and _has_tables(database):
        raise UserError("This is not a worldhost journal, and was left as it is. Move it away.", path)
    refuse_newer("journal", _format(database), 1 + len(MIGRATIONS), path)


def _has_tables(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def _checksum(text: str, at: float = 0.0) -> int:
    """SQLite notices a broken page, but not a changed byte within a value."""
    return zlib.crc32(f"{at:.6f}{text}".encode())


def _verified(text: str, checksum: int, at: float = 0.0) -> str:
    if _checksum(text, at) != checksum:
        raise ValueError("a record has changed")
    return text
