import pytest

from worldhost.clients.viewer.sight import Sight
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire


class Outgoing(list):
    """Stands where the network would, and keeps what is sent."""

    address = "http://127.0.0.1:1/rooms/main/"
    send = list.append

    def say(self, text, *, whisper=False):
        self.append((wire.Whisper if whisper else wire.Say)(text))


@pytest.fixture
def sent():
    return Outgoing()


@pytest.fixture
def opened():
    return []


@pytest.fixture
def sight(sent, opened):
    """Ada, before a wall of 4 by 4 cubes with the ids "1" to "16"."""
    cubes = tuple(
        Prop(
            str(n + 1),
            (n % 4 * 4 - 6, 14 - n // 4 * 4, -2),
            (3.8, 3.8, 3.8),
            Face(text=str(n + 1)),
            group="wall",
            row=n // 4,
            column=n % 4,
            pick=str(n + 1),
        )
        for n in range(16)
    )
    sight = Sight(Visit(sent, opened.append), (1280, 720))
    welcome = wire.Welcome(wire.VERSION, "ada", "Ada", "token", "Room")
    sight.receive([welcome, wire.Snapshot(Backdrop(), cubes, (Group("wall", "Wall", 4),))], 0)
    return sight
