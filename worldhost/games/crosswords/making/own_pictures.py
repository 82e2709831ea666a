"""An author's own images: read from any folder, and saved beside the board so that they travel with it."""

import hashlib
import re
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes, write_whole
from worldhost.files.images import MAX_BYTES
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.board_images import SUFFIXES, png_of, small_image
from worldhost.games.crosswords.boardfile import write_board
from worldhost.words.entries import Note

MAX_FILES = 500


def read_pictures(folder: Path, board_path: Path) -> tuple[dict[str, str], list[Note]]:
    """The images by the faces that they will have on that board, and a note for each unused file."""
    try:
        files = sorted(path for path in folder.iterdir() if path.is_file() and not path.name.startswith("."))
    except OSError as error:
        raise UserError(
            f"This folder cannot be read ({error.strerror}). Name a folder of images.", folder
        ) from None
    if len(files) > MAX_FILES:
        raise UserError(f"This folder is over the limit of {MAX_FILES} files. Copy some to another.", folder)
    found: dict[str, Path] = {}
    notes = []
    for path in files:
        try:
            if path.suffix.lower() not in SUFFIXES:
                raise UserError("It is not an image that can be read. Save it as PNG or JPEG.", path)
            if (first := found.setdefault(small_image(read_bytes(path, MAX_BYTES), path), path)) != path:
                raise UserError(f"It is the same picture as {first.name}.", path)
        except UserError as error:
            notes.append(Note("skipped", str(error)))
    if not found:
        raise UserError("This folder has no usable image. Put PNG or JPEG files in it.", folder)
    return {_face(board_path, path, image): image for image, path in found.items()}, notes


def _face(board_path: Path, original: Path, image: str) -> str:
    """Named after its content too, so that a new board never changes an old board's image."""
    board, name = (
        re.sub(r"[^A-Za-z0-9]+", "-", path.stem).strip("-")[:40] for path in (board_path, original)
    )
    digest = hashlib.sha256(image.encode()).hexdigest()[:8]
    return f"{board or 'board'}-pictures/{name or 'picture'}-{digest}.png"


def save_board(board: Board, path: Path) -> None:
    """The images first and the board last, so that a failure leaves an earlier board whole."""
    for face, image in board.images.items():
        target = path.parent / face
        try:
            target.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise UserError(
                f"This cannot be written ({error.strerror}). Choose another place.", target
            ) from None
        write_whole(target, png_of(image))
    write_board(board, path)
