"""Fits a room's commands to what one world can do: it splits, paces, collapses and ticks."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from msgspec import structs

from worldhost import port
from worldhost.port import Change, Command, Line, Reset, ShowHud, ShowPersonal, World
from worldhost.stage.hud import Hud, clock_text
from worldhost.stage.props import Group, Prop
from worldhost.text.cutting import split_line

MAX_WAITING_LINES = 500  # the oldest go first
MAX_WAITING_RELAYED = 30  # chat from other worlds, which goes after the game's own lines
_ASKED_FOR: dict[type, str] = {
    port.SetLanguage: "languages",
    port.ShowTranslations: "translations",
    port.PlayCue: "cues",
    port.ShowBulletin: "bulletin",
    port.ShowTag: "tags",
    port.ShowGesture: "figures",
    port.Dress: "figures",
    port.TellCode: "codes",
    port.Forget: "codes",
    port.ShowName: "names",
    port.Invite: "invites",
}


class Outbox:
    def __init__(self, world: World) -> None:
        self._world = world
        self._line_pace, self._prop_pace = _Pace(), _Pace()
        self.clear()

    def clear(self) -> None:
        """The world is gone, and will get a Reset."""
        self._lines: deque[Line] = deque(maxlen=MAX_WAITING_LINES)
        self._relayed: deque[Line] = deque(maxlen=MAX_WAITING_RELAYED)
        self._props: dict[str, Prop | None] = {}  # None is to be removed
        self._groups: tuple[Group, ...] | None = None
        self._private_labels: dict[str, dict[str, str]] = {}
        self._clocks: dict[str, Prop] = {}
        self._hud, self._hud_at = Hud(), 0.0
        self._countdown, self._tick_at = "", math.inf

    @property
    def due(self) -> float:
        """When to call `post` again, even with nothing new."""
        lines = self._line_pace.next_at if self._lines or self._relayed else math.inf
        return min(lines, self._prop_pace.next_at if self._props else math.inf, self._tick_at)

    def post(self, commands: Iterable[Command], now: float) -> None:
        ready = [fitted for command in commands for fitted in self._fit(command, now)]
        if now >= self._tick_at:
            self._tick(now)
        ready += self._release(now)
        if ready:
            self._world.send(ready)

    def _fit(self, command: Command, now: float) -> Iterator[Command]:
        can = self._world.abilities
        match command:
            case Line():
                yield from self._fit_line(command)
            case Reset() if can.props:
                self._props, self._groups, self._countdown = {}, None, ""
                self._clocks = (
                    {} if can.counts_down else {prop.id: prop for prop in command.props if prop.clock}
                )
                yield command
            case Change() if can.props:
                yield from self._fit_change(command)
            case ShowHud():
                if not can.counts_down:
                    self._hud, self._hud_at, self._tick_at = command.hud, now, now
                if can.hud:
                    yield command
            case ShowPersonal():
                if not can.private_props:
                    yield from self._whisper_private_props(command)
                    command = ShowPersonal(command.to, structs.replace(command.personal, props=(), groups=()))
                if can.hud:
                    yield command
            case port.TakeBack():
                yield from self._take_back(command)
            case Reset() | Change():
                pass
            case _ if type(command) not in _ASKED_FOR or getattr(can, _ASKED_FOR[type(command)]):
                yield command

    def _fit_line(self, line: Line) -> Iterator[Line]:
        can = self._world.abilities
        if line.translations and not can.languages:
            line = structs.replace(line, translations={})
        parts = [line]
        if can.line_bytes is not None:
            room = max(16, can.line_bytes - (len(line.speaker.encode()) + 4 if line.speaker else 0))
            parts = _in_parts(line, room)
        if can.lines_per_second is None:
            yield from parts
        else:
            (self._relayed if line.speaker else self._lines).extend(parts)

    def _take_back(self, taken: port.TakeBack) -> Iterator[Command]:
        for waiting in (self._lines, self._relayed):
            for line in [line for line in waiting if taken.covers(line.speaker, line.text)]:
                waiting.remove(line)
        if self._world.abilities.takes_back:
            yield taken

    def _fit_change(self, change: Change) -> Iterator[Change]:
        can = self._world.abilities
        if can.counts_down and can.props_per_second is None:
            yield change
            return
        for removed in change.removed:
            self._props[removed] = None
            self._clocks.pop(removed, None)
        for prop in change.props:
            if prop.clock and not can.counts_down:
                self._clocks[prop.id] = prop
            self._props[prop.id] = self._with_countdown(prop)
        if change.groups is not None:
            self._groups = change.groups

    def _whisper_private_props(self, shown: ShowPersonal) -> Iterator[Line]:
        before = self._private_labels.pop(shown.to, {})
        labels = {prop.id: prop.label for prop in shown.personal.props if prop.label}
        if labels:
            self._private_labels[shown.to] = labels
        if news := [label for prop, label in labels.items() if before.get(prop) != label]:
            yield from self._fit_line(Line("; ".join(news), shown.to, "grey"))

    def _tick(self, now: float) -> None:
        seconds = self._hud.after(now - self._hud_at).seconds
        countdown = "" if seconds is None else clock_text(seconds)
        if countdown != self._countdown:
            self._countdown = countdown
            self._props.update((prop.id, self._with_countdown(prop)) for prop in self._clocks.values())
        self._tick_at = math.inf
        if seconds and not self._hud.paused:
            tick = self._world.abilities.tick_seconds
            self._tick_at = now + (round(seconds % tick, 2) or tick)  # so that it shows round numbers

    def _with_countdown(self, prop: Prop) -> Prop:
        if prop.clock and self._countdown:
            return structs.replace(prop, face=structs.replace(prop.face, text=self._countdown))
        return prop

    def _release(self, now: float) -> Iterator[Command]:
        can = self._world.abilities
        if self._props or self._groups is not None:
            count = self._prop_pace.take(len(self._props), can.props_per_second, now)
            batch = {id: self._props.pop(id) for id in list(islice(self._props, count))}
            if batch or self._groups is not None:
                props = tuple(prop for prop in batch.values() if prop)
                yield Change(props, tuple(id for id, prop in batch.items() if prop is None), self._groups)
                self._groups = None
        if waiting := len(self._lines) + len(self._relayed):
            for _ in range(self._line_pace.take(waiting, can.lines_per_second, now)):
                yield (self._lines or self._relayed).popleft()


class _Pace:
    """Lets things through at a rate, a fifth of a second's worth at a time."""

    def __init__(self) -> None:
        self.next_at = -math.inf

    def take(self, waiting: int, per_second: float | None, now: float) -> int:
        if per_second is None:
            return waiting
        if now < self.next_at:
            return 0
        count = min(waiting, max(1, int(per_second / 5)))
        self.next_at = now + count / per_second
        return count


def _in_parts(line: Line, limit: int) -> list[Line]:
    """A language that needs fewer parts than another has an empty text in the last ones."""
    texts = [split_line(text, limit) for text in (line.text, *line.translations.values())]
    return [
        structs.replace(line, text=text, translations=dict(zip(line.translations, others, strict=True)))
        for text, *others in zip_longest(*texts, fillvalue="")
    ]
