"""All that the site knows of the daemon that serves it."""

import asyncio
import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol

from worldhost.access.gate import Gate
from worldhost.errors import UserError
from worldhost.room.live import LiveRoom
from worldhost.room.plan import Access, Play, RoomPlan
from worldhost.room.programme import Programme
from worldhost.store.backups import Backups
from worldhost.store.folder import DataFolder
from worldhost.worlds.builtin.endpoint import Endpoint

SharingState = Literal["off", "missing", "starting", "on", "failed"]  # after "failed" it tries again


class GameRunningError(UserError):
    """The change would break off a game. The host is asked, and may insist."""


@dataclass
class OpenRoom:
    plan: RoomPlan
    live: LiveRoom
    endpoint: Endpoint

    @property
    def guests(self) -> int:
        return sum(not person.host for person in self.live.room.state.present.values())

    @property
    def entrance(self) -> Endpoint:
        """Its name in 1.0.0."""
        return self.endpoint

    @property
    def starts(self) -> datetime | None:
        """When its timed evening begins next."""
        return self.live.room.evening.starts(asyncio.get_running_loop().time())

    def set_access(self, password: str, listed: bool) -> None:
        self.plan = dataclasses.replace(self.plan, password=password, listed=listed)
        self.endpoint.password = password

    def replan(self, plan: RoomPlan, board: Any = None) -> None:
        """Open a new lobby for the same people. The room's worlds stay as they are."""
        self.plan, self.endpoint.password = plan, plan.password
        self.endpoint.world.set_backdrop(plan.programme.scene.backdrop)
        self.live.room.lineup.evening = plan.evening
        self.live.play(plan.programme, board)


class Registry(Protocol):
    """The changes that a host makes to the rooms. Each may raise UserError."""

    @property
    def names(self) -> list[str]: ...

    async def open(self, name: str, play: Play | None = None, access: Access | None = None) -> None: ...

    async def close(self, name: str) -> None: ...

    async def play(self, name: str, play: Play, *, insist: bool) -> None: ...

    async def set_access(self, name: str, access: Access) -> None: ...

    async def set_evening(
        self, name: str, coming: Sequence[Play], at: str = "", timezone: str = ""
    ) -> None: ...

    async def set_language(self, name: str, language: str) -> None: ...

    async def reread(self, board: str) -> None: ...

    async def describe(self, name: str, play: Play) -> Programme: ...

    async def plan_of(self, name: str) -> RoomPlan: ...


class Sharing(Protocol):
    """The tunnel for guests from afar."""

    state: SharingState
    address: str
    fault: str

    @property
    def how_to_install(self) -> str: ...

    def start(self) -> None: ...

    async def stop(self) -> None: ...


class Trials(Protocol):
    """Rooms in which an author plays a board against bots."""

    @property
    def rooms(self) -> Mapping[str, OpenRoom]: ...

    async def open(self, board: Any, language: str, host: str) -> str: ...


class Served(Protocol):
    @property
    def rooms(self) -> Mapping[str, OpenRoom]: ...

    @property
    def broken(self) -> Mapping[str, UserError]:
        """The rooms that could not be opened."""

    @property
    def registry(self) -> Registry: ...

    @property
    def gate(self) -> Gate: ...

    @property
    def data(self) -> DataFolder: ...

    @property
    def keeper(self) -> Backups: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def trials(self) -> Trials: ...

    @property
    def is_only_here(self) -> bool: ...

    def room_address(self, name: str) -> str: ...
