"""Finding a daemon's data, for the commands that read it."""

import argparse
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathlib import Path

    from worldhost.store.folder import DataFolder
    from worldhost.store.results import Result


def add_data_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="the config, if you use one")
    parser.add_argument("--data", metavar="DIR", help="as given to `worldhost serve`")


def data_folder(args: argparse.Namespace, *, may_be_new: bool = False) -> "DataFolder":
    from pathlib import Path

    from worldhost.daemon.config import read_server
    from worldhost.errors import UserError
    from worldhost.store.folder import KEYS, DataFolder

    data = DataFolder(args.data or (read_server(Path(args.config)).data if args.config else ""))
    try:
        is_data = may_be_new or (data.path / KEYS).exists() or bool(data.rooms())
    except OSError as error:
        raise UserError(
            f"This cannot be read ({error.strerror}). Run this as its owner.", data.path
        ) from None
    if not is_data:
        raise UserError("No games are kept here. Give the CONFIG or --data that `serve` had.", data.path)
    return data


def room_named(name: str, rooms: list[str], folder: "Path") -> str:
    from worldhost.errors import UserError, did_you_mean

    if name.lower() not in rooms:
        raise UserError(f"There is no room '{name}'. {did_you_mean(name, rooms)}", folder)
    return name.lower()


def finished_games(data: "DataFolder", room: str | None, latest: int = -1) -> tuple[list["Result"], int]:
    """Of one room or of all, and the exit status. A damaged room is reported and left out."""
    from worldhost.errors import UserError
    from worldhost.store.results import read_results

    rooms = data.rooms()
    found, status = [], 0
    for name in [room_named(room, rooms, data.path)] if room else rooms:
        try:
            found += read_results(name, data.journal(name), latest)
        except UserError as fault:
            if room or len(rooms) == 1:
                raise
            print(f"worldhost: left out: {fault}", file=sys.stderr)
            status = 1
    return found, status
