"""Moves the camera: at home before the stage, behind one's figure, flying freely, or gliding back."""

from msgspec import structs
from pyglet.math import Vec3

from worldhost.clients.viewer.camera import Camera
from worldhost.stage.props import Vec

_SPEED = 14.0  # units a second
_GLIDE_SECONDS = 0.45


class Flight:
    def __init__(self, home: Camera) -> None:
        self.home = self.camera = home
        self.thrust = Vec3()  # right, up and ahead, each from -1 to 1
        self.orbit: float | None = None  # the yaw of a camera that follows one's figure
        self._glide: tuple[Camera, float] | None = None  # from where, and for how long so far

    @property
    def at_home(self) -> bool:
        return self.camera == self.home

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    @property
    def under_way(self) -> bool:
        return self.gliding or any(self.thrust)

    def set_home(self, home: Camera) -> None:
        stay = structs.replace(self.camera, focal=home.focal, centre=home.centre)
        self.home, self.camera = home, home if self.at_home else stay

    def go_home(self, *, at_once: bool = False) -> None:
        self.thrust, self.orbit = Vec3(), None
        if at_once:
            self.camera = self.home
        self._glide = None if self.at_home else (self.camera, 0.0)

    def look(self, yaw: float, pitch: float) -> None:
        self._glide = None
        if self.orbit is None:
            self.camera = self.camera.turned(yaw, pitch)
        else:
            self.orbit = (self.orbit + yaw + 180) % 360 - 180

    def follow(self, feet: Vec) -> None:
        if self.orbit is not None:
            self.camera, self._glide = self.home.behind(feet, self.orbit), None

    def approach(self, x: float, y: float, distance: float) -> None:
        """Fly towards what lies at a pixel."""
        self._glide = self.orbit = None
        self.camera = self.camera.moved(self.camera.ray(x, y) * distance)

    def advance(self, seconds: float) -> None:
        if any(self.thrust):
            self._glide = self.orbit = None
            right, _, ahead = self.camera.axes()
            way = right * self.thrust.x + Vec3(0, self.thrust.y, 0) + ahead * self.thrust.z
            self.camera = self.camera.moved(way * _SPEED * seconds)
        elif self._glide:
            start, elapsed = self._glide[0], self._glide[1] + seconds
            share = elapsed / _GLIDE_SECONDS
            if share < 1:
                self.camera, self._glide = start.towards(self.home, 1 - (1 - share) ** 3), (start, elapsed)
            else:
                self.camera, self._glide = self.home, None
