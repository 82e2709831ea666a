"""Which wall, and which words of a list that is too long for it."""

from collections.abc import Iterator, Sequence
from random import Random

from worldhost.authoring.judging import Usable, clue_flaws, gives_away, phrases
from worldhost.authoring.subset_sums import summing_to
from worldhost.games.crosswords.board import MAX_SIZE, MIN_SIZE

USUAL_SIZE = 12
LARGE_SIZE = 16  # a larger wall takes over an hour, so it must be asked for
_LOOKED_AT = 5000  # words of a long list, drawn by the seed
# Tried in order: the share of the usual letters, the liking for short words, whether directions must be even.
_SUBSETS = (
    *((1.0, shorter, True) for shorter in (0.0, 0.7, 3.0)),
    (0.9, 9.0, True),
    *((1.0, shorter, False) for shorter in (2.0, 9.0)),
    *((share, 2.0, False) for share in (0.9, 0.8, 0.6, 0.4)),
)


def usual_pairs(size: int) -> int:
    """About a sixth of the cubes are pictures: 12 pairs at 12×12, and 20 at 16×16."""
    return round(size**2 / 12) if size < LARGE_SIZE else size**2 * 20 // LARGE_SIZE**2


def suiting_size(letters: int, longest: int, largest: int = MAX_SIZE) -> int | None:
    """The wall that holds this many letters with the nearest to a sixth of its cubes left over."""
    holding = [size for size in range(max(MIN_SIZE, longest), largest + 1) if size**2 >= letters]
    return min(holding, key=lambda size: abs(letters / size**2 - 5 / 6), default=None)


def choose_size(words: Sequence[Usable], required: Sequence[Usable], pairs: int | None) -> int:
    lengths = [word.length for word in words if word.length <= LARGE_SIZE]
    needed = [word.length for word in required]
    if not lengths or max(needed, default=0) > LARGE_SIZE:
        return min(MAX_SIZE, max(needed, default=min(word.length for word in words)))
    least = max(MIN_SIZE, min(lengths), *needed)
    if pairs is not None and sum(lengths) + 2 * pairs <= LARGE_SIZE**2:
        fillable = (
            size for size in range(least, LARGE_SIZE + 1) if size**2 - 2 * pairs <= _up_to(size, lengths) + 1
        )
        return max(fillable, default=least)
    if pairs is None and (whole := suiting_size(sum(lengths), max(lengths), LARGE_SIZE)):
        return whole
    least = max(least, USUAL_SIZE)
    for size in range(least, LARGE_SIZE):
        room = size**2 - 2 * (usual_pairs(size) if pairs is None else pairs)
        if max(least, sum(needed)) <= room <= _up_to(size, lengths) * (2 if pairs is None else 1):
            return size
    return max(least, LARGE_SIZE)


def _up_to(size: int, lengths: Sequence[int]) -> int:
    return sum(length for length in lengths if length <= size)


def subsets(
    words: Sequence[Usable],
    required: Sequence[Usable],
    size: int,
    pairs: int | None,
    rng: Random,
    *,
    exact: bool,
) -> Iterator[tuple[list[Usable], bool]]:
    """Ever easier ones to pack, each with whether it is worth having only with its directions even."""
    kept = set(required)
    offered = [word for word in words if word not in kept]
    if len(offered) > _LOOKED_AT:
        offered = rng.sample(offered, _LOOKED_AT)
    room = min(size**2 - 2 * (usual_pairs(size) if pairs is None else pairs), letters_of(words) - 1)
    for share, shorter, even_only in _SUBSETS:
        if share < 1 and (pairs is not None or (even_only and size >= LARGE_SIZE)):
            continue  # more pairs are forbidden, or would take the game past the hour
        letters = max(round(room * share), letters_of(required))
        chosen = _subset(offered, required, letters, rng, shorter=shorter, exact=exact)
        if chosen and (pairs is None or (size**2 - letters_of(chosen)) // 2 == pairs):
            yield chosen, even_only


def letters_of(words: Sequence[Usable]) -> int:
    return sum(word.length for word in words)


def _subset(
    offered: Sequence[Usable],
    required: Sequence[Usable],
    room: int,
    rng: Random,
    *,
    shorter: float,
    exact: bool,
) -> list[Usable]:
    """The required words and others, with as many letters as fit in the room.

    Words whose clues are sound, and give nothing away, go first. `shorter` above 0 favours short words.
    """
    order = sorted(offered, key=lambda word: rng.random() + shorter * word.length / USUAL_SIZE)
    room -= letters_of(required)
    sound = list(_sound(order, required, 3 * room, exact))
    chosen = _summing_to(room, sound)
    if letters_of(chosen) < room - 1:
        first = set(sound)
        chosen = _summing_to(room, [*sound, *(word for word in order if word not in first)])
    return [*required, *chosen]


def _sound(
    order: Sequence[Usable], required: Sequence[Usable], letters: int, exact: bool
) -> Iterator[Usable]:
    taken = list(required)
    said_so_far = set().union(*(phrases(word.clue, exact) for word in required))
    for word in order:
        said = phrases(word.clue, exact)
        if any(clue_flaws(word, said)) or gives_away(said_so_far, word):
            continue
        if not any(gives_away(said, other) for other in taken):
            yield word
            taken.append(word)
            said_so_far |= said
            if (letters := letters - word.length) <= 0:
                return


def _summing_to(room: int, order: Sequence[Usable]) -> list[Usable]:
    return [order[index] for index in summing_to(room, [word.length for word in order])]
