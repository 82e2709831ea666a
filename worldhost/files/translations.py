"""Holds a language's folder against English: what is missing, what is too much, what could not be worded."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from worldhost.errors import UserError
from worldhost.text import cldr, fluent
from worldhost.text.catalogue import ENGLISH
from worldhost.text.fluent import FluentError, Pattern, Reference, Selector, Value
from worldhost.text.languages import COMMANDS, SHIPPED, UNREADABLE, english_files, read_fluent, shipped_files

_COMMAND = re.compile(r"(?<![\w!])!(\w+)")
_SETTING = re.compile(r"`\w+: [\d.]+`")  # a rules page shows the room's own number in its place


def check_language(folder: Path, english: Mapping[str, Path] | None = None) -> Iterator[UserError]:
    """The folder's name is the language's tag. `english` has the files that it translates, by name."""
    english, commands = english or english_files(), f"{COMMANDS}.ftl"
    names = _entries(english[commands]) | _entries(folder / commands)
    terms = {key: source for key, source in names.items() if key.startswith("-")}
    for path in sorted(folder.glob("*.ftl")):
        if path.name not in english:
            yield UserError("English has no such part. Rename or remove it.", path)
    shipped = shipped_files(folder.name) if folder.parent == SHIPPED else {}
    for name, original in english.items():
        path = shipped.get(name, folder / name)
        if not path.exists():
            if folder.name != ENGLISH:  # whose rules pages lie with their games
                yield UserError(f"This is missing. Copy {original}, and translate it.", path)
        elif path.suffix == ".ftl":
            yield from _check_part(path, _entries(original), terms)
        else:
            own, wanted = (set(_SETTING.findall(_text(page))) for page in (path, original))
            for setting in sorted(wanted - own):
                yield UserError(f"This leaves out {setting}. Put it in as it stands in English.", path)


def _text(path: Path) -> str:
    try:
        return read_fluent(path)
    except (OSError, ValueError):
        raise UserError(UNREADABLE, path) from None


def _entries(path: Path) -> dict[str, str]:
    return fluent.entries(_text(path)) if path.exists() else {}


def _check_part(path: Path, english: Mapping[str, str], terms: Mapping[str, str]) -> Iterator[UserError]:
    from fluent.syntax import ast, parse

    text = _text(path)
    own, seen = fluent.entries(text), set()
    try:
        body = parse(text).body
    except RecursionError:
        yield UserError("A message here nests its braces too deeply. Flatten it.", path)
        return
    for entry in body:
        line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
        if isinstance(entry, ast.Junk):
            yield UserError(f"This is not Fluent ({entry.annotations[0].message}). Mend it.", path, line)
        elif isinstance(entry, ast.Message | ast.Term):
            key = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
            line += entry.comment.content.count("\n") + 1 if entry.comment and entry.comment.content else 0
            try:
                if key in seen:
                    raise FluentError("stands twice. Remove one")
                seen.add(key)
                if key not in english and not key.startswith("-"):
                    raise FluentError("is no message in English. Rename or remove it")
                pattern = fluent.from_fluent(own[key])
                _check_references(key, pattern, {**terms, **own}, terms)
                _check_plurals(pattern, path.parent.name)
                if key in english:
                    _compare(pattern, fluent.from_fluent(english[key]), terms, own)
            except FluentError as error:
                yield UserError(f"'{key}' {error}.", path, line)
    for key in english:
        if key not in own:
            yield UserError(f"'{key}' is missing. Translate it.", path)


def _check_references(key: str, pattern: Pattern, known: Mapping[str, str], terms: Mapping[str, str]) -> None:
    for part in fluent.walk(pattern):
        if isinstance(part, Reference) and (part.key not in known or part.key == key):
            raise FluentError(f"refers to {part.key}, which is no other message or term. Check the name")
        if isinstance(part, str) and not key.startswith("-"):
            for name in _COMMAND.findall(part):
                if f"-{name}" in terms:
                    raise FluentError(f"spells out !{name}. Write {{ -{name} }}")


def _check_plurals(pattern: Pattern, language: str) -> None:
    for choice in fluent.walk(pattern):
        if isinstance(choice, Selector) and choice.variants.keys() & set(cldr.PLURALS[:-1]):
            needed = {
                cldr.plural(language, n, choice.ordinal) for n in range(200) if str(n) not in choice.variants
            }
            if missing := [form for form in cldr.PLURALS[:-1] if form in needed - choice.variants.keys()]:
                raise FluentError(f"has no form for [{missing[0]}], which this language needs. Add it")


def _compare(pattern: Pattern, english: Pattern, terms: Mapping[str, str], own: Mapping[str, str]) -> None:
    names, known = fluent.names_in(pattern), fluent.names_in(english)
    for name in names:
        if name not in known:
            raise FluentError(f"has ${name}, which the English message does not. Check the name")
    commands = {part.key for part in fluent.walk(pattern) if isinstance(part, Reference)}
    passed_on = {
        name for key in commands & own.keys() for name in fluent.names_in(fluent.from_fluent(own[key]))
    }
    for part in fluent.walk(english):
        if isinstance(part, Value) and part.name not in (*names, *passed_on):
            raise FluentError(f"leaves out ${part.name}. Put it in")
        if isinstance(part, Reference) and part.key in terms and part.key not in commands:
            raise FluentError(f"leaves out {{ {part.key} }}. Put it in")
    choices = [part for part in fluent.walk(pattern) if isinstance(part, Selector)]
    for part in fluent.walk(english):
        for key in part.variants if isinstance(part, Selector) else ():
            is_word = key not in cldr.PLURALS and not key.lstrip("-").isdigit()
            if is_word and not any(key in choice.variants for choice in choices):
                raise FluentError(f"leaves out the variant [{key}]. Put it in, with that English name")
