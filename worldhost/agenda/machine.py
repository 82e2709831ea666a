"""The one state machine that decides what a room plays next, and when (rules V1 and V3).

A room gives it inputs, and carries out the actions that it returns. Its stages:

    OPEN      The room's own game. No evening is under way.
    HELD_UP   The same, while an evening's lobby waits for that game to end.
    LOBBY     The lobby of an evening's first game.
    PLAYING   One of the evening's games.
    BREAK     That game is over, and more are to come.
    BETWEEN   The lobby of a later game.
    FINALE    The evening's last game is over.

The stage follows from the stored progress and the game's phase, so a restart cannot lose it. In any stage the
agenda may also be waiting for a board: no game opens before its `order` is answered with BoardReady, and the
present one stays meanwhile. A lobby is held against the plan, and its board ordered again, after any change.
TRANSITIONS, at the end, says what each input does in each stage.
"""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from enum import Enum
from typing import Any, NamedTuple

from msgspec import structs

from worldhost.agenda import signals
from worldhost.agenda.plan import BoardOrder, Delivery, Plan, Play, Upcoming
from worldhost.agenda.progress import progress_note, read_progress
from worldhost.agenda.schedule import LOBBY_BEFORE, POSTPONED_AFTER, Schedule
from worldhost.agenda.signals import Action, Announce, Input, Situation
from worldhost.games.table.match import Setup
from worldhost.games.table.step import NextGame
from worldhost.text.wording import Phrase, phrase

_EVENING_LASTS = timedelta(hours=12)  # at most, from its time
_FINALE_SECONDS = 1800  # of a timed evening, which only a host could leave sooner
_STOOD_SECONDS = 3600  # a game that has stood still for so long holds no evening up
_LOOK_SECONDS = 30.0  # the calendar may jump, when a laptop wakes or its clock is set

Stage = Enum("Stage", "OPEN HELD_UP LOBBY PLAYING BREAK BETWEEN FINALE")
OPEN, HELD_UP, LOBBY, PLAYING, BREAK, BETWEEN, FINALE = Stage
_UNDER_WAY = (PLAYING, BREAK, BETWEEN)


class AgendaView(NamedTuple):
    """All that the console and `!evening` say of what comes."""

    stage: Stage
    next: Upcoming  # the game whose lobby is open, or else the one that follows
    games: tuple[Upcoming, ...]  # of the evening that is under way, or else of the planned one
    begun: int  # how many of them
    starts: datetime | None  # the evening whose lobby is open, or else the next
    plan: Plan

    @property
    def is_under_way(self) -> bool:
        return self.stage in _UNDER_WAY


class _Waiting(NamedTuple):
    """A game that opens when its board is ready."""

    game: Upcoming
    cause: Input
    request: NextGame | None = None
    progress: dict[str, Any] = {}  # noqa: RUF012 (never changed)
    says: Phrase | None = None
    is_review: bool = False  # the present lobby stays, if it is that game already


