"""Builds a sound journal from every row of a damaged one that can be trusted. A backup fills the gaps."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from worldhost.errors import UserError
from worldhost.store import erasing, history, ledger, schema, scores
from worldhost.store.database import FAULTS, reading
from worldhost.store.mark import Mark
from worldhost.store.scores import Outcome, ScoreRow
from worldhost.text.wording import Phrase, phrase

Sources = Sequence[sqlite3.Connection]  # the damaged one first
_SMALL_TABLES = ("seasons", "bans", "merges", "erasures", "notes")
_MOST_GAMES = 1_000_000  # a higher number is itself damage


@dataclass
class Loss:
    results: int = 0
    replays: set[int] = field(default_factory=set)  # games of which moves are missing
    is_set_back: bool = False  # the latest game
    tables: bool = False  # seasons, bans and the like are those of the backup, or gone

    def after(self, what: Phrase) -> Phrase:
        """What happened, and then what it cost."""
        costs = [
            *([phrase("lost_results", count=self.results)] if self.results else []),
            *([phrase("lost_replays", count=len(self.replays))] if self.replays else []),
            *([phrase("lost_moves")] if self.is_set_back else []),
            *([phrase("lost_tables")] if self.tables else []),
        ]
        return phrase("mishap_with_loss" if costs else "mishap_without_loss", what=what, lost=costs)


def salvage(
    damaged: sqlite3.Connection, backups: Sequence[Path], mark: Mark, target: sqlite3.Connection
) -> Loss:
    """`target` is empty. Of `backups`, the first that opens is used."""
    with contextlib.ExitStack() as stack:
        sources = [damaged]
        for path in backups:
            with contextlib.suppress(UserError):
                sources.append(stack.enter_context(reading(path)))
                break
        schema.migrate(target)
        with target:
            return _fill(sources, mark, target)


def _fill(sources: Sources, mark: Mark, target: sqlite3.Connection) -> Loss:
    is_first_format = _rows(sources[0], "PRAGMA user_version") == [(1,)]
    broken = [table for table in _SMALL_TABLES if not _copy_table(sources, table, target)]
    loss = Loss(tables=bool(broken) and not is_first_format)
    ids = [f"SELECT max({column}) FROM {table}" for column, table in (("id", "games"), ("game", "steps"))]
    found = (row[0] for source in sources for query in ids for row in _rows(source, query))
    last = max(n for n in (*found, mark.game) if isinstance(n, int) and n < _MOST_GAMES)
    about_people, rebuilt = [], []
    for game in range(1, last + 1):
        steps = _copy_game(sources, game, target, loss)
        if not _copy_result(sources, game, steps, target, is_first_format):
            rebuilt.append(game)
        about_people += [facts for _, facts in steps.values() if ledger.concerns_results(facts)]
    ledger.add_up_afresh(target)
    for facts in about_people if {"bans", "merges"} & set(broken) else ():
        ledger.take_in(target, 0, facts, (ledger.BANNED, ledger.MERGED))
    for old, new in target.execute("SELECT * FROM merges").fetchall():
        ledger.merge(target, old, new)
    ledger.amend(target, [game for game in rebuilt if scores.outcome_of(target, game)])
    erasing.erase_again(target)
    loss.is_set_back = last in loss.replays or history.latest_step(target) < (mark.game, mark.step)
    loss.replays.discard(last)
    for (at,) in (
        () if loss.is_set_back else _rows(sources[0], "SELECT at FROM clock WHERE typeof(at) = 'real'")
    ):
        target.execute("UPDATE clock SET at = ?", (at,))
    counts = (row[0] for row in _rows(sources[0], "SELECT count(*) FROM outcomes"))
    loss.results = max(0, max([mark.finished, *counts]) - ledger.count_finished(target))
    return loss


def _copy_table(sources: Sources, table: str, target: sqlite3.Connection) -> bool:
    """Returns whether the damaged journal's own was whole."""
    for source in sources:
        with contextlib.suppress(*FAULTS):
            if table == "notes":
                history.read_notes(source)
            for row in source.execute(f"SELECT * FROM {table}").fetchall():
                _put(target, table, row)
            return source is sources[0]
    return False


