"""Finds a straight run of cubes for every word. Words share no cube, so only their lengths matter.

1. Jostle the words into place, a quarter of them on each axis.
2. If they are too tight for that, try ever fewer diagonals, and at last whole rows and columns.
3. Open a gap in each part of the wall that has none, so that the pictures are spread.

Work is counted in steps, never in seconds, so that a seed gives the same board on any machine.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from worldhost.games.crosswords.board import Direction
from worldhost.games.crosswords.making.placing import Placing
from worldhost.games.crosswords.making.subset_sums import summing_to
from worldhost.games.crosswords.making.wall_bits import ACROSS, AXES, DOWN, BitWall, Run

Placement = tuple[int, Direction]  # a word's first cube, and its direction

_DIRECTIONS: tuple[tuple[Direction, Direction], ...] = (("E", "W"), ("S", "N"), ("SE", "NW"), ("SW", "NE"))


class _Plan(NamedTuple):
    diagonal: float  # the share of words
    fullest: float  # the share of letters above which this is not worth trying
    tries: int  # most that succeed do so early, so many short ones beat a long one
    steps: int  # for each word, in one try


_EVEN = (_Plan(0.5, 0.92, 12, 4), _Plan(0.4, 0.92, 12, 4))
_RELAXED = (_Plan(0.4, 0.87, 150, 3), _Plan(0.3, 0.96, 6, 8), _Plan(0.2, 0.96, 6, 8), _Plan(0.1, 0.98, 5, 8))
_STRAIGHT = (_Plan(0, 1, 10, 8),)
_GAP_STEPS = 25
_PEELS = 600


def pack(
    lengths: Sequence[int], size: int, rng: Random, *, even_only: bool = False, forward: bool = False
) -> list[Placement] | None:
    """A place for every word, with directions as even as the room allows; or None, if none was found.

    With `forward`, words run only to the right, downwards, and diagonally between the two.
    """
    spare = size**2 - sum(lengths)
    if spare < 0 or max(lengths) > size:
        return None
    wall = BitWall(size)
    placing = _placed(wall, lengths, _EVEN if even_only else _EVEN + _RELAXED, rng, forward)
    if placing is None and not even_only:
        runs = next(filter(None, (_peeled(wall, lengths, rng) for _ in range(_PEELS))), None)
        # Some words fit only as the sails of a windmill, which no peeling finds.
        placing = (
            Placing.resting(wall, lengths, runs, rng)
            if runs
            else _placed(wall, lengths, _STRAIGHT, rng, forward)
        )
    if placing is None:
        return None
    return _directed(wall, lengths, _spread(placing, wall, spare).runs, rng, forward)


def _placed(
    wall: BitWall, lengths: Sequence[int], plans: Sequence[_Plan], rng: Random, forward: bool
) -> Placing | None:
    words, fill = len(lengths), sum(lengths) / wall.size**2
    for plan in plans:
        for attempt in range(plan.tries if fill <= plan.fullest else 0):
            diagonal = min(math.ceil(words * plan.diagonal), words // 2)
            # Long words may fit only side by side, so some tries favour one axis of each kind.
            part = 0.25 if plan not in _EVEN and attempt % 3 == 2 else 0.5
            quotas = [*_shared(words - diagonal, part, rng), *_shared(diagonal, part, rng)]
            if forward:  # one diagonal axis of three, in place of two of four
                diagonal = math.ceil(diagonal * 2 / 3)
                quotas = [*_shared(words - diagonal, part, rng), diagonal, 0]
            placing = Placing(wall, lengths, quotas, rng)
            if placing.settle(plan.steps * max(words, 20), straight_first=attempt > 0 or plan.diagonal < 0.5):
                return placing
    return None


def _shared(words: int, part: float, rng: Random) -> list[int]:
    fewer = int(words * part)
    return rng.sample([fewer, words - fewer], 2)


def _spread(placing: Placing, wall: BitWall, spare: int) -> Placing:
    """Zones that have a gap go first, so that it is not lost to those that lack one."""
    finest = min(wall.size // 3, int((spare * 0.7) ** 0.5))
    zones = wall.zones(finest) if finest > 1 else []
    for zone in sorted(zones, key=placing.has_gap, reverse=True):
        placing = placing.with_gap(zone, _GAP_STEPS)
    return placing


def _peeled(wall: BitWall, lengths: Sequence[int], rng: Random) -> list[Run] | None:
    """Fills the top row or the left column of what is left, again and again. It copes with a full wall."""
    waiting = sorted(range(len(lengths)), key=lambda word: -lengths[word] * (0.4 + rng.random()))
    spare, corner, runs = wall.size**2 - sum(lengths), 0, {}
    room = {ACROSS: wall.size, DOWN: wall.size}
    while waiting:
        options = []
        for axis in (ACROSS, DOWN):
            words = [waiting[index] for index in summing_to(room[axis], [lengths[word] for word in waiting])]
            waste = room[axis] - sum(lengths[word] for word in words)
            options.append((waste, waiting[0] not in words, rng.random(), axis, words))
        waste, _, _, axis, words = min(options)
        if (spare := spare - waste) < 0 or not room[axis]:
            return None
        bit = corner + rng.randint(0, waste) * wall.steps[axis]
        for word in rng.sample(words, len(words)):
            runs[word] = bit, axis
            bit += lengths[word] * wall.steps[axis]
            waiting.remove(word)
        other = DOWN if axis == ACROSS else ACROSS
        corner += wall.steps[other]
        room[other] -= 1
    return [runs[word] for word in range(len(lengths))]


def _directed(
    wall: BitWall, lengths: Sequence[int], runs: Sequence[Run], rng: Random, forward: bool
) -> list[Placement]:
    """Half of the words on each axis are read backwards, unless all must run forward."""
    backwards = [rng.randrange(2) for _ in AXES]
    placed = {}
    for word in rng.sample(range(len(runs)), len(runs)):
        bit, axis = runs[word]
        back = backwards[axis] = 0 if forward else 1 - backwards[axis]
        last = bit + (lengths[word] - 1) * wall.steps[axis]
        placed[word] = wall.cube(last if back else bit), _DIRECTIONS[axis][back]
    return [placed[word] for word in range(len(runs))]
