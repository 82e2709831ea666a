"""The colours of words (B2): each its own, and the most different ones on words that touch."""

import itertools
import math
from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from worldhost.games.crosswords.board import Word, cubes_of, neighbours

HIDDEN = "#ffffff"
SOLVED = "#e01818"
RECEDED_INK = "#c3c8da"
_SHADOW = "#1e243c"
# Distances are in Oklab, where black is 1 from white and about 0.02 can just be seen.
CLEAR_OF_MEANING = 0.17  # from the two colours that mean something
_MIN_CONTRAST = 5.5  # of black or white ink; the margin over WCAG's 4.5 allows for an off-black


def coloured(words: Sequence[Word], size: int) -> tuple[Word, ...]:
    """The same words, those without a colour now having one."""
    colours = [word.colour for word in words]
    blank = [index for index, colour in enumerate(colours) if not colour]
    if not blank:
        return tuple(words)
    touching = touching_words(words, size)
    spare = list(_palette(len(blank), tuple(sorted(filter(None, colours)))))
    blank.sort(key=lambda index: -len(touching[index]))

    def clearance(index: int, colour: str) -> float:
        near = [distance(colour, colours[other]) for other in touching[index] if colours[other]]
        return min(near, default=1.0)

    for index in blank:
        colours[index] = max(spare, key=lambda colour: clearance(index, colour))
        spare.remove(colours[index])
    # The last words took what was left, so trade the worst-off colour for as long as that helps.
    for _ in blank:
        worst = min(blank, key=lambda index: clearance(index, colours[index]))
        bar = clearance(worst, colours[worst])
        for other in blank:
            colours[worst], colours[other] = colours[other], colours[worst]
            if clearance(worst, colours[worst]) > bar and clearance(other, colours[other]) > bar:
                break
            colours[worst], colours[other] = colours[other], colours[worst]
        else:
            break
    return tuple(replace(word, colour=colour) for word, colour in zip(words, colours, strict=True))


def touching_words(words: Sequence[Word], size: int) -> list[list[int]]:
    """For each word, the indexes of those that have a cube next to one of its own."""
    cubes = [cubes_of(word, size) for word in words]
    owner = {cube: index for index, own in enumerate(cubes) for cube in own}
    return [
        sorted({owner.get(near, index) for cube in own for near in neighbours(cube, size)} - {index})
        for index, own in enumerate(cubes)
    ]


def distance(one: str, other: str) -> float:
    return math.dist(_oklab(one), _oklab(other))


@lru_cache(maxsize=1024)
def ink_on(colour: str) -> str:
    """Black or white, whichever reads better."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, colour))


@lru_cache(maxsize=1024)
def receded(colour: str) -> str:
    """Return a solved word's colour: dark, with just enough of its own to tell it from its neighbours."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(_SHADOW[1:]), strict=True)
    return "#" + bytes(round(0.2 * own + 0.8 * shadow) for own, shadow in channels).hex()


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(_linear, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=64)
def _palette(count: int, taken: tuple[str, ...]) -> tuple[str, ...]:
    """Each next colour is the one furthest from all so far."""
    room = {colour: min(distance(colour, t) for t in (HIDDEN, SOLVED, *taken)) for colour in _candidates()}
    chosen = []
    for _ in range(count):
        chosen.append(furthest := max(room, key=room.__getitem__))
        room = {colour: min(gap, distance(colour, furthest)) for colour, gap in room.items()}
    return tuple(chosen)


@cache
def _candidates() -> tuple[str, ...]:
    levels = [f"{level:02x}" for level in range(20, 246, 25)]
    return tuple(filter(_suits_a_word, ("#" + "".join(rgb) for rgb in itertools.product(levels, repeat=3))))


def _suits_a_word(colour: str) -> bool:
    lightness, a, b = _oklab(colour)
    chroma, hue = math.hypot(a, b), math.degrees(math.atan2(b, a))
    looks_red = chroma > 0.11 and 5 < hue < 45
    return (
        lightness > 0.34
        and 0.04 < chroma < 0.23  # neither grey, like a hidden cube in shade, nor glaring
        and not looks_red
        and min(distance(colour, HIDDEN), distance(colour, SOLVED)) >= CLEAR_OF_MEANING
        and contrast(colour, ink_on(colour)) >= _MIN_CONTRAST
    )


def _linear(colour: str) -> list[float]:
    channels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


@lru_cache(maxsize=4096)
def _oklab(colour: str) -> tuple[float, float, float]:
    r, g, b = _linear(colour)
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )
