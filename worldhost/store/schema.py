"""A journal's tables: those of format 1, and the numbered steps that lead on from there."""

import sqlite3
from collections.abc import Callable

from worldhost.store import ledger

APPLICATION_ID = 0x57484A4C  # "WHJL"

_FIRST = f"""
BEGIN;
CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT, title TEXT, setup TEXT, checksum INTEGER,
                    opened REAL, finished REAL);
CREATE TABLE steps (game INTEGER, step INTEGER, at REAL, facts TEXT, checksum INTEGER,
                    PRIMARY KEY (game, step)) WITHOUT ROWID;
CREATE TABLE results (game INTEGER, place INTEGER, person TEXT, name TEXT, points INTEGER, winner INTEGER,
                      badges TEXT, PRIMARY KEY (game, place)) WITHOUT ROWID;
CREATE TABLE clock (at REAL);
INSERT INTO clock VALUES (0);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
"""
_EVENINGS_AND_SEASONS = """
ALTER TABLE clock ADD epoch INTEGER DEFAULT 0;
ALTER TABLE games ADD evening INTEGER DEFAULT 0;
ALTER TABLE games ADD lowest_wins INTEGER DEFAULT 0;
UPDATE games SET lowest_wins = game = 'mastermind' OR EXISTS (
    SELECT 1 FROM results AS a JOIN results AS b ON b.game = a.game AND b.place = a.place + 1
    WHERE a.game = games.id AND a.points < b.points);

-- A finished game. Its number is the one that people see. Season 0 is the time before there were seasons.
CREATE TABLE outcomes (id INTEGER PRIMARY KEY, number INTEGER UNIQUE, game TEXT, title TEXT, finished REAL,
                       evening INTEGER, season INTEGER, lowest_wins INTEGER, checksum INTEGER);
CREATE INDEX outcomes_by_evening ON outcomes (evening);
INSERT INTO outcomes SELECT id, id, game, title, finished, 0, 0, lowest_wins, 0 FROM games
    WHERE finished IS NOT NULL;

-- Up to `team`, as the game declared it. The rest follows from who is banned, merged or erased today.
CREATE TABLE scores (game INTEGER, is_team INTEGER, person TEXT, name TEXT, points INTEGER, winner INTEGER,
                     badges TEXT, position INTEGER, idle INTEGER, team TEXT,
                     counts INTEGER DEFAULT 0, won INTEGER DEFAULT 0, earned INTEGER DEFAULT 0,
                     worn TEXT DEFAULT '', PRIMARY KEY (game, is_team, person)) WITHOUT ROWID;
CREATE INDEX scores_by_person ON scores (person);
INSERT INTO scores (game, is_team, person, name, points, winner, badges, position, idle, team)
    SELECT game, 0, person, name, points, winner, badges, place, 0, '' FROM results;
DROP TABLE results;

-- Running sums, so that standings take no longer after 1,000 games than after 100.
CREATE TABLE totals (scope TEXT, person TEXT, earned INTEGER, wins INTEGER, games INTEGER, points INTEGER,
                     badges TEXT, PRIMARY KEY (scope, person)) WITHOUT ROWID;
CREATE INDEX totals_by_earned ON totals (scope, earned);
CREATE INDEX totals_by_most ON totals (scope, wins, points);
CREATE INDEX totals_by_least ON totals (scope, wins DESC, points);
CREATE TABLE scopes (scope TEXT PRIMARY KEY, games INTEGER) WITHOUT ROWID;

CREATE TABLE people (person TEXT PRIMARY KEY, name TEXT, folded TEXT, game INTEGER) WITHOUT ROWID;
CREATE INDEX people_by_name ON people (folded);
CREATE TABLE bans (person TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO bans SELECT person FROM (
    SELECT coalesce(json_extract(value, '$.id'), json_extract(value, '$.person')) AS person,
           json_extract(value, '$.banned') AS banned, max(step)
    FROM steps, json_tree(facts)
    WHERE game = (SELECT max(id) FROM games)
          AND CASE type WHEN 'object' THEN json_type(value, '$.banned') IS NOT NULL END
    GROUP BY 1) WHERE banned AND person IS NOT NULL;
CREATE TABLE merges (old TEXT PRIMARY KEY, new TEXT) WITHOUT ROWID;
CREATE TABLE erasures (person TEXT PRIMARY KEY, game INTEGER) WITHOUT ROWID;
CREATE TABLE seasons (number INTEGER PRIMARY KEY, name TEXT, began REAL);
INSERT INTO seasons VALUES (1, '', CAST(strftime('%s') AS REAL));
CREATE TABLE notes (key TEXT PRIMARY KEY, text TEXT, checksum INTEGER) WITHOUT ROWID
"""


def _add_evenings_and_seasons(database: sqlite3.Connection) -> None:
    for statement in _EVENINGS_AND_SEASONS.split(";\n"):  # since `executescript` would commit
        database.execute(statement)


# The step that leads from format 1 to 2 comes first. A released step never changes, and commits nothing.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_add_evenings_and_seasons]
FORMAT = 1 + len(MIGRATIONS)


def format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def has_tables(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def is_outdated(database: sqlite3.Connection) -> bool:
    return format_of(database) <= len(MIGRATIONS)


def migrate(database: sqlite3.Connection) -> None:
    """One transaction a step, so that a crash leaves one whole format or the next."""
    if not has_tables(database):
        database.executescript(_FIRST)  # which leaves its transaction open for the first step
    for step in MIGRATIONS[format_of(database) - 1 :]:
        with database:
            if not database.in_transaction:
                database.execute("BEGIN IMMEDIATE")
            step(database)
            database.execute(f"PRAGMA user_version = {format_of(database) + 1}")
            if not is_outdated(database):  # today's code knows today's tables alone
                ledger.add_up_afresh(database)
