"""Turns parsed YAML (or plain values from a form) into Structs, with errors that name line and remedy."""

import math
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import inspect

from worldhost.errors import UserError, choices_hint, refuse_newer
from worldhost.files.yaml_text import Node, is_nothing, line_of, read_yaml

T = TypeVar("T")

_TRUTH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_STRAY = ' If it is part of a text with a comma, put that text in "quotes".'
_type_info = cache(inspect.type_info)


def load(path: Path, kind: type[T], *, noun: str, newest: int) -> T:
    """Read a YAML file that carries `format: N`. `noun` names it in messages: "scene"."""
    document = read_yaml(path)
    check_format(document, path, noun=noun, newest=newest)
    return convert(document, kind, path, name=f"the {noun}")


def check_format(document: Node, source: Path | str, *, noun: str, newest: int) -> None:
    """Refuse a newer format before its unknown keys cause a more confusing error."""
    written = document.get("format") if isinstance(document, dict) else None  # type: ignore[call-overload]
    if written is None:
        return
    version = convert(written, int, source, name="format")
    refuse_newer(noun, version, newest, source, line_of(written))
    if version < 1:
        raise UserError(f"There is no format {version}. Write 'format: {newest}'.", source, line_of(written))


def convert(value: object, kind: type[T], source: Path | str | None, *, name: str = "this") -> T:
    """A field of type Any keeps its parsed value, lines included, for a later `convert`."""
    result: T = _Converter(source).value(value, _type_info(kind), name)  # type: ignore[arg-type]
    return result


