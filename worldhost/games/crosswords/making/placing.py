"""Lays words one by one. One that finds no room pushes out the cheapest others, and grows dearer itself."""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from typing import Self

from worldhost.games.crosswords.making.wall_bits import ACROSS, AXES, DOWN, BitWall, Run

_SNUG = 10  # free places compared for a word
_RIVALS = 4  # words of its axis whose place a word considers


class Placing:
    """Pieces are numbered: the words, then the gaps. A gap is a cube kept for a picture in its zone."""

    def __init__(self, wall: BitWall, lengths: Sequence[int], quotas: Sequence[int], rng: Random) -> None:
        self._wall, self._rng, self._words = wall, rng, len(lengths)
        self._lengths = list(lengths)
        self._quotas = list(quotas)  # of words on each axis
        self._prices = [length**2 for length in lengths]
        self._free = wall.all
        self._owners = [0] * wall.all.bit_length()
        self._zones: dict[int, int] = {}
        self._laid: dict[int, Run] = {}
        self._cubes: dict[int, int] = {}
        self._on_axis: list[list[int]] = [[] for _ in AXES]
        self._waiting = sorted(range(self._words), key=lengths.__getitem__)

    @classmethod
    def resting(cls, wall: BitWall, lengths: Sequence[int], runs: Sequence[Run], rng: Random) -> Self:
        placing = cls(wall, lengths, [sum(axis == own for _, own in runs) for axis in AXES], rng)
        for word, run in enumerate(runs):
            placing._lay(word, run)
        placing._waiting.clear()
        return placing

    @property
    def runs(self) -> list[Run]:
        return [self._laid[word] for word in range(self._words)]

    def has_gap(self, zone: int) -> bool:
        return bool(zone & self._free)

    def settle(self, steps: int, *, straight_first: bool = False) -> bool:
        """Whether every piece found a place. `straight_first` leaves the diagonals to the short words."""
        for _ in range(steps):
            piece = self._waiting.pop()
            if piece in self._zones:
                self._lay(piece, self._gap(piece))
            else:
                self._lay(piece, self._room(piece, straight_first) or self._push(piece))
            if not self._waiting:
                return True
        return False

    def with_gap(self, zone: int, steps: int) -> Self:
        """The wall with a cube kept free in this zone; or as it is, if that could not be arranged."""
        trial, gap = self._copy(), len(self._lengths)
        trial._lengths.append(1)
        trial._prices.append(10)
        trial._zones[gap] = zone
        trial._waiting.append(gap)
        return trial if trial.settle(steps) else self

    def _copy(self) -> Self:
        twin = copy(self)
        vars(twin).update(
            {name: part.copy() for name, part in vars(self).items() if isinstance(part, list | dict)}
        )
        twin._on_axis = [words.copy() for words in self._on_axis]
        twin._prices[: self._words] = [length**2 for length in self._lengths[: self._words]]
        return twin

    def _gap(self, gap: int) -> Run:
        zone = self._zones[gap]
        if zone & self._free:
            return self._any(zone & self._free), ACROSS
        self._prices[gap] += 10
        bit = min((self._any(zone) for _ in range(4)), key=lambda bit: self._prices[self._owners[bit]])
        self._lift(self._owners[bit])
        return bit, ACROSS

    def _room(self, word: int, straight_first: bool) -> Run | None:
        axes = [axis for axis in AXES if len(self._on_axis[axis]) < self._quotas[axis]]
        axes.sort(key=lambda axis: self._rng.random() + (straight_first and axis > DOWN))
        for axis in axes:
            if starts := self._wall.starts(self._free, self._lengths[word], axis):
                return self._snuggest(starts, self._wall.runs[axis][self._lengths[word]]), axis
        return None

    def _snuggest(self, starts: int, run: int) -> int:
        """The start at which the fewest free cubes border on the word, since that keeps the rest together."""
        free, stride = self._free, self._wall.stride

        def exposure(bit: int) -> int:
            cubes = run << bit
            rest = free ^ cubes
            return ((cubes << 1 | cubes >> 1) & rest).bit_count() + (
                (cubes << stride | cubes >> stride) & rest
            ).bit_count()

        return min([self._any(starts) for _ in range(min(_SNUG, starts.bit_count()))], key=exposure)

    def _push(self, word: int) -> Run:
        length, prices, owners = self._lengths[word], self._prices, self._owners
        prices[word] += length
        options = []
        for axis in (axis for axis in AXES if self._quotas[axis]):
            members = self._on_axis[axis]
            cheapest = min(members, key=prices.__getitem__) if len(members) == self._quotas[axis] else None
            for bit in self._promising(length, axis):
                taken, out, price = self._wall.runs[axis][length] << bit & ~self._free, [], 0
                while taken:
                    out.append(owner := owners[taken.bit_length() - 1])
                    price += prices[owner]
                    taken &= ~self._cubes[owner]
                if cheapest is not None and set(out).isdisjoint(members):
                    out.append(cheapest)
                    price += prices[cheapest]
                options.append((price, bit, axis, out))
        _, bit, axis, out = min(options)
        for piece in sorted(out, key=self._lengths.__getitem__):
            self._lift(piece)
        return bit, axis

    def _promising(self, length: int, axis: int) -> Iterator[int]:
        """Some starts of runs with few cubes taken, and some that need only one word of this axis to go."""
        step, inside = self._wall.steps[axis], self._wall.starts(self._wall.all, length, axis)
        none = one = two = three = inside  # the runs with at most so many cubes taken
        for shift in range(0, length * step, step):
            free = self._free >> shift
            none, one, two, three = none & free, one & free | none, two & free | one, three & free | two
        for starts in (one or two, two or three, three or inside):
            if starts:
                yield self._any(starts)
        members = self._on_axis[axis]
        first = int(self._rng.random() * len(members))
        for other in (members[first:] + members[:first])[:_RIVALS]:
            if starts := self._wall.starts(self._free | self._cubes[other], length, axis):
                yield self._any(starts)

    def _any(self, cubes: int) -> int:
        """One of the set bits: the next after a random place."""
        skip = int(self._rng.random() * len(self._owners))
        rest = cubes >> skip << skip or cubes
        return (rest & -rest).bit_length() - 1

    def _lay(self, piece: int, run: Run) -> None:
        (bit, axis), length = run, self._lengths[piece]
        step = self._wall.steps[axis]
        self._laid[piece] = run
        self._cubes[piece] = self._wall.runs[axis][length] << bit
        self._free ^= self._cubes[piece]
        self._owners[bit : bit + (length - 1) * step + 1 : step] = [piece] * length
        if piece < self._words:
            self._on_axis[axis].append(piece)

    def _lift(self, piece: int) -> None:
        _, axis = self._laid.pop(piece)
        self._free |= self._cubes.pop(piece)
        if piece < self._words:
            self._on_axis[axis].remove(piece)
        self._waiting.append(piece)
