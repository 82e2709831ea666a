"""JSON as the same nodes that YAML gives, so that every value is text and knows its line."""

import json
import re
from collections.abc import Iterator

from worldhost.errors import UserError
from worldhost.files.yaml_text import MAX_DEPTH, TOO_DEEP, Items, Keyed, Node, RepeatedKey, YamlText
from worldhost.words.entries import said
from worldhost.words.reading.sheet import MAX_VALUES

# Each value, and each key, begins with one of these.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{]|[^\s,:\[\]{}"]++')
_SPACE = re.compile(r"\s*")


def parse_json(text: str, source: str) -> Node:
    """One document, or one a line. Raises JSONDecodeError."""
    lines = iter(_lines(text, source))
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    too_deep = UserError(TOO_DEEP, source)

    def node(value: object, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise too_deep
        line = next(lines, 0)
        found: Node
        if isinstance(value, list):
            found = Items(node(item, depth + 1) for item in _emptying(value))
        elif isinstance(value, tuple):
            found = Keyed()
            for name, item in value:
                key = RepeatedKey(name) if name in found else YamlText(name)
                key.line = next(lines, 0)
                found[key] = node(item, depth + 1)
        else:
            found = YamlText(
                "" if value is None else str(value).lower() if isinstance(value, bool) else value
            )
        found.line = line
        return found

    documents, at = Items(), 0
    while space := _SPACE.match(text, at):
        if space.end() == len(text):
            break
        try:
            value, at = decoder.raw_decode(text, space.end())
        except RecursionError:
            raise too_deep from None
        documents.append(node(value, 0))
    return documents[0] if len(documents) == 1 else documents


def _lines(text: str, source: str) -> list[int]:
    lines, line, at = [], 1, 0
    for token in _TOKEN.finditer(text):
        if breaks := text.count("\n", at, at := token.start()):
            line += breaks
        lines.append(line)
        if len(lines) > MAX_VALUES:
            raise UserError(said("over_values", most=MAX_VALUES), source, line)
    return lines


def _emptying(values: list[object]) -> Iterator[object]:
    """Lets go of each value as it is used, so that a long list is not in memory twice."""
    values.reverse()
    while values:
        yield values.pop()
