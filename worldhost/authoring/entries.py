"""A word list as understood, and what there is to say about it."""

from typing import Literal

from msgspec import Struct

# skipped: the entry is not used. warning: it is used, but should be mended. note: nothing is wrong.
Level = Literal["skipped", "warning", "note"]


class Entry(Struct, frozen=True, gc=False):
    answer: str
    clue: str
    line: int | None = None  # or row; a .puz or .ipuz file has neither


class Note(Struct, frozen=True, gc=False):
    level: Level
    message: str
    line: int | None = None

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + f"{self.level}: {self.message}"


class WordList(Struct, frozen=True):
    source: str  # the file's name, for messages
    entries: tuple[Entry, ...]  # in the file's order, and not yet judged
    detected: str = ""  # such as "UTF-8 text; separated by commas; answers in column 1, clues in column 2"
    notes: tuple[Note, ...] = ()  # what was ambiguous or passed over
    title: str = ""
    credit: str = ""


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 50 else f"'{text[:47]}...'"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
