"""Reads and writes board files. docs/boards.md describes the format."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from msgspec import Meta, Struct
from msgspec.structs import replace

from worldhost.errors import UserError, did_you_mean, nearest
from worldhost.files.disk import decode, read_bytes, write_whole
from worldhost.files.typed import check_format, convert
from worldhost.files.yaml_text import Keyed, Node, line_of, parse_yaml
from worldhost.games.crosswords.board import MAX_SIZE, MAX_TITLE, Board, Direction, Pair, Word
from worldhost.games.crosswords.board_faults import (
    BoardFault,
    Part,
    board_faults,
    picture_on,
    said,
    unused_cubes,
)
from worldhost.games.crosswords.board_images import SUFFIXES, image_beside, image_within
from worldhost.games.crosswords.colours import coloured
from worldhost.stage.pictures import PICTURES
from worldhost.text.folding import GRAPHEME, one_line
from worldhost.text.tags import LANGUAGE, language_tag
from worldhost.words.limits import MAX_ANSWER, MAX_CLUE, MAX_FORMS, MAX_LANGUAGES

FORMAT = 1
MAX_BYTES = 8 * 2**20  # with its images inside


_Colour = Annotated[str, Meta(pattern=r"^(#?([0-9a-fA-F]{3}){1,2}|null|~)?$", examples=["#2a7fd4"])]
_Language = Annotated[str, Meta(pattern=rf"^({LANGUAGE})?$", examples=["de"])]
_Form = Annotated[str, Meta(max_length=MAX_ANSWER)]
_Clue = Annotated[str, Meta(max_length=MAX_CLUE)]
_MOST_PARTS = MAX_SIZE**2 // 2
_QUOTED = r'"(?:[^"\\\n]++|\\.)*+"'
_AS_WRITTEN = re.compile(
    rf"format: {FORMAT}\ntitle: (?P<title>{_QUOTED})\n(?:(?:credit|language): {_QUOTED}\n)*"
    rf"size: (?P<size>\d\d?)\naccents: \w+\nwords:\n"
    rf"(?P<lines>  - \{{question: \d+, answer: (?P<answer>{_QUOTED}), .*, "
    rf"start: (?P<start>\d{{1,3}}), .*\}}\n"
    rf"(?:  - \{{question: .*\}}\n)*+)pictures:"
)


class _WrittenWord(Struct, frozen=True):
    question: Annotated[int, Meta(ge=1, le=999)]
    answer: _Form
    start: int
    direction: Direction
    clue: _Clue = ""
    colour: _Colour = ""
    also: Annotated[tuple[_Form, ...], Meta(max_length=MAX_FORMS)] | _Form = ()
    clues: dict[_Language, _Clue] = {}

    def __post_init__(self) -> None:
        if len(self.clues) > MAX_LANGUAGES:
            raise ValueError(said("many_languages", most=MAX_LANGUAGES))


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
    blanks: Annotated[tuple[int, ...], Meta(max_length=MAX_SIZE**2)] | int = ()
    language: _Language = ""
    images: dict[str, str] = {}
    draft: str = ""


class Inspection(Struct, frozen=True):
    board: Board  # fit to play only if no fault is fatal
    faults: tuple[UserError, ...]  # by line
    word_lines: tuple[int | None, ...]
    fatal: tuple[UserError, ...] = ()  # the faults that keep it from being played
    draft: str = ""  # the studio's whole table, if the file carries it


class Glance(Struct, frozen=True):
    """What a list of boards shows of one."""

    title: str
    size: int
    first_answer: str
    first_start: int
    lines: str  # of its words

    @property
    def words(self) -> int:
        return self.lines.count("\n")

    def texts(self) -> list[str]:
        """Its answers, forms and clues, with any escapes as they are written."""
        return [text[1:-1] for text in re.findall(_QUOTED, self.lines) if not text.startswith('"#')]


def glance(path: Path) -> Glance | None:
    """Read the head of a file that is laid out as `board_text` does it, without checking its rules.

    It is some fifty times as quick as `read_board`. Return None for any other file, or one with a draft.
    """
    try:
        text = read_bytes(path, MAX_BYTES).decode()
        if not (found := _AS_WRITTEN.match(text)) or "\ndraft:" in text:
            return None
        title, answer = json.loads(found["title"]), json.loads(found["answer"])
    except (UserError, ValueError):
        return None
    return Glance(title, int(found["size"]), answer, int(found["start"]), found["lines"]) if title else None


def read_board(path: Path) -> Board:
    return parse_board(read_bytes(path, MAX_BYTES), path, path.parent)


def parse_board(data: bytes, source: Path | str, folder: Path | None = None) -> Board:
    """A board from its file's content. Without a folder, the source is only a name for messages."""
    return inspect_playable(data, source, folder).board


