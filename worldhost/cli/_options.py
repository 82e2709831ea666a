"""Kinds of argument that several commands take."""

import argparse
from collections.abc import Callable


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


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
