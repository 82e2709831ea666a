"""Tells whether a room is a class's, whose results are for its hosts and for each pupil alone."""

import sqlite3
from collections.abc import Iterable

from worldhost.games.table.state import TableSettings

_SIGNS = {"preset": "class", "answers": "private"}  # either setting makes a game a class's
_HAS_SIGN = " OR ".join(f"lower(json_extract(setup, '$[0].{key}')) = '{is_}'" for key, is_ in _SIGNS.items())
_PLAYED = (
    f"SELECT 1 FROM outcomes JOIN games USING (id) WHERE id >= ? AND json_valid(setup) AND ({_HAS_SIGN})"
)
_searched: dict[str, int] = {}  # for each journal, the game before which there is none of a class


def is_for_class(games: Iterable[TableSettings]) -> bool:
    return any(
        str(getattr(each, key, "")).lower() == value for each in games for key, value in _SIGNS.items()
    )


def had_class(database: sqlite3.Connection) -> bool:
    """Whether any result is of a class's game. Old setups, which hold boards, are read once."""
    file = database.execute("PRAGMA database_list").fetchone()[2]
    (latest,) = database.execute("SELECT coalesce(max(id), 0) FROM outcomes").fetchone()
    if database.execute(_PLAYED, (min(_searched.get(file, 0), latest),)).fetchone():
        return True
    if file:
        _searched[file] = latest
    return False
