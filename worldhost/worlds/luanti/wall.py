"""Turns the public props into the mod's boxes."""

import re
from collections.abc import Iterable

from msgspec import structs

from worldhost.stage.props import Face, Group, Prop, Vec
from worldhost.worlds.luanti.messages import Box, ModBoxes, ModWall
from worldhost.worlds.luanti.place import Place
from worldhost.worlds.luanti.textures import face_texture, side_texture

_DIGIT_DEPTH = 0.04
_LARGEST_PALETTE = 20


class WallBuilder:
    """Remembers what it built, so that the wall can move and a change names only what differs."""

    def __init__(self, place: Place | None) -> None:
        self.place = place
        self.props: dict[str, Prop] = {}
        self.translations: dict[str, tuple[Prop, ...]] = {}
        self.groups: tuple[Group, ...] = ()
        self._boxes: dict[str, list[Box]] = {}

    def reset(self, props: Iterable[Prop]) -> ModWall:
        self.props = {prop.id: prop for prop in props}
        self._boxes = {id: self._build(self.props[id]) for id in sorted(self.props)}
        boxes = tuple(box for boxes in self._boxes.values() for box in boxes)
        return ModWall(self.place.position if self.place else None, boxes)

    def move(self, place: Place | None) -> ModWall:
        self.place = place
        return self.reset(self.props.values())

    def change(self, props: Iterable[Prop], removed: Iterable[str]) -> ModBoxes:
        before: dict[str, Box] = {}
        after: list[Box] = []
        for id in removed:
            self.props.pop(id, None)
            before.update((box.id, box) for box in self._boxes.pop(id, ()))
        for prop in props:
            before.update((box.id, box) for box in self._boxes.get(prop.id, ()))
            self.props[prop.id], self._boxes[prop.id] = prop, self._build(prop)
            after += self._boxes[prop.id]
        changed = tuple(box for box in after if before.pop(box.id, None) != box)
        return ModBoxes(changed, tuple(before))

    def palette(self, language: str = "") -> list[Prop]:
        """The clickable props of the most important group that has any, if they are few."""
        clickable = [prop for prop in list(self.props.values()) if prop.clickable]
        for group in self.groups:
            if props := [prop for prop in clickable if prop.group == group.id]:
                is_small = len(props) <= _LARGEST_PALETTE
                own = {prop.id: prop for prop in self.translations.get(language, ())}
                props = [own.get(prop.id, prop) for prop in props]
                return sorted(props, key=lambda prop: (prop.row, prop.column)) if is_small else []
        return []

    def front_of(self, id: str) -> Vec | None:
        if not self.place or not (prop := self.props.get(id)):
            return None
        return self.place.point((prop.at[0], prop.at[1], prop.at[2] + prop.size[2] / 2))

    def _build(self, prop: Prop) -> list[Box]:
        return [box_of(part, self.place) for part in _parts(prop)] if self.place else []


def box_of(prop: Prop, place: Place) -> Box:
    return Box(
        prop.id,
        place.point(prop.at),
        place.size(prop.size),
        place.front_texture,
        face_texture(prop.face, prop.size),
        side_texture(prop.face),
        prop.id if prop.clickable else None,
    )


def _parts(prop: Prop) -> list[Prop]:
    """A countdown gets a tile for each digit. A new texture each second would fill a client's memory."""
    face, (x, y, z), (width, height, depth) = prop.face, prop.at, prop.size
    if not prop.clock or not re.fullmatch(r"[0-9:]{1,9}", face.text):
        return [prop]
    across = min(height * 0.5, width / len(face.text))
    size = (round(across, 3), round(across * 1.8, 3), _DIGIT_DEPTH)
    digits = [
        Prop(
            f"{prop.id}\n{index}",
            (x + (index - (len(face.text) - 1) / 2) * across, y, z + (depth + _DIGIT_DEPTH) / 2),
            size,
            Face(face.colour, digit, face.ink, scale=0.8),
        )
        for index, digit in enumerate(face.text)
    ]
    return [structs.replace(prop, face=Face(face.colour)), *digits]
