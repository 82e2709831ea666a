"""Which rooms a daemon has, from its config and its console, and the changes that a host makes to them."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any

from msgspec import structs

from worldhost.daemon import choices, plays
from worldhost.daemon.choices import Choice, ChosenEvening
from worldhost.daemon.config import Config
from worldhost.daemon.planner import Planner
from worldhost.daemon.running import RunningRooms
from worldhost.errors import UserError, did_you_mean
from worldhost.room.plan import MAX_EVENING_GAMES, Access, Play, RoomPlan, check_room_name
from worldhost.room.programme import Programme
from worldhost.room.schedule import POSTPONED_AFTER
from worldhost.site.rooms import GameRunningError, OpenRoom
from worldhost.store.folder import DataFolder
from worldhost.text.languages import available
from worldhost.text.wording import phrase_in

log = logging.getLogger(__name__)


class RoomRegistry:
    """Each change is checked, then stored, and only then made."""

    def __init__(self, config: Config, data: DataFolder, running: RunningRooms) -> None:
        self._config, self._data, self._running = config, data, running
        self._choices: dict[str, Choice] = {}
        self._changing = asyncio.Lock()

    @property
    def names(self) -> list[str]:
        """Open or not. A room that has left the config is no longer among them."""
        own = (name for name, choice in self._choices.items() if not choice.over_play)
        return list(dict.fromkeys([*self._config.rooms, *self._config.faults, *own]))

    def load(self) -> dict[str, RoomPlan]:
        """The rooms to open at the start."""
        self._choices = choices.read_choices(self._data.choices)
        for name, configured in self._config.rooms.items():
            if name in self._choices:
                self._choices[name] = choices.still_valid(name, self._choices[name], configured)
        return {
            name: self._stored_plan(name)
            for name in self.names
            if not (self._is_closed(name) or name in self._config.faults)
        }

    async def open(self, name: str, play: Play | None = None, access: Access | None = None) -> None:
        """A new room, or one that was closed."""
        check_room_name(name)
        async with self._changing:
            if name in self._running.rooms or (name in self.names and (play or access)):
                raise UserError(phrase_in("faults", "room_exists", name=name))
            if len(self._running.rooms) >= (limit := self._config.server.limits.rooms):
                raise UserError(phrase_in("faults", "room_limit", most=limit))
            if name in self.names:
                choice = structs.replace(self._choice(name), closed=False)
                plan = await self.plan_of(name)
            else:
                choice = Choice(play, access)
                plan = await asyncio.to_thread(self._plan, name, choice)
            await self._store(name, choice)
            await self._running.open(name, plan)
            log.info("%s was opened from the console", name)

    async def close(self, name: str) -> None:
        """A running game is kept, and goes on when the room is opened again."""
        async with self._changing:
            self._opened(name)
            await self._store(name, structs.replace(self._choice(name), closed=True))
            self._running.rooms[name].endpoint.close()
            await self._running.close(name)
            log.info("%s was closed from the console", name)

    async def play(self, name: str, play: Play, *, insist: bool) -> None:
        """Open the lobby of this game for the same people. With no board or words named, those stay."""
        async with self._changing:
            opened, choice = self._opened(name), self._choice(name)
            room, before = opened.live.room, choice.play
            stays = not (play.board or play.words)
            if stays and before and before.game == play.game:
                play = structs.replace(play, board=before.board, words=before.words)
            choice = structs.replace(choice, play=play, changed=0, tonight=())
            if opened.plan.evening and not opened.plan.evening.schedule:
                choice = structs.replace(choice, evening=ChosenEvening())
            plan = await asyncio.to_thread(self._plan_or_without_board if stays else self._plan, name, choice)

            def board() -> Any:
                if stays and room.state.started_at is None and room.match.game is plan.programme.game:
                    return room.match.setup.board
                return plan.programme.boards[0] if play.board and not stays else None

            if board() is None:
                await opened.live.stock_up(plan.programme)
            is_evening = room.evening.is_under_way or room.lineup.progress.starts_itself
            if (room.state.running or is_evening) and not insist:
                what = "A game" if room.state.running else "An evening"
                raise GameRunningError(
                    f"{what} is running in {name}. A new game breaks it off, with no result."
                )
            await self._store(name, choice)
            opened.replan(plan, board())
            log.info("%s has a new game from the console", name)

    async def set_evening(self, name: str, coming: Sequence[Play], at: str = "", timezone: str = "") -> None:
        """Replace the games that have not begun. In an evening that is under way, that holds for it alone."""
        async with self._changing:
            opened, choice = self._opened(name), self._choice(name)
            room, planned = opened.live.room, opened.plan.evening
            where = (room.lineup.progress.evening, room.evening.begun)
            if room.evening.is_under_way and planned:
                tonight = (*(item.play for item in room.lineup.tonight[: room.evening.begun]), *coming)
                chosen = ChosenEvening(tuple(item.play for item in planned.items), at, timezone)
                choice = structs.replace(choice, evening=chosen, changed=where[0], tonight=tonight)
            else:
                played = tuple(item.play for item in room.lineup.tonight) if room.evening.begun else ()
                chosen = ChosenEvening(tuple(coming), at, timezone)
                choice = structs.replace(
                    choice, evening=chosen, changed=where[0] if played else 0, tonight=played
                )
            if max(len(chosen.games), len(choice.tonight)) > MAX_EVENING_GAMES:
                raise UserError(phrase_in("faults", "evening_limit", most=MAX_EVENING_GAMES))
            plan = await asyncio.to_thread(self._plan, name, choice)
            schedule = plan.evening.schedule if plan.evening and not room.evening.is_under_way else None
            if schedule and not schedule.after(datetime.now(UTC) - POSTPONED_AFTER):
                assert isinstance(schedule.day, date)  # a weekly one always has a next time
                raise UserError(
                    phrase_in("faults", "time_passed", at=datetime.combine(schedule.day, schedule.time))
                )
            items = (plan.evening.tonight[where[1] :] or plan.evening.items) if plan.evening else ()
            if not room.state.running:
                await opened.live.stock_up(items[0].programme if items else plan.programme)
            if where != (room.lineup.progress.evening, room.evening.begun):
                raise UserError(phrase_in("faults", "begun_meanwhile"))
            await self._store(name, choice)
            opened.plan = plan
            opened.live.change(lambda: room.replan(plan.evening))
            log.info("%s has a new evening from the console", name)

    async def set_language(self, name: str, language: str) -> None:
        """The game in hand goes on, in that language."""
        if language not in available():
            raise UserError(
                phrase_in(
                    "faults", "no_language", name=language[:50], hint=did_you_mean(language, available())
                )
            )
        async with self._changing:
            opened, choice = self._opened(name), structs.replace(self._choice(name), language=language)
            plan = await asyncio.to_thread(self._plan_or_without_board, name, choice)
            await self._store(name, choice)
            opened.plan = plan
            opened.live.change(lambda: opened.live.room.retune(plan.programme, plan.evening))

    async def reread(self, board: str) -> None:
        """A stored board has changed. Plans and lobbies follow it, and a running game goes on as it began."""
        async with self._changing:
            for name, opened in list(self._running.rooms.items()):
                if board in choices.boards_named(self._choice(name)):
                    await self._reread(name, opened, board)

    async def _reread(self, name: str, opened: OpenRoom, board: str) -> None:
        room, before = opened.live.room, _first_board(opened.plan, self._choice(name), board)
        try:
            plan = await asyncio.to_thread(self._plan, name, self._choice(name))
        except UserError as error:
            log.warning("%s keeps a board as it was. %s", name, error)
            return
        opened.plan, now = plan, _first_board(plan, self._choice(name), board)

        def follow() -> None:
            room.retune(plan.programme, plan.evening)
            if room.state.started_at is None and room.match.setup.board == before != now:
                room.succession.renew(now)

        opened.live.change(follow)

    async def describe(self, name: str, play: Play) -> Programme:
        """What this would be as a game of that room's evening."""
        base = self._opened(name).plan.programme
        return (await asyncio.to_thread(plays.item, base, play, is_timed=False)).programme

    async def plan_of(self, name: str) -> RoomPlan:
        """Of a room that may be closed."""
        if name in self._running.rooms:
            return self._running.rooms[name].plan
        if name in self._config.faults:
            raise self._config.faults[name]
        return await asyncio.to_thread(self._stored_plan, name)

    async def set_access(self, name: str, access: Access) -> None:
        """Those who are in the room stay."""
        async with self._changing:
            self._opened(name)
            await self._store(name, structs.replace(self._choice(name), access=access))
            self._running.rooms[name].set_access(access.password, access.listed)

    @cached_property
    def _plain(self) -> RoomPlan:
        return Planner().plan({})

    def _is_closed(self, name: str) -> bool:
        return name in self._choices and self._choices[name].closed

    def _choice(self, name: str) -> Choice:
        configured = self._config.rooms.get(name)
        return self._choices.get(name) or (
            choices.still_valid(name, Choice(), configured) if configured else Choice()
        )

    def _plan(self, name: str, choice: Choice) -> RoomPlan:
        base = self._config.rooms.get(name) or self._plain
        return choices.chosen_plan(base, choice, self._data.boards)

    def _stored_plan(self, name: str) -> RoomPlan:
        return self._plan_or_without_board(name, self._choices.get(name, Choice()), is_stored=True)

    def _plan_or_without_board(self, name: str, choice: Choice, *, is_stored: bool = False) -> RoomPlan:
        """A board that has gone missing must not keep the room, and its console, shut."""
        try:
            return self._plan(name, choice)
        except UserError as error:
            fault = error
        try:
            plan = self._plan(name, choices.without_boards(choice))
        except UserError:
            if not is_stored:
                raise
            plan = self._plan(name, Choice(access=choice.access))
        log.warning("%s cannot play what was chosen in the console. %s", name, fault)
        return plan

    def _opened(self, name: str) -> OpenRoom:
        if name not in self._running.rooms:
            raise UserError(phrase_in("faults", "room_closed"))
        return self._running.rooms[name]

    async def _store(self, name: str, choice: Choice) -> None:
        changed = self._choices | {name: choice}
        await asyncio.to_thread(choices.write_choices, self._data.choices, changed)
        self._choices = changed


def _first_board(plan: RoomPlan, choice: Choice, name: str) -> Any:
    """The plan's copy of the board of that name."""
    items = (*plan.evening.items, *plan.evening.tonight) if plan.evening else ()
    named = [(item.play, item.programme) for item in items] + [(choice.play or Play(), plan.programme)]
    return next((programme.boards[0] for play, programme in named if play.board == name), None)
