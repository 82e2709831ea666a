"""A co-host's link, tried on every call of the console."""

import aiohttp

from tests.support.daemons import daemon_in
from tests.support.evenings import console_api
from worldhost.access.gate import Limits
from worldhost.site.routes import make_site

# A new call is refused to co-hosts until it is listed here.
FOR_ANY_HOST = {"GET me", "GET games", "GET rooms"}
FOR_THEIR_ROOM = {
    "GET ",
    *(f"GET /{path}" for path in ("secrets", "boards/{game}", "themes", "people", "code", "pass", "results")),
    *(f"GET /{path}" for path in ("results.{form}", "replays/{number}")),
    *(f"GET /{path}" for path in ("reports/{number}", "reports/{number}/{by}.csv")),
    *(f"POST /{path}" for path in ("open", "close", "access", "play", "evening", "asks/{number}")),
    "POST /reports/{number}/practise",
}


class Values(dict):
    def __missing__(self, name):
        return "1"


def calls_of(daemon):
    """Closing comes last."""
    routes = [each for each in make_site(daemon).router.routes() if "/api/" in each.resource.canonical]
    calls = [(each.method, each.resource.canonical.removeprefix("/console/api/")) for each in routes]
    calls = [call for call in calls if not call[1].startswith("studio/")]  # which the studio's tests try
    return sorted(calls, key=lambda call: call[1].endswith("/close"))


def filled(path, room):
    return path.format_map(Values(room=room, game="crosswords", form="csv", by="word"))


async def test_a_co_hosts_link_opens_its_own_room_and_nothing_else_until_it_is_revoked(tmp_path):
    limits = {"limits": Limits(wrong_secrets_per_minute=1000)}
    async with daemon_in(tmp_path, limits, board="venice") as daemon, console_api(daemon) as api:
        await daemon.registry.open("other")
        link = await (await api.post("rooms/main/links", json={"name": "Cleo"})).json()
        address, _, key = link["link"].partition("#key=")
        async with aiohttp.ClientSession(f"{address}api/", headers={"X-Host-Key": key}) as co_host:
            assert [room["name"] for room in await (await co_host.get("rooms")).json()] == ["main"]
            assert await (await co_host.get("me")).json() == {"owner": False}
            allowed = {"other": set(), "nowhere": set(), "main": set()}
            for room, passed in allowed.items():
                for method, path in calls_of(daemon):
                    response = await co_host.request(method, filled(path, room), json={})
                    assert response.status < 500
                    assert daemon.gate.keys.host_key.encode() not in await response.read()
                    if response.status != 403:
                        passed.add(f"{method} {path.removeprefix('rooms/{room}')}")
            assert allowed == {
                "other": FOR_ANY_HOST,
                "nowhere": FOR_ANY_HOST,
                "main": FOR_ANY_HOST | FOR_THEIR_ROOM,
            }
            assert list(daemon.rooms) == ["other"]

            await api.post(f"rooms/main/links/{link['id']}/revoke")
            for method, path in calls_of(daemon):
                assert (await co_host.request(method, filled(path, "main"))).status == 401
