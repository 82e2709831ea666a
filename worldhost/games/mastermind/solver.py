"""Chooses a guess from marked cards alone."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from worldhost.games.mastermind.marks import Marks, Possible, mark
from worldhost.games.mastermind.tokens import SPOTS, Code

_ALL_TRIED = 243  # with up to so many codes, every one is weighed as a guess
_SAMPLE = 150
_OPENING = (0, 0, 0, 1, 2)  # for three tokens
_MOST_GUESSES = 4  # which that opening allows for every code


class Solver:
    """Each sees the tokens and spots in an order of its own, so that two experts lay different cards."""

    def __init__(self, token_count: int, rng: Random) -> None:
        self._count, self._rng = token_count, rng
        self._tokens = rng.sample(range(token_count), token_count)
        self._spots = rng.sample(range(len(SPOTS)), len(SPOTS))

    def fitting(self, marked: Sequence[tuple[Code, Marks]]) -> Code:
        """Any code that fits these marks."""
        return Possible(self._count, marked).sample(1, self._rng)[0]

    def best(self, marked: Sequence[tuple[Code, Marks]]) -> Code:
        """The guess whose marks will tell most, with a bonus for the chance that it is the code."""
        if not marked and self._count == 3:
            return self._own(_OPENING)
        possible = Possible(self._count, marked)
        if self._count ** len(SPOTS) > _ALL_TRIED:
            codes = possible.sample(_SAMPLE, self._rng)
            guesses = codes + Possible(self._count).sample(_SAMPLE - len(codes), self._rng)
            return min(guesses, key=lambda guess: _left_after(guess, codes))
        codes = possible.sample(_ALL_TRIED, self._rng)
        guesses = [self._own(code) for code in product(range(self._count), repeat=len(SPOTS))]
        guesses.sort(key=lambda guess: _left_after(guess, codes))
        # What is best on average sometimes leaves a code that takes one guess too many.
        sure = (guess for guess in guesses if _is_sure(guess, codes, guesses, _MOST_GUESSES - len(marked)))
        return next(sure, guesses[0])

    def _own(self, code: Code) -> Code:
        return tuple(self._tokens[code[spot]] for spot in self._spots)


def _parts(guess: Code, codes: Sequence[Code]) -> Iterable[list[Code]]:
    """The codes that this guess would miss, by the marks that it would get."""
    parts: dict[Marks, list[Code]] = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[mark(code, guess)].append(code)
    return parts.values()


def _left_after(guess: Code, codes: Sequence[Code]) -> float:
    """An estimate of the guesses that these codes would still take in all."""
    return round(sum(size * (1 + math.log(size, 6)) for size in sorted(map(len, _parts(guess, codes)))), 9)


def _is_sure(guess: Code, codes: Sequence[Code], guesses: Sequence[Code], left: int) -> bool:
    """Whether each of these codes can be hit within so many guesses, of which this is the first."""
    if left <= 2:
        return all(len(part) < left for part in _parts(guess, codes))
    return all(
        any(_is_sure(then, part, guesses, left - 1) for then in (*part, *guesses))
        for part in _parts(guess, codes)
    )
