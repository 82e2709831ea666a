"""Games and their steps as rows, each with a checksum. The results follow from these."""

import sqlite3
import time
import zlib
from types import GenericAlias
from typing import Any

import msgspec
from msgspec import structs

from worldhost.games.registry import facts_decoder, load_game
from worldhost.games.table.match import RecordedStep, Setup, replay
from worldhost.store.records import Opening, Saved


def add_game(database: sqlite3.Connection, game: int, opening: Opening) -> None:
    setup = opening.setup
    text = msgspec.json.encode((setup.settings, setup.board)).decode()
    row = (game, setup.game.name, opening.title, text, checksum(text), time.time())
    database.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?)",
        (*row, opening.evening, setup.game.lowest_wins),
    )


def add_step(database: sqlite3.Connection, game: int, step: int, at: float, facts: str) -> None:
    database.execute(
        "REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", (game, step, at, facts, checksum(facts, at))
    )


def read_game(database: sqlite3.Connection, number: int | None = None) -> Saved | None:
    """One game, by default the latest."""
    row = database.execute(
        "SELECT id, evening FROM games WHERE id = coalesce(?, (SELECT max(id) FROM games))", (number,)
    ).fetchone()
    if row is None or (setup := read_setup(database, row[0])) is None:
        return None
    game, history, ids = setup.game, [], dict[str, str]()
    steps = "SELECT step, at, facts, checksum FROM steps WHERE game = ? ORDER BY step"
    for step, at, facts, stored in database.execute(steps, (row[0],)):
        history.append(RecordedStep(at, facts_decoder(game).decode(verified(facts, stored, at))))
        for fact in history[-1].facts:  # or a resumed game keeps hundreds of copies of each id
            if "person" in fact.__struct_fields__ and type(person := getattr(fact, "person")) is str:  # noqa: B009
                structs.force_setattr(fact, "person", ids.setdefault(person, person))
        if step != len(history):
            raise ValueError("a step is missing")
    replay(setup, history)
    (clock,) = database.execute("SELECT at FROM clock").fetchone()
    return Saved(row[0], setup, history, max([clock, *(entry.at for entry in history)]), row[1])


def read_setup(database: sqlite3.Connection, number: int) -> Setup | None:
    row = database.execute("SELECT game, setup, checksum FROM games WHERE id = ?", (number,)).fetchone()
    if row is None:
        return None
    text, game = verified(row[1], row[2]), load_game(row[0])
    kinds: Any = GenericAlias(tuple, (game.settings_type, game.board_type))
    return Setup(game, *msgspec.json.decode(text, type=kinds))


def latest_step(database: sqlite3.Connection) -> tuple[int, int]:
    """The latest game, and how many steps it has."""
    (game,) = database.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()
    (step,) = database.execute("SELECT coalesce(max(step), 0) FROM steps WHERE game = ?", (game,)).fetchone()
    return game, step


def set_note(database: sqlite3.Connection, key: str, text: str) -> None:
    if text:
        database.execute("REPLACE INTO notes VALUES (?, ?, ?)", (key, text, checksum(text)))
    else:
        database.execute("DELETE FROM notes WHERE key = ?", (key,))


def read_notes(database: sqlite3.Connection) -> dict[str, str]:
    return {key: verified(text, stored) for key, text, stored in database.execute("SELECT * FROM notes")}


def next_game(database: sqlite3.Connection) -> int:
    """A mended journal may have a result whose game is lost."""
    ids = "SELECT max(id) AS id FROM games UNION SELECT max(id) FROM outcomes"
    return int(database.execute(f"SELECT coalesce(max(id), 0) + 1 FROM ({ids})").fetchone()[0])


def checksum(text: str, at: float = 0.0) -> int:
    """SQLite notices a broken page, but not a changed byte within a value."""
    return zlib.crc32(f"{at:.6f}{text}".encode())


def verified(text: str, stored: int, at: float = 0.0) -> str:
    if checksum(text, at) != stored:
        raise ValueError("a record has changed")
    return text
