"""What the targets share."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from tests.support.games import Play

_KEPT = tempfile.TemporaryDirectory()
FOLDER = Path(_KEPT.name)

T = TypeVar("T")
Parser = Callable[[bytes], None]
Seeds = Callable[[], Iterable[bytes]]


class Target(NamedTuple):
    parse: Parser
    seeds: Seeds  # sound inputs to start from


TARGETS: dict[str, Target] = {}


def target(seeds: Seeds) -> Callable[[Parser], Parser]:
    def register(parse: Parser) -> Parser:
        TARGETS[parse.__name__] = Target(parse, seeds)
        return parse

    return register


def picked(choices: tuple[T, ...], data: bytes) -> T:
    """By the first byte."""
    return choices[data[0] % len(choices) if data else 0]


def file_of(data: bytes, name: str = "input.yaml") -> Path:
    path = FOLDER / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def staged(play: Play) -> None:
    assert play.room.display.props
