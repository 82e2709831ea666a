"""Keeps the rooms' present passwords while an older file of the console's choices is put back."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from worldhost.daemon.choices import Choice, write_choices
from worldhost.daemon.old_choices import read_choices
from worldhost.errors import UserError


@contextlib.contextmanager
def keeping_passwords(path: Path) -> Iterator[None]:
    """A password was changed to shut someone out, so a restore must not change it back."""
    try:
        before = {name: each for name, each in read_choices(path).items() if isinstance(each, Choice)}
    except UserError:  # which may be what the restore is for
        before = {}
    try:
        yield
    finally:
        if any(each.password is not None for each in before.values()):
            _put_passwords_back(path, before)


def _put_passwords_back(path: Path, before: dict[str, Choice]) -> None:
    restored = read_choices(path)
    rooms = {name: each for name, each in restored.items() if isinstance(each, Choice)}
    if len(rooms) < len(restored):  # a file from before 1.2.0 cannot take them
        chosen = {
            name: each.access.password
            for name, each in restored.items()
            if not isinstance(each, Choice) and each.access
        }
        if any(each.password not in (None, chosen.get(name, "")) for name, each in before.items()):
            write_choices(path, before)
        return
    for name, was in before.items():
        if was.password is not None and (name in rooms or was.config):
            now = rooms.get(name) or Choice(config=was.config)
            config = now.config and was.config and now.config | {"password": was.config["password"]}
            rooms[name] = structs.replace(now, password=was.password, config=config or now.config)
    if rooms != restored:
        write_choices(path, rooms)
