"""YAML as people mean it: every scalar stays text (`NO` is a word), and every value knows its line."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from worldhost.errors import UserError
from worldhost.files.disk import read_text
from worldhost.text.wording import phrase_in

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20
MAX_VALUES = 200_000  # an alias counts as all that it stands for

TOO_DEEP = phrase_in("files", "too_deep", most=MAX_DEPTH)
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Placed:
    """Nodes have slots, since a long word list has half a million of them. An unset one reads as 0."""

    __slots__ = ()

    def __getattr__(self, name: str) -> int:
        if name in ("line", "quoted"):
            return 0
        raise AttributeError(name)


class YamlText(str, _Placed):
    __slots__ = ("line", "quoted")
    line: int
    quoted: bool


class RepeatedKey(YamlText):
    """A key that its table already has. It equals only itself, so that both stay."""

    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other


class Items(list["Node"], _Placed):
    __slots__ = ("line",)
    line: int


class Keyed(dict[YamlText, "Node"], _Placed):
    __slots__ = ("line",)
    line: int


Node = YamlText | Items | Keyed


def line_of(value: object) -> int | None:
    return value.line if isinstance(value, YamlText | Items | Keyed) else None


def is_nothing(value: object) -> bool:
    """Whether a value is left empty or is YAML's null. Only places that allow nothing should ask."""
    return value is None or (isinstance(value, YamlText) and not value.quoted and value in ("", "~", "null"))


def read_yaml(path: Path) -> Node:
    return parse_yaml(read_text(path, MAX_BYTES), path)


def parse_yaml(
    text: str, source: Path | str, max_values: int = MAX_VALUES, *, keep_repeats: bool = False
) -> Node:
    text = text.rstrip("\x1a\0")  # old editors end a file so
    try:
        return _Builder(yaml.parse(text, _PARSER), source, max_values, keep_repeats).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, source) from None
    except (yaml.YAMLError, UnicodeError):
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, control.start()) + 1 if control else None
        raise UserError(phrase_in("files", "not_text"), source, line) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: Path | str) -> UserError:
    line = error.problem_mark.line if error.problem_mark else 0
    if "nesting" in str(error.problem):  # the parser looks ahead, and may meet its own limit before ours
        return UserError(TOO_DEEP, source, line + 1)
    lines = text.splitlines()
    written = "".join(lines[line : line + 1])
    if line and ":\xa0" in "".join(lines[line - 1 : line]):  # the parser notices it a line later
        line, written = line - 1, lines[line - 1]
    if written.startswith("```"):
        remedy = "backticks"
    elif "\t" in written:
        remedy = "tabs"
    elif "\xa0" in written:
        remedy = "no_break_spaces"
    else:
        remedy = "indentation"
    reason = phrase_in("files", "not_yaml", problem=error.problem, remedy=phrase_in("files", remedy))
    return UserError(reason, source, line + 1)


class _Builder:
    def __init__(
        self, events: Iterator[yaml.Event], source: Path | str, max_values: int, keep_repeats: bool
    ) -> None:
        self._events = events
        self._source = source
        self._max_values = max_values
        self._keep_repeats = keep_repeats
        self._values = 0
        self._anchors: dict[str, tuple[Node, int]] = {}

    def document(self) -> Node:
        documents = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        filled = [document for document in documents if document != ""]
        if not filled:
            raise UserError(phrase_in("files", "empty"), self._source)
        if len(filled) > 1:
            raise self._error("second_document", filled[1].line)
        return filled[0]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        line = event.start_mark.line + 1 if event.start_mark else 0
        if depth > MAX_DEPTH:
            raise UserError(TOO_DEEP, self._source, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        before = self._values
        self._count(1, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = YamlText(event.value)
            node.quoted = bool(event.style)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth))
        else:
            node = self._table(depth)
        node.line = line
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - before)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _table(self, depth: int) -> Keyed:
        table = Keyed()
        merged = Keyed()
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, YamlText):
                raise self._error("key_not_text", key.line)
            if key == "<<" and isinstance(value, Keyed):
                merged.update(value)
            elif key in table and self._keep_repeats:
                repeat = RepeatedKey(key)
                repeat.line = key.line
                table[repeat] = value
            elif key in table:
                raise self._error("twice", key.line, key=key)
            else:
                table[key] = value
        for key, value in merged.items():
            table.setdefault(key, value)
        return table

    def _alias(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            raise self._error("no_anchor", line, name=name)
        node, size = self._anchors[name]
        self._count(size, line)
        return node

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > self._max_values:
            raise self._error("too_many_values", line, most=self._max_values)

    def _error(self, message: str, line: int, /, **values: object) -> UserError:
        return UserError(phrase_in("files", message, **values), self._source, line)
