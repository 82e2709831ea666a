"""A room's `secondlife:` part of the config, and the key that its scripts call with."""

import re
import secrets
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes, write_whole
from worldhost.text.wording import phrase_in

NAME = "secondlife"
PROTOCOL = 1  # of the scripts' calls, which bridge.py describes
BANK_PRIMS = 250  # a linked object holds 256
MOST_PRIMS = 4 * BANK_PRIMS  # each bank keeps one of OpenSimulator's few HTTP threads waiting

_KEY_FILE = "key.txt"
_KEY_FORMAT = "1"

Avatar = Annotated[str, Meta(min_length=2, max_length=200)]


class SecondLifeSettings(Struct, frozen=True, kw_only=True):
    hosts: tuple[Avatar, ...] = ()  # avatars' keys or account names
    channel: Annotated[int, Meta(ge=1, le=9999)] = 7  # "/7 text" whispers to the game
    scale: Annotated[float, Meta(ge=0.2, le=1)] = 0.4  # metres to one unit of the scene
    distance: Annotated[float, Meta(ge=1, le=20)] = 8.0  # from the desk to the wall
    radius: Annotated[float, Meta(ge=5, le=90)] = 20.0  # who is this near to the desk is in the room
    prims: Annotated[int, Meta(ge=10, le=MOST_PRIMS)] | None = None  # None is what the room's games need

    def is_host(self, key: str, account: str) -> bool:
        return any(host.strip().lower() == key or _plain(host) == _plain(account) for host in self.hosts)


def _plain(account: str) -> str:
    """ "Hana Resident", "hana.resident" and "hana" are one account. A visitor's "@grid" stays in it."""
    return re.sub(r"[.\s]+", " ", account.lower()).strip().removesuffix(" resident")


def script_key(folder: Path) -> str:
    """Made by whichever needs it first: the daemon or the pack."""
    path = folder / _KEY_FILE
    if not path.exists():
        write_whole(path, f"{_KEY_FORMAT} {secrets.token_hex(16)}\n".encode(), private=True)
    found = re.fullmatch(
        rf"\W*{_KEY_FORMAT} ([0-9a-f]{{32}})\s*", read_bytes(path, 200).decode(errors="replace")
    )
    if not found:
        raise UserError(phrase_in("secondlife", "sl_key_damaged"), path)
    return found[1]


def has_key(folder: Path) -> bool:
    return (folder / _KEY_FILE).exists()
