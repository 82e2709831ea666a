"""The config file, and the plans for rooms that are made from it. docs/settings.md describes it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from worldhost.access.gate import Limits
from worldhost.errors import UserError
from worldhost.files import typed
from worldhost.files.yaml_text import Keyed, is_nothing, line_of
from worldhost.games.game import AnyGame
from worldhost.games.registry import DEFAULT_GAME, load_game, messages_of, read_messages, read_settings
from worldhost.port import BUILT_IN, Adapter
from worldhost.room.plan import Access, RoomPlan, check_room_name
from worldhost.room.programme import Programme, shipped_playlist
from worldhost.shipped import find
from worldhost.stage.scene import DEFAULT_SCENE, Scene, load_scene
from worldhost.worlds.registry import load_adapter

FORMAT = 1
DEFAULT_PORT = 8642
DEFAULT_ROOM = "main"
EXAMPLE = Path(__file__).parent / "example.yaml"


class _WrittenRoom(Struct, frozen=True):
    game: Any = DEFAULT_GAME
    board: Any = None
    boards: Annotated[list[Any], Meta(max_length=200)] = []
    scene: Any = DEFAULT_SCENE
    preset: Any = None
    settings: Any = None
    wording: Any = None
    password: Any = ""
    listed: bool = True
    worlds: dict[str, Any] = {}


class Server(Struct, frozen=True, kw_only=True):
    listen: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    data: str = ""
    public_url: Annotated[
        str, Meta(pattern=r"^(https?://[^\s/?#@]+[^\s?#]*)?$", examples=["https://games.example.org/"])
    ] = ""
    proxies: tuple[str, ...] = ()
    limits: Limits = Limits()


class _Written(Server, frozen=True, kw_only=True):
    format: int = FORMAT
    rooms: Any = None


@dataclass(frozen=True)
class Config:
    server: Server
    rooms: dict[str, RoomPlan]
    folder: Path = Path()


def default_config(**room: Any) -> Config:
    """One room. Its keys are those of a room in a config file."""
    return Config(Server(), {DEFAULT_ROOM: Planner().plan(room)})


def read_config(path: Path, first_board: str | None = None) -> Config:
    """`first_board`, as given on the command line, replaces the boards of the first room."""
    written = typed.load(path, _Written, noun="config", newest=FORMAT)
    rooms = typed.convert(written.rooms, dict[str, Any], path, name="'rooms'") or {DEFAULT_ROOM: None}
    if len(rooms) > written.limits.rooms:
        message = f"This passes the limit of {written.limits.rooms} rooms. Raise 'rooms' under 'limits'."
        raise UserError(message, path, line_of(written.rooms))
    planner = Planner(path)
    plans: dict[str, RoomPlan] = {}
    for name in written.rooms if isinstance(written.rooms, Keyed) and written.rooms else rooms:
        check_room_name(name, path)
        plans[str(name)] = planner.plan(rooms[name], board=None if plans else first_board)
    return Config(_server(written, path), plans, path.parent)


def read_server(path: Path) -> Server:
    """Without the rooms, so that a fault in a board keeps nobody from their results or a backup."""
    return _server(typed.load(path, _Written, noun="config", newest=FORMAT), path)


def _server(written: _Written, path: Path) -> Server:
    server = Server(**{name: getattr(written, name) for name in Server.__struct_fields__})
    data = server.data and str(path.parent / Path(server.data).expanduser())
    return structs.replace(server, data=data)


class Planner:
    """Makes plans from the rooms of one file. Rooms that name the same board or scene share one copy."""

    def __init__(self, source: Path | None = None) -> None:
        self._source = source
        self._folder = source.parent if source else Path()
        self._board: Callable[[AnyGame, Path], Any] = cache(lambda game, path: game.read_board(path))
        self._scene: Callable[[Path], Scene] = cache(load_scene)
        self._shipped = cache(shipped_playlist)

    def plan(self, value: Any, *, board: str | None = None) -> RoomPlan:
        room = typed.convert(value, _WrittenRoom, self._source, name="a room")
        game = load_game(room.game if isinstance(room.game, str) else "", self._source)
        named = [name for name in (room.board, *room.boards) if not is_nothing(name)]
        paths = [find("boards", board)] if board else [self._find("boards", name) for name in named]
        boards = tuple(self._board(game, path) for path in paths)
        messages = (
            messages_of(game)
            if is_nothing(room.wording)
            else read_messages(game, self._folder / self._text(room.wording))
        )
        programme = Programme(
            game,
            read_settings(game, self._settings(room, len(boards)), self._source),
            self._scene(self._find("scenes", room.scene)),
            messages,
            boards or self._shipped(game),
            tuple(dict.fromkeys(path.parent for path in paths)),
        )
        return RoomPlan(programme, self._password(room.password), room.listed, self._worlds(value, room))

    def _password(self, value: Any) -> str:
        if is_nothing(value):  # as `password: #1fan` is, which would leave the room open to all
            remedy = 'Put it in "quotes", or remove the line for a room without one.'
            raise UserError(f"This password is empty. {remedy}", self._source, line_of(value))
        return typed.convert({"password": value}, Access, self._source).password

    def _settings(self, room: _WrittenRoom, boards: int) -> Any:
        if not is_nothing(room.settings) and not isinstance(room.settings, dict):
            return room.settings  # which read_settings refuses
        implied = {} if is_nothing(room.preset) else {"preset": room.preset}
        if boards > 1:  # a playlist goes on by itself
            implied["break_seconds"] = 60
        own = {} if is_nothing(room.settings) else room.settings
        given = {key.lower().replace("-", "_") for key in own}
        return {key: value for key, value in implied.items() if key not in given} | own

    def _worlds(self, value: Any, room: _WrittenRoom) -> dict[str, tuple[Adapter[Any], Any] | None]:
        worlds: dict[str, tuple[Adapter[Any], Any] | None] = {}
        for name in value.get("worlds", room.worlds) if room.worlds else ():
            if name == BUILT_IN:
                typed.convert(room.worlds[name], _Nothing, self._source, name="the built-in world")
                worlds[BUILT_IN] = None
            else:
                adapter = load_adapter(name, self._source)
                settings = typed.convert(room.worlds[name], adapter.settings, self._source, name=f"'{name}'")
                worlds[str(name)] = (adapter, settings)
        worlds.setdefault(BUILT_IN, None)
        return worlds

    def _find(self, kind: Any, name: Any) -> Path:
        try:
            path = find(kind, self._text(name), self._folder)
        except UserError as error:
            raise UserError(error.message, self._source, line_of(name)) from None
        if self._source and not path.is_file():
            raise UserError(
                f"There is no file {path}. A path starts at this file's folder.", self._source, line_of(name)
            )
        return path

    def _text(self, value: Any) -> str:
        return typed.convert(value, str, self._source, name="a file's name")


class _Nothing(Struct):
    pass
