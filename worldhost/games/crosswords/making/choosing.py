"""Which wall, and which words of a list that is too long for it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from worldhost.games.crosswords.board import MAX_SIZE, MIN_SIZE
from worldhost.games.crosswords.making.subset_sums import summing_to
from worldhost.games.crosswords.making.timing import LONGEST_MINUTES, PAIR_MINUTES, PAIRS_A_WORD, word_minutes
from worldhost.words.judging import Usable, clue_flaws, gives_away, phrases

USUAL_SIZE = 12
LARGE_SIZE = 16  # a larger wall is hard to read on a phone, so only long phrases get one unasked
_LOST = 0.1  # the share of a list that may be too long for the wall that is chosen
_LOOKED_AT = 5000  # words of a long list, drawn by the seed
_SHORTEST = 9.0  # the greatest liking for short words
# Tried in order: the share of the usual letters, the liking for short words, whether directions must be even.
_SUBSETS = (
    *((1.0, shorter, True) for shorter in (0.0, 0.0, 0.7, 3.0)),
    (0.95, 3.0, True),
    *((1.0, shorter, False) for shorter in (2.0, _SHORTEST)),
    *((share, 2.0, False) for share in (0.9, 0.8, 0.6, 0.4)),
)
# On a wall that is wide for long phrases, it is better to leave cubes blank than to favour the short ones.
_WIDE_SUBSETS = (
    *((share, 0.0, True) for share in (0.9, 0.8, 0.7)),
    *((n / 10, 0.0, False) for n in (8, 6, 4, 2)),
)


def usual_pairs(size: int) -> int:
    """About a sixth of the cubes are pictures: 12 pairs at 12×12, and 20 at 16×16."""
    return round(size**2 / 12) if size < LARGE_SIZE else size**2 * 20 // LARGE_SIZE**2


def usual_letters(size: int) -> int:
    return size**2 - 2 * usual_pairs(size)


def fills(words: Sequence[Usable], size: int) -> bool:
    """Return whether so few cubes are left that all can be pictures, in a game of a bearable length."""
    return size <= LARGE_SIZE and letters_of(words) >= 0.88 * usual_letters(size)


def suiting_size(letters: int, longest: int, largest: int = MAX_SIZE) -> int | None:
    """The wall that holds this many letters with the nearest to a sixth of its cubes left over."""
    holding = [size for size in range(max(MIN_SIZE, longest), largest + 1) if size**2 >= letters]
    return min(holding, key=lambda size: abs(letters / size**2 - 5 / 6), default=None)


def width_for(words: Sequence[Usable]) -> int:
    """The narrowest wall for which few of these are too long. Those that fit no wall do not count."""
    lengths = sorted(length for word in words if (length := word.shortest) <= MAX_SIZE)
    if not lengths:
        return MAX_SIZE
    width = lengths[-1 - int(len(lengths) * _LOST)]
    # Where long phrases are the rule, the wall is large in any case, and may as well hold nearly all.
    return width if width <= LARGE_SIZE else lengths[-1 - int(len(lengths) * _LOST / 2)]


def roomy_size(words: Sequence[Usable], pairs: int) -> int:
    """The smallest wall that holds all of these and so many pairs, with room for diagonals."""
    letters = letters_of(words)
    cubes = max(letters + 2 * pairs - 6, letters / 0.86)
    return min(MAX_SIZE, max(MIN_SIZE, math.ceil(cubes**0.5), *(word.length for word in words)))


def lasting(
    words: Sequence[Usable],
    required: Sequence[Usable],
    minutes: int,
    pairs: int | None,
    rng: Random,
    *,
    exact: bool,
) -> list[Usable]:
    """As many as take so long to play, with their pairs."""
    mean = letters_of(words) / len(words)
    if pairs is None:
        count = round(minutes / (word_minutes(1, mean) + PAIR_MINUTES * PAIRS_A_WORD))
    else:
        count = round((minutes - PAIR_MINUTES * pairs) / word_minutes(1, mean))
    if count >= len(words):
        return list(words)
    kept = set(required)
    order = [word for word in rng.sample(words, min(len(words), _LOOKED_AT)) if word not in kept]
    chosen = dict.fromkeys([*required, *sound(order, required, round(2 * count * mean), exact), *order])
    return list(chosen)[: max(1, count, len(required))]


def choose_size(
    words: Sequence[Usable], required: Sequence[Usable], pairs: int | None, *, is_pool: bool = False
) -> int:
    needed = [word.shortest for word in required]
    if (widest := max([width_for(words), *needed])) > LARGE_SIZE:
        return min(MAX_SIZE, widest)
    if is_pool and pairs is None and letters_of(required) <= usual_letters(USUAL_SIZE) <= letters_of(words):
        return USUAL_SIZE if widest <= USUAL_SIZE else LARGE_SIZE
    lengths = [length for word in words if (length := word.fitted(LARGE_SIZE).length) <= LARGE_SIZE]
    least = max(MIN_SIZE, min(lengths), *needed)
    if pairs is not None and sum(lengths) + 2 * pairs <= LARGE_SIZE**2:
        fillable = (
            size for size in range(least, LARGE_SIZE + 1) if size**2 - 2 * pairs <= _up_to(size, lengths) + 1
        )
        return max(fillable, default=least)
    if pairs is None and (whole := suiting_size(sum(lengths), max(lengths), LARGE_SIZE)):
        return whole
    least = max(least, widest, USUAL_SIZE)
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
    played: Mapping[str, int],
) -> Iterator[tuple[list[Usable], bool]]:
    """Yield ever easier ones to pack, each with whether it is worth having only with its directions even."""
    kept = set(required)
    offered = [word for word in words if word not in kept]
    if len(offered) > _LOOKED_AT:
        offered = rng.sample(offered, _LOOKED_AT)
    room = min(size**2 - 2 * (usual_pairs(size) if pairs is None else pairs), letters_of(words) - 1)
    if pairs is None:
        time = LONGEST_MINUTES - PAIR_MINUTES * min(usual_pairs(size), usual_pairs(LARGE_SIZE))
        room = min(room, round(1.1 * time / word_minutes(len(words) / letters_of(words), 1)))
    for share, shorter, even_only in _SUBSETS if size <= LARGE_SIZE else _WIDE_SUBSETS:
        letters = round(room * share)
        letters = max(letters - (size**2 - letters) % 2, letters_of(required))  # pairs fill an even rest
        order = sorted(offered, key=lambda word: rng.random() + shorter * word.length / USUAL_SIZE)
        # If the unplayed words are too long to fill a wall, some short ones come again.
        if chosen := _subset(order, required, letters, played if shorter < _SHORTEST else {}, exact):
            yield chosen, even_only


def letters_of(words: Sequence[Usable]) -> int:
    return sum(word.length for word in words)


def _subset(
    order: Sequence[Usable], required: Sequence[Usable], room: int, played: Mapping[str, int], exact: bool
) -> list[Usable]:
    """Return the required words and others, with as many letters as fit in the room.

    Those that have gone longest unplayed go first, and among them those whose clues are sound.
    """

    def last(word: Usable) -> int:
        return played.get(word.key, -1)

    order = sorted(order, key=last)
    room -= letters_of(required)
    best = list(sound(order, required, 3 * room, exact))
    chosen = _summing_to(room, [word for word in best if last(word) == last(order[0])])
    if letters_of(chosen) < room:
        others = sorted(dict.fromkeys([*best, *order]), key=last)
        chosen = _summing_to(room, list(_apart(others, required, exact)))
    return [*required, *chosen]


def _apart(order: Sequence[Usable], required: Sequence[Usable], exact: bool) -> Iterator[Usable]:
    """Yield the words that share no form with an earlier one, in any language."""
    forms = set().union(*(word.every_key(exact) for word in required))
    for word in order:
        if forms.isdisjoint(keys := word.every_key(exact)):
            yield word
            forms |= keys


def sound(order: Sequence[Usable], required: Sequence[Usable], letters: int, exact: bool) -> Iterator[Usable]:
    """Yield words whose clues have no flaw, that give none of each other away and share no form."""
    taken = list(required)
    forms = set().union(*(word.every_key(exact) for word in required))
    said_so_far = set().union(*(phrases(word.clue, exact) for word in required))
    translations_so_far = set().union(*(_in_translations(word, exact) for word in required))
    for word in order:
        said, keys = phrases(word.clue, exact), word.every_key(exact)
        if forms & keys or gives_away(said_so_far, word) or any(gives_away(said, other) for other in taken):
            continue
        translations = _in_translations(word, exact)
        if keys & translations_so_far or forms & translations or any(clue_flaws(word, said, exact)):
            continue
        yield word
        taken.append(word)
        said_so_far |= said
        translations_so_far |= translations
        forms |= keys
        if (letters := letters - word.length) <= 0:
            return


def _in_translations(word: Usable, exact: bool) -> set[str]:
    """Return the phrases of its translated clues. A short one is too often another language's little word."""
    return {key for _, clue in word.clues for key in phrases(clue, exact) if len(key) > 3}


def _summing_to(room: int, order: Sequence[Usable]) -> list[Usable]:
    return [order[index] for index in summing_to(room, [word.length for word in order])]
