"""What commands are declared with: subcommands, and the kinds of argument that several take."""

import argparse
from collections.abc import Callable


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


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


def known_language(code: str) -> str:
    """The one of worldhost's own languages that a flag names."""
    from worldhost.errors import UserError, did_you_mean  # `--help` need not wait for these
    from worldhost.text.languages import available, choose_language
    from worldhost.text.wording import phrase_in

    if not (language := choose_language(code, "")):
        raise UserError(phrase_in("faults", "no_language", name=code, hint=did_you_mean(code, available())))
    return language


def add_skill(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--skill", type=_skill, default=0.5, help="beginner, ordinary (the default), expert, or 0 to 1"
    )


def _skill(text: str) -> float:
    try:
        skill = float({"beginner": "0", "ordinary": "0.5", "expert": "1"}.get(text.lower(), text))
    except ValueError:
        skill = -1
    if not 0 <= skill <= 1:
        raise argparse.ArgumentTypeError("give beginner, ordinary, expert, or a number from 0 to 1")
    return skill
