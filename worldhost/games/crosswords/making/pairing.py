"""Turns the cubes that words leave over into pairs of pictures (B3)."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from worldhost.games.crosswords.board import are_neighbours
from worldhost.stage.pictures import PICTURES
from worldhost.text.folding import answer_key
from worldhost.words import bank

# For a large wall with few words, when the pictures run out. The font has them all.
_SYMBOLS = (
    "♤♧♢♔♕♖♗♘♙♚♛♜♝♞♪♫♭♯♮♃♄♅♆♇☿☉☊☋☌☍☇☈☏☐☒☓☚☛☜☞☡☤☥☧☩☫☬☰☱☲☳☴☵☶☷☼☽☾"
    "⚀⚁⚂⚃⚄⚅⚐⚑⚘⚚✁✆✇✎✐✑✓✗✙✛✠✢✤✥✦✧✩✪✯✱✵✹✺✿❀❁❂❉❍❏❖❝❡❢❥❦❧➔➢➳➽"
)


def paired(cubes: Sequence[int], size: int, rng: Random) -> list[tuple[int, int]] | None:
    """Pairs that do not touch, with one cube perhaps left over; or None, if these few cubes lie too close."""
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
            return sorted(pairs)
    return None


def faces(count: int, own: Sequence[str], answers: Collection[str], rng: Random) -> list[str]:
    """Choose the author's own pictures first, then built-in ones that suit the answers' theme, then any.

    The answers are given as keys. No built-in picture shows one, as far as the bank can translate them.
    """
    known = {entry for language in bank.LANGUAGES for entry in bank.entries_with(answers, language)}
    told = {*answers, *(answer_key(form) for entry in known for form in entry.forms["en"])}
    in_theme = Counter(entry.theme for entry in known)
    suiting = {
        name
        for theme in bank.themes()
        if in_theme[theme.name] >= max(3, len(known) / 3)
        for name in theme.pictures
    }
    names = [name for name in PICTURES if name.replace(" ", "") not in told]
    stocks = (own, [n for n in names if n in suiting], [n for n in names if n not in suiting], _SYMBOLS)
    shuffled = itertools.chain.from_iterable(rng.sample(stock, len(stock)) for stock in stocks)
    return rng.sample(list(itertools.islice(shuffled, count)), count)
