"""Makes plans from the rooms of a config."""

import contextlib
import dataclasses
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from worldhost.daemon import plays
from worldhost.errors import UserError, did_you_mean
from worldhost.files import typed
from worldhost.files.yaml_text import is_nothing, line_of
from worldhost.games.registry import DEFAULT_GAME, load_game, messages_of, read_own_messages, read_settings
from worldhost.games.table.game import AnyGame
from worldhost.port import BUILT_IN, Adapter
from worldhost.room.plan import ALL_LISTS, MAX_EVENING_GAMES, Access, EveningPlan, Play, RoomPlan
from worldhost.room.programme import Programme, board_files, board_key, shipped_playlist
from worldhost.room.schedule import read_schedule
from worldhost.shipped import find
from worldhost.stage.scene import DEFAULT_SCENE, Scene, load_scene
from worldhost.text.languages import available, choose_language
from worldhost.text.wording import phrase_in
from worldhost.worlds.registry import load_adapter

T = TypeVar("T")


class _WrittenGame(Struct, frozen=True):
    game: Any = DEFAULT_GAME
    board: Any = None
    words: Any = None
    preset: Any = None
    settings: Any = None


class _WrittenRoom(_WrittenGame, frozen=True):
    boards: Annotated[list[Any], Meta(max_length=200)] = []
    scene: Any = DEFAULT_SCENE
    wording: Any = None
    language: Any = "en"
    password: Any = ""
    listed: bool = True
    worlds: dict[str, Any] = {}
    evening: Annotated[list[Any], Meta(max_length=MAX_EVENING_GAMES)] = []
    at: Any = None
    timezone: Any = None


