"""Lays out Mastermind's cards, tokens and record sheet, for play at a table (rule M7)."""

from collections.abc import Iterator
from pathlib import Path

from worldhost.games.mastermind.settings import MastermindSettings
from worldhost.games.mastermind.tokens import MARK_LOOKS, SPOTS, TokenLook, called, looks, spot_names
from worldhost.stage import fonts
from worldhost.stage.lettering import wrap
from worldhost.stage.pages import PAPERS, Page, PageBox, Shape, Writing, fitted_writing
from worldhost.text.wording import Wording, words_in

_MARGIN, _HEADING = 36.0, 28.0  # in points, as all lengths here
_TOKEN, _SPOT, _CARD_HEIGHT = 64.0, 72.0, 132.0
_INK, _FAINT, _RULE, _PAPER = "#1b1f2a", "#5a6070", "#8a8f9c", "#ffffff"
_HONOUR, _FATE = MARK_LOOKS["honour"].symbol, MARK_LOOKS["fate"].symbol


def card_pages(tokens: tuple[str, ...], players: int, paper: str, language: str = "en") -> list[Page]:
    """A card for each player, five of each token for each, tokens to mark with, and a record sheet."""
    say = words_in(language, "commands", "mastermind", "authoring")
    spots = [say.written(spot) for spot in spot_names(tokens)]
    width, height = PAPERS[paper]
    usable = (width - 2 * _MARGIN, height - 2 * _MARGIN - _HEADING)
    top, count = _MARGIN + _HEADING, len(SPOTS)
    pieces = [piece for piece in zip(tokens, looks(tokens), strict=True) for _ in range(count * players)]
    pieces += [mark for mark in MARK_LOOKS.items() for _ in range(count * (players - 1))]

    def page(heading: str, shapes: list[Shape]) -> Page:
        words = fitted_writing(usable[0], _MARGIN, _MARGIN + 12, say(heading), 12, fonts.BOLD, _INK)
        return Page(say("cards_title"), width, height, [words, *shapes], words.size)

    pages = []
    to_a_page = int(usable[1] // _CARD_HEIGHT)
    for first in range(0, players, to_a_page):
        cards = (
            _card(top + n * _CARD_HEIGHT, usable[0], spots, say)
            for n in range(min(to_a_page, players - first))
        )
        pages.append(page("cards_heading", [s for card in cards for s in card]))
    columns, rows = (int(length // _TOKEN) for length in usable)
    for first in range(0, len(pieces), columns * rows):
        shapes = [
            shape
            for n, (name, look) in enumerate(pieces[first : first + columns * rows])
            for shape in _token(
                _MARGIN + n % columns * _TOKEN, top + n // columns * _TOKEN, say.written(called(name)), look
            )
        ]
        pages.append(page("tokens_heading", shapes))
    return [*pages, page("record_heading", list(_record(top, *usable, players, spots, say)))]


def _card(top: float, width: float, spots: list[str], say: Wording) -> Iterator[Shape]:
    yield PageBox(_MARGIN, top, width, _CARD_HEIGHT, _PAPER, _RULE)
    for index, spot in enumerate(spots):
        left = _MARGIN + 12 + index * (_SPOT + 6)
        yield _centred(left + _SPOT / 2, top + 24, spot, 12, fonts.BOLD, _INK, _SPOT)
        yield PageBox(left, top + 32, _SPOT, _SPOT, "#f4f1e8", _RULE)
    left = _MARGIN + 18 + len(SPOTS) * (_SPOT + 6)
    room, lines = _MARGIN + width - left - 6, []
    for mark in ("honour", "fate"):
        meaning = wrap(say(f"card_{mark}"), fonts.REGULAR, room / 10)
        lines += [f"{MARK_LOOKS[mark].symbol} {say.written(called(mark))}:", *meaning, ""]
    for index, line in enumerate(lines):
        yield fitted_writing(room, left, top + 26 + 13 * index, line, 10, fonts.REGULAR, _FAINT)


def _token(left: float, top: float, name: str, look: TokenLook) -> Iterator[Shape]:
    yield PageBox(left, top, _TOKEN, _TOKEN, look.colour, _RULE)
    yield _centred(left + _TOKEN / 2, top + 37, look.symbol, 32, fonts.BOLD, look.ink, _TOKEN - 8)
    yield _centred(left + _TOKEN / 2, top + 55, name, 10, fonts.BOLD, look.ink, _TOKEN - 8)


def _record(
    top: float, width: float, height: float, players: int, spots: list[str], say: Wording
) -> Iterator[Shape]:
    """On it the cards stay in view, while their tokens are used again."""
    headings = (say("record_reveal"), say("record_guesser"), *spots, _HONOUR, _FATE)
    shares = (1.4, 2.6, *[2] * len(SPOTS), 1, 1)
    rows = min(36, max(24, MastermindSettings().max_cards * (players - 1))) + 1
    left = _MARGIN
    for heading, share in zip(headings, shares, strict=True):
        across = width * share / sum(shares)
        yield from (
            PageBox(left, top + n * height / rows, across, height / rows, _PAPER, _RULE) for n in range(rows)
        )
        yield _centred(
            left + across / 2, top + height / rows / 2 + 3.5, heading, 10, fonts.BOLD, _INK, across - 4
        )
        left += across


def _centred(
    middle: float, y: float, text: str, size: float, font: Path, colour: str, room: float
) -> Writing:
    return fitted_writing(room, middle, y, text, size, font, colour, 0.5)
