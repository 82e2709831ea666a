"""The ground on which a room builds, and how its objects are told from all others.

The bot builds as a citizen who may have built much else. So each of its objects bears a name that is worked
out from the room, its position and the object's own place. A copy that someone has moved no longer matches.
"""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import DamagedError, read_versioned
from worldhost.port import Site
from worldhost.worlds.activeworlds.coordinates import Point, Sector, cell_of, read_position, sector_of
from worldhost.worlds.activeworlds.layout import foot_of
from worldhost.worlds.activeworlds.link import Rights
from worldhost.worlds.activeworlds.objects import CELL_LIMITS, WorldObject
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings, Style

FORMAT = 1
_FILE = "plots.json"

log = logging.getLogger(__name__)


class Plot(Struct, frozen=True):
    world: str
    citizen: int
    seed: str
    zones: tuple[Sector, ...]  # the centres of the queries that cover it, its own last

    def name_at(self, at: Point) -> str:
        return "wh" + hashlib.sha256(f"{self.seed} {at}".encode()).hexdigest()[:5]

    def owns(self, thing: WorldObject) -> bool:
        return thing.owner == self.citizen and thing.action.startswith(
            f"create name {self.name_at(thing.at)},"
        )


class _StoredPlots(Struct):
    format: int
    plots: list[Plot] = []


def plot_of(settings: ActiveWorldsSettings, site: Site, style: Style) -> Plot:
    position = read_position(settings.position)
    foot, unit = foot_of(position, style), max(style.pitch, style.max_pitch) * 100
    centre = sector_of(cell_of(foot.point(0, 0, 0)))
    sectors = {
        sector_of(cell_of(foot.point(round(x * unit), 0, side - round(area.z * unit))))
        for area in msgspec.structs.astuple(site.scene.areas)
        for x in (area.left, area.left + area.width / 2, area.left + area.width)
        for side in (-1, 1)
    }
    # Queries tile the world in squares of three sectors.
    steps = {((x - centre[0] + 1) // 3, (z - centre[1] + 1) // 3) for x, z in sectors} - {(0, 0)}
    zones = (*((centre[0] + 3 * x, centre[1] + 3 * z) for x, z in sorted(steps)), centre)
    return Plot(settings.world.casefold(), settings.citizen, f"{site.room} {position}", zones)


def cell_limit(settings: ActiveWorldsSettings, rights: Rights) -> int:
    """A world that tells no believable limit is taken to have the smallest."""
    return settings.cell_limit or (rights.cell_limit if rights.cell_limit >= 1000 else CELL_LIMITS["Normal"])


def recall_plots(folder: Path) -> list[Plot]:
    """Where this room may have left a wall."""
    path = folder / _FILE
    if not path.exists():
        return []
    try:
        damaged = "This file is damaged, so a wall at an earlier position will stay there."
        return read_versioned(path, _StoredPlots, FORMAT, damaged=damaged).plots
    except DamagedError as error:
        log.warning("%s", error)
        return []


def keep_plots(folder: Path, plots: Iterable[Plot]) -> None:
    try:
        write_whole(folder / _FILE, msgspec.json.encode(_StoredPlots(FORMAT, list(plots))), private=True)
    except UserError as error:  # no reason to stop a game
        log.warning("%s", error)
