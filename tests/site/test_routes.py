"""Every route and socket, tried as each kind of visitor against the table in docs/routes.md."""

import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

import aiohttp

from tests.support.daemons import Guest, daemon_in
from tests.support.evenings import console_api
from worldhost.access.gate import Limits
from worldhost.agenda.plan import Play
from worldhost.site.routes import make_site

TABLE = Path(__file__).parents[2] / "docs" / "routes.md"
ROLES = ("stranger", "guest", "screen", "co-host", "host")
VALUES = {"game": "crosswords", "form": "csv", "by": "word"}  # any other part of a path is "1"


def table():
    """Each route, with the row of the table that is named as its section is."""
    top, *sections = TABLE.read_text("utf-8").split("\n## ")
    rows = {name: cells.split(" | ") for name, cells in re.findall(r"(?m)^\| (.*?) \| (.*) \|$", top)}
    return {
        route: dict(zip(ROLES, rows[section.partition("\n")[0]], strict=True))
        for section in sections
        for route in re.findall(r"(?m)^(?:[A-Z]+|\*) /\S*$", section)
    }


def routes_of(daemon):
    """Closing a room comes last."""
    routes = (f"{each.method} {each.resource.canonical}" for each in make_site(daemon).router.routes())
    return sorted((each for each in routes if not each.startswith("HEAD")), key=lambda r: "/close" in r)


def with_a_class(folder):
    limits = {"limits": Limits(wrong_secrets_per_minute=10_000)}
    return daemon_in(folder, limits, board="venice", password="sesame", settings={"preset": "class"})


async def visitors(daemon):
    """What each of them holds for the room main, as the fields of a hello."""
    async with (
        console_api(daemon) as api,
        Guest(daemon.room_address("main"), "Ann", password="sesame") as ann,
    ):
        link = await (await api.post("rooms/main/links", json={"name": "Cleo"})).json()
        screen = (await (await api.get("rooms/main")).json())["screen"]
    return {
        "stranger": {},
        "guest": {"token": ann.mirror.welcome.token},
        "screen": {"screen": True, "ticket": screen.partition("#ticket=")[2]},
        "co-host": {"key": link["link"].partition("#key=")[2]},
        "host": {"key": daemon.gate.keys.host_key},
    }


async def answer(http, route, room, hello, headers=()):
    """The status of a request that shows a visitor's secret in every way. A socket's refusal is a 403."""
    method, path = route.replace("*", "GET").split()
    path = path.format_map(defaultdict(lambda: "1", VALUES, room=room))
    if path.endswith("/ws"):
        try:
            async with http.ws_connect(path, headers=dict(headers)) as socket:
                await socket.send_json({"t": "hello", "version": 1, "name": "Ann", **hello})
                return 200 if (await socket.receive_json())[0]["t"] == "welcome" else 403
        except aiohttp.WSServerHandshakeError as error:
            return error.status
    secret = quote(hello.get("key") or hello.get("token") or hello.get("ticket", ""))
    headers = {"X-Host-Key": secret, "Cookie": f"guest={secret}", **dict(headers)}
    async with http.request(method, path, headers=headers, data="?" if method != "GET" else None) as reply:
        assert reply.status < 500, route
        return reply.status


def test_every_route_has_a_row_and_every_row_a_route(tmp_path):
    assert set(routes_of(daemon_in(tmp_path))) ^ set(table()) == set(), "Add or delete it in docs/routes.md"


async def test_each_route_lets_in_those_whom_its_row_names(tmp_path):
    async with with_a_class(tmp_path) as daemon, aiohttp.ClientSession(daemon.local_address) as http:
        await daemon.registry.open("other", Play(settings={"preset": "class"}, board="venice"), "other")
        held, rows, wrong = await visitors(daemon), table(), []
        for route in filter(rows.get, routes_of(daemon)):
            for role, hello in held.items():
                cell = rows[route][role]
                tries = [("main", cell != "no")]
                if role == "co-host" and "{room}" in route:
                    tries.insert(0, ("other", cell == "yes"))
                for room, may in tries:
                    if (await answer(http, route, room, hello) not in (401, 403)) != may:
                        wrong.append((route, role, room))
        assert wrong == []


async def test_a_revoked_co_host_is_a_stranger_everywhere(tmp_path):
    async with with_a_class(tmp_path) as daemon, aiohttp.ClientSession(daemon.local_address) as http:
        hello = (await visitors(daemon))["co-host"]
        async with console_api(daemon) as api:
            await api.post(f"rooms/main/links/{hello['key'].partition('-')[0]}/revoke")
        for route, row in table().items():
            if row["stranger"] == "no":
                assert await answer(http, route, "main", hello) in (401, 403), route


async def test_from_afar_a_room_that_is_not_shared_is_like_one_that_is_not_there(tmp_path):
    afar = {"Host": "far.example", "CF-Connecting-IP": "203.0.113.7"}
    async with (
        daemon_in(tmp_path, board="venice") as daemon,
        aiohttp.ClientSession(daemon.local_address) as http,
    ):
        daemon.gate.set_tunnel("https://far.example/", frozenset(["club"]))
        for route in routes_of(daemon):
            for hello in ({}, {"key": daemon.gate.keys.host_key}):
                if "{room}" in route:
                    found = [await answer(http, route, room, hello, afar) for room in ("main", "nowhere")]
                    assert found[0] == found[1], route
                elif route.endswith("/ws"):
                    assert await answer(http, route, "", hello, afar) == 404


async def test_no_socket_without_a_rooms_name_leads_a_stranger_into_an_unlisted_room(tmp_path):
    async with (
        daemon_in(tmp_path, board="venice", listed=False) as daemon,
        aiohttp.ClientSession(daemon.local_address) as http,
    ):
        for route in ("GET /ws", "GET /console/ws"):
            assert await answer(http, route, "", {}) == 403
            assert await answer(http, route, "", {"key": daemon.gate.keys.host_key}) == 200
        assert await answer(http, "GET /r/{room}/ws", "main", {"name": "Bo"}) == 200
