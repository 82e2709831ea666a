"""All that is wrong with a board file: breaches of the rules, and clues that should be mended."""

from functools import partial
from pathlib import Path

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.crosswords.boardfile import inspect_file
from worldhost.text.folding import answer_key, letter_count
from worldhost.words.entries import in_order
from worldhost.words.judging import Usable, warnings


class Checked(Struct, frozen=True):
    faults: tuple[UserError, ...]  # breaches of the rules
    warnings: tuple[UserError, ...]


def check_board(path: Path) -> Checked:
    found = inspect_file(path)
    exact = found.board.accents == "exact"
    key = partial(answer_key, exact_accents=exact)
    words = [
        Usable(w.answer, w.clue, line, letter_count(w.answer), key(w.answer), w.also, w.clues)
        for w, line in zip(found.board.words, found.word_lines, strict=True)
    ]
    notes = in_order(warnings(words, found.board.title, exact))
    return Checked(
        found.faults, tuple(UserError(f"warning: {note.worded()}", path, note.line) for note in notes)
    )


def answers_of(path: Path) -> list[str]:
    """In all their forms. Also of a board that has breaches, or whose images are gone."""
    return [form for word in inspect_file(path).board.words for form in word.forms]
