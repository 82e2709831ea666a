"""Consoles and co-hosts, in a daemon of several rooms."""

import pytest

from tests.support.daemons import Guest, daemon_in, until
from tests.worlds.builtin.test_identity import here, refusal_of
from worldhost.agenda.plan import Play
from worldhost.wire.connection import RefusedError
from worldhost.worlds.builtin import presence


@pytest.fixture
async def daemon(tmp_path, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0.05)
    async with daemon_in(tmp_path) as daemon:
        await daemon.registry.open("quiz", Play("codebreaker"), "gondola")
        yield daemon


async def test_a_console_is_present_in_all_its_rooms_until_it_closes(daemon):
    console = {"key": daemon.gate.keys.host_key, "console": True}
    async with Guest(daemon.room_address("main"), "", **console) as first:
        await daemon.registry.open("later", Play("mastermind"))
        await until(lambda: here(daemon, "quiz") == here(daemon, "later") == ["Host"])
        async with Guest(daemon.room_address("quiz"), "", token=first.mirror.welcome.token, **console):
            await first.__aexit__()
            world = daemon.rooms["main"].endpoint.world
            await until(lambda: not world.guests and not world.presence.is_away(first.mirror.welcome.you))
            assert here(daemon, "main") == here(daemon, "quiz") == ["Host"]
            assert daemon.rooms["main"].live.room.state.hosts
    await until(lambda: not any(here(daemon, room) for room in daemon.rooms))


async def test_a_co_host_has_one_room_until_the_link_is_revoked(daemon):
    link = await daemon.gate.grants.add_co_host("quiz", "Cora")
    assert await refusal_of(daemon.room_address("main"), "", key=link.key) == ("key", "")
    async with Guest(daemon.room_address("quiz"), "", key=link.key, console=True) as cora:
        assert (cora.mirror.welcome.name, cora.mirror.welcome.host) == ("Cora", True)
        await until(lambda: daemon.rooms["quiz"].endpoint.world.presence.attending)
        assert here(daemon, "main") == []
        await daemon.gate.grants.revoke("quiz", link.id)
        with pytest.raises(RefusedError, match="revoked"):
            await cora.task
    assert here(daemon, "quiz") == []
    assert await refusal_of(daemon.room_address("quiz"), "", key=link.key) == ("key", "")
    assert await refusal_of(daemon.room_address("quiz"), "", token=cora.mirror.welcome.token) == (
        "password",
        "",
    )
