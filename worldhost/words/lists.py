"""The word lists that come with worldhost, by name: the bank's themes, and lists in one language.

`de/food` is the bank's `food` in German, with the entries of boards/lists/de/food.txt that only German has.
"""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import UserError, did_you_mean
from worldhost.text.wording import phrase_in, words_in
from worldhost.words import bank
from worldhost.words.entries import WordList, said

if TYPE_CHECKING:
    from worldhost.words.reading import Hints

ALL = "all"  # the name of the whole bank
CREDIT = "The clues are model-written."


class ShippedList(Struct, frozen=True):
    name: str  # geography, or de/geography
    language: str  # a theme of the bank has five, and is listed in one
    title: str
    entries: int
    path: Path


@cache
def shipped_lists(language: str = "en") -> tuple[ShippedList, ...]:
    """Return the bank's themes, with their titles in this language, and then the other lists."""
    language = bank.bank_language(language)
    found = [
        ShippedList(theme.name, language, theme.titles[language], len(theme.entries), theme.path)
        for theme in bank.themes()
    ]
    sizes = {each.name: each.entries for each in found}
    for name, path in _one_language_files().items():
        lines = [line for line in path.read_text("utf-8").splitlines() if line.strip()]
        entries = sum(not line.startswith("#") for line in lines) + sizes.get(path.stem, 0)
        found.append(ShippedList(name, _language(name), lines[0].lstrip("# "), entries, path))
    return tuple(found)


def lists_in(language: str) -> list[ShippedList]:
    """Return the lists to offer in a room of this language, one for each theme."""
    language = bank.bank_language(language)
    return [each for each in shipped_lists(language) if each.language == language and "/" not in each.name]


def list_files() -> dict[str, Path]:
    """Return each shipped list's path by its name, without reading any. The whole bank's is its folder."""
    return {ALL: bank.FOLDER} | bank.theme_files() | _one_language_files()


def is_bank(path: Path) -> bool:
    """Return whether this is the whole bank or one of its themes."""
    return path == bank.FOLDER or path in bank.theme_files().values()


def draws_on_bank(path: Path) -> bool:
    """Return whether this list has entries of the bank, as `de/food` has too."""
    return is_bank(path) or path.parent.parent == bank.FOLDER


def find_list(name: str | Path) -> Path:
    """A file, or else a shipped list."""
    # Unlike pathlib's, these raise nothing for an unknown user or a name that is too long.
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    files, short = list_files(), Path(name).as_posix().casefold().removeprefix("en/")
    if short in files:
        return files[short]
    if Path(name).suffix or len(Path(name).parts) > 1 or os.path.isdir(path):  # noqa: PTH112
        return path
    raise UserError(phrase_in("authoring", "no_list", name=str(name), hint=did_you_mean(short, files)))


def load_list(path: Path, hints: "Hints | None" = None) -> WordList:
    """Read a list as `read_list` does; but a shipped list knows its language, and who wrote it."""
    from worldhost.words.reading import (  # a daemon only names lists, and is lighter without
        Hints,
        read_list,
    )

    hints = hints or Hints()
    if is_bank(path):
        return _from_bank(path, bank.bank_language(hints.language))
    own = read_list(path, hints)
    name = next((name for name, file in _one_language_files().items() if file == path), None)
    if name and (theme := bank.theme_files().get(path.stem)):
        shared = _from_bank(theme, _language(name))
        return replace(shared, source=own.source, title=own.title, entries=own.entries + shared.entries)
    return replace(own, language=_language(name), credit=CREDIT) if name else own


def _from_bank(path: Path, language: str) -> WordList:
    if path == bank.FOLDER:
        title, entries = words_in(language, "authoring")("mixed_title"), bank.bank_entries()
    else:
        theme = bank.read_theme(path)
        title, entries = theme.titles[language], list(theme.entries)
    listed = tuple(entry.entry(language) for entry in entries)
    return WordList(str(path), listed, said("as_bank"), title=title, credit=bank.CREDIT, language=language)


def _one_language_files() -> dict[str, Path]:
    paths = [*sorted(bank.FOLDER.glob("*.txt")), *sorted(bank.FOLDER.glob("*/*.txt"))]
    return {path.relative_to(bank.FOLDER).with_suffix("").as_posix(): path for path in paths}


def _language(name: str) -> str:
    return name.rpartition("/")[0] or "en"