class Planner:
    """Makes plans from the rooms of one file. Rooms that name the same board or scene share one copy."""

    def __init__(self, source: Path | None = None) -> None:
        self._source = source
        self._folder = source.parent if source else Path()
        self._board: Callable[[AnyGame, Path], Any] = cache(lambda game, path: game.read_board(path))
        self._scene: Callable[[Path], Scene] = cache(load_scene)
        self._shipped = cache(shipped_playlist)

    def plan(self, value: Any, *, board: str | None = None) -> RoomPlan:
        room = self._convert(value, _WrittenRoom, "a_room")
        written = [
            self._convert({"game": each} if isinstance(each, str) else each, _WrittenGame, "a_game")
            for each in room.evening
        ]
        programme = self._programme(room, written, board)
        evening = self._evening(room, written, programme)
        said: list[object] = [] if programme.language == "en" else [programme.language]
        if self._source:  # what a command chooses by itself overrules no host
            said += self._names(room.words)
            said += [str(evening.schedule), [item.play for item in evening.items]] if evening else []
        password, worlds = self._password(room.password), self._worlds(value, room)
        return RoomPlan(programme, password, room.listed, worlds, evening, tuple(said))

    def makeshift(self, value: Any, fault: UserError) -> RoomPlan | None:
        """For a room with a fault: as much of it as is sound, and never without its password."""
        if not isinstance(value, dict):
            return None
        if {key.lower() for key in value} - set(_WrittenRoom.__struct_fields__):  # it may be "pasword"
            return None
        about_boards = {"board", "boards", "words", "evening", "at", "timezone"}
        for left_out in (about_boards, about_boards | {"game", "scene", "wording", "preset", "settings"}):
            with contextlib.suppress(UserError):
                plan = self.plan({key: each for key, each in value.items() if key.lower() not in left_out})
                return dataclasses.replace(plan, fault=fault)
        return None

    def _programme(self, room: _WrittenRoom, evening: list[_WrittenGame], board: str | None) -> Programme:
        game, language = self._game(room), self._language(room.language)
        named = [name for name in (room.board, *room.boards) if not is_nothing(name)]
        if named and self._names(room.words):
            raise UserError(phrase_in("faults", "boards_and_words"), self._source, line_of(room.words))
        paths = [find("boards", board)] if board else [self._find("boards", name) for name in named]
        others = [self._find("boards", each.board) for each in evening if not is_nothing(each.board)]
        words = [] if board else self._names(room.words)
        if evening and not (paths or words) and plays.takes_words(game):
            words = [ALL_LISTS]
        lists = [name for each in (room, *evening) for name in self._names(each.words)]
        messages = messages_of(game, language)
        if not is_nothing(room.wording):
            messages = messages.overridden(read_own_messages(game, self._folder / self._text(room.wording)))
        settings = self._settings(room, goes_on=len(paths) > 1)
        return Programme(
            game,
            read_settings(game, _fitting(game, settings, list(map(self._game, evening))), self._source),
            self._scene(self._find("scenes", room.scene)),
            messages,
            tuple(self._board(game, path) for path in paths) or self._shipped(game),
            tuple(dict.fromkeys(path.parent for path in (*paths, *others))),
            language,
            self._lists(game, words, language),
            tuple(path for name in lists if (path := self._own_list(name))),
        )

    def _evening(
        self, room: _WrittenRoom, written: list[_WrittenGame], base: Programme
    ) -> EveningPlan | None:
        at, zone = ("" if is_nothing(each) else self._placed(each) for each in (room.at, room.timezone))
        schedule = read_schedule(at, zone, self._source)
        if schedule and not written:
            raise UserError(phrase_in("faults", "time_without_evening"), self._source, line_of(at))
        games, items = [base.game, *map(self._game, written)], []
        for each, game in zip(written, games[1:], strict=True):
            own = self._settings(each)
            if isinstance(own, dict):
                own = _merged(_fitting(game, self._settings(room), games), own)
            settings = read_settings(game, own, self._source)
            given = {key: msgspec.to_builtins(getattr(settings, key)) for key in map(_key, own)}
            names = self._names(each.words)
            play = Play(game.name, given, words=tuple(map(self._list_key, names)))
            self._lists(game, names, base.language)
            board = None
            if not is_nothing(each.board):
                board = self._board(game, path := self._find("boards", each.board))
                keys = {file: key for key, file in board_files(game, base.folders).items()}
                play = msgspec.structs.replace(play, board=keys.get(path) or board_key(path.name))
            items.append(plays.item(base, play, is_timed=bool(schedule), board=board))
        return EveningPlan(tuple(items), schedule) if items else None

    def _game(self, written: _WrittenGame) -> AnyGame:
        return load_game(written.game if isinstance(written.game, str) else "", self._source)

    def _language(self, value: Any) -> str:
        given = self._convert(value, str, "the_language")
        by_name = {name.casefold(): code for code, name in available().items()}
        if language := by_name.get(given.casefold()) or choose_language(given, ""):
            return language
        raise UserError(
            phrase_in("faults", "no_language", name=given[:50], hint=did_you_mean(given, available())),
            self._source,
            line_of(value),
        )

    def _names(self, words: Any) -> list[Any]:
        """Of word lists: one, or several."""
        names = [] if is_nothing(words) else words if isinstance(words, list | tuple) else [words]
        return [self._placed(name) for name in names]

    def _lists(self, game: AnyGame, names: list[Any], language: str) -> tuple[Path, ...]:
        found: list[Path] = []
        for name in names:
            try:
                own = self._own_list(name)
                found += plays.lists_for(game, [own.name if own else name], language, [own] if own else [])
            except UserError as error:
                raise UserError(error.reason, self._source, line_of(name)) from None
        return tuple(dict.fromkeys(found))

    def _own_list(self, name: str) -> Path | None:
        if not Path(name).suffix:
            return None
        if not (path := self._folder / Path(name).expanduser()).is_file():
            raise UserError(phrase_in("faults", "no_file", path=str(path)), self._source, line_of(name))
        return path

    def _list_key(self, name: str) -> str:
        return Path(name).name if Path(name).suffix else str(name)

    def _placed(self, value: Any) -> str:
        """Text that keeps its line."""
        return value if isinstance(value, str) else self._convert(value, str, "a_name")

    def _password(self, value: Any) -> str:
        if is_nothing(value):  # as `password: #1fan` is, which would leave the room open to all
            raise UserError(phrase_in("faults", "empty_password"), self._source, line_of(value))
        return typed.convert({"password": value}, Access, self._source).password

    def _settings(self, room: _WrittenGame, *, goes_on: bool = False) -> Any:
        if not is_nothing(room.settings) and not isinstance(room.settings, dict):
            return room.settings  # which read_settings refuses
        implied = {} if is_nothing(room.preset) else {"preset": room.preset}
        if goes_on:  # a playlist goes on by itself
            implied["break_seconds"] = 60
        return _merged(implied, {} if is_nothing(room.settings) else room.settings)

    def _worlds(self, value: Any, room: _WrittenRoom) -> dict[str, tuple[Adapter[Any], Any] | None]:
        worlds: dict[str, tuple[Adapter[Any], Any] | None] = {}
        for name in value.get("worlds", room.worlds) if room.worlds else ():
            if name == BUILT_IN:
                self._convert(room.worlds[name], _Nothing, "built_in_world")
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
            raise UserError(error.reason, self._source, line_of(name)) from None
        if self._source and not path.is_file():
            raise UserError(phrase_in("faults", "no_file", path=str(path)), self._source, line_of(name))
        return path

    def _text(self, value: Any) -> str:
        return self._convert(value, str, "a_files_name")

    def _convert(self, value: Any, kind: type[T], name: str) -> T:
        return typed.convert(value, kind, self._source, name=phrase_in("faults", name))


class _Nothing(Struct):
    pass


def _key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def _merged(implied: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    given = set(map(_key, own))
    return {key: value for key, value in implied.items() if _key(key) not in given} | own


def _fitting(game: AnyGame, settings: Any, others: list[AnyGame]) -> Any:
    """A room's settings hold in each game that has them. One that no game has is left to be refused."""

    def fits(game: AnyGame, key: str, value: Any) -> bool:
        if _key(key) == "preset":
            return str(value).casefold() in ("standard", *game.presets)
        return _key(key) in game.settings_type.__struct_fields__

    if not isinstance(settings, dict):
        return settings
    return {
        key: value
        for key, value in settings.items()
        if fits(game, key, value) or not any(fits(other, key, value) for other in others)
    }
