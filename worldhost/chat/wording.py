"""Message catalogues: all that the daemon says, as data that a room can override.

In a message, `{name}` stands for a value, and `{points:point|points}` for the word that fits a number.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from worldhost.chat.folding import one_line
from worldhost.errors import UserError, choices_hint, nearest
from worldhost.files.typed import check_format, convert
from worldhost.files.yaml_text import Keyed, line_of, read_yaml

FORMAT = 1
MAX_MESSAGE = 600  # characters

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}|]*)\|([^{}]*))?\}")


class Phrase(Struct, frozen=True):
    """A message that is not yet in words. A value may be another Phrase, or a list."""

    key: str
    values: dict[str, Any] = {}


def phrase(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


class Wording:
    def __init__(self, messages: Mapping[str, str], common: Mapping[str, object]) -> None:
        """`common` holds the values that any message may use."""
        self._messages = messages
        self._common = common

    def __call__(self, key: str, /, **values: object) -> str:
        message = self._messages[key]
        if "{" not in message:
            return message

        def fill(found: re.Match[str]) -> str:
            name, one, many = found.groups()
            value = values[name] if name in values else self._common[name]
            return self.written(value) if one is None else one if value in (1, -1) else many

        return _PLACEHOLDER.sub(fill, message)

    def written(self, value: object) -> str:
        match value:
            case str():
                return value
            case Phrase():
                return self(value.key, **value.values)
            case float():
                return f"{value:g}"
            case list() | tuple():
                return ", ".join(map(self.written, value))
        return str(value)


@cache
def built_in(*catalogues: Path) -> Mapping[str, str]:
    """The messages of worldhost's own catalogues. A later one replaces an earlier one's."""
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
    return {key: one_line(message) for key, message in messages.items()}


def placeholders(message: str) -> Iterable[str]:
    return dict.fromkeys(found[1] for found in _PLACEHOLDER.finditer(message))


def _fault(key: str, message: str, known: Mapping[str, str], common: Collection[str]) -> str | None:
    if key not in known:
        meant = nearest(key, known)
        hint = f"Did you mean '{meant}'?" if meant else "`worldhost wording` lists them all."
        return f"There is no message '{key}' in this game. {hint}"
    if not message or len(message) > MAX_MESSAGE:
        return f"'{key}' must have 1 to {MAX_MESSAGE} characters. Rewrite or remove it."
    if re.search("[{}]", _PLACEHOLDER.sub("", message)):
        return f"'{key}' has a brace that belongs to no placeholder. Write placeholders like {{name}}."
    own = list(placeholders(known[key]))
    for name in placeholders(message):
        if name not in own and name not in common:
            choices = own if own and not nearest(name, common) else [*own, *common]
            return f"'{key}' has no placeholder {{{name}}}. {choices_hint(name, choices)}"
    return None
