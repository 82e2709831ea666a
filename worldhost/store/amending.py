"""A finished game as it stands today: its own facts, and then the merges and bans that came after them."""

import sqlite3
from collections.abc import Iterator

from worldhost.games.table.facts import Arrived, Banned, Fact, Finished, Merged, Tallied
from worldhost.games.table.match import RecordedStep, Setup, replay
from worldhost.games.table.result import result
from worldhost.games.table.state import Table
from worldhost.store import scores
from worldhost.store.history import read_game


def amended(database: sqlite3.Connection, game: int) -> tuple[Setup, list[RecordedStep]] | None:
    """Return a game's steps up to its last result, and one more if the room has changed that since.

    That step is never stored, so a lifted ban leaves no trace. Returns None if the game's moves are lost.
    """
    if (saved := read_game(database, game)) is None:
        return None
    results = (
        n
        for n, entry in enumerate(saved.history, 1)
        if any(isinstance(fact, Finished | Tallied) for fact in entry.facts)
    )
    history = saved.history[: max(results, default=None)]
    state, facts = replay(saved.setup, history), list[Fact]()
    for fact in _since(database, game, state):
        fact.apply(state, history[-1].at)
        facts.append(fact)
    if facts and state.over:
        facts.append(result(state, saved.setup.game.standings))
    return saved.setup, [*history, RecordedStep(history[-1].at, tuple(facts))] if facts else history


def _since(database: sqlite3.Connection, game: int, state: Table) -> Iterator[Fact]:
    """Yield what the room has decided about those who played. Apply each fact before asking for the next."""
    names = {row.person: row.name for row in scores.rows_of(database, game) if not row.is_team}
    for old, new in database.execute("SELECT * FROM merges ORDER BY old").fetchall():
        if state.has_played(old) and not state.people[old].host:
            if not state.has_played(new) or state.people[new].host:
                yield Arrived(new, names.get(new, state.name(old)))
            yield Merged(old, new)
    banned = scores.banned(database)
    for person in state.people.values():
        if state.has_played(person.id) and person.banned != (person.id in banned):
            yield Banned(person.id, not person.banned)
