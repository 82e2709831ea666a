"""The table of turned cards: a board for each guesser, with a row for each reveal."""

import math
from collections.abc import Iterator
from functools import lru_cache

from worldhost.chat.wording import Wording
from worldhost.games.mastermind.state import Card
from worldhost.games.mastermind.tokens import LOOKS, SPOTS, looks
from worldhost.games.mastermind.views import Public
from worldhost.games.table import layout
from worldhost.games.table.furniture import PANELS
from worldhost.games.table.memo import memo
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Palette

EMPTY = "#4a4f60"
_ROW_COUNTS = (2, 3, 4, 6, 9, 12, 16, 22, 30)  # rows shrink in a few steps, so that they seldom all change
_CELLS = len(SPOTS) + 2  # the marks take the last two
_MARGIN = 0.35  # between boards, in cells
_LARGEST_CELL = 2.0
_AMPLE_CELL = 0.8  # once tokens are this large, a table without holes matters more
_NAMED_CELL = 1.7  # from this width on, a token's name fits under its symbol
_MARKS = (("honour", "#ffd45e"), ("fate", "#d2b3ff"))


def token_face(tokens: tuple[str, ...], token: int, *, named: bool) -> Face:
    look = looks(tokens)[token]
    if named:
        return Face(look.colour, f"{look.symbol}\n{tokens[token]}", look.ink, scale=0.34)
    return Face(look.colour, look.symbol, look.ink, scale=0.85)


class Boards:
    def __init__(self, area: Area, palette: Palette, words: Wording) -> None:
        self._area, self._palette, self._words = area, palette, words
        self._card = memo(self._build_card, 2048)
        self._blank = memo(self._build_blank, 2048)

    def groups(self, public: Public) -> Iterator[Group]:
        played = {card.person for card in public.cards}
        for number, (person, name) in enumerate(public.at_table, 1):
            if person in played:
                yield Group(f"board {number}", self._words("group_board", name=name), _CELLS)

    def props(self, public: Public) -> Iterator[Prop]:
        """Before the first code there is one empty board."""
        people = public.at_table or (("", ""),)
        wanted = max(public.reveals + (public.phase == "guess"), 4 if len(people) <= 18 else 2)
        count = min(public.max_cards, next((n for n in _ROW_COUNTS if n >= wanted), wanted))
        cards = {(card.person, card.reveal): card for card in public.cards}
        boards = _rows(self._area, len(people), count, public.max_cards)
        for number, ((person, name), (heading, *rows)) in enumerate(zip(people, boards, strict=False), 1):
            yield self._heading(number, heading, name, ready=person in public.ready)
            for reveal, row in enumerate(rows, 1):
                if card := cards.get((person, reveal)):
                    yield from self._card(number, row, card, public.tokens)
                else:
                    laid = person in public.ready and reveal == public.reveals + 1
                    yield self._blank(number, row, reveal, reveal <= public.reveals, laid)

    def _heading(self, number: int, area: Area, name: str, *, ready: bool) -> Prop:
        longest = int(2.4 * area.width / min(area.height, 0.75))  # letters, or the type would shrink
        name = name if len(name) <= longest else f"{name[: longest - 1]}…"
        colours = (
            (PANELS["green"], self._palette.ink) if ready else (self._palette.sign, self._palette.accent)
        )
        face = Face(colours[0], "✓ " * ready + name, colours[1], scale=min(0.8, 0.75 / area.height))
        return Prop(f"board {number}", *layout.box(area, _gap(area)), face)

    def _build_blank(self, number: int, area: Area, reveal: int, missed: bool, laid: bool) -> Prop:
        colour, ink = (self._palette.frame, self._palette.ink) if laid else (EMPTY, "#c9cdd8")
        text = self._words("row_laid") if laid else "–" if missed else str(reveal)
        face = Face(colour, text, ink, scale=min(0.7, 0.6 / area.height))
        return Prop(f"board {number} row {reveal}", *layout.box(area, _gap(area)), face)

    def _build_card(self, number: int, area: Area, card: Card, tokens: tuple[str, ...]) -> list[Prop]:
        words, cells = self._words, layout.across(area, [1] * _CELLS)
        width = cells[0].width
        faces = [
            token_face(tokens, token, named=min(width, area.height) >= _NAMED_CELL) for token in card.tokens
        ]
        labels = [
            words("spot_label", spot=words(f"spot_{spot}"), token=tokens[token])
            for spot, token in zip(SPOTS, card.tokens, strict=True)
        ]
        for (kind, ink), count in zip(_MARKS, (card.honour, card.fate), strict=True):
            text, scale = (f"{count}{LOOKS[kind].symbol}", 0.55) if width >= 0.75 else (str(count), 0.8)
            faces.append(Face(self._palette.sign, text, ink if count else "#a3a9ba", scale=scale))
            labels.append(words(f"{kind}_label", count=count))
        group, gap, depth = f"board {number}", _gap(area), min(0.6, width, area.height)
        return [
            Prop(
                f"{group} row {card.reveal} cell {column + 1}",
                *layout.box(cell, gap, depth),
                face,
                label,
                group,
                card.reveal - 1,
                column,
                motion="turn",
            )
            for column, (cell, face, label) in enumerate(zip(cells, faces, labels, strict=True))
        ]


def _gap(row: Area) -> float:
    return 0.08 * min(row.width / _CELLS, row.height)


@lru_cache(maxsize=16)
def _rows(area: Area, boards: int, least: int, most: int) -> list[list[Area]]:
    """Each board's heading and rows, in the arrangement that makes the tokens largest."""

    def cell(columns: int) -> tuple[float, float]:
        width = area.width / columns / (_CELLS + _MARGIN)
        height = area.height / math.ceil(boards / columns) / (least + 1 + _MARGIN)
        return min(width, 1.5 * height), min(height, 1.5 * width, _LARGEST_CELL)

    def merit(columns: int) -> tuple[float, int, float]:
        return round(min(*cell(columns), _AMPLE_CELL), 2), -(-boards % columns), math.prod(cell(columns))

    columns = max(range(1, boards + 1), key=merit)
    (width, height), lines = cell(columns), math.ceil(boards / columns)
    count = max(least, min(most, int(area.height / lines / height - 1 - _MARGIN)))
    used = layout.within(area, columns * width * (_CELLS + _MARGIN), lines * height * (count + 1 + _MARGIN))
    return [
        layout.down(layout.within(board, _CELLS * width, (count + 1) * height), [1] * (count + 1))
        for line in layout.down(used, [1] * lines)
        for board in layout.across(line, [1] * columns)
    ]
