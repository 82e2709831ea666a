"""What is said, before and after it is put into words."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from worldhost.text import cldr
from worldhost.text.catalogue import ENGLISH, Catalogue
from worldhost.text.languages import Part, catalogue
from worldhost.text.tags import main_language


class Phrase(Struct, frozen=True, omit_defaults=True):
    """A message that is not yet in words. A value may be another Phrase, or a list.

    One that names its part of the catalogue can be worded anywhere, and as text it is English.
    """

    key: str
    values: dict[str, Any] = {}
    part: str = ""  # or else it is one of the messages of the game or page that says it

    def worded(self, language: str) -> str:
        return words_in(language, self.part)(self.key, **self.values)

    def __str__(self) -> str:
        return self.worded(ENGLISH) if self.part else self.key


def phrase(key: str, /, **values: object) -> Phrase:
    """The message of this key, with these values."""
    return Phrase(key, values)


def phrase_in(part: str, key: str, /, **values: object) -> Phrase:
    """The message of this key in one part of the catalogue, such as `files`."""
    return Phrase(key, values, part)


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
                if value.part:
                    return value.worded(self.language)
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
                return others.get(self.language) or others.get(main_language(self.language)) or text
            case datetime():
                return cldr.dated(self.language, value)
            case dict():  # within a phrase that was stored, which keeps no types
                return self.written(msgspec.convert(value, Phrase if "key" in value else Texts))
        return str(value)


def words_in(language: str, *parts: Part) -> Wording:
    """The messages of these parts. A part is a shipped one's name, or a folder with `languages/TAG/*.ftl`."""
    return Wording(catalogue(language, *parts), {})
