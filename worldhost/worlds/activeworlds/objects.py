"""A world's objects, and what they cost of a cell's bytes."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from worldhost.worlds.activeworlds.coordinates import Cell, Point, cell_of

CELL_LIMITS = {"Normal": 1650, "Large": 2750, "Huge": 4400, "Mega": 5500, "Ultra": 11000}
# Builders measure 45 to 55 bytes with the model's name, so this errs on the safe side.
BARE_OBJECT_BYTES = 45


class WorldObject(Struct, frozen=True):
    at: Point
    yaw: int  # tenths of a degree
    model: str
    description: str = ""
    action: str = ""
    owner: int = 0


def cost(codec: str, *texts: str) -> int:
    """Of an object with this model, description and action."""
    return BARE_OBJECT_BYTES + len("".join(texts).encode(codec, "replace"))


def cost_of(thing: WorldObject, codec: str) -> int:
    return cost(codec, thing.model, thing.description, thing.action)


def cell_loads(things: Iterable[WorldObject], codec: str) -> Counter[Cell]:
    loads: Counter[Cell] = Counter()
    for thing in things:
        loads[cell_of(thing.at)] += cost_of(thing, codec)
    return loads
