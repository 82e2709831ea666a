"""The people on the stage from moment to moment: they walk, turn, gesture and speak."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from worldhost.stage.figures import CHANNELS, Movement, Wardrobe
from worldhost.stage.props import Vec
from worldhost.stage.scene import AIRBORNE
from worldhost.wire import messages as wire

_SPEED = 4.5  # units a second
_LONGEST_WALK = 2.0  # seconds
_TURN = 600.0  # degrees a second
_BUBBLE_SECONDS = 5.0
_LEAD_SECONDS = 0.8  # for which one's own last step counts more than the room's word
_ELBOW_ROOM = 0.9  # that someone who walks past leaves another
_BACKSTAGE = 2.0  # how far behind the podium its winners set off
_STILL = (0.0,) * len(CHANNELS)


class Figure(NamedTuple):
    """A person at one moment."""

    person: wire.Avatar
    at: Vec
    yaw: float
    pose: tuple[float, ...] = _STILL
    said: str = ""
    symbol: str = ""  # of their gesture
    you: bool = False
    size: float = 1.0
    walks: bool = False


@dataclass(slots=True)
class _Actor:
    at: Vec
    yaw: float
    goal: Vec
    speed: float = _SPEED
    movement: str = "idle"
    since: float = -math.inf
    said: wire.Chat | None = None
    said_at: float = -math.inf


class Cast:
    def __init__(self) -> None:
        self.moving = False
        self.next_change: float | None = None
        self._actors: dict[str, _Actor] = {}
        self._lead: tuple[wire.Move, float] | None = None
        self._now = 0.0

    def receive(self, arrival: object, people: Mapping[str, wire.Avatar], now: float) -> None:
        """A private line, which is how a held one comes back, gets no bubble."""
        match arrival:
            case wire.People():
                for one in arrival.here:
                    self._actors.setdefault(one.id, _Actor(one.at, one.yaw, one.at))
                self._actors = {id: actor for id, actor in self._actors.items() if id in people}
            case wire.Emote() if actor := self._actors.get(arrival.person):
                actor.movement, actor.since = arrival.gesture, now
            case wire.Chat(private=False) if arrival.name and not arrival.text.startswith("!"):
                for id, actor in self._actors.items():
                    if id in people and people[id].name == arrival.name:
                        actor.said, actor.said_at = arrival, now
            case wire.Unsaid():
                for actor in self._actors.values():
                    if actor.said and arrival.covers(actor.said):
                        actor.said = None

    def lead(self, move: wire.Move, now: float) -> None:
        """Set one's own figure off at once, without waiting for the room."""
        self._lead, self.moving = (move, now + _LEAD_SECONDS), True

    def figures(
        self, people: Mapping[str, wire.Avatar], you: str, wardrobe: Wardrobe, now: float, *, animate: bool
    ) -> list[Figure]:
        seconds = min(max(0.0, now - self._now), 0.25 if self.moving else 1 / 60)
        self._now, self.moving, figures = now, False, []
        lead, ends = (self._lead[0], [self._lead[1]]) if self._lead and now < self._lead[1] else (None, [])
        for id, person in people.items():
            if not (actor := self._actors.get(id)):
                continue
            goal = lead if lead and id == you else person
            if not animate:
                actor.at, actor.yaw = goal.at, goal.yaw
            walks = self._advance(actor, goal.at, goal.yaw, seconds)
            movement, elapsed = wardrobe.movements.get(actor.movement), now - actor.since
            pose, symbol, said = _STILL, "", ""
            if movement and elapsed < movement.seconds:
                symbol = wardrobe.gestures.get(actor.movement, "")
                ends.append(actor.since + movement.seconds)
                if animate:
                    pose = _pose(movement, elapsed, min(1, 6 * elapsed, 4 * (movement.seconds - elapsed)))
                    self.moving = True
            if walks and not symbol and "walk" in wardrobe.movements:
                pose = _pose(wardrobe.movements["walk"], now + actor.goal[0], 1)
                actor.movement, actor.since = "cheer" if goal.at[2] <= 0 else "idle", now  # on the podium
            if actor.said and now < actor.said_at + _BUBBLE_SECONDS:
                said = actor.said.text
                ends.append(actor.said_at + _BUBBLE_SECONDS)
            figures.append(Figure(person, actor.at, actor.yaw, pose, said, symbol, id == you, walks=walks))
        for index, figure in enumerate(figures):
            if figure.walks:
                figures[index] = _stepping_aside(figure, figures)
        self.next_change = min(ends, default=None)
        return figures

    def _advance(self, actor: _Actor, goal: Vec, yaw: float, seconds: float) -> bool:
        """Returns whether they are walking, in which case they face the way that they go."""
        if goal[2] <= 0 < actor.at[2] and goal[1] > AIRBORNE:  # the way from the front leads across the wall
            actor.at, actor.yaw = (goal[0], goal[1], goal[2] - _BACKSTAGE), yaw
        far = math.dist(actor.at, goal)
        if goal != actor.goal:
            actor.goal, actor.speed = goal, max(_SPEED, far / _LONGEST_WALK)
        if walks := far > actor.speed * seconds:
            (x, y, z), share = actor.at, actor.speed * seconds / far
            dx, dy, dz = goal[0] - x, goal[1] - y, goal[2] - z
            actor.at = (x + dx * share, y + dy * share, z + dz * share)
            yaw = math.degrees(math.atan2(-dx, -dz))
        else:
            actor.at = goal
        turn, most = (yaw - actor.yaw + 180) % 360 - 180, _TURN * seconds
        actor.yaw = yaw if abs(turn) <= most else actor.yaw + math.copysign(most, turn)
        self.moving |= walks or actor.yaw != yaw
        return walks


def _stepping_aside(walker: Figure, figures: list[Figure]) -> Figure:
    """Return a walker moved sideways, so that they go around whoever is in their way."""
    (x, y, z), sine, cosine = (
        walker.at,
        math.sin(math.radians(walker.yaw)),
        math.cos(math.radians(walker.yaw)),
    )
    for other in [each for each in figures if math.dist(each.at, walker.at) < _ELBOW_ROOM]:
        dx, dz = x - other.at[0], z - other.at[2]
        ahead, aside = dx * sine + dz * cosine, dx * cosine - dz * sine
        if other is not walker and math.hypot(dx, dz) < _ELBOW_ROOM:
            room = math.sqrt(max(0, _ELBOW_ROOM**2 - ahead**2))
            step = (room if aside > -0.05 else -room) - aside
            x, z = x + step * cosine, z - step * sine
    return walker._replace(at=(x, y, z))


def _pose(movement: Movement, seconds: float, strength: float) -> tuple[float, ...]:
    pose = list(_STILL)
    for swing in movement.swings:
        if swing.channel < len(pose):
            wave = math.sin(math.tau * swing.hertz * seconds)
            pose[swing.channel] += strength * (swing.rest + swing.reach * wave)
    return tuple(pose)
