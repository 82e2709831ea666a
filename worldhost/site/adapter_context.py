"""Builds what an adapter is told of a room, whether or not the room is open."""

from pathlib import Path

from worldhost.port import Site
from worldhost.room.lobby import largest_lobby
from worldhost.room.plan import RoomPlan


def adapter_context(
    room: str, plan: RoomPlan, address: str, folder: Path, config_folder: Path, *, with_lobby: bool = True
) -> Site:
    """Return the context. Staging the largest lobby is slow, so on the event loop leave it out."""
    props = largest_lobby(plan) if with_lobby else ()
    return Site(room, plan.scene, address, folder, config_folder, props, plan.language)
