"""The daemon's secrets: the host key, and the one that signs people's tokens."""

import base64
import hmac
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.errors import UserError, refuse_newer
from worldhost.files.disk import read_bytes, write_whole

FORMAT = 1


class Keys(Struct, frozen=True):
    host_key: str
    signing_key: str
    format: int = FORMAT

    def __repr__(self) -> str:
        return "Keys(…)"

    def token(self, person: str, name: str) -> str:
        """A token carries its person and name, so the daemon stores nothing for a passer-by."""
        claim = f"{person}.{base64.urlsafe_b64encode(name.encode()).decode()}"
        return f"{claim}.{hmac.digest(self.signing_key.encode(), claim.encode(), 'sha256')[:20].hex()}"

    def read_token(self, token: str) -> tuple[str, str] | None:
        """The person and the name in a token that this daemon gave."""
        try:
            person, written_name, _ = token.split(".")
            name = base64.urlsafe_b64decode(written_name).decode()
        except ValueError:
            return None
        return (person, name) if is_same_secret(token, self.token(person, name)) else None


def is_same_secret(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def new_keys() -> Keys:
    return Keys(secrets.token_hex(16), secrets.token_hex(32))


def load_keys(path: Path) -> Keys:
    """Made at the first start."""
    if not path.exists():
        write_whole(path, msgspec.json.format(msgspec.json.encode(new_keys())) + b"\n", private=True)
    try:
        keys = msgspec.json.decode(read_bytes(path, 4096).removeprefix(b"\xef\xbb\xbf"), type=Keys)
    except (msgspec.MsgspecError, UnicodeError):
        remedy = "Restore it from a backup, or delete it; everyone then enters as someone new."
        raise UserError(f"This file of keys is damaged. {remedy}", path) from None
    refuse_newer("file of keys", keys.format, FORMAT, path)
    if min(len(keys.host_key), len(keys.signing_key)) < 16:
        raise UserError("A key here is too easy to guess. Give each at least 16 characters.", path)
    return keys
