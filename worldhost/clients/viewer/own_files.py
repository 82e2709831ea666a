"""The files that the viewer keeps for its user from one run to the next."""

import contextlib
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

from worldhost.errors import NewerError, UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import read_versioned

FORMAT = 1


class OwnFile(msgspec.Struct):
    format: int = FORMAT


T = TypeVar("T", bound=OwnFile)


def read_own(name: str, kind: type[T]) -> T:
    """Return what the file holds, or a new start if it is missing, damaged or newer."""
    try:
        return read_versioned(_path(name), kind, FORMAT, damaged="")
    except UserError as error:
        return kind(FORMAT + isinstance(error, NewerError))


def write_own(name: str, content: OwnFile) -> None:
    """Raises UserError if it cannot be written. A newer worldhost's file is left alone."""
    if content.format > FORMAT:
        raise UserError("A newer worldhost wrote this file. Use that one.", _path(name))
    with contextlib.suppress(OSError):  # writing fails next, with a better message
        _path(name).parent.mkdir(parents=True, exist_ok=True)
    write_whole(_path(name), msgspec.json.encode(content), private=True)


def _path(name: str) -> Path:
    return platformdirs.user_state_path("worldhost", appauthor=False) / name