class _Converter:
    def __init__(self, source: Path | str | None) -> None:
        self._source = source

    def value(self, value: Any, kind: inspect.Type, name: str, hint: str = "") -> Any:
        match kind:
            case inspect.Metadata():
                examples = (kind.extra_json_schema or {}).get("examples")
                return self.value(value, kind.type, name, f'such as "{examples[0]}"' if examples else "")
            case inspect.AnyType():
                return value
            case inspect.UnionType():
                return self._union(value, kind, name)
            case inspect.StructType():
                return self._struct(value, kind, name)
            case inspect.DictType():
                table = self._table(value, name)
                return {
                    self.value(key, kind.key_type, name): self.value(item, kind.value_type, f"'{key}'")
                    for key, item in table.items()
                }
            case inspect.ListType() | inspect.VarTupleType() | inspect.TupleType():
                return self._sequence(value, kind, name)
        return self._scalar(value, kind, name, hint)

    def _scalar(self, value: Any, kind: inspect.Type, name: str, hint: str) -> Any:
        if isinstance(value, list | tuple | Mapping):
            raise self._error(f'{name} must be one value. Put text with : [ or {{ in "quotes".', value)
        text = "" if value is None else str(value).strip()
        match kind:
            case inspect.StrType():
                return self._text(value, text, kind, name, hint)
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, text, kind, name)
            case inspect.BoolType():
                return self._one_of(value, text, _TRUTH, name)
            case inspect.LiteralType():
                return self._one_of(value, text, {str(option): option for option in kind.values}, name)
        raise TypeError(f"cannot read a {kind} from a file")

    def _union(self, value: Any, kind: inspect.UnionType, name: str) -> Any:
        if kind.includes_none and is_nothing(value):
            return None
        options = [option for option in kind.types if not isinstance(option, inspect.NoneType)]
        fitting = [option for option in options if _shape(option) == _shape(value)]
        return self.value(value, (fitting or options)[0], name)

    def _struct(self, value: Any, kind: inspect.StructType, name: str) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        found: dict[str, Any] = {}
        for key, item in self._table(value, name).items():
            field = fields.get(key) or fields.get(key.strip().lower().replace("-", "_"))
            if field is None:
                stray = _STRAY if item == "" else ""
                raise self._error(f"'{key}' is not a key of {name}. {choices_hint(key, fields)}{stray}", key)
            if field.name in found:
                raise self._error(f"'{key}' is given twice. Remove one.", key)
            found[field.name] = self.value(item, field.type, f"'{field.encode_name}'")
        for field in kind.fields:
            if field.required and field.name not in found:
                raise self._error(f"'{field.encode_name}' is missing from {name}. Add it.", value)
        try:
            return kind.cls(**found)
        except ValueError as error:  # the Struct's own check in __post_init__
            raise self._error(str(error), value) from None

    def _table(self, value: Any, name: str) -> Mapping[str, Any]:
        if is_nothing(value):
            return {}
        if not isinstance(value, Mapping):
            raise self._error(f"Write {name} as 'key: value' lines, with a space after each colon.", value)
        return value

    def _sequence(
        self, value: Any, kind: inspect.ListType | inspect.VarTupleType | inspect.TupleType, name: str
    ) -> Any:
        if not is_nothing(value) and not isinstance(value, list | tuple):
            raise self._error(f"{name} must be a list: [one, two], or a line with '- ' for each.", value)
        items = [] if is_nothing(value) else value
        if isinstance(kind, inspect.TupleType):
            if len(items) != len(kind.item_types):
                raise self._error(f"{name} must hold {len(kind.item_types)} values, not {len(items)}.", value)
            return tuple(self.value(*pair, name) for pair in zip(items, kind.item_types, strict=True))
        if kind.min_length is not None and len(items) < kind.min_length:
            raise self._error(f"{name} needs at least {kind.min_length} entries. Add more.", value)
        if kind.max_length is not None and len(items) > kind.max_length:
            raise self._error(f"{name} may hold at most {kind.max_length} entries. Remove some.", value)
        converted = [self.value(item, kind.item_type, f"an entry of {name}") for item in items]
        return converted if isinstance(kind, inspect.ListType) else tuple(converted)

    def _text(self, value: Any, text: str, kind: inspect.StrType, name: str, hint: str) -> str:
        if kind.min_length and len(text) < kind.min_length:
            raise self._error(f"{name} is too short. Write at least {kind.min_length} characters.", value)
        if kind.max_length is not None and len(text) > kind.max_length:
            raise self._error(f"{name} is too long. Keep it to {kind.max_length} characters.", value)
        if kind.pattern and not re.search(kind.pattern, text):
            wanted = hint or f"that fits {kind.pattern}"
            raise self._error(f"{name} cannot be '{text[:40]}'. Write a value {wanted}.", value)
        return text

    def _number(self, value: Any, text: str, kind: inspect.IntType | inspect.FloatType, name: str) -> float:
        whole = isinstance(kind, inspect.IntType)
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number) or (whole and not number.is_integer()):
            wanted = "a whole number" if whole else "a number"
            raise self._error(f"{name} must be {wanted}, not '{text[:40]}'.", value)
        if kind.ge is not None and number < kind.ge:
            raise self._error(f"{name} must be at least {kind.ge:g}, not {text}.", value)
        if kind.gt is not None and number <= kind.gt:
            raise self._error(f"{name} must be more than {kind.gt:g}, not {text}.", value)
        if kind.le is not None and number > kind.le:
            raise self._error(f"{name} must be at most {kind.le:g}, not {text}.", value)
        return int(number) if whole else number

    def _one_of(self, value: Any, text: str, options: Mapping[str, Any], name: str) -> Any:
        for written, option in options.items():
            if written.casefold() == text.casefold():
                return option
        raise self._error(f"{name} cannot be '{text[:40]}'. {choices_hint(text, options)}", value)

    def _error(self, message: str, value: object) -> UserError:
        return UserError(message[0].upper() + message[1:], self._source, line_of(value))


def _shape(thing: object) -> type:
    if isinstance(thing, Mapping | inspect.StructType | inspect.DictType):
        return dict
    if isinstance(thing, list | tuple | inspect.ListType | inspect.VarTupleType | inspect.TupleType):
        return list
    return str
