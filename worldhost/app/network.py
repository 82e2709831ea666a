"""Finds this machine's address on the local network, from its own adapters. Nothing is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

# Containers, virtual machines and VPNs have addresses that a guest's phone cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware|vpn",
    re.IGNORECASE,
)


def local_network_address() -> str | None:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return None
    return likeliest(
        (each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def likeliest(adapters: Iterable[tuple[str, str]]) -> str | None:
    """Of adapters' names and IPv4 addresses, the address that is most like a home's or a school's."""
    ranked = [
        (bool(_VIRTUAL.search(name)), not ip.is_private, not address.startswith("192.168."), ip)
        for name, address in adapters
        if not ((ip := IPv4Address(address)).is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return str(min(ranked)[-1]) if ranked else None
