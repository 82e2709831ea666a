"""Make, check, show, print and export boards for Cross Words & Memory.

Example: worldhost board make words.csv -o tonight.yaml
"""

import argparse
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from worldhost.arguments import add_command, known_language
from worldhost.cli._worlds import wall_of, world_modules

if TYPE_CHECKING:
    from pathlib import Path

    from worldhost.games.crosswords.making.maker import BoardOptions
    from worldhost.words.entries import Note, WordList

_BOARD = "a board file, or a shipped board's name"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, work: Callable[[argparse.Namespace], int]) -> argparse.ArgumentParser:
        added = add_command(commands, name, (work.__doc__ or "").replace("\n    ", "\n"))
        added.set_defaults(work=work)
        return added

    make = command("make", _make)
    _add_making(make)
    _add_reading(make)

    read = command("read", _read)
    read.add_argument("--json", action="store_true", help="as JSON, for programs")
    _add_reading(read)

    lists = command("lists", _lists)
    lists.add_argument("--json", action="store_true", help="as JSON, for programs")

    check = command("check", _check)
    check.add_argument("board", metavar="BOARD", help=_BOARD)
    check.add_argument("--strict", action="store_true", help="fail on warnings about clues too")

    show = command("show", _show)
    show.add_argument("board", metavar="BOARD", help=_BOARD)

    printing = command("print", _print)
    printing.add_argument("board", metavar="BOARD", help=_BOARD)
    printing.add_argument(
        "-o", "--output", metavar="FILE", help=".pdf, .svg or .png (default: BOARD-key.pdf)"
    )
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    printing.add_argument("--language", default="en", metavar="CODE", help="of the labels, such as de")

    bundle = command("bundle", _bundle)
    bundle.add_argument("board", metavar="BOARD", help=_BOARD)
    bundle.add_argument("-o", "--output", metavar="FILE", help="default: BOARD-bundle.yaml")

    for module in map(import_module, world_modules("board_export").values()):
        export = add_command(commands, "export", module.__doc__ or "")
        module.add_arguments(export)
        export.set_defaults(work=module.run, wall_of=wall_of)


def run(args: argparse.Namespace) -> int:
    return int(args.work(args))


def _add_making(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "-o", "--output", metavar="FILE", help="the board to write (default: LIST-board.yaml, if that is new)"
    )
    add("--size", type=size, metavar="N", help="4 to 24 cubes a side (default: what suits the list)")
    add("--pairs", type=int, metavar="N", help="exactly so many pairs of pictures")
    add("--minutes", type=int, metavar="N", help="aim at a game of this length")
    add(
        "--level", type=str.lower, choices=("easy", "medium", "hard"), help="only such words (default: a mix)"
    )
    add("--directions", choices=("all", "forward"), default="all", help="forward: only E, S and SE")
    add("--seed", type=int, metavar="N", help="the same list and seed give the same board")
    add("--title", default="", help="players see it (default: the list's heading, or the file's name)")
    add("--credit", default="", metavar="TEXT", help="who wrote the clues")
    add("--accents", choices=("ignore", "exact"), default="ignore", help="whether players must type them")
    add("--strict", action="store_true", help="make no board if any entry has a problem")
    add("--require", nargs="+", action="extend", default=[], metavar="WORD", help="answers that must be in")
    add(
        "--exclude-used",
        nargs="+",
        action="extend",
        default=[],
        metavar="BOARD",
        help="leave out their words",
    )
    add("--avoid", metavar="FILE", help="strings, one a line, that must not arise across words")
    add("--bare-clues", choices=("scrambled", "gaps"), default="scrambled", help="for a list with no clues")
    add("--pictures", metavar="DIR", help="a folder of your own images")


