"""Turns the cubes that words leave over into pairs of pictures (B3)."""

import itertools
from collections.abc import Collection, Sequence
from random import Random

from worldhost.games.crosswords.board import are_neighbours
from worldhost.stage.pictures import PICTURES

_EASIEST = 64  # the catalogue's first pictures, which are the easiest to tell apart
# For a large wall with few words, when the pictures run out. The font has them all.
_SYMBOLS = (
    "♤♧♢♔♕♖♗♘♙♚♛♜♝♞♪♫♭♯♮♃♄♅♆♇☿☉☊☋☌☍☇☈☏☐☒☓☚☛☜☞☡☤☥☧☩☫☬☰☱☲☳☴☵☶☷☼☽☾"
    "⚀⚁⚂⚃⚄⚅⚐⚑⚘⚚✁✆✇✎✐✑✓✗✙✛✠✢✤✥✦✧✩✪✯✱✵✹✺✿❀❁❂❉❍❏❖❝❡❢❥❦❧➔➢➳➽"
)


def paired(cubes: Sequence[int], size: int, rng: Random) -> tuple[list[tuple[int, int]], int | None] | None:
    """Pairs that do not touch, and the one cube left over; or None, if these few cubes lie too close."""
    for _ in range(50):
        order = rng.sample(cubes, len(cubes))
        pairs = []
        while len(order) > 1:
            one = order.pop()
            other = next((cube for cube in order if not are_neighbours(one, cube, size)), None)
            if other is None:
                break
            order.remove(other)
            pairs.append((min(one, other), max(one, other)))
        else:
            return sorted(pairs), order[0] if order else None
    return None


def faces(count: int, own: Sequence[str], answers: Collection[str], rng: Random) -> list[str]:
    """The author's own pictures first, then built-in ones that do not show an answer."""
    names = [name for name in PICTURES if name.replace(" ", "") not in answers]
    stocks = (own, names[:_EASIEST], names[_EASIEST:], _SYMBOLS)
    shuffled = itertools.chain.from_iterable(rng.sample(stock, len(stock)) for stock in stocks)
    return rng.sample(list(itertools.islice(shuffled, count)), count)
