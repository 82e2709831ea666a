import sys

import pytest

from worldhost.clients.viewer import own_files
from worldhost.clients.viewer.preferences import Preferences
from worldhost.clients.viewer.tokens import Identity, keep, recall
from worldhost.errors import UserError


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(own_files.platformdirs, "user_state_path", lambda *_, **__: tmp_path / "state")
    return tmp_path / "state" / "viewer.json"


def test_each_name_in_each_room_has_its_own_token(file):
    for identity in (("a", "Ada", "1"), ("a", "Bo", "2"), ("b", "Ada", "3"), ("a", "ADA", "4")):
        keep(Identity(*identity))
    assert [recall(*key).token for key in (("a", "ada"), ("a", "Bo"), ("b", "Ada"), ("a",))] == list("4234")
    assert recall("c") is recall("a", "Cy") is None
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


def test_a_damaged_file_is_a_new_start_and_a_newer_one_is_left_alone(file):
    file.parent.mkdir()
    file.write_bytes(b"\xff{")
    assert recall("a") is None
    file.write_text('{"format": 2, "identities": {}}')
    with pytest.raises(UserError, match="newer"):
        keep(Identity("a", "Ada", "1"))
    assert '"format": 2' in file.read_text()


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"muted": 3}', b'{"more": ' + b"[" * 60_000], ids=len)
def test_damaged_preferences_are_a_new_start(file, damage):
    file.parent.mkdir()
    file.with_name("viewer-preferences.json").write_bytes(damage)
    assert Preferences.recall() == Preferences()
    Preferences(muted=True).keep()
    assert Preferences.recall().muted


def test_a_rooms_two_addresses_are_one_identity():
    keep(Identity("http://127.0.0.1:8642/", "Ada", "1"))
    assert recall("http://127.0.0.1:8642/r/main/").token == "1"
    assert recall("http://127.0.0.1:8643/r/main/") is None