def _add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "list",
        metavar="LIST",
        help="a file (CSV, text, .xlsx, .docx, .apkg...), a shipped list's name, or - for standard input",
    )
    parser.add_argument(
        "--language", default="", metavar="CODE", help="of the answers, such as de (default: a guess)"
    )
    parser.add_argument("--all-notes", action="store_true", help="list every case of a problem that repeats")
    add = parser.add_argument_group("if the list is misread").add_argument
    add("--answer-column", default="", metavar="COLUMN", help="its number, letter or name")
    add("--clue-column", default="", metavar="COLUMN", help="its number, letter or name")
    add("--columns", default="", metavar="ROLES", help="what each holds, such as answer,also,-,clue,clue:de")
    add("--encoding", default="", metavar="NAME", help="such as utf-8 or windows-1251")
    add("--sheet", default="", metavar="NAME", help="of a workbook: its name or number")
    add("--separator", default="", metavar="TEXT", help="such as ';', tab or space")
    add("--header", action=argparse.BooleanOptionalAction, help="whether the first row names the columns")


def size(text: str) -> int:
    """12, or 12x12. argparse puts this function's name in its message."""
    (side,) = set(text.lower().replace("×", "x").split("x"))
    return int(side)


def _make(args: argparse.Namespace) -> int:
    """Make a board from a word list.

    Example: worldhost board make words.csv --size 12 -o tonight.yaml
    """
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.games.crosswords.making.maker import NoBoard, make_board
    from worldhost.games.crosswords.making.own_pictures import save_board
    from worldhost.games.crosswords.making.summary import summary

    output = _output(args.output, args.list, "-board.yaml")
    if not args.output and output.exists():
        raise UserError("This board exists already. Name it with -o to replace it, or name another.", output)
    word_list = _word_list(args)
    try:
        made = make_board(word_list, _wishes(args, output))
    except NoBoard as refusal:
        _tell_notes(refusal.notes, args)
        raise
    _tell_notes(made.notes, args)
    save_board(made.board, output)
    is_stream = not Path(output).is_file()
    lines = [*summary(made), f"Written to {output}. To play it: worldhost play --board {_for_shell(output)}"]
    print(*lines, sep="\n", file=sys.stderr if is_stream else sys.stdout)
    return 0


def _read(args: argparse.Namespace) -> int:
    """Show a word list as it is understood, before any entry is judged.

    Example: worldhost board read words.xlsx --sheet Animals
    """
    import json

    from worldhost.words.forms import as_listed

    word_list = _word_list(args)
    _tell_notes(word_list.notes, args)
    entries = list(as_listed(word_list, args.language))
    if args.json:
        records = (
            {"answer": each.answer, "clue": each.clue}
            | ({"also": each.also} if each.also else {})
            | ({"clues": dict(each.clues)} if each.clues else {})
            | ({"level": each.level} if each.level else {})
            for each in entries
        )
        print(json.dumps(list(records), ensure_ascii=False))
    else:
        lines = (f"{e.line or '':>5}  {' / '.join((e.answer, *e.also)):<20} | {e.clue}" for e in entries)
        print("\n".join(lines))
    return 0


def _lists(args: argparse.Namespace) -> int:
    """Name the word lists that come with worldhost. Their clues are model-written.

    Example: worldhost board lists
    """
    import json

    from worldhost.words.lists import shipped_lists

    lists = shipped_lists()
    if args.json:
        fields = ("name", "language", "entries", "title")
        print(
            json.dumps([{name: getattr(each, name) for name in fields} for each in lists], ensure_ascii=False)
        )
    else:
        print(
            "\n".join(f"{each.name:<20} {each.language}  {each.entries:>4}  {each.title}" for each in lists)
        )
    return 0


def _check(args: argparse.Namespace) -> int:
    """List every way in which a board breaks the rules, with line and cube.

    Example: worldhost board check tonight.yaml
    """
    from worldhost.games.crosswords.making.checking import check_board
    from worldhost.shipped import find

    path = find("boards", args.board)
    found = check_board(path)
    for problem in (*found.faults, *found.warnings):
        print(problem)
    warnings = f", with {_counted(len(found.warnings), 'warning')}" if found.warnings else ""
    verdict = f"has {_counted(len(found.faults), 'fault')}" if found.faults else "is ready to play"
    print(f"{path} {verdict}{warnings}.")
    return int(bool(found.faults or (args.strict and found.warnings)))