class Agenda:
    def __init__(self, plan: Plan, note: str = "", last_evening: int = 0) -> None:
        self._plan, self._last_evening = plan, last_evening
        self._progress = read_progress(note)
        self._now = Situation(datetime(2000, 1, 1, tzinfo=UTC))  # until the first input
        self._waiting: _Waiting | None = None
        self._actions: list[Action] = []

    def take(self, event: Input, now: Situation) -> list[Action]:
        before, self._now, self._actions = self._progress, now, []
        self._notice_phase(event)
        self._dispatch(event)
        if self._progress != before:
            self._actions.append(signals.Keep(progress_note(self._progress)))
        return self._actions

    # What others may read

    @property
    def order(self) -> BoardOrder | None:
        """The board that it waits for."""
        return self._waiting.game.order if self._waiting else None

    @property
    def evening(self) -> tuple[int, int, int]:
        """The present game's evening, its place in that from 0, and how many games that has."""
        return self._progress.evening, self._progress.index, len(self._tonight)

    @property
    def begun(self) -> int:
        """How many games of the present evening have begun."""
        return self._progress.index + (self._now.phase != "lobby") if self._progress.evening else 0

    @property
    def following(self) -> Upcoming:
        """The game after the present one."""
        return self._game_at(self._progress.index + 1)

    @property
    def board(self) -> str:
        """The name of the present game's board, if it has a file."""
        return self._progress.board

    @property
    def is_timed(self) -> bool:
        return self._schedule is not None

    @property
    def is_under_way(self) -> bool:
        return self._stage in _UNDER_WAY

    @property
    def starts(self) -> datetime | None:
        """The time of the evening whose lobby is open, or else of the next."""
        return (self.starts_by_itself if self._stage is LOBBY else None) or self._next_slot()

    @property
    def starts_by_itself(self) -> datetime | None:
        """The time from which this lobby's game starts unasked, once there are enough players."""
        return _moment(self._progress.starts) if self._progress.starts_itself else None

    @property
    def idle_seconds(self) -> float | None:
        """How long it can do without a Tick, while the game's phase stays the same."""
        slot, starts, moment = self._next_slot(), _moment(self._progress.starts), self._now.moment
        times = [slot - LOBBY_BEFORE, slot + POSTPONED_AFTER] if slot else []
        if self._schedule and self._progress.evening:
            times += [starts, starts + POSTPONED_AFTER, starts + _EVENING_LASTS]
        waits = [(each - moment).total_seconds() for each in times if each > moment]
        return min([*waits, _LOOK_SECONDS]) if times else None

    def view(self) -> AgendaView:
        stage = self._stage
        plays, begun = (self._tonight, self.begun) if stage in _UNDER_WAY else (self._plan.games, 0)
        games = tuple(self._plan.evening_game(play) for play in plays)
        coming = self._present() if self._now.phase == "lobby" else self.following
        return AgendaView(
            stage, self._waiting.game if self._waiting else coming, games, begun, self.starts, self._plan
        )

    # What follows from the progress

    @property
    def _stage(self) -> Stage:
        progress, phase = self._progress, self._now.phase
        if not progress.evening:
            return HELD_UP if progress.held else OPEN
        if phase == "lobby":
            return BETWEEN if progress.index else LOBBY
        return PLAYING if phase == "running" else BREAK if self.begun < len(self._tonight) else FINALE

    @property
    def _tonight(self) -> tuple[Play, ...]:
        progress = self._progress
        if not progress.evening:
            return ()
        if progress.tonight is None:
            return (*progress.played, *self._plan.games_after(progress.played))
        return progress.tonight

    @property
    def _schedule(self) -> Schedule | None:
        """A time with no games is kept, but nothing happens at it."""
        return self._plan.schedule if self._plan.games or self._progress.evening else None

    def _next_slot(self) -> datetime | None:
        """The first time that has not been taken up, and that it is not too late for."""
        schedule = self._plan.schedule if self._plan.games else None
        slot = schedule.after(self._now.moment - POSTPONED_AFTER) if schedule else None
        return schedule.after(slot) if schedule and slot and slot.timestamp() == self._progress.slot else slot

    def _game_at(self, index: int) -> Upcoming:
        """That game of the present evening, or else what the room plays when it has none."""
        if index < len(self._tonight):
            return self._plan.evening_game(self._tonight[index], self._progress.evening, index)
        return self._new_evening() if self._plan.games and not self._plan.schedule else self._own_game()

    def _new_evening(self) -> Upcoming:
        number = self._progress.evening if self._stage is LOBBY else self._last_evening + 1
        return self._plan.evening_game(self._plan.games[0], number)

    def _own_game(self) -> Upcoming:
        """A board that was chosen for it comes first, and the others follow."""
        game = self._plan.own_game()
        return game if _source(game) == self._progress.source else _on(game, name=game.play.board)

    def _present(self) -> Upcoming:
        """What the lobby should hold. It keeps its board for as long as the plan says the same of that."""
        return self._keeping_board(self._game_at(self._progress.index))

    def _keeping_board(self, game: Upcoming) -> Upcoming:
        progress, setup = self._progress, self._now.setup
        if self._now.phase != "lobby" or setup is None or setup.game is not game.game:
            return game
        if progress.source is None:
            return _on(game, title="" if game.evening else game.game.board_title(setup.board))
        if progress.source != _source(game):
            return game
        return _on(game, name=progress.board, keeps=progress.version)

    # The steps of the transitions

    def _dispatch(self, event: Input) -> None:
        for stages, step in TRANSITIONS[type(event)]:
            if self._stage in stages:
                step(self, event)

    def _notice_phase(self, event: Input) -> None:
        progress, now = self._progress, self._now
        if now.phase != "lobby" and not progress.began:
            # Before 1.2.0 it was not kept, and a game that is found running may be of any age.
            began = (
                (progress.starts or 1.0) if isinstance(event, signals.Restarted) else now.moment.timestamp()
            )
            began = began or 1.0  # a rehearsal's calendar starts at zero, which here means "not begun"
            self._change(began=began, starts=progress.starts or now.moment.timestamp(), starts_itself=False)
            self._waiting = None  # it must not take the place of a game that has begun meanwhile
        if len(progress.played) < self.begun:
            self._change(played=self._tonight[: self.begun])
        if self._stage is FINALE and progress.tonight is None:  # a longer plan is for the next evening
            self._change(tonight=self._tonight)

    def _replan(self, event: signals.PlanChanged) -> None:
        stage, waiting = self._stage, self._waiting
        if event.coming is not None and stage in _UNDER_WAY:
            self._change(tonight=(*self._tonight[: self.begun], *event.coming))
        self._plan, self._waiting = event.plan, None
        self._review(event)
        if waiting and not waiting.is_review and self._stage is stage:  # what was asked for still holds
            cause = waiting.cause
            is_choice = isinstance(cause, signals.GameChosen)
            self._dispatch(structs.replace(cause, plan=event.plan) if is_choice else cause)

    def _review(self, event: Input) -> None:
        """Bring a lobby into line with the plan. A running game goes on as it began."""
        progress, schedule, stage = self._progress, self._plan.schedule, self._stage
        if stage is BETWEEN and progress.index >= len(self._tonight):
            self._actions.append(signals.CallOff())
            self._now = self._now._replace(phase="over")
            self._change(index=progress.index - 1)
            self._notice_phase(event)
        elif stage is LOBBY and not self._is_time_right(schedule):
            game = self._new_evening() if self._plan.games and not schedule else self._own_game()
            changes = {"slot": 0.0, "starts": 0.0, "starts_itself": False}
            self._wait(_Waiting(self._keeping_board(game), event, progress=changes, is_review=True))
        elif self._now.phase == "lobby":
            self._wait(_Waiting(self._present(), event, is_review=True))
        elif self._now.phase == "over" and not progress.evening and self.following.evening:
            self._wait(_Waiting(self.following, event, is_review=True))

    def _is_time_right(self, schedule: Schedule | None) -> bool:
        """Whether the plan still has the evening whose lobby is open, at that time."""
        progress = self._progress
        if not (self._plan.games and schedule):
            return bool(self._plan.games) and not progress.starts_itself
        return progress.starts_itself and (progress.starts != progress.slot or schedule.has(progress.slot))

    def _choose(self, event: signals.GameChosen) -> None:
        self._plan = event.plan
        game = self._own_game()
        self._wait(_Waiting(_on(game, name=event.board) if event.board else self._keeping_board(game), event))

    def _follow(self, event: signals.NextAsked) -> None:
        """An evening's game that ends with no result is not passed over."""
        request, now = event.request, self._now
        if self._waiting and not self._waiting.is_review and request.by is None:
            return
        has_result = now.phase == "over" or (now.phase == "running" and now.has_points)
        if self._stage is PLAYING and has_result and self.begun >= len(self._tonight):
            self._actions.append(signals.EndGame())  # the finale comes first
            return
        game = self.following if has_result else self._game_at(self._progress.index)
        if request.board:
            game = _on(game, name=request.board, is_typed=True, co_hosts_of=event.co_hosts_of)
        # Nobody may be there to say !start.
        by_itself = self._stage is BREAK and request.by is None and self.is_timed
        self._wait(_Waiting(game, event, request, {"starts_itself": True} if by_itself else {}))

    def _renew(self, event: Input) -> None:
        self._wait(_Waiting(self._present() if self._now.phase == "lobby" else self.following, event))

    def _start_now(self, event: Input) -> None:
        """It takes the place of an evening that is due today."""
        if not self._plan.games:
            return
        moment, slot = self._now.moment, self._next_slot()
        changes: dict[str, Any] = {"starts": moment.timestamp(), "starts_itself": self.is_timed}
        if slot and slot < moment + _EVENING_LASTS and self._stage is not LOBBY:
            changes["slot"] = slot.timestamp()
        game = self._keeping_board(self._new_evening())
        self._wait(_Waiting(game, event, progress=changes, is_review=self._stage is LOBBY))

    def _release(self, _: Input) -> None:
        """Say so, if the time that was held up has passed."""
        slot, schedule, held = self._next_slot(), self._schedule, self._progress.held
        if slot is None or slot.timestamp() != held:
            self._change(held=0.0)
            if schedule and schedule.has(held):  # or else a host has moved it
                self._actions.append(Announce(phrase("evening_crowded_out")))

    def _open_on_time(self, event: Input) -> None:
        slot, schedule, now, progress = self._next_slot(), self._schedule, self._now, self._progress
        if not (slot and schedule and now.moment >= slot - LOBBY_BEFORE) or self._is_busy:
            return
        stood = now.moment.timestamp() - progress.began - now.seconds
        if self.is_under_way and now.moment < _moment(progress.starts) + _EVENING_LASTS:
            self._change(slot=slot.timestamp())  # the evening that is under way is this one
        elif now.is_played and stood < _STOOD_SECONDS and not progress.evening:
            if not progress.held:
                self._change(held=slot.timestamp())
                self._actions.append(Announce(schedule.phrase("evening_held_up", slot + POSTPONED_AFTER)))
        else:
            changes = {
                "slot": slot.timestamp(),
                "starts": slot.timestamp(),
                "starts_itself": True,
                "held": 0.0,
            }
            says = schedule.phrase("evening_soon", slot)
            self._wait(_Waiting(self._new_evening(), event, progress=changes, says=says))

    def _postpone(self, event: Input) -> None:
        starts = self.starts_by_itself
        if starts and self._now.moment >= starts + POSTPONED_AFTER and not self._is_busy:
            self._wait(_Waiting(self._own_game(), event, says=phrase("evening_postponed")))

    def _abandon(self, event: Input) -> None:
        """End an evening that was left, or it would go on for whoever looks in days later."""
        is_old = self._now.moment >= _moment(self._progress.starts) + _EVENING_LASTS
        if not (is_old and self.is_timed) or self._is_busy:
            return
        if self._stage is BREAK:
            self._actions.append(Announce(phrase("evening_abandoned")))
            self._change(evening=0, index=0, tonight=None, played=())
        else:
            self._wait(_Waiting(self._own_game(), event, says=phrase("evening_abandoned")))

    def _leave_finale(self, event: Input) -> None:
        """Let guests play the room's own game until the next evening."""
        now = self._now
        if self.is_timed and not now.has_host and now.seconds >= _FINALE_SECONDS and not self._is_busy:
            self._wait(_Waiting(self._own_game(), event))

    def _receive(self, event: signals.BoardReady) -> None:
        waiting, delivery = self._waiting, event.delivery
        if waiting is None or waiting.game.order != event.order:
            return
        if event.order.is_typed and delivery.trouble and waiting.request:
            refusal = phrase("no_such_board", reason=delivery.trouble.reason)
            self._actions.append(Announce(refusal, waiting.request.by))
            self._waiting = None
            self._review(event)
        else:
            self._open(waiting, delivery)

    # Opening a game

    @property
    def _is_busy(self) -> bool:
        return self._waiting is not None and not self._waiting.is_review

    def _wait(self, waiting: _Waiting) -> None:
        self._waiting = waiting
        if waiting.game.game.board_type is None and not waiting.game.order.is_typed:
            self._open(waiting, Delivery())

    def _open(self, waiting: _Waiting, delivery: Delivery) -> None:
        game, now, progress, self._waiting = waiting.game, self._now, self._progress, None
        setup = Setup(game.game, game.settings, delivery.board)
        is_tonight = bool(game.evening) and game.evening == progress.evening
        is_same = (setup, game.evening, "lobby") == (now.setup, progress.evening, now.phase)
        if not (waiting.is_review and is_same):
            if now.phase == "running" and now.has_points:
                self._actions.append(signals.EndGame())
            self._actions.append(signals.OpenGame(setup, game.evening, waiting.request))
            self._now = Situation(now.moment, setup, has_host=now.has_host)
        if not is_tonight:
            self._change(tonight=None, starts=0.0, starts_itself=False)
        self._last_evening = max(self._last_evening, game.evening)
        # A stand-in gives way as soon as the board that was asked for is mended.
        name = game.order.name if delivery.trouble else delivery.name
        self._change(evening=game.evening, index=game.place, began=0.0, played=progress.played[: game.place])
        self._change(source=_source(game), board=name, version=delivery.version, **waiting.progress)
        if self._stage is LOBBY and self.is_timed and not self._progress.starts_itself:  # it is played again
            self._change(starts=now.moment.timestamp(), starts_itself=True)
        if waiting.says:
            self._actions.append(Announce(waiting.says))

    def _change(self, **changes: Any) -> None:
        self._progress = structs.replace(self._progress, **changes)


