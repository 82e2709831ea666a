"""A room's `luanti:` part of the config."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

DEFAULT_PORT = 8643
FARTHEST = 30000  # the map ends a little beyond

Facing = Literal["north", "east", "south", "west"]
Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,20}$", examples=["hana"])]


class LuantiSettings(Struct, frozen=True, kw_only=True):
    secret: Annotated[str, Meta(min_length=16, max_length=200)]
    listen: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Meta(ge=1, le=65535)] = DEFAULT_PORT
    hosts: tuple[Name, ...] = ()
    privilege: Annotated[str, Meta(max_length=100)] = "worldhost"  # whoever holds it is a host too
    position: tuple[Coordinate, Coordinate, Coordinate] | None = None  # the middle of the wall's foot
    facing: Facing = "south"  # where its front looks
    scale: Annotated[float, Meta(ge=0.25, le=1)] = 1.0  # nodes to one unit of the scene
    radius: Annotated[float, Meta(ge=5, le=FARTHEST)] | None = None  # of the room; None is the whole server

    def __repr__(self) -> str:
        return "Settings(…)"
