"""Mend damaged journals, or put a backup back. Stop worldhost first.

Without --from it checks each room. From a damaged journal it saves all that can be read, fills the gaps
from the backups that worldhost made by itself, and says what is lost. Whatever is replaced is kept.

Example: worldhost restore --room main --from backup-friday
"""

import argparse
import sys
from typing import TYPE_CHECKING

from worldhost.cli._data import add_data_arguments, data_folder, room_named

if TYPE_CHECKING:
    from pathlib import Path

    from worldhost.store.folder import DataFolder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument("--room", metavar="NAME", help="by default, all rooms")
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument(
        "--from",
        dest="source",
        metavar="BACKUP",
        help="a folder from `worldhost backup`, or a file from --list",
    )
    ways.add_argument("--list", action="store_true", help="print worldhost's own backups, and change nothing")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.store import restore

    data = data_folder(args, may_be_new=bool(args.source))
    if args.source:
        _put_back(data, Path(args.source).expanduser(), args.room)
        return 0
    rooms, status = restore.known_rooms(data), 0
    rooms = [room_named(args.room, rooms, data.path)] if args.room else rooms
    if args.list:
        backups = [str(path) for room in rooms for path in data.backups(room)]
        print("\n".join(backups) or "No backup has been made yet.", file=None if backups else sys.stderr)
        return 0
    data.lock()
    for room in rooms:
        try:
            print(restore.mend(data, room))
        except UserError as fault:
            print(f"worldhost: {fault}", file=sys.stderr)
            status = 1
    return status


def _put_back(data: "DataFolder", source: "Path", room: str | None) -> None:
    from worldhost.daemon.restoring import bring_room, keeping_choices
    from worldhost.errors import UserError
    from worldhost.room.plan import ROOM_NAME
    from worldhost.store import restore
    from worldhost.store.folder import DataFolder

    if source.is_file():
        rooms = restore.known_rooms(data)
        room = (room or (source.parent.name if source.parent.name in rooms else "")).lower()
        if not ROOM_NAME.fullmatch(room):
            raise UserError("Say with --room NAME which room this journal is for.", source)
    elif not (backup := DataFolder(source)).rooms():
        raise UserError(
            "This is no backup. Name a folder that `worldhost backup` made, or a journal.", source
        )
    elif source.resolve() == data.path.resolve():
        raise UserError("This is the data folder itself. Leave --from out to have it mended.", source)
    elif room:
        room = room_named(room, backup.rooms(), source)
    data.lock()
    if not room:
        with keeping_choices(data.choices):
            for line in restore.put_back_all(data, backup):
                print(line)
    elif source.is_file():
        print(restore.put_back(data, room, source))
    else:
        # First, so that its results are never without a password.
        bring_room(data.choices, backup.choices, room)
        print(restore.put_back(data, room, backup.journal(room)))
