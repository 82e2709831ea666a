import pytest

from worldhost.daemon import addresses
from worldhost.daemon.config import Config, Server
from worldhost.daemon.daemon import Daemon
from worldhost.daemon.network import ranked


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
    daemon.port = 8642
    assert (daemon.room_address("main"), daemon.is_only_here("main")) == (f"{front}r/main/", only_here)
