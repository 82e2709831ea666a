"""Takes a room from game to game: it tells the agenda what happens, and does what the agenda says."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from worldhost.agenda import signals
from worldhost.agenda.machine import Agenda
from worldhost.agenda.plan import BoardOrder, Delivery
from worldhost.errors import UserError
from worldhost.games.table import course
from worldhost.games.table.facts import CalledOff, StartPlanned
from worldhost.games.table.step import NextGame, Step
from worldhost.room.current import CurrentGame
from worldhost.room.evening import EveningNews
from worldhost.room.shelf import Recipe, Shelf
from worldhost.store.records import RoomNote
from worldhost.text.wording import phrase

PROGRESS = "lineup"  # the key of the agenda's note in the journal
_MARGIN_SECONDS = 2.0  # the lobby's countdown ends this much after the evening has started the game itself

Calendar = Callable[[float], float]  # from the caller's clock to a timestamp

log = logging.getLogger(__name__)


class Sequencer:
    def __init__(
        self, current: CurrentGame, agenda: Agenda, shelf: Shelf, news: EveningNews, calendar: Calendar
    ) -> None:
        self.due: float | None = None  # when `look` has something to do, on the caller's clock
        self.trouble: UserError | None = None  # why the present board is a stand-in
        self.ahead: BoardOrder | None = None  # for a new board that had better be made now
        self._current, self._agenda, self._shelf, self._news = current, agenda, shelf, news
        self._calendar, self._now = calendar, 0.0
        self._phase: signals.GamePhase | None = None  # as the agenda last heard it
        self._is_wanted_soon = False

    def begin(self, now: float, actions: list[signals.Action]) -> None:
        """Open the room's first game by these actions, or with none go on with the saved one."""
        self._now = now
        if actions:
            self._carry_out(actions)
        else:
            self._shelf.open(self._current.match.setup)
        self.tell(signals.Restarted())

    def look(self, now: float) -> None:
        """Let the agenda see the time and the game. It is called after every input."""
        self._now = now
        if self._agenda.is_timed or self._phase != self._phase_now():
            self.tell(signals.Tick())
        if starts := self._agenda.starts_by_itself:
            seconds = starts.timestamp() - round(self._calendar(now), 6)
            self._current.act(lambda step: _count_down(step, seconds))
            if self._phase != self._phase_now():
                self.tell(signals.Tick())

    def tell(self, event: signals.Input) -> None:
        if isinstance(event, signals.NextAsked) and self._current.is_co_host(event.request.by or ""):
            event = signals.NextAsked(event.request, self._current.name)
        was, situation = self._phase, self._situation()
        if was == "lobby" != situation.phase and self._current.state.started_at is not None:
            self._current.keep(self._shelf.start())
        self._phase = situation.phase
        self._carry_out(self._agenda.take(event, situation))
        if isinstance(event, signals.NextAsked | signals.GameChosen):
            self._is_wanted_soon = True
            self._shelf.forget_failures()
        if isinstance(event, signals.PlanChanged | signals.Restarted):
            self._news.show()
            self._look_ahead()

    def receive(self, order: BoardOrder, found: Delivery | Recipe) -> None:
        """Take what the shelf has found for the agenda's order."""
        current = self._current
        if order != self._agenda.order:
            return
        if isinstance(found, Recipe):
            if self._is_wanted_soon:
                current.say(phrase("board_being_made"), colour="grey")
            self._is_wanted_soon = False
            return
        self._is_wanted_soon = False
        self.tell(signals.BoardReady(order, found))
        if found.board is not None:
            is_news, self.trouble = found.trouble and str(found.trouble) != str(self.trouble), found.trouble
            if is_news:
                log.warning("%s cannot play the board that was chosen. %s", current.name, found.trouble)
                for host in current.state.hosts:
                    self.tell_trouble(host)

    def tell_trouble(self, host: str) -> None:
        """Only the console gives the reason, which may quote a board."""
        if self.trouble and not self._current.state.over:
            self._current.say(phrase("board_not_made"), host, "red")

    def _carry_out(self, actions: list[signals.Action]) -> None:
        current = self._current
        for action in actions:
            match action:
                case signals.EndGame() if not current.match.game.is_endless(current.state):
                    current.act(current.match.game.end)  # an endless game is in the results as it goes
                case signals.CallOff():
                    current.act(lambda step: step.record(CalledOff()))
                case signals.OpenGame():
                    self._open(action)
                case signals.Announce():
                    current.say(action.phrase, action.to, "red" if action.to else "gold")
                case signals.Keep():
                    current.keep(RoomNote(PROGRESS, action.note))
        seconds = self._agenda.idle_seconds
        self.due = None if seconds is None else self._now + seconds

    def _open(self, action: signals.OpenGame) -> None:
        current, setup, request = self._current, action.setup, action.request
        before, repeats = current.match, self._shelf.open(setup)
        if request is None and before.history and before.setup.settings == setup.settings:
            request = NextGame(carried=before.game.carried(before.state))
        if setup.board is None:
            self.trouble = None
        self._phase = "lobby"
        current.open(setup, action.evening, request)
        for host in current.state.hosts if repeats else ():
            current.say(phrase("words_repeated", count=repeats), host, "grey")
        self._news.show()
        self._look_ahead()

    def _look_ahead(self) -> None:
        order = self._agenda.following.order
        self.ahead = order if order.words and not order.name else None

    def _phase_now(self) -> signals.GamePhase:
        state = self._current.state
        return "over" if state.over else "lobby" if state.started_at is None else "running"

    def _situation(self) -> signals.Situation:
        match, state = self._current.match, self._current.state
        since = state.finished_at if state.over else state.started_at
        return signals.Situation(
            datetime.fromtimestamp(round(self._calendar(self._now), 6), UTC),
            match.setup,
            self._phase_now(),
            has_points=any(state.scores.values()),
            is_played=state.running and bool(state.present) and not match.game.is_endless(state),
            has_host=bool(state.hosts),
            seconds=0.0 if since is None else state.play_time(self._current.at) - since,
        )


def _count_down(step: Step[Any], seconds: float) -> None:
    planned = step.state.starts_at
    if step.halted or step.state.over or step.state.started_at is not None:
        return
    if seconds > 0:
        wanted = step.after(seconds + _MARGIN_SECONDS / 2)
        if planned is None or abs(planned - wanted) > _MARGIN_SECONDS / 4:
            step.record(StartPlanned(wanted))
    elif course.is_ready(step):
        course.start(step)
    elif planned is not None:
        step.record(StartPlanned(None))
        step.announce("evening_waiting", "gold", needed=step.game.min_players(step.state))
