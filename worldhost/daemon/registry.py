"""Which rooms a daemon has, from its config and its console, and the changes that a host makes to them."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any

from msgspec import structs

from worldhost.agenda import signals
from worldhost.agenda.plan import MAX_EVENING_GAMES, Play
from worldhost.agenda.schedule import POSTPONED_AFTER, read_schedule
from worldhost.daemon import choices
from worldhost.daemon.choices import Choice
from worldhost.daemon.config import Config
from worldhost.daemon.old_choices import OldChoice, read_choices, upgraded
from worldhost.daemon.planner import Planner
from worldhost.daemon.running import RunningRooms
from worldhost.errors import UserError, did_you_mean
from worldhost.games.registry import load_game, read_settings
from worldhost.room.plan import RoomPlan, check_room_name, plain_password
from worldhost.shipped import shipped
from worldhost.site.rooms import GameRunningError, OpenRoom, RoomChange
from worldhost.store.folder import DataFolder
from worldhost.text.folding import one_line
from worldhost.text.languages import available
from worldhost.text.wording import phrase_in
from worldhost.worlds.registry import read_world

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
        own = (name for name, choice in self._choices.items() if choice.config is None)
        return list(dict.fromkeys([*self._config.rooms, *self._config.faults, *own]))

    async def open_all(self) -> None:
        """Open the rooms at the start. What the config has overtaken lapses for good."""
        stored = read_choices(self._data.choices)
        for name, kept in stored.items():
            configured = self._config.rooms.get(name)
            choice = upgraded(kept, configured, self._plain) if isinstance(kept, OldChoice) else kept
            if configured:
                before = choice.config or choices.config_keys(self._plain)
                was, choice = choice, choices.overtaken(choice, before, configured)
                if structs.replace(choice, config=was.config) != was:
                    log.warning(
                        "%s: a changed key of the config replaces what the console chose for it", name
                    )
            self._choices[name] = choice
        is_open = [
            name for name in self.names if not (self._choice(name).closed or name in self._config.faults)
        ]
        await self._running.open_all({name: self._plan(name, self._choice(name)) for name in is_open})
        for name, kept in stored.items():
            opened = self._running.rooms.get(name)
            if (
                opened
                and isinstance(kept, OldChoice)
                and 0 < kept.changed == opened.live.room.agenda.evening[0]
            ):
                coming = kept.tonight[opened.live.room.agenda.begun :]
                await opened.replan(opened.plan, signals.PlanChanged(opened.plan.agenda, coming))
        if self._choices != stored:
            try:
                await asyncio.to_thread(choices.write_choices, self._data.choices, self._choices)
            except UserError as error:  # the same is worked out again at the next start
                log.warning("%s", error)

    async def open(
        self, name: str, play: Play | None = None, password: str = "", listed: bool = True
    ) -> None:
        """Open a new room, or one that was closed."""
        check_room_name(name)
        async with self._changing:
            if name in self._running.rooms or (name in self.names and play):
                raise UserError(phrase_in("faults", "room_exists", name=name))
            if len(self._running.rooms) >= (limit := self._config.server.limits.rooms):
                raise UserError(phrase_in("faults", "room_limit", most=limit))
            if name in self._config.faults:
                raise self._config.faults[name]
            if name in self.names:
                choice = structs.replace(self._choice(name), closed=False)
            else:
                choice = Choice(play, password=plain_password(password), listed=listed)
                await self._check(self._plan(name, Choice()), [play] if play else [])
            await self._running.open(name, await self._store(name, choice))
            log.info("%s was opened from the console", name)

    async def close(self, name: str) -> None:
        """Close a room. A running game is kept, and goes on when the room is opened again."""
        async with self._changing:
            opened = self._opened(name)
            await self._change(name, closed=True)
            opened.endpoint.close()
            await self._running.close(name)
            log.info("%s was closed from the console", name)

    async def play(self, name: str, play: Play, *, insist: bool) -> None:
        """Open the lobby of this game for the same people. With no board or words named, those stay."""
        async with self._changing:
            opened, before, board = self._opened(name), self._choice(name).play, play.board
            room, planned = opened.live.room, opened.plan.agenda
            await self._check(opened.plan, [play])
            if (
                room.state.running or room.agenda.is_under_way or room.agenda.starts_by_itself
            ) and not insist:
                raise GameRunningError(f"A game or an evening is running in {name}.")
            if not (play.board or play.words) and before and before.game == play.game:
                play = structs.replace(play, board=before.board, words=before.words)
            # An evening without a time would take the lobby back.
            gives_way = {"games": ()} if planned.games and not planned.schedule else {}
            plan = await self._change(name, play=play, **gives_way)
            await opened.replan(plan, signals.GameChosen(plan.agenda, board))
            log.info("%s has a new game from the console", name)

    async def set_evening(
        self,
        name: str,
        coming: Sequence[Play] | None = None,
        time: tuple[str, str] | None = None,
        teams: Sequence[str] | None = None,
    ) -> None:
        """Change the evening's games that have not begun, its time or its teams; None leaves one as it is.

        In an evening that is under way, a change of the games holds for that evening alone.
        """
        async with self._changing:
            opened = self._opened(name)
            agenda = opened.live.room.agenda
            view, evening, before = agenda.view(), (agenda.evening[0], agenda.begun), self._choice(name)

            def check_none_has_begun() -> None:
                is_same = (agenda.evening[0], agenda.begun, agenda.is_under_way) == (
                    *evening,
                    view.is_under_way,
                )
                if coming is not None and not is_same:
                    raise UserError(phrase_in("faults", "begun_meanwhile"))

            changes: dict[str, Any] = {}
            if coming is not None:
                if view.begun + len(coming) > MAX_EVENING_GAMES:
                    raise UserError(phrase_in("faults", "evening_limit", most=MAX_EVENING_GAMES))
                planned = [each.play for each in view.games]
                await self._check(opened.plan, [play for play in coming if play not in planned])
                changes |= {} if view.is_under_way else {"games": tuple(coming)}
            if time is not None:
                _check_time(time, may_be_past=view.is_under_way)
                changes["time"] = time
            if teams is not None:
                changes["teams"] = read_settings(view.next.game, {"teams": list(teams)}).teams
            plan = await self._change(name, **changes) if changes else opened.plan
            tonight = tuple(coming) if coming is not None and view.is_under_way else None
            try:
                await opened.replan(plan, signals.PlanChanged(plan.agenda, tonight), check_none_has_begun)
            except UserError:
                await self._store(name, before)
                raise
            log.info("%s has a new evening from the console", name)

    async def start_evening(self, name: str, *, insist: bool) -> None:
        """Begin a timed evening now."""
        async with self._changing:
            opened = self._opened(name)
            if opened.live.room.state.running and not insist:
                raise GameRunningError(f"A game is running in {name}.")
            await opened.replan(opened.plan, signals.StartNow())

    async def set_room(self, name: str, change: RoomChange) -> None:
        """The game goes on, and its people stay."""
        if (language := change.language) and language not in available():
            hint = did_you_mean(language, available())
            raise UserError(phrase_in("faults", "no_language", name=language[:50], hint=hint))
        given = {
            "password": change.password and plain_password(change.password),
            "listed": change.listed,
            "language": language or None,
            "title": change.title and one_line(change.title),
        }
        async with self._changing:
            await self._replan(name, **{key: value for key, value in given.items() if value is not None})

    async def set_scene(self, name: str, *, scene: str | None = None, picture: str | None = None) -> None:
        """Change the scene or the picture in it, at once. "" is the config's scene, or no picture."""
        if scene and scene not in (known := shipped("scenes")):
            hint = did_you_mean(scene, known)
            raise UserError(phrase_in("files", "not_shipped", name=scene[:50], kind="scenes", hint=hint))
        async with self._changing:
            await self._replan(name, **{"picture": picture} if scene is None else {"scene": scene or None})

    async def set_world(self, name: str, world: str, settings: dict[str, Any] | None) -> None:
        """Stand a room in another world with these settings, or with None take it out of that."""
        async with self._changing:
            if settings is not None:
                read_world(world, settings)
            opened = await self._replan(name, worlds=self._choice(name).worlds | {world: settings})
            await opened.live.remove_world(world)
            if settings is not None:
                opened.live.add_world(world, self._running.open_world(name, opened.plan, world))

    def plan_of(self, name: str) -> RoomPlan:
        """The plan of a room that may be closed."""
        if name in self._running.rooms:
            return self._running.rooms[name].plan
        if name in self._config.faults:
            raise self._config.faults[name]
        return self._plan(name, self._choice(name))

    @cached_property
    def _plain(self) -> RoomPlan:
        return Planner().plan({})

    def _choice(self, name: str) -> Choice:
        configured = self._config.rooms.get(name)
        return self._choices.get(name) or Choice(
            config=choices.config_keys(configured) if configured else None
        )

    def _plan(self, name: str, choice: Choice) -> RoomPlan:
        return choices.chosen_plan(self._config.rooms.get(name) or self._plain, choice, self._data.boards)

    async def _check(self, plan: RoomPlan, plays: Sequence[Play]) -> None:
        """Refuse a game that could not be played as it is asked for."""

        def check() -> None:
            for play in plays:
                read_settings(game := load_game(play.game), play.settings)
                plan.boards.word_lists(game, play.words)
                if play.board:
                    plan.boards.read(game, play.board)

        await asyncio.to_thread(check)

    def _opened(self, name: str) -> OpenRoom:
        if name not in self._running.rooms:
            raise UserError(phrase_in("faults", "room_closed"))
        return self._running.rooms[name]

    async def _replan(self, name: str, **keys: Any) -> OpenRoom:
        opened = self._opened(name)
        plan = await self._change(name, **keys)
        await opened.replan(plan, signals.PlanChanged(plan.agenda))
        return opened

    async def _change(self, name: str, **keys: Any) -> RoomPlan:
        return await self._store(name, structs.replace(self._choice(name), **keys))

    async def _store(self, name: str, choice: Choice) -> RoomPlan:
        changed, plan = self._choices | {name: choice}, self._plan(name, choice)
        await asyncio.to_thread(choices.write_choices, self._data.choices, changed)
        self._choices = changed
        return plan


def _check_time(time: tuple[str, str], *, may_be_past: bool) -> None:
    schedule = read_schedule(*time)
    if schedule and not may_be_past and not schedule.after(datetime.now(UTC) - POSTPONED_AFTER):
        assert isinstance(schedule.day, date)  # a weekly one always has a next time
        raise UserError(phrase_in("faults", "time_passed", at=datetime.combine(schedule.day, schedule.time)))
