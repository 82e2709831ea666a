"""All that the site knows of the daemon that serves it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Protocol

from worldhost.access.gate import Gate
from worldhost.agenda.plan import Play
from worldhost.agenda.signals import Input
from worldhost.errors import UserError
from worldhost.room.live import LiveRoom
from worldhost.room.plan import RoomPlan
from worldhost.store.backups import Backups
from worldhost.store.folder import DataFolder
from worldhost.worlds.builtin.endpoint import Endpoint

SharingState = Literal["off", "missing", "starting", "on", "failed"]  # after "failed" it tries again


class GameRunningError(UserError):
    """The change would break off a game. The host is asked, and may insist."""


@dataclass
class OpenRoom:
    live: LiveRoom
    endpoint: Endpoint

    @property
    def guests(self) -> int:
        return sum(not person.host for person in self.live.room.state.present.values())

    @property
    def plan(self) -> RoomPlan:
        return self.live.room.plan

    @property
    def starts(self) -> datetime | None:
        """When its timed evening begins next."""
        return self.live.room.agenda.starts

    async def replan(self, plan: RoomPlan, event: Input) -> None:
        """Give the room a changed plan, and wait for any lobby that follows from it."""
        self.endpoint.password = plan.password
        self.live.change(lambda: self.live.room.replan(plan, event))
        await self.live.settled()


class Registry(Protocol):
    """The changes that a host makes to the rooms. Each may raise UserError."""

    @property
    def names(self) -> list[str]: ...

    async def open(
        self, name: str, play: Play | None = None, password: str = "", listed: bool = True
    ) -> None: ...

    async def close(self, name: str) -> None: ...

    async def play(self, name: str, play: Play, *, insist: bool) -> None: ...

    async def set_evening(
        self,
        name: str,
        coming: Sequence[Play] | None = None,
        time: tuple[str, str] | None = None,
        teams: Sequence[str] | None = None,
    ) -> None: ...

    async def start_evening(self, name: str, *, insist: bool) -> None: ...

    async def set_room(
        self,
        name: str,
        *,
        password: str | None = None,
        listed: bool | None = None,
        language: str | None = None,
    ) -> None: ...

    def plan_of(self, name: str) -> RoomPlan: ...


class Sharing(Protocol):
    """The tunnel for guests from afar."""

    state: SharingState
    address: str
    fault: str
    rooms: frozenset[str]  # the only ones that can be reached through it

    @property
    def how_to_install(self) -> str: ...

    def start(self, room: str) -> None: ...

    async def stop(self, room: str | None = None) -> None: ...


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

    def is_only_here(self, room: str) -> bool: ...

    def room_address(self, name: str) -> str: ...
