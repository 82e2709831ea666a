"""The config file. docs/config.md describes it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from worldhost.access.gate import Limits
from worldhost.daemon.planner import Planner
from worldhost.errors import UserError
from worldhost.files import typed
from worldhost.files.yaml_text import Keyed, line_of
from worldhost.room.plan import RoomPlan, check_room_name

FORMAT = 1
DEFAULT_PORT = 8642
DEFAULT_ROOM = "main"
EXAMPLE = Path(__file__).parent / "example.yaml"


class Server(Struct, frozen=True, kw_only=True):
    listen: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    data: str = ""
    public_url: Annotated[
        str, Meta(pattern=r"^(https?://[^\s/?#@]+[^\s?#]*)?$", examples=["https://games.example.org/"])
    ] = ""
    proxies: tuple[str, ...] = ()
    limits: Limits = Limits()


class _WrittenConfig(Server, frozen=True, kw_only=True):
    format: int = FORMAT
    rooms: Any = None


@dataclass(frozen=True)
class Config:
    server: Server
    rooms: dict[str, RoomPlan]
    folder: Path = Path()
    faults: dict[str, UserError] = field(default_factory=dict)  # of rooms for which no plan could be made


def default_config(**room: Any) -> Config:
    """One room. Its keys are those of a room in a config file."""
    return Config(Server(), {DEFAULT_ROOM: Planner().plan(room)})


def read_config(path: Path, first_board: str | None = None, *, lenient: bool = False) -> Config:
    """`first_board`, as given on the command line, replaces the boards of the first room.

    If `lenient`, a fault in one room is noted and not raised, so that the others can open.
    """
    written = typed.load(path, _WrittenConfig, noun="config", newest=FORMAT)
    rooms = typed.convert(written.rooms, dict[str, Any], path, name="'rooms'") or {DEFAULT_ROOM: None}
    if len(rooms) > written.limits.rooms:
        message = f"This passes the limit of {written.limits.rooms} rooms. Raise 'rooms' under 'limits'."
        raise UserError(message, path, line_of(written.rooms))
    planner = Planner(path, lenient=lenient)
    plans: dict[str, RoomPlan] = {}
    faults: dict[str, UserError] = {}
    for name in written.rooms if isinstance(written.rooms, Keyed) and written.rooms else rooms:
        check_room_name(name, path)
        try:
            plans[str(name)] = planner.plan(rooms[name], board=None if plans or faults else first_board)
        except UserError as fault:
            if not lenient:
                raise
            if plan := planner.makeshift(rooms[name], fault):
                plans[str(name)] = plan
            else:
                faults[str(name)] = fault
    return Config(_server(written, path), plans, path.parent, faults)


def read_server(path: Path) -> Server:
    """Without the rooms, so that a fault in a board keeps nobody from their results or a backup."""
    return _server(typed.load(path, _WrittenConfig, noun="config", newest=FORMAT), path)


def _server(written: _WrittenConfig, path: Path) -> Server:
    server = Server(**{name: getattr(written, name) for name in Server.__struct_fields__})
    data = server.data and str(path.parent / Path(server.data).expanduser())
    return structs.replace(server, data=data)
