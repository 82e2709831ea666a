"""Keeps the console's choices whole while a backup is put back: its later rooms, and present passwords."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

from worldhost.daemon.choices import Choice, write_choices
from worldhost.daemon.old_choices import read_choices
from worldhost.errors import UserError


@contextlib.contextmanager
def keeping_choices(path: Path) -> Iterator[None]:
    """A password was changed to shut someone out, and a room made since still has its journal."""
    try:
        before = {name: each for name, each in read_choices(path).items() if isinstance(each, Choice)}
    except UserError:  # which may be what the restore is for
        before = {}
    try:
        yield
    finally:
        if any(each.password is not None or each.config is None for each in before.values()):
            _put_back(path, before)


def bring_room(path: Path, backups: Path, room: str) -> None:
    """For a room that is restored alone: what the console chose for it, unless it has choices here."""
    here, there = read_choices(path), read_choices(backups).get(room)
    rooms = {name: each for name, each in here.items() if isinstance(each, Choice)}
    if isinstance(there, Choice) and room not in here and len(rooms) == len(here):
        write_choices(path, rooms | {room: there})


def _put_back(path: Path, before: dict[str, Choice]) -> None:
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
        if was.config is None and name not in rooms:
            rooms[name] = was
        elif was.password is not None:
            now = rooms.get(name) or Choice(config=was.config)
            config = now.config and was.config and now.config | {"password": was.config["password"]}
            rooms[name] = structs.replace(now, password=was.password, config=config or now.config)
    if rooms != restored:
        write_choices(path, rooms)