def _copy_game(
    sources: Sources, game: int, target: sqlite3.Connection, loss: Loss
) -> dict[int, tuple[float, str]]:
    """Keeps its steps up to the first gap, and returns all that are sound."""
    steps: dict[int, tuple[float, str]] = {}
    opening, is_whole = None, False
    for source in sources:
        rows = _rows(
            source, "SELECT * FROM games WHERE id = ?", game, sound=lambda r: history.verified(*r[3:5])
        )
        if rows and opening and rows[0][5] != opening[5]:  # a backup from before the room was started afresh
            continue
        opening = opening or next(iter(rows), None)
        for order in ("ASC", "DESC"):  # each reads up to a broken page
            query = f"SELECT step, at, facts, checksum FROM steps WHERE game = ? ORDER BY step {order}"
            for step, at, facts, _ in _rows(
                source, query, game, sound=lambda r: history.verified(r[2], r[3], r[1])
            ):
                steps.setdefault(step, (at, facts))
        counted = _rows(source, "SELECT count(*) FROM steps WHERE game = ?", game)
        if counted and counted[0][0] <= len(steps) and (source is sources[0] or game < _last_game(source)):
            is_whole = True
    count = next(step for step in range(len(steps) + 1) if step + 1 not in steps) if opening else 0
    if opening and count:
        _put(target, "games", (*opening, 0, opening[1] == "mastermind")[:9])  # format 1 lacks the last two
        for step in range(1, count + 1):
            history.add_step(target, game, step, *steps[step])
    if count < len(steps) or not is_whole:
        loss.replays.add(game)
    return {step: steps[step] for step in sorted(each for each in steps if isinstance(each, int))}


def _copy_result(
    sources: Sources, game: int, steps: dict[int, tuple[float, str]], target: sqlite3.Connection, by_id: bool
) -> bool:
    """Copy a result from the damaged journal, the facts or the backup. Returns whether its rows held."""
    declaring = [(at, facts) for at, facts in steps.values() if ledger.has_results(facts)]
    outcome = None
    for source in sources:
        for row in _rows(source, "SELECT * FROM outcomes WHERE id = ?", game):
            outcome, rows = Outcome(*row), _rows(source, "SELECT * FROM scores WHERE game = ?", game)
            is_sound = scores.checksum_of(outcome, map(ScoreRow._make, rows)) == outcome.checksum
            if is_sound and (source is sources[0] or not declaring):
                _put(target, "outcomes", outcome)
                for each in rows:
                    _put(target, "scores", each)
                return True
    if not declaring:
        return False
    begun = min(at for at, _ in steps.values())
    target.execute(
        """INSERT INTO outcomes
           SELECT id, max(?, (SELECT coalesce(max(number), 0) + 1 FROM outcomes)), game, title, ended,
                  evening, (SELECT coalesce(max(number), 0) FROM seasons WHERE began <= ended), lowest_wins, 0
           FROM (SELECT *, coalesce(finished, opened + ?) AS ended FROM games WHERE id = ?)""",
        (game if by_id else 0, declaring[0][0] - begun, game),
    )
    if outcome and not scores.outcome_of(target, game):
        _put(target, "outcomes", outcome)
    for _, facts in declaring if scores.outcome_of(target, game) else ():
        ledger.take_in(target, game, facts, (ledger.FINISHED, ledger.TALLIED))
    return False


def _last_game(source: sqlite3.Connection) -> int:
    return history.latest_step(source)[0]


def _rows(
    source: sqlite3.Connection, query: str, *values: int, sound: Callable[[Any], object] = bool
) -> list[Any]:
    """Those that can be read, and for which `sound` raises nothing."""
    rows = []
    with contextlib.suppress(*FAULTS):
        for row in source.execute(query, values):
            with contextlib.suppress(*FAULTS):
                sound(row)
                rows.append(row)
    return rows


def _put(target: sqlite3.Connection, table: str, row: Sequence[object]) -> None:
    target.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
