"""What a room needs to know of a board in the library, without opening the library."""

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


class _Sharing(Struct, frozen=True):
    room: str = ""


class _Status(Struct, frozen=True):
    """The part of a draft that says whether its board may be played, and by whose co-hosts."""

    stale: bool = False
    deleted: float | None = None
    content: _Sharing = _Sharing()


def stamp(path: Path) -> Stamp | None:
    """What changes when a file does: its time in nanoseconds, size and number. None if it is missing."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino


def draft_file(board: Path) -> Path:
    return board.parent.joinpath(DRAFTS, f"{board.stem}.json")


def is_deleted(board: Path) -> bool:
    return _status(draft := draft_file(board), stamp(draft)).deleted is not None


def shared_with(board: Path) -> str:
    """Return the room whose co-hosts may use a board of the library, if there is one."""
    return _status(draft := draft_file(board), stamp(draft)).content.room


def check_playable(board: Path) -> None:
    """Refuse a board that its author has deleted, or whose wall still has a word that they took out."""
    status = _status(draft := draft_file(board), stamp(draft))
    if status.deleted is not None or status.stale:
        raise UserError(phrase_in("faults", "board_deleted" if status.deleted else "board_stale"))


@lru_cache(maxsize=4000)
def _status(draft: Path, stamp: Stamp | None) -> _Status:
    try:
        return (
            read_versioned(draft, _Status, DRAFT_FORMAT, damaged="", limit=MAX_DRAFT_BYTES)
            if stamp
            else _Status()
        )
    except UserError:  # the board's own file may still be sound
        return _Status()
