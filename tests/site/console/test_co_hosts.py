"""What a co-host is told. Which calls they may make is in tests/site/test_routes.py."""

import aiohttp

from tests.support.calls import done
from tests.support.daemons import daemon_in
from tests.support.evenings import console_api


async def co_host_api(api, room="main"):
    link = await done(api.post(f"rooms/{room}/links", json={"name": "Cleo"}))
    address, _, key = link["link"].partition("#key=")
    return aiohttp.ClientSession(f"{address}api/", headers={"X-Host-Key": key})


async def test_a_co_host_hears_of_no_other_room_and_not_of_the_host_key(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await daemon.registry.open("other")
        async with await co_host_api(api) as co_host:
            assert [room["name"] for room in await done(co_host.get("rooms"))] == ["main"]
            assert await done(co_host.get("me")) == {"owner": False}
            assert (await co_host.get("rooms/nowhere")).status == 403
            assert daemon.gate.keys.host_key not in repr(await done(co_host.get("rooms/main")))
