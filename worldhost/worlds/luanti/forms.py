"""Lays out a person's form: their private props, their buttons, their notes and a line to whisper."""

import hashlib
import re
import textwrap
from collections.abc import Sequence
from functools import partial

from worldhost.stage.hud import LINE_COLOURS, Button, Personal
from worldhost.stage.props import Prop
from worldhost.text.folding import one_line
from worldhost.text.wording import words_in
from worldhost.worlds.luanti.textures import face_texture

_MARGIN, _WIDTH = 0.3, 7.4  # of what is within the margins
_MOST_PROPS_HEIGHT = 5.5
_MOST_PROPS = 100
_MOST_NOTES = 100
_BUTTONS_IN_ROW = 3


def key_of(thing: Prop | Button) -> str:
    """Its field's name, which stays the same while the form around it changes."""
    name = f"prop {thing.id}" if isinstance(thing, Prop) else f"button {thing.line}"
    return "key" + hashlib.sha256(name.encode()).hexdigest()[:16]


def form_of(personal: Personal, palette: Sequence[Prop], language: str = "en") -> str:
    """`palette` holds public props, since nobody can click the wall while a form is open."""
    parts, top = [], _MARGIN
    for line in textwrap.wrap(one_line(personal.prompt), 46, max_lines=6):
        parts.append(f"label[{_MARGIN},{top + 0.2:.2f};{_escaped(line)}]")
        top += 0.45
    for section in (_props, partial(_palette, palette), _buttons, _notes):
        elements, height = section(personal, top + 0.15)
        parts += elements
        top += height + 0.15 if elements else 0
    words = words_in(language, "luanti")
    whisper, close = (_escaped(words(key)) for key in ("luanti_form_whisper", "luanti_form_close"))
    parts.append(f"field[{_box(0, top + 0.6, _WIDTH, 0.7)};whisper;{whisper};]")
    parts.append(f"label[{_MARGIN},{top + 1.65:.2f};{close}]")
    size = f"size[{_WIDTH + 2 * _MARGIN:.2f},{top + 2.1:.2f}]"
    # At the right edge, and without dimming the rest, so that the wall stays in sight.
    head = f"formspec_version[4]{size}position[0.99,0.45]anchor[1,0.5]no_prepend[]bgcolor[#232b45f0;false]"
    return head + "".join(parts)


def _props(personal: Personal, top: float) -> tuple[list[str], float]:
    """As they would stand on the stage, seen from the front."""
    props = sorted(personal.props[:_MOST_PROPS], key=lambda prop: prop.at[2] + prop.size[2] / 2)
    if not props:
        return [], 0
    left = min(prop.at[0] - prop.size[0] / 2 for prop in props)
    upper = max(prop.at[1] + prop.size[1] / 2 for prop in props)
    width = max(0.01, max(prop.at[0] + prop.size[0] / 2 for prop in props) - left)
    height = max(0.01, upper - min(prop.at[1] - prop.size[1] / 2 for prop in props))
    zoom = min(_WIDTH / width, _MOST_PROPS_HEIGHT / height, 2)
    elements = []
    for prop in props:
        (x, y, _), (across, down, _) = prop.at, prop.size
        inset = (_WIDTH - width * zoom) / 2 + (x - across / 2 - left) * zoom
        box = _box(inset, top + (upper - y - down / 2) * zoom, across * zoom, down * zoom)
        elements.append(_picture(prop, box))
    return elements, height * zoom


def _palette(props: Sequence[Prop], personal: Personal, top: float) -> tuple[list[str], float]:
    if not props:
        return [], 0
    shape = max(0.1, props[0].size[0]) / max(0.1, props[0].size[1])
    columns = 5 if shape < 2 else 3
    pitch = (_WIDTH + 0.1) / columns
    down = min(1.0, (pitch - 0.1) / shape)
    elements, row = [], 0
    for index, prop in enumerate(props):
        row, column = divmod(index, columns)
        elements.append(_picture(prop, _box(column * pitch, top + row * (down + 0.1), down * shape, down)))
    return elements, (row + 1) * (down + 0.1)


def _picture(prop: Prop, box: str) -> str:
    texture = _escaped(face_texture(prop.face, prop.size))
    tip = f"tooltip[{box};{_escaped(prop.label)}]" if prop.label else ""
    if prop.clickable:
        return f"image_button[{box};{texture};{key_of(prop)};;false;false]{tip}"
    return f"image[{box};{texture}]{tip}"


def _buttons(personal: Personal, top: float) -> tuple[list[str], float]:
    elements, pitch, row = [], (_WIDTH + 0.1) / _BUTTONS_IN_ROW, 0
    for index, button in enumerate(personal.buttons):
        row, column = divmod(index, _BUTTONS_IN_ROW)
        box = _box(column * pitch, top + row * 0.8, pitch - 0.1, 0.7)
        elements.append(f"button[{box};{key_of(button)};{_escaped(button.label)}]")
    return elements, (row + 1) * 0.8


def _notes(personal: Personal, top: float) -> tuple[list[str], float]:
    text = "\n".join(map(_escaped, personal.notes[-_MOST_NOTES:]))
    height = min(1.5 if personal.props else 5, 0.3 + 0.6 * len(personal.notes))
    style = f"style_type[textarea;textcolor={LINE_COLOURS['blue']}]"
    return [style, f"textarea[{_box(0, top, _WIDTH, height)};;;{text}]"] if text else [], height


def _box(left: float, top: float, width: float, height: float) -> str:
    return f"{_MARGIN + left:.2f},{top:.2f};{width:.2f},{height:.2f}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\\[\];,$]", r"\\\g<0>", one_line(text))
