"""The folder of boards, of whatever game: which are there, which are deleted, and when each was played.

`boards/ID.yaml` is what rooms play. `boards/studio/ID.json` is the studio's draft of it.
"""

import contextlib
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from worldhost.errors import UserError
from worldhost.store.board_status import DRAFTS, head_of
from worldhost.store.database import reading
from worldhost.store.folder import DataFolder
from worldhost.text.wording import phrase_in

MAX_BOARDS = 1000


class FullError(UserError):
    pass


def check_room_for_one(boards: Path) -> None:
    if len(ids := ids_in(boards)) >= MAX_BOARDS and len(ids - deleted_ids(boards)) >= MAX_BOARDS:
        raise FullError(phrase_in("studio", "library_full", count=MAX_BOARDS), boards)


def deleted_ids(boards: Path) -> set[str]:
    return {id for id in ids_in(boards) if head_of(boards / f"{id}.yaml").deleted is not None}


def stem_of(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:40] or "board"


def ids_in(boards: Path) -> set[str]:
    return {path.stem for path in (*boards.glob("*.yaml"), *boards.glob(f"{DRAFTS}/*.json"))}


def finished_boards(data: DataFolder, *fields: str) -> Iterator[tuple[Any, ...]]:
    """For each finished game of any room: when it ended, and these fields (JSON paths) of its board."""
    columns = ", json_extract(setup, ?)" * len(fields)
    query = f"SELECT finished{columns} FROM games WHERE finished IS NOT NULL AND json_valid(setup)"
    for room in data.rooms():
        with contextlib.suppress(UserError), reading(data.journal(room)) as database:
            yield from database.execute(query, [f"$[1].{field}" for field in fields])
