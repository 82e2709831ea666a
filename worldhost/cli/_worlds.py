"""Finds the commands that worlds bring, and gives them what an adapter may not import."""

import argparse
import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldhost.stage.covered import CoveredWall

_WORLDS = f"{os.path.dirname(__file__)}/../worlds"  # noqa: PTH120 (pathlib would slow --help down)


def world_modules(name: str) -> dict[str, str]:
    """Return the module of this name, for each world that has one."""
    return {
        world: f"worldhost.worlds.{world}.{name}"
        for world in os.listdir(_WORLDS)  # noqa: PTH208
        if os.path.exists(f"{_WORLDS}/{world}/{name}.py")  # noqa: PTH110
    }


def rooms_in(world: str, args: argparse.Namespace) -> object:
    """Return the settings and Site of each room of `args.config` that stands in this world."""
    from pathlib import Path

    from worldhost.cli._server import with_server_flags
    from worldhost.daemon.config import read_config
    from worldhost.daemon.world_pack import site_in

    config = with_server_flags(read_config(Path(args.config)), args)
    others = ((name, plan.worlds.get(world)) for name, plan in config.rooms.items())
    return {name: (other[1], site_in(config, name, world)) for name, other in others if other}


def wall_of(board: str, scene: str | None) -> "CoveredWall":
    """Each is a file, or the name of a shipped one."""
    from worldhost.daemon.planner import Planner
    from worldhost.games.crosswords.making.covering import covered_wall
    from worldhost.room.lobby import empty_lobby, first_setup

    plan = Planner().plan({"scene": scene} if scene else {}, board=board)
    setup = first_setup(plan)
    return covered_wall(setup.board, plan.scene, *empty_lobby(plan, setup))
