import errno
import json
import os
import shutil
import time

import pytest
from msgspec.structs import replace

from tests.support.games import SMALL_BOARD
from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.games.crosswords.boardfile import add_form, board_text, glance, read_board
from worldhost.games.crosswords.game import GAME
from worldhost.site.console.drafts import keep_board
from worldhost.site.studio import library as module
from worldhost.site.studio.draft import Content, DraftRow, StudioDraft, following
from worldhost.site.studio.library import ChangedError, Library, MissingError, free_title
from worldhost.store.backup import back_up
from worldhost.store.folder import DataFolder
from worldhost.store.library import FullError

BOARD = read_board(SMALL_BOARD)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data" / "boards").mkdir(parents=True)
    return DataFolder(tmp_path / "data")


def test_a_board_that_1_0_0_stored_is_in_the_library_and_its_file_is_left_alone(data):
    path = shutil.copy(SMALL_BOARD, data.boards / "lagoon-1a2b3c.yaml")
    (data.boards / "other.yaml").write_text("rounds: 3\n")
    library = Library(data)
    (listed,) = library.listed()
    assert (listed.id, listed.title, listed.words) == ("lagoon-1a2b3c", BOARD.title, len(BOARD.words))
    draft = library.read(listed.id)
    assert (draft.board, draft) == (BOARD, library.read(listed.id))
    library.save(listed.id, replace(draft, content=replace(draft.content, minutes=10)))
    assert path.read_bytes() == SMALL_BOARD.read_bytes()


def test_a_form_that_a_game_accepts_reaches_the_draft_and_no_older_save_undoes_it(data):
    library, whole = Library(data), following(None, BOARD)
    rows = (*whole.content.rows, DraftRow("spare", "heron", "A wading bird"))
    id = library.add(replace(whole, content=replace(whole.content, rows=rows)))
    before = library.read(id)
    add_form(path := data.boards / f"{id}.yaml", GAME.read_board(path), 3, "Venezia")
    with pytest.raises(ChangedError):
        library.save(id, before)
    after = library.read(id).content.rows
    assert [(new.id, new.also) for old, new in zip(rows, after, strict=True) if old != new] == [
        (next(row.id for row in rows if row.answer == "Venice"), ("Venezia",))
    ]


def test_drafts_and_deleted_boards_are_in_a_backup(data, tmp_path):
    library = Library(data)
    library.add(StudioDraft(Content("Begun", (DraftRow("1", "heron"),))))
    library.set_deleted(library.add(following(None, BOARD)), True)
    assert back_up(data, tmp_path / "copy") == []
    assert Library(DataFolder(tmp_path / "copy")).listed() == library.listed()
    assert [bool(each.deleted) for each in library.listed()] == [True, False]


def test_a_deleted_board_goes_after_its_days_unless_a_room_still_names_it(data, monkeypatch):
    library = Library(data)
    gone, planned, recent = (library.add(following(None, BOARD)) for _ in range(3))
    for id in (gone, planned):
        library.set_deleted(id, True)
    data.choices.write_text(json.dumps({"board": planned}))
    later = time.time() + module.DELETED_DAYS * 86400 + 1
    monkeypatch.setattr(module.time, "time", lambda: later)
    library.set_deleted(recent, True)
    new = library.add(StudioDraft(Content("New")))
    assert {path.stem for path in data.boards.rglob("*.*")} == {planned, recent, new}


def test_what_a_crash_left_of_a_save_goes_after_a_day_and_nothing_else_does(data, monkeypatch):
    library = Library(data)
    library.add(following(None, BOARD))
    kept = set(data.boards.rglob("*.*"))
    with monkeypatch.context() as crash:
        crash.setattr(os, "replace", lambda *paths: None)
        crash.setattr(os, "unlink", lambda *path, **options: None)
        for path in kept:
            write_whole(path, b"half")
    left = set(data.boards.rglob("*.*")) - kept
    assert {path.parent for path in left} == {data.boards, data.boards / "studio"}
    (own := data.boards / "mine.part").touch()
    for path in (*kept, *left, own):
        os.utime(path, (0, time.time() - 86400 - 60))
    (in_progress := data.boards / ".other.yaml.1234.part").touch()
    library.add(StudioDraft(Content("New")))
    assert [path for path in left if path.exists()] == []
    assert all(path.exists() for path in (*kept, own, in_progress))


