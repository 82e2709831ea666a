"""What a room needs to know of a board in the library, without opening the library."""

import contextlib
from functools import lru_cache
from pathlib import Path

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.files.versioned import read_versioned
from worldhost.text.wording import phrase_in

DRAFTS = "studio"  # the folder of the drafts, beside the boards
DRAFT_FORMAT = 1
MAX_DRAFT_BYTES = 32 * 2**20

Stamp = tuple[int, int, int]


class _ContentHead(Struct, gc=False):
    title: str = ""
    room: str = ""  # whose co-hosts may use it


class _Unread(Struct, gc=False):
    pass


class _WallHead(Struct, gc=False):
    size: int
    words: list[_Unread]


class DraftHead(Struct, gc=False):
    """The part of a draft that rooms and lists need. The rest takes most of the time to read."""

    content: _ContentHead
    wall: _WallHead | None = None
    stale: bool = False
    digest: str = ""
    changed: float = 0.0
    deleted: float | None = None
    marks: tuple[str, ...] = ()


def stamp(path: Path) -> Stamp | None:
    """What changes when a file does: its time in nanoseconds, size and number. None if it is missing."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def draft_file(board: Path) -> Path:
    return board.parent.joinpath(DRAFTS, f"{board.stem}.json")


def head_of(board: Path) -> DraftHead:
    """Return the head of a board's draft. It is empty if that is missing or damaged."""
    return read_head(draft := draft_file(board), stamp(draft))


def check_playable(board: Path) -> None:
    """Refuse a board that its author has deleted, or whose wall still has a word that they took out."""
    if (head := head_of(board)).deleted is not None or head.stale:
        raise UserError(phrase_in("faults", "board_deleted" if head.deleted else "board_stale"))


@lru_cache(maxsize=4000)
def read_head(draft: Path, stamp: Stamp | None) -> DraftHead:
    if stamp:
        with contextlib.suppress(UserError):  # the board's own file may still be sound
            return read_versioned(draft, DraftHead, DRAFT_FORMAT, damaged="", limit=MAX_DRAFT_BYTES)
    return DraftHead(_ContentHead())
