"""Where people stand in the built-in world, and what they wear.

Someone stands where they last walked to. Until they walk, and again whenever the show needs them, it places
them: with their team, out in front for their turn, or on the podium. Nobody stands in anyone else.
"""

import asyncio
import math
import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.figures import COLOURS, MASKS, ROBOT
from worldhost.stage.props import Prop, Vec
from worldhost.stage.scene import AIR, AIRBORNE
from worldhost.wire import messages as wire
from worldhost.worlds.builtin import ground

MAX_AVATARS = 100  # everyone hears of every avatar, so a bigger crowd is only partly shown
_MOVES_SECONDS = 0.2
_TO_THE_AUDIENCE = 180.0
_ON_A_STEP = 3


@dataclass(slots=True)
class _Body:
    name: str
    host: bool
    bot: bool
    look: tuple[str, str]  # the names of a mask and a colour
    chosen: wire.Move | None = None


class Crowd:
    def __init__(self, corners: tuple[Vec, Vec], publish: Callable[[wire.People], None]) -> None:
        self.avatars: dict[str, wire.Avatar] = {}  # those who are shown, as last published
        self._corners, self._publish = corners, publish
        self._bodies: dict[str, _Body] = {}
        self._named: dict[str, str] = {}
        self._spots: dict[str, Vec | None] = {}  # of those who are shown, once they have been given one
        self._wanted: dict[str, wire.Move] = {}  # where each avatar would stand if nobody were in the way
        self._tags: dict[str, Tag] = {}
        self._teams: list[str] = []
        self._podium: dict[str, Vec] = {}
        self._phase = ""
        self._stale: set[str] = set()
        self._moved: set[str] = set()

    def look_for(self, remembered: tuple[str, str] | None) -> tuple[str, str]:
        """Return someone's own look. A newcomer gets what fewest wear, so that people can be told apart."""
        if remembered and remembered[0] in MASKS and remembered[1] in COLOURS:
            return remembered
        if len(self._spots) >= MAX_AVATARS:  # they are not shown yet
            return random.choice(list(MASKS)), random.choice(list(COLOURS))
        looks = [self._bodies[person].look for person in self._spots]
        mask = _rarest(MASKS, [mask for mask, _ in looks])
        with_that_mask = [colour for worn, colour in looks if worn == mask]
        return mask, _rarest(COLOURS, [colour for _, colour in looks] + with_that_mask * len(looks))

    def add(self, person: str, name: str, look: tuple[str, str], *, host: bool, bot: bool) -> None:
        before = self._bodies.get(person)
        self._bodies[person] = _Body(name, host, bot, look, before.chosen if before else None)
        if before:
            self._named.pop(before.name, None)
        self._named[name] = person
        if person in self._spots or len(self._spots) < MAX_AVATARS or host:
            self._show(person)
            self.publish()

    def rename(self, person: str, name: str) -> None:
        if body := self._bodies.get(person):
            self.add(person, name, body.look, host=body.host, bot=body.bot)

    def dress(self, person: str, mask: str, colour: str) -> tuple[str, str] | None:
        """Change either or both. Returns the whole look, if that person is here."""
        if not (body := self._bodies.get(person)):
            return None
        body.look = (mask or body.look[0], colour or body.look[1])
        self._stale.add(person)
        return body.look

    def shown_as(self, name: str) -> str:
        """Return the id of the avatar with this name, or nothing."""
        return person if (person := self._named.get(name, "")) in self._spots else ""

    def remove(self, person: str) -> None:
        if body := self._bodies.pop(person, None):
            self._tags.pop(person, None)
            if self._named.get(body.name) == person:
                del self._named[body.name]
        if person in self._spots:
            self._hide(person)
            if waiting := next((each for each in self._bodies if each not in self._spots), None):
                self._show(waiting)
                self.publish()

    def clear(self) -> None:
        for kept in (self.avatars, self._bodies, self._named, self._spots, self._wanted, self._tags):
            kept.clear()

    def set_ground(self, corners: tuple[Vec, Vec]) -> None:
        if corners != self._corners:
            self._corners, self._spots, self._wanted = corners, dict.fromkeys(self._spots), {}
            self._gather(*self._spots)
            self.publish()

    def tag(self, person: str, tag: Tag) -> None:
        before = self._tags.pop(person, Tag())
        if tag != Tag():
            self._tags[person] = tag
        if tag.on_turn and person in self._bodies:
            self._show(person)
        if tag.team != before.team and person in self._spots:
            self._spots[person] = None
        if tag.team != before.team or tag.on_turn > before.on_turn:
            self._gather(person)
        self._stale.add(person)

    def follow(self, bulletin: Bulletin, props: Mapping[str, Prop]) -> None:
        """Gather the teams when a game begins, and put the best on the podium when it ends."""
        if bulletin.phase == "play" and self._phase != "play":
            self._gather(*(person for person, tag in self._tags.items() if tag.team))
        self._phase, podium = bulletin.phase, {}
        for place in (1, 2, 3):
            if step := props.get(f"podium {place}"):
                (x, y, z), (width, height, _) = step.at, step.size
                names = (leader.name for leader in bulletin.leaders if leader.place == place)
                equals = [self._named[name] for name in names if name in self._named][:_ON_A_STEP]
                for number, person in enumerate(equals):
                    aside = (number - (len(equals) - 1) / 2) * width / _ON_A_STEP
                    podium[person] = (round(x + aside, 2), round(y + height / 2, 2), min(0.0, z))
        before, self._podium = self._podium, podium
        self._stale.update(before)
        for person in podium:
            self._show(person)
            if person not in before:
                self._bodies[person].chosen = None

    def move(self, person: str, move: wire.Move) -> None:
        """A walker is kept on the ground, and a flier in the air before the stage."""
        if person not in self._spots or not all(map(math.isfinite, (*move.at, move.yaw))):
            return
        low, high = AIR if move.at[1] > self._corners[0][1] + AIRBORNE else self._corners
        x, y, z = (round(sorted(each)[1], 2) for each in zip(low, move.at, high, strict=True))
        self._bodies[person].chosen = wire.Move((x, y, z), round(move.yaw % 360, 1))
        if not self._moved:
            asyncio.get_running_loop().call_later(_MOVES_SECONDS, self._publish_moves)
        self._moved.add(person)

    def publish(self) -> None:
        """Tell everyone of the avatars that have changed."""
        if not self._stale:
            return
        teams = sorted({self._tags[person].team for person in self._spots if person in self._tags} - {""})
        if teams != self._teams:
            self._teams, self._spots = teams, dict.fromkeys(self._spots)
            self._stale.update(self._spots)
        stale, self._stale = [person for person in self._spots if person in self._stale], set()
        places = self._places(stale)
        wanted = (self._avatar(person, places[person]) for person in stale)
        if here := tuple(avatar for avatar in wanted if avatar != self.avatars.get(avatar.id)):
            self.avatars.update((avatar.id, avatar) for avatar in here)
            self._publish(wire.People(here))

    def _publish_moves(self) -> None:
        self._stale |= self._moved
        self._moved.clear()
        self.publish()

    def _show(self, person: str) -> None:
        """In a full crowd, the latest of those who have no part in the show makes room."""
        self._stale.add(person)
        if person in self._spots:
            return
        if len(self._spots) >= MAX_AVATARS:
            self._hide(min(reversed(self._spots), key=self._has_a_part))
        self._spots[person] = None

    def _has_a_part(self, person: str) -> bool:
        return self._bodies[person].host or person in self._podium or self._tags.get(person, Tag()).on_turn

    def _hide(self, person: str) -> None:
        del self._spots[person]
        self._wanted.pop(person, None)
        if self.avatars.pop(person, None):
            self._publish(wire.People(gone=(person,)))

    def _gather(self, *people: str) -> None:
        """Let the show place these people, unless they fly."""
        for person in self._spots.keys() & people:
            body = self._bodies[person]
            if body.chosen and body.chosen.at[1] <= self._corners[0][1] + AIRBORNE:
                body.chosen = None
            self._stale.add(person)

    def _avatar(self, person: str, at: Vec) -> wire.Avatar:
        body, tag = self._bodies[person], self._tags.get(person, Tag())
        yaw, (mask, colour) = self._wanted[person].yaw, body.look
        worn = (tag.team, tag.colour, tag.on_turn, ROBOT if body.bot else MASKS[mask], COLOURS[colour])
        return wire.Avatar(person, body.name, at, yaw, body.host, body.bot, *worn)

    def _places(self, people: list[str]) -> dict[str, Vec]:
        """Return where everyone stands once these people have moved. Whoever was there first stays."""
        wanted = {person: self._bodies[person].chosen or self._place(person) for person in people}
        movers = {person: move.at for person, move in wanted.items() if move != self._wanted.get(person)}
        self._wanted |= wanted
        places = {person: avatar.at for person, avatar in self.avatars.items() if person not in movers}
        for person, at in movers.items():
            is_on_foot = at[1] == self._corners[0][1]
            places[person] = ground.beside(at, places.values(), self._corners) if is_on_foot else at
        return places

    def _place(self, person: str) -> wire.Move:
        """Return where the show wants someone. Their spot waits for them while they are away."""
        tag, front = self._tags.get(person, Tag()), ground.turns_spot(self._corners)
        if at := self._podium.get(person) or (front if tag.on_turn else None):
            return wire.Move(at, _TO_THE_AUDIENCE)
        if not (at := self._spots[person]):
            team, taken = self._teams.index(tag.team) + 1 if tag.team else 0, set(self._spots.values())
            spots = ground.spots(self._corners, team, len(self._teams))
            at = next((spot for spot in spots if spot not in taken), spots[len(self._wanted) % len(spots)])
            self._spots[person] = at
        return wire.Move(at, round(_TO_THE_AUDIENCE - 3 * (at[0] - front[0])))


def _rarest(names: Mapping[str, str], worn: list[str]) -> str:
    return min(random.sample(list(names), len(names)), key=Counter(worn).__getitem__)
