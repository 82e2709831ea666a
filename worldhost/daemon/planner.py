"""Makes plans from the rooms of a config."""

import contextlib
import dataclasses
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta, Struct

from worldhost.agenda.plan import ALL_LISTS, BREAK_SECONDS, MAX_EVENING_GAMES, Plan, Play, plain_settings
from worldhost.agenda.schedule import Schedule, read_schedule
from worldhost.errors import UserError, did_you_mean
from worldhost.files import typed
from worldhost.files.yaml_text import is_nothing, line_of
from worldhost.games.registry import DEFAULT_GAME, load_game, read_own_messages, shipped_boards
from worldhost.games.table.game import AnyGame
from worldhost.port import BUILT_IN, Adapter
from worldhost.room.board_files import BoardFiles, board_name
from worldhost.room.plan import MAX_PASSWORD, MAX_TITLE, RoomPlan, plain_password
from worldhost.shipped import find, shipped
from worldhost.stage.scene import DEFAULT_SCENE, Scene, load_scene
from worldhost.text.folding import one_line
from worldhost.text.languages import available, choose_language
from worldhost.text.wording import phrase_in
from worldhost.worlds.registry import read_world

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
    title: Annotated[str, Meta(max_length=MAX_TITLE)] = ""
    worlds: dict[str, Any] = {}
    evening: Annotated[list[Any], Meta(max_length=MAX_EVENING_GAMES)] = []
    at: Any = None
    timezone: Any = None


class _Password(Struct, frozen=True):
    password: Annotated[str, Meta(max_length=MAX_PASSWORD)]


class _Boards(NamedTuple):
    files: BoardFiles
    playlist: tuple[str, ...]
    of_evening: list[str]  # for each of its games, or empty
    unread: UserError | None  # the first fault in the playlist


