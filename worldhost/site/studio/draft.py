"""A board's draft: the author's whole table and choices, and how it follows the board's file."""

import hashlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.games.crosswords import boardfile
from worldhost.games.crosswords.board import MAX_TITLE, Board, Word
from worldhost.games.crosswords.board_images import image_within
from worldhost.store.board_status import DRAFT_FORMAT
from worldhost.text.tags import LANGUAGE
from worldhost.text.wording import phrase_in
from worldhost.words.limits import MAX_CLUE, MAX_FORMS, MAX_LANGUAGES

MAX_ROWS = 20_000
MAX_TEXT = 2 * MAX_CLUE  # so that a clue which is too long is kept, and gets its warning
MAX_PICTURES = 100
_MARKS_KEPT = 500

Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Forms = Annotated[tuple[Text, ...], Meta(max_length=MAX_FORMS)]
Language = Annotated[str, Meta(pattern=rf"^({LANGUAGE})?$")]
Clues = Annotated[dict[Language, Text], Meta(max_length=MAX_LANGUAGES)]


class RowSide(Struct, frozen=True):
    """A row's answer, with all that belongs to it."""

    answer: Text = ""
    also: Forms = ()
    translated: Forms = ()
    clues: Clues = {}
    listed: Text = ""


class DraftRow(Struct, frozen=True):
    id: Annotated[str, Meta(max_length=40)]  # by which two people's changes are merged
    answer: Text = ""
    clue: Text = ""
    also: Forms = ()
    clues: Clues = {}
    translated: Forms = ()
    required: bool = False
    listed: Text = ""  # the answer as it was given, if that was several in one: "colour/color"
    was: RowSide | None = None  # before the author typed in it, until its forms are worked out again
    back: RowSide | None = None  # before answers and clues were swapped


class Content(Struct, frozen=True):
    """All that an author types or chooses."""

    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    rows: Annotated[tuple[DraftRow, ...], Meta(max_length=MAX_ROWS)] = ()
    credit: Annotated[str, Meta(max_length=MAX_CLUE)] = ""
    language: Language = ""
    accents: Literal["ignore", "exact"] = "ignore"
    size: int | None = None
    minutes: int | None = None
    pairs: int | None = None
    bare_clues: Literal["scrambled", "gaps"] = "scrambled"
    room: Annotated[str, Meta(max_length=40)] = ""  # whose co-hosts may see and change it
    back_language: Language = ""  # of the answers before they were swapped with the clues
    picked: Annotated[tuple[Text, ...], Meta(max_length=MAX_PICTURES)] = ()  # built-in pictures
    directions: Literal["all", "forward"] = "all"


class StudioDraft(Struct, frozen=True):
    content: Content
    wall: Board | None = None  # as its file has it, but for the images
    pictures: dict[str, str] = {}  # as in Board.images, also those that are not on the wall
    stale: bool = False  # a word on the wall is no longer a usable row
    format: int = DRAFT_FORMAT
    saves: int = 0
    digest: str = ""  # of the board's file
    changed: float = 0.0
    deleted: float | None = None
    marks: tuple[str, ...] = ()  # of the walls and titles that it has had, to find its games by

    @property
    def revision(self) -> str:
        return f"{self.saves}-{self.digest}"

    @property
    def board(self) -> Board | None:
        if self.wall is None:
            return None
        faces = (pair.face for pair in self.wall.pictures)
        return replace(
            self.wall, images={face: self.pictures[face] for face in faces if face in self.pictures}
        )


def following(draft: StudioDraft | None, board: Board) -> StudioDraft:
    """The draft of a board. What the board has kept as it was leaves the draft's rows as they are."""
    draft = draft or StudioDraft(Content())
    known = {_wording(word) for word in draft.wall.words} if draft.wall else set()
    were_laid = {word.answer for word in draft.wall.words} if draft.wall else set()
    rows = list(draft.content.rows)
    places = {form: n for n, row in enumerate(rows) for form in row.also}
    places |= {row.answer: n for n, row in enumerate(rows)}
    for word in sorted(board.words, key=lambda word: word.question):
        if _wording(word) in known or (word.answer in were_laid and word.answer not in places):
            continue  # it is as it was, or the author has deleted its row
        if (place := places.get(word.answer)) is None:
            id = digest_of(f"{word.answer} {len(rows)}".encode())
            rows.append(DraftRow(id, word.answer, word.clue, word.also, dict(word.clues)))
        else:
            row = rows[place]
            also = tuple(form for form in word.also if form not in row.translated)
            rows[place] = replace(row, answer=word.answer, clue=word.clue, also=also, clues=dict(word.clues))
    content = replace(
        draft.content,
        title=board.title[:MAX_TITLE],
        credit=board.credit,
        language=board.language,
        accents=board.accents,
        rows=tuple(rows[-MAX_ROWS:]),
    )
    return replace(
        draft,
        content=content,
        wall=replace(board, images={}),
        pictures=board.images | draft.pictures,
        marks=marked(draft.marks, board),
    )


def file_of(draft: StudioDraft, board: Board) -> bytes:
    """The board's file with the rest of its draft inside, to be taken to another studio."""
    spare = {face: image for face, image in draft.pictures.items() if face not in board.images}
    carried = StudioDraft(replace(draft.content, room=""), draft.wall, spare)
    text = msgspec.json.encode(carried).decode().replace('{"id":', '\n{"id":')
    return within_limit(boardfile.board_text(board, with_images=True, draft=text))


def draft_of(found: boardfile.Inspection) -> StudioDraft:
    """The draft of a board's file. Where the file was edited by hand, its own words count."""
    try:
        carried = msgspec.json.decode(found.draft or '{"content": {}}', type=StudioDraft)
    except (msgspec.MsgspecError, RecursionError):
        raise UserError(phrase_in("studio", "table_damaged")) from None
    spare = list(carried.pictures.items())[:MAX_PICTURES]
    pictures = {face: image_within(image, face) for face, image in spare}
    return following(StudioDraft(replace(carried.content, room=""), carried.wall, pictures), found.board)


def within_limit(text: str) -> bytes:
    """A board's text as the content of its file, unless that could not be read again."""
    if len(written := text.encode()) > boardfile.MAX_BYTES:
        raise UserError(phrase_in("boards", "too_large", most=boardfile.MAX_BYTES // 2**20))
    return written


def mark_of(title: object, first_answer: object, first_start: object) -> str:
    return digest_of(f"{title}\n{first_answer}\n{first_start}".encode())


def marked(marks: tuple[str, ...], board: Board) -> tuple[str, ...]:
    mark = mark_of(board.title, board.words[0].answer, board.words[0].start)
    return marks if mark in marks else (*marks, mark)[-_MARKS_KEPT:]


def _wording(word: Word) -> tuple[object, ...]:
    return word.answer, word.clue, word.also, word.clues


def digest_of(written: bytes) -> str:
    return hashlib.sha256(written).hexdigest()[:12]
