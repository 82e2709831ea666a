"""Screens' links and guests' codes, on a real daemon: what ends them, and what carries on."""

import aiohttp
import pytest

from tests.support.calls import done
from tests.support.daemons import Guest, daemon_in, until
from tests.support.evenings import console_api, host_of
from tests.support.programs import worldhost
from worldhost.wire import messages as wire
from worldhost.wire.connection import RefusedError

AFAR = {"X-Forwarded-For": "203.0.113.7"}


def visitor(daemon, name="", **hello):
    return Guest(daemon.room_address("main"), name, **hello)


async def is_refused(daemon, **hello):
    try:
        async with visitor(daemon, **hello):
            return False
    except RefusedError:
        return True


async def ticket_from(api):
    return (await done(api.get("rooms/main")))["screen"].partition("#ticket=")[2]


async def set_password(api, password):
    await done(api.post("rooms/main/access", json={"password": password}))


async def co_host(api):
    link = await done(api.post("rooms/main/links", json={"name": "Cleo"}))
    return link["id"], link["link"].partition("#key=")[2]


async def test_a_new_password_ends_a_screens_link_but_not_the_hosts_open_projector(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        ticket = await ticket_from(api)
        async with (
            visitor(daemon, screen=True, ticket=ticket) as projector,
            visitor(daemon, screen=True, ticket=ticket) as copy,
            visitor(daemon, screen=True) as typed_in_here,
        ):
            async with visitor(daemon, screen=True, ticket=await ticket_from(api)) as unplugged:
                pass
            await until(lambda: len(daemon.rooms["main"].endpoint.world.screens) == 3)
            await set_password(api, "first")
            await until(copy.task.done)
            await set_password(api, "")
            assert not projector.task.done()
            assert not typed_in_here.task.done()
            await daemon.registry.close("main")
    async with daemon_in(tmp_path, board="venice", password="from the config") as daemon:
        await daemon.registry.open("main")
        assert not await is_refused(daemon, screen=True, token=projector.mirror.welcome.token)
        assert await is_refused(daemon, screen=True, token=unplugged.mirror.welcome.token)
        assert await is_refused(daemon, screen=True, ticket=ticket)


@pytest.mark.parametrize("has_link", [True, False])
async def test_a_screen_from_afar_is_not_the_hosts_projector(tmp_path, has_link):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        hello = {"t": "hello", "version": 1, "screen": True, "ticket": await ticket_from(api) * has_link}
        async with api.ws_connect(f"{daemon.room_address('main')}ws", headers=AFAR) as socket:
            await socket.send_json(hello)
            assert (await socket.receive_json())[0]["t"] == "welcome"
            await set_password(api, "first")
            assert [frame.json() async for frame in socket][-1][-1]["reason"] == "password"


async def test_revoking_a_co_host_ends_their_screens_and_all_links(tmp_path):
    async with daemon_in(tmp_path, board="venice", password="first") as daemon, console_api(daemon) as api:
        id, key = await co_host(api)
        async with aiohttp.ClientSession(f"{daemon.local_address}console/api/") as theirs:
            theirs.headers["X-Host-Key"] = key
            their_ticket, ticket = await ticket_from(theirs), await ticket_from(api)
        async with (
            visitor(daemon, screen=True, ticket=ticket) as projector,
            visitor(daemon, screen=True, ticket=their_ticket) as by_link,
            visitor(daemon, screen=True, key=key) as by_key,
        ):
            await done(api.post(f"rooms/main/links/{id}/revoke"))
            await until(lambda: by_link.task.done() and by_key.task.done())
            assert await is_refused(daemon, screen=True, ticket=ticket)
            assert not projector.task.done()
            await done(api.post("rooms/main/screen/renew"))
            await until(projector.task.done)


@pytest.mark.parametrize("remedy", ["!kick Mia", "!ban Mia", "console", "!newcode"])
async def test_a_renewed_code_ends_with_the_devices_that_came_by_it(tmp_path, remedy):
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        console_api(daemon) as api,
        host_of(daemon) as host,
    ):
        async with visitor(daemon, "Mia") as mia:
            mia.say("!join")
            await mia.hears("takes seat")
        first = mia.mirror.welcome
        async with visitor(daemon, code=first.code) as thief:
            if remedy == "console":
                await done(api.post("rooms/main/code/renew", params={"person": f"web:{first.you}"}))
            elif remedy == "!newcode":
                async with visitor(daemon, token=first.token) as mia:
                    mia.say(remedy)
                    await mia.hears("new private code")
                    assert mia.mirror.welcome.code != first.code
            else:
                host.say(remedy)
            await until(thief.task.done)
        if remedy == "!ban Mia":
            assert await is_refused(daemon, name="Other", token=thief.mirror.welcome.token)
            host.say("!unban Mia")
            await until(lambda: not daemon.rooms["main"].live.room.state.people[f"web:{first.you}"].banned)
        assert await is_refused(daemon, code=first.code)
        async with visitor(daemon, "Other", token=thief.mirror.welcome.token) as again:
            assert again.mirror.welcome.you != first.you
        async with visitor(daemon, token=first.token) as mia:
            assert mia.mirror.welcome.you == first.you
        assert not await is_refused(daemon, code=mia.mirror.welcome.code)


