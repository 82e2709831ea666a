"""Chooses a guess from marked cards alone."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random

from worldhost.games.mastermind.marks import Marks, Possible, mark
from worldhost.games.mastermind.tokens import SPOTS, Code

_ALL_TRIED = 243  # with up to so many codes, every one is weighed as a guess
_SAMPLE = 150
_OPENING = (0, 0, 0, 1, 2)  # for three tokens; every code can be found within four guesses after it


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
        if self._count ** len(SPOTS) <= _ALL_TRIED:
            codes = possible.sample(_ALL_TRIED, self._rng)
            guesses = [self._own(code) for code in product(range(self._count), repeat=len(SPOTS))]
        else:
            codes = possible.sample(_SAMPLE, self._rng)
            guesses = codes + Possible(self._count).sample(_SAMPLE - len(codes), self._rng)
        return min(guesses, key=lambda guess: _left_after(guess, codes))

    def _own(self, code: Code) -> Code:
        return tuple(self._tokens[code[spot]] for spot in self._spots)


def _left_after(guess: Code, codes: Sequence[Code]) -> float:
    """An estimate of the guesses that these codes would still take in all."""
    sizes = Counter([mark(code, guess) for code in codes if code != guess]).values()
    return round(sum(size * (1 + math.log(size, 6)) for size in sorted(sizes)), 9)
