"""Keeps and lists whole boards for the console. The studio's library finds them in their folder."""

import hashlib
import itertools
import tempfile
from collections.abc import Mapping
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.games.registry import words_for
from worldhost.games.table.game import AnyGame
from worldhost.room.programme import Programme, board_files, label_of, mark_of
from worldhost.store.library import check_room_for_one, deleted_ids, stem_of
from worldhost.text.wording import phrase_in


def keep_board(game: AnyGame, content: bytes, folder: Path) -> str:
    """Store a board's file, and give its name. A board that is there already keeps its name."""
    try:
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch) / "board.yaml").write_bytes(content)
            try:
                title = game.board_title(game.read_board(path))
            except UserError as error:
                raise UserError(error.reason, line=error.line) from None
        folder.mkdir(0o700, exist_ok=True)
        stem, deleted = f"{stem_of(title)}-{hashlib.sha256(content).hexdigest()[:6]}", deleted_ids(folder)
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        paths = (folder / f"{name}.yaml" for name in names if name not in deleted)
        path = next(path for path in paths if not path.exists() or path.read_bytes() == content)
    except OSError as error:
        raise UserError(phrase_in("faults", "board_not_kept", cause=error.strerror), folder) from None
    if not path.exists():
        check_room_for_one(folder)
        write_whole(path, content, private=True)
    return path.stem


def board_list(
    game: AnyGame, programme: Programme, marked: Mapping[str, object], language: str = "en"
) -> list[dict[str, object]]:
    """Each says which of the `marked` boards it is. Deleted ones, and other YAML files, are left out."""
    if game.board_type is None:
        return []
    deleted = {folder / f"{id}.yaml" for folder in programme.folders for id in deleted_ids(folder)}
    marks = {name: mark_of(board) for name, board in marked.items()}
    return [
        {"name": name, "title": board_title(game, label.title, language)}
        | {each: label.mark == mark for each, mark in marks.items()}
        for name, path in board_files(game, programme.folders).items()
        if path not in deleted and (label := label_of(game, path))
    ]


def board_title(game: AnyGame, title: str, language: str) -> str:
    """A shipped board may have one in each language."""
    words = words_for(game, language, game.settings_type())
    return words("board_name", board=title) if "board_name" in words else title
