"""Turns a prop's size and face into a model, a description and an action.

Text goes in the description, which a sign shows. An action holds only numbers, colours and addresses.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from worldhost.stage.pictures import picture_label
from worldhost.stage.props import Face, Prop, Vec
from worldhost.worlds.activeworlds.objects import cost
from worldhost.worlds.activeworlds.pictures import digest, longest_address, picture_address
from worldhost.worlds.activeworlds.settings import Model, Style
from worldhost.worlds.activeworlds.text import fitted

# Text is cut to these, so that nothing that happens in a game can overflow a cell.
CUBE_TEXT_BYTES = 24
BOARD_TEXT_BYTES = 100
_LONGEST_ADDRESS = 140  # leaves an action room for its other commands
_LEAST_SCALE, _MOST_SCALE = 0.2, 5.0  # what the scale command takes
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


class ObjectLook(NamedTuple):
    model: Model
    height: float  # in metres, once scaled
    description: str
    create: tuple[str, ...]  # commands
    activate: str = ""

    def action(self, name: str = "") -> str:
        commands = ",".join([f"name {name}", *self.create] if name else self.create)
        return f"create {commands};activate {self.activate}" if self.activate else f"create {commands}"

    def cost(self, codec: str, name: str = "") -> int:
        return cost(codec, self.model.name, self.description, self.action(name))


class Looks:
    def __init__(self, style: Style, codec: str, room_address: str = "") -> None:
        self.style, self.codec = style, codec
        self._room_address = _address(room_address)
        self._longest_picture = longest_address(style.pictures, self._room_address)
        if len(self._longest_picture) > _LONGEST_ADDRESS:
            self._longest_picture = ""

    def of(self, prop: Prop, pitch: float) -> ObjectLook:
        face = prop.face
        if face.picture and self._takes_pictures(prop):
            address = picture_address(face.picture, self.style.pictures, self._room_address)
            if address:
                return self._look(prop, pitch, "picture", "", f"picture {address}")
        if text := self._text(face, _text_bytes(prop)):
            return self._look(prop, pitch, "sign", text, sign_command(face))
        return self._look(prop, pitch, "sign", "", f"color {_hex(face.colour)}")

    def worst_cost(self, prop: Prop, pitch: float, name: str) -> int:
        """Of any face that a prop of this size can get. So it tells nothing of what a cube hides."""
        looks = [self._look(prop, pitch, "sign", "x" * _text_bytes(prop), sign_command(prop.face))]
        if self._takes_pictures(prop):
            looks.append(self._look(prop, pitch, "picture", "", f"picture {self._longest_picture}"))
        return max(look.cost(self.codec, name) for look in looks)

    def _takes_pictures(self, prop: Prop) -> bool:
        return bool(self._longest_picture) and _is_cube(prop) and not prop.link

    def _look(self, prop: Prop, pitch: float, use: str, description: str, command: str) -> ObjectLook:
        model, scale = _best_model(self.style.models, use, prop.size, pitch)
        factors = scale[:1] if len(set(scale)) == 1 else scale
        scaling = () if factors == (1,) else ("scale " + " ".join(f"{factor:g}" for factor in factors),)
        link = prop.link and self._room_address and self._room_address + _address(prop.link)
        activate = f"url {link}" if 0 < len(link) <= _LONGEST_ADDRESS else ""
        return ObjectLook(model, model.size[1] * scale[1], description, (*scaling, command), activate)

    def _text(self, face: Face, limit: int) -> str:
        text = face.text or (face.picture and self._name(face.picture, limit))
        # A score and a mark outlast the name or letter before them.
        head, _, rest = text.partition("\t")
        tail = (f"  {rest}" if rest else "") + (f"\n{face.mark}" if face.mark else "")
        tail = fitted(tail, self.codec, limit // 2)
        return (fitted(head, self.codec, limit - len(tail.encode(self.codec))) + tail).strip()

    def _name(self, picture: str, limit: int) -> str:
        """Two pictures must never read alike."""
        name = picture_label(picture)
        if picture.startswith("data:") or fitted(name, self.codec, limit) != name:
            return f"{fitted(name, self.codec, limit - 6)} {digest(picture)[:5]}"
        return name


def sign_command(face: Face) -> str:
    return f"sign color={_hex(face.ink)} bcolor={_hex(face.colour)}"


def _hex(colour: str) -> str:
    return colour[1:].upper() if _COLOUR.fullmatch(colour) else "808080"


def _address(text: str) -> str:
    return quote(text, safe="/:%[]")


def _is_cube(prop: Prop) -> bool:
    return prop.size[0] <= 1.5 * prop.size[1]


def _text_bytes(prop: Prop) -> int:
    return CUBE_TEXT_BYTES if _is_cube(prop) else BOARD_TEXT_BYTES


@lru_cache(maxsize=1024)
def _best_model(
    models: tuple[Model, ...], use: str, size: Vec, pitch: float
) -> tuple[Model, tuple[float, ...]]:
    """The model that reaches the size and stretches its face least, and its scale."""

    def wanted(model: Model) -> list[float]:
        return [max(side * pitch / own, 1e-3) for side, own in zip(size, model.size, strict=True)]

    def possible(model: Model) -> tuple[float, ...]:
        return tuple(round(min(max(factor, _LEAST_SCALE), _MOST_SCALE), 2) for factor in wanted(model))

    def badness(model: Model) -> tuple[float, float]:
        (wide, high, _), (can_wide, can_high, _) = wanted(model), possible(model)
        miss = abs(math.log(wide / can_wide)) + abs(math.log(high / can_high))
        penalty = 4 * miss if miss > 0.06 else 0
        return round(penalty + abs(math.log(wide / high)), 1), abs(math.log(wide * high))

    model = min((model for model in models if model.takes in (use, "both")), key=badness)
    return model, possible(model)
