"""One's own figure: where clicks, keys and flight take it, and when the room hears of that."""

import math

from pyglet.math import Vec3

from worldhost.clients.viewer.camera import Camera, within
from worldhost.clients.viewer.cast import Cast, Figure
from worldhost.clients.viewer.flight import Flight
from worldhost.clients.viewer.people import EYE_HEIGHT
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.props import Vec
from worldhost.stage.scene import AIRBORNE
from worldhost.wire import messages as wire

REPORT_SECONDS = 0.25
_STRIDE = 1.5  # how far ahead a held key aims, so that others see no stop between two reports
_MISS = 2.5  # by which a click may miss the ground


class Walker:
    def __init__(self, visit: Visit, flight: Flight, cast: Cast) -> None:
        self.way = Vec3()  # of the keys that are held: right, and ahead as z
        self.unreported: wire.Move | None = None
        self._visit, self._flight, self._cast = visit, flight, cast
        self._ground: wire.Move | None = None  # where one took off
        self._flown: wire.Move | None = None
        self._striding = False
        self._reported = -math.inf

    def walk_to(self, x: float, y: float, me: Figure, now: float) -> None:
        """To the ground at a pixel. In the game's view one then turns to the audience."""
        flight, corners = self._flight, self._visit.mirror.backdrop.crowd
        point = flight.camera.ground_at(x, y, corners[0][1])
        if point and not self._flown and math.dist(point, goal := within(point, corners)) < _MISS:
            yaw = math.degrees(math.atan2(me.at[0] - goal[0], me.at[2] - goal[2]))
            self._go(goal, 180 if flight.at_home else yaw, now)

    def advance(self, me: Figure, now: float) -> None:
        flight, way = self._flight, self.way
        if not flight.at_home and flight.orbit is None and not flight.gliding:
            self._fly(me, flight.camera)
        elif self._ground:
            self.unreported, self._ground, self._flown = self._ground, None, None
        elif any(way) and flight.orbit is not None:
            yaw = flight.orbit + math.degrees(math.atan2(-way.x, way.z))
            ahead = Vec3(-math.sin(math.radians(yaw)), 0, -math.cos(math.radians(yaw))) * _STRIDE
            self._go(within(ahead + Vec3(*me.at), self._visit.mirror.backdrop.crowd), yaw, now)
        elif self._striding:
            self._go(me.at, me.yaw, now)
        self._striding = any(way)
        if self.unreported and now - self._reported >= REPORT_SECONDS:
            self._visit.sender.send(self.unreported)
            self.unreported, self._reported = None, now

    def _fly(self, me: Figure, camera: Camera) -> None:
        (x, y, z), level = camera.eye, self._visit.mirror.backdrop.crowd[0][1]
        feet = (round(x, 2), round(max(level + 2 * AIRBORNE, y - EYE_HEIGHT), 2), round(z, 2))
        self._ground = self._ground or wire.Move(me.person.at, me.person.yaw)
        if self._flown != (move := wire.Move(feet, round(camera.yaw))):
            self.unreported = self._flown = move

    def _go(self, goal: Vec, yaw: float, now: float) -> None:
        self.unreported = wire.Move((round(goal[0], 2), goal[1], round(goal[2], 2)), round(yaw) % 360)
        self._cast.lead(self.unreported, now)
