"""Finished games, read from a room's journal: as rows, and as files for a spreadsheet."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from msgspec import Struct, structs

from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game, words_for
from worldhost.store import exports, replays, scores
from worldhost.store.database import reading
from worldhost.store.scores import ERASED, Outcome
from worldhost.store.standings import Rank, read_ranks
from worldhost.text.catalogue import ENGLISH

COLUMNS = ("room", "number", "game", "title", "finished", "place", "name", "points", "winner", "badges")
_LATER_COLUMNS = ("team", "evening_points", "evening", "season")


class Score(Struct, frozen=True):
    place: int  # equal scores share one
    person: str
    name: str
    points: int
    winner: bool
    badges: list[str]
    team: str = ""
    evening_points: int = 0


class Result(Struct, frozen=True):
    room: str
    number: int  # among its room's finished games
    game: str
    title: str
    finished: datetime
    scores: list[Score]
    teams: list[Score] = []
    evening: int = 0
    season: int = 0


def read_results(room: str, journal: Path, latest: int = -1) -> list[Result]:
    """The oldest first."""
    with reading(journal, may_be_missing=True) as database:
        rows = database.execute("SELECT * FROM outcomes ORDER BY id DESC LIMIT ?", (latest,)).fetchall()
        return [_result(database, room, Outcome(*row)) for row in reversed(rows)]


def read_result(room: str, journal: Path, number: int) -> Result | None:
    with reading(journal, may_be_missing=True) as database:
        outcome = scores.numbered(database, number)
        return outcome and _result(database, room, outcome)


def retitled(result: Result, journal: Path, language: str) -> Result:
    """Its title was stored in the language that the room had then."""
    return structs.replace(result, title=_title(journal, result.number, result.title, language))


def read_standings(journal: Path, limit: int, language: str = ENGLISH) -> dict[str, list[Rank]]:
    """The all-time standings of each game that has any, under its title."""
    with reading(journal, may_be_missing=True) as database:
        played = {
            scope for (scope,) in database.execute("SELECT scope FROM scopes WHERE scope GLOB 'game *'")
        }
        games = [load_game(name) for name in game_names() if f"game {name}" in played]
        ranks = {game: read_ranks(database, game, limit) for game in games}
    return {
        words_for(game, language, game.settings_type(), "")("name"): rows
        for game, rows in ranks.items()
        if rows
    }


def as_json(results: Sequence[Result]) -> str:
    return exports.json_text(games=results)


def as_csv(results: Sequence[Result]) -> str:
    """A row for each person in each game."""
    rows = (
        (
            *(game.room, game.number, game.game, game.title, f"{game.finished:%Y-%m-%dT%H:%M:%SZ}"),
            *(score.place, score.name, score.points, "yes" if score.winner else "no", " ".join(score.badges)),
            *(score.team, score.evening_points, game.evening or "", game.season or ""),
        )
        for game in results
        for score in game.scores
    )
    return exports.csv_text(COLUMNS + _LATER_COLUMNS, rows)


def as_file(results: Sequence[Result], form: str) -> bytes:
    return as_json(results).encode() if form == "json" else exports.csv_file(as_csv(results))


def replay_lines(
    room: str,
    journal: Path,
    number: int | None,
    language: str,
    wording: Mapping[tuple[str, str], Mapping[str, str]],
) -> list[str]:
    """A finished game, by default the latest, under a heading. `wording` is as in a room's plan."""
    with reading(journal, may_be_missing=True) as database:
        outcome = replays.finished_game(database, number)
    finished = datetime.fromtimestamp(outcome.finished).astimezone()
    heading = f"{outcome.title} (room {room}, game {outcome.number}, finished {finished:%Y-%m-%d %H:%M %Z})"
    return [heading, *replays.story(journal, outcome.number, language, wording.get((outcome.game, language)))]


@lru_cache(maxsize=1024)
def _title(journal: Path, number: int, stored: str, language: str) -> str:
    try:
        return replays.title(journal, number, language)
    except UserError:  # as when the game is no longer installed
        return stored


def _result(database: sqlite3.Connection, room: str, outcome: Outcome) -> Result:
    rows = scores.rows_of(database, outcome.id)
    if scores.checksum_of(outcome, rows) != outcome.checksum:
        raise ValueError("a result has changed")
    people, teams = (
        [
            Score(
                place, row.person, row.name, row.points, bool(row.won), row.worn.split(), row.team, row.earned
            )
            for place, row, _ in scores.placed(
                outcome, (r for r in rows if r.counts and r.is_team == is_team)
            )
            if not row.person.startswith(ERASED)
        ]
        for is_team in (False, True)
    )
    finished = datetime.fromtimestamp(int(outcome.finished), UTC)
    game = (room, outcome.number, outcome.game, outcome.title, finished)
    return Result(*game, people, teams, outcome.evening, outcome.season)
