import os
import sys
from pathlib import Path

import pytest

from worldhost.errors import UserError
from worldhost.files import disk
from worldhost.store.database import reading
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
def test_the_file_is_synced_before_the_rename_and_its_folder_after(tmp_path, monkeypatch):
    synced, target = [], tmp_path / "file"
    monkeypatch.setattr(os, "fsync", lambda file: synced.append((os.fstat(file).st_ino, target.exists())))
    disk.write_whole(target, b"text")
    assert synced == [(target.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_file_that_another_program_holds_is_named_so_and_left_whole(tmp_path, monkeypatch):
    def denied(*_):
        raise PermissionError(13, "Access is denied")

    (target := tmp_path / "results.csv").write_bytes(b"old")
    with target.open("rb"):
        if sys.platform != "win32":
            monkeypatch.setattr(disk, "_WINDOWS", True)
            monkeypatch.setattr(Path, "replace", denied)
        with pytest.raises(UserError, match="such as Excel"):
            disk.write_whole(target, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_data_folder_on_a_network_drive_is_refused(tmp_path, monkeypatch):
    mounts = [("/", "ext4"), (str(tmp_path / "share"), "cifs"), (str(tmp_path / "share/disk"), "ext4")]
    monkeypatch.setattr(disk, "_mounts", lambda: mounts)
    with pytest.raises(UserError, match="network drive"):
        DataFolder(r"\\localhost\share\data" if sys.platform == "win32" else tmp_path / "share/data").claim()
    assert not any(disk.is_on_network(tmp_path / name) for name in ("shared", "share/disk/data"))


def test_a_journal_opens_under_any_folders_name(tmp_path):
    journal = Journal(tmp_path / "José #1 100% & co" / "journal.sqlite")
    journal.write([], 2.5)
    with reading(journal.path) as database:
        assert database.execute("SELECT at FROM clock").fetchone() == (2.5,)
    assert journal.ask(lambda database: database.execute("PRAGMA fullfsync").fetchone()) == (1,)
    journal.close()