async def test_a_guest_on_a_second_device_renews_their_code_and_stays(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon:
        async with visitor(daemon, "Mia") as mia:
            first = mia.mirror.welcome
        async with visitor(daemon, code=first.code) as second:
            for _ in range(4):
                second.say("!newcode")
            await second.hears("ten minutes")
            assert len({each.code for each in second.got(wire.Welcome)}) == 4
        async with visitor(daemon, token=second.mirror.welcome.token) as back:
            assert back.mirror.welcome.you == first.you


async def test_a_code_from_before_a_new_password_needs_it(tmp_path):
    async with daemon_in(tmp_path, board="venice", password="first") as daemon, console_api(daemon) as api:
        async with visitor(daemon, "Mia", password="first") as mia:
            code, token = mia.mirror.welcome.code, mia.mirror.welcome.token
        assert not await is_refused(daemon, code=code)
        await set_password(api, "second")
        assert not await is_refused(daemon, token=token)
        assert not await is_refused(daemon, code=code, password="second")
        assert await is_refused(daemon, code=code)


async def test_a_restore_brings_back_nothing_that_was_withdrawn(tmp_path):
    data, backup = tmp_path / "data", tmp_path / "friday"
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await set_password(api, "first")
        (id, key), ticket, host_key = await co_host(api), await ticket_from(api), daemon.gate.keys.host_key
        async with visitor(daemon, "Mia", password="first") as mia:
            first = mia.mirror.welcome
    assert worldhost("backup", "--data", data, "-o", backup).returncode == 0
    (data / "keys.json").unlink()
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await done(api.post(f"rooms/main/links/{id}/revoke"))
        await done(api.post("rooms/main/code/renew", params={"person": f"web:{first.you}"}))
        await set_password(api, "second")
        present_key = daemon.gate.keys.host_key
    assert worldhost("restore", "--data", data, "--from", backup).returncode == 0
    async with daemon_in(tmp_path, board="venice") as daemon:
        assert daemon.gate.keys.host_key == present_key
        for hello in (
            {"key": key},
            {"key": host_key},
            {"screen": True, "ticket": ticket},
            {"code": first.code, "password": "second"},
            {"name": "Eve", "password": "first"},
        ):
            assert await is_refused(daemon, **hello), hello
        async with visitor(daemon, token=first.token, password="second") as mia:
            assert mia.mirror.welcome.you == first.you


async def test_a_room_of_the_consoles_outlasts_an_older_backup_and_comes_alone_out_of_a_newer(tmp_path):
    data, older, newer = tmp_path / "data", tmp_path / "older", tmp_path / "newer"
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await set_password(api, "first")
        assert worldhost("backup", "--data", data, "-o", older).returncode == 0
        await done(api.post("rooms", json={"name": "later", "password": "sesame"}))
        async with host_of(daemon) as host, visitor(daemon, "Dan", password="first"):
            host.say("!ban Dan")
            await host.hears("Dan is banned")
    assert worldhost("backup", "--data", data, "-o", newer).returncode == 0
    assert "lacks 1 of the room's bans" in worldhost("restore", "--data", data, "--from", older).stdout
    elsewhere = tmp_path / "elsewhere"
    assert (
        worldhost("restore", "--data", elsewhere / "data", "--from", newer, "--room", "later").returncode == 0
    )
    for folder in (tmp_path, elsewhere):
        async with daemon_in(folder, board="venice") as daemon:
            assert daemon.rooms["later"].endpoint.password == "sesame"
