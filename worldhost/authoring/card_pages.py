"""Lays out Mastermind's cards, tokens and record sheet, for play at a table (rule M7)."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from worldhost.authoring.key_page import PAPERS, Box, Page, Shape, Writing, fitted_writing
from worldhost.games.mastermind.settings import Settings
from worldhost.games.mastermind.tokens import LOOKS, SPOTS, Look, looks
from worldhost.stage import fonts

_TITLE = "Mastermind: cards and tokens"
_MARGIN, _HEADING = 36.0, 28.0  # in points, as all lengths here
_TOKEN, _SPOT, _CARD_HEIGHT = 64.0, 72.0, 132.0
_INK, _FAINT, _RULE, _PAPER = "#1b1f2a", "#5a6070", "#8a8f9c", "#ffffff"
_HONOUR, _FATE = LOOKS["honour"].symbol, LOOKS["fate"].symbol


def card_pages(tokens: tuple[str, ...], players: int, paper: str) -> list[Page]:
    """A card for each player, five of each token for each, tokens to mark with, and a record sheet."""
    width, height = PAPERS[paper]
    usable = (width - 2 * _MARGIN, height - 2 * _MARGIN - _HEADING)
    top, count = _MARGIN + _HEADING, len(SPOTS)
    pieces = [piece for piece in zip(tokens, looks(tokens), strict=True) for _ in range(count * players)]
    pieces += [(name, LOOKS[name]) for name in ("honour", "fate") for _ in range(count * (players - 1))]

    def page(heading: str, shapes: list[Shape]) -> Page:
        words = Writing(_MARGIN, _MARGIN + 12, heading, 12, fonts.BOLD, _INK)
        return Page(_TITLE, width, height, [words, *shapes], words.size)

    pages = []
    to_a_page = int(usable[1] // _CARD_HEIGHT)
    for first in range(0, players, to_a_page):
        cards = (_card(top + n * _CARD_HEIGHT, usable[0]) for n in range(min(to_a_page, players - first)))
        pages.append(page("Cards: one for each player, the maker too", [s for card in cards for s in card]))
    columns, rows = (int(length // _TOKEN) for length in usable)
    for first in range(0, len(pieces), columns * rows):
        shapes = [
            shape
            for n, (name, look) in enumerate(pieces[first : first + columns * rows])
            for shape in _token(_MARGIN + n % columns * _TOKEN, top + n // columns * _TOKEN, name, look)
        ]
        pages.append(page("Tokens: five of a kind for each player, and the rest to mark with", shapes))
    return [*pages, page("The turned cards of a round", list(_record(top, *usable, players)))]


def _card(top: float, width: float) -> Iterator[Shape]:
    yield Box(_MARGIN, top, width, _CARD_HEIGHT, _PAPER, _RULE)
    for index, spot in enumerate(SPOTS):
        left = _MARGIN + 12 + index * (_SPOT + 6)
        yield _centred(left + _SPOT / 2, top + 24, spot.capitalize(), 12, fonts.BOLD, _INK, _SPOT)
        yield Box(left, top + 32, _SPOT, _SPOT, "#f4f1e8", _RULE)
    left = _MARGIN + 18 + len(SPOTS) * (_SPOT + 6)
    lines = (f"{_HONOUR} honour:", "right spot", "", f"{_FATE} fate:", "right token,", "wrong spot")
    for index, line in enumerate(lines):
        yield Writing(left, top + 38 + 13 * index, line, 10, fonts.REGULAR, _FAINT)


def _token(left: float, top: float, name: str, look: Look) -> Iterator[Shape]:
    yield Box(left, top, _TOKEN, _TOKEN, look.colour, _RULE)
    yield _centred(left + _TOKEN / 2, top + 37, look.symbol, 32, fonts.BOLD, look.ink, _TOKEN - 8)
    yield _centred(left + _TOKEN / 2, top + 55, name, 10, fonts.BOLD, look.ink, _TOKEN - 8)


def _record(top: float, width: float, height: float, players: int) -> Iterator[Shape]:
    """On it the cards stay in view, while their tokens are used again."""
    headings: Sequence[str] = ("Reveal", "Guesser", *(spot.capitalize() for spot in SPOTS), _HONOUR, _FATE)
    shares = (1.4, 2.6, *[2] * len(SPOTS), 1, 1)
    rows = min(36, max(24, Settings().max_cards * (players - 1))) + 1
    left = _MARGIN
    for heading, share in zip(headings, shares, strict=True):
        across = width * share / sum(shares)
        yield from (
            Box(left, top + n * height / rows, across, height / rows, _PAPER, _RULE) for n in range(rows)
        )
        yield _centred(
            left + across / 2, top + height / rows / 2 + 3.5, heading, 10, fonts.BOLD, _INK, across
        )
        left += across


def _centred(
    middle: float, y: float, text: str, size: float, font: Path, colour: str, room: float
) -> Writing:
    return fitted_writing(room, middle, y, text, size, font, colour, 0.5)
