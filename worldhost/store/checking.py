"""Reads all of a journal, to find the damage that ordinary use would not come across for months."""

import sqlite3

from worldhost.store import history, ledger, scores
from worldhost.store.scores import ERASED, Outcome

_SUMS = f"""
SELECT coalesce(sum(earned), 0), coalesce(sum(won), 0), count(*), coalesce(sum(points), 0) FROM scores
WHERE counts AND person NOT GLOB '{ERASED}*' AND game IN (SELECT id FROM outcomes WHERE {{}})
"""
_TOTALS = """
SELECT coalesce(sum(earned), 0), coalesce(sum(wins), 0), coalesce(sum(games), 0), coalesce(sum(points), 0)
FROM totals WHERE scope GLOB ?1 OR scope GLOB 'teams ' || ?1
"""


def verify(database: sqlite3.Connection) -> None:
    """Raises one of `database.FAULTS` at the first damage."""
    if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("some of its pages are broken")
    history.read_notes(database)
    for setup, stored in database.execute("SELECT setup, checksum FROM games"):
        history.verified(setup, stored)
    finished, before = set(), (0, 0)
    for game, step, at, facts, stored in database.execute("SELECT * FROM steps ORDER BY game, step"):
        if step != (before[1] + 1 if game == before[0] else 1):
            raise ValueError("a step is missing")
        if ledger.has_results(history.verified(facts, stored, at)):
            finished.add(game)
        before = game, step
    for outcome in map(Outcome._make, database.execute("SELECT * FROM outcomes")):
        finished.discard(outcome.id)
        if scores.checksum_of(outcome, scores.rows_of(database, outcome.id)) != outcome.checksum:
            raise ValueError("a result has changed")
    if finished:
        raise ValueError("a result is missing")
    for scope, games in (("all", "1"), ("game *", "1"), ("season *", "season"), ("evening *", "evening")):
        if database.execute(_SUMS.format(games)).fetchone() != database.execute(_TOTALS, (scope,)).fetchone():
            raise ValueError("a sum has changed")
