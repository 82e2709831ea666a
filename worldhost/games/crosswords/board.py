"""A board, and the geometry of its wall. Cubes are numbered from 1, row by row from the top left."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct

from worldhost.text.folding import letters
from worldhost.words.limits import MAX_LETTERS

MIN_SIZE = 4
MAX_SIZE = MAX_LETTERS
MAX_TITLE = 100  # characters

Direction = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
# (rows down, columns right)
STEPS: dict[Direction, tuple[int, int]] = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}
ARROWS: dict[str, str] = dict(zip(STEPS, "↑↗→↘↓↙←↖", strict=True))


class Word(Struct, frozen=True):
    question: int
    answer: str
    clue: str
    start: int
    direction: Direction
    colour: str = ""  # of its cubes, once shown; a board that has been read always has one
    also: tuple[str, ...] = ()  # other right forms
    clues: tuple[tuple[str, str], ...] = ()  # languages, each with the clue in it; pairs, to stay hashable

    @property
    def forms(self) -> tuple[str, ...]:
        return self.answer, *self.also


class Pair(Struct, frozen=True):
    face: str  # a built-in picture's name, one symbol, or the path of an image beside the board
    cubes: tuple[int, ...]


class Board(Struct, frozen=True):
    """Whole in itself, so that a journal's copy needs no other file."""

    title: str
    size: int
    words: tuple[Word, ...]
    pictures: tuple[Pair, ...] = ()
    blank: int | None = None
    accents: Literal["ignore", "exact"] = "ignore"
    images: dict[str, str] = {}  # a face that is a path: its image as a small data: URI
    credit: str = ""  # who wrote the clues
    language: str = ""  # of the answers
    blanks: tuple[int, ...] = ()  # the cubes that are left over, besides `blank`

    @property
    def blank_cubes(self) -> tuple[int, ...]:
        return self.blanks if self.blank is None else (self.blank, *self.blanks)


def image_name(face: str) -> str:
    """What an author's picture is called aloud: its file's name, without the digest that keeps it apart."""
    return re.sub(r"(?<=.)-[0-9a-f]{8}$", "", PurePosixPath(face).stem)


def place(cube: int, size: int) -> tuple[int, int]:
    """A cube's row and column, from 0."""
    return divmod(cube - 1, size)


def are_neighbours(one: int, other: int, size: int) -> bool:
    (row, column), (other_row, other_column) = place(one, size), place(other, size)
    return max(abs(row - other_row), abs(column - other_column)) == 1


@cache
def neighbours(cube: int, size: int) -> tuple[int, ...]:
    row, column = place(cube, size)
    places = ((row + down, column + right) for down, right in STEPS.values())
    return tuple(r * size + c + 1 for r, c in places if 0 <= r < size and 0 <= c < size)


def apart(cube: int, cubes: Iterable[int], size: int) -> list[int]:
    """Those of the cubes that may be chosen with this one (rule T4)."""
    touching = {cube, *neighbours(cube, size)}
    return [other for other in cubes if other not in touching]


def lettered(words: Iterable[Word], size: int) -> Iterator[tuple[int, str, Word]]:
    """Each cube of these words, with its letter and its word."""
    for word in words:
        for cube, letter in zip(cubes_of(word, size), letters(word.answer), strict=True):
            yield cube, letter, word


def cubes_of(word: Word, size: int) -> list[int]:
    """The word's cubes in reading order. If it runs off the wall, only those on the wall."""
    row, column = place(word.start, size)
    down, right = STEPS[word.direction]
    places = ((row + down * n, column + right * n) for n in range(len(letters(word.answer))))
    return [r * size + c + 1 for r, c in places if 0 <= r < size and 0 <= c < size]
