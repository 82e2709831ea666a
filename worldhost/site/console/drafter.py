"""Turns one upload into a board and its key in one go, for `POST /console/api/drafts`.

This runs in a process of its own, so `authoring` is imported only there.
"""

import re
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from worldhost.errors import UserError
from worldhost.files.disk import decode
from worldhost.files.yaml_text import parse_yaml
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.boardfile import Inspection, board_text, inspect_board
from worldhost.text.wording import phrase_in

if TYPE_CHECKING:
    from worldhost.words.entries import Note

_BOARD_KEYS = [re.compile(rf"(?mi)^{key}\s*:") for key in ("size", "words")]


class Options(Struct, frozen=True):
    """The options of `worldhost board make` that the call takes."""

    file: Annotated[str, Meta(max_length=300)] = ""  # the upload's name; none for pasted text
    title: str = ""
    size: int | None = None
    pairs: Annotated[int, Meta(ge=0)] | None = None
    seed: Annotated[int, Meta(ge=0, le=10**15)] | None = None
    require: str = ""
    accents: Literal["ignore", "exact"] = "ignore"
    answer_column: str = ""
    clue_column: str = ""
    sheet: str = ""
    separator: str = ""
    encoding: str = ""
    header: bool | None = None


class Problem(Struct, frozen=True):
    level: str
    message: str
    line: int | None = None


class Draft(Struct, frozen=True):
    problems: list[Problem]
    summary: list[str] = []
    text: str = ""  # the board's file; empty if there is no board
    picture: bytes = b""  # its key, as PNG
    pdf: bytes = b""


def make_draft(content: bytes, options: Options, language: str = "en") -> Draft:
    """From a word list, or from a board that was made before."""
    from worldhost.games.crosswords.making.maker import NoBoard
    from worldhost.words.entries import ListError

    try:
        found = uploaded_board(content, options.file)
        if found:
            return _from_board(found, decode(content, ""), language)
        return _from_list(content, options, language)
    except ListError as error:
        notes = error.notes if isinstance(error, NoBoard) else ()
        return Draft([_problem(error.note, language, "error"), *(_problem(note, language) for note in notes)])
    except UserError as error:
        return Draft([Problem("error", error.worded(language), error.line)])


def uploaded_board(content: bytes, name: str) -> Inspection | None:
    """None for what is no board's file, and may be a list."""
    try:
        text = decode(content, name)
    except UserError:
        return None
    if all(key.search(text) for key in _BOARD_KEYS) and "direction" in text:
        return inspect_board(parse_yaml(text, name), name or "board", None)
    return None


def _from_list(content: bytes, options: Options, language: str) -> Draft:
    from worldhost.games.crosswords.making.maker import BoardOptions, make_board
    from worldhost.games.crosswords.making.summary import summary
    from worldhost.words.reading import Hints, parse_list

    hints = Hints(
        **{name: getattr(options, name) for name in Hints.__struct_fields__ if hasattr(options, name)}
    )
    word_list = parse_list(content if options.file else content.decode(errors="replace"), options.file, hints)
    wishes = BoardOptions(
        size=options.size,
        pairs=options.pairs,
        seed=options.seed,
        title=options.title,
        accents=options.accents,
        require=(options.require,) if options.require else (),
    )
    made = make_board(word_list, wishes)
    lines = [
        *summary(made, language),
        phrase_in("authoring", "read_as", how=word_list.read_as).worded(language),
    ]
    problems = [_problem(note, language) for note in made.notes]
    return Draft(problems, lines, board_text(made.board), *_keys(made.board, language))


def _from_board(found: Inspection, text: str, language: str) -> Draft:
    from worldhost.games.crosswords.making.editing import reworded, table_of_board

    if found.faults:
        return Draft([Problem("error", fault.worded(language), fault.line) for fault in found.faults])
    words = zip(found.board.words, found.word_lines, strict=True)
    lines = dict(enumerate((line for _, line in sorted(words, key=lambda each: each[0].question)), 1))
    _, notes = reworded(found.board, table_of_board(found.board)) or (None, ())
    problems = [Problem(note.level, note.worded(language), lines.get(note.line or 0)) for note in notes]
    summary = [phrase_in("authoring", "finished_board").worded(language)]
    return Draft(problems, summary, text, *_keys(found.board, language))


def _keys(board: Board, language: str) -> tuple[bytes, bytes]:
    from worldhost.games.crosswords.making.printing import printed

    return printed(board, ".png", language=language)[0], printed(board, ".pdf", language=language)[0]


def _problem(note: "Note", language: str, level: str = "") -> Problem:
    """Its remedy names those of its options that the call has, as its query spells them."""
    known = (name for name in note.options if name in Options.__struct_fields__)
    fields = ", ".join(f"`{name}`" for name in known)
    return Problem(level or note.level, note.worded(language) + (f" ({fields})" if fields else ""), note.line)
