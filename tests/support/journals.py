"""Journals with any results, without playing for them."""

import contextlib
import os
import shutil
import sqlite3

from worldhost.games.registry import load_game
from worldhost.games.table.facts import Arrived, Finished, Gathered, Started
from worldhost.games.table.match import RecordedStep, Setup
from worldhost.games.table.state import Standing
from worldhost.store.records import Opening


def step(*facts):
    return RecordedStep(1.0, facts)


def standings(game="codebreaker", **points):
    """The best first, as a game would give them."""
    sign = 1 if load_game(game).lowest_wins else -1
    order = sorted(points, key=lambda name: sign * points[name])
    won = {name: points[name] == points[order[0]] != 0 for name in order}
    return tuple(
        Standing(
            f"web:{name.lower()}", name, points[name], won[name], ("gold",) * won[name], idle=not points[name]
        )
        for name in order
    )


def lobby(*names, game="codebreaker", evening=0):
    kind = load_game(game)
    arrivals = (step(Arrived(f"web:{name.lower()}", name)) for name in names)
    return [Opening(Setup(kind, kind.settings_type()), game.title(), evening), step(Gathered()), *arrivals]


def finished(game="codebreaker", evening=0, **points):
    ending = Finished(standings(game, **points))
    return [*lobby(*points, game=game, evening=evening), step(Started()), step(ending)]


def as_if_killed(journal, folder):
    """A copy of an open journal's files, which is what a kill leaves."""
    return shutil.copytree(journal.path.parent, folder) / journal.path.name


def root_of(path, table):
    """The number of the page at which a table begins, and its size."""
    with contextlib.closing(sqlite3.connect(path)) as database:
        (root,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
        return root, database.execute("PRAGMA page_size").fetchone()[0]


def zero_page(path, page, size=4096):
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
        os.fsync(file.fileno())


def zero_table(path, table):
    zero_page(path, *root_of(path, table))
