"""The column at the right: status, buttons, notes, chat and the line being typed.

Pixels here count from the window's upper left corner.
"""

from typing import NamedTuple

from msgspec import structs
from PIL import Image

from worldhost.clients.viewer import cards
from worldhost.clients.viewer.cards import Row, StyledText
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.hud import LINE_COLOURS, Button, ClueCard, clock_text
from worldhost.wire.messages import Chat

_WIDTH = 322
_GAP = 6
_WHISPER = "#c9a7ff"
_NAME = "#ffc9a0"
_BUTTON = "#3b4a7c"
_BULLET = StyledText("• ", cards.GREY, True)
_CHAT_BESIDE_CARDS = 130  # the least height
_NOTES_SHARE = 0.56  # of the room that they share with the chat, at most


class Overlay(NamedTuple):
    image: Image.Image
    left: int
    top: int

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.image.width and 0 <= y - self.top < self.image.height


class SidePanel:
    def __init__(self, visit: Visit, size: tuple[int, int]) -> None:
        self._visit = visit
        self._buttons: list[tuple[Overlay, Button]] = []
        self._cards: list[Overlay] = []
        self._first_card: tuple[ClueCard, ...] = ()
        self._cards_skipped = 0
        self._notes: Overlay | None = None
        self._notes_back = self._chat_back = 0  # rows scrolled back
        self._notes_seen: tuple[str, ...] = ()
        self._lines_seen = 0
        self.page = 1  # rows of chat in sight
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self.scale = max(0.8, round(min(size[0] / 1280, size[1] / 720) * 20) / 20)
        self._gap, self._width = round(_GAP * self.scale), round(_WIDTH * self.scale)
        self._text_width = self._width - 2 * round(cards.PAD * self.scale)
        self._height = size[1]
        self.left = max(1, size[0] - self._width - self._gap)

    def button_at(self, x: float, y: float) -> Button | None:
        return next((button for overlay, button in self._buttons if overlay.holds(x, y)), None)

    def scroll(self, rows_back: int, at: tuple[float, float] | None = None) -> None:
        """The cards or the notes if they lie `at` the pointer, or else the chat."""
        if at and any(card.holds(*at) for card in self._cards):
            self._cards_skipped += -1 if rows_back > 0 else 1
        elif at and self._notes and self._notes.holds(*at):
            self._notes_back += rows_back
        else:
            self._chat_back += rows_back

    def show_latest(self) -> None:
        self._chat_back = 0

    def overlays(self, *, flying: bool) -> list[Overlay]:
        status = Overlay(self._status(), self.left, self._gap)
        entry = self._entry(flying)
        foot = self._height - self._gap - entry.height
        score = self._score(self._below(status))
        top = self._lay_buttons(self._below([status, *score][-1]))
        clues = self._lay_cards(top, foot - round(_CHAT_BESIDE_CARDS * self.scale))
        top = self._below(clues[-1]) if clues else top
        self._notes = self._lay_notes(top, round((foot - top) * _NOTES_SHARE))
        top = self._below(self._notes) if self._notes else top
        chat = Overlay(self._chat(foot - self._gap - top), self.left, top)
        middle = [overlay for overlay, _ in self._buttons] + ([self._notes] if self._notes else [])
        return [status, *score, *clues, *middle, chat, Overlay(entry, self.left, foot)]

    def _below(self, overlay: Overlay) -> int:
        return overlay.top + overlay.image.height + self._gap

    def _status(self) -> Image.Image:
        hud, personal = self._visit.mirror.hud, self._visit.mirror.personal
        clock = "" if hud.seconds is None else clock_text(hud.seconds)
        words = self._visit.words
        below = "" if hud.game_seconds is None else words("time_left", time=clock_text(hud.game_seconds))
        below = words("paused") if hud.paused else below
        yours = words("your_move").upper() if personal.your_move and not self._visit.trouble else ""
        return cards.status_card(hud.status, self._visit.prompt, clock, below, yours, self._width, self.scale)

    def _score(self, top: int) -> list[Overlay]:
        score, size = self._visit.mirror.personal.score, round(15 * self.scale)
        image = cards.pill(score, cards.GLASS, cards.GOLD, size, self._width, self.scale, 2)
        return [Overlay(image, self.left, top)] if score else []

    def _entry(self, flying: bool) -> Image.Image:
        visit, entry = self._visit, self._visit.entry
        if flying:
            hint, colour = "hint_flying", "#5a6180"
        elif visit.whispering or visit.is_secret(entry.text):
            hint, colour = "hint_whispering", _WHISPER
        elif visit.mirror.personal.whisper and not (visit.mirror.personal.one_line or entry.text):
            hint, colour = "hint_private", _WHISPER
        else:
            hint, colour = "hint_typing", cards.GOLD
        return cards.entry_card(entry.text, entry.caret, visit.words(hint), colour, self._width, self.scale)

    def _lay_buttons(self, top: int) -> int:
        self._buttons, left = [], 0
        for button in self._visit.mirror.personal.buttons:
            image = cards.pill(
                button.label, _BUTTON, "#ffffff", round(13 * self.scale), self._width, self.scale
            )
            if left and left + image.width > self._width:
                left, top = 0, top + image.height + self._gap
            self._buttons.append((Overlay(image, self.left + left, top), button))
            left += image.width + self._gap
        return self._below(self._buttons[-1][0]) if self._buttons else top

    def _lay_cards(self, top: int, foot: int) -> list[Overlay]:
        """As many of the HUD's cards as fit, and a count of the rest. The wheel scrolls through them."""
        hud, personal, scale = self._visit.mirror.hud, self._visit.mirror.personal, self.scale
        if hud.cards[:1] != self._first_card:
            self._first_card, self._cards_skipped = hud.cards[:1], 0
        self._cards_skipped = max(0, min(self._cards_skipped, len(hud.cards) - 1))
        laid: list[Overlay] = []
        for card in hud.cards[self._cards_skipped :]:
            own = structs.replace(card, letters=personal.known.get(card.tag, card.letters))
            image = cards.clue_card(own, personal.won.get(card.tag, ""), self._width, scale)
            if laid and top + image.height > foot:
                break
            laid.append(Overlay(image, self.left, top))
            top += image.height + self._gap // 2
        if rest := len(hud.cards) - len(laid):
            more = cards.pill(f"+{rest} ↕", cards.GLASS, cards.GOLD, round(11 * scale), self._width, scale)
            laid.append(Overlay(more, self.left + self._width - more.width, top))
        self._cards = laid
        return laid

    def _lay_notes(self, top: int, most: int) -> Overlay | None:
        """Their letters shrink before any has to be scrolled to."""
        notes = self._visit.mirror.personal.notes_beside_cards
        if notes != self._notes_seen:
            self._notes_seen, self._notes_back = notes, 0
        if not notes:
            return None
        for size in (round(points * self.scale) for points in (14, 13, 12)):
            wrapped = [
                cards.rows_of(note, LINE_COLOURS["blue"], size, self._text_width, _BULLET) for note in notes
            ]
            rows, fitting = [row for note in wrapped for row in note], self._fitting(most, size)
            if len(rows) <= fitting:
                break
        self._notes_back, shown = _window(rows, fitting, self._notes_back)
        height = self._frame_height() + len(shown) * cards.row_height(size)
        words = self._visit.words
        aside = f"{words('notes_more')} ↕" if len(rows) > fitting else ""
        image = cards.list_card(shown, size, self._width, height, self.scale, words("notes").upper(), aside)
        return Overlay(image, self.left, top)

    def _chat(self, height: int) -> Image.Image:
        size, visit = round(cards.TEXT * self.scale), self._visit
        self.page = self._fitting(height, size)
        fresh, self._lines_seen = visit.lines_heard - self._lines_seen, visit.lines_heard
        rows: list[Row] = []
        for age, line in enumerate(reversed(visit.chat)):
            wrapped = self._chat_rows(line, size)
            rows[:0] = wrapped
            if age < fresh and self._chat_back > 0:  # what is being read stays put
                self._chat_back += len(wrapped)
            elif len(rows) >= self.page + max(0, self._chat_back):
                break
        self._chat_back, shown = _window(rows, self.page, self._chat_back)
        aside = f"{visit.words('chat_newer')} ↓" if self._chat_back else ""
        return cards.list_card(
            shown, size, self._width, height, self.scale, visit.words("chat").upper(), aside
        )

    def _chat_rows(self, line: Chat, size: int) -> tuple[Row, ...]:
        colour = LINE_COLOURS.get(line.colour, cards.PLAIN)
        if not line.name:
            lead = StyledText("» ", _WHISPER, True) if line.private else StyledText("• ", colour, True)
            return cards.rows_of(line.text, colour, size, self._text_width, lead)
        name = f"\u2068{line.name}\u2069"  # or a right-to-left name would take the colon to its left
        lead = (
            StyledText(self._visit.words("whispers", name=name) + " ", _WHISPER, True)
            if line.private
            else StyledText(f"{name}: ", _NAME, True)
        )
        return cards.rows_of(" ".join(line.text.split()), "#ffffff", size, self._text_width, lead)

    def _frame_height(self) -> int:
        return round(29 * self.scale)

    def _fitting(self, height: int, size: int) -> int:
        return max(1, (height - self._frame_height()) // cards.row_height(size))


def _window(rows: list[Row], fitting: int, back: int) -> tuple[int, tuple[Row, ...]]:
    """How far back one can really scroll, and the rows seen from there."""
    back = max(0, min(back, len(rows) - fitting))
    end = len(rows) - back
    return back, tuple(rows[max(0, end - fitting) : end])
