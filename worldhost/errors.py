"""The one error that reaches a user as a sentence instead of a traceback."""

import difflib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from worldhost.text.wording import Phrase, phrase_in


class UserError(Exception):
    """Bad input or usage. The message says what is wrong and what to do about it.

    Plain text will do for what only the command line or the log shows. A page needs a Phrase.
    """

    def __init__(
        self, message: str | Phrase, file: Path | str | None = None, line: int | None = None
    ) -> None:
        super().__init__(message)
        self.reason = self._reason = message  # a subclass may have a `reason` of its own
        self.file = file
        self.line = line

    @cached_property
    def message(self) -> str:
        """In English, without the file and line."""
        return str(self._reason)

    def worded(self, language: str) -> str:
        """Without the file and line."""
        return self._reason if isinstance(self._reason, str) else self._reason.worded(language)

    def __str__(self) -> str:
        place = ", ".join(filter(None, [str(self.file or ""), f"line {self.line}" if self.line else ""]))
        return f"{place}: {self.message}" if place else self.message

    def __reduce__(self) -> tuple[object, ...]:
        """So that it reaches another process whole, whatever arguments a subclass takes."""
        return _blank, (type(self),), vars(self)


def _blank(kind: type[UserError]) -> UserError:
    return kind.__new__(kind)


def with_line(error: UserError) -> Phrase:
    """For a page that has no place of its own for the line."""
    return phrase_in("files", "with_line", line=error.line or 0, reason=error._reason)


class NewerError(UserError):
    """A later release wrote the file."""


def refuse_newer(noun: str, version: int, newest: int, file: Path | str, line: int | None = None) -> None:
    """Every stored file carries the version of its format."""
    if version > newest:
        raise NewerError(phrase_in("files", "newer", noun=noun, version=version, newest=newest), file, line)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a mistyped one most likely meant."""
    by_folded = {name.casefold(): name for name in known}
    found = difflib.get_close_matches(word.casefold()[:40], by_folded, n=1, cutoff=0.55)
    return by_folded[found[0]] if found else None


def did_you_mean(word: str, known: Iterable[str]) -> Phrase:
    """A sentence that leads from a mistyped word to a known one."""
    names = list(known)
    meant = nearest(word, names)
    return (
        phrase_in("files", "did_you_mean", name=meant)
        if meant
        else phrase_in("files", "use_one_of", names=names)
    )
