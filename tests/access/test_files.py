"""The files of guests and of co-hosts."""

import pytest

from worldhost.access import register
from worldhost.access.grants import Grants
from worldhost.access.register import Register
from worldhost.errors import UserError


async def test_a_link_is_kept_until_it_is_revoked(tmp_path):
    grants = Grants(tmp_path)
    link = await grants.add_co_host("quiz", "Cora")
    assert await grants.add_co_host("quiz", "cora") == link
    await grants.revoke("another", link.id)
    assert Grants(tmp_path).find(link.key, "run") == link
    assert grants.find(link.key[:-1], "run") is grants.find(link.key, "watch") is None
    await grants.revoke("quiz", link.id)
    assert Grants(tmp_path).find(link.key, "run") is None
    with pytest.raises(UserError, match="ordinary name"):
        await grants.add_co_host("quiz", "!")


@pytest.mark.parametrize("name", ["hosts.json", "withdrawn.json", "guests.json"])
def test_a_newer_file_is_refused_by_name(tmp_path, name):
    (tmp_path / name).write_text('{"format": 2, "links": 1, "guests": 1}')
    with pytest.raises(UserError, match="format 2"):
        Grants(tmp_path), Register(tmp_path / "guests.json")


def test_a_damaged_file_of_guests_is_reported_and_set_aside(tmp_path, caplog):
    (tmp_path / "guests.json").write_text('{"format": 1, "guests": {"a": ["An')
    assert Register(tmp_path / "guests.json").get("a") is None
    assert "guests.damaged" in caplog.text
    assert [path.name for path in tmp_path.iterdir()] == ["guests.damaged"]


async def test_passers_by_do_not_push_a_player_out_of_a_full_register(tmp_path, monkeypatch):
    monkeypatch.setattr(register, "MAX_GUESTS", 3)
    guests = Register(tmp_path / "guests.json")
    codes = [guests.let_in(f"{n}", f"Guest {n}", lambda person, _: person == "0").code for n in range(5)]
    await guests.saved()
    again = Register(tmp_path / "guests.json")
    assert [again.owner_of(code) for code in codes] == ["0", None, None, "3", "4"]
