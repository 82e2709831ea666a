"""Finds a straight run of cubes for every word. Words share no cube, so only their lengths matter.

A set of cubes is an int with a bit for each. Every row ends in one bit that is never set, so that no
run wraps round the edge, and a few shifts find all the places where a word would fit.

Work is counted in steps, never in seconds, so that a seed gives the same board on any machine.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from worldhost.games.crosswords.board import Direction

Run = tuple[int, int]  # the bit of its first cube, and its axis
Placement = tuple[int, Direction]  # a word's first cube, and its direction

_AXES: tuple[tuple[Direction, Direction], ...] = (("E", "W"), ("S", "N"), ("SE", "NW"), ("SW", "NE"))
# Tried in this order: the share of diagonal words, whether gaps are spread by force, steps per word.
_ATTEMPTS = (
    (0.5, True, 40),
    (0.5, True, 40),
    (0.5, False, 60),
    (0.42, False, 80),
    (0.3, False, 60),
    (0.2, False, 40),
    (0.1, False, 30),
)
_SAMPLES = 5  # places looked at on each axis, when a word must push others out
_COVER_RESTARTS = 600
_COVER_STEPS = 400


class _Wall:
    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)
        self.all = self.block(range(size), range(size))
        # By axis and length: the run that starts at bit 0.
        self.runs = [
            [sum(1 << step * n for n in range(length)) for length in range(size + 1)] for step in self.steps
        ]

    def block(self, rows: range, columns: range) -> int:
        return sum(((1 << len(columns)) - 1) << row * self.stride + columns.start for row in rows)

    def zones(self, across: int) -> list[int]:
        parts = [range(n * self.size // across, (n + 1) * self.size // across) for n in range(across)]
        return [self.block(rows, columns) for rows in parts for columns in parts]

    def starts(self, within: int, length: int, axis: int) -> int:
        """The first cubes of all runs that lie within these cubes."""
        step, done = self.steps[axis], 1
        while done < length and within:
            more = min(done, length - done)
            within &= within >> more * step
            done += more
        return within

    def cube(self, bit: int) -> int:
        return bit // self.stride * self.size + bit % self.stride + 1


def pack(
    lengths: Sequence[int], size: int, rng: Random, *, even_only: bool = False
) -> list[Placement] | None:
    """A place for every word, with directions as even as the room allows; or None, if none was found."""
    spare = size**2 - sum(lengths)
    if spare < 0 or max(lengths) > size:
        return None
    wall = _Wall(size)
    # Found first because it is quick to fail: where words across and down do not fit, nothing does.
    straight = _cover(wall, lengths, rng) if spare < size**2 // 10 else []
    if straight is None:
        runs = _Shuffle(wall, lengths, 0, [], rng).settle(300)
        return runs and _directed(wall, lengths, runs, rng)
    zones = wall.zones(min(size // 3, int((spare * 0.7) ** 0.5))) if spare >= 6 else []
    for diagonal, spread, steps in _ATTEMPTS:
        if even_only and diagonal < 0.4:
            return None
        if runs := _Shuffle(wall, lengths, diagonal, zones if spread else [], rng).settle(steps):
            return _directed(wall, lengths, runs, rng)
    runs = straight or _cover(wall, lengths, rng)
    return runs and _directed(wall, lengths, runs, rng)


class _Shuffle:
    """Lays words one by one. One that finds no room pushes out the cheapest others, and grows dearer.

    A gap is kept in each zone, for a picture: it is a piece of one cube that cannot leave its zone.
    """

    def __init__(
        self, wall: _Wall, lengths: Sequence[int], diagonal: float, zones: list[int], rng: Random
    ) -> None:
        self._wall, self._rng, self._words = wall, rng, len(lengths)
        self._lengths = [*lengths, *[1] * len(zones)]
        self._zones = dict(enumerate(zones, self._words))
        self._prices = [float(length**2) for length in self._lengths]
        self._free = wall.all
        self._owners = [0] * wall.all.bit_length()
        self._laid: dict[int, Run] = {}
        self._cubes = [0] * len(self._lengths)
        self._on_axis: list[list[int]] = [[], [], [], []]
        slanting = int(self._words * diagonal + 0.3)
        self._quotas = [*self._halves(self._words - slanting), *self._halves(slanting)]
        if not diagonal:
            self._quotas = [self._words, self._words, 0, 0]
        self._waiting = sorted(range(len(self._lengths)), key=self._lengths.__getitem__)

    def settle(self, steps_per_word: int) -> list[Run] | None:
        for _ in range(steps_per_word * max(self._words, 20)):
            piece = self._waiting.pop()
            run = self._gap(piece) if piece in self._zones else self._room(piece) or self._push(piece)
            self._lay(piece, run)
            if not self._waiting:
                return [self._laid[word] for word in range(self._words)]
        return None

    def _halves(self, count: int) -> list[int]:
        return self._rng.sample([count // 2, count - count // 2], 2)

    def _gap(self, piece: int) -> Run:
        zone = self._zones[piece]
        if zone & self._free:
            return self._any(zone & self._free), 0
        self._prices[piece] += 4
        bit = min((self._any(zone) for _ in range(_SAMPLES)), key=lambda bit: self._prices[self._owners[bit]])
        self._lift(self._owners[bit])
        return bit, 0

    def _room(self, word: int) -> Run | None:
        axes = [axis for axis in range(4) if len(self._on_axis[axis]) < self._quotas[axis]]
        self._rng.shuffle(axes)
        for axis in axes:
            if starts := self._wall.starts(self._free, self._lengths[word], axis):
                return self._any(starts), axis
        return None

    def _push(self, word: int) -> Run:
        length, prices, owners = self._lengths[word], self._prices, self._owners
        prices[word] += length
        options = []
        for axis in (axis for axis in range(4) if self._quotas[axis]):
            members = self._on_axis[axis]
            cheapest = min(members, key=prices.__getitem__) if len(members) == self._quotas[axis] else None
            for bit in self._emptiest(length, axis):
                taken, out = self._wall.runs[axis][length] << bit & ~self._free, []
                while taken:
                    out.append(owner := owners[taken.bit_length() - 1])
                    taken &= ~self._cubes[owner]
                if cheapest is not None and not any(piece in members for piece in out):
                    out.append(cheapest)
                options.append((sum(prices[piece] for piece in out), bit, axis, out))
        _, bit, axis, out = min(options)
        for piece in sorted(out, key=self._lengths.__getitem__):
            self._lift(piece)
        return bit, axis

    def _emptiest(self, length: int, axis: int) -> Iterator[int]:
        """Some starts of runs with few cubes taken, and some that lie along a word of this axis."""
        step, inside = self._wall.steps[axis], self._wall.starts(self._wall.all, length, axis)
        one = two = three = inside  # the runs with at most so many cubes taken
        none = inside
        for shift in range(0, length * step, step):
            free = self._free >> shift
            none, one, two, three = none & free, one & free | none, two & free | one, three & free | two
        for starts in (one or two, two or three, three):
            if starts:
                yield self._any(starts)
        members = self._on_axis[axis]
        for other in self._rng.sample(members, min(len(members), _SAMPLES)):
            if starts := self._wall.starts(self._free | self._cubes[other], length, axis):
                yield self._any(starts)
        yield self._any(inside)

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
        self._free |= self._cubes[piece]
        if piece < self._words:
            self._on_axis[axis].remove(piece)
        self._waiting.append(piece)


def _cover(wall: _Wall, lengths: Sequence[int], rng: Random) -> list[Run] | None:
    """Across and down only: fills the first free cube, and backtracks. It copes with a full wall."""
    stock = Counter(lengths) + Counter({1: wall.size**2 - sum(lengths)})
    laid: list[tuple[int, Run]] = []
    steps = 0

    def fill(free: int) -> bool:
        nonlocal steps
        if len(laid) == len(lengths):
            return True
        steps += 1
        bit = (free & -free).bit_length() - 1
        options = [(length, axis) for length, left in stock.items() if left for axis in range(min(length, 2))]
        options.sort(key=lambda option: -rng.random() * option[0] ** 2 * stock[option[0]] ** 0.5)
        for length, axis in options:
            run = wall.runs[axis][length] << bit
            if run & free != run or steps > _COVER_STEPS:
                continue
            stock[length] -= 1
            laid.extend([(length, (bit, axis))] * (length > 1))
            if fill(free ^ run):
                return True
            stock[length] += 1
            del laid[len(laid) - (length > 1) :]
        return False

    for _ in range(_COVER_RESTARTS):
        steps = 0
        if fill(wall.all):
            rng.shuffle(laid)
            by_length = {length: [run for own, run in laid if own == length] for length in stock}
            return [by_length[length].pop() for length in lengths]
    return None


def _directed(wall: _Wall, lengths: Sequence[int], runs: Sequence[Run], rng: Random) -> list[Placement]:
    """Half of the words on each axis are read backwards."""
    backwards = [rng.randrange(2) for _ in _AXES]
    placed = {}
    for word in rng.sample(range(len(runs)), len(runs)):
        bit, axis = runs[word]
        back = backwards[axis] = 1 - backwards[axis]
        placed[word] = wall.cube(bit + back * (lengths[word] - 1) * wall.steps[axis]), _AXES[axis][back]
    return [placed[word] for word in range(len(runs))]
