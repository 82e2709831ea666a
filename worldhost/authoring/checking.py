"""All that is wrong with a board file: breaches of the rules, and clues that should be mended."""

from pathlib import Path

from msgspec import Struct

from worldhost.authoring.judging import Usable, spelled_out, warnings
from worldhost.chat.folding import answer_key, letters
from worldhost.errors import UserError
from worldhost.games.crosswords.boardfile import inspect_file
from worldhost.stage.fonts import missing_letters


class Checked(Struct, frozen=True):
    faults: tuple[UserError, ...]  # the board cannot be played
    warnings: tuple[UserError, ...]


def check_board(path: Path) -> Checked:
    found = inspect_file(path)
    exact = found.board.accents == "exact"
    words = [
        Usable(
            word.answer,
            word.clue,
            line,
            len(letters(word.answer)),
            answer_key(word.answer, exact_accents=exact),
        )
        for word, line in zip(found.board.words, found.word_lines, strict=True)
    ]
    notes = [(note.message, note.line) for note in warnings(words, found.board.title, exact)]
    notes += [
        (f"'{word.answer}' has letters that the font lacks: {spelled_out(lacking)}. Replace it.", word.line)
        for word in words
        if (lacking := missing_letters("".join(letters(word.answer))))
    ]
    notes.sort(key=lambda note: note[1] or 0)
    return Checked(
        found.faults, tuple(UserError(f"warning: {message}", path, line) for message, line in notes)
    )


def answers_of(path: Path) -> list[str]:
    """Also of a board that has breaches, or whose images are gone."""
    return [word.answer for word in inspect_file(path).board.words]
