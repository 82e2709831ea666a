"""Who this user was in each room, so that they get their seat and score back on the next run."""

import re

import msgspec

from worldhost.clients.viewer.own_files import OwnFile, read_own, write_own

_FILE = "viewer.json"
_KEPT = 200


class Identity(msgspec.Struct, frozen=True):
    address: str
    name: str
    token: str


class _StoredTokens(OwnFile):
    identities: tuple[Identity, ...] = ()  # the latest last


def recall(address: str, name: str = "") -> Identity | None:
    """The identity with that name on a room's daemon, or with no name the latest one."""
    identities = read_own(_FILE, _StoredTokens).identities
    known = (one for one in reversed(identities) if _daemon(one.address) == _daemon(address))
    return next((one for one in known if name.casefold() in ("", one.name.casefold())), None)


def keep(identity: Identity) -> None:
    """Raises UserError if it cannot be written."""
    file, replaced = read_own(_FILE, _StoredTokens), recall(identity.address, identity.name)
    file.identities = (*(one for one in file.identities if one != replaced), identity)[-_KEPT:]
    write_own(_FILE, file)


def _daemon(address: str) -> str:
    """A token is good in all of a daemon's rooms."""
    return re.sub(r"/r/[^/]+/$", "/", address)
