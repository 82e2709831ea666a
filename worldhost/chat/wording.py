"""What is said, before and after it is put into words, and the wording files in which a room overrides it.

In such a file, `{name}` stands for a value, and `{points:point|points}` for the word that fits a number.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from worldhost.chat import cldr, fluent
from worldhost.chat.catalogue import Catalogue
from worldhost.chat.folding import one_line
from worldhost.errors import Reason, UserError, did_you_mean, nearest
from worldhost.files.typed import check_format, convert
from worldhost.files.yaml_text import Keyed, line_of, read_yaml

FORMAT = 1
MAX_MESSAGE = 600  # characters


class Phrase(Struct, frozen=True):
    """A message that is not yet in words. A value may be another Phrase, or a list."""

    key: str
    values: dict[str, Any] = {}


def phrase(key: str, /, **values: object) -> Phrase:
    """The message of this key, with these values."""
    return Phrase(key, values)


class Texts(Struct, frozen=True):
    """An author's text, such as a clue, with its translations. A reader gets their own if it is there."""

    text: str
    others: dict[str, str] = {}


class Wording:
    """Words in one language: `words(key, **values)`."""

    def __init__(self, messages: Mapping[str, str], common: Mapping[str, Any]) -> None:
        """`common` holds the values that any message may use."""
        self._catalogue = messages if isinstance(messages, Catalogue) else Catalogue({}).overridden(messages)
        self._compiled = self._catalogue.compiled
        self.language = self._catalogue.language
        self.common = common

    def __call__(self, key: str, /, **values: object) -> str:
        message = self._compiled.get(key) or self._catalogue.compile(key)
        return message if isinstance(message, str) else message(self, values)

    def __contains__(self, key: str) -> bool:
        return key in self._catalogue

    @property
    def direction(self) -> str:
        """ltr or rtl, as a page's `dir` takes it."""
        return cldr.direction(self.language)

    def written(self, value: object) -> str:
        match value:
            case str():
                return value
            case Phrase():
                message = self._compiled.get(value.key) or self._catalogue.compile(value.key)
                return message if isinstance(message, str) else message(self, value.values)
            case int():
                return str(value)
            case float():
                text = f"{value:g}"
                return text.replace(".", cldr.decimal_mark(self.language)) if "." in text else text
            case list() | tuple():
                return cldr.separator(self.language).join(map(self.written, value))
            case Texts(text, others):
                return others.get(self.language) or others.get(self.language.partition("-")[0]) or text
            case Reason():
                return value.worded(self.language)
            case datetime():
                return cldr.dated(self.language, value)
            case dict():  # within a phrase that was stored, which keeps no types
                return self.written(msgspec.convert(value, Phrase if "key" in value else Texts))
        return str(value)


@cache
def built_in(*catalogues: Path) -> Mapping[str, str]:
    """The messages of games' own wording files. A later one replaces an earlier one's."""
    tables = (convert(read_yaml(path), dict[str, str], path) for path in catalogues)
    return {key: message for table in tables for key, message in table.items()}


def read_overrides(path: Path, known: Mapping[str, str], common: Collection[str]) -> dict[str, str]:
    """A room's own messages, checked against the ones that they replace."""
    document = read_yaml(path)
    check_format(document, path, noun="wording file", newest=FORMAT)
    messages = convert(document, dict[str, str], path, name="the wording")
    messages.pop("format", None)
    for key in document if isinstance(document, Keyed) else ():
        if key in messages and (fault := _fault(key, messages[key], known, common)):
            raise UserError(fault, path, line_of(key))
    # A message that was printed and left as it was keeps what a wording file cannot say, such as "A and B".
    return {key: one_line(message) for key, message in messages.items() if message != known[key]}


def placeholders(message: str) -> Iterable[str]:
    return fluent.names_in(fluent.from_wording(message))


def _fault(key: str, message: str, known: Mapping[str, str], common: Collection[str]) -> Reason | None:
    if key not in known:
        meant = nearest(key, known)
        hint = did_you_mean(key, [meant]) if meant else Reason("table", "fault_wording_hint")
        return Reason("table", "fault_wording_key", key=str(key), hint=hint)
    if not message or len(message) > MAX_MESSAGE:
        return Reason("table", "fault_wording_length", key=str(key), most=MAX_MESSAGE)
    if re.search("[{}]", fluent.PLACEHOLDER.sub("", message)):
        return Reason("table", "fault_wording_brace", key=str(key), example="{name}")
    own = fluent.names_in(
        known.pattern(key) if isinstance(known, Catalogue) else fluent.from_wording(known[key])
    )
    for name in placeholders(message):
        if name not in own and name not in common:
            choices = own if own and not nearest(name, common) else [*own, *common]
            hint = did_you_mean(name, choices)
            return Reason("table", "fault_wording_placeholder", key=str(key), name=f"{{{name}}}", hint=hint)
    return None
