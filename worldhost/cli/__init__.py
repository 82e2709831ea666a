"""The `worldhost` command.

Each public module here is one command: its docstring is the help, with an example, and it has
`add_arguments(parser)` and `run(args)`. All are imported for `--help`, so each imports its work inside `run`.
A world brings its own as `command.py` in its folder, and a plugin through an entry point.
A world's `board_export.py` is `worldhost board export`.
"""

import argparse
import io
import os
import sys
from importlib import import_module

from worldhost.arguments import add_command
from worldhost.cli._worlds import rooms_in, world_modules


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    parser = _parser(next(iter(sys.argv[1:] if argv is None else argv), ""))
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"worldhost {version('worldhost')}")
        return 0
    if "run" not in args:
        parser.print_help(sys.stderr)
        return 2

    from worldhost.errors import UserError

    try:
        return int(args.run(args))
    except UserError as error:
        print(f"worldhost: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parser(wanted: str = "") -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="worldhost",
        description="Hosts live word and code games in 3D worlds.",
        epilog="Example: worldhost play",
    )
    parser.add_argument("--version", action="store_true", help="print the release's number, and stop")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module in sorted(_commands(wanted).items()):
        found = import_module(module)
        command = add_command(commands, name, found.__doc__ or "")
        found.add_arguments(command)
        command.set_defaults(run=found.run, rooms_in=rooms_in)
    return parser


def _commands(wanted: str) -> dict[str, str]:
    """The module of each command. Installed packages are searched only for a name that is none of ours."""
    own = (file.removesuffix(".py") for file in os.listdir(__path__[0]) if file.endswith(".py"))  # noqa: PTH208
    found = {name: f"{__name__}.{name}" for name in own if not name.startswith("_")}
    found |= world_modules("command")
    if wanted.isidentifier() and wanted not in found:
        from importlib.metadata import entry_points

        found |= {each.name: each.module for each in entry_points(group="worldhost.commands", name=wanted)}
    return found
