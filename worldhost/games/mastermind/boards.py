"""The table of turned cards: a board for each guesser, with a row for each reveal."""

import math
from collections.abc import Iterator
from functools import lru_cache

from worldhost.games.mastermind.state import GuessCard
from worldhost.games.mastermind.tokens import MARK_LOOKS, SPOTS, called, looks, spot_names
from worldhost.games.mastermind.views import MastermindPublic, merit
from worldhost.games.table import layout
from worldhost.games.table.memo import memo
from worldhost.games.table.scoreboard import FREE_INK, FREE_PANEL, PANELS
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Palette
from worldhost.text.wording import Wording

OWN = "own board"
_ROW_COUNTS = (2, 3, 4, 6, 9, 12, 16, 22, 30)  # rows shrink in a few steps, so that they seldom all change
CELLS = len(SPOTS) + 2  # the marks take the last two
_MARGIN = 0.35  # between boards, in cells
_LARGEST_CELL = 2.0
_AMPLE_CELL = 0.8  # once tokens are this large, a table without holes matters more
_NAMED_CELL = 1.7  # from this width on, a token's name fits under its symbol
_MARKS = (("honour", "#ffd45e"), ("fate", "#d2b3ff"))


def token_face(tokens: tuple[str, ...], token: int, name: str = "") -> Face:
    look = looks(tokens)[token]
    if name:
        return Face(look.colour, f"{look.symbol}\n{name}", look.ink, scale=0.34)
    return Face(look.colour, look.symbol, look.ink, scale=0.85)


