"""Reads the daemon's frames, and skips whatever a later release has added to them."""

import contextlib
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from worldhost.wire import messages as wire

_decode_known = msgspec.msgpack.Decoder(list[wire.FromDaemon]).decode


class _UnknownError(Exception):
    pass


def read_frame(frame: bytes) -> list[wire.FromDaemon]:
    """An unknown value takes with it the smallest thing that can be left out: a field, item or message."""
    try:
        with contextlib.suppress(msgspec.ValidationError):
            return _decode_known(frame)
        known = _known_part(msgspec.msgpack.decode(frame), _frame_type())
        return msgspec.convert(known, list[wire.FromDaemon])
    except RecursionError:
        raise ValueError("This frame is nested too deeply.") from None


@cache
def _frame_type() -> inspect.Type:
    return inspect.type_info(list[wire.FromDaemon])


def _known_part(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.LiteralType(values=known), _ if value not in known:
            raise _UnknownError
        case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item), list():
            kept = []
            for each in value:
                with contextlib.suppress(_UnknownError):
                    kept.append(_known_part(each, item))
            return kept
        case inspect.UnionType(types=options), dict():
            for option in options:
                if isinstance(option, inspect.StructType) and option.tag == value.get(option.tag_field):
                    return _known_part(value, option)
            raise _UnknownError
        case inspect.StructType(fields=fields), dict():
            for field in (field for field in fields if field.encode_name in value):
                try:
                    value[field.encode_name] = _known_part(value[field.encode_name], field.type)
                except _UnknownError:
                    if field.required:
                        raise
                    del value[field.encode_name]
    return value
