"""The two ways to write a message, Fluent and a wording file's, and the one pattern that both become.

A pattern is plain data, so the browser gets it as JSON and needs no parser.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from fluent.syntax import ast

_STYLES = ("short", "medium", "long", "full")
_FUNCTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "NUMBER": {"type": ("ordinal",)},
    "LIST": {"type": ("and", "or")},
    "DATETIME": {"dateStyle": _STYLES, "timeStyle": _STYLES},
}
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?!#|-?[a-zA-Z][\w-]* *=).*)*", re.MULTILINE)
# Chinese and Japanese put no space between words, and so none where a line was wrapped.
_UNSPACED = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uff65]"
_UNSPACED_BREAK = re.compile(rf"(?<={_UNSPACED}) *\n\s*(?={_UNSPACED})")
_FORM = r"(?:[^{}|]|\{\w+\})*"
PLACEHOLDER = re.compile(rf"\{{(\w+)(?::({_FORM})\|((?:[^{{}}]|\{{\w+\}})*))?\}}")


class Value(Struct, frozen=True, omit_defaults=True):
    name: str
    function: str = ""
    options: dict[str, str] = {}


class Selector(Struct, frozen=True, omit_defaults=True):
    """The variant for an exact value, or else for a number's plural category, or else the default."""

    name: str
    variants: "dict[str, Pattern]"
    default: str
    ordinal: bool = False  # the categories are those of 1st, 2nd and 3rd


class Reference(Struct, frozen=True):
    key: str  # a term's begins with a hyphen


Pattern = tuple[str | Value | Selector | Reference, ...]


class FluentError(ValueError):
    """A message that cannot be used. The text says why."""


def entries(text: str) -> dict[str, str]:
    """Each message's source. Parsing waits for its first use, since a start would pay for hundreds."""
    return {found[1]: found[0] for found in _ENTRY.finditer(text)}


def from_fluent(source: str) -> Pattern:
    """Line breaks in the source only wrap it."""
    text = source.partition("=")[2].strip()
    if text and "{" not in text and "\n" not in text:
        return (text,)

    from fluent.syntax import FluentParser, ast

    try:
        entry = FluentParser(with_spans=False).parse_entry(source)
    except RecursionError:
        raise FluentError("nests its braces too deeply. Flatten it") from None
    if isinstance(entry, ast.Junk):
        raise FluentError(f"is not Fluent ({entry.annotations[0].message})")
    assert isinstance(entry, ast.Message | ast.Term)
    if entry.attributes or entry.value is None:
        raise FluentError("has an attribute. Make it a message of its own")
    return _pattern(entry.value)


def from_wording(message: str) -> Pattern:
    """`{name}` stands for a value, and `{points:point|points}` for the words that fit a number."""
    parts: list[str | Value | Selector] = []
    end = 0
    for found in PLACEHOLDER.finditer(message):
        name, one, many = found.groups()
        parts.append(message[end : found.start()])
        if one is None:
            parts.append(Value(name))
        else:
            single = from_wording(one)
            parts.append(Selector(name, {"1": single, "-1": single, "other": from_wording(many)}, "other"))
        end = found.end()
    return tuple(filter(None, [*parts, message[end:]]))


def as_wording(pattern: Pattern, *, nested: bool = False) -> str:
    """As near as a wording file can say it."""
    text = ""
    for part in pattern:
        if isinstance(part, Selector) and part.ordinal:
            text += f"#{{{part.name}}}"
        elif isinstance(part, Selector):
            many = as_wording(part.variants[part.default], nested=True)
            one = part.variants.get("1", part.variants.get("one"))
            text += (
                many if one is None or nested else f"{{{part.name}:{as_wording(one, nested=True)}|{many}}}"
            )
        elif isinstance(part, Value):
            text += f"{{{part.name}}}"
        elif isinstance(part, str):
            text += part
    return text


def walk(pattern: Pattern) -> Iterator[str | Value | Selector | Reference]:
    """Every part, also those within variants."""
    for part in pattern:
        yield part
        if isinstance(part, Selector):
            for variant in part.variants.values():
                yield from walk(variant)


def names_in(pattern: Pattern) -> list[str]:
    return list(dict.fromkeys(part.name for part in walk(pattern) if isinstance(part, Value | Selector)))


def _pattern(pattern: "ast.Pattern") -> Pattern:
    return tuple(map(_part, pattern.elements))


def _part(node: "ast.SyntaxNode") -> str | Value | Selector | Reference:
    from fluent.syntax import ast

    match node:
        case ast.TextElement():
            return re.sub(r" *\n\s*", " ", _UNSPACED_BREAK.sub("", node.value))
        case ast.Placeable():
            return _part(node.expression)
        case ast.StringLiteral():
            try:
                return str(node.parse()["value"])
            except ValueError:
                raise FluentError("has an escape that is no character. Type the character itself") from None
        case ast.NumberLiteral():
            return node.value
        case ast.VariableReference():
            return Value(node.id.name)
        case ast.MessageReference(attribute=None):
            return Reference(node.id.name)
        case ast.TermReference(attribute=None, arguments=None):
            return Reference(f"-{node.id.name}")
        case ast.FunctionReference():
            return _call(node)
        case ast.SelectExpression() if isinstance(selector := _part(node.selector), Value):
            keys = [
                v.key.name if isinstance(v.key, ast.Identifier) else _number_key(v.key.value)
                for v in node.variants
            ]
            variants = dict(zip(keys, node.variants, strict=True))
            default = next(key for key, variant in variants.items() if variant.default)
            patterns = {key: _pattern(v.value) for key, v in variants.items()}
            return Selector(selector.name, patterns, default, selector.options.get("type") == "ordinal")
    raise FluentError("uses an attribute, a term with arguments or a choice by no $value. Write it out")


def _number_key(written: str) -> str:
    """Fluent compares numbers by value: 1.0 is 1."""
    return written.rstrip("0").removesuffix(".") if "." in written else written


def _call(call: "ast.FunctionReference") -> Value:
    name, given = call.id.name, [_part(argument) for argument in call.arguments.positional]
    if name not in _FUNCTIONS or len(given) != 1 or not isinstance(given[0], Value):
        raise FluentError(f"calls {name}. Give one $value to one of: {', '.join(_FUNCTIONS)}")
    options = {option.name.name: option.value.value for option in call.arguments.named}
    for option, value in options.items():
        if value not in _FUNCTIONS[name].get(option, ()):
            raise FluentError(f'gives {name} the option {option}: "{value}", which it does not have')
    return Value(given[0].name, name, options)
