"""Which rooms a daemon has, from its config and its console, and the changes that a host makes to them."""

import asyncio
import logging
from functools import cached_property

from msgspec import structs

from worldhost.daemon import choices
from worldhost.daemon.choices import Choice
from worldhost.daemon.config import Config, Planner
from worldhost.daemon.running import RunningRooms
from worldhost.errors import UserError
from worldhost.room.plan import Access, Play, RoomPlan, check_room_name
from worldhost.site.rooms import GameRunningError
from worldhost.store.folder import DataFolder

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
        return list(dict.fromkeys([*self._config.rooms, *own]))

    def load(self) -> dict[str, RoomPlan]:
        """The rooms to open at the start."""
        self._choices = choices.read_choices(self._data.choices)
        for name, configured in self._config.rooms.items():
            if name in self._choices:
                self._choices[name] = choices.still_valid(name, self._choices[name], configured)
        return {name: self._stored_plan(name) for name in self.names if not self._is_closed(name)}

    async def open(self, name: str, play: Play | None = None, access: Access | None = None) -> None:
        """A new room, or one that was closed."""
        check_room_name(name)
        async with self._changing:
            if name in self._running.rooms or (name in self.names and (play or access)):
                raise UserError(f"There is a room '{name}' already. Choose another name.")
            if len(self._running.rooms) >= (limit := self._config.server.limits.rooms):
                raise UserError(f"The limit is {limit} open rooms. Close one first.")
            if name in self.names:
                choice = structs.replace(self._choice(name), closed=False)
                plan = await asyncio.to_thread(self._stored_plan, name)
            else:
                choice = Choice(play, access)
                plan = await asyncio.to_thread(self._plan, name, choice)
            await self._store(name, choice)
            await self._running.open(name, plan)
            log.info("%s was opened from the console", name)

    async def close(self, name: str) -> None:
        """A running game is kept, and goes on when the room is opened again."""
        async with self._changing:
            self._check_open(name)
            await self._store(name, structs.replace(self._choice(name), closed=True))
            self._running.rooms[name].endpoint.close()
            await self._running.close(name)
            log.info("%s was closed from the console", name)

    async def play(self, name: str, play: Play, *, insist: bool) -> None:
        """Open the lobby of this game for the same people."""
        async with self._changing:
            choice = structs.replace(self._choice(name), play=play)
            plan = await asyncio.to_thread(self._plan, name, choice)
            self._check_open(name)
            if self._running.rooms[name].live.room.state.running and not insist:
                raise GameRunningError(
                    f"A game is running in {name}. A new one breaks it off, with no result."
                )
            await self._store(name, choice)
            self._running.rooms[name].replan(plan)
            log.info("%s has a new game from the console", name)

    async def set_access(self, name: str, access: Access) -> None:
        """Those who are in the room stay."""
        async with self._changing:
            self._check_open(name)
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
        """A board that has gone missing must not keep the room, and its console, shut."""
        choice = self._choices.get(name, Choice())
        try:
            return self._plan(name, choice)
        except UserError as error:
            log.warning("%s cannot play what was chosen in the console. %s", name, error)
            return self._plan(name, structs.replace(choice, play=None))

    def _check_open(self, name: str) -> None:
        if name not in self._running.rooms:
            raise UserError("This room is closed. Open it first.")

    async def _store(self, name: str, choice: Choice) -> None:
        changed = self._choices | {name: choice}
        await asyncio.to_thread(choices.write_choices, self._data.choices, changed)
        self._choices = changed
