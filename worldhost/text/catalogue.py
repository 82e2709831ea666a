"""The messages of one language. Each is parsed and compiled once, at its first use."""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from worldhost.text import cldr, fluent
from worldhost.text.fluent import FluentError, Pattern, Reference, Selector, Value

ENGLISH = "en"
PSEUDO = "qps"  # English, accented, a third longer and in «marks», so that a text from elsewhere stands out
_MOST_DEPTH, _MOST_REFERRED = 10, 2000  # of references, and characters that one stands for

_ACCENTED = str.maketrans("aeiouAEIOUcn", "áéíóúÁÉÍÓÚçñ")
_COUNTS_KEPT = 100
_ISOLATE, _POP = "\u2068", "\u2069"

log = logging.getLogger(__name__)


class Source(NamedTuple):
    text: str
    language: str = ENGLISH
    parse: Callable[[str], Pattern] = fluent.from_wording
    fallback: "Source | None" = None


class Writer(Protocol):
    common: Mapping[str, Any]

    def written(self, value: object) -> str: ...


Compiled = str | Callable[[Writer, Mapping[str, Any]], str]


class Catalogue(Mapping[str, str]):
    """As a mapping, it gives its messages as a wording file would hold them."""

    def __init__(self, sources: Mapping[str, Source], language: str = ENGLISH) -> None:
        self.language = language
        self.sources = sources
        self.compiled: dict[str, Compiled] = {}
        self._referred: dict[str, Pattern] = {}

    def __getitem__(self, key: str) -> str:
        return fluent.as_wording(self.pattern(key))

    def __iter__(self) -> Iterator[str]:
        return (key for key in self.sources if not key.startswith("-"))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, key: object) -> bool:
        return key in self.sources

    def overridden(self, messages: Mapping[str, str]) -> "Catalogue":
        """With a wording file's messages in place of these."""
        if not messages:
            return self
        own = {
            key: Source(text, self.language, fallback=self.sources.get(key)) for key, text in messages.items()
        }
        return Catalogue({**self.sources, **own}, self.language)

    def pattern(self, key: str) -> Pattern:
        """With the messages and terms that it refers to written out."""
        return self._read(key, self.sources[key])[0]

    def compile(self, key: str) -> Compiled:
        self.compiled[key] = compiled = _compiled(*self._read(key, self.sources[key]))
        return compiled

    def _read(self, key: str, source: Source, within: tuple[str, ...] = ()) -> tuple[Pattern, str]:
        """A faulty translation gives way to the text that it translates."""
        try:
            pattern = source.parse(source.text)
            if source.fallback and source.parse is fluent.from_fluent:
                _check_names(pattern, source.fallback)
            if self.language == PSEUDO and not key.startswith("-"):
                pattern = ("«", *_accented(pattern), "»")
            return self._resolved(pattern, (*within, key), source.language), source.language
        except FluentError as error:
            if source.fallback is None:
                raise FluentError(f"'{key}' {error}") from None
            log.warning("The message '%s' in the language %s %s.", key, source.language, error)
            return self._read(key, source.fallback, within)

    def _resolved(self, pattern: Pattern, within: tuple[str, ...], language: str) -> Pattern:
        parts: list[str | Value | Selector | Reference] = []
        for part in pattern:
            found: Pattern = (part,)
            if isinstance(part, Reference):
                found = self._refer(part.key, within)
                if cldr.direction(language) == "rtl":  # or "!join" would be shown as "join!"
                    found = (_ISOLATE, *found, _POP)
            elif isinstance(part, Selector):
                variants = {
                    key: self._resolved(each, within, language) for key, each in part.variants.items()
                }
                found = (replace(part, variants=variants),)
            for each in found:
                if isinstance(each, str) and parts and isinstance(parts[-1], str):
                    parts[-1] += each
                else:
                    parts.append(each)
        return tuple(parts)

    def _refer(self, key: str, within: tuple[str, ...]) -> Pattern:
        if key in self._referred:
            return self._referred[key]
        if key in within or key not in self.sources:
            raise FluentError(f"refers to {key}, which is missing or leads back to it")
        if len(within) > _MOST_DEPTH:
            raise FluentError(f"refers to {key} through more than {_MOST_DEPTH} others")
        pattern = self._read(key, self.sources[key], within)[0]
        if sum(len(part) if isinstance(part, str) else 1 for part in fluent.walk(pattern)) > _MOST_REFERRED:
            raise FluentError(f"refers to {key}, which is too long once it is written out")
        self._referred[key] = pattern
        return pattern


