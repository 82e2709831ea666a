"""A word list as understood, and what there is to say about it."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.text.wording import Phrase, phrase_in

# skipped: the entry is not used. warning: it is used, but should be mended. note: nothing is wrong.
Level = Literal["skipped", "warning", "note"]
# Fields of Hints or BoardOptions that are part of a remedy, each with a value to try, or with "".
Options = Mapping[str, object]
Said = Phrase | str  # plain text is the same in every language: "UTF-8"

DIFFICULTIES = ("easy", "medium", "hard")  # an entry's level


class Entry(Struct, frozen=True, gc=False):
    answer: str
    clue: str
    line: int | None = None  # or row; a .puz or .ipuz file has neither
    also: tuple[str, ...] = ()  # other right forms
    clues: tuple[tuple[str, str], ...] = ()  # languages, each with the clue in it
    translated: tuple[str, ...] = ()  # the answer in other languages: right forms that never go on the wall
    level: str = ""  # easy, medium or hard, if the list says
    topics: tuple[str, ...] = ()  # what it is about


class Column(Struct, frozen=True):
    name: str  # from the header, if there is one
    role: str  # as Hints.columns takes it
    sample: str


class Note(Struct, frozen=True):
    """Something to say about a list or one of its lines."""

    level: Level
    reason: Said  # without its options, which a form shows in its own way
    line: int | None = None
    options: Options = {}

    @property
    def key(self) -> str:
        return self.reason if isinstance(self.reason, str) else self.reason.key

    def worded(self, language: str = "en") -> str:
        return self.reason if isinstance(self.reason, str) else self.reason.worded(language)

    @property
    def message(self) -> str:
        """For the command line, with its options as flags."""
        flags = ", ".join(_flag(*option) for option in self.options.items())
        return f"{self.worded()} ({flags})" if flags else self.worded()

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + f"{self.level}: {self.message}"


class ListError(UserError):
    """A list that cannot be used as it is. `note` has the reason and the remedy apart."""

    def __init__(self, note: Note, source: str) -> None:
        super().__init__(note.reason, source, note.line)
        self.message = note.message
        self.note = note


class WordList(Struct, frozen=True):
    source: str  # the file's name, for messages
    entries: tuple[Entry, ...]  # in the file's order, and not yet judged
    read_as: Said = ""  # such as "UTF-8; separated by commas; answers in column 1, clues in column 2"
    notes: tuple[Note, ...] = ()  # what was ambiguous or passed over
    title: str = ""
    credit: str = ""
    language: str = ""  # of the answers, if it is known
    columns: tuple[Column, ...] = ()
    settled: bool = False  # its forms have been worked out, and perhaps edited; they are taken as they are


def said(key: str, /, **values: object) -> Phrase:
    """A message of authoring.ftl."""
    return phrase_in("authoring", key, **values)


def both(first: Said, second: Said) -> Phrase:
    """Two pieces of how a list was read."""
    return said("as_both", first=first, second=second)


def noted(
    level: Level, key: str, at: int | None = None, options: Options | None = None, /, **values: Any
) -> Note:
    """A long text of the author's is cut short, in a value that holds one."""
    for name in values.keys() & {"answer", "other", "form", "text", "title"}:
        values[name] = shortened(values[name])
    return Note(level, said(key, **values), at, options or {})


def refusal(key: str, source: str, line: int | None, options: Options, /, **values: Any) -> ListError:
    """For a list that other options might read."""
    return ListError(noted("skipped", key, line, options, **values), source)


def in_order(notes: Iterable[Note]) -> tuple[Note, ...]:
    """By line, then those about the whole list."""
    return tuple(sorted(notes, key=lambda note: (note.line is None, note.line or 0)))


def sample_of(entries: Iterable[tuple[str, str]]) -> str:
    """The first answers and clues, to show how a list was understood."""
    return "; ".join(
        f"{quoted(answer)} = {quoted(clue)}" for (answer, clue), _ in zip(entries, range(3), strict=False)
    )


def shortened(text: str) -> str:
    return text if len(text) <= 50 else f"{text[:47]}..."


def quoted(text: str) -> str:
    return f"'{shortened(text)}'"


def _flag(name: str, value: object) -> str:
    name = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    return f"--{name} {value}".rstrip()
