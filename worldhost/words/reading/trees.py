"""JSON and YAML as rows: a map from answer to clue, or a list of records or pairs, however it is wrapped."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from worldhost.errors import UserError
from worldhost.files.yaml_text import Items, Keyed, Node, YamlText, parse_yaml
from worldhost.words.entries import Note, noted, said
from worldhost.words.language import language_named
from worldhost.words.reading.headers import is_about, kind_of
from worldhost.words.reading.json_text import parse_json
from worldhost.words.reading.sheet import FORMS, MAX_COLUMNS, MAX_VALUES, Sheet, SheetRow, check_row_count
from worldhost.words.reading.text import text_sheets

_JSON_COMMENT = re.compile(r"(?m)^ *+(?://|#).*|^ *+/\*.*\*/ *$")
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{"\]])')
# What "answer: clue" lines never have: an indented or a second key of an item, or an item under a bare key.
_YAML_SIGNS = re.compile(r"(?m)^ *- \w+:.*\n +\w+:|^[^\s#].*:\n(?: *- |  +\w+:)|^ *- \{|\A---\n")
_WRAPPER = re.compile("(?i)words|entries|items|cards|data|list|terms|vocabulary|clues|across|down")
_ABOUT = {"description", "format", "version", "credit", "author"}
_RED_KEYS = {"AUTHOR", "DESCRIPTION", "CONFIG", "$schema"}  # beside the questions of Red's trivia bot
_OPTION_KEYS = {"options", "choices", "answers", "alternatives"}
_KEY_FIELD = re.compile("(?i)(?<!in)correct|^answer$|answer_?index|right|solution")
_FEW = 12  # keys, at most, of a table that only wraps the list


def tree_sheet(text: str, source: str, suffix: str) -> Sheet | None:
    """None, if the text is neither JSON nor YAML."""
    if not text.strip():
        return None
    if suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(text):
        text = _JSON_COMMENT.sub("", text)
        try:
            return _sheet(parse_json(text, source), "JSON", source)
        except json.JSONDecodeError as error:
            with suppress(UserError):  # YAML forgives the commas and quotes of JSON that was typed
                if not isinstance(tree := _yaml(text, source), YamlText):
                    return _sheet(tree, "JSON", source)
            raise UserError(said("not_json", problem=error.msg), source, error.lineno) from None
    is_nested = _YAML_SIGNS.search(text[:5000])
    if suffix in (".yaml", ".yml") or (is_nested and suffix not in (".csv", ".tsv", ".md")):
        try:
            tree = _yaml(text, source)
        except UserError:
            # Flat lines with a second colon are no YAML, but it is plain what they mean.
            if suffix in (".yaml", ".yml") and (is_nested or re.search(r"(?m)^\s+\S|[\[{]|: *[\"'&*]", text)):
                raise
            return None
        return None if isinstance(tree, YamlText) else _sheet(tree, "YAML", source)
    return None


def _yaml(text: str, source: str) -> Node:
    return parse_yaml(text, source, MAX_VALUES, keep_repeats=True)


def _sheet(tree: Node, form: str, source: str) -> Sheet:
    sheet = Sheet(form=form, rows=[], names=[])
    if isinstance(tree, Keyed) and sum(isinstance(value, Items) for value in tree.values()) > len(tree) / 4:
        about = {
            key: tree.pop(key)
            for key in list(tree)
            if key in _RED_KEYS
            and not _has_records(tree[key])
            and (key != "AUTHOR" or isinstance(tree[key], YamlText))
        }
        sheet.credit = _first_text(about.get(YamlText("AUTHOR"), YamlText()))
    lists = list(_lists(tree, sheet.notes))
    check_row_count(sum(map(len, lists)), source)
    if isinstance(tree, Keyed) and not any(each is tree for each in lists):
        sheet.title = next((_first_text(value) for key, value in tree.items() if is_about(key, "title")), "")
        sheet.credit = _first_text(tree.get(YamlText("credit"), YamlText()))
        sheet.language = language_named(_first_text(tree.get(YamlText("language"), YamlText()))[:20])
    items = [item for each in lists for item in (each if isinstance(each, Items) else [each])]
    if items and all(isinstance(item, YamlText) for item in items):
        return _lines([item for item in items if isinstance(item, YamlText)], form, source)
    fields: dict[str, int] = {}
    maps = {id(each) for each in lists}
    keys = {
        key
        for item in items[:1000]
        if isinstance(item, Keyed) and id(item) not in maps and len(item) > 1
        for key in item
    }
    for item in items:
        if isinstance(item, Keyed):
            # {"cat": "A pet"} is an entry, but {"word": "cat"} among records is one that lacks its clue.
            is_map = id(item) in maps or (len(item) == 1 and keys.isdisjoint(item))
            (_add_map if is_map else _add_record)(item, sheet, fields)
        elif item:
            sheet.rows.append(
                SheetRow(item.line, [*map(_first_text, item if isinstance(item, Items) else [item])])
            )
    sheet.names = None if items and isinstance(items[0], Items) else list(fields)
    return sheet


def _lists(node: Node, notes: list[Note]) -> Iterator[Items | Keyed]:
    """The lists of entries inside whatever wraps or groups them."""
    if isinstance(node, Items):
        tables = [item for item in node[:_FEW] if isinstance(item, Keyed)]
        groups = [table for table in tables if any(map(_has_records, table.values()))]
        if groups and not any(
            _names_fields(each, "clue") and (_names_fields(each, "answer") or _OPTION_KEYS & each.keys())
            for each in groups
        ):
            yield from (found for item in node for found in _lists(item, notes))
        else:
            yield node
    elif isinstance(node, Keyed):
        nested = {key: value for key, value in node.items() if not isinstance(value, YamlText)}
        if columns := _side_by_side(nested):
            yield columns
        elif inner := _inner_keys(nested, len(node)):
            for key, value in node.items():
                if key in inner:
                    yield from _lists(value, notes)
                elif not is_about(key, "title") and key.lower() not in _ABOUT:
                    notes.append(noted("note", "beside_the_list", key.line, text=key))
        else:
            yield node


def _inner_keys(nested: dict[YamlText, Items | Keyed], keys: int) -> set[YamlText]:
    """The keys that hold lists of entries; none, if the table is itself one."""
    groups = {key for key, value in nested.items() if _is_group(value, alone=len(nested) == 1)}
    records = {key for key, value in nested.items() if _has_records(value)}
    named = {key for key in groups | records if _WRAPPER.fullmatch(key)}
    if not (inner := named or records) and any(len(nested[key]) > 1 for key in groups):
        inner = {key for key in groups if isinstance(nested[key], Keyed) or not _has_text(nested[key])}
    return inner if keys - len(inner) <= _FEW and (2 * len(inner) >= len(nested) or keys <= _FEW) else set()


def _has_records(node: Node) -> bool:
    return isinstance(node, Items) and any(
        not isinstance(item, YamlText) and len(item) > 1 for item in node[:5]
    )


def _has_text(node: Items | Keyed) -> bool:
    return any(isinstance(item, YamlText) for item in node)


def _is_group(node: Node, alone: bool) -> bool:
    """Whether this holds entries, and is not one answer's clues."""
    if isinstance(node, Keyed):
        return bool(node) and not _names_fields(node, "clue")
    return alone and isinstance(node, Items) and len(node) > 1


