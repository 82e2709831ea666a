"""A board as Active Worlds objects, for a host who runs the game by hand.

Each letter or picture stands inside its numbered cube, and the host shows it by deleting that cube.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import regex
from msgspec import structs

from worldhost.errors import UserError
from worldhost.stage.covered import CoveredWall
from worldhost.stage.pictures import PICTURES
from worldhost.stage.props import Prop
from worldhost.worlds.activeworlds import propdump
from worldhost.worlds.activeworlds.constants import MAX_STRING_BYTES
from worldhost.worlds.activeworlds.coordinates import Position
from worldhost.worlds.activeworlds.layout import Ground, Layout, foot_of, lay_out, placed
from worldhost.worlds.activeworlds.looks import Looks, ObjectLook
from worldhost.worlds.activeworlds.objects import cell_loads
from worldhost.worlds.activeworlds.pictures import file_name, picture_file
from worldhost.worlds.activeworlds.settings import Style
from worldhost.worlds.activeworlds.text import fitted, lacking

_INNER = 0.9  # the size of a letter's cube within its cover
# The one piece of a board that goes into an action, since the description holds the clue.
_ONE_LETTER = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\u200c\u200d]{0,11}")
_CREDIT = "The built-in pictures are drawn from OpenMoji (https://openmoji.org), under CC BY-SA 4.0.\n"


@dataclass(frozen=True)
class Order:
    style: Style
    position: Position
    cell_limit: int
    owner: int
    dump: bytes  # to add to; it decides the version
    source: Path | str = "the dump"


class Exported(NamedTuple):
    dump: bytes
    layout: Layout
    foot: Position
    notes: list[str]


def export_board(covered: CoveredWall, order: Order) -> Exported:
    codec = propdump.codec_of(propdump.version_of(order.dump, order.source))
    _check_letters(covered, codec)
    wall = _HandRunWall(covered, Looks(order.style, codec))
    there = list(propdump.read_objects(order.dump, order.source))
    ground = Ground(foot_of(order.position, order.style), order.cell_limit, cell_loads(there, codec))
    if sum(_is_numbered_cube(it.action, it.description) and ground.holds(it.at) for it in there) >= 16:
        remedy = "Choose another position with --at, or merge with a dump from before it was added."
        raise UserError(f"This dump has a wall at {ground.foot} already. {remedy}", order.source)
    layout = lay_out(wall.props, lambda prop, pitch: wall.look(prop, pitch).cost(codec), ground, order.style)
    things = (
        placed(wall.look(prop, layout.pitch), layout.centres[prop.id], ground.foot.heading, owner=order.owner)
        for prop in wall.props
    )
    dump = propdump.with_objects(order.dump, things, int(time.time()))
    return Exported(dump, layout, ground.foot, wall.notes)


def picture_files(wall: CoveredWall) -> Iterator[tuple[str, bytes]]:
    """The board's own and every built-in one, so that one upload serves other boards too."""
    own = (prop.face.picture for prop, _ in wall.hidden if prop.face.picture)
    for picture in dict.fromkeys([*PICTURES, *own]):
        yield file_name(picture), picture_file(picture)
    yield "wh-credit.txt", _CREDIT.encode()


class _HandRunWall:
    def __init__(self, wall: CoveredWall, looks: Looks) -> None:
        self.props, self.looks, self.notes = list(wall.props), looks, list[str]()
        self._clues: dict[str, str] = {}  # by prop
        clues = {question: self._clue(clue, question) for question, clue in wall.clues.items()}
        for prop, question in wall.hidden:
            name, side = f"within {prop.id}", prop.size[0] * _INNER
            if question:
                self._clues[name] = clues[question]
            # Level with its cover's front, which is what puts the two around one centre in the world.
            at = (*prop.at[:2], prop.at[2] + (prop.size[2] - side) / 2)
            self.props.append(structs.replace(prop, id=name, at=at, size=(side, side, side)))

    def look(self, prop: Prop, pitch: float) -> ObjectLook:
        look = self.looks.of(prop, pitch)
        if prop.id not in self._clues:
            return look
        if not _ONE_LETTER.fullmatch(prop.face.text):
            raise UserError(f"'{prop.face.text}' cannot stand on a sign. Spell that answer without it.")
        *others, sign = look.create
        lettered = sign.replace("sign", f'sign "{prop.face.text}"', 1)
        return look._replace(description=self._clues[prop.id], create=(*others, lettered))

    def _clue(self, clue: str, question: int) -> str:
        number, codec = f" ({question})", self.looks.codec
        text = fitted(clue, codec, MAX_STRING_BYTES - len(number))
        if len(text) < len(fitted(clue, codec, 4 * len(clue))):
            self.notes.append(f"The clue of question {question} is cut to fit {MAX_STRING_BYTES} bytes.")
        return text + number


def _is_numbered_cube(action: str, description: str) -> bool:
    return description.isdecimal() and "sign color=" in action


def _check_letters(wall: CoveredWall, codec: str) -> None:
    letters = (prop.face.text for prop, _ in wall.hidden)
    if absent := lacking("".join([wall.title, *letters, *wall.clues.values()]), codec):
        raise UserError(
            f"A propdump before version 5 cannot hold {' '.join(absent[:10])}. "
            "Use --dump-version 5, which needs a world server of version 5 or later."
        )
