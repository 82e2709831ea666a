"""Where people stand in the built-in world."""

import asyncio
import math
from collections.abc import Callable
from itertools import count

from msgspec import structs

from worldhost.stage.bulletin import Tag
from worldhost.stage.props import Vec
from worldhost.wire import messages as wire

MAX_AVATARS = 100  # everyone hears of every avatar, so a bigger crowd is only partly shown
_MOVES_SECONDS = 0.2
_FARTHEST = 1000.0


class Crowd:
    def __init__(self, corners: tuple[Vec, Vec], publish: Callable[[wire.People], None]) -> None:
        self.avatars: dict[str, wire.Avatar] = {}
        self._corners = corners
        self._publish = publish
        self._spots: dict[str, int] = {}
        self._moved: set[str] = set()
        self._tags: dict[str, Tag] = {}
        self._retagged: set[str] = set()

    def add(self, person: str, name: str, *, host: bool, bot: bool) -> None:
        if person not in self.avatars and len(self.avatars) >= MAX_AVATARS:
            return
        taken = set(self._spots.values())
        spot = self._spots.setdefault(person, next(spot for spot in count() if spot not in taken))
        at = self.avatars[person].at if person in self.avatars else self._place(spot)
        self.avatars[person] = _tagged(
            wire.Avatar(person, name, at, host=host, bot=bot), self._tags.get(person, Tag())
        )
        self._publish(wire.People(here=(self.avatars[person],)))

    def rename(self, person: str, name: str) -> None:
        if avatar := self.avatars.get(person):
            self.add(person, name, host=avatar.host, bot=avatar.bot)

    def remove(self, person: str) -> None:
        if self.avatars.pop(person, None):
            del self._spots[person]
            self._publish(wire.People(gone=(person,)))

    def clear(self) -> None:
        self.avatars.clear()
        self._spots.clear()

    def tag(self, person: str, tag: Tag) -> None:
        """Others hear of it at the next `publish_tags`."""
        if tag == Tag():
            self._tags.pop(person, None)
        else:
            self._tags[person] = tag
        if (avatar := self.avatars.get(person)) and (tagged := _tagged(avatar, tag)) != avatar:
            self.avatars[person] = tagged
            self._retagged.add(person)

    def publish_tags(self) -> None:
        if self._retagged:
            self._publish_some(self._retagged)

    def move(self, person: str, move: wire.Move) -> None:
        if (
            person not in self.avatars
            or not all(abs(n) <= _FARTHEST for n in move.at)
            or not math.isfinite(move.yaw)
        ):
            return
        x, y, z = (round(n, 2) for n in move.at)
        self.avatars[person] = structs.replace(
            self.avatars[person], at=(x, y, z), yaw=round(move.yaw % 360, 1)
        )
        if not self._moved:
            asyncio.get_running_loop().call_later(_MOVES_SECONDS, self._publish_some, self._moved)
        self._moved.add(person)

    def _publish_some(self, people: set[str]) -> None:
        here = tuple(self.avatars[person] for person in sorted(people & self.avatars.keys()))
        people.clear()
        self._publish(wire.People(here))

    def _place(self, spot: int) -> Vec:
        """Irrational steps spread any number of people evenly."""
        (left, ground, front), (right, _, back) = self._corners
        across, deep = (0.3 + spot * 0.618034) % 1, (0.5 + spot * 0.414214) % 1
        return round(left + across * (right - left), 2), ground, round(front + deep * (back - front), 2)


def _tagged(avatar: wire.Avatar, tag: Tag) -> wire.Avatar:
    return structs.replace(avatar, team=tag.team, colour=tag.colour, on_turn=tag.on_turn)
