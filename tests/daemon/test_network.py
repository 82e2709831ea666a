import asyncio
import json
import sys
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.evenings import console_api
from worldhost.agenda.plan import Play
from worldhost.daemon import addresses, reach
from worldhost.daemon import daemon as daemon_module
from worldhost.daemon.config import Config, Server
from worldhost.daemon.daemon import Daemon
from worldhost.daemon.network import ranked
from worldhost.site.rooms import ReachChange
from worldhost.wire.connection import Lost


@pytest.mark.parametrize(
    ("adapters", "wanted"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.23")], "192.168.1.23"),
        ([("virbr0", "192.168.122.1"), ("enp3s0", "10.4.0.7")], "10.4.0.7"),
        (
            [("VirtualBox Host-Only Adapter", "192.168.56.1"), ("Intel(R) Wi-Fi 6", "172.20.10.2")],
            "172.20.10.2",
        ),
        ([("utun3", "10.8.0.2"), ("en5", "169.254.3.4"), ("en0", "10.9.0.5")], "10.9.0.5"),
        *(
            ([(vpn, "10.2.0.2"), ("Ethernet", "172.20.10.2")], "172.20.10.2")
            for vpn in ("WireGuard Tunnel", "NordLynx", "proton0", "ipsec0", "ppp0", "CloudflareWARP")
        ),
        ([("Ethernet 3", "192.168.56.1"), ("WLAN", "10.4.0.7")], "10.4.0.7"),
        ([("lo", "127.0.0.1"), ("eth0", "169.254.3.4")], None),
    ],
)
def test_the_address_that_a_guests_phone_can_reach_is_chosen(adapters, wanted):
    assert next(iter(ranked(adapters)), None) == wanted


@pytest.mark.parametrize(
    ("server", "found", "front", "only_here"),
    [
        ({}, "192.168.1.23", "http://127.0.0.1:8642/", True),
        ({"listen": "0.0.0.0"}, "192.168.1.23", "http://192.168.1.23:8642/", False),
        ({"listen": "0.0.0.0"}, None, "http://127.0.0.1:8642/", True),
        ({"listen": "::1"}, None, "http://[::1]:8642/", True),
        ({"public_url": "https://example.org/play"}, None, "https://example.org/play/", False),
    ],
)
def test_links_of_a_daemon_that_is_never_started(tmp_path, monkeypatch, server, found, front, only_here):
    monkeypatch.setattr(addresses, "network_addresses", lambda: [found] if found else [])
    daemon = Daemon(Config(Server(data=str(tmp_path), **server), {}))
    daemon.addresses.port = 8642
    assert (daemon.room_address("main"), daemon.is_only_here("main")) == (f"{front}r/main/", only_here)


@pytest.fixture
def network(monkeypatch):
    """This machine's addresses. Further ones of the loopback range stand for those on a Wi-Fi."""
    found = ["127.0.0.2", "127.0.0.3"]
    monkeypatch.setattr(reach, "network_addresses", lambda: list(found))
    monkeypatch.setattr(reach, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(daemon_module, "LOOK_SECONDS", 0.02)
    return found


async def answers_at(daemon, host):
    async with aiohttp.ClientSession() as http:
        try:
            return (await http.get(f"http://{host}:{daemon.port}/healthz")).ok
        except aiohttp.ClientConnectionError:
            return False


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
async def test_the_switch_acts_at_once_follows_the_network_and_is_remembered(tmp_path, network):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        assert (daemon.reach.view("main").mode, await answers_at(daemon, "127.0.0.2")) == ("here", False)
        await api.post("reach", json={"wifi": True})
        assert (await answers_at(daemon, "127.0.0.2"), daemon.reach.view("main").is_unreached) == (True, True)
        await api.post("reach", json={"address": "127.0.0.3"})
        assert (await answers_at(daemon, "127.0.0.2"), await answers_at(daemon, "127.0.0.3")) == (False, True)
        network[:] = ["127.0.0.4"]
        await until(lambda: "127.0.0.4" in room_of(daemon).current.address)
        assert daemon.console_link.startswith("http://127.0.0.1:")
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        async with Guest(daemon.room_address("main"), "Ann") as ann:
            assert "127.0.0.4" in ann.mirror.welcome.link
            await api.post("reach", json={"wifi": False})
            await until(lambda: ann.got(Lost))
        assert not await answers_at(daemon, "127.0.0.4")


async def test_an_address_of_ones_own_holds_until_the_config_names_another(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        assert (await api.post("reach", json={"own_address": "games.example.org"})).status == 400
        await api.post("reach", json={"own_address": "https://games.example.org"})
        assert (await api.get("me", headers={"Origin": "https://games.example.org"})).ok
    for server, wanted in ((None, "games"), ({"public_url": "https://newer.example.org/"}, "newer")):
        async with daemon_in(tmp_path, server, board="venice") as daemon:
            assert daemon.room_address("main") == f"https://{wanted}.example.org/r/main/"


async def test_two_changes_at_once_both_hold(tmp_path, monkeypatch):
    monkeypatch.setattr(reach, "network_addresses", list)
    changes = ReachChange(own_address="https://games.example.org"), ReachChange(wifi=True)
    async with daemon_in(tmp_path, board="venice") as daemon:
        await asyncio.gather(*map(daemon.reach.choose, changes))
        kept = json.loads((daemon.data.path / "reach.json").read_text())
    assert (kept["own_address"], kept["wifi"]) == ("https://games.example.org", True)


async def test_sleep_is_held_off_for_guests_and_before_an_evening(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon:
        for hours, need in ((30, ""), (2, "running")):
            at = f"{datetime.now(UTC) + timedelta(hours=hours):%Y-%m-%d %H:%M}"
            await daemon.registry.set_evening("main", [Play("mastermind")], (at, "UTC"))
            assert daemon.needs == need
        async with Guest(daemon.address, "Ann"):
            assert daemon.needs == "presenting"
