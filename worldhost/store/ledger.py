"""Keeps results and their running sums in step with the facts, in the transaction that stores those."""

import json
import re
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator

import msgspec
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.table.state import Standing
from worldhost.store import scores
from worldhost.store.amending import amended
from worldhost.store.scores import ERASED, Outcome, ScoreRow

# Stored names, so that results can be read from a journal whose game is no longer installed.
FINISHED, TALLIED, BANNED, MERGED = "Finished", "table.Tallied", "Banned", "table.Merged"
_TAGS = (FINISHED, TALLIED, BANNED, MERGED)
_CONCERNS_RESULTS = re.compile(f'"fact":"(?:{"|".join(_TAGS)})"')


class _Tagged(Struct):
    fact: str | int = ""


class _Fact(Struct):
    """The fields of all four."""

    fact: str
    standings: tuple[Standing, ...] = ()
    barred: tuple[Standing, ...] = ()
    teams: tuple[Standing, ...] = ()
    person: str = ""
    banned: bool = False
    old: str = ""
    new: str = ""


def take_in(database: sqlite3.Connection, game: int, facts: str, only: Collection[str] = _TAGS) -> set[str]:
    """One step's facts, as JSON. Returns the tags of those that concern the results."""
    taken = [fact for fact in _facts(facts) if fact.fact in only]
    for fact in taken:
        if fact.fact == BANNED:
            set_banned(database, fact.person, fact.banned)
        elif fact.fact == MERGED:
            merge(database, fact.old, fact.new)
        else:
            _declare(database, game, fact)
    return {fact.fact for fact in taken}


def concerns_results(facts: str) -> bool:
    """A quick look, which may say yes of a step that does not."""
    return bool(_CONCERNS_RESULTS.search(facts))


def has_results(facts: str) -> bool:
    return any(fact.fact in (FINISHED, TALLIED) for fact in _facts(facts))


def count_finished(database: sqlite3.Connection) -> int:
    return int(
        database.execute("SELECT coalesce(max(games), 0) FROM scopes WHERE scope = 'all'").fetchone()[0]
    )


def begin_season(database: sqlite3.Connection, name: str) -> None:
    """A season with no game yet only gets the new name, so that a slip can be mended."""
    (latest,) = database.execute("SELECT max(number) FROM seasons").fetchone()
    is_used = database.execute("SELECT 1 FROM scopes WHERE scope = ?", (f"season {latest}",)).fetchone()
    database.execute("REPLACE INTO seasons VALUES (?, ?, ?)", (latest + bool(is_used), name, time.time()))


def set_banned(database: sqlite3.Connection, person: str, banned: bool) -> None:
    database.execute(
        "REPLACE INTO bans VALUES (?)" if banned else "DELETE FROM bans WHERE person = ?", (person,)
    )
    revise(database, person, lambda row: row)
    with_teams = "SELECT game FROM scores WHERE person = ? AND NOT is_team AND team != ''"
    amend(database, [game for (game,) in database.execute(with_teams, (person,))])


def merge(database: sqlite3.Connection, old: str, new: str) -> None:
    if old == new:
        return
    database.execute("DELETE FROM merges WHERE old = ?", (new,))
    database.execute("UPDATE merges SET new = ? WHERE new = ?", (new, old))
    database.execute("REPLACE INTO merges VALUES (?, ?)", (old, new))
    database.execute("DELETE FROM bans WHERE person = ?", (old,))
    known = database.execute("SELECT name FROM people WHERE person = ?", (new,)).fetchone()
    of_both = "SELECT game FROM scores WHERE person IN (?, ?) AND NOT is_team GROUP BY 1 HAVING count(*) = 2"
    shared = [game for (game,) in database.execute(of_both, (old, new))]
    revise(database, old, lambda row: row._replace(person=new, name=known[0] if known else row.name))
    database.execute("DELETE FROM people WHERE person = ?", (old,))
    amend(database, shared)


def amend(database: sqlite3.Connection, games: Iterable[int]) -> None:
    """Have these games declare their results again, since only their rules know what a merge or ban does.

    The rows of a game that cannot be replayed stay as `revise` has left them.
    """
    for game in games:
        try:
            _, history = amended(database, game) or (None, [])
        except (UserError, ValueError, LookupError, msgspec.DecodeError):
            continue
        for step in history[-1:]:
            take_in(database, game, msgspec.json.encode(step.facts).decode(), (FINISHED,))


def revise(database: sqlite3.Connection, person: str, change: Callable[[ScoreRow], ScoreRow]) -> None:
    """Change a person's row in each of their games, and all that follows from it."""
    games = database.execute("SELECT game FROM scores WHERE person = ? AND NOT is_team", (person,)).fetchall()
    for (game,) in games:
        outcome, before = scores.outcome_of(database, game), scores.rows_of(database, game)
        if outcome is None:
            raise LookupError("a result has no game")
        rows = [change(row) if row.person == person and not row.is_team else row for row in before]
        _store(database, outcome, before, rows)


def add_up_afresh(database: sqlite3.Connection) -> None:
    """Work out all that follows from the rows that the games declared."""
    for table in ("totals", "scopes", "people"):
        database.execute(f"DELETE FROM {table}")
    database.execute("UPDATE scores SET counts = 0")
    for outcome in map(Outcome._make, database.execute("SELECT * FROM outcomes ORDER BY id").fetchall()):
        _count_game(database, outcome)
        rows = scores.rows_of(database, outcome.id)
        _store(database, outcome, rows, rows)


