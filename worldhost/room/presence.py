"""Who comes and goes in a room's worlds, which of those are up, and whose return the game waits for."""

import logging
from collections.abc import Callable, Sequence

from worldhost.games.table.facts import Arrived
from worldhost.port import Eject, Entered, ShowName
from worldhost.room.current import CurrentGame
from worldhost.room.guest_names import GuestNames
from worldhost.room.input_filter import InputFilter
from worldhost.room.mail import Mail, person_id
from worldhost.text.wording import phrase

RETURN_SECONDS = 15

log = logging.getLogger(__name__)


class Presence:
    def __init__(
        self,
        current: CurrentGame,
        names: InputFilter,
        guests: GuestNames,
        first: str,
        is_worth_waiting: Callable[[], bool],
    ) -> None:
        self.up: set[str] = set()
        self.lags: dict[str, float] = {}  # by how many seconds each world shows the game late
        self.until: float | None = None  # when the wait for people's return ends
        self._current, self._names, self._is_worth_waiting = current, names, is_worth_waiting
        self._guests = guests
        self._first = first  # the world without which the game stands still
        self._awaited: set[str] = set()  # in the world when it, or the daemon, went down

    def enter(self, world: str, event: Entered, now: float) -> str:
        """Let someone in. Returns who they are to the game."""
        current, identity = self._current, person_id(world, event.person)
        if not event.host and self._guests.is_banned_namelessly(identity):
            current.post(Mail(world, Eject(event.person, current.voice.words("you_are_banned"))))
            return identity
        person, state, given = current.identities.enter(identity), current.match.state, event.name
        if person != identity:  # merged, so they go by the other's name
            known = state.people.get(person)
            given = known.name if known else self._names.past_names.get(person, given)
        given = self._guests.name_for(person, given, host=event.host)
        name = self._names.name_for(state, person, given)
        log.info("%s: a %s entered from %s", current.name, "host" if event.host else "guest", world)
        self.arrive(Arrived(person, name, event.host, event.bot, event.language[:35]))
        if given != event.name:
            current.post(Mail(world, ShowName(event.person, name)))
        self._guests.tell(person)
        self._awaited.discard(person)
        if self.until is not None and not self._awaited:
            self._stop_waiting(now)
        return person

    def arrive(self, arrival: Arrived) -> None:
        self._current.display.forget(arrival.person)
        self._current.display.touch([arrival.person], and_no_other=True)
        self._current.run(lambda: self._current.match.enter(self._current.at, arrival))

    def leave(self, identity: str) -> None:
        current = self._current
        person = current.identities.leave(identity)
        current.display.forget(person)
        if current.identities.is_here(person):  # in another world, which now gets what is theirs
            current.display.touch([person], and_no_other=True)
            return
        if person in current.match.state.present:
            log.info("%s: someone left", current.name)
        current.run(lambda: current.match.leave(current.at, person))

    def merge(self, old: str, new: str) -> None:
        current = self._current
        current.identities.merge(old, new)
        if old in current.match.state.present:  # and now goes on as the other
            current.display.forget(old)
            self.arrive(Arrived(new, current.match.state.name(new)))
            current.run(lambda: current.match.leave(current.at, old))

    def world_up(self, world: str, now: float) -> None:
        self.world_down(world, now)  # if it restarted unnoticed, who is there is not known
        self.up.add(world)
        if lag := self.lags.get(world):
            self._current.match.lags[world] = lag
        self._current.display.show_all(world)
        if world == self._first:
            self.until = now + RETURN_SECONDS if self._awaited else None
            self._current.set_halt("return", bool(self._awaited), now)
            self._current.set_halt("world", False, now)

    def world_down(self, world: str, now: float) -> None:
        if world not in self.up:
            return
        self.up.remove(world)
        self._current.match.lags.pop(world, None)
        current, there = self._current, self._current.identities.in_world(world)
        if world != self._first:
            for identity in there:
                self.leave(identity)
            return
        self.until = None
        current.set_halt("world", True, now)
        people = [current.identities.leave(identity) for identity in there]
        self.await_or_dismiss([person for person in people if not current.identities.is_here(person)])
        if current.match.state.running:
            current.say(phrase("halted_world"))

    def await_or_dismiss(self, people: Sequence[str]) -> None:
        if self._is_worth_waiting():
            self._awaited.update(people)
        else:
            for person in people:
                self.leave(person)

    def look(self, now: float) -> None:
        """End a wait whose time is up, or whose game a host has ended."""
        if self.until is not None and (now >= self.until or not self._is_worth_waiting()):
            self._stop_waiting(min(now, self.until))

    def _stop_waiting(self, now: float) -> None:
        missing, self._awaited, self.until = sorted(self._awaited), set(), None
        for person in missing:
            self.leave(person)
        self._current.set_halt("return", False, now)
