"""The daemon's secrets: the host key, and the one that signs people's tokens."""

import base64
import contextlib
import hmac
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.access.withdrawals import mark_of_secret, read_withdrawals
from worldhost.errors import UserError
from worldhost.files.versioned import read_versioned, write_versioned

FORMAT = 1


class Keys(Struct, frozen=True):
    host_key: str
    signing_key: str
    format: int = FORMAT

    def __repr__(self) -> str:
        return "Keys(…)"

    def token(self, person: str, name: str, code: str = "") -> str:
        """Sign a person and name, so that the daemon stores nothing for a passer-by.

        `code` is the mark of the private code with which they came. The token ends with that code.
        """
        claim = ".".join([person, base64.urlsafe_b64encode(name.encode()).decode(), *filter(None, [code])])
        return f"{claim}.{self.sign(claim)}"

    def page_pass(self, room: str, password: str, page: str = "") -> str:
        """Opens a page of a room, or with no `page` all of them, until its password changes."""
        return self.sign(f"page {page} of {room} under {password}")[:24]

    def read_token(self, token: str) -> tuple[str, str, str] | None:
        """Return the person, the name and the code's mark in a token that this daemon gave."""
        try:
            person, written_name, *codes, _ = token.split(".")
            claimed = person, base64.urlsafe_b64decode(written_name).decode(), "".join(codes)
        except ValueError:
            return None
        return claimed if is_same_secret(token, self.token(*claimed)) else None

    def sign(self, claim: str) -> str:
        return hmac.digest(self.signing_key.encode(), claim.encode(errors="replace"), "sha256")[:20].hex()


def is_same_secret(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def new_keys() -> Keys:
    return Keys(secrets.token_hex(16), secrets.token_hex(32))


def load_keys(path: Path) -> Keys:
    """Read the keys, or make them at the first start. A restored host key that was withdrawn is replaced."""
    if not path.exists():
        write_versioned(path, new_keys())
    keys = _read(path)
    if min(len(keys.host_key), len(keys.signing_key)) < 16:
        raise UserError("A key here is too easy to guess. Give each at least 16 characters.", path)
    if mark_of_secret(keys.host_key) in read_withdrawals(path.parent):
        write_versioned(path, keys := Keys(new_keys().host_key, keys.signing_key))
    return keys


def restored(backups: Path, present: Path) -> bytes:
    """Return a backup's file of keys. If its host key was withdrawn since, the present one stays."""
    with contextlib.suppress(UserError):  # which may be what the restore is for
        old = _read(backups)
        if mark_of_secret(old.host_key) in read_withdrawals(present.parent):
            return msgspec.json.encode(Keys(_read(present).host_key, old.signing_key))
    return backups.read_bytes()


def _read(path: Path) -> Keys:
    remedy = "Restore it from a backup, or delete it; everyone then enters as someone new."
    return read_versioned(
        path, Keys, FORMAT, noun="file of keys", damaged=f"This file of keys is damaged. {remedy}"
    )
