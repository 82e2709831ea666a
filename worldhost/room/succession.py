"""Takes a room from one game to the next: on request, after a restart, and when a host changes its plan."""

import logging
from collections.abc import Callable
from typing import Any

from worldhost.errors import UserError
from worldhost.games.table.step import NextGame
from worldhost.room.controls import Controls
from worldhost.room.lineup import Turn, Wish
from worldhost.room.plan import EveningPlan
from worldhost.store.journal import Journal, Saved
from worldhost.text.wording import phrase

log = logging.getLogger(__name__)


class Succession:
    def __init__(self, room: Controls) -> None:
        self._room = room
        self._waiting: tuple[NextGame, Callable[[], bool]] | None = None  # for a board that is being made

    @property
    def next_turn(self) -> Turn:
        """What `!new` opens. An evening's game that has no result is not passed over."""
        return self._room.lineup.turn(onward=self._room.match.state.over)

    @property
    def wish(self) -> Wish | None:
        """The board that should be made now."""
        return self._room.lineup.wish(*([self.next_turn] if self._waiting else []))

    def supply(self, wish: Wish, board: Any) -> None:
        """None is a board that could not be made."""
        room = self._room
        room.lineup.stock[wish] = board
        for host in room.match.state.hosts if board is None else ():
            room.say(phrase("board_not_made"), host, "red")
        if self._waiting and not room.lineup.lacks(self.next_turn.programme):
            (request, is_still_wanted), self._waiting = self._waiting, None
            if is_still_wanted():
                self.follow(request)

    def follow(self, request: NextGame) -> None:
        room, turn, is_still_wanted = self._room, self.next_turn, self._while_nothing_changes()

        def find(_: Journal) -> Any:
            try:
                return turn.programme.find_board(request.board)
            except UserError as error:
                return error

        def found(board: Any) -> None:
            if isinstance(board, UserError):
                room.say(phrase("no_such_board", reason=board.reason), request.by, "red")
            elif is_still_wanted():
                self._open(turn, request, board)

        if request.board:
            room.errand(find, found)
        elif not room.lineup.lacks(turn.programme):
            self._open(turn, request)
        elif request.by or not (self._waiting and self._waiting[1]()):
            self._waiting = (request, is_still_wanted)
            room.say(phrase("board_being_made"), colour="grey")

    def renew(self, board: Any = None) -> None:
        """The lobby afresh, without those who have only passed by. It keeps its board, unless given one."""
        match = self._room.match
        request = NextGame(carried=match.game.carried(match.state))
        if match.state.over:
            self.follow(request)
        else:
            self._open(self.next_turn, request, board or match.setup.board)

    def resume(self, saved: Saved) -> None:
        """A running game always goes on as it began. Any other gives way if the config has changed."""
        room, progress, evening = self._room, self._room.lineup.progress, self._room.lineup.evening
        is_moved = not (evening and evening.schedule and evening.schedule.has(progress.slot))
        if (
            is_moved
            and progress.starts_itself
            and progress.index == 0
            and room.match.state.started_at is None
        ):
            room.keep(room.lineup.change(evening=0, slot=0.0, starts_itself=False))
        elif room.lineup.still_holds(saved):
            return
        if room.match.state.running:
            log.warning("%s: the saved game goes on as it began. The changed config follows it.", room.name)
        else:
            self._open(self.next_turn, NextGame())

    def replan(self, evening: EveningPlan | None, *, is_under_way: bool) -> None:
        """A lobby that the new plan no longer has gives way. A running game is played to its end."""
        room, lineup, state = self._room, self._room.lineup, self._room.match.state
        before, was_open = lineup.current, lineup.progress.evening
        was_timed = lineup.evening and lineup.evening.schedule
        lineup.evening = evening
        is_between = lineup.progress.index > 0 and state.started_at is None
        if (evening and evening.schedule) != was_timed and not is_between and state.started_at is None:
            room.keep(lineup.change(evening=0, slot=0.0, starts_itself=False))
        turn = lineup.turn(onward=False)
        if state.started_at is None:
            if turn.evening != was_open or turn.programme != before:
                is_same = (turn.programme.boards, turn.programme.words) == (before.boards, before.words)
                self._open(turn, None, room.match.setup.board if is_same else None)
        elif state.over and not is_under_way and self.next_turn.evening not in (0, was_open):
            self._open(self.next_turn)

    def _open(self, turn: Turn, request: NextGame | None = None, board: Any = None) -> None:
        room, lineup = self._room, self._room.lineup
        is_tonight = bool(turn.evening) and turn.evening == lineup.progress.evening
        is_timed = bool(lineup.evening and lineup.evening.schedule)
        by_itself = lineup.progress.starts_itself or bool(
            request and request.by is None and room.match.state.over
        )
        self._waiting = None
        room.open(turn, request, board)
        if is_tonight and is_timed and by_itself:  # nobody may be there to say !start
            room.keep(lineup.change(starts_itself=True))

    def _while_nothing_changes(self) -> Callable[[], bool]:
        """A request that had to wait must not drop a game that has begun meanwhile."""
        match = self._room.match
        started_at = match.state.started_at
        return lambda: self._room.match is match and match.state.started_at == started_at