def inspect_playable(data: bytes, source: Path | str, folder: Path | None) -> Inspection:
    """Inspect a file's content, and refuse a board that cannot be played."""
    found = inspect_board(parse_yaml(decode(data, source), source), source, folder)
    if not found.fatal:
        return found
    first, more = found.fatal[0], len(found.faults) - 1
    reason = said("more_faults", reason=first.reason, count=more) if more else first.reason
    raise UserError(reason, source, first.line)


def inspect_file(path: Path) -> Inspection:
    return inspect_board(parse_yaml(decode(read_bytes(path, MAX_BYTES), path), path), path, path.parent)


def inspect_board(document: Node, source: Path | str, folder: Path | None) -> Inspection:
    """A parsed board file and all its breaches. Without a folder, its own images must be inside it."""
    if not isinstance(document, Keyed) or not {"size", "words"} & {key.lower() for key in document}:
        raise UserError(said("not_a_board"), source)
    check_format(document, source, noun="board", newest=FORMAT)
    written = convert(document, _WrittenBoard, source, name=said("the_board"))
    words = [_word(convert(item, _WrittenWord, source, name=said("this_word"))) for item in written.words]
    pairs = [
        _pair(convert(item, _WrittenPair, source, name=said("this_picture"))) for item in written.pictures
    ]
    images, bad_faces = _images(pairs, folder, written.images)
    board = Board(
        title=one_line(written.title or Path(source).stem),
        size=written.size,
        words=tuple(words),
        pictures=tuple(pairs),
        blank=written.blank,
        accents=written.accents,
        images=images,
        credit=one_line(written.credit),
        language=language_tag(written.language),
        blanks=(written.blanks,) if isinstance(written.blanks, int) else tuple(dict.fromkeys(written.blanks)),
    )
    if 0 < board.size <= MAX_SIZE:
        board = _with_implied_blanks(board)

    key_lines = {key.lower(): key.line for key in document}
    items = zip([*words, *pairs], [*written.words, *written.pictures], strict=True)
    item_lines = {id(part): line_of(item) for part, item in items}  # by identity: a line may be repeated

    def line(part: Part) -> int | None:
        return key_lines.get(part, key_lines["size"]) if isinstance(part, str) else item_lines[id(part)]

    def error(fault: BoardFault) -> UserError:
        reason = (
            said("other_line", reason=fault.reason, line=line(fault.other)) if fault.other else fault.reason
        )
        return UserError(reason, source, line(fault.part))

    faults = sorted([*board_faults(board), *bad_faces], key=lambda fault: line(fault.part) or 0)
    fatal = tuple(error(fault) for fault in faults if not fault.playable)
    word_lines = tuple(map(line, words))
    if not fatal:
        board = replace(board, words=coloured(words, board.size))
    return Inspection(board, tuple(map(error, faults)), word_lines, fatal, written.draft)


def _with_implied_blanks(board: Board) -> Board:
    """One cube may be left over unnamed; so may those that 1.0.0 gave to half of a Thai or Lao vowel."""
    left = unused_cubes(board)
    halves = sum(word.answer.count("\u0e33") + word.answer.count("\u0eb3") for word in board.words)
    if len(left) == 1 and not board.blank_cubes:
        return replace(board, blank=left[0])
    if halves and len(left) in (halves, halves + 1) and not board.blanks:
        return replace(board, blanks=tuple(left))
    return board


def write_board(board: Board, path: Path) -> None:
    write_whole(path, board_text(board).encode())


def board_text(board: Board, *, with_images: bool = False, draft: str = "") -> str:
    """One line a word, with all text in quotes, so that a comma typed into a clue breaks nothing.

    With its images inside, the board needs no other file. `draft` is JSON, which only the studio reads.
    """
    lines = [f"format: {FORMAT}", f"title: {_quoted(board.title)}"]
    if board.credit:
        lines.append(f"credit: {_quoted(board.credit)}")
    if board.language:
        lines.append(f"language: {_quoted(board.language)}")
    lines += [f"size: {board.size}", f"accents: {board.accents}", "words:", *map(_word_line, board.words)]
    lines.append("pictures:" if board.pictures else "pictures: []")
    lines += [f"  - {{face: {_quoted(pair.face)}, cubes: {list(pair.cubes)}}}" for pair in board.pictures]
    if board.blank is not None:
        lines.append(f"blank: {board.blank}")
    if board.blanks:
        lines.append(f"blanks: {list(board.blanks)}")
    if with_images and board.images:
        lines += ["images:", *(f'  {_quoted(face)}: "{image}"' for face, image in board.images.items())]
    if draft:
        text = re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda c: f"\\u{ord(c[0]):04x}", draft)
        lines += ["draft: |", *(f"  {line}" for line in text.split("\n"))]
    return "\n".join(lines) + "\n"


