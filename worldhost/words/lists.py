"""The word lists that come with worldhost: English in boards/lists/, and a folder for each other language."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import UserError, did_you_mean
from worldhost.shipped import shipped
from worldhost.text.wording import phrase_in

if TYPE_CHECKING:
    from worldhost.words.entries import WordList
    from worldhost.words.reading import Hints

CREDIT = "The clues are model-written."


class ShippedList(Struct, frozen=True):
    name: str  # geography, or de/geography
    language: str
    title: str
    entries: int
    path: Path


@cache
def shipped_lists() -> tuple[ShippedList, ...]:
    """English first."""
    found = []
    for name, path in _files().items():
        lines = [line for line in path.read_text("utf-8").splitlines() if line.strip()]
        entries = sum(not line.startswith("#") for line in lines)
        found.append(ShippedList(name, _language(name), lines[0].lstrip("# "), entries, path))
    return tuple(found)


def lists_in(language: str) -> list[ShippedList]:
    """The word bank of a language, or the English one if it has none."""
    every = shipped_lists()
    own = [each for each in every if each.language == language.partition("-")[0]]
    return own or [each for each in every if each.language == "en"]


def find_list(name: str | Path, beside: Path = Path(), language: str = "") -> Path:
    """A file, taken from `beside`; or else a shipped list, in this language if it is there."""
    # Unlike pathlib's, these raise nothing for an unknown user or a name that is too long.
    path = beside / os.path.expanduser(name)  # noqa: PTH111
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112
        return path
    files, short = _files(), Path(name).as_posix().casefold()
    for each in (f"{language.partition('-')[0].lower()}/{short}", short, short.removeprefix("en/")):
        if each in files:
            return files[each]
    if Path(name).suffix or len(Path(name).parts) > 1 or os.path.isdir(path):  # noqa: PTH112
        return path
    raise UserError(phrase_in("authoring", "no_list", name=str(name), hint=did_you_mean(short, files)))


def load_list(path: Path, hints: "Hints | None" = None) -> "WordList":
    """As `read_list`; but a shipped list knows its language, and who wrote it."""
    from worldhost.words.reading import (  # a daemon only names lists, and is lighter without
        Hints,
        read_list,
    )

    word_list = read_list(path, hints or Hints())
    name = next((name for name, file in _files().items() if file == path), None)
    return replace(word_list, language=_language(name), credit=CREDIT) if name else word_list


def _files() -> dict[str, Path]:
    folder = shipped("boards")["venice"].parent / "lists"
    paths = [*sorted(folder.glob("*.txt")), *sorted(folder.glob("*/*.txt"))]
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def _language(name: str) -> str:
    return name.rpartition("/")[0] or "en"