def _on(game: Upcoming, **order: Any) -> Upcoming:
    return game._replace(order=game.order._replace(**order))


def _source(game: Upcoming) -> tuple[str, ...]:
    """What the plan says of a game's board."""
    return game.game.name, game.play.board, *game.order.words, "", *game.order.playlist


def _moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


_ANY = tuple(Stage)

# Each step is taken if the agenda is in one of its stages by then.
TRANSITIONS: dict[type[Input], list[tuple[tuple[Stage, ...], Callable[[Agenda, Any], None]]]] = {
    signals.Tick: [
        ((HELD_UP,), Agenda._release),
        ((LOBBY,), Agenda._postpone),
        (_ANY, Agenda._open_on_time),
        ((BREAK, BETWEEN), Agenda._abandon),
        ((FINALE,), Agenda._leave_finale),
    ],
    signals.Restarted: [(_ANY, Agenda._review)],
    signals.PlanChanged: [(_ANY, Agenda._replan)],
    signals.GameChosen: [(_ANY, Agenda._choose)],
    signals.NextAsked: [(_ANY, Agenda._follow)],
    signals.Renew: [((OPEN, HELD_UP, LOBBY, FINALE), Agenda._renew)],
    signals.StartNow: [((OPEN, HELD_UP, LOBBY, FINALE), Agenda._start_now)],
    signals.BoardReady: [(_ANY, Agenda._receive)],
}
