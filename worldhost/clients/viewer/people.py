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
_HEAD, _HEM = 1.88, 0.3  # heights on a figure
_TALLEST = 2.25  # in a hat, and in mid-hop
_SMALLEST, _ON_THE_PODIUM = 0.78, 1.2
_SINK = 0.22  # how far a tag may slide down over a hat, to keep clear of a cube
_TAG_TOP = 3.0  # no tag of someone on the ground reaches a prop above this
_NAMED = 16  # more names would hide the people, and more people are a crowd
_FULL_SIZE_AT = 24.0  # units away; a nearer tag does not grow
_NEARER = 0.3

Patch = tuple[float, float, float, float]  # of the window: the middle, and half the width and height


def in_sight(
    figures: Sequence[Figure], texts: Sequence[Patch], camera: Camera, *, at_home: bool
) -> list[Figure]:
    """Return those who are drawn, each in their size. Nobody stands in one's face.

    A crowd is smaller, so that its back rows show. From home nobody hides a cube: fliers are left out, and
    whoever would reach it shrinks.
    """
    seen, lowest = [], min((y - half for _, y, _, half in texts), default=math.inf)
    usual = max(_SMALLEST, 1 - max(0, len(figures) - _NAMED) / 100)
    for figure in (each for each in figures if math.dist(each.at, camera.eye) > 3.5):
        size = _ON_THE_PODIUM if figure.at[2] <= 0 else 1 if figure.person.on_turn else usual
        if at_home and figure.at[2] > 0:
            if max(figure.at[1], figure.person.at[1]) > AIRBORNE:
                continue
            room = (lowest - camera.pixel(figure.at)[1]) * camera.depth(figure.at) / camera.focal
            size = min(size, max(0.5, room / _TALLEST))
        seen.append(figure._replace(size=size))
    return seen


def texts_of(props: Iterable[Prop], camera: Camera) -> list[Patch]:
    """Return where the stage shows something that people could cover."""
    patches = []
    for prop in props:
        (x, y, z), (width, height, deep) = prop.at, prop.size
        if y - height / 2 < _TAG_TOP and (prop.group or prop.face.text):
            front = (x, y, z + deep / 2)
            if (depth := camera.depth(front)) >= 1:
                half = camera.focal / depth / 2
                patches.append((*camera.pixel(front), width * half, height * half))
    return patches


def name_tags(
    figures: Sequence[Figure], texts: Sequence[Patch], camera: Camera, words: Wording
) -> list[DrawnBox]:
    """A tag goes over the head, or else on the cloak. One with no room is left out.

    None covers another, or one of `texts`, and a mere name or symbol covers no mask.
    """
    tags: list[DrawnBox] = []
    taken, turn, is_crowd = list(texts), math.radians(camera.yaw), len(figures) > _NAMED
    masks = [patch for figure in figures if not figure.walks and (patch := _mask_of(figure, camera))]
    for figure in sorted(figures, key=_rank):
        person, (x, y, z) = figure.person, figure.at
        stands_out = bool(figure.said or figure.you or person.on_turn)
        if not stands_out and (len(tags) >= _NAMED or (is_crowd and figure.walks)):
            continue
        if y > AIRBORNE and person.at[2] <= 0:
            continue  # the podium has their names
        role = person.team or (words("tag_bot") if person.bot else words("tag_host") if person.host else "")
        ink = _GOLD if person.host else "#5fd0ff" if figure.you else "#f6eeda"
        face, size = _tag(person.name, role, person.colour, ink, person.on_turn, figure.said, figure.symbol)
        share = 1 if stands_out else figure.size
        over = _HEAD * figure.size + size[1] * share / 2
        for above in (over, over - _SINK, _HEM * figure.size):
            at = (x, y + above, z)
            if (depth := camera.depth(at)) < 1:
                break
            scale = share * min(1, depth / _FULL_SIZE_AT + 0.15)
            (u, v), half = camera.pixel(at), scale * camera.focal / depth / 2
            across, high = (size[0] + 0.06) * half, (size[1] + 0.02) * half
            if not -across < u < 2 * camera.centre[0] + across:
                break  # so that the few names go to those who are in the picture
            avoided = taken if stands_out else taken + masks
            if not any(abs(u - a) < across + w and abs(v - b) < high + h for a, b, w, h in avoided):
                taken.append((u, v, across, high))
                # Nearer and smaller, so that it looks the same but neither ground nor crowd hides it.
                x, y, z = (own + (eye - own) * _NEARER for own, eye in zip(at, camera.eye, strict=True))
                tags.append(DrawnBox((x, y, z), size, face, turn, shrunk=1 - scale * (1 - _NEARER)))
                break
    return tags


def _mask_of(figure: Figure, camera: Camera) -> Patch | None:
    middle = (figure.at[0], figure.at[1] + EYE_HEIGHT * figure.size, figure.at[2])
    if (depth := camera.depth(middle)) < 1:
        return None
    half = 0.25 * figure.size * camera.focal / depth
    return *camera.pixel(middle), half, half


def _rank(figure: Figure) -> tuple[object, ...]:
    person = figure.person
    return not figure.said, not person.on_turn, not figure.you, not figure.symbol, not person.host, person.id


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
        return Face(_PAPER, picture=symbol), (0.66, 0.66, 0.02)
    elif on_turn:
        face = Face(_GOLD, f"▶ {text}", _DARK, scale=0.78)
    else:
        face = Face(team or "#1a2036", text, ink_on(team) if team else ink, scale=0.78)
    height = _TAG_HEIGHT * (1.3 if on_turn or said else 1)
    return face, (round(height * (0.8 * width_of(face.text, fonts.BOLD) + 0.5), 2), height, 0.02)