class Boards:
    def __init__(self, palette: Palette, words: Wording) -> None:
        self._palette, self._words = palette, words
        self._card = memo(self._build_card, 2048)
        self._blank = memo(self._build_blank, 2048)

    def groups(self, public: MastermindPublic) -> list[Group]:
        """The one with the best card first."""
        played: dict[str, list[GuessCard]] = {}
        for card in public.cards:
            played.setdefault(card.person, []).append(card)
        key, boards = "group_last_board" if public.are_last_rounds else "group_board", []
        for number, (person, name) in enumerate(public.at_table, 1):
            if cards := played.get(person):
                row = 1 if public.are_last_rounds else cards[-1].reveal
                newest = tuple(f"board {number} row {row} cell {cell}" for cell in range(1, CELLS + 1))
                group = Group(f"board {number}", self._words(key, name=name), CELLS, newest)
                boards.append((merit(cards), group))
        return [group for _, group in sorted(boards, key=lambda board: board[0], reverse=True)]

    def props(self, public: MastermindPublic, area: Area) -> Iterator[Prop]:
        """Before the first code there is one empty board."""
        people, past = public.at_table or (("", ""),), public.are_last_rounds
        wanted = max(public.reveals + (public.phase == "guess"), 4 if len(people) <= 18 else 2)
        count = min(public.max_cards, next((n for n in _ROW_COUNTS if n >= wanted), wanted))
        cards = {(card.person, 1 if past else card.reveal): card for card in public.cards}
        boards = _rows(area, len(people), *((1, 1) if past else (count, public.max_cards)))
        for number, ((person, name), (heading, *rows)) in enumerate(zip(people, boards, strict=False), 1):
            ready = person in public.ready and not past
            title = self._words("last_board", name=name) if past else name
            yield self._heading(f"board {number}", heading, title, ready=ready)
            for reveal, row in enumerate(rows, 1):
                if card := cards.get((person, reveal)):
                    yield from self._card(f"board {number}", reveal, row, card, public.tokens)
                else:
                    laid = ready and reveal == public.reveals + 1
                    yield self._blank(number, row, reveal, reveal <= public.reveals, laid)

    def own(self, cards: tuple[GuessCard, ...], tokens: tuple[str, ...], area: Area) -> Iterator[Prop]:
        """Yield the private board of someone whose cards lie face down."""
        count = next(n for n in _ROW_COUNTS if n >= max(len(cards), 6))
        ((heading, *rows),) = _rows(area, 1, count, count)
        yield self._heading(OWN, heading, self._words("group_own_cards"), ready=False)
        for number, (card, row) in enumerate(zip(cards, rows, strict=False), 1):
            yield from self._card(OWN, number, row, card, tokens)

    def _heading(self, board: str, area: Area, name: str, *, ready: bool) -> Prop:
        longest = int(2.4 * area.width / min(area.height, 0.75))  # letters, or the type would shrink
        name = name if len(name) <= longest else f"{name[: longest - 1]}…"
        palette, scale = self._palette, min(0.8, 0.75 / area.height)
        colour, ink = (PANELS["green"], palette.ink) if ready else (palette.sign, palette.accent)
        face = Face(colour, f"✓ {name}" if ready else name, ink, scale=scale)
        return Prop(board, *layout.box(area, _gap(area)), face)

    def _build_blank(self, number: int, area: Area, reveal: int, missed: bool, laid: bool) -> Prop:
        colour, ink = (self._palette.frame, self._palette.ink) if laid else (FREE_PANEL, FREE_INK)
        text = self._words("row_laid") if laid else "–" if missed else str(reveal)
        face = Face(colour, text, ink, scale=min(0.7, 0.6 / area.height))
        return Prop(f"board {number} row {reveal}", *layout.box(area, _gap(area)), face)

    def _build_card(
        self, group: str, row: int, area: Area, card: GuessCard, tokens: tuple[str, ...]
    ) -> list[Prop]:
        words, cells = self._words, layout.across(area, [1] * CELLS)
        width = cells[0].width
        names = [words("token", name=called(tokens[token])) for token in card.tokens]
        named = min(width, area.height) >= _NAMED_CELL
        faces = [
            token_face(tokens, token, name if named else "")
            for token, name in zip(card.tokens, names, strict=True)
        ]
        if not card.tokens:
            faces, names = [Face(FREE_PANEL, "?", FREE_INK)] * len(SPOTS), [words("hidden")] * len(SPOTS)
        labels = [
            words("spot_label", spot=spot, token=name)
            for spot, name in zip(spot_names(tokens), names, strict=True)
        ]
        for (kind, ink), count in zip(_MARKS, (card.honour, card.fate), strict=True):
            text, scale = f"{count}{MARK_LOOKS[kind].symbol}", 0.55 if width >= 0.75 else 0.8
            faces.append(Face(self._palette.sign, text, ink if count else "#a3a9ba", scale=scale))
            labels.append(words(f"{kind}_label", count=count))
        gap, depth = _gap(area), min(0.6, width, area.height)
        places = [layout.box(cell, gap, depth) for cell in cells]
        return [
            Prop(f"{group} row {row} cell {n + 1}", *place, face, label, group, row - 1, n, motion="turn")
            for n, (place, face, label) in enumerate(zip(places, faces, labels, strict=True))
        ]


def _gap(row: Area) -> float:
    return 0.08 * min(row.width / CELLS, row.height)


@lru_cache(maxsize=16)
def _rows(area: Area, boards: int, least: int, most: int) -> list[list[Area]]:
    """Each board's heading and rows, in the arrangement that makes the tokens largest."""

    def cell(columns: int) -> tuple[float, float]:
        width = area.width / columns / (CELLS + _MARGIN)
        height = area.height / math.ceil(boards / columns) / (least + 1 + _MARGIN)
        return min(width, 1.5 * height), min(height, 1.5 * width, _LARGEST_CELL)

    def merit(columns: int) -> tuple[float, int, float]:
        return round(min(*cell(columns), _AMPLE_CELL), 2), -(-boards % columns), math.prod(cell(columns))

    columns = max(range(1, boards + 1), key=merit)
    (width, height), lines = cell(columns), math.ceil(boards / columns)
    count = max(least, min(most, int(area.height / lines / height - 1 - _MARGIN)))
    used = layout.within(area, columns * width * (CELLS + _MARGIN), lines * height * (count + 1 + _MARGIN))
    return [
        layout.down(layout.within(board, CELLS * width, (count + 1) * height), [1] * (count + 1))
        for line in layout.down(used, [1] * lines)
        for board in layout.across(line, [1] * columns)
    ]
