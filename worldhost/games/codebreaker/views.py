"""What everyone may know of a game, and what one person may. Both are built from nothing (rule G7)."""

from typing import Any

from msgspec import Struct

from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.state import CodeBreaker, Phase, Row
from worldhost.games.table.state import Person
from worldhost.games.table.view import TableView, You, table_view, you

ROWS_IN_VIEW = 16


class Public(Struct, frozen=True):
    table: TableView
    phase: Phase
    master: str | None
    master_name: str
    deadline: float | None
    puzzle: Puzzle | None
    shown_code: Symbols  # the last one, until the next is set
    rows: tuple[Row, ...]  # the latest, the newest last
    row_count: int
    people_to_move: bool  # someone who is no bot could guess, and the last guess was not a person's


class Private(Struct, frozen=True):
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


def public(state: CodeBreaker) -> Public:
    last = state.people.get(state.rows[-1].person) if state.rows else None
    people = any(each.present and not each.bot and state.may_guess(each) for each in state.people.values())
    return Public(
        table_view(state),
        state.phase,
        state.master,
        state.master_name,
        state.deadline,
        state.puzzle,
        state.code if state.phase == "code" else (),
        tuple(state.rows[-ROWS_IN_VIEW:]),
        len(state.rows),
        people and (last is None or last.bot),
    )


def private(state: CodeBreaker, person: Person) -> Private:
    is_master, guessing = person.id == state.master, state.phase == "guess"
    return Private(
        you(state, person),
        state.phase,
        state.master_name,
        is_master,
        not guessing and state.master is None and (person.host or state.settings.start != "host"),
        is_master and state.waiting is not None,
        state.settings.hints,
        state.code if is_master and guessing else (),
        len(state.code) if guessing and state.may_guess(person) else 0,
        state.drafts.get(person.id, ()),
    )


def look(state: CodeBreaker) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "master": state.master_name or None,
        "rows": [{"by": row.name, "guess": "".join(row.guess), "marks": row.marks} for row in state.rows],
    }
