"""The daemon's port, and this machine's address on the local network."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

from worldhost.errors import UserError

# Containers, virtual machines and VPNs have addresses that a guest's phone cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|bridge|ppp)|virtual|vmware|vpn"
    r"|tunnel|wireguard|tailscale|zerotier|nordlynx|proton|warp|ipsec|hamachi|anyconnect|forti|pangp",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless", re.IGNORECASE)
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
            f"worldhost cannot listen on {host}, port {port} ({cause}). Check --listen and --port."
        ) from None


def network_addresses() -> list[str]:
    """This machine's addresses on adapters that are up, the likeliest first. Nothing is sent."""
    import psutil

    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:
        return []
    return ranked(
        # Whatever a VPN's adapter is called, it seldom has a hardware address.
        (name if any(each.family == psutil.AF_LINK for each in found) else "vpn", each.address)
        for name, found in adapters.items()
        for each in found
        if each.family == socket.AF_INET and name in states and states[name].isup
    )


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Of adapters' names and IPv4 addresses, those that are most like a home's or a school's first."""
    found = [
        (
            bool(_VIRTUAL.search(name)),
            not ip.is_private,
            not _WIRELESS.search(name),
            address[:8] != "192.168.",
            ip,
        )
        for name, address in adapters
        if not ((ip := IPv4Address(address)).is_loopback or ip.is_link_local or ip.is_unspecified)
    ]
    return list(dict.fromkeys(str(each[-1]) for each in sorted(found)))
