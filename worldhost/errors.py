"""The one error that reaches a user as a sentence instead of a traceback."""

import difflib
from collections.abc import Iterable
from pathlib import Path


class UserError(Exception):
    """Bad input or usage. The message says what is wrong and what to do about it."""

    def __init__(self, message: str, file: Path | str | None = None, line: int | None = None) -> None:
        self.message = message
        self.file = file
        self.line = line
        place = ", ".join(filter(None, [str(file or ""), f"line {line}" if line else ""]))
        super().__init__(f"{place}: {message}" if place else message)


def refuse_newer(noun: str, version: int, newest: int, file: Path | str, line: int | None = None) -> None:
    """Every stored file carries the version of its format."""
    if version > newest:
        message = f"This {noun} has format {version}, and this worldhost reads up to format {newest}."
        raise UserError(f"{message} Install a newer worldhost.", file, line)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a mistyped one most likely meant."""
    by_folded = {name.casefold(): name for name in known}
    found = difflib.get_close_matches(word.casefold()[:40], by_folded, n=1, cutoff=0.55)
    return by_folded[found[0]] if found else None


def choices_hint(word: str, known: Iterable[str]) -> str:
    """A sentence that leads from a mistyped word to a known one."""
    names = list(known)
    meant = nearest(word, names)
    return f"Did you mean '{meant}'?" if meant else f"Use one of: {', '.join(names)}."
