"""What a room plays: a game, its settings, its boards, its scene and its wording."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from worldhost.errors import UserError, did_you_mean
from worldhost.games.registry import shipped_boards
from worldhost.games.table.game import AnyGame
from worldhost.games.table.match import Setup
from worldhost.games.table.state import TableSettings
from worldhost.stage.scene import Scene
from worldhost.text.wording import phrase_in


class Label(NamedTuple):
    """What is known of a board's file without keeping the board."""

    title: str
    mark: int  # equal for equal boards


@dataclass(frozen=True)
class Programme:
    game: AnyGame
    settings: TableSettings
    scene: Scene
    messages: Mapping[str, str]
    boards: tuple[Any, ...] = ()  # the playlist
    folders: tuple[Path, ...] = ()  # where `!new BOARD` looks, besides the shipped boards
    language: str = "en"  # the room's, and that of `messages`
    words: tuple[Path, ...] = ()  # lists that give each game a new board; the playlist is then a stand-by
    lists: tuple[Path, ...] = ()  # the host's own lists that the config names
    keeps_forms: bool = False  # whether a form that a host accepts is written to the board's file

    def __post_init__(self) -> None:
        if self.game.board_type and not self.boards:
            raise UserError(phrase_in("faults", "needs_board", game=self.game.name))

    def setup(self, board: Any = None, *, after: Any = None) -> Setup:
        """A game on this board, or else on the one that follows `after` on the playlist."""
        if board is None and self.boards:
            following = self.boards.index(after) + 1 if after in self.boards else 0
            board = self.boards[following % len(self.boards)]
        return Setup(self.game, self.settings, board)

    def offers(self, setup: Setup) -> bool:
        """Whether a saved game is one that this programme could have opened."""
        is_same = setup.game is self.game and setup.settings == self.settings
        return is_same and (not self.boards or setup.board in self.boards)

    def board_files(self) -> dict[str, Path]:
        return board_files(self.game, self.folders)

    def find_board(self, name: str) -> Any:
        if self.game.board_type is None:
            raise UserError(phrase_in("faults", "has_no_boards"))
        for board in self.boards:
            if board.title.casefold() == name.casefold():
                return board
        files = self.board_files()
        path = files.get(board_key(name)) or next(self._files_titled(name), None)
        if path is None:
            raise UserError(
                phrase_in("faults", "no_board_so_named", hint=did_you_mean(board_key(name), files))
            )
        try:
            return self.game.read_board(path)
        except UserError:  # its message may quote an answer, or a line of a file that is no board
            raise UserError(phrase_in("faults", "unsound_board")) from None

    def own_files_of(self, board: Any) -> Iterator[Path]:
        """Those that hold this board, its forms aside. The shipped ones are not a host's to change."""
        shipped = set(shipped_boards(self.game).values())
        for path in self._files_titled(board.title) if self.keeps_forms else ():
            if path not in shipped and _laid(self.game.read_board(path)) == _laid(board):
                yield path

    def _files_titled(self, title: str) -> Iterator[Path]:
        """The newest first."""
        for path in sorted(self.board_files().values(), key=_changed_at, reverse=True):
            if (label := label_of(self.game, path)) and label.title.casefold() == title.strip().casefold():
                yield path


def board_files(game: AnyGame, folders: Iterable[Path]) -> dict[str, Path]:
    """A host may be someone other than the machine's owner, so they get these and no other files.

    Of several with one name, the last has it, and the others are numbered: "quiz~1".
    """
    own = [(board_key(path.name), path) for folder in folders for path in sorted(folder.glob("*.y*ml"))]
    namesakes: dict[str, list[Path]] = {}
    for name, path in (*shipped_boards(game).items(), *own):
        namesakes[name] = [*(other for other in namesakes.get(name, ()) if other != path), path]
    return {
        name if number == len(paths) else f"{name}~{number}": path
        for name, paths in namesakes.items()
        for number, path in enumerate(paths, 1)
    }


def label_of(game: AnyGame, path: Path) -> Label | None:
    """None for what is no board, since a board's folder may hold other YAML files too."""
    return _label(game, path, _changed_at(path)) if path.is_file() else None


def mark_of(board: object) -> int:
    return hash(msgspec.msgpack.encode(board))


def shipped_playlist(game: AnyGame) -> tuple[Any, ...]:
    return tuple(map(game.read_board, shipped_boards(game).values()))


def _laid(board: Any) -> list[tuple[object, ...]]:
    return [(word.question, word.answer, word.clue, word.start, word.direction) for word in board.words]


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(maxsize=2000)
def _label(game: AnyGame, path: Path, changed_at: int) -> Label | None:
    try:
        board = game.read_board(path)
    except UserError:
        return None
    return Label(str(board.title), mark_of(board))


def board_key(name: str) -> str:
    return Path(name).name.casefold().removesuffix(".yaml").removesuffix(".yml").removesuffix(".board")
