"""Who comes and goes in a room's worlds, which of those are up, and whose return the game waits for."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from worldhost.games.table.facts import Arrived
from worldhost.games.table.match import Match
from worldhost.games.table.step import Step
from worldhost.port import Entered
from worldhost.room.clock import Halt
from worldhost.room.controls import Controls
from worldhost.room.display import Display
from worldhost.room.evening import Evening
from worldhost.room.identities import Identities
from worldhost.room.input_filter import InputFilter
from worldhost.room.mail import person_id
from worldhost.text.wording import phrase

RETURN_SECONDS = 15

log = logging.getLogger(__name__)


class _Room(Controls, Protocol):
    display: Display
    evening: Evening
    identities: Identities
    names: InputFilter

    def run(self, decide: Callable[[Match, float], Step[Any]]) -> None: ...

    def set_halt(self, halt: Halt, halted: bool, now: float) -> None: ...

    def tell_mishaps(self, host: str) -> None: ...


class Presence:
    def __init__(self, room: _Room, first: str) -> None:
        self.up: set[str] = set()
        self.until: float | None = None  # when the wait for people's return ends
        self._room = room
        self._first = first  # the world without which the game stands still
        self._awaited: set[str] = set()  # in the world when it, or the daemon, went down

    def enter(self, world: str, event: Entered, now: float) -> None:
        room, identity = self._room, person_id(world, event.person)
        person, state, given = room.identities.enter(identity), room.match.state, event.name
        if person != identity:  # merged, so they go by the other's name
            known = state.people.get(person)
            given = known.name if known else room.names.past_names.get(person, given)
        name = room.names.name_for(state, person, given)
        log.info("%s: %s entered from %s%s", room.name, name, world, " as a host" if event.host else "")
        self.arrive(Arrived(person, name, event.host, event.bot, event.language[:35]))
        if event.host:
            room.tell_mishaps(person)
        self._awaited.discard(person)
        if self.until is not None and not self._awaited:
            self._stop_waiting(now)

    def arrive(self, arrival: Arrived) -> None:
        self._room.display.forget(arrival.person)
        self._room.display.touch([arrival.person], and_no_other=True)
        self._room.run(lambda match, at: match.enter(at, arrival))

    def leave(self, identity: str) -> None:
        room = self._room
        person = room.identities.leave(identity)
        room.display.forget(person)
        if room.identities.is_here(person):  # in another world, which now gets what is theirs
            room.display.touch([person], and_no_other=True)
            return
        if person in room.match.state.present:
            log.info("%s: %s left", room.name, room.match.state.name(person))
        room.run(lambda match, at: match.leave(at, person))

    def merge(self, old: str, new: str) -> None:
        room = self._room
        room.identities.merge(old, new)
        if old in room.match.state.present:  # and now goes on as the other
            room.display.forget(old)
            self.arrive(Arrived(new, room.match.state.name(new)))
            room.run(lambda match, at: match.leave(at, old))

    def world_up(self, world: str, now: float) -> None:
        self.world_down(world, now)  # if it restarted unnoticed, who is there is not known
        self.up.add(world)
        self._room.display.show_all(world)
        if world == self._first:
            self.until = now + RETURN_SECONDS if self._awaited else None
            self._room.set_halt("return", bool(self._awaited), now)
            self._room.set_halt("world", False, now)

    def world_down(self, world: str, now: float) -> None:
        if world not in self.up:
            return
        self.up.remove(world)
        room, there = self._room, self._room.identities.in_world(world)
        if world != self._first:
            for identity in there:
                self.leave(identity)
            return
        self.until = None
        room.set_halt("world", True, now)
        people = [room.identities.leave(identity) for identity in there]
        self.await_or_dismiss([person for person in people if not room.identities.is_here(person)])
        if room.match.state.running:
            room.say(phrase("halted_world"))

    def await_or_dismiss(self, people: Sequence[str]) -> None:
        if self._is_worth_waiting:
            self._awaited.update(people)
        else:
            for person in people:
                self.leave(person)

    def look(self, now: float) -> None:
        """End a wait whose time is up, or whose game a host has ended."""
        if self.until is not None and (now >= self.until or not self._is_worth_waiting):
            self._stop_waiting(min(now, self.until))

    @property
    def _is_worth_waiting(self) -> bool:
        """It is not they who went, so no turn is passed over and no game begins with the first one back."""
        room = self._room
        return room.match.state.running or room.evening.is_under_way or room.lineup.progress.starts_itself

    def _stop_waiting(self, now: float) -> None:
        missing, self._awaited, self.until = sorted(self._awaited), set(), None
        for person in missing:
            self.leave(person)
        self._room.set_halt("return", False, now)
