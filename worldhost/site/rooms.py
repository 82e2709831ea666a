"""All that the site knows of the daemon that serves it."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from worldhost.access.gate import Gate
from worldhost.errors import UserError
from worldhost.room.live import LiveRoom
from worldhost.room.plan import Access, Play, RoomPlan
from worldhost.store.folder import DataFolder
from worldhost.worlds.builtin.endpoint import Endpoint


class GameRunningError(UserError):
    """The change would break off a game. The host is asked, and may insist."""


@dataclass
class OpenRoom:
    plan: RoomPlan
    live: LiveRoom
    endpoint: Endpoint

    @property
    def guests(self) -> int:
        return sum(person.present and not person.host for person in self.live.room.state.people.values())

    def set_access(self, password: str, listed: bool) -> None:
        self.plan = dataclasses.replace(self.plan, password=password, listed=listed)
        self.endpoint.password = password

    def replan(self, plan: RoomPlan, board: Any = None) -> None:
        """Open a new lobby for the same people. The room's worlds stay as they are."""
        self.plan, self.endpoint.password = plan, plan.password
        self.endpoint.world.set_backdrop(plan.programme.scene.backdrop)
        self.live.play(plan.programme, board)


class Registry(Protocol):
    """The changes that a host makes to the rooms. Each may raise UserError."""

    @property
    def names(self) -> list[str]: ...

    async def open(self, name: str, play: Play | None = None, access: Access | None = None) -> None: ...

    async def close(self, name: str) -> None: ...

    async def play(self, name: str, play: Play, *, insist: bool) -> None: ...

    async def set_access(self, name: str, access: Access) -> None: ...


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
    def is_only_here(self) -> bool: ...

    def room_address(self, name: str) -> str: ...
