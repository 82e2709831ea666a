"""The boards and word lists that a room can reach, by name. Every method blocks on the disk."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from worldhost.errors import UserError, did_you_mean
from worldhost.games.registry import shipped_boards
from worldhost.games.table.game import AnyGame
from worldhost.store.board_status import check_playable, draft_file, head_of, stamp
from worldhost.text.wording import phrase_in
from worldhost.words.lists import list_files


@dataclass(frozen=True)
class BoardFiles:
    """A host may be someone other than the machine's owner, so they get these and no other files."""

    named: Mapping[str, Path] = field(default_factory=dict)  # the boards that the config names
    folders: tuple[Path, ...] = ()  # in which those lie
    library: Path | None = None  # the studio's folder
    lists: tuple[Path, ...] = ()  # the host's own, which the config names
    unsaved: Mapping[str, Any] = field(default_factory=dict)  # boards that have no file
    co_hosts_of: str = ""  # a room, if these are only the boards that its co-hosts may use

    def for_co_hosts(self, room: str) -> "BoardFiles":
        """Return only the shipped boards, those that the room's config names, and those shared with it."""
        return replace(self, co_hosts_of=room)

    def paths(self, game: AnyGame) -> dict[str, Path]:
        """Of several files with one name, the last has it, and the others are numbered: "quiz~1"."""
        folders = (*self.folders, *filter(None, [self.library]))
        own = [
            (board_name(path.name), path)
            for folder in folders
            for path in sorted(folder.glob("*.y*ml"), key=str)
        ]
        alike, shipped = dict[str, list[Path]](), shipped_boards(game)
        for name, path in (*shipped.items(), *own):
            alike[name] = [*(other for other in alike.get(name, ()) if other != path), path]
        return {
            name if number == len(paths) else f"{name}~{number}": path
            for name, paths in alike.items()
            for number, path in enumerate(paths, 1)
            if self._is_offered(path) or path in shipped.values()
        } | dict(self.named)

    def path(self, game: AnyGame, name: str) -> Path:
        if name in self.named:
            return self.named[name]
        own = self.library and self.library / f"{name}.yaml"
        if own and name == board_name(name) and stamp(own) and self._is_offered(own):
            return own  # without listing a library of a thousand
        if name not in (paths := self.paths(game)):
            raise UserError(phrase_in("faults", "no_board", name=name[:50], hint=did_you_mean(name, paths)))
        return paths[name]

    def read(self, game: AnyGame, name: str) -> Any:
        if name in self.unsaved:
            return self.unsaved[name]
        path = self.path(game, name)
        if path.parent == self.library:
            check_playable(path)
        return _board(game, path, stamp(path))

    def sources(self, game: AnyGame, name: str) -> Iterator[Path]:
        """The files on which it depends whether that board can be played, and as what."""
        if self.library:
            yield from (own := self.library / f"{board_name(name)}.yaml", draft_file(own))
        if (path := self.paths(game).get(name)) and path not in shipped_boards(game).values():
            yield path

    def titles(self, game: AnyGame) -> Iterator[tuple[str, str]]:
        """The name and title of each board that can be played. A folder may hold other YAML files too."""
        for name, path in self.paths(game).items() if game.board_type else ():
            if (title := _title(game, path, stamp(path))) is not None:
                try:
                    if path.parent == self.library:
                        check_playable(path)
                except UserError:
                    continue
                yield name, title

    def called(self, game: AnyGame, typed: str) -> str:
        """The name of the board that a host means: by its name, or else the newest with that title."""
        if game.board_type is None:
            raise UserError(phrase_in("faults", "has_no_boards"))
        paths, title = self.paths(game), typed.strip().casefold()
        if board_name(typed) in paths:
            return board_name(typed)
        newest_first = sorted(paths, key=lambda name: stamp(paths[name]) or (), reverse=True)
        for name in (*self.named, *newest_first):
            if (_title(game, paths[name], stamp(paths[name])) or "").casefold() == title:
                return name
        raise UserError(phrase_in("faults", "no_board_so_named", hint=did_you_mean(board_name(typed), paths)))

    def word_lists(self, game: AnyGame, names: Sequence[str]) -> tuple[Path, ...]:
        """By name: the room's own lists, and the shipped ones."""
        if names and not game.takes_words:
            raise UserError(phrase_in("faults", "takes_no_words", game=game.name))
        known = list_files() | {path.name.casefold(): path for path in self.lists} if names else {}
        for name in names:
            if name.casefold() not in known:
                raise UserError(
                    phrase_in("faults", "no_list", name=name[:50], hint=did_you_mean(name, known))
                )
        return tuple(dict.fromkeys(known[name.casefold()] for name in names))

    def add_form(self, game: AnyGame, name: str, board: Any, question: int, form: str) -> bool:
        """Keep an accepted answer in a board's file. The shipped ones are not a host's to change."""
        try:
            path = self.path(game, name)
            is_own = self.library is not None and path not in shipped_boards(game).values()
            return is_own and game.add_form(path, board, question, form)
        except UserError:
            return False

    def _is_offered(self, path: Path) -> bool:
        room = self.co_hosts_of
        return not room or (path.parent == self.library and head_of(path).content.room == room)


def board_name(file: str) -> str:
    return Path(file).name.casefold().removesuffix(".yaml").removesuffix(".yml").removesuffix(".board")


@lru_cache(maxsize=256)
def _board(game: AnyGame, path: Path, stamp: object) -> Any:
    """Rooms that name the same board share one copy."""
    return game.read_board(path)


@lru_cache(maxsize=4000)
def _title(game: AnyGame, path: Path, stamp: object) -> str | None:
    try:
        return game.title_in(path)
    except UserError:
        return None