@pytest.mark.parametrize(("text", "said"), [('{"format": 2}', "newer worldhost"), ('{"form', "damaged")])
def test_a_draft_that_cannot_be_read_is_named_and_never_written_over(data, text, said):
    library = Library(data)
    id = library.add(following(None, BOARD))
    draft, path = library.read(id), next(data.boards.rglob("*.json"))
    assert json.loads(path.read_text())["format"] == 1
    path.write_text(text)
    assert said in library.listed()[0].fault.message
    with pytest.raises(UserError, match=said):
        library.save(id, draft)
    assert path.read_text() == text


@pytest.mark.parametrize("full_at", [".json", ".yaml"])
def test_a_save_that_a_full_disk_refuses_changes_nothing(data, monkeypatch, full_at):
    library = Library(data)
    draft = library.read(id := library.add(following(None, BOARD)))
    before = {path: path.read_bytes() for path in data.boards.rglob("*.*")}

    def sync(path):
        if full_at in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("worldhost.files.disk.sync", sync)
    with pytest.raises(UserError, match="No space"):
        library.save(id, replace(draft, wall=replace(draft.wall, title="New")))
    assert {path: path.read_bytes() for path in data.boards.rglob("*.*")} == before


def test_a_glance_at_a_board_lists_it_as_reading_it_does(data):
    board = replace(BOARD, title='A "small", start: 1', credit="Me")
    (data.boards / "quick.yaml").write_bytes(board_text(board).encode())
    (data.boards / "slow.yaml").write_text(f"# Mine\n{board_text(board)}", "utf-8")
    assert [bool(glance(data.boards / f"{id}.yaml")) for id in ("quick", "slow")] == [True, False]
    one, other = (replace(each, id="", changed=0) for each in Library(data).listed())
    assert one == other
    assert [len(Library(data).listed(text)) for text in ("VENICE", "direction")] == [2, 0]


def test_an_id_names_nothing_outside_the_folder(data):
    shutil.copy(SMALL_BOARD, data.path / "outside.yaml")
    for id in ("../outside", "..\\outside", str(data.path / "outside"), "", "a\0", "x" * 300):
        with pytest.raises(MissingError):
            Library(data).read(id)


def test_the_limit_counts_no_deleted_board(data, monkeypatch):
    monkeypatch.setattr("worldhost.store.library.MAX_BOARDS", 1)
    library = Library(data)
    id = library.add(StudioDraft(Content("One")))
    with pytest.raises(FullError):
        keep_board(GAME, SMALL_BOARD.read_bytes(), data.boards)
    library.set_deleted(id, True)
    assert library.add(StudioDraft(Content("Two"))).startswith("two-")


def test_keeping_a_file_again_does_not_undo_what_was_done_to_it(data):
    def keep():
        return keep_board(GAME, SMALL_BOARD.read_bytes(), data.boards)

    first = keep()
    assert keep() == first
    add_form(path := data.boards / f"{first}.yaml", GAME.read_board(path), 3, "Venezia")
    Library(data).set_deleted(second := keep(), True)
    assert len({first, second, keep()}) == 3
    assert "Venezia" in (data.boards / f"{first}.yaml").read_text()


def test_a_taken_title_gets_a_number():
    assert free_title("Birds", ["birds", "Birds 2"]) == "Birds 3"
    assert len(free_title("x" * 120, ["x" * 100])) <= 100


def test_a_plugins_board_needs_no_title(data):
    class Untitled(type(GAME)):
        def read_board(self, path):
            return path.read_text().split()

    name = keep_board(Untitled(), b"one two", data.boards)
    assert name.startswith("board-") and (data.boards / f"{name}.yaml").read_bytes() == b"one two"
