"""Finished games, read from a room's journal: as rows, as files for a spreadsheet, and move by move."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game, messages_of, wording_for
from worldhost.games.table.facts import Finished, Started
from worldhost.room.programme import Programme
from worldhost.store.journal import Rank, read_game, read_ranks, reading

FORMAT = 1  # of the JSON export
COLUMNS = ("room", "number", "game", "title", "finished", "place", "name", "points", "winner", "badges")

_RESULTS = """
SELECT games.id, games.game, title, finished, person, name, points, winner, badges
FROM (SELECT * FROM games WHERE finished IS NOT NULL ORDER BY id DESC LIMIT ?) AS games
LEFT JOIN results ON results.game = games.id ORDER BY games.id, place
"""
# Where a spreadsheet would begin a formula. In many countries it also begins a cell after a semicolon.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


class Score(Struct, frozen=True):
    place: int  # equal scores share one
    person: str
    name: str
    points: int
    winner: bool
    badges: list[str]


class Result(Struct, frozen=True):
    room: str
    number: int  # within its room
    game: str
    title: str
    finished: datetime
    scores: list[Score]


def read_results(room: str, journal: Path, latest: int = -1) -> list[Result]:
    """The oldest first."""
    if not journal.exists():
        return []
    results = []
    with reading(journal) as database:
        for (number, game, title, finished), rows in groupby(
            database.execute(_RESULTS, (latest,)), lambda row: row[:4]
        ):
            scores: list[Score] = []
            for *_, person, name, points, winner, badges in rows:
                if person is not None:
                    place = scores[-1].place if scores and scores[-1].points == points else len(scores) + 1
                    scores.append(Score(place, person, name, points, bool(winner), badges.split()))
            results.append(
                Result(room, number, game, title, datetime.fromtimestamp(int(finished), UTC), scores)
            )
    return results


def read_standings(journal: Path, limit: int) -> dict[str, list[Rank]]:
    """The all-time standings of each game that has any, under its title."""
    if not journal.exists():
        return {}
    with reading(journal) as database:
        played = {name for (name,) in database.execute("SELECT DISTINCT game FROM games")}
        games = [load_game(name) for name in game_names() if name in played]
        ranks = {messages_of(game)["name"]: read_ranks(database, game, limit) for game in games}
    return {title: rows for title, rows in ranks.items() if rows}


def as_json(results: Sequence[Result]) -> str:
    return msgspec.json.format(msgspec.json.encode({"format": FORMAT, "games": results})).decode() + "\n"


def as_csv(results: Sequence[Result]) -> str:
    """A row for each person in each game."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for result in results:
        game = (
            result.room,
            result.number,
            result.game,
            result.title,
            f"{result.finished:%Y-%m-%dT%H:%M:%SZ}",
        )
        for score in result.scores:
            own = (
                score.place,
                score.name,
                score.points,
                "yes" if score.winner else "no",
                " ".join(score.badges),
            )
            writer.writerow(
                _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in game + own
            )
    return text.getvalue()


def as_file(results: Sequence[Result], form: str) -> bytes:
    """Without a byte order mark, Excel takes a CSV file for a legacy code page."""
    return as_json(results).encode() if form == "json" else as_csv(results).encode("utf-8-sig")


def replay_lines(room: str, journal: Path, number: int | None, programme: Programme | None) -> list[str]:
    """A finished game, by default the latest. A running one would give its held answers away."""
    results = {result.number: result for result in read_results(room, journal, -1 if number else 1)}
    result = results.get(number or max(results, default=0))
    if result is None:
        latest = f"The latest is number {max(results)}." if results else "!end finishes a running one."
        raise UserError(f"The room {room} has no finished game{f' {number}' if number else ''}. {latest}")
    heading = (
        f"{result.title} (room {room}, game {result.number}, finished {result.finished:%Y-%m-%d %H:%M} UTC)"
    )
    return [heading, *_story(journal, result.number, programme)]


def _story(journal: Path, number: int, programme: Programme | None) -> Iterator[str]:
    with reading(journal) as database:
        saved = read_game(database, number)
    assert saved
    setup = saved.setup
    state = setup.game.new(setup.settings, setup.board)
    own = programme.messages if programme and programme.game is setup.game else messages_of(setup.game)
    words = wording_for(own, setup.settings, "")
    start: float | None = None
    while not any(isinstance(fact, Finished) for fact in saved.history[-1].facts):
        saved.history.pop()  # who came and went after the result is no part of the game
    for entry in saved.history:
        for fact in entry.facts:
            fact.apply(state, entry.at)
            start = entry.at if isinstance(fact, Started) else start
            if start is not None and (story := fact.story(state)):
                minutes, thousandths = divmod(round((entry.at - start) * 1000), 60_000)
                yield f"{minutes:3}:{thousandths / 1000:06.3f}  {words.written(story)}"
