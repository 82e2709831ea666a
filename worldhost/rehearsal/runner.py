"""Plays a script through a real room, in virtual time."""

from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.table import teams
from worldhost.port import Clicked, Eject, Entered, Event, Left, Line, Said, SetLanguage, Whispered, WorldUp
from worldhost.rehearsal.expectations import misses
from worldhost.rehearsal.script import Act, Script, ScriptLook
from worldhost.room.mail import Mail, person_id
from worldhost.room.room import Room
from worldhost.store.journal import Journal

WORLD = "stage"
_KINDS_OF_PROP = ("cube", "question", "clock")


class Spoken(Struct, frozen=True):
    """One of the daemon's lines."""

    time: float
    line: Line


class Seen(Struct, frozen=True):
    look: ScriptLook
    values: dict[str, Any]
    misses: list[str]


class Rehearsal:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._journal = Journal(None)
        self.room = Room("rehearsal", script.plan, [WORLD], Random(script.seed))
        self._languages: dict[str, str] = {}
        self._present: set[str] = set()
        self._chat: list[Line] = []
        self._reached: dict[str, list[str]] = {}

    def play(self) -> Iterator[Act | Spoken | Seen]:
        """All that happens, in order."""
        self.room.take_all(self._journal, 0)  # the lobby opens before anyone is there
        yield from self._handle(WorldUp(), 0)
        try:
            for step in self._script.steps:
                while (due := self.room.due) is not None and round(due, 6) <= step.time:
                    self.room.advance(due)
                    yield from self._deliver([], round(due, 6))
                if isinstance(step, ScriptLook):
                    yield self._look(step)
                else:
                    event = self._event(step)
                    yield step
                    yield from self._handle(event, step.time)
        finally:
            self._journal.close()

    def _event(self, act: Act) -> Event:
        if act.action == "enter":
            self._present.add(act.who)
            self._reached.setdefault(act.who, [])
            return Entered(act.who, act.who, host=act.who in self._script.hosts, language=act.argument)
        if act.who not in self._reached:
            remedy = f"Add the step [{act.time:g}, {act.who}, enter] before this one."
            raise UserError(f"{act.who} has not entered. {remedy}", self._script.path, act.line)
        if act.action == "leave":
            self._present.discard(act.who)
            return Left(act.who)
        if act.action == "click":
            return Clicked(act.who, self._prop(act))
        return (Said if act.action == "say" else Whispered)(act.who, act.argument)

    def _prop(self, act: Act) -> str:
        display, prop = self.room.display, " ".join(act.argument.casefold().split())
        own = display.personal_of(person_id(WORLD, act.who)).props
        kinds = {id.split()[0] for id in (*_KINDS_OF_PROP, *display.props, *(prop.id for prop in own))}
        if prop.partition(" ")[0] not in kinds:
            remedy = "Write 'cube 5', 'question 4' or 'clock'."
            raise UserError(f"There is no '{act.argument}' to click. {remedy}", self._script.path, act.line)
        return prop

    def _handle(self, event: Event, now: float) -> Iterator[Spoken]:
        return self._deliver(self.room.handle(WORLD, event, now), now)

    def _deliver(self, mail: list[Mail], now: float) -> Iterator[Spoken]:
        for _, command in (*mail, *self.room.take_all(self._journal, now).mail):
            if isinstance(command, Line):
                self._chat.append(command)
                for name in self._present if command.to is None else self._present & {command.to}:
                    self._reached[name].append(
                        command.translations.get(self._languages.get(name, ""), command.text)
                    )
                yield Spoken(now, command)
            elif isinstance(command, SetLanguage):
                self._languages[command.person] = command.language
            elif isinstance(command, Eject):
                self._present.discard(command.person)
                yield from self._handle(Left(command.person), now)

    def _beyond_the_game(self) -> Iterator[tuple[str, Any]]:
        state, number = self.room.state, self.room.agenda.evening[0]
        if number or state.settings.teams:
            rows = self._journal.standings(f"evening {number}").rows if number else []
            yield "game", self.room.match.game.name
            yield "evening", {row.name: row.points for row in rows}
        if state.settings.teams:
            yield "teams", teams.scores(state)
            yield "members", teams.members(state)

    def _look(self, look: ScriptLook) -> Seen:
        state = self.room.state
        own = self.room.match.game.look(state)
        values = {
            "time": int(look.time) if look.time.is_integer() else look.time,
            "phase": own["phase"],
            "paused": state.paused,
            "scores": {state.name(person): points for person, points in state.scores.items() if points},
            **own,
            **dict(self._beyond_the_game()),
            "chat": [{"to": line.to, "colour": line.colour, "text": line.text} for line in self._chat],
        }
        seen = Seen(look, values, list(misses(look.expected, values, self._reached, self._script.path)))
        self._chat, self._reached = [], {name: [] for name in self._reached}
        return seen
