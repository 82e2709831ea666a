"""The boards that were made or uploaded in the studio.

`boards/ID.yaml` is what rooms play, with its pictures inside. `boards/studio/ID.json` is its draft: the whole
table, also the words that are not on the wall. A board without a draft, as 1.0.0 left it, gets one when it is
first changed. The board's file may change by other hands, as by `!accept`, and the draft then follows it.
"""

import contextlib
import hashlib
import re
import secrets
import threading
import time
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes, write_whole
from worldhost.files.versioned import read_versioned
from worldhost.games.crosswords import boardfile
from worldhost.games.crosswords.board import MAX_TITLE, Board, Word
from worldhost.store.folder import DataFolder
from worldhost.store.library import (
    DRAFTS,
    MAX_DRAFT_BYTES,
    check_room_for_one,
    file_stamp,
    finished_boards,
    ids_in,
    stem_of,
)
from worldhost.text.tags import LANGUAGE
from worldhost.text.wording import phrase_in
from worldhost.words.limits import MAX_CLUE, MAX_FORMS, MAX_LANGUAGES

FORMAT = 1
MAX_ROWS = 2000
MAX_TEXT = 2 * MAX_CLUE  # so that a clue which is too long is kept, and gets its warning
DELETED_DAYS = 30
_MARKS_KEPT = 500

Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Forms = Annotated[tuple[Text, ...], Meta(max_length=MAX_FORMS)]
Language = Annotated[str, Meta(pattern=rf"^({LANGUAGE})?$")]


class DraftRow(Struct, frozen=True):
    id: Annotated[str, Meta(max_length=40)]  # by which two people's changes are merged
    answer: Text = ""
    clue: Text = ""
    also: Forms = ()
    clues: Annotated[dict[Language, Text], Meta(max_length=MAX_LANGUAGES)] = {}
    translated: Forms = ()
    required: bool = False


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


class StudioDraft(Struct, frozen=True):
    content: Content
    wall: Board | None = None  # as its file has it, but for the images
    pictures: dict[str, str] = {}  # as in Board.images, also those that are not on the wall
    stale: bool = False  # a word on the wall is no longer a usable row
    format: int = FORMAT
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


class Listed(Struct, frozen=True):
    """What is kept in memory of each board."""

    id: str
    title: str
    fault: UserError | None = None
    room: str = ""
    words: int = 0
    size: int = 0  # 0 until it is laid
    stale: bool = False
    changed: float = 0.0
    deleted: float | None = None
    marks: tuple[str, ...] = ()
    text: str = ""  # to search in


class MissingError(UserError):
    pass


class ChangedError(UserError):
    """It was saved by someone else since it was read."""


