"""The secrets that were withdrawn. The list only grows, so that no backup can bring one back."""

import hashlib
from collections.abc import Set
from pathlib import Path

from msgspec import Struct

from worldhost.files.versioned import read_versioned, write_versioned

FILE = "withdrawn.json"
FORMAT = 1


class _StoredWithdrawals(Struct, frozen=True):
    format: int
    marks: list[str]


def mark_of_secret(secret: str) -> str:
    """Return a digest by which a secret can be known again, and which lets nobody in."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:16]


def read_withdrawals(folder: Path) -> set[str]:
    if not (folder / FILE).exists():
        return set()
    damaged = "This list of withdrawn links and codes is damaged. Delete it, and check who your co-hosts are."
    stored = read_versioned(folder / FILE, _StoredWithdrawals, FORMAT, damaged=damaged, limit=2**26)
    return set(stored.marks)


def write_withdrawals(folder: Path, marks: Set[str]) -> None:
    write_versioned(folder / FILE, _StoredWithdrawals(FORMAT, sorted(marks)))
