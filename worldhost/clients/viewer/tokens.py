"""Who this user was in each room, so that they get their seat and score back on the next run."""

import contextlib
import re
from pathlib import Path

import msgspec
import platformdirs

from worldhost.errors import NewerError, UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import read_versioned

FORMAT = 1
_KEPT = 200


class Identity(msgspec.Struct, frozen=True):
    address: str
    name: str
    token: str


class _StoredTokens(msgspec.Struct):
    format: int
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
        return read_versioned(_path(), _StoredTokens, FORMAT, damaged="This file is damaged.")
    except NewerError:
        return _StoredTokens(FORMAT + 1)
    except UserError:
        return _StoredTokens(FORMAT)
