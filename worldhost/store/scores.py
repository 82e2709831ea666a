"""One finished game's rows, and what they come to once bans and merges are allowed for (rules G9 and V2)."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from worldhost.games.table.places import evening_points, ranked
from worldhost.games.table.state import Standing
from worldhost.store.history import checksum

ERASED = "erased:"  # begins the id of a row that keeps its place, and is shown to nobody
WINNERS_BADGE = "gold"


class Outcome(NamedTuple):
    id: int  # the game's
    number: int
    game: str
    title: str
    finished: float
    evening: int
    season: int
    lowest_wins: bool
    checksum: int


class ScoreRow(NamedTuple):
    game: int
    is_team: bool
    person: str
    name: str
    points: int
    winner: bool
    badges: str
    position: int  # 0 where the game's own order is not known, so that the points decide
    idle: bool
    team: str
    counts: bool = False
    won: bool = False
    earned: int = 0  # evening points
    worn: str = ""  # the badges, with the winner's where it now belongs


def outcome_of(database: sqlite3.Connection, game: int) -> Outcome | None:
    row = database.execute("SELECT * FROM outcomes WHERE id = ?", (game,)).fetchone()
    return Outcome(*row) if row else None


def numbered(database: sqlite3.Connection, number: int | None) -> Outcome | None:
    """By the number that people see, or else the latest."""
    which = "SELECT * FROM outcomes WHERE number = coalesce(?, (SELECT max(number) FROM outcomes))"
    row = database.execute(which, (number and min(number, 2**62),)).fetchone()
    return Outcome(*row) if row else None


def rows_of(database: sqlite3.Connection, game: int) -> list[ScoreRow]:
    return [ScoreRow(*row) for row in database.execute("SELECT * FROM scores WHERE game = ?", (game,))]


def banned(database: sqlite3.Connection) -> set[str]:
    return {person for (person,) in database.execute("SELECT person FROM bans")}


def checksum_of(outcome: Outcome, rows: Iterable[ScoreRow]) -> int:
    """The same for a row as it was made and as it is read back, and in any order."""
    lines = (repr([int(v) if isinstance(v, bool) else v for v in row]) for row in (outcome[:-1], *rows))
    return sum(map(checksum, lines))


def placed(outcome: Outcome, rows: Iterable[ScoreRow]) -> Iterator[tuple[int, ScoreRow, Standing]]:
    """Rows of one side, people or teams, the best first."""
    by_person = {row.person: row for row in rows}
    in_order, sign = all(row.position for row in by_person.values()), 1 if outcome.lowest_wins else -1
    standings = tuple(
        Standing(row.person, row.name, row.points, bool(row.winner), idle=bool(row.idle))
        for row in sorted(
            by_person.values(),
            key=lambda row: (
                (row.position,) if in_order else (row.idle, sign * row.points, row.name, row.person)
            ),
        )
    )
    return ((place, by_person[standing.person], standing) for place, standing in ranked(standings))


def settled(outcome: Outcome, rows: Collection[ScoreRow], banned: Collection[str]) -> Iterator[ScoreRow]:
    """The winner is whom the game named, unless a ban or a merge has changed the field since."""
    for is_team in (False, True):
        side = [row for row in rows if row.is_team == is_team]
        out = [row for row in side if not is_team and row.person in banned]
        yield from (row._replace(counts=False, won=False, earned=0, worn="") for row in out)
        winners = [row for row in side if row.winner]
        is_open = bool(winners) and (bool(out) or not all(row.position for row in side))
        has_badge = any(WINNERS_BADGE in row.badges.split() for row in winners)
        field = list(placed(outcome, (row for row in side if is_team or row.person not in banned)))
        earned = evening_points(tuple(standing for *_, standing in field))
        for place, row, standing in field:
            won, badges = bool(row.winner), row.badges.split()
            if is_open:
                won = place == 1 and not standing.idle and (row.points > 0 or bool(outcome.lowest_wins))
                badges = [badge for badge in badges if badge != WINNERS_BADGE]
                badges += [WINNERS_BADGE] if won and has_badge else []
            yield row._replace(counts=True, won=won, earned=earned[row.person], worn=" ".join(badges))


def combined(outcome: Outcome, one: ScoreRow, other: ScoreRow) -> ScoreRow:
    """Where the lowest wins, each was charged for the other's rounds, so the better score counts."""
    if outcome.lowest_wins:
        points = min(one, other, key=lambda row: (row.idle, row.points)).points
    else:
        points = one.points + other.points
    badges = " ".join(dict.fromkeys(f"{one.badges} {other.badges}".split()))
    winner, idle = one.winner or other.winner, one.idle and other.idle
    return one._replace(points=points, winner=winner, badges=badges, position=0, idle=idle)
