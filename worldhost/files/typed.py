"""Turns parsed YAML (or plain values from a form) into Structs, with errors that name line and remedy."""

import math
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import inspect

from worldhost.errors import UserError, did_you_mean, refuse_newer
from worldhost.files.yaml_text import Node, is_nothing, line_of, read_yaml
from worldhost.text.wording import Phrase, phrase_in

T = TypeVar("T")
Name = str | Phrase  # what a message calls a value: "the config"

_TRUTH = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_THIS = phrase_in("files", "this")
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
    version = convert(written, int, source, name=_named("format"))
    refuse_newer(noun, version, newest, source, line_of(written))
    if version < 1:
        raise UserError(
            phrase_in("files", "no_format", version=version, newest=newest), source, line_of(written)
        )


def convert(value: object, kind: type[T], source: Path | str | None, *, name: Name = _THIS) -> T:
    """A field of type Any keeps its parsed value, lines included, for a later `convert`.

    A Struct's own check raises a ValueError with a text or a Phrase.
    """
    result: T = _Converter(source).value(value, _type_info(kind), name)  # type: ignore[arg-type]
    return result


def _named(key: str) -> Phrase:
    return phrase_in("files", "named", key=str(key))


class _Sentence(Phrase, frozen=True):
    """It may begin with a name, which has no capital of its own."""

    def worded(self, language: str) -> str:
        return _capitalised(super().worded(language))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Converter:
    def __init__(self, source: Path | str | None) -> None:
        self._source = source

    def value(self, value: Any, kind: inspect.Type, name: Name, example: str = "") -> Any:
        match kind:
            case inspect.Metadata():
                examples = (kind.extra_json_schema or {}).get("examples")
                return self.value(value, kind.type, name, examples[0] if examples else "")
            case inspect.AnyType():
                return value
            case inspect.UnionType():
                return self._union(value, kind, name)
            case inspect.StructType():
                return self._struct(value, kind, name)
            case inspect.DictType():
                table = self._table(value, name)
                return {
                    self.value(key, kind.key_type, name): self.value(item, kind.value_type, _named(key))
                    for key, item in table.items()
                }
            case inspect.ListType() | inspect.VarTupleType() | inspect.TupleType():
                return self._sequence(value, kind, name)
        return self._scalar(value, kind, name, example)

    def _scalar(self, value: Any, kind: inspect.Type, name: Name, example: str) -> Any:
        if isinstance(value, list | tuple | Mapping):
            raise self._error("not_one_value", value, name=name)
        text = "" if value is None else str(value).strip()
        match kind:
            case inspect.StrType():
                return self._text(value, text, kind, name, example)
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, text, kind, name)
            case inspect.BoolType():
                return self._one_of(value, text, _TRUTH, name)
            case inspect.LiteralType():
                return self._one_of(value, text, {str(option): option for option in kind.values}, name)
        raise TypeError(f"cannot read a {kind} from a file")

    def _union(self, value: Any, kind: inspect.UnionType, name: Name) -> Any:
        if kind.includes_none and is_nothing(value):
            return None
        options = [option for option in kind.types if not isinstance(option, inspect.NoneType)]
        if (
            kind.includes_none
            and isinstance(value, str)
            and value.casefold() == "off"
            and all(map(_is_number, options))
        ):
            return None
        fitting = [option for option in options if _shape(option) == _shape(value)]
        return self.value(value, (fitting or options)[0], name)

    def _struct(self, value: Any, kind: inspect.StructType, name: Name) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        found: dict[str, Any] = {}
        for key, item in self._table(value, name).items():
            field = fields.get(key) or fields.get(key.strip().lower().replace("-", "_"))
            if field is None:
                error = self._error("unknown_key", key, key=key, name=name, hint=did_you_mean(key, fields))
                raise self._error("stray_key", key, reason=error.reason) if item == "" else error
            if field.name in found:
                raise self._error("twice", key, key=key)
            found[field.name] = self.value(item, field.type, _named(field.encode_name))
        for field in kind.fields:
            if field.required and field.name not in found:
                raise self._error("missing_key", value, key=field.encode_name, name=name)
        try:
            return kind.cls(**found)
        except ValueError as error:  # the Struct's own check in __post_init__
            given = next((each for each in error.args if isinstance(each, Phrase)), None)
            raise UserError(given or _capitalised(str(error)), self._source, line_of(value)) from None

    def _table(self, value: Any, name: Name) -> Mapping[str, Any]:
        if is_nothing(value):
            return {}
        if not isinstance(value, Mapping):
            raise self._error("not_a_table", value, name=name)
        return value

    def _sequence(
        self, value: Any, kind: inspect.ListType | inspect.VarTupleType | inspect.TupleType, name: Name
    ) -> Any:
        if not is_nothing(value) and not isinstance(value, list | tuple):
            raise self._error("not_a_list", value, name=name)
        items = [] if is_nothing(value) else value
        if isinstance(kind, inspect.TupleType):
            if len(items) != len(kind.item_types):
                raise self._error(
                    "wrong_count", value, name=name, wanted=len(kind.item_types), count=len(items)
                )
            return tuple(self.value(*pair, name) for pair in zip(items, kind.item_types, strict=True))
        if kind.min_length is not None and len(items) < kind.min_length:
            raise self._error("too_few", value, name=name, least=kind.min_length)
        if kind.max_length is not None and len(items) > kind.max_length:
            raise self._error("too_many", value, name=name, most=kind.max_length)
        entry = phrase_in("files", "entry_of", name=name)
        converted = [self.value(item, kind.item_type, entry) for item in items]
        return converted if isinstance(kind, inspect.ListType) else tuple(converted)

    def _text(self, value: Any, text: str, kind: inspect.StrType, name: Name, example: str) -> str:
        if kind.min_length and len(text) < kind.min_length:
            raise self._error("too_short", value, name=name, least=kind.min_length)
        if kind.max_length is not None and len(text) > kind.max_length:
            raise self._error("too_long", value, name=name, most=kind.max_length)
        if kind.pattern and not re.search(kind.pattern, text):
            hint = phrase_in(
                "files", "such_as" if example else "fitting", example=example, pattern=kind.pattern
            )
            raise self._error("cannot_be", value, name=name, text=text[:40], hint=hint)
        return text

    def _number(self, value: Any, text: str, kind: inspect.IntType | inspect.FloatType, name: Name) -> float:
        whole = isinstance(kind, inspect.IntType)
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not math.isfinite(number) or (whole and not number.is_integer()):
            raise self._error("not_whole" if whole else "not_a_number", value, name=name, text=text[:40])
        if kind.ge is not None and number < kind.ge:
            raise self._error("at_least", value, name=name, limit=kind.ge, text=text)
        if kind.gt is not None and number <= kind.gt:
            raise self._error("more_than", value, name=name, limit=kind.gt, text=text)
        if kind.le is not None and number > kind.le:
            raise self._error("at_most", value, name=name, limit=kind.le, text=text)
        return int(number) if whole else number

    def _one_of(self, value: Any, text: str, options: Mapping[str, Any], name: Name) -> Any:
        for written, option in options.items():
            if written.casefold() == text.casefold():
                return option
        raise self._error("cannot_be", value, name=name, text=text[:40], hint=did_you_mean(text, options))

    def _error(self, message: str, at: object, /, **values: object) -> UserError:
        return UserError(_Sentence(message, values, "files"), self._source, line_of(at))


def _is_number(kind: inspect.Type) -> bool:
    plain = kind.type if isinstance(kind, inspect.Metadata) else kind
    return isinstance(plain, inspect.IntType | inspect.FloatType)


def _shape(thing: object) -> type:
    if isinstance(thing, Mapping | inspect.StructType | inspect.DictType):
        return dict
    if isinstance(thing, list | tuple | inspect.ListType | inspect.VarTupleType | inspect.TupleType):
        return list
    return str
