"""What the suite needs of a world: a way to start it, and people to send in."""

from collections.abc import Hashable
from typing import Protocol

from worldhost.port import World
from worldhost.stage.props import Prop


class Visitor(Protocol):
    """A person in the world, who knows only what their client was sent."""

    async def say(self, text: str) -> None: ...

    async def whisper(self, text: str) -> None:
        """To the daemon."""

    async def click(self, prop: Prop) -> None: ...

    async def leave(self) -> None: ...

    def lines(self) -> list[str]:
        """Their chat so far, each line with its speaker's name."""

    def sight(self) -> list[Hashable]:
        """One entry for each public prop that stands in the world, in the terms of `Driver.look_of`."""

    def received(self) -> bytes:
        """All that reached their client."""

    def hud(self) -> str:
        """All text that stays in their sight. Needed only where `abilities.hud`."""


class Driver(Protocol):
    """A running world, as a test steers it.

    It may name what its world cannot do in a set `lacks`: "lines" if the game says nothing there, "whispers",
    "clicks", "a private HUD" that stays in sight, and "presence" if it cannot tell who is there.
    The tests that need those are skipped.
    """

    # False for a world that lives in the daemon. It needs no `stop` or `start`.
    stands_alone: bool

    def open(self) -> World:
        """A new adapter, as after a start of the daemon. The suite runs it."""

    async def visit(self, name: str, *, host: bool = False) -> Visitor:
        """Names are small letters. A host is always called hana."""

    def look_of(self, prop: Prop) -> Hashable:
        """How the prop looks to a visitor. It differs with the prop's place and with its face."""

    async def stop(self) -> None:
        """End the world's server, and with it every visit."""

    async def start(self) -> None: ...