def _facts(text: str) -> Iterator[_Fact]:
    for raw in msgspec.json.decode(text, type=list[msgspec.Raw]) if concerns_results(text) else ():
        if msgspec.json.decode(raw, type=_Tagged).fact in _TAGS:
            yield msgspec.json.decode(raw, type=_Fact)


def _declare(database: sqlite3.Connection, game: int, fact: _Fact) -> None:
    """`Finished` gives all rows. `Tallied`, in a game without an end, gives those that have changed."""
    outcome, before = (
        scores.outcome_of(database, game) or _new_outcome(database, game),
        scores.rows_of(database, game),
    )
    is_whole = fact.fact == FINISHED
    rows = [
        _row(database, game, is_team, standing, position if is_whole and not fact.barred else 0)
        for is_team, side in ((False, fact.standings + fact.barred), (True, fact.teams))
        for position, standing in enumerate(side, 1)
    ]
    if not is_whole:
        changed = {row[:3] for row in rows}
        rows += [row for row in before if row[:3] not in changed]
    _store(database, outcome, before, rows)


def _new_outcome(database: sqlite3.Connection, game: int) -> Outcome:
    database.execute("UPDATE games SET finished = ? WHERE id = ?", (time.time(), game))
    database.execute(
        """INSERT INTO outcomes
           SELECT id, (SELECT coalesce(max(number), 0) + 1 FROM outcomes), game, title,
                  finished, evening, (SELECT max(number) FROM seasons), lowest_wins, 0
           FROM games WHERE id = ?""",
        (game,),
    )
    if (outcome := scores.outcome_of(database, game)) is None:
        raise LookupError("a step has no game")
    _count_game(database, outcome)
    return outcome


def _row(database: sqlite3.Connection, game: int, is_team: bool, each: Standing, position: int) -> ScoreRow:
    person, name = each.person, each.name
    if not is_team:
        (person,) = database.execute("SELECT new FROM merges WHERE old = ?", (person,)).fetchone() or (
            person,
        )
        if database.execute(
            "SELECT 1 FROM erasures WHERE person = ? AND game >= ?", (person, game)
        ).fetchone():
            person, name = ERASED + person, ""
    badges = " ".join(each.badges)
    return ScoreRow(
        game, is_team, person, name, each.points, each.winner, badges, position, each.idle, each.team
    )


def _store(
    database: sqlite3.Connection, outcome: Outcome, before: list[ScoreRow], rows: Iterable[ScoreRow]
) -> None:
    """Writes only the rows that differ, since a game without an end may have thousands."""
    distinct: dict[object, ScoreRow] = {}
    for row in rows:
        distinct[row[:3]] = scores.combined(outcome, distinct[row[:3]], row) if row[:3] in distinct else row
    after = set(scores.settled(outcome, distinct.values(), scores.banned(database)))
    for row in set(before) - after:
        database.execute("DELETE FROM scores WHERE game = ? AND is_team = ? AND person = ?", row[:3])
        _add(database, outcome, row, -1)
    for row in after - set(before):
        database.execute(f"INSERT INTO scores VALUES ({', '.join('?' * len(row))})", row)
        _add(database, outcome, row, 1)
    for row in after - {row for row in before if row.counts}:
        if not row.is_team and not row.person.startswith(ERASED):
            database.execute(
                """INSERT INTO people VALUES (?, ?, ?, ?) ON CONFLICT (person) DO UPDATE
                   SET name = excluded.name, folded = excluded.folded, game = excluded.game
                   WHERE excluded.game >= game""",
                (row.person, row.name, row.name.casefold(), row.game),
            )
    database.execute(
        "UPDATE outcomes SET checksum = ? WHERE id = ?", (scores.checksum_of(outcome, after), outcome.id)
    )


def _scopes(outcome: Outcome) -> list[str]:
    numbered = {"season": outcome.season, "evening": outcome.evening}
    return [
        "all",
        f"game {outcome.game}",
        *(f"{kind} {number}" for kind, number in numbered.items() if number),
    ]


def _count_game(database: sqlite3.Connection, outcome: Outcome) -> None:
    database.executemany(
        "INSERT INTO scopes VALUES (?, 1) ON CONFLICT (scope) DO UPDATE SET games = games + 1",
        zip(_scopes(outcome)),
    )


def _add(database: sqlite3.Connection, outcome: Outcome, row: ScoreRow, sign: int) -> None:
    if not row.counts or row.person.startswith(ERASED):
        return
    for scope in _scopes(outcome):
        key = (f"teams {scope}" if row.is_team else scope, row.person)
        found = database.execute("SELECT * FROM totals WHERE scope = ? AND person = ?", key).fetchone()
        *sums, worn = found[2:] if found else (0, 0, 0, 0, "{}")
        sums = [old + sign * own for old, own in zip(sums, (row.earned, row.won, 1, row.points), strict=True)]
        badges = Counter(json.loads(worn))
        badges.update(dict.fromkeys(row.worn.split(), sign))
        if sums[2]:
            database.execute(
                "REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?)", (*key, *sums, json.dumps(+badges))
            )
        else:
            database.execute("DELETE FROM totals WHERE scope = ? AND person = ?", key)
