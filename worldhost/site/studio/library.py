"""The boards that were made or uploaded in the studio.

`boards/ID.yaml` is what rooms play, with its pictures inside. `boards/studio/ID.json` is its draft: the whole
table, also the words that are not on the wall. A board without a draft, as 1.0.0 left it, gets one when it is
first changed. The board's file may change by other hands, as by `!accept`, and the draft then follows it.
"""

import contextlib
import re
import secrets
import threading
import time
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import put_in_place, read_bytes, write_whole
from worldhost.files.versioned import read_versioned
from worldhost.games.crosswords import boardfile
from worldhost.games.crosswords.board import MAX_TITLE, Board
from worldhost.site.studio.draft import (
    Content,
    StudioDraft,
    digest_of,
    draft_of,
    following,
    mark_of,
    marked,
    within_limit,
)
from worldhost.store.board_status import (
    DRAFT_FORMAT,
    DRAFTS,
    MAX_DRAFT_BYTES,
    DraftHead,
    Stamp,
    read_head,
    stamp,
)
from worldhost.store.folder import DataFolder
from worldhost.store.library import check_room_for_one, finished_boards, ids_in, stem_of
from worldhost.text.wording import phrase_in

DELETED_DAYS = 30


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


class MissingError(UserError):
    pass


class ChangedError(UserError):
    """It was saved by someone else since it was read."""


