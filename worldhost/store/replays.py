"""One finished game, played again from its facts: move by move, at its end, and as a class's report."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from msgspec import structs

from worldhost.errors import UserError
from worldhost.games.registry import words_for
from worldhost.games.table import match
from worldhost.games.table.facts import Started
from worldhost.games.table.match import RecordedStep, Setup
from worldhost.games.table.report import Attempt, Report
from worldhost.games.table.result import with_final_names
from worldhost.games.table.state import Table
from worldhost.store import erasing, exports, renaming, scores
from worldhost.store.aliases import NO_NAME, is_alias
from worldhost.store.amending import amended
from worldhost.store.database import reading
from worldhost.store.history import read_setup
from worldhost.store.scores import Outcome
from worldhost.text.catalogue import ENGLISH
from worldhost.text.languages import available
from worldhost.text.wording import phrase_in


def story(
    journal: Path, number: int, language: str = ENGLISH, overrides: Mapping[str, str] | None = None
) -> list[str]:
    """Each line begins with the time since the start. `overrides` are the room's own messages."""
    setup, history, _ = _played(journal, number)
    state = match.replay(setup, ())
    words = words_for(setup.game, language, setup.settings, "", overrides)
    lines, start = [], None
    for entry in history:
        for fact in entry.facts:
            fact.apply(state, entry.at)
            start = entry.at if isinstance(fact, Started) else start
            if start is not None and (told := fact.story(state)):
                minutes, thousandths = divmod(round((entry.at - start) * 1000), 60_000)
                lines.append(f"{minutes:3}:{thousandths / 1000:06.3f}  {words.written(told)}")
    return lines


def title(journal: Path, number: int, language: str) -> str:
    """In a reader's language, unless the room had its own words for it."""
    with reading(journal, may_be_missing=True) as database:
        outcome = finished_game(database, number)
        setup = read_setup(database, outcome.id)
    if setup is None:
        return outcome.title
    said = setup.game.title(match.replay(setup, ()))

    def written(language: str) -> str:
        return words_for(setup.game, language, setup.settings).written(said)

    return written(language) if outcome.title in map(written, available()) else outcome.title


def finale(journal: Path, number: int) -> tuple[Setup, Table]:
    """With the state at its last result, and the merges and bans since."""
    setup, history, _ = _played(journal, number)
    return setup, with_final_names(match.replay(setup, history))


def report(journal: Path, number: int) -> Report | None:
    """For a game that has one. Whoever is erased or banned is left out."""
    setup, history, left_out = _played(journal, number)
    if (found := match.report(setup, history)) is None:
        return None
    words = tuple(
        structs.replace(word, attempts=tuple(each for each in word.attempts if each.person not in left_out))
        for word in found.words
    )
    return Report(words, tuple(pupil for pupil in found.pupils if pupil.person not in left_out))


def kicked(journal: Path) -> list[tuple[str, str]]:
    """The id and name of those whom a host has put out. They are in a replay, and perhaps in no result."""
    with reading(journal, may_be_missing=True) as database:
        kicks = database.execute(
            """SELECT DISTINCT game, json_extract(value, '$.person') FROM steps, json_each(facts)
               WHERE instr(facts, 'table.Kicked') AND json_extract(value, '$.fact') = 'table.Kicked'
               ORDER BY game DESC"""
        ).fetchall()
        return [
            known
            for game, person in kicks
            for known in renaming.named_in(database, person, game, game)
            if known[0] == person and not is_alias(person)
        ]


def report_file(report: Report, by: str = "word") -> bytes:
    """CSV, with a row for each "word" or for each "pupil"."""
    asked = [word for word in report.words if word.asked]
    rows: list[tuple[object, ...]]
    if by == "pupil":
        columns = ["name", "points", "right", "of", "median_seconds", *(word.answer for word in asked)]
        rows = [
            (
                *(pupil.name, pupil.points, pupil.right, len(pupil.attempts), pupil.median_seconds),
                *(_cell(pupil.attempts, word.question) for word in asked),
            )
            for pupil in report.pupils
        ]
    else:
        columns = [
            "question",
            "answer",
            "clue",
            "right",
            "of",
            "median_seconds",
            "right_by",
            "missed_by",
            "near_misses",
        ]
        rows = [
            (
                *(word.question, word.answer, word.clue, word.right, len(word.attempts), word.median_seconds),
                ", ".join(each.name for each in word.attempts if each.is_right),
                ", ".join(each.name for each in word.attempts if not each.is_right),
                ", ".join(f"{typed} ({each.name})" for each in word.attempts for typed in each.near_misses),
            )
            for word in asked
        ]
    return exports.csv_file(exports.csv_text(columns, rows))


def finished_game(database: sqlite3.Connection, number: int | None) -> Outcome:
    """A running game would give its held answers away."""
    if outcome := scores.numbered(database, number):
        return outcome
    if latest := scores.numbered(database, None):
        raise UserError(phrase_in("faults", "no_finished_game", number=number, latest=latest.number))
    raise UserError(phrase_in("faults", "none_finished"))


def _played(journal: Path, number: int) -> tuple[Setup, list[RecordedStep], set[str]]:
    """Return its steps as they stand today, and the people who are erased."""
    with reading(journal, may_be_missing=True) as database:
        game = finished_game(database, number).id
        found, erased = amended(database, game), erasing.erased_in(database, game)
    if found is None:
        raise UserError(phrase_in("faults", "moves_lost", number=number))
    setup, history = found
    if named := {each: each for each in erased if not is_alias(each)}:  # as 1.1.0 left its last game
        history = renaming.rewritten(setup.game, history, named, NO_NAME)
    return setup, history, set(erased)


def _cell(attempts: tuple[Attempt, ...], question: int) -> object:
    """Return the seconds to the right answer, or else what was nearly right."""
    attempt = next((each for each in attempts if each.question == question), None)
    if attempt is None or attempt.awarded:
        return "awarded" if attempt else "absent"
    return ", ".join(attempt.near_misses) if attempt.seconds is None else attempt.seconds
