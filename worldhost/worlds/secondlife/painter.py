"""Keeps the banks' prims like the props. It sends differences, so a slow bank skips what is already past."""

import asyncio
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from worldhost.stage.props import Prop
from worldhost.worlds.secondlife.prims import Prim, name_of
from worldhost.worlds.secondlife.settings import BANK_PRIMS
from worldhost.worlds.secondlife.strokes import PARKED, PAUSE, step_of, stroke
from worldhost.worlds.secondlife.wall import Part, plan

COAT_BYTES = 6000  # a script holds it twice, at two bytes a character
_MOST_MOVING = 16
_FIRST_LINK = 2  # the root only anchors the others

Slot = tuple[int, int]  # a bank, and a link number in it


def bank_sizes(prims: int) -> list[int]:
    """As desk.lsl works them out."""
    banks = -(-prims // BANK_PRIMS)
    return [-(-prims // banks)] * banks


@dataclass
class Bank:
    """A coat is one reply's strokes. The bank names the last that it has put on."""

    size: int
    has_called: bool = False
    shown: dict[int, tuple[Part | None, Prim]] = field(default_factory=dict)  # once `coat` is on
    done: str = ""
    coat_id: str = ""
    coat: str = ""  # until it is confirmed
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Painter:
    def __init__(self, prims: int, scale: float) -> None:
        self.props: dict[str, Prop] = {}
        self.banks = [Bank(size) for size in bank_sizes(prims)]
        self._scale = scale
        self._has_props = False  # before the first, what stands there is the best guess
        self._slots: dict[Part, Slot] = {}
        self._wanted: dict[Slot, tuple[Part | None, Prim]] | None = None
        self._moving: dict[Part, str] = {}

    def reset(self, props: Iterable[Prop]) -> None:
        self.props, self._has_props = {prop.id: prop for prop in props}, True
        self._outdate()

    def change(self, props: Iterable[Prop], removed: Iterable[str]) -> None:
        for id in removed:
            self.props.pop(id, None)
            self._moving.pop((id, 0), None)
        for prop in props:
            if prop.motion in ("turn", "fall") and self.props.get(prop.id, prop).face != prop.face:
                self._moving[prop.id, 0] = prop.motion
            self.props[prop.id] = prop
        self._outdate()

    def touched(self, name: str) -> Prop | None:
        return next((prop for prop in self.props.values() if prop.clickable and name_of(prop) == name), None)

    def confirm(self, index: int, size: int, done: str) -> None:
        """A coat that is not known here means a new script, or a lost thread: all is painted again."""
        bank = self.banks[index]
        bank.has_called = True
        if size != bank.size:
            bank.size, self._slots, done = size, {}, ""
            self._outdate()
        if done and done == bank.coat_id:
            bank.done, bank.coat = done, ""
        elif not done or done != bank.done:
            bank.shown, bank.done, bank.coat_id, bank.coat = {}, done, "", ""

    def coat_for(self, index: int) -> str:
        """Empty while there is nothing to do."""
        bank = self.banks[index]
        if self._has_props and not bank.coat and (strokes := self._strokes(index)):
            bank.coat_id = secrets.token_hex(6)
            bank.coat = "\n".join([bank.coat_id, *strokes])
        return bank.coat

    def _strokes(self, index: int) -> list[str]:
        bank, wanted, strokes, room = self.banks[index], self.assigned(), [], COAT_BYTES
        steps: dict[float, list[str]] = {0.5: [], 1.0: []}
        for link in range(_FIRST_LINK, _FIRST_LINK + bank.size):
            part, prim = wanted.get((index, link), (None, PARKED))
            was, old = bank.shown.get(link, (None, None))
            if old == prim:
                bank.shown[link] = part, prim
                continue
            motion = self._moving.get(part, "") if part and part == was else ""
            moves = bool(motion) and len(self._moving) <= _MOST_MOVING
            own = {share: step_of(link, old, motion, share) for share in steps} if old and moves else {}
            line = stroke(link, old, prim, has_moved=moves)
            room -= sum(len(text) + 1 for text in (line, *own.values()))
            if room < 0:
                break
            strokes.append(line)
            for share, step in own.items():
                steps[share].append(step)
            bank.shown[link] = part, prim
        self._moving = {
            part: motion
            for part, motion in self._moving.items()
            if self._slots.get(part, (index,))[0] != index
        }
        return [*(line for lines in steps.values() if lines for line in (*lines, PAUSE)), *strokes]

    def assigned(self) -> dict[Slot, tuple[Part | None, Prim]]:
        """A part keeps its prim. New ones are dealt round the banks, which then paint side by side."""
        if self._wanted is None:
            prims = plan(self.props.values(), self._scale, sum(bank.size for bank in self.banks))
            self._slots = {part: slot for part, slot in self._slots.items() if part in prims}
            taken = set(self._slots.values())
            free = (
                (index, link)
                for link in range(_FIRST_LINK, _FIRST_LINK + max(bank.size for bank in self.banks))
                for index, bank in enumerate(self.banks)
                if link < _FIRST_LINK + bank.size and (index, link) not in taken
            )
            self._slots.update(zip(sorted(prims.keys() - self._slots.keys()), free, strict=False))
            self._wanted = {slot: (part, prims[part]) for part, slot in self._slots.items()}
        return self._wanted

    def _outdate(self) -> None:
        self._wanted = None
        for bank in self.banks:
            bank.news.set()
