"""The process that turns one upload into a draft. It reads standard input and writes standard output."""

import re
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from worldhost.authoring.checking import check_board
from worldhost.authoring.entries import Note
from worldhost.authoring.making import NoBoard, Wishes, make_board
from worldhost.authoring.own_pictures import save_board
from worldhost.authoring.printing import printed
from worldhost.authoring.reading import Hints, parse_list
from worldhost.authoring.summary import summary
from worldhost.errors import UserError
from worldhost.files.disk import decode
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.site.console.drafts import Draft, Options, Problem

_FLAG = re.compile(rf"--(no-)?({'|'.join(Options.__struct_fields__).replace('_', '-')})\b")
_COMMAND = re.compile(r" ['`]worldhost [^.]*\.")
_BOARD_KEYS = [re.compile(rf"(?mi)^{key}\s*:") for key in ("size", "words")]


def make_draft(content: bytes, options: Options) -> Draft:
    """From a word list, or from a board that was made before."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "board.yaml"
        try:
            return _from_board(content, path) if _is_board(content) else _from_list(content, options, path)
        except UserError as error:
            notes = _problems(error.notes) if isinstance(error, NoBoard) else []
            return Draft([Problem("error", _for_a_form(error.message), error.line), *notes])


def _from_list(content: bytes, options: Options, path: Path) -> Draft:
    hints = Hints(
        **{name: getattr(options, name) for name in Hints.__struct_fields__ if hasattr(options, name)}
    )
    word_list = parse_list(content if options.file else content.decode(errors="replace"), options.file, hints)
    wishes = Wishes(
        size=options.size,
        pairs=options.pairs,
        seed=options.seed,
        title=options.title,
        accents=options.accents,
        require=(options.require,) if options.require else (),
    )
    made = make_board(word_list, wishes)
    save_board(made.board, path)
    return _drawn(path, _problems(made.notes), [*summary(made), f"Read as: {word_list.detected}."])


def _from_board(content: bytes, path: Path) -> Draft:
    path.write_bytes(content)
    found = check_board(path)
    problems = [Problem("error", fault.message, fault.line) for fault in found.faults]
    problems += [
        Problem("warning", each.message.removeprefix("warning: "), each.line) for each in found.warnings
    ]
    return Draft(problems) if found.faults else _drawn(path, problems, ["This is a finished board."])


def _drawn(path: Path, problems: list[Problem], lines: list[str]) -> Draft:
    board = load_game(DEFAULT_GAME).read_board(path)
    return Draft(
        problems, lines, decode(path.read_bytes(), ""), printed(board, ".png")[0], printed(board, ".pdf")[0]
    )


def _is_board(content: bytes) -> bool:
    try:
        text = decode(content, "")
    except UserError:
        return False
    return all(key.search(text) for key in _BOARD_KEYS) and "direction" in text


def _problems(notes: Iterable[Note]) -> list[Problem]:
    return [Problem(note.level, _for_a_form(note.message), note.line) for note in notes]


def _for_a_form(message: str) -> str:
    """A remedy names a field of the form where it would name a flag, and no command."""
    return _FLAG.sub(
        lambda found: f"“{found[2].replace('-', ' ').capitalize()}”{' off' if found[1] else ''}",
        _COMMAND.sub("", message),
    )


if __name__ == "__main__":
    request = msgspec.msgpack.decode(sys.stdin.buffer.read(), type=tuple[bytes, Options])
    sys.stdout.buffer.write(msgspec.msgpack.encode(make_draft(*request)))
