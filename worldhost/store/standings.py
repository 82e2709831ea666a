"""The tables of an evening, a season and all time, from a journal's running sums (rules G10, V2 and V5)."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.table.game import AnyGame
from worldhost.store import exports
from worldhost.store.database import reading

SCOPE = re.compile(r"all|(evening|season)(?: ([0-9]{1,9}))?")
_BEST = """
SELECT person, coalesce(name, person), earned, wins, games, points, badges
FROM (SELECT * FROM totals WHERE scope = ? ORDER BY {order} LIMIT ?) LEFT JOIN people USING (person)
ORDER BY {order}, 2
"""


class Rank(Struct, frozen=True):
    """A person's record in one game, over all time."""

    name: str  # the latest that this person had
    wins: int
    points: int
    games: int
    rank: int = 0  # equal records share one


class StandingsRow(Struct, frozen=True):
    rank: int  # equal points share one
    person: str
    name: str
    points: int  # evening points
    wins: int
    games: int
    badges: dict[str, int]


class Standings(Struct, frozen=True):
    scope: str  # "all", or with its number: "season 2", "evening 14"
    title: str  # a season's name
    games: int
    rows: list[StandingsRow]
    teams: list[StandingsRow]


class Season(Struct, frozen=True):
    number: int
    name: str  # empty until a host names it
    began: datetime


def standings(journal: Path, scope: str = "season", limit: int = 100) -> Standings:
    """`scope` is "all", or "evening" or "season", with a number or for the latest. A limit of -1 is none."""
    with reading(journal, may_be_missing=True) as database:
        return read_table(database, scope, limit)


def seasons(journal: Path) -> list[Season]:
    with reading(journal, may_be_missing=True) as database:
        return read_seasons(database)


def people(journal: Path, limit: int = -1) -> list[tuple[str, str]]:
    """The id and name of those who are in any result, the latest to have played first."""
    with reading(journal, may_be_missing=True) as database:
        found = "SELECT person, name FROM people ORDER BY game DESC, name LIMIT ?"
        return database.execute(found, (limit,)).fetchall()


def table_file(table: Standings, form: str) -> bytes:
    """As "csv" or "json"."""
    if form == "json":
        return exports.json_text(standings=table).encode()
    rows = (
        (kind, row.rank, row.name, row.points, row.wins, row.games, _badges(row))
        for kind, side in (("person", table.rows), ("team", table.teams))
        for row in side
    )
    return exports.csv_file(
        exports.csv_text(("kind", "rank", "name", "points", "wins", "games", "badges"), rows)
    )


def read_table(database: sqlite3.Connection, scope: str, limit: int) -> Standings:
    if not (found := SCOPE.fullmatch(scope)):
        raise UserError("There are no such standings. Ask for all, season, season N, evening or evening N.")
    title = ""
    if found[1] == "season":
        names = {season.number: season.name for season in read_seasons(database)}
        number = int(found[2] or max(names))
        scope, title = f"season {number}", names.get(number, "")
    elif found[1]:
        scope = f"evening {int(found[2] or last_evening(database))}"
    (games,) = database.execute("SELECT games FROM scopes WHERE scope = ?", (scope,)).fetchone() or (0,)
    return Standings(
        scope, title, games, _rows(database, scope, limit), _rows(database, f"teams {scope}", limit)
    )


def read_ranks(database: sqlite3.Connection, game: AnyGame, limit: int) -> list[Rank]:
    """The all-time standings of one game: by wins, then by points."""
    order = f"wins DESC, points {'ASC' if game.lowest_wins else 'DESC'}"
    rows = database.execute(_BEST.format(order=order), (f"game {game.name}", limit))
    return [Rank(row[1], row[3], row[5], row[4], rank) for rank, row in _ranked(rows, 3, 5)]


def read_seasons(database: sqlite3.Connection) -> list[Season]:
    rows = database.execute("SELECT * FROM seasons ORDER BY number")
    return [Season(number, name, datetime.fromtimestamp(int(began), UTC)) for number, name, began in rows]


def last_evening(database: sqlite3.Connection) -> int:
    """An evening that has no finished game yet is the latest only while it is being played."""
    latest = """SELECT max(coalesce((SELECT max(evening) FROM outcomes), 0),
                           coalesce((SELECT evening FROM games ORDER BY id DESC LIMIT 1), 0))"""
    return int(database.execute(latest).fetchone()[0])


def find_person(database: sqlite3.Connection, name: str) -> tuple[str, str] | None:
    """By id, or by name: of several with that name, the latest to have played."""
    rows = database.execute(
        "SELECT person, name FROM people WHERE person = ? OR folded = ? ORDER BY game DESC",
        (name, name.casefold()),
    ).fetchall()
    fitting = [row for row in rows if row[0] == name] or [
        row for row in rows if row[1].casefold() == name.casefold()
    ]
    return next(iter(fitting), None)


def _rows(database: sqlite3.Connection, scope: str, limit: int) -> list[StandingsRow]:
    rows = database.execute(_BEST.format(order="earned DESC"), (scope, limit))
    return [
        StandingsRow(rank, person, name, earned, wins, games, json.loads(badges))
        for rank, (person, name, earned, wins, games, _, badges) in _ranked(rows, 2)
    ]


def _ranked(rows: Iterable[Sequence[Any]], *columns: int) -> Iterator[tuple[int, Sequence[Any]]]:
    rank, before = 0, None
    for count, row in enumerate(rows, 1):
        if (record := [row[column] for column in columns]) != before:
            rank, before = count, record
        yield rank, row


def _badges(row: StandingsRow) -> str:
    return ", ".join(f"{count} {badge}" for badge, count in sorted(row.badges.items()))
