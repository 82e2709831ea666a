"""Who this user was in each room, so that they get their seat and score back on the next run."""

import contextlib
import re
from pathlib import Path

import msgspec
import platformdirs

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes, write_whole

FORMAT = 1
_KEPT = 200


class Identity(msgspec.Struct, frozen=True):
    address: str
    name: str
    token: str


class _Versioned(msgspec.Struct):
    format: int


class _StoredTokens(_Versioned):
    identities: list[Identity] = []  # the latest last


def recall(address: str, name: str = "") -> Identity | None:
    """The identity with that name on a room's daemon, or with no name the latest one."""
    known = (one for one in reversed(_read().identities) if _daemon(one.address) == _daemon(address))
    return next((one for one in known if name.casefold() in ("", one.name.casefold())), None)


def keep(identity: Identity) -> None:
    """Raises UserError if it cannot be written."""
    file = _read()
    if file.format > FORMAT:
        raise UserError("A newer worldhost wrote this file. Use that one.", _path())
    replaced = recall(identity.address, identity.name)
    others = [one for one in file.identities if one != replaced]
    with contextlib.suppress(OSError):  # writing fails next, with a better message
        _path().parent.mkdir(parents=True, exist_ok=True)
    write_whole(
        _path(), msgspec.json.encode(_StoredTokens(FORMAT, [*others, identity][-_KEPT:])), private=True
    )


def _daemon(address: str) -> str:
    """A token is good in all of a daemon's rooms."""
    return re.sub(r"/r/[^/]+/$", "/", address)


def _path() -> Path:
    return platformdirs.user_state_path("worldhost", appauthor=False) / "viewer.json"


def _read() -> _StoredTokens:
    try:
        data = read_bytes(_path(), 1024 * 1024)
        version = msgspec.json.decode(data, type=_Versioned).format
        return _StoredTokens(version) if version > FORMAT else msgspec.json.decode(data, type=_StoredTokens)
    except (UserError, ValueError):
        return _StoredTokens(FORMAT)
