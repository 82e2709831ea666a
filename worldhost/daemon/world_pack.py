"""Tells an adapter of a room that is not running, so that it can write the files which its world needs."""

from worldhost.daemon.config import Config
from worldhost.daemon.daemon import Daemon
from worldhost.errors import UserError
from worldhost.port import Site
from worldhost.room.lobby import largest_lobby


def site_in(config: Config, room: str, world: str) -> Site:
    daemon, programme = Daemon(config), config.rooms[room].programme
    folder = daemon.data.room(room) / world
    try:
        for each in (*reversed(folder.parents), folder):
            if not each.is_dir():
                each.mkdir(0o700)
    except OSError as error:
        raise UserError(f"This folder cannot be made ({error.strerror}). Check 'data'.", folder) from None
    return Site(
        room,
        programme.scene,
        daemon.room_address(room),
        folder,
        config.folder,
        largest_lobby(config.rooms[room]),
        programme.language,
    )
