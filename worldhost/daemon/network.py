"""The daemon's port, and this machine's address on the local network."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

from worldhost.errors import UserError

# Containers, virtual machines and VPNs have addresses that a guest's phone cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|tailscale|bridge)|virtual|vmware|vpn",
    re.IGNORECASE,
)
# Windows numbers its socket errors from 10000, and has no words for them.
_FORBIDDEN = "this port is reserved, or needs an administrator"
_CAUSES = {
    errno.EADDRNOTAVAIL: "this machine has no such address",
    errno.EACCES: _FORBIDDEN,
    10013: _FORBIDDEN,
}


def listen_on(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            raise UserError(
                f"Port {port} is in use. Choose another with --port, or any free one with --port 0."
            ) from None
        cause = _CAUSES.get(code or 0) or (
            os.strerror(code) if code and 0 < code < 1000 else "no such address"
        )
        raise UserError(
            f"The daemon cannot listen on {host}, port {port} ({cause}). Check --listen and --port."
        ) from None


def local_network_address() -> str | None:
    """From its own adapters. Nothing is sent."""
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
