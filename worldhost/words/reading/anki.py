"""The notes of an Anki deck (.apkg), which is an SQLite database."""

import itertools
import json
import re
import sqlite3
import sys
from collections import Counter, defaultdict
from contextlib import closing

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    TOO_LARGE,
    Sheet,
    SheetRow,
    check_row_count,
    if_damaged,
)

# The newest first: beside it, the older ones hold only a card that says to update Anki.
PARTS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_ZSTD = b"\x28\xb5\x2f\xfd"
_MAX_STEPS = 2000  # of 10,000 of SQLite's instructions each


def deck_sheet(database: bytes, source: str) -> Sheet:
    with if_damaged("damaged_deck", source):
        names, notes = _notes(_unpacked(database, source) if database.startswith(_ZSTD) else database)
    check_row_count(len(notes), source)
    if not notes:
        return Sheet(form=said("as_deck"), rows=[])
    # The commonest kind of note gives the columns. Another kind's fields go under the same names, or places.
    columns = names[Counter(kind for kind, _ in notes).most_common(1)[0][0]][:MAX_COLUMNS]
    rows = []
    for number, (kind, fields) in enumerate(notes, 1):
        own = names[kind][:MAX_COLUMNS]
        places = (own.index(name) if name in own else n for n, name in enumerate(columns))
        rows.append(
            SheetRow(number, [fields[n] if n < len(fields) else "" for n in places] or fields[:MAX_COLUMNS])
        )
    return Sheet(form=said("as_deck"), rows=rows, names=columns)


def _unpacked(data: bytes, source: str) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    database = bytes(zstd.ZstdDecompressor().decompress(data, MAX_UNPACKED + 1))
    if len(database) > MAX_UNPACKED:
        raise UserError(TOO_LARGE, source)
    return database


def _notes(database: bytes) -> tuple[dict[int, list[str]], list[tuple[int, list[str]]]]:
    """The names of the fields of each kind of note; and each note's kind and fields."""
    names: dict[int, list[str]] = defaultdict(list)
    steps = itertools.count()
    with closing(sqlite3.connect(":memory:")) as db:
        # A database in memory cannot have a write-ahead log, which these two bytes would ask for.
        db.deserialize(database[:18] + b"\1\1" + database[20:])
        db.set_progress_handler(lambda: next(steps) > _MAX_STEPS, 10_000)
        # A view or a computed column could do any amount of work, and Anki has none.
        db.set_authorizer(
            lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_FUNCTION else sqlite3.SQLITE_OK
        )
        db.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        db.text_factory = lambda text: text.decode(errors="replace")
        tables = dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
        named_by = "fields" if "fields" in tables else "col"
        if any(
            re.search(r"(?i)\bas\b[^\n]*\(|\bas\s*\(", re.sub(r"(?s)/\*.*?\*/|--[^\n]*", "", tables[name]))
            for name in ("notes", named_by)
        ):
            raise ValueError
        if named_by == "fields":
            for kind, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
                names[kind].append(str(name))
        else:
            for kind, model in json.loads(db.execute("SELECT models FROM col").fetchone()[0]).items():
                names[int(kind)] = [str(field["name"]) for field in model["flds"]]
        found = db.execute("SELECT mid, flds FROM notes ORDER BY id LIMIT ?", (MAX_ROWS + 1,))
        return names, [(kind, fields.split("\x1f", MAX_COLUMNS)) for kind, fields in found]
