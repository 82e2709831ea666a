"""Takes a person out of a journal. Their name goes, and an alias takes the place of their id.

The table `erasures` has the aliases. A row of 1.1.0 has the id itself, until its game is over.
"""

import sqlite3
from collections.abc import Collection, Mapping

from worldhost.store import history, ledger, renaming, schema
from worldhost.store.aliases import NO_NAME, alias_for, is_alias, stands_for
from worldhost.store.scores import ERASED, ScoreRow


def erase(database: sqlite3.Connection, person: str, salt: str) -> None:
    """From every game, with all who were merged into them. A ban of theirs stands."""
    _erase(database, {each: alias_for(each, salt) for each in renaming.with_merged(database, person)})


def erasures(database: sqlite3.Connection) -> set[str]:
    """The aliases of all who were erased."""
    people = (person for (person,) in database.execute("SELECT person FROM erasures"))
    return {person if is_alias(person) else alias_for(person, "") for person in people}


def catch_up(database: sqlite3.Connection, aliases: Collection[str]) -> None:
    """Make those erasures that a backup is too old to have."""
    if schema.format_of(database) == 1:  # the copy that is kept for going back to 1.0.0
        if ids := _found(database, aliases):
            renaming.rewrite(database, ids, NO_NAME)
        for person, alias in ids.items():
            query = "UPDATE results SET person = ?, name = ? WHERE person = ?"
            database.execute(query, (alias, NO_NAME, person))
        return
    finish_erasing(database, renaming.EVERY_GAME)
    if missing := {*aliases} - erasures(database):
        _erase(database, _found(database, missing))
        _note(database, missing)


def erase_again(database: sqlite3.Connection) -> None:
    """For games that came from a backup. The latest is left alone, since a room may be playing it."""
    latest = history.latest_step(database)[0]
    finish_erasing(database, latest - 1)
    games = dict(database.execute("SELECT * FROM erasures"))
    for person, alias in _found(database, games).items():
        _erase_games(database, {person: alias}, min(games[alias], latest) - 1)


def finish_erasing(database: sqlite3.Connection, last: int) -> bool:
    """Finish what 1.1.0 erased up to that game. Returns whether there was anything."""
    rows = database.execute("SELECT * FROM erasures WHERE game <= ?", (last,)).fetchall()
    begun = [(person, game) for person, game in rows if not is_alias(person)]
    for person, game in begun:
        _erase_games(database, {person: (alias := alias_for(person, ""))}, game)
        database.execute("UPDATE OR REPLACE erasures SET person = ? WHERE person = ?", (alias, person))
    return bool(begun)


def erased_in(database: sqlite3.Connection, game: int) -> list[str]:
    return [person for (person,) in database.execute("SELECT person FROM erasures WHERE game >= ?", (game,))]


def _found(database: sqlite3.Connection, aliases: Collection[str]) -> dict[str, str]:
    """The ids that these aliases stand for, where the journal still has them."""
    if not aliases:
        return {}
    people = {person for person, _ in renaming.named_in(database)}
    table = "results" if schema.format_of(database) == 1 else "people"
    people.update(person for (person,) in database.execute(f"SELECT person FROM {table}"))
    return {person: alias for alias in sorted(aliases) for person in people if stands_for(alias, person)}


def _erase(database: sqlite3.Connection, ids: Mapping[str, str]) -> None:
    for person, alias in ids.items():
        if database.execute("SELECT 1 FROM bans WHERE person = ?", (person,)).fetchone():
            database.executemany("REPLACE INTO bans VALUES (?)", [(alias,), (ERASED + alias,)])
            database.execute("DELETE FROM bans WHERE person = ?", (person,))
        for column in ("old", "new"):
            database.execute(f"UPDATE merges SET {column} = ? WHERE {column} = ?", (alias, person))
        history.set_note(database, renaming.NAME_NOTE + person, "")
    _erase_games(database, ids, renaming.EVERY_GAME)
    _note(database, ids.values())


def _erase_games(database: sqlite3.Connection, ids: Mapping[str, str], last: int) -> None:
    def nameless(row: ScoreRow) -> ScoreRow:
        alias = ids[row.person.removeprefix(ERASED)]
        return row._replace(person=ERASED + alias, name="") if row.game <= last else row

    for person in ids:
        ledger.revise(database, person, nameless)
        ledger.revise(database, ERASED + person, nameless)
        database.execute("DELETE FROM people WHERE person = ? AND game <= ?", (person, last))
    if ids:
        renaming.rewrite(database, ids, NO_NAME, last)


def _note(database: sqlite3.Connection, aliases: Collection[str]) -> None:
    game = history.latest_step(database)[0]
    database.executemany("REPLACE INTO erasures VALUES (?, ?)", [(alias, game) for alias in aliases])
