"""The JSON files that worldhost keeps for itself. Each carries the number of its format."""

from pathlib import Path
from typing import TypeVar

import msgspec

from worldhost.errors import UserError, refuse_newer
from worldhost.files.disk import read_bytes, write_whole
from worldhost.text.wording import Phrase

T = TypeVar("T")


class DamagedError(UserError):
    """The file does not hold what its format says."""


class _Versioned(msgspec.Struct):
    format: int = 1


def read_versioned(
    path: Path, kind: type[T], newest: int, *, damaged: str | Phrase, noun: str = "file", limit: int = 2**22
) -> T:
    """Return the file's content, or raise a DamagedError that says `damaged`, or another UserError.

    The format is read first, since a later one may have any shape.
    """
    written = read_bytes(path, limit).removeprefix(b"\xef\xbb\xbf")
    try:
        refuse_newer(noun, msgspec.json.decode(written, type=_Versioned).format, newest, path)
        return msgspec.json.decode(written, type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise DamagedError(damaged, path) from None


def write_versioned(path: Path, content: msgspec.Struct) -> None:
    """Write it whole, for its owner alone, and so that a person can read it."""
    write_whole(path, msgspec.json.format(msgspec.json.encode(content)) + b"\n", private=True)