def _show(args: argparse.Namespace) -> int:
    """Draw a board's key in the terminal.

    Example: worldhost board show venice
    """
    import os

    from worldhost.games.crosswords.boardfile import read_board
    from worldhost.games.crosswords.making.key_text import key_text
    from worldhost.shipped import find

    # Windows' old console prints colour codes as they are; Windows Terminal understands them.
    understood = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    colour = sys.stdout.isatty() and understood and not os.environ.get("NO_COLOR")
    print(key_text(read_board(find("boards", args.board)), colour=colour))
    return 0


def _print(args: argparse.Namespace) -> int:
    """Write the host's key on one page: PDF, SVG or PNG.

    Example: worldhost board print tonight.yaml -o key.pdf
    """
    from worldhost.files.disk import write_whole
    from worldhost.games.crosswords.boardfile import read_board
    from worldhost.games.crosswords.making.printing import printed
    from worldhost.shipped import find

    path = find("boards", args.board)
    output = _output(args.output, str(path), "-key.pdf")
    data, notes = printed(read_board(path), output.suffix, args.paper, known_language(args.language))
    _tell(notes)
    write_whole(output, data)
    print(f"The key is in {output}. It shows every answer, so keep it from the players.")
    return 0


def _bundle(args: argparse.Namespace) -> int:
    """Write a board and its pictures as one file, to pass on.

    Example: worldhost board bundle tonight.yaml -o for-ann.yaml
    """
    from worldhost.files.disk import write_whole
    from worldhost.games.crosswords.boardfile import board_text, read_board
    from worldhost.shipped import find

    path = find("boards", args.board)
    output = _output(args.output, str(path), "-bundle.yaml")
    write_whole(output, board_text(read_board(path), with_images=True).encode())
    print(f"The board and its pictures are in {output}.")
    return 0


def _output(named: str | None, source: str, ending: str) -> "Path":
    from pathlib import Path

    from worldhost.errors import UserError

    output = Path(named or ("words" if source == "-" else Path(source).stem) + ending)
    if output.is_file() and Path(source).is_file() and output.samefile(source):
        raise UserError("Writing here would replace the file that is read. Give -o another name.", output)
    return output


def _word_list(args: argparse.Namespace) -> "WordList":
    from worldhost.words.lists import find_list, load_list
    from worldhost.words.reading import MAX_BYTES, Hints, parse_list

    hints = Hints(**{name: getattr(args, name) for name in Hints.__struct_fields__})
    if args.list == "-":
        found = parse_list(sys.stdin.buffer.read(MAX_BYTES + 1), "", hints)
    else:
        found = load_list(find_list(args.list), hints)
    _tell([f"Read {_counted(len(found.entries), 'entry', 'entries')}: {found.read_as}."])
    return found


def _wishes(args: argparse.Namespace, output: "Path") -> "BoardOptions":
    from pathlib import Path

    from worldhost.games.crosswords.making.avoiding import read_unwanted
    from worldhost.games.crosswords.making.checking import answers_of
    from worldhost.games.crosswords.making.maker import BoardOptions
    from worldhost.games.crosswords.making.own_pictures import read_pictures
    from worldhost.shipped import find
    from worldhost.words.lists import draws_on_bank, find_list

    images, notes = read_pictures(Path(args.pictures), output) if args.pictures else ({}, [])
    _tell(notes)
    return BoardOptions(
        size=args.size,
        pairs=args.pairs,
        seed=args.seed,
        title=args.title,
        credit=args.credit,
        accents=args.accents,
        strict=args.strict,
        require=tuple(args.require),
        exclude=tuple(answer for board in args.exclude_used for answer in answers_of(find("boards", board))),
        avoid=read_unwanted(Path(args.avoid)) if args.avoid else (),
        images=images,
        minutes=args.minutes,
        language=args.language,
        bare_clues=args.bare_clues,
        level=args.level or "",
        directions=args.directions,
        is_pool=args.list != "-" and draws_on_bank(find_list(args.list)),
    )


def _tell_notes(notes: "Iterable[Note]", args: argparse.Namespace) -> None:
    from worldhost.games.crosswords.making.summary import summarised

    _tell(notes if args.all_notes else summarised(notes))


def _tell(notes: Iterable[object]) -> None:
    sys.stderr.write("".join(f"{note}\n" for note in notes))


def _counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def _for_shell(path: "Path") -> str:
    import os
    import shlex

    if os.name == "nt":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))
