"""Keeps a board that the console has made. The studio's library finds it in its folder."""

import hashlib
import itertools
import tempfile
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.games.table.game import AnyGame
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
