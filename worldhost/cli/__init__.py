"""The `worldhost` command.

Each public module here is one command: its docstring is the help, with an example, and it has
`add_arguments(parser)` and `run(args)`. All are imported for `--help`, so each imports its work inside `run`.
"""

import argparse
import io
import os
import sys
from importlib import import_module


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    parser = _parser()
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


def add_command(
    commands: "argparse._SubParsersAction[argparse.ArgumentParser]", name: str, description: str
) -> argparse.ArgumentParser:
    """A command or subcommand. The description's first line is its summary."""
    return commands.add_parser(
        name,
        help=description.partition("\n")[0],
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="worldhost",
        description="Hosts live word and code games in 3D worlds.",
        epilog="Example: worldhost play",
    )
    parser.add_argument("--version", action="store_true", help="print the release's number, and stop")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for file in sorted(os.listdir(__path__[0])):  # noqa: PTH208 (pathlib would slow --help down)
        name = file.removesuffix(".py")
        if name != file and not name.startswith("_"):
            module = import_module(f"{__name__}.{name}")
            command = add_command(commands, name, module.__doc__ or "")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
