"""Marks a card, and finds the codes that marked cards leave possible (rule M4).

>>> mark(code=(2, 1, 0, 2, 0), guess=(1, 0, 1, 2, 1))
(1, 2)

Even 15 tokens make 759,375 codes, and `!hint` must count them between two chat lines. So a set of codes is
kept as one integer for each beginning of two tokens, with a bit for each of the endings of three. A card
then costs a few hundred operations on such integers.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from operator import eq
from random import Random

from worldhost.games.mastermind.tokens import Code

Marks = tuple[int, int]  # honour and fate

_TAIL = 3


def mark(code: Code, guess: Code) -> Marks:
    honour = sum(map(eq, code, guess))
    return honour, len(guess) - len(_without(guess, code)) - honour


class Possible:
    """The codes that would have given each of these guesses its marks. At least one must."""

    def __init__(self, token_count: int, marked: Iterable[tuple[Code, Marks]] = ()) -> None:
        self._base = token_count
        self._all = (1 << token_count**_TAIL) - 1
        self._tails: dict[Code, int] = dict.fromkeys(product(range(token_count), repeat=2), self._all)
        for guess, marks in dict.fromkeys(marked):
            self._narrow(guess, *marks)
            if len(self._tails) == 1 and len(self) == 1:
                break

    def __len__(self) -> int:
        return sum(map(int.bit_count, self._tails.values()))

    def sample(self, count: int, rng: Random) -> list[Code]:
        """So many at random, or all if there are no more."""
        total = len(self)
        wanted = sorted(rng.sample(range(total), min(count, total)), reverse=True)
        codes, passed = [], 0
        for head, tails in self._tails.items():
            first, passed = passed, passed + tails.bit_count()
            if wanted and wanted[-1] < passed:
                numbers = [number for number, bit in enumerate(reversed(f"{tails:b}")) if bit == "1"]
                while wanted and wanted[-1] < passed:
                    codes.append(head + _endings(self._base)[numbers[wanted.pop() - first]])
        rng.shuffle(codes)
        return codes

    def _narrow(self, guess: Code, honour: int, fate: int) -> None:
        in_spot, at_least = _masks(self._base)
        placed = self._by_count([in_spot[spot][token] for spot, token in enumerate(guess[-_TAIL:])])
        shared: dict[Code, list[int]] = {}  # by the head's tokens that are in the guess
        kept = {}
        for head, tails in self._tails.items():
            to_place = honour - (head[0] == guess[0]) - (head[1] == guess[1])
            if 0 <= to_place <= _TAIL and (tails := tails & placed[to_place]):
                key = tuple([token for token in head if token in guess])
                if key not in shared:
                    rest = _without(guess, key)
                    masks = [at_least[token][rest[:index].count(token)] for index, token in enumerate(rest)]
                    shared[key] = [0] * (len(guess) - len(rest)) + self._by_count(masks)
                if tails := tails & shared[key][honour + fate]:
                    kept[head] = tails
        self._tails = kept

    def _by_count(self, masks: Sequence[int]) -> list[int]:
        """For each number from 0, the endings that are in exactly so many of the masks."""
        exactly = [self._all]
        for mask in masks:
            hits = [endings & mask for endings in exactly]
            exactly = [(a ^ b) | c for a, b, c in zip([*exactly, 0], [*hits, 0], [0, *hits], strict=True)]
        return exactly


def _without(guess: Code, tokens: Iterable[int]) -> list[int]:
    rest = list(guess)
    for token in tokens:
        if token in rest:
            rest.remove(token)
    return rest


@lru_cache(maxsize=4)
def _endings(base: int) -> list[Code]:
    return list(product(range(base), repeat=_TAIL))


@lru_cache(maxsize=8)
def _masks(base: int) -> tuple[list[list[int]], list[list[int]]]:
    """The endings that have a token in a spot, by spot and token; and more than n of it, by token and n."""
    everything = (1 << base**_TAIL) - 1
    in_spot = []
    for run in (base * base, base, 1):
        # `run` ones in every `run * base` bits
        first = everything // ((1 << run * base) - 1) * ((1 << run) - 1)
        in_spot.append([first << run * token for token in range(base)])
    at_least = [[a | b | c, a & b | a & c | b & c, a & b & c, 0, 0] for a, b, c in zip(*in_spot, strict=True)]
    return in_spot, at_least
