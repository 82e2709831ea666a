"""Reads and writes board files. docs/authors.md describes the format."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import regex
from msgspec import Meta, Struct
from msgspec.structs import replace

from worldhost.chat.folding import one_line
from worldhost.errors import UserError, nearest
from worldhost.files.disk import write_whole
from worldhost.files.typed import check_format, convert
from worldhost.files.yaml_text import Keyed, Node, line_of, read_yaml
from worldhost.games.crosswords.board import (
    MAX_ANSWER,
    MAX_CLUE,
    MAX_SIZE,
    MAX_TITLE,
    Board,
    Direction,
    Pair,
    Word,
)
from worldhost.games.crosswords.board_faults import BoardFault, Part, board_faults, unused_cubes
from worldhost.games.crosswords.board_images import SUFFIXES, image_beside
from worldhost.games.crosswords.colours import coloured
from worldhost.stage.pictures import PICTURES

FORMAT = 1

_Colour = Annotated[str, Meta(pattern=r"^(#?([0-9a-fA-F]{3}){1,2}|null|~)?$", examples=["#2a7fd4"])]
_MOST_PARTS = MAX_SIZE**2 // 2


class _WrittenWord(Struct, frozen=True):
    question: Annotated[int, Meta(ge=1, le=999)]
    answer: Annotated[str, Meta(max_length=MAX_ANSWER)]
    start: int
    direction: Direction
    clue: Annotated[str, Meta(max_length=MAX_CLUE)] = ""
    colour: _Colour = ""


class _WrittenPair(Struct, frozen=True):
    face: Annotated[str, Meta(max_length=300)]
    cubes: Annotated[tuple[int, ...], Meta(max_length=20)]


class _WrittenBoard(Struct, frozen=True):
    size: int
    words: Annotated[list[Any], Meta(max_length=_MOST_PARTS)]
    format: int = FORMAT
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    credit: Annotated[str, Meta(max_length=MAX_CLUE)] = ""
    accents: Literal["ignore", "exact"] = "ignore"
    pictures: Annotated[list[Any], Meta(max_length=_MOST_PARTS)] = []
    blank: int | None = None


class Inspection(Struct, frozen=True):
    board: Board  # fit to play only if there are no faults
    faults: tuple[UserError, ...]  # by line
    word_lines: tuple[int | None, ...]


def read_board(path: Path) -> Board:
    found = inspect_board(read_yaml(path), path, path.parent)
    if not found.faults:
        return found.board
    first, more = found.faults[0], len(found.faults) - 1
    others = f" 'worldhost board check' lists this and {more} more." if more else ""
    raise UserError(first.message + others, path, first.line)


def inspect_board(document: Node, source: Path | str, folder: Path | None) -> Inspection:
    """A parsed board file and all its breaches. Without a folder, it can have no images of its own."""
    if not isinstance(document, Keyed) or not {"size", "words"} & {key.lower() for key in document}:
        raise UserError("This is not a board. 'worldhost board make' turns a word list into one.", source)
    check_format(document, source, noun="board", newest=FORMAT)
    written = convert(document, _WrittenBoard, source, name="the board")
    words = [_word(convert(item, _WrittenWord, source, name="this word")) for item in written.words]
    pairs = [_pair(convert(item, _WrittenPair, source, name="this picture")) for item in written.pictures]
    images, bad_faces = _images(pairs, folder)
    board = Board(
        title=one_line(written.title or Path(source).stem),
        size=written.size,
        words=tuple(words),
        pictures=tuple(pairs),
        blank=written.blank,
        accents=written.accents,
        images=images,
        credit=one_line(written.credit),
    )
    if board.blank is None and 0 < board.size <= MAX_SIZE and len(left := unused_cubes(board)) == 1:
        board = replace(board, blank=left[0])

    key_lines = {key.lower(): key.line for key in document}
    items = zip([*words, *pairs], [*written.words, *written.pictures], strict=True)
    item_lines = {id(part): line_of(item) for part, item in items}  # by identity: a line may be repeated

    def line(part: Part) -> int | None:
        return key_lines.get(part, key_lines["size"]) if isinstance(part, str) else item_lines[id(part)]

    faults = [
        UserError(
            b.message + (f" The other is on line {line(b.other)}." if b.other else ""), source, line(b.part)
        )
        for b in [*board_faults(board), *bad_faces]
    ]
    if not faults:
        board = replace(board, words=coloured(words, board.size))
    faults.sort(key=lambda fault: fault.line or 0)
    return Inspection(board, tuple(faults), tuple(map(line, words)))


def write_board(board: Board, path: Path) -> None:
    write_whole(path, board_text(board).encode())


def board_text(board: Board) -> str:
    """One line a word, with all text in quotes, so that a comma typed into a clue breaks nothing."""
    lines = [f"format: {FORMAT}", f"title: {_quoted(board.title)}"]
    if board.credit:
        lines.append(f"credit: {_quoted(board.credit)}")
    lines += [f"size: {board.size}", f"accents: {board.accents}", "words:"]
    lines += [
        f"  - {{question: {word.question}, answer: {_quoted(word.answer)}, clue: {_quoted(word.clue)}, "
        f"start: {word.start}, direction: {word.direction}, colour: {_quoted(word.colour)}}}"
        for word in board.words
    ]
    lines.append("pictures:" if board.pictures else "pictures: []")
    lines += [f"  - {{face: {_quoted(pair.face)}, cubes: {list(pair.cubes)}}}" for pair in board.pictures]
    if board.blank is not None:
        lines.append(f"blank: {board.blank}")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(one_line(text), ensure_ascii=False)


def _word(written: _WrittenWord) -> Word:
    digits = "" if written.colour in ("null", "~") else written.colour.lstrip("#").lower()
    colour = digits and "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    answer, clue = one_line(written.answer), one_line(written.clue)
    return Word(written.question, answer, clue, written.start, written.direction, colour)


def _pair(written: _WrittenPair) -> Pair:
    face = one_line(written.face)
    return Pair(face.lower() if face.lower() in PICTURES else face, written.cubes)


def _images(pairs: Sequence[Pair], folder: Path | None) -> tuple[dict[str, str], list[BoardFault]]:
    images, faults = {}, []
    for pair in pairs:
        if pair.face in PICTURES or pair.face in images or regex.fullmatch(r"\X", pair.face):
            continue
        this = f"The picture '{pair.face}' on cubes {' and '.join(map(str, pair.cubes))}"
        if folder is not None and pair.face.lower().endswith(SUFFIXES):
            try:
                images[pair.face] = image_beside(folder, pair.face)
            except UserError as error:
                faults.append(BoardFault(f"{this} cannot be used. {error.message}", pair))
        else:
            meant = nearest(pair.face, PICTURES)
            kinds = "a built-in picture's name, one symbol, or a PNG or JPEG file beside the board"
            faults.append(
                BoardFault(
                    f"{this} is unknown. Use {kinds}." + (f" Did you mean '{meant}'?" if meant else ""), pair
                )
            )
    return images, faults