def _names_fields(table: Keyed, meaning: str) -> bool:
    return len(table) <= MAX_COLUMNS and any(kind_of(key) == meaning for key in table)


def _side_by_side(nested: dict[YamlText, Items | Keyed]) -> Items | None:
    """{"words": [...], "clues": [...]} as pairs."""
    if len(nested) > _FEW:
        return None
    named = {kind_of(key): value for key, value in nested.items() if isinstance(value, Items)}
    answers, clues = named.get("answer"), named.get("clue")
    if not answers or not clues or len(answers) != len(clues) or not isinstance(answers[0], YamlText):
        return None
    pairs = Items(Items(pair) for pair in zip(answers, clues, strict=True))
    for pair, answer in zip(pairs, answers, strict=True):
        pair.line = answer.line
    return pairs


def _add_map(table: Keyed, sheet: Sheet, fields: dict[str, int]) -> None:
    for key, value in table.items():
        if isinstance(value, Keyed) and _names_fields(value, "answer") and _names_fields(value, "clue"):
            _add_record(value, sheet, fields)
        elif isinstance(value, Items) and not value:
            sheet.notes.append(noted("skipped", "no_clue", key.line, answer=key))
        else:
            sheet.rows.append(SheetRow(key.line, [str(key), _texts(value)]))


def _add_record(record: Keyed, sheet: Sheet, fields: dict[str, int]) -> None:
    cells = {}
    for key, text in _fields(record):
        if key in fields or len(fields) < MAX_COLUMNS:
            cells[fields.setdefault(key, len(fields))] = text
    sheet.rows.append(SheetRow(record.line, [cells.get(column, "") for column in range(len(fields))]))


def _fields(record: Keyed) -> Iterator[tuple[str, str]]:
    """A question's options, and a text in several languages, get a column each."""
    for key, value in record.items():
        items = (
            [] if isinstance(value, YamlText) else list(value.values() if isinstance(value, Keyed) else value)
        )
        is_options = bool(items) and key.lower() in _OPTION_KEYS
        if is_options and (marked := [_option_text(item) for item in items if _is_marked(item)]):
            yield "answer", FORMS.join(marked)
        elif is_options and (key.lower() != "answers" or any(map(_KEY_FIELD.search, record))):
            name = "alternative" if key.lower() == "alternatives" else "option"
            yield from ((f"{name} {n}", _option_text(item)) for n, item in enumerate(items[:8], 1))
        elif isinstance(value, Keyed) and value and all(map(language_named, value)):
            yield from ((f"{key} {language}", _texts(text)) for language, text in value.items())
        else:
            yield key, _texts(value)


def _is_marked(option: Node) -> bool:
    return isinstance(option, Keyed) and any(
        _KEY_FIELD.search(key) and value in ("true", "True", "yes", "1") for key, value in option.items()
    )


def _option_text(option: Node) -> str:
    if isinstance(option, Keyed):
        named = (
            value for key, value in option.items() if key.lower() in ("text", "answer", "option", "value")
        )
        return _first_text(next(named, option))
    return _first_text(option)


def _texts(node: Node) -> str:
    return FORMS.join(filter(None, map(_first_text, node))) if isinstance(node, Items) else _first_text(node)


def _first_text(node: Node) -> str:
    """Of several clues, the first."""
    if isinstance(node, YamlText):
        return "" if node == "~" and not node.quoted else node
    if isinstance(node, Keyed):
        named = [value for key, value in node.items() if kind_of(key) == "clue"]
        node = Items(named or node.values())
    return next(filter(None, map(_first_text, node)), "")


def _lines(texts: Sequence[YamlText], form: str, source: str) -> Sheet:
    """A list of strings, each like a line of a text file."""
    *_, sheet = text_sheets("\n".join(" ".join(text.splitlines()) for text in texts), source, "")
    for row in sheet.rows:
        row.line = texts[(row.line or 1) - 1].line
    sheet.form = said("as_strings", format=form, how=sheet.form)
    return sheet
