"""Tells an adapter of a room that is not running, so that it can write the files which its world needs."""

from worldhost.daemon.addresses import Addresses
from worldhost.daemon.config import Config
from worldhost.files.disk import make_folder
from worldhost.port import Site
from worldhost.room.lobby import largest_lobby
from worldhost.store.folder import DataFolder


def adapter_site(config: Config, room: str, world: str) -> Site:
    """Return what an adapter needs to examine a world or write its files, with the largest lobby."""
    address, folder = Addresses(config.server).room(room), DataFolder(config.server.data).room(room) / world
    plan = config.rooms[room]
    return Site(room, plan.scene, address, folder, config.folder, largest_lobby(plan), plan.language)


def site_in(config: Config, room: str, world: str) -> Site:
    """The same, with its folder made."""
    site = adapter_site(config, room, world)
    make_folder(site.data, private=True)
    return site
