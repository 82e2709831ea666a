"""Keeps unwanted strings from arising by chance across neighbouring words."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from worldhost.files.disk import read_bytes
from worldhost.games.crosswords.board import MAX_SIZE, STEPS, Word, cubes_of, place
from worldhost.text.folding import answer_key, letters
from worldhost.words.reading import decoded

MAX_BYTES = 2**20
_TURNS = 300
_OPPOSITE = dict(zip(STEPS, [*STEPS][4:] + [*STEPS][:4], strict=True))


def read_unwanted(path: Path) -> tuple[str, ...]:
    """One a line, or parted by commas."""
    text, _, _ = decoded(read_bytes(path, MAX_BYTES), str(path))
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return tuple(part.strip() for line in lines for part in re.split("[,;\t]", line) if part.strip())


def _accidents(words: Sequence[Word], size: int, beginnings: Mapping[str, bool]) -> Iterator[set[int]]:
    """For each unwanted key that can be read in a line, the words (two or more) that lend it letters."""
    wall = {
        place(cube, size): (answer_key(letter), index)
        for index, word in enumerate(words)
        for cube, letter in zip(cubes_of(word, size), letters(word.answer), strict=True)
    }
    for start in wall:
        for down, right in STEPS.values():
            (row, column), text, lenders = start, "", set()
            while text in beginnings and (held := wall.get((row, column))):
                text += held[0]
                lenders.add(held[1])
                if len(lenders) > 1 and beginnings.get(text):
                    yield set(lenders)
                row, column = row + down, column + right


def without_accidents(
    words: Sequence[Word], size: int, unwanted: Collection[str], rng: Random, *, may_turn: bool = True
) -> list[Word] | None:
    """The same runs of cubes, with words turned round or exchanged; or None, if that was not enough."""
    best = list(words)
    # Each beginning of an unwanted key, and whether it is a whole one.
    beginnings = {
        key[:end]: key[:end] in unwanted for key in unwanted for end in range(min(len(key), MAX_SIZE) + 1)
    }
    found = list(_accidents(best, size, beginnings)) if unwanted else []
    for _ in range(_TURNS):
        if not found:
            return best
        trial = _changed(best, rng.choice(sorted(rng.choice(found))), size, rng, may_turn)
        if len(now := list(_accidents(trial, size, beginnings))) <= len(found):
            best, found = trial, now
    return None


def _changed(words: Sequence[Word], index: int, size: int, rng: Random, may_turn: bool) -> list[Word]:
    trial, word = list(words), words[index]
    cubes = cubes_of(word, size)
    other = rng.choice([n for n, each in enumerate(words) if len(cubes_of(each, size)) == len(cubes)])
    if may_turn and (other == index or rng.random() < 0.3):
        trial[index] = replace(word, start=cubes[-1], direction=_OPPOSITE[word.direction])
    else:
        trial[index] = replace(word, start=words[other].start, direction=words[other].direction)
        trial[other] = replace(words[other], start=word.start, direction=word.direction)
    return trial
