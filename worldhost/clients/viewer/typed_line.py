"""The line being typed, and the lines typed before it."""

import unicodedata

from worldhost.wire.messages import MAX_LINE_CHARACTERS

_REMEMBERED_LINES = 100


class TypedLine:
    def __init__(self) -> None:
        self.text = ""
        self.caret = 0
        self._history: list[str] = []
        self._back = 0  # how many lines back in the history the text comes from
        self._draft = ""

    def insert(self, text: str) -> None:
        """Typed or pasted text, on one line. What passes the limit of a line is left out."""
        spaced = (" " if letter.isspace() else letter for letter in text[: 2 * MAX_LINE_CHARACTERS])
        clean = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
        rest = self.text[self.caret :]
        start = unicodedata.normalize("NFC", self.text[: self.caret] + clean)
        start = start[: MAX_LINE_CHARACTERS - len(rest)]
        self.text, self.caret = start + rest, len(start)

    def move_to(self, place: int) -> None:
        self.caret = max(0, min(len(self.text), place))

    def delete_to(self, place: int) -> None:
        start, end = sorted((self.caret, max(0, place)))
        self.text, self.caret = self.text[:start] + self.text[end:], start

    @property
    def previous_word(self) -> int:
        return self.text[: self.caret].rstrip().rfind(" ") + 1

    @property
    def next_word(self) -> int:
        rest = self.text[self.caret :].lstrip().partition(" ")[2].lstrip()
        return len(self.text) - len(rest)

    def recall(self, steps_back: int) -> None:
        """Walk through the history. Its near end is the unfinished line."""
        if self._back == 0:
            self._draft = self.text
        self._back = max(0, min(len(self._history), self._back + steps_back))
        self.text = self._history[-self._back] if self._back else self._draft
        self.caret = len(self.text)

    def take(self) -> str:
        line = self.text.strip()
        if line and line not in self._history[-1:]:
            self._history = [*self._history[1 - _REMEMBERED_LINES :], line]
        self.text, self.caret, self._back = "", 0, 0
        return line
