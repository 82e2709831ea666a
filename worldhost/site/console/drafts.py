"""Has a board drafted in a process of its own, and keeps the boards that a host plays.

Packing takes seconds of pure Python. On a thread it would hold the interpreter's lock against every room.
"""

import asyncio
import dataclasses
import hashlib
import re
import sys
import tempfile
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.games.game import AnyGame
from worldhost.room.programme import Programme

MAX_UPLOAD_BYTES = 5 * 2**20
MAX_BOARDS = 1000
DRAFT_SECONDS = 90


class Options(Struct, frozen=True):
    """The options of `worldhost board make` that the console offers."""

    file: Annotated[str, Meta(max_length=300)] = ""  # the upload's name; none for pasted text
    title: str = ""
    size: int | None = None
    pairs: Annotated[int, Meta(ge=0)] | None = None
    seed: Annotated[int, Meta(ge=0, le=10**15)] | None = None
    require: str = ""
    accents: Literal["ignore", "exact"] = "ignore"
    answer_column: str = ""
    clue_column: str = ""
    sheet: str = ""
    separator: str = ""
    encoding: str = ""
    header: bool | None = None


class Problem(Struct, frozen=True):
    level: str
    message: str
    line: int | None = None


class Draft(Struct, frozen=True):
    problems: list[Problem]
    summary: list[str] = []
    text: str = ""  # the board's file; empty if there is no board
    picture: bytes = b""  # its key, as PNG
    pdf: bytes = b""


async def draft(content: bytes, options: Options) -> Draft:
    command = ("-P", "-m", "worldhost.site.console.drafter")
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(sys.executable, *command, stdin=pipe, stdout=pipe)
    try:
        async with asyncio.timeout(DRAFT_SECONDS):
            reply, _ = await process.communicate(msgspec.msgpack.encode((content, options)))
    except TimeoutError:
        raise UserError(f"No board was found in {DRAFT_SECONDS} seconds. Try a shorter list.") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise UserError("Something went wrong in making the board. The daemon's log has the details.")
    return msgspec.msgpack.decode(reply, type=Draft)


def keep_board(game: AnyGame, content: bytes, folder: Path) -> str:
    """Store a board's file, and give its name. The same board again gets the same name."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch) / "board.yaml").write_bytes(content)
            try:
                title = game.read_board(path).title
            except UserError as error:
                raise UserError(error.message, line=error.line) from None
        folder.mkdir(0o700, exist_ok=True)
    except OSError as error:
        raise UserError(f"The board cannot be kept ({error.strerror}). Check the disk.", folder) from None
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:40] or "board"
    path = folder / f"{stem}-{hashlib.sha256(content).hexdigest()[:6]}.yaml"
    if not path.exists() and len(list(folder.glob("*.yaml"))) >= MAX_BOARDS:
        raise UserError(f"This folder holds {MAX_BOARDS:,} boards, which is the limit. Delete some.", folder)
    write_whole(path, content, private=True)
    return path.stem


def board_list(game: AnyGame, programme: Programme, marked: Mapping[str, object]) -> list[dict[str, object]]:
    """Each says which of the `marked` boards it is. A folder's other YAML files are left out."""
    if game.board_type is None:
        return []
    files = dataclasses.replace(programme, game=game, boards=(None,)).board_files()
    marks = {name: _mark(board) for name, board in marked.items()}
    return [
        {"name": name, "title": found[0], **{each: found[1] == mark for each, mark in marks.items()}}
        for name, path in files.items()
        if path.is_file() and (found := _title_and_mark(game, path, path.stat().st_mtime_ns))
    ]


@lru_cache(maxsize=2 * MAX_BOARDS)
def _title_and_mark(game: AnyGame, path: Path, changed_at: int) -> tuple[str, int] | None:
    try:
        board = game.read_board(path)
    except UserError:
        return None
    return board.title, _mark(board)


def _mark(board: object) -> int:
    return hash(msgspec.msgpack.encode(board))
