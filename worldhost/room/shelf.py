"""Answers a room's orders for boards: from their files, or with one that was made ahead of time."""

import hashlib
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from worldhost.agenda.plan import ALL_LISTS, BoardOrder, Delivery
from worldhost.errors import UserError
from worldhost.games.registry import load_game, shipped_boards
from worldhost.games.table.game import AnyGame
from worldhost.games.table.match import Setup
from worldhost.room.board_files import BoardFiles
from worldhost.store.board_status import stamp
from worldhost.store.records import RoomNote
from worldhost.text.wording import phrase_in

SETTLE_SECONDS = 2.0  # so that a lobby is not built again for every word that is typed
RETRY_SECONDS = 60.0
_PLAYED = "played"  # the key of its note in the journal
_REMEMBERED = 5000  # answers and titles


class Recipe(NamedTuple):
    """A board that is still to be made."""

    game: str
    lists: tuple[Path, ...]
    language: str
    level: str
    version: str  # which changes when a list does

    def make(self, played: Mapping[str, int], seed: int) -> tuple[Any, list[str]]:
        """The board, and notes for the log. It takes up to seconds."""
        answers = {answer: count for answer, count in played.items() if not answer.startswith("#")}
        return load_game(self.game).board_from(self.lists, answers, seed, self.language, self.level)


class Shelf:
    """`find` and `has_changed` block on the disk, and may be called from any thread."""

    def __init__(self, files: BoardFiles, notes: Mapping[str, str] = {}) -> None:
        self.files = files
        # For each answer, and each board's title after a "#", the count of the last game that had it.
        self._started = msgspec.json.decode(notes.get(_PLAYED, "{}"), type=dict[str, int])
        self.played = self._started  # with the present game, even if that is only a lobby
        self._present: Any = None
        self._made: dict[Recipe, Any] = {}
        self._failed: dict[Recipe, tuple[UserError, float]] = {}
        self._watched: dict[Path, object] = {}

    def find(self, order: BoardOrder) -> Delivery | Recipe:
        """If the order's board cannot be had, a new one stands in, or else a shipped one."""
        game, troubles = load_game(order.game), list[UserError]()
        if order.is_typed:
            return self._typed(game, order.name, order.co_hosts_of)
        if game.board_type is None:
            return Delivery()
        if order.title and (titled := self._typed(game, order.title)).board:
            return titled
        found = self._oldest(game, [order.name] if order.name else [], order, troubles)
        if not (found or order.words or (troubles and order.playlist in ((), (order.name,)))):
            found = self._oldest(game, order.playlist, order, troubles)
        if not found and (words := order.words or ((ALL_LISTS,) if troubles and game.takes_words else ())):
            try:
                new = self._new(game, words, order)
                return new if isinstance(new, Recipe) else new._replace(trouble=next(iter(troubles), None))
            except UserError as error:
                troubles.append(error)
        found = found or self._oldest(game, list(shipped_boards(game)), order, troubles, BoardFiles())
        if not found:
            raise troubles[0] if troubles else UserError(phrase_in("faults", "needs_board", game=game.name))
        return found._replace(trouble=next(iter(troubles), None))

    def fetch(self, order: BoardOrder, rng: Random) -> Delivery:
        """`find`, with a new board made on the spot."""
        while isinstance(found := self.find(order), Recipe):
            try:
                self.stock(found, found.make(self.played, rng.getrandbits(128))[0])
            except UserError as error:
                self.stock(found, error)
        return found

    def stock(self, recipe: Recipe, made: Any) -> None:
        """Take a board that was made, or the UserError that says why none was."""
        if isinstance(made, UserError):
            self._failed = self._failed | {recipe: (made, time.monotonic() + RETRY_SECONDS)}
        else:
            self._made = self._made | {recipe: made}

    def forget_failures(self) -> None:
        self._failed = {}

    def open(self, setup: Setup) -> int:
        """Note the board of a game that is being opened. Returns how many words of a new one are repeats."""
        game, board = setup.game, setup.board
        self._present, self.played = board, self._started
        if board is None:
            return 0
        answers, count = set(game.board_answers(board)), max(self._started.values(), default=0) + 1
        is_new = any(board is made for made in self._made.values())
        self._made = {
            recipe: made
            for recipe, made in self._made.items()
            if made is not board and answers.isdisjoint(load_game(recipe.game).board_answers(made))
        }
        now = dict.fromkeys((_key(game, board), *answers), count)
        self.played = dict([*(each for each in self._started.items() if each[0] not in now), *now.items()])
        return len(answers & self._started.keys()) if is_new else 0

    def start(self) -> RoomNote:
        """Note that the present game has started, so that its words count as played."""
        self._started = self.played = dict(list(self.played.items())[-_REMEMBERED:])
        return RoomNote(_PLAYED, msgspec.json.encode(self._started).decode())

    def watch(self, order: BoardOrder) -> None:
        """Note how the files of an order stand. Call it just before `find`."""
        game = load_game(order.game)
        paths: Iterable[Path] = self.files.lists if order.words else ()
        typed = order.name if order.is_typed else order.title
        for name in {order.name, typed and self._typed(game, typed).name, *order.playlist} - {""}:
            paths = (*paths, *self.files.sources(game, name))
        self._watched = {path: stamp(path) for path in paths}

    def has_changed(self) -> bool:
        """Whether the last order that was watched might get another board now."""
        if any(time.monotonic() > retry for _, retry in self._failed.values()):
            self.forget_failures()
            return True
        changed = [now for path, was in self._watched.items() if (now := stamp(path)) != was]
        return bool(changed) and not any(
            now and 0 <= time.time() - now[0] / 1e9 < SETTLE_SECONDS for now in changed
        )

    def _typed(self, game: AnyGame, typed: str, co_hosts_of: str = "") -> Delivery:
        try:
            name = self.files.for_co_hosts(co_hosts_of).called(game, typed)
        except UserError as error:
            return Delivery(trouble=error)
        try:
            return Delivery(self.files.read(game, name), name)
        except UserError:  # its message may quote an answer, or a line of a file that is no board
            return Delivery(trouble=UserError(phrase_in("faults", "unsound_board")))

    def _oldest(
        self,
        game: AnyGame,
        names: Sequence[str],
        order: BoardOrder,
        troubles: list[UserError],
        files: BoardFiles | None = None,
    ) -> Delivery | None:
        """Of these boards, the one that has waited longest, unless the lobby is to keep its own."""
        found = []
        for name in names:
            try:
                found.append(Delivery((files or self.files).read(game, name), name))
            except UserError as error:
                troubles.append(error)
        at = next((n for n, each in enumerate(found) if each.board == self._present), -1)
        if at >= 0 and order.keeps is not None:
            return found[at]
        in_order = (*found[at + 1 :], *found[: at + 1])
        return min(in_order, key=lambda each: self.played.get(_key(game, each.board), 0), default=None)

    def _new(self, game: AnyGame, words: Sequence[str], order: BoardOrder) -> Delivery | Recipe:
        lists = self.files.word_lists(game, words)
        parts = [
            order.language + order.level,
            *((path.name, path in self.files.lists and stamp(path)) for path in lists),
        ]
        version = hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:12]
        recipe = Recipe(game.name, lists, order.language, order.level, version)
        if order.keeps == version:
            return Delivery(self._present, version=version)
        if recipe in self._made:
            return Delivery(self._made[recipe], version=version)
        if recipe in self._failed:
            raise self._failed[recipe][0].with_traceback(None)
        return recipe


def _key(game: AnyGame, board: Any) -> str:
    return f"#{game.board_title(board)}"