class Library:
    """Every method waits for the disk, and may be called from any thread."""

    def __init__(self, data: DataFolder) -> None:
        self._data, self._drafts = data, data.boards / DRAFTS
        self._lock = threading.RLock()
        self._listed: dict[str, tuple[object, Listed | None]] = {}
        self._texts: dict[str, str] = {}  # to search in; made at the first search

    def listed(self, search: str = "") -> list[Listed]:
        """The boards that have all the words of a search, deleted ones too. The latest change comes first."""
        wanted = searchable(search).split()
        with self._lock:
            before, self._listed = self._listed, {}
            for id in ids_in(self._data.boards):
                files = self._files(id)
                stamps, known = [stamp(path) for path in files], before.get(id)
                if not known or known[0] != stamps:
                    self._texts.pop(id, None)
                    known = stamps, self._summary(id, *files, stamps[1])
                self._listed[id] = known
            found = [each for _, each in self._listed.values() if each]
            found = [each for each in found if all(word in self._text(each) for word in wanted)]
        return sorted(found, key=lambda each: (-each.changed, each.id))

    def read(self, id: str) -> StudioDraft:
        board_file, own_file = self._files(id)
        with self._lock:
            board_stamp, has_draft = stamp(board_file), stamp(own_file)
            if not re.fullmatch(r"[^/\\:\x00]{1,200}", id) or not (board_stamp or has_draft):
                raise MissingError(phrase_in("studio", "board_missing"))
            draft = _read_draft(own_file) if has_draft else None
            if not board_stamp:
                return replace(draft or StudioDraft(Content()), wall=None, digest="", stale=False)
            written = read_bytes(board_file, boardfile.MAX_BYTES)
        if draft and draft.digest == digest_of(written):
            return draft
        found = boardfile.inspect_playable(written, board_file, board_file.parent)
        draft = following(draft, found.board) if draft else draft_of(found)
        return replace(draft, digest=digest_of(written), changed=board_stamp[0] / 1e9)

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
        """Its files stay for the time being, so that it can be brought back."""
        with self._lock:
            draft = self.read(id)
            if is_deleted != (draft.deleted is not None):
                self._write(id, replace(draft, deleted=time.time() if is_deleted else None), draft.board)

    def last_played(self) -> dict[str, float]:
        """When a game last ended, in any room, for each mark."""
        ends: dict[str, float] = {}
        for finished, *parts in finished_boards(self._data, "title", "words[0].answer", "words[0].start"):
            mark = mark_of(*parts)
            ends[mark] = max(finished, ends.get(mark, 0))
        return ends

    def _files(self, id: str) -> tuple[Path, Path]:
        return self._data.boards / f"{id}.yaml", self._drafts / f"{id}.json"

    def _summary(self, id: str, board_file: Path, own_file: Path, has_draft: Stamp | None) -> Listed | None:
        if not has_draft and (seen := boardfile.glance(board_file)) and (found := stamp(board_file)):
            marks = (mark_of(seen.title, seen.first_answer, seen.first_start),)
            return Listed(
                id, seen.title, words=seen.words, size=seen.size, changed=found[0] / 1e9, marks=marks
            )
        try:
            draft = _head_in_step(board_file, read_head(own_file, has_draft)) or self.read(id)
        except UserError as error:  # without a draft, it may be another game's board
            return Listed(id, id, error.with_traceback(None)) if has_draft else None
        content, wall = draft.content, draft.wall
        rows = content.rows if isinstance(content, Content) else ()
        return Listed(
            id,
            content.title,
            room=content.room,
            words=len(wall.words) if wall else sum(bool(row.answer) for row in rows),
            size=wall.size if wall else 0,
            stale=draft.stale,
            changed=draft.changed,
            deleted=draft.deleted,
            marks=draft.marks,
        )

    def _text(self, board: Listed) -> str:
        if board.id not in self._texts:
            board_file, own_file = self._files(board.id)
            seen = None if own_file.exists() else boardfile.glance(board_file)
            texts = [board.title, *(seen.texts() if seen else ())]
            with contextlib.suppress(UserError):
                for row in () if seen else self.read(board.id).content.rows:
                    texts += (row.answer, row.clue, *row.also, *row.translated, *row.clues.values())
            self._texts[board.id] = searchable("\n".join(texts))
        return self._texts[board.id]

    def _write(self, id: str, draft: StudioDraft, before: Board | None) -> StudioDraft:
        """Write both files or neither. After a crash between the two, the draft follows the board."""
        board_file, own_file = self._files(id)
        written = None
        if (board := draft.board) and board != before:
            written = within_limit(boardfile.board_text(board, with_images=True))
            draft = replace(draft, digest=digest_of(written), marks=marked(draft.marks, board))
        draft = replace(draft, saves=draft.saves + 1, changed=time.time())
        if len(encoded := msgspec.json.encode(draft)) > MAX_DRAFT_BYTES:
            raise UserError(phrase_in("boards", "too_large", most=MAX_DRAFT_BYTES // 2**20))
        waiting = own_file.with_name(f".{own_file.name}.part")
        try:
            for folder in (board_file.parent, own_file.parent):
                folder.mkdir(0o700, exist_ok=True)
            # The draft takes its space first, so that a full disk refuses before the board has changed.
            write_whole(waiting, encoded, private=True)
            if written:
                write_whole(board_file, written, private=True)
            put_in_place(waiting, own_file)
        except OSError as error:
            raise UserError(phrase_in("faults", "board_not_kept", cause=error.strerror), folder) from None
        except UserError as error:
            raise UserError(error.reason, board_file.parent) from None
        finally:
            with contextlib.suppress(OSError):
                waiting.unlink()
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


def searchable(text: str) -> str:
    return re.sub(
        "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]", "", unicodedata.normalize("NFKD", text.casefold())
    )


def free_title(title: str, taken: Collection[str]) -> str:
    """Hosts tell boards apart by their titles, and so do `!new` and `!accept`."""

    def candidates() -> Iterator[str]:
        yield title[:MAX_TITLE]
        yield from (f"{title[: MAX_TITLE - 6]} {number}" for number in range(2, len(taken) + 3))

    folded = {each.casefold() for each in taken}
    return next(each for each in candidates() if each.casefold() not in folded)


def _head_in_step(board_file: Path, head: DraftHead) -> DraftHead | None:
    """Return the head, unless the board's file has changed since. Its draft is then to be read whole."""
    try:
        return head if head.digest == digest_of(read_bytes(board_file, boardfile.MAX_BYTES)) else None
    except UserError:
        return None


def _read_draft(path: Path) -> StudioDraft:
    damaged = phrase_in("boards", "damaged_draft")
    return read_versioned(
        path, StudioDraft, DRAFT_FORMAT, noun="draft", damaged=damaged, limit=MAX_DRAFT_BYTES
    )
