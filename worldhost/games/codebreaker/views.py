"""What everyone may know of a game, and what one person may. Both are built from nothing (rule G7)."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from msgspec import Struct

from worldhost.games.codebreaker import rounds
from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.state import CodeBreaker, GuessRow, Phase
from worldhost.games.table import course, presence
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step, people_in
from worldhost.games.table.view import Honour, TableView, You, table_view, you
from worldhost.text.wording import phrase

ROWS_IN_VIEW = 16


class CodeBreakerPublic(Struct, frozen=True):
    table: TableView
    phase: Phase
    master: str | None
    master_name: str
    deadline: float | None
    puzzle: Puzzle | None
    shown_code: Symbols  # the last one, until the next is set
    rows: tuple[GuessRow, ...]  # the latest, the newest last
    row_count: int
    people_to_move: bool  # someone who is no bot could guess, and the last guess was not a person's
    round: int = 1
    rounds: int | None = None
    honours: tuple[Honour, ...] = ()
    guessers: int = 0  # who could guess the code, counted up to two; several prompts depend on it


class CodeBreakerPrivate(Struct, frozen=True):
    you: You
    phase: Phase
    master_name: str
    is_master: bool
    may_start: bool
    must_mark: bool
    hints: bool
    code: Symbols  # their own
    length: int  # of the row that they can click together; 0 if they cannot guess
    draft: Symbols
    puzzle: Puzzle | None = None  # while it is being guessed
    may_pass: bool = False
    guess_waits: bool = False
    guessed_last: bool = False  # and so waits for another guess, or for a while
    earlier_rows: bool = False  # that are out of view
    must_wait: bool = False  # for the evening's time
    again_at: float = 0.0  # when that while is over


def public(state: CodeBreaker) -> CodeBreakerPublic:
    last = state.people.get(state.rows[-1].person) if state.rows else None
    people = any(not each.bot and state.may_guess(each) for each in state.present.values())
    return CodeBreakerPublic(
        table_view(state),
        state.phase,
        state.master,
        state.master_name,
        min(filter(None, (state.deadline, rounds.moves_on_at(state))), default=None),
        state.puzzle,
        state.code if state.phase == "code" else (),
        tuple(state.rows[-ROWS_IN_VIEW:]),
        len(state.rows),
        people and (last is None or last.bot),
        state.played + 1,
        state.settings.rounds,
        tuple(_honours(state)) if state.over else (),
        len(list(islice(state.guessers(), 2))),
    )


def private(state: CodeBreaker, person: Person) -> CodeBreakerPrivate:
    is_master, guessing = person.id == state.master, state.phase == "guess"
    guessed_last = bool(state.rows) and state.rows[-1].person == person.id
    return CodeBreakerPrivate(
        you(state, person),
        state.phase,
        state.master_name,
        is_master,
        rounds.may_start(state, person) and not course.must_watch(state, person),
        is_master and state.waiting is not None,
        state.settings.hints,
        state.code if is_master and guessing else (),
        len(state.code) if guessing and state.may_guess(person) else 0,
        state.drafts.get(person.id, ()),
        state.puzzle if guessing else None,
        is_master and not (guessing and state.rows),
        state.waiting is not None,
        guessed_last and state.settings.again_seconds > 0 and state.has_rivals(person),
        len(state.rows) > ROWS_IN_VIEW,
        rounds.must_wait(state, person),
        state.guessed_at + state.settings.again_seconds if guessed_last else 0.0,
    )


def concerned(step: Step[CodeBreaker]) -> Collection[str] | None:
    return people_in(step.facts) if presence.only_fills_the_lobby(step) else None


def look(state: CodeBreaker) -> dict[str, Any]:
    return {
        "phase": "over" if state.over else state.phase,
        "master": state.master_name or None,
        "rows": [{"by": row.name, "guess": "".join(row.guess), "marks": row.marks} for row in state.rows],
    }


def _honours(state: CodeBreaker) -> Iterator[Honour]:
    for key, record in (("honour_quickest", state.quickest), ("honour_toughest", state.toughest)):
        if record and state.competes(record[1]):
            yield Honour(key, phrase("honour_guesses", name=state.name(record[1]), count=record[0]))