class Library:
    """Every method waits for the disk, and may be called from any thread."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._lock = threading.RLock()
        self._listed: dict[str, tuple[object, Listed | None]] = {}

    def listed(self) -> list[Listed]:
        """Deleted ones too. The latest change comes first."""
        with self._lock:
            before, self._listed = self._listed, {}
            for id in ids_in(self._data.boards):
                stamp = [file_stamp(path) for path in self._files(id)]
                known = before.get(id)
                self._listed[id] = known if known and known[0] == stamp else (stamp, self._summary(id))
            found = [each for _, each in self._listed.values() if each]
        return sorted(found, key=lambda each: (-each.changed, each.id))

    def read(self, id: str) -> StudioDraft:
        board_file, draft_file = self._files(id)
        with self._lock:
            if not re.fullmatch(r"[^/\\:\x00]{1,200}", id) or not any(map(file_stamp, self._files(id))):
                raise MissingError(phrase_in("studio", "board_missing"))
            draft = _read_draft(draft_file) if draft_file.exists() else None
            if not board_file.exists():
                return replace(draft or StudioDraft(Content()), wall=None, digest="", stale=False)
            written, changed = read_bytes(board_file, boardfile.MAX_BYTES), board_file.stat().st_mtime
        if draft and draft.digest == _digest(written):
            return draft
        board = boardfile.parse_board(written, board_file, board_file.parent)
        return replace(following(draft, board), digest=_digest(written), changed=changed)

    def add(self, draft: StudioDraft) -> str:
        """Its id, which never changes."""
        with self._lock:
            self._purge()
            check_room_for_one(self._data.boards)
            while (id := f"{stem_of(draft.content.title)}-{secrets.token_hex(3)}") in ids_in(
                self._data.boards
            ):
                pass
            self._write(id, replace(draft, saves=0, digest="", deleted=None, marks=()), None)
            return id

    def save(self, id: str, draft: StudioDraft) -> StudioDraft:
        """`draft` is one that was read, with changes. It is refused if the board has changed since."""
        with self._lock:
            present = self.read(id)
            if present.revision != draft.revision:
                raise ChangedError(phrase_in("studio", "changed_elsewhere"))
            return self._write(id, draft, present.board)

    def set_deleted(self, id: str, is_deleted: bool) -> None:
        """The board's file stays for the time being, so an evening that names it is not harmed."""
        with self._lock:
            draft = self.read(id)
            if is_deleted != (draft.deleted is not None):
                self._write(id, replace(draft, deleted=time.time() if is_deleted else None), draft.board)

    def last_played(self) -> dict[str, float]:
        """When a game last ended, in any room, for each mark."""
        ends: dict[str, float] = {}
        for finished, *parts in finished_boards(self._data, "title", "words[0].answer", "words[0].start"):
            mark = _mark(*parts)
            ends[mark] = max(finished, ends.get(mark, 0))
        return ends

    def _files(self, id: str) -> tuple[Path, Path]:
        return self._data.boards / f"{id}.yaml", self._data.boards / DRAFTS / f"{id}.json"

    def _summary(self, id: str) -> Listed | None:
        try:
            draft = self.read(id)
        except UserError as error:  # without a draft, it may be another game's board
            return Listed(id, id, error.with_traceback(None)) if self._files(id)[1].exists() else None
        content, wall = draft.content, draft.wall
        texts = (text for row in content.rows for text in (row.answer, *row.also, row.clue))
        return Listed(
            id,
            content.title,
            room=content.room,
            words=len(wall.words) if wall else sum(bool(row.answer) for row in content.rows),
            size=wall.size if wall else 0,
            stale=draft.stale,
            changed=draft.changed,
            deleted=draft.deleted,
            marks=draft.marks,
            text=searchable("\n".join((content.title, *texts))),
        )

    def _write(self, id: str, draft: StudioDraft, before: Board | None) -> StudioDraft:
        """The board comes first: after a crash between the two, the draft follows it."""
        board_file, draft_file = self._files(id)
        try:
            for folder in (board_file.parent, draft_file.parent):
                folder.mkdir(0o700, exist_ok=True)
        except OSError as error:
            raise UserError(phrase_in("faults", "board_not_kept", cause=error.strerror), folder) from None
        if (board := draft.board) and board != before:
            written = boardfile.board_text(board, with_images=True).encode()
            if len(written) > boardfile.MAX_BYTES:
                raise UserError(phrase_in("boards", "too_large", most=boardfile.MAX_BYTES // 2**20))
            write_whole(board_file, written, private=True)
            draft = replace(draft, digest=_digest(written), marks=_marked(draft.marks, board))
        draft = replace(draft, saves=draft.saves + 1, changed=time.time())
        write_whole(draft_file, msgspec.json.encode(draft), private=True)
        return draft

    def _purge(self) -> None:
        """Boards that were deleted long ago go for good, unless a room's choices still name them."""
        choices = self._data.choices.read_text("utf-8", "replace") if self._data.choices.is_file() else ""
        for each in self.listed():
            is_old = each.deleted is not None and time.time() - each.deleted > DELETED_DAYS * 86400
            if is_old and f'"{each.id}"' not in choices:
                with contextlib.suppress(OSError):
                    for path in self._files(each.id):
                        path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # what a crash in the middle of a save has left
            for path in self._data.boards.glob("**/.*.part"):
                if time.time() - path.stat().st_mtime > 86400:
                    path.unlink()


def following(draft: StudioDraft | None, board: Board) -> StudioDraft:
    """The draft of a board. What the board has kept as it was leaves the draft's rows as they are."""
    draft = draft or StudioDraft(Content())
    known = {_wording(word) for word in draft.wall.words} if draft.wall else set()
    rows = list(draft.content.rows)
    places = {form: n for n, row in enumerate(rows) for form in row.also}
    places |= {row.answer: n for n, row in enumerate(rows)}
    for word in sorted(board.words, key=lambda word: word.question):
        if _wording(word) in known:
            continue
        if (place := places.get(word.answer)) is None:
            id = _digest(f"{word.answer} {len(rows)}".encode())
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
        marks=_marked(draft.marks, board),
    )


def searchable(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def free_title(title: str, taken: Collection[str]) -> str:
    """Hosts tell boards apart by their titles, and so do `!new` and `!accept`."""

    def candidates() -> Iterator[str]:
        yield title[:MAX_TITLE]
        yield from (f"{title[: MAX_TITLE - 6]} {number}" for number in range(2, len(taken) + 3))

    folded = {each.casefold() for each in taken}
    return next(each for each in candidates() if each.casefold() not in folded)


def _mark(title: object, first_answer: object, first_start: object) -> str:
    return _digest(f"{title}\n{first_answer}\n{first_start}".encode())


def _marked(marks: tuple[str, ...], board: Board) -> tuple[str, ...]:
    mark = _mark(board.title, board.words[0].answer, board.words[0].start)
    return marks if mark in marks else (*marks, mark)[-_MARKS_KEPT:]


def _wording(word: Word) -> tuple[object, ...]:
    return word.answer, word.clue, word.also, word.clues


def _digest(written: bytes) -> str:
    return hashlib.sha256(written).hexdigest()[:12]


def _read_draft(path: Path) -> StudioDraft:
    damaged = phrase_in("boards", "damaged_draft")
    return read_versioned(path, StudioDraft, FORMAT, noun="draft", damaged=damaged, limit=MAX_DRAFT_BYTES)
