"""How other people look: a cloak, a head, a hat, and a name above."""

import math
import zlib
from collections.abc import Iterable

from pyglet.math import Vec3

from worldhost.clients.viewer.boxes import DrawnBox
from worldhost.clients.viewer.camera import Camera
from worldhost.stage import fonts
from worldhost.stage.lettering import ink_on, shortened, width_of
from worldhost.stage.props import Face, Prop, Vec
from worldhost.stage.scene import Shape
from worldhost.text.wording import Wording, words_in
from worldhost.wire.messages import Avatar

EYE_HEIGHT = 1.05
_CLOAKS = ("#d1495b", "#2a9d8f", "#e9a23b", "#7768d8", "#3f88c5", "#d16ba5", "#7fb04f", "#e5733f")
_STEEL = "#9fdcff"
_GOLD = "#ffd45e"
_TAG_HEIGHT = 0.46
_TAG_LEVELS = (1.6, -0.2, -0.72)  # above the feet; any higher would hide the wall
_TAG_TOP = 2.0
_TAG_NEARER = 0.2


def in_sight(people: Iterable[Avatar], camera: Camera, *, at_home: bool) -> list[Avatar]:
    """Nobody can hang in front of the stage to hide it from those at home, or stand in one's face."""
    return [
        person
        for person in people
        if math.dist(person.at, camera.eye) > 2.5
        and not (at_home and person.at[1] > 0.3 and person.at[2] > 0)
    ]


def figure(person: Avatar) -> list[Shape]:
    cloak = person.colour or _CLOAKS[zlib.crc32(person.name.encode()) % len(_CLOAKS)]
    yaw = math.radians(person.yaw)

    def at(height: float, ahead: float = 0.0) -> Vec:
        x, y, z = person.at
        return x - math.sin(yaw) * ahead, y + height, z - math.cos(yaw) * ahead

    parts = [
        Shape("cone", at(0.55), (0.74, 1.1, 0.66), cloak),
        Shape("sphere", at(0.7), (0.52, 0.36, 0.4), cloak, turn=person.yaw),
        Shape("box", at(EYE_HEIGHT, 0.15), (0.3, 0.09, 0.1), "#fff4d8", turn=person.yaw, glow=True),
    ]
    if person.on_turn:
        parts.append(Shape("cylinder", at(0.05), (1.3, 0.1, 1.3), _GOLD, glow=True))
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


def name_tags(
    people: Iterable[Avatar], props: Iterable[Prop], camera: Camera, words: Wording
) -> list[DrawnBox]:
    """No tag covers another, or a prop's text. One with no room above goes to the feet, or away."""
    tags: list[DrawnBox] = []
    taken: list[tuple[float, float, float, float]] = []  # the middle, and half the width and height
    ahead = camera.axes()[2]
    for prop in props:
        (x, y, z), (width, height, deep) = prop.at, prop.size
        if y - height / 2 < _TAG_TOP and prop.face.text:
            front = Vec3(x, y, z + deep / 2)
            if (depth := (front - camera.eye).dot(ahead)) >= 1:
                half = camera.focal / depth / 2
                taken.append((*camera.pixel(front), width * half * 0.9, height * half * 0.7))
    for person in sorted(people, key=lambda person: (not person.on_turn, not person.host, person.id)):
        tag = name_tag(person, camera, words)
        for above in _TAG_LEVELS:
            at = Vec3(person.at[0], person.at[1] + above, person.at[2])
            if (depth := (at - camera.eye).dot(ahead)) < 1:
                break
            (x, y), half = camera.pixel(at), camera.focal / depth / 2
            across, high = (tag.size[0] + 0.06) * half, (tag.size[1] + 0.02) * half
            if all(abs(x - u) >= across + w or abs(y - v) >= high + h for u, v, w, h in taken):
                taken.append((x, y, across, high))
                # Nearer and smaller, so that it looks the same but neither ground nor crowd hides it.
                tags.append(tag._replace(at=at.lerp(camera.eye, _TAG_NEARER), shrunk=_TAG_NEARER))
                break
    return tags


def name_tag(person: Avatar, camera: Camera, words: Wording | None = None) -> DrawnBox:
    """Above the head."""
    face = _tag_face(person, words or words_in("", "screen"))
    (x, y, z), height = person.at, _TAG_HEIGHT * (1.3 if person.on_turn else 1)
    width = round(height * (0.8 * width_of(face.text, fonts.BOLD) + 0.5), 2)
    return DrawnBox((x, y + _TAG_LEVELS[0], z), (width, height, 0.02), face, turn=math.radians(camera.yaw))


def _tag_face(person: Avatar, words: Wording) -> Face:
    """A team is named as well as coloured."""
    role = person.team or (words("tag_bot") if person.bot else words("tag_host") if person.host else "")
    text = f"\u2068{shortened(person.name, fonts.BOLD, 7)}\u2069"
    text += f" · {shortened(role, fonts.BOLD, 4)}" if role else ""
    if person.on_turn:
        return Face(_GOLD, f"▶ {text}", "#12172b", scale=0.78)
    if person.colour:
        return Face(person.colour, text, ink_on(person.colour), scale=0.78)
    return Face("#1a2036", text, _GOLD if person.host else "#f6eeda", scale=0.78)
