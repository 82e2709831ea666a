"""Requests as cloudflared passes them on: from loopback, with the visitor's address in two headers."""

import pytest
from aiohttp import web
from aiohttp.test_utils import make_mocked_request

from worldhost.access.gate import Gate, Limits
from worldhost.access.keys import new_keys


def request(remote="127.0.0.1", **headers):
    return make_mocked_request("GET", "/", {k.replace("_", "-"): v for k, v in headers.items()}).clone(
        remote=remote
    )


def test_limits_see_the_visitor_and_nobody_picks_their_own_address():
    gate = Gate(new_keys(), Limits())
    assert gate.address_of(request(CF_Connecting_IP="192.0.2.7", X_Forwarded_For="192.0.2.1")) == "192.0.2.1"
    gate.set_tunnel("https://one.example/")
    assert gate.address_of(request(CF_Connecting_IP="192.0.2.7", X_Forwarded_For="127.0.0.1")) == "192.0.2.7"
    assert gate.address_of(request("192.0.2.9", CF_Connecting_IP="192.0.2.7")) == "192.0.2.9"

    beside_a_proxy = Gate(new_keys(), Limits(), "https://games.example/")
    beside_a_proxy.set_tunnel("https://one.example/")
    forged = request(Host="games.example", CF_Connecting_IP="192.0.2.7", X_Forwarded_For="192.0.2.1")
    assert beside_a_proxy.address_of(forged) == "192.0.2.1"


def test_the_origin_follows_the_tunnels_address():
    gate, page = Gate(new_keys(), Limits()), request(Host="127.0.0.1:8642", Origin="https://one.example")
    gate.set_tunnel("https://one.example/")
    gate.check_origin(page)
    for later in ("https://two.example/", ""):
        gate.set_tunnel(later)
        with pytest.raises(web.HTTPForbidden):
            gate.check_origin(page)
