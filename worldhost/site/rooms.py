"""All that the site knows of the daemon that serves it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Literal, Protocol

from msgspec import Meta, Struct

from worldhost.access.gate import Gate
from worldhost.agenda.plan import Play
from worldhost.agenda.signals import Input
from worldhost.errors import UserError
from worldhost.port import Site
from worldhost.room.live import LiveRoom
from worldhost.room.plan import MAX_PASSWORD, MAX_TITLE, RoomPlan
from worldhost.store.backups import Backups
from worldhost.store.folder import DataFolder
from worldhost.worlds.builtin.endpoint import Endpoint

Password = Annotated[str, Meta(max_length=MAX_PASSWORD)]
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

    async def replan(self, plan: RoomPlan, event: Input, check: Callable[[], None] = lambda: None) -> None:
        """Give the room a changed plan, and wait for any lobby that follows from it.

        `check` may refuse it at the last moment, once the timers that were due have fired.
        """

        def work() -> None:
            check()
            self.live.room.replan(plan, event)

        self.endpoint.password = plan.password
        self.endpoint.world.set_backdrop(plan.scene.backdrop, plan.scene.hung(plan.picture))
        self.live.change(work)
        await self.live.settled()


class RoomChange(Struct, frozen=True):
    """Only what the host has changed, or a form that was left open would put an old password back."""

    password: Password | None = None
    listed: bool | None = None
    language: str = ""
    title: Annotated[str, Meta(max_length=MAX_TITLE)] | None = None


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

    async def set_room(self, name: str, change: RoomChange) -> None: ...

    async def set_scene(self, name: str, *, scene: str | None = None, picture: str | None = None) -> None: ...

    async def set_world(self, name: str, world: str, settings: dict[str, Any] | None) -> None: ...

    def plan_of(self, name: str) -> RoomPlan: ...


class Sharing(Protocol):
    """The tunnel for guests from afar."""

    state: SharingState
    rooms: frozenset[str]  # the only ones that can be reached through it
    how_to_install: str


class ReachView(Struct, frozen=True):
    mode: Literal["here", "wifi", "online"]
    address: str  # this machine's on the network
    addresses: tuple[str, ...]  # all that it has
    own_address: str
    is_unreached: bool  # it has been open to the Wi-Fi for a while, and no other device has come


class ReachChange(Struct, frozen=True):
    """None leaves one as it is."""

    wifi: bool | None = None
    address: str | None = None
    own_address: str | None = None


class Reachable(Protocol):
    """Who can join."""

    def view(self, room: str) -> ReachView: ...

    async def choose(self, change: ReachChange) -> None: ...

    async def share(self, room: str | None, *, on: bool) -> None: ...


class Trials(Protocol):
    """Rooms in which an author plays a board against bots."""

    rooms: dict[str, OpenRoom]

    async def open(self, board: Any, language: str, host: str) -> str: ...


class Served(Protocol):
    rooms: dict[str, OpenRoom]
    broken: dict[str, UserError]  # the rooms that could not be opened
    gate: Gate
    data: DataFolder
    backups: Backups

    @property
    def registry(self) -> Registry: ...

    @property
    def sharing(self) -> Sharing: ...

    @property
    def reach(self) -> Reachable: ...

    @property
    def trials(self) -> Trials: ...

    def is_only_here(self, room: str) -> bool: ...

    def adapter_site(self, name: str, world: str) -> Site: ...

    def room_address(self, name: str) -> str: ...