def _check_names(pattern: Pattern, original: Source) -> None:
    if names := fluent.names_in(pattern):
        known = fluent.names_in(original.parse(original.text))
        if unknown := [name for name in names if name not in known]:
            raise FluentError(f"has ${unknown[0]}, which the English message does not")


def _accented(pattern: Pattern) -> Iterator[str | Value | Selector | Reference]:
    for part in pattern:
        if isinstance(part, str):
            yield re.sub(
                r"[^\W\d]{3,}", lambda word: word[0] + word[0][-1] * (len(word[0]) // 3), part
            ).translate(_ACCENTED)
        elif isinstance(part, Selector):
            yield replace(part, variants={key: tuple(_accented(v)) for key, v in part.variants.items()})
        else:
            yield part


def _compiled(pattern: Pattern, language: str) -> Compiled:
    pieces = tuple(_piece(part, language) for part in pattern)
    if len(pieces) <= 1:
        return pieces[0] if pieces else ""

    def join(words: Writer, values: Mapping[str, Any]) -> str:
        text = ""
        for piece in pieces:  # which is quicker than a join, for so few
            text += piece if isinstance(piece, str) else piece(words, values)
        return text

    return join


def _piece(part: str | Value | Selector | Reference, language: str) -> Compiled:
    assert not isinstance(part, Reference)
    if isinstance(part, str):
        return part
    if isinstance(part, Selector):
        return _chooser(part, language)
    name, function, options = part.name, part.function, part.options

    def fill(words: Writer, values: Mapping[str, Any]) -> str:
        value = values[name] if name in values else words.common[name]
        if function == "LIST" and isinstance(value, list | tuple):
            return cldr.listed(language, list(map(words.written, value)), options.get("type", "and"))
        if function == "NUMBER" and isinstance(value, int | float):
            return cldr.grouped(language, value)
        if function == "DATETIME" and hasattr(value, "tzinfo"):
            return cldr.dated(language, value, options.get("dateStyle", ""), options.get("timeStyle", ""))
        return words.written(value)

    def fill_plainly(words: Writer, values: Mapping[str, Any]) -> str:
        value = values[name] if name in values else words.common[name]
        return value if type(value) is str else str(value) if type(value) is int else words.written(value)

    if cldr.direction(language) == "rtl":
        return lambda words, values: f"{_ISOLATE}{fill(words, values)}{_POP}"
    return fill if function else fill_plainly


def _chooser(choice: Selector, language: str) -> Compiled:
    name, variants = choice.name, {key: _compiled(each, language) for key, each in choice.variants.items()}
    default = variants[choice.default]

    def variant_for(value: object) -> Compiled:
        if isinstance(value, list | tuple):
            value = len(value)
        if isinstance(value, bool) and not variants.keys().isdisjoint(("true", "false")):
            key = "true" if value else "false"
        elif isinstance(value, int | float):
            key = f"{value:g}"
            key = key if key in variants else cldr.plural(language, value, choice.ordinal)
        else:
            key = str(value)
        return variants.get(key, default)

    by_count: dict[int, Compiled] = {}

    def choose(words: Writer, values: Mapping[str, Any]) -> str:
        value = values[name] if name in values else words.common[name]
        if type(value) is not int or not 0 <= value < _COUNTS_KEPT:
            chosen = variant_for(value)
        else:
            chosen = by_count.get(value) or by_count.setdefault(value, variant_for(value))
        return chosen if isinstance(chosen, str) else chosen(words, values)

    return choose
