"""Who is in sight, and the names, speech bubbles and gestures' symbols above them."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from worldhost.clients.viewer.boxes import DrawnBox
from worldhost.clients.viewer.camera import Camera
from worldhost.clients.viewer.cast import Figure
from worldhost.stage import fonts
from worldhost.stage.lettering import ink_on, shortened, width_of
from worldhost.stage.props import Face, Prop, Vec
from worldhost.stage.scene import AIRBORNE
from worldhost.text.wording import Wording

EYE_HEIGHT = 1.3
_GOLD, _PAPER, _DARK = "#ffd45e", "#fffaf0", "#12172b"
_TAG_HEIGHT = 0.42
_ABOVE, _BELOW = (2.1, 1.82), (-0.25, 0.55)  # heights over the feet; in a crowd, few may go below
_TAG_TOP = 3.0  # no tag of someone on the ground reaches a prop above this
_NAMED = 16  # in a bigger crowd, more names would hide the people
_FULL_SIZE_AT = 24.0  # units away; a nearer tag does not grow
_NEARER = 0.3

Patch = tuple[float, float, float, float]  # of the window: the middle, and half the width and height


def in_sight(figures: Iterable[Figure], camera: Camera, *, at_home: bool) -> list[Figure]:
    """Nobody can hang in front of the stage to hide it from those at home, or stand in one's face."""
    return [
        figure
        for figure in figures
        if math.dist(figure.at, camera.eye) > 3.5
        and not (at_home and max(figure.at[1], figure.person.at[1]) > AIRBORNE and figure.person.at[2] > 0)
    ]


def texts_of(props: Iterable[Prop], camera: Camera) -> list[Patch]:
    """Return where the stage has something to read that a tag could cover."""
    patches = []
    for prop in props:
        (x, y, z), (width, height, deep) = prop.at, prop.size
        if y - height / 2 < _TAG_TOP and (prop.face.text or prop.face.picture):
            front = (x, y, z + deep / 2)
            if (depth := camera.depth(front)) >= 1:
                half = camera.focal / depth / 2
                patches.append((*camera.pixel(front), width * half * 0.9, height * half * 0.7))
    return patches


def name_tags(
    figures: Sequence[Figure], texts: Sequence[Patch], camera: Camera, words: Wording
) -> list[DrawnBox]:
    """No tag covers another, or one of `texts`. One with no room is left out."""
    tags: list[DrawnBox] = []
    taken, turn = list(texts), math.radians(camera.yaw)
    for figure in sorted(figures, key=_rank):
        person, (x, y, z) = figure.person, figure.at
        stands_out = bool(figure.said or figure.symbol or figure.you or person.on_turn)
        if (len(tags) >= _NAMED and not stands_out) or (y > AIRBORNE and person.at[2] <= 0):
            continue  # the podium has their names
        role = person.team or (words("tag_bot") if person.bot else words("tag_host") if person.host else "")
        ink = _GOLD if person.host else "#5fd0ff" if figure.you else "#f6eeda"
        face, size = _tag(person.name, role, person.colour, ink, person.on_turn, figure.said, figure.symbol)
        for above in _ABOVE + _BELOW * (stands_out or len(figures) <= _NAMED):
            at = (x, y + above, z)
            if (depth := camera.depth(at)) < 1:
                break
            scale = min(1, depth / _FULL_SIZE_AT + 0.15)
            (u, v), half = camera.pixel(at), scale * camera.focal / depth / 2
            across, high = (size[0] + 0.06) * half, (size[1] + 0.02) * half
            if not any(abs(u - a) < across + w and abs(v - b) < high + h for a, b, w, h in taken):
                taken.append((u, v, across, high))
                # Nearer and smaller, so that it looks the same but neither ground nor crowd hides it.
                x, y, z = (own + (eye - own) * _NEARER for own, eye in zip(at, camera.eye, strict=True))
                tags.append(DrawnBox((x, y, z), size, face, turn, shrunk=1 - scale * (1 - _NEARER)))
                break
    return tags


def _rank(figure: Figure) -> tuple[object, ...]:
    person = figure.person
    return not figure.said, not person.on_turn, not figure.symbol, not figure.you, not person.host, person.id


@lru_cache(maxsize=512)
def _tag(
    name: str, role: str, team: str, ink: str, on_turn: bool, said: str, symbol: str
) -> tuple[Face, Vec]:
    """A team is named as well as coloured."""
    name = f"\u2068{shortened(name, fonts.BOLD, 7)}\u2069"
    text = f"{name} · {shortened(role, fonts.BOLD, 4)}" if role else name
    if said:
        face = Face(_PAPER, f"{name}: \u2068{shortened(said, fonts.BOLD, 13)}\u2069", _DARK, scale=0.78)
    elif symbol:
        return Face(_PAPER, picture=symbol), (0.8, 0.8, 0.02)
    elif on_turn:
        face = Face(_GOLD, f"▶ {text}", _DARK, scale=0.78)
    else:
        face = Face(team or "#1a2036", text, ink_on(team) if team else ink, scale=0.78)
    height = _TAG_HEIGHT * (1.3 if on_turn or said else 1)
    return face, (round(height * (0.8 * width_of(face.text, fonts.BOLD) + 0.5), 2), height, 0.02)
