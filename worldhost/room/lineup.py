"""What a room plays next: which game of its evening, or else of its programme, and on which board."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct, structs

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.boardfile import with_form
from worldhost.games.table.match import Setup
from worldhost.room.digests import play_digest
from worldhost.room.plan import EveningPlan, Item
from worldhost.room.programme import Programme
from worldhost.store.journal import RoomNote, Saved

_PROGRESS, _PLAYED = "lineup", "played"  # keys of notes in the journal
_REMEMBERED = 5000  # answers and titles


class Progress(Struct, frozen=True, omit_defaults=True):
    """Where the room's present game stands. It is stored with that game's facts."""

    digest: str = ""  # of the programme that it was opened from
    evening: int = 0  # the number of its evening, if it has one
    index: int = 0  # within that evening
    slot: float = 0.0  # the last time of the schedule that was taken up, as a timestamp
    starts_itself: bool = False  # as soon as its time has come and there are enough players


class Turn(NamedTuple):
    """A game that the room could open."""

    programme: Programme
    evening: int = 0
    place: int = 0  # within that evening


class Wish(NamedTuple):
    """For a new board."""

    lists: tuple[Path, ...]
    language: str


class Lineup:
    def __init__(
        self,
        programme: Programme,
        evening: EveningPlan | None = None,
        notes: Mapping[str, str] = {},
        last_evening: int = 0,
    ) -> None:
        self.programme, self.evening = programme, evening
        self.progress = msgspec.json.decode(notes.get(_PROGRESS, "{}"), type=Progress)
        # For each answer, and each board's title after a "#", the count of the last game that had it.
        self.played = msgspec.json.decode(notes.get(_PLAYED, "{}"), type=dict[str, int])
        self._played_before = self.played
        self.stock: dict[Wish, Any] = {}  # boards made ahead of time; None for one that could not be made
        self._last_evening = last_evening
        self._amended: dict[str, tuple[Any, Any]] = {}  # by title: a board as it was read, and as it is now

    @property
    def tonight(self) -> tuple[Item, ...]:
        """The games of the evening that the present game belongs to."""
        if not (self.evening and self.progress.evening):
            return ()
        is_changed = self.evening.changed == self.progress.evening
        return self.evening.tonight if is_changed else self.evening.items

    @property
    def current(self) -> Programme:
        items = self.tonight
        return items[self.progress.index].programme if self.progress.index < len(items) else self.programme

    def turn(self, *, onward: bool) -> Turn:
        """The game after the present one, or else the present one afresh."""
        items, index = self.tonight, self.progress.index + 1 if onward else self.progress.index
        if index < len(items):
            return Turn(items[index].programme, self.progress.evening, index)
        if self.evening and self.evening.items and not self.evening.schedule:
            return self.new_evening()
        return Turn(self.programme)

    def new_evening(self) -> Turn:
        assert self.evening
        return Turn(self.evening.items[0].programme, self._last_evening + 1)

    def still_holds(self, saved: Saved) -> bool:
        """Whether the config says what it did when this game was opened."""
        turn = self.turn(onward=False)
        if self.progress.digest:
            return (turn.evening, _digest(turn.programme)) == (self.progress.evening, self.progress.digest)
        return not turn.evening and self.programme.offers(saved.setup)

    def lacks(self, programme: Programme) -> Wish | None:
        wish = Wish(programme.words, programme.language)
        return wish if wish.lists and wish not in self.stock else None

    def wish(self, *turns: Turn) -> Wish | None:
        """The board to make now, for these turns or for those that are likely to come."""
        likely = [self.turn(onward=True)]
        if self.evening and self.evening.schedule:
            likely.append(self.new_evening())
        return next(filter(None, (self.lacks(turn.programme) for turn in (*turns, *likely))), None)

    def board_for(self, programme: Programme, present: Any) -> Any:
        """A new one if there is one, or else the one of the playlist that has waited longest."""
        if fresh := self.stock.get(Wish(programme.words, programme.language)):
            return fresh
        boards = programme.boards
        start = boards.index(present) + 1 if present in boards else 0
        in_order = (*boards[start:], *boards[:start])
        board = min(in_order, key=lambda board: self.played.get(_key(board), 0), default=None)
        was, now = self._amended.get(_key(board), (None, None))
        return now if was == board else board

    def repeats(self, programme: Programme, board: Any) -> int:
        """How many words of a new board have been played before, as its lists are too small."""
        is_new = board is not None and board is self.stock.get(Wish(programme.words, programme.language))
        return len(_answers(board) & self.played.keys()) if is_new else 0

    def give_back(self) -> None:
        """The present game was never started, so its words have not been played."""
        self.played = self._played_before

    def take(self, turn: Turn, setup: Setup) -> list[RoomNote]:
        """This game is being opened."""
        if turn.evening not in (0, self.progress.evening):  # an earlier evening's time is not this one's
            self.change(slot=0.0)
        self._last_evening = max(self._last_evening, turn.evening)
        digest = _digest(turn.programme)
        notes = [self.change(digest=digest, evening=turn.evening, index=turn.place, starts_itself=False)]
        self._played_before = dict(self.played)
        if setup.board is not None:
            answers, count = _answers(setup.board), max(self.played.values(), default=0) + 1
            for key in (_key(setup.board), *answers):
                self.played.pop(key, None)
                self.played[key] = count
            self.played = dict(list(self.played.items())[-_REMEMBERED:])
            self.stock = {
                wish: board for wish, board in self.stock.items() if board and not answers & _answers(board)
            }
            notes.append(RoomNote(_PLAYED, msgspec.json.encode(self.played).decode()))
        return notes

    def learn(self, board: Any, question: int, form: str) -> None:
        """A board's file has gained a form, and the playlist's copy is to follow."""
        was, now = self._amended.get(_key(board), (board, board))
        self._amended[_key(board)] = (was, with_form(now, question, form))

    def confirm(self) -> RoomNote:
        """The present game is that of the present plan."""
        return self.change(digest=_digest(self.current))

    def change(self, **changes: Any) -> RoomNote:
        self.progress = structs.replace(self.progress, **changes)
        return RoomNote(_PROGRESS, msgspec.json.encode(self.progress).decode())


def _digest(programme: Programme) -> str:
    return play_digest(programme, *(path.name for path in programme.words))


def _key(board: Any) -> str:
    """A plugin's board may have no title."""
    return f"#{getattr(board, 'title', '')}"


def _answers(board: Any) -> set[str]:
    return {word.answer for word in board.words} if isinstance(board, Board) else set()
