"""Tells an adapter of a room that is not running, so that it can write the files which its world needs."""

from worldhost.daemon.config import Config
from worldhost.daemon.daemon import Daemon
from worldhost.errors import UserError
from worldhost.port import Site


def site_in(config: Config, room: str, world: str) -> Site:
    site = Daemon(config).adapter_site(room, config.rooms[room], world)
    folder = site.data
    try:
        for each in (*reversed(folder.parents), folder):
            if not each.is_dir():
                each.mkdir(0o700)
    except OSError as error:
        raise UserError(f"This folder cannot be made ({error.strerror}). Check 'data'.", folder) from None
    return site
