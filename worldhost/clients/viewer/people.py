"""How other people look: a cloak, a head, a hat, and a name above."""

import math
import zlib
from collections.abc import Iterable

from worldhost.clients.viewer.boxes import Box
from worldhost.clients.viewer.camera import Camera
from worldhost.stage import fonts
from worldhost.stage.lettering import width_of
from worldhost.stage.props import Face, Vec
from worldhost.stage.scene import Shape
from worldhost.wire.messages import Avatar

EYE_HEIGHT = 1.05
_CLOAKS = ("#d1495b", "#2a9d8f", "#e9a23b", "#7768d8", "#3f88c5", "#d16ba5", "#7fb04f", "#e5733f")
_STEEL = "#9fdcff"
_TAG_HEIGHT = 0.46


def in_sight(people: Iterable[Avatar], camera: Camera, *, at_home: bool) -> list[Avatar]:
    """Nobody can hang in front of the stage to hide it from those at home, or stand in one's face."""
    return [
        person
        for person in people
        if math.dist(person.at, camera.eye) > 2.5
        and not (at_home and person.at[1] > 0.3 and person.at[2] > 0)
    ]


def figure(person: Avatar) -> list[Shape]:
    cloak = _CLOAKS[zlib.crc32(person.name.encode()) % len(_CLOAKS)]
    yaw = math.radians(person.yaw)

    def at(height: float, ahead: float = 0.0) -> Vec:
        x, y, z = person.at
        return x - math.sin(yaw) * ahead, y + height, z - math.cos(yaw) * ahead

    parts = [
        Shape("cone", at(0.55), (0.74, 1.1, 0.66), cloak),
        Shape("sphere", at(0.7), (0.52, 0.36, 0.4), cloak, turn=person.yaw),
        Shape("box", at(EYE_HEIGHT, 0.15), (0.3, 0.09, 0.1), "#fff4d8", turn=person.yaw, glow=True),
    ]
    if person.bot:
        return [
            *parts,
            Shape("box", at(1.03), (0.36, 0.32, 0.34), _STEEL, turn=person.yaw),
            Shape("cone", at(1.26), (0.1, 0.16, 0.1), _STEEL),
        ]
    hat = "#e9b949" if person.host else "#f0dca0"
    return [
        *parts,
        Shape("sphere", at(1.02), (0.36, 0.38, 0.36), "#d9a884"),
        Shape("cylinder", at(1.17), (0.56, 0.03, 0.56), hat),
        Shape("cylinder", at(1.23), (0.32, 0.12, 0.32), hat),
    ]


def name_tag(person: Avatar, camera: Camera) -> Box:
    text = person.name + (" · bot" if person.bot else " · host" if person.host else "")
    width = round(_TAG_HEIGHT * (0.8 * width_of(text, fonts.CONDENSED_BOLD) + 0.5), 2)
    x, y, z = person.at
    face = Face("#1a2036", text, "#ffd45e" if person.host else "#f6eeda", scale=0.78)
    return Box((x, y + 1.6, z), (width, _TAG_HEIGHT, 0.02), face, turn=math.radians(camera.yaw))
