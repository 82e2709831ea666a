"""Takes a person's name out of a journal's results, and out of the facts that replays are made of."""

import sqlite3
from collections.abc import Collection
from functools import partial
from typing import Any

import msgspec

from worldhost.store import history, ledger
from worldhost.store.scores import ERASED, ScoreRow

NO_NAME = "…"


def erase(database: sqlite3.Connection, person: str, game: int) -> None:
    """The room still plays from the facts of its present `game`, so those wait until the next one opens."""
    people = [
        person,
        *(old for (old,) in database.execute("SELECT old FROM merges WHERE new = ?", (person,))),
    ]
    database.executemany("REPLACE INTO erasures VALUES (?, ?)", [(each, game) for each in people])
    names = {name for (name,) in database.execute("SELECT name FROM scores WHERE person = ?", (person,))}
    ledger.revise(database, person, partial(_nameless, last=game))
    database.execute("DELETE FROM people WHERE person = ?", (person,))
    _rewrite(database, people, names, 0, game - 1)
    _rewrite(database, (), names, game, game)


def finish_erasing(database: sqlite3.Connection, game: int) -> bool:
    """The room has moved on from this game. Returns whether anyone was waiting for that."""
    if people := erased_in(database, game):
        _rewrite(database, people, set(), game, game)
    return bool(people)


def erase_again(database: sqlite3.Connection) -> None:
    """For rows that came from a backup, which may be older than an erasure."""
    for person, game in database.execute("SELECT * FROM erasures").fetchall():
        ledger.revise(database, person, partial(_nameless, last=game))
        _rewrite(database, [person], set(), 0, min(game, history.latest_step(database)[0] - 1))


def erased_in(database: sqlite3.Connection, game: int) -> list[str]:
    return [person for (person,) in database.execute("SELECT person FROM erasures WHERE game >= ?", (game,))]


def _nameless(row: ScoreRow, last: int) -> ScoreRow:
    return row._replace(person=ERASED + row.person, name="") if row.game <= last else row


def _rewrite(
    database: sqlite3.Connection, people: Collection[str], names: set[str], first: int, last: int
) -> None:
    """An evening's table has names and no ids, so it is cleared of each name that these people have had."""
    marks = [*(msgspec.json.encode(person).decode() for person in people), '"table.Billed"']
    any_mark = " OR ".join(["instr(facts, ?)"] * len(marks))
    steps = database.execute(
        f"SELECT * FROM steps WHERE game BETWEEN ? AND ? AND ({any_mark})",
        (first, last, *marks),
    )
    for game, step, at, text, stored in steps.fetchall():
        if (facts := cleared(history.verified(text, stored, at), people, names)) != text:
            history.add_step(database, game, step, at, facts)


def cleared(text: str, people: Collection[str], names: set[str]) -> str:
    """One step's facts without these people's names, which are added to `names`."""
    facts = msgspec.json.decode(text)
    _clear(facts, people, names)
    for fact in facts:
        if fact["fact"] == "table.Billed" and "table" in fact:
            fact["table"] = [
                [place, NO_NAME if name in names else name, *more] for place, name, *more in fact["table"]
            ]
    return msgspec.json.encode(facts).decode()


def _clear(value: Any, people: Collection[str], names: set[str]) -> None:
    if isinstance(value, dict):
        if "name" in value and value.get("person", value.get("id")) in people:
            names.add(value["name"])
            value["name"] = NO_NAME
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        _clear(each, people, names)
