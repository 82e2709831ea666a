"""The daemon's secrets: the host key, and the one that signs people's tokens."""

import base64
import hmac
import secrets
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import read_versioned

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
        return f"{claim}.{self._signature(claim)}"

    def screen_ticket(self, room: str) -> str:
        """Lets a screen watch this room, whatever its password."""
        return self._signature(f"screen of {room}")[:24]

    def page_pass(self, room: str, password: str, page: str = "") -> str:
        """Opens a page of a room, or with no `page` all of them, until its password changes."""
        return self._signature(f"page {page} of {room} under {password}")[:24]

    def read_token(self, token: str) -> tuple[str, str] | None:
        """The person and the name in a token that this daemon gave."""
        try:
            person, written_name, _ = token.split(".")
            name = base64.urlsafe_b64decode(written_name).decode()
        except ValueError:
            return None
        return (person, name) if is_same_secret(token, self.token(person, name)) else None

    def _signature(self, claim: str) -> str:
        return hmac.digest(self.signing_key.encode(), claim.encode(), "sha256")[:20].hex()


def is_same_secret(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), wanted.encode())


def new_keys() -> Keys:
    return Keys(secrets.token_hex(16), secrets.token_hex(32))


def load_keys(path: Path) -> Keys:
    """Made at the first start."""
    if not path.exists():
        write_whole(path, msgspec.json.format(msgspec.json.encode(new_keys())) + b"\n", private=True)
    remedy = "Restore it from a backup, or delete it; everyone then enters as someone new."
    keys = read_versioned(
        path, Keys, FORMAT, noun="file of keys", damaged=f"This file of keys is damaged. {remedy}"
    )
    if min(len(keys.host_key), len(keys.signing_key)) < 16:
        raise UserError("A key here is too easy to guess. Give each at least 16 characters.", path)
    return keys