def add_form(path: Path, board: Board, question: int, form: str) -> bool:
    """Write one more right form into a board's file, and leave its comments and layout as they are.

    Return False if the file no longer holds that word, or the form would break its rules.
    """
    data, form = read_bytes(path, MAX_BYTES), one_line(form)
    found = parse_board(data, path, path.parent)
    words, asked = list(found.words), [word.answer for word in found.words]
    played = next(word.answer for word in board.words if word.question == question)
    if played not in asked:
        return False
    index = asked.index(played)  # a shuffle may have moved it, and changed its number
    if form in words[index].forms:
        return True
    words[index] = replace(words[index], also=(*words[index].also, form))
    wanted, text = replace(found, words=tuple(words)), decode(data, path)
    in_place = partial(_with_also, text, index, words[index].also)
    afresh = partial(board_text, wanted, with_images="data:image" in text)  # for a file built of aliases
    for edit in (in_place, afresh):
        try:
            is_right = parse_board(edited := edit().encode(), path, path.parent) == wanted
        except (UserError, yaml.YAMLError, LookupError):
            continue
        if is_right:
            write_whole(path, edited)
            return True
    return False


def _with_also(text: str, index: int, also: Sequence[str]) -> str:
    def by_key(table: Any) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        return {key.value.lower(): (key, value) for key, value in table.value}

    word = by_key(yaml.compose(text, yaml.BaseLoader))["words"][1].value[index]
    if found := by_key(word).get("also"):
        key, value = found
        last = value.value[-1] if isinstance(value, yaml.SequenceNode) and not value.flow_style else value
        return f"{text[: key.start_mark.index]}also: {_list(also)}{text[last.end_mark.index :]}"
    start = by_key(word)["clue"][0].start_mark
    line_end = re.findall(r"\r\n|\n|\r", text[: start.index])[-1:] or ["\n"]
    joint = ", " if word.flow_style else line_end[0] + " " * start.column
    return f"{text[: start.index]}also: {_list(also)}{joint}{text[start.index :]}"


def _word_line(word: Word) -> str:
    parts = [f"question: {word.question}", f"answer: {_quoted(word.answer)}"]
    if word.also:
        parts.append(f"also: {_list(word.also)}")
    parts.append(f"clue: {_quoted(word.clue)}")
    if word.clues:
        clues = ", ".join(f"{language}: {_quoted(clue)}" for language, clue in word.clues)
        parts.append(f"clues: {{{clues}}}")
    parts += [f"start: {word.start}", f"direction: {word.direction}", f"colour: {_quoted(word.colour)}"]
    return f"  - {{{', '.join(parts)}}}"


def _list(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]"


def _quoted(text: str) -> str:
    return json.dumps(one_line(text), ensure_ascii=False)


def _word(written: _WrittenWord) -> Word:
    digits = "" if written.colour in ("null", "~") else written.colour.lstrip("#").lower()
    colour = digits and "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
    answer, clue = one_line(written.answer), one_line(written.clue)
    also = map(one_line, [written.also] if isinstance(written.also, str) else written.also)
    clues = {
        language_tag(language): one_line(text)
        for language, text in written.clues.items()
        if language and text
    }
    others = tuple(dict.fromkeys(form for form in also if form not in ("", answer)))
    return Word(
        written.question, answer, clue, written.start, written.direction, colour, others, (*clues.items(),)
    )


def _pair(written: _WrittenPair) -> Pair:
    face = one_line(written.face)
    return Pair(face.lower() if face.lower() in PICTURES else face, written.cubes)


def _images(
    pairs: Sequence[Pair], folder: Path | None, within: Mapping[str, str]
) -> tuple[dict[str, str], list[BoardFault]]:
    images, faults = {}, []
    for pair in pairs:
        if pair.face in PICTURES or pair.face in images or GRAPHEME.fullmatch(pair.face):
            continue
        this = picture_on(pair)
        if pair.face in within or (folder is not None and pair.face.lower().endswith(SUFFIXES)):
            try:
                images[pair.face] = (
                    image_beside(folder, pair.face)
                    if folder and pair.face not in within
                    else image_within(within[pair.face], pair.face)
                )
            except UserError as error:
                faults.append(BoardFault(said("unusable_picture", this=this, reason=error.reason), pair))
        elif nearest(pair.face, PICTURES):
            hint = did_you_mean(pair.face, PICTURES)
            faults.append(BoardFault(said("mistyped_picture", this=this, hint=hint), pair))
        else:
            faults.append(BoardFault(said("unknown_picture", this=this), pair))
    return images, faults