class Planner:
    """Makes plans from the rooms of one file. Rooms that name the same scene share one copy.

    If `lenient`, a board that cannot be read is left for the room to report, as it may be mended by then.
    """

    def __init__(self, source: Path | None = None, *, lenient: bool = False) -> None:
        self._source, self._lenient = source, lenient
        self._folder = source.parent if source else Path()
        self._scene: Callable[[Path], Scene] = cache(load_scene)

    def plan(self, value: Any, *, board: str | None = None) -> RoomPlan:
        """`board`, as given on the command line, replaces the room's own boards and words."""
        room = self._convert(value, _WrittenRoom, "a_room")
        evening = [
            self._convert({"game": each} if isinstance(each, str) else each, _WrittenGame, "a_game")
            for each in room.evening
        ]
        game, language = self._game(room), self._language(room.language)
        files, playlist, boards, unread = self._boards(room, evening, board)
        words = () if board else self._lists(files, room)
        if game.board_type and not (playlist or shipped_boards(game)):
            raise UserError(phrase_in("faults", "needs_board", game=game.name))
        games = [game, *map(self._game, evening)]
        settings = _fitting(game, self._settings(room, goes_on=len(playlist) > 1), games)
        implied = (ALL_LISTS,) if evening and not playlist and game.takes_words else ()
        play = Play(game.name, plain_settings(game, settings, self._source), words=words or implied)
        own = [
            Play(its_game.name, {}, its_board, self._lists(files, each))
            for each, its_game, its_board in zip(evening, games[1:], boards, strict=True)
        ]
        plays = tuple(self._with_settings(*each, room, games) for each in zip(own, evening, strict=True))
        schedule = self._schedule(room)
        teams = next(
            (tuple(each.settings["teams"]) for each in (play, *plays) if each.settings.get("teams")), ()
        )
        written = {
            "game": game.name,
            "boards": [playlist, words],
            "settings": play.settings,
            "games": [own, [_plain(self._settings(each)) for each in evening]],
            "time": [str(schedule), schedule.zone.key] if schedule else None,
            "teams": teams,
            "language": language,
            "title": room.title or None,
        }
        wording = (
            {}
            if is_nothing(room.wording)
            else read_own_messages(game, self._folder / self._text(room.wording))
        )
        said = [*self._names(room.words), *([str(schedule), plays] if plays else [])] if self._source else []
        scene = self._find("scenes", room.scene)
        written["scene"] = None if room.scene == DEFAULT_SCENE else str(room.scene)
        return RoomPlan(
            Plan(play, playlist, language, plays, schedule, teams),
            self._scene(scene),
            files,
            {(game.name, language): wording},
            one_line(room.title),
            self._password(room.password),
            room.listed,
            self._worlds(value, room),
            written,
            tuple(said),
            unread=unread,
            scene_name=scene.stem if scene in shipped("scenes").values() else "",
        )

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

    def _boards(self, room: _WrittenRoom, evening: list[_WrittenGame], given: str | None) -> _Boards:
        """Find and read every board that a room names. One that is `given` replaces the playlist."""
        game, named = self._game(room), [name for name in (room.board, *room.boards) if not is_nothing(name)]
        if named and self._names(room.words):
            raise UserError(phrase_in("faults", "boards_and_words"), self._source, line_of(room.words))
        own = [(game, name) for name in ([given] if given else named)]
        others = [(self._game(each), each.board) for each in evening if not is_nothing(each.board)]
        paths = [find("boards", given)] if given else [self._find("boards", name) for name in named]
        paths += [self._find("boards", name) for _, name in others]
        lists = (self._own_list(name) for each in (room, *evening) for name in self._names(each.words))
        folders = tuple(dict.fromkeys(path.parent for path in paths))
        files = BoardFiles({}, folders, None, tuple(filter(None, lists)))
        names = _names_of(paths, files.paths(game) if paths else {})
        files = dataclasses.replace(files, named=dict(zip(names, paths, strict=True)))
        faults = [
            self._unread(files, its_game, name, line_of(written))
            for name, (its_game, written) in zip(names, (*own, *others), strict=True)
        ]
        later = iter(names[len(own) :])
        boards = ["" if is_nothing(each.board) else next(later) for each in evening]
        return _Boards(files, tuple(names[: len(own)]), boards, next(filter(None, faults[: len(own)]), None))

    def _schedule(self, room: _WrittenRoom) -> Schedule | None:
        at, timezone = ("" if is_nothing(each) else self._placed(each) for each in (room.at, room.timezone))
        if (schedule := read_schedule(at, timezone, self._source)) and not room.evening:
            raise UserError(phrase_in("faults", "time_without_evening"), self._source, line_of(at))
        return schedule

    def _unread(self, files: BoardFiles, game: AnyGame, name: str, line: int | None) -> UserError | None:
        try:
            if self._source and not files.named[name].is_file():
                raise UserError(
                    phrase_in("faults", "no_file", path=str(files.named[name])), self._source, line
                )
            files.read(game, name)
        except UserError as error:
            if not self._lenient:
                raise
            return error
        return None

    def _with_settings(
        self, play: Play, written: _WrittenGame, room: _WrittenRoom, games: list[AnyGame]
    ) -> Play:
        """A game of the evening, with its own settings and those of the room that fit it."""
        game, own = load_game(play.game), self._settings(written)
        if isinstance(own, dict):
            own = _merged(_fitting(game, self._settings(room), games), own)
        return Play(play.game, plain_settings(game, own, self._source), play.board, play.words)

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

    def _lists(self, files: BoardFiles, written: _WrittenGame) -> tuple[str, ...]:
        """The names by which a room knows a game's lists."""
        found = []
        for name in self._names(written.words):
            found.append(Path(name).name if Path(name).suffix else str(name))
            try:
                files.word_lists(self._game(written), found[-1:])
            except UserError as error:
                raise UserError(error.reason, self._source, line_of(name)) from None
        return tuple(found)

    def _own_list(self, name: str) -> Path | None:
        if not Path(name).suffix:
            return None
        if not (path := self._folder / Path(name).expanduser()).is_file():
            raise UserError(phrase_in("faults", "no_file", path=str(path)), self._source, line_of(name))
        return path

    def _placed(self, value: Any) -> str:
        """Text that keeps its line."""
        return value if isinstance(value, str) else self._convert(value, str, "a_name")

    def _password(self, value: Any) -> str:
        if is_nothing(value):  # as `password: #1fan` is, which would leave the room open to all
            raise UserError(phrase_in("faults", "empty_password"), self._source, line_of(value))
        return plain_password(typed.convert({"password": value}, _Password, self._source).password)

    def _settings(self, room: _WrittenGame, *, goes_on: bool = False) -> Any:
        if not is_nothing(room.settings) and not isinstance(room.settings, dict):
            return room.settings  # which read_settings refuses
        implied = {} if is_nothing(room.preset) else {"preset": room.preset}
        if goes_on:  # a playlist goes on by itself
            implied["break_seconds"] = BREAK_SECONDS
        return _merged(implied, {} if is_nothing(room.settings) else room.settings)

    def _worlds(self, value: Any, room: _WrittenRoom) -> dict[str, tuple[Adapter[Any], Any] | None]:
        worlds: dict[str, tuple[Adapter[Any], Any] | None] = {}
        for name in value.get("worlds", room.worlds) if room.worlds else ():
            if name == BUILT_IN:
                self._convert(room.worlds[name], _Nothing, "built_in_world")
                worlds[BUILT_IN] = None
            else:
                worlds[str(name)] = read_world(name, room.worlds[name], self._source)
        worlds.setdefault(BUILT_IN, None)
        return worlds

    def _find(self, kind: Any, name: Any) -> Path:
        try:
            path = find(kind, self._text(name), self._folder)
        except UserError as error:
            raise UserError(error.reason, self._source, line_of(name)) from None
        if self._source and kind != "boards" and not path.is_file():
            raise UserError(phrase_in("faults", "no_file", path=str(path)), self._source, line_of(name))
        return path

    def _text(self, value: Any) -> str:
        return self._convert(value, str, "a_files_name")

    def _convert(self, value: Any, kind: type[T], name: str) -> T:
        return typed.convert(value, kind, self._source, name=phrase_in("faults", name))


class _Nothing(Struct):
    pass


def _names_of(paths: list[Path], known: dict[str, Path]) -> list[str]:
    """As the console lists these boards, so that both mean the same file by one name."""
    names = {path: name for name, path in known.items()}
    for path in paths:
        if path not in names:
            name = board_name(path.name)
            names[path] = f"{name}~{len(names)}" if name in names.values() else name
    return [names[path] for path in paths]


def _plain(settings: dict[str, Any]) -> dict[str, str]:
    return {_key(key): str(value) for key, value in settings.items()}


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
