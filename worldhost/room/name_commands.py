"""Carries out `!rename`, `!erase` and `!names`."""

import secrets
from collections.abc import Mapping
from functools import partial
from typing import Any

from worldhost import port
from worldhost.games.table import naming, seating
from worldhost.games.table.facts import Departed, Muted, Named, Unseated
from worldhost.games.table.state import Table
from worldhost.games.table.step import Step
from worldhost.room.current import CurrentGame
from worldhost.room.evening import EveningNews
from worldhost.room.guest_names import MODE_NOTE, GuestNames
from worldhost.room.input_filter import InputFilter
from worldhost.room.mail import Mail, world_and_local
from worldhost.room.taking_back import TakingBack, former_names
from worldhost.store import renaming
from worldhost.store.aliases import NO_NAME, alias_for, is_alias
from worldhost.store.journal import Journal
from worldhost.store.records import Erased, Renamed, RoomNote
from worldhost.text.names import is_fit
from worldhost.text.wording import Phrase, phrase

Known = tuple[str, str]  # a person's id and name

_LONGEST_NAME = 24  # as one that a guest types


class NameCommands:
    def __init__(
        self,
        current: CurrentGame,
        guests: GuestNames,
        names: InputFilter,
        news: EveningNews,
        lines: TakingBack,
    ) -> None:
        self._current, self._guests, self._names, self._news = current, guests, names, news
        self._identities, self._lines = current.identities, lines

    def set_mode(self, by: str, mode: str) -> None:
        """Friendly names are for this game and those to come. Past results keep the names that they have."""
        current, guests = self._current, self._guests
        guests.mode = mode
        current.keep(RoomNote(MODE_NOTE, mode))
        current.say(phrase(f"names_{mode}"))
        current.act(self._follow_mode)
        for person in current.state.people:
            guests.tell(person)
        self._news.show()

    def rename(self, by: str, both: str) -> None:
        pairs = list(naming.halves(both))[::-1]  # the longest old name first
        here = {old: self._here(old) for old, _ in pairs}

        def find(journal: Journal) -> tuple[str, set[str], str] | None:
            found = ((here[old] or _in_past(journal, old), new) for old, new in pairs)
            return next(((known[0], _former(journal, known), new) for known, new in found if known), None)

        def rename(found: tuple[str, set[str], str] | None) -> None:
            if found is None:
                self._current.say(_nobody(pairs[-1][0]), by, "red")
                return
            person, old, name = found
            person = self._identities.person(person)
            if not is_fit(name, _LONGEST_NAME) or name.startswith("@"):
                self._current.say(phrase("rename_unfit", limit=_LONGEST_NAME), by, "red")
            elif self._guests.holder_of(name) not in (None, person):
                self._current.say(phrase("rename_taken", name=name), by, "red")
            else:
                self._rename(person, old, name)
                self._current.say(phrase("renamed", name=name), by)

        self._current.job(find, rename, by)

    def erase(self, by: str, name: str) -> None:
        current, here = self._current, self._here(name)

        def find(journal: Journal) -> tuple[list[Known], set[str]]:
            """The person, and passers-by of the same name, who are mostly they on another device."""
            if (known := here or _in_past(journal, name)) is None:
                return [], set()
            others = (each for each in _called(journal, known[1]) if not journal.person_named(each[0]))
            return [known, *others], _former(journal, known)

        def erase(people_and_names: tuple[list[Known], set[str]]) -> None:
            state, (found, old) = current.state, people_and_names
            if not found:
                current.say(_nobody(name), by, "red")
                return
            person, called = self._identities.person(found[0][0]), found[0][1]
            if person in state.hosts:
                current.say(phrase("erase_host", name=called), by, "red")
                return
            others = (each for each, _ in found if self._identities.person(each) == each)
            idle = [
                each for each in others if not (each in state.people and state.has_stake(state.people[each]))
            ]
            for each in dict.fromkeys([person, *idle]):
                self._erase(each, old if each == person else {called})
            done = phrase("erased", name=phrase("that_person"))
            current.job(Journal.leave_no_trace, lambda _: current.say(done, by), by)

        current.job(find, erase, by)

    def see_off_erased(self) -> None:
        """Free the seats of the erased, also those that they have in a restored game."""
        for person in list(filter(is_alias, self._current.state.people)):
            self._current.act(partial(_see_off, alias=person))

    def _follow_mode(self, step: Step[Any]) -> None:
        """Also for those who have left, since the scoreboard and the podium still name them."""
        state: Table = step.state
        for person in list(state.people.values()):
            if is_alias(person.id) or not (state.has_stake(person) or state.has_played(person.id)):
                continue
            wanted = self._guests.name_for(person.id, person.name, host=person.host)
            if (name := self._names.name_for(state, person.id, wanted)) != person.name:
                step.record(Named(person.id, name))
                self._current.command(person.id, partial(port.ShowName, name=name))

    def _here(self, name: str) -> Known | None:
        found = naming.exactly(self._current.state, name)
        return next(((each.id, each.name) for each in found if not is_alias(each.id)), None)

    def _rename(self, person: str, old: set[str], name: str) -> None:
        current, people = self._current, self._identities.ever(person)
        current.keep(Renamed(person, name))
        self._guests.given[person] = name
        if person in self._names.past_names:
            self._names.remember([(person, name)])
        self._rewrite({each: each for each in people}, old, name)
        for world, local in map(world_and_local, people):
            current.post(Mail(world, port.ShowName(local, name)))
        if person in current.state.present:
            current.say(phrase("you_are_renamed", name=name), person)

    def _erase(self, person: str, old: set[str]) -> None:
        current, people, salt = self._current, self._identities.ever(person), secrets.token_hex(4)
        reason = current.voice.words_of(person)("you_are_erased")
        if self._identities.is_here(person):
            current.command(person, lambda local: port.Eject(local, reason))
        current.keep(Erased(person, salt))
        self._rewrite({each: alias_for(each, salt) for each in people}, old, NO_NAME)
        self._identities.forget(person)
        for each in people:
            world, local = world_and_local(each)
            current.post(Mail(world, port.Forget(local)))
            current.display.forget(each)
            self._names.forget(each)
            self._guests.forget(each)
            self._lines.forget(each)
        self.see_off_erased()

    def _rewrite(self, ids: Mapping[str, str], old: set[str], name: str) -> None:
        """Do to the present game what the journal does to all, and clear the chat of the old names."""
        current, match = self._current, self._current.match
        names = (self._guests.nobody_elses(old, *ids) | renaming.names_of(match.history, ids)) - {name}
        match.rewrite(renaming.rewritten(match.game, match.history, ids, name, names))
        current.restage()
        self._names.reindex(current.state)
        self._news.show()
        for each in sorted(names):
            current.post(Mail(None, port.TakeBack(each, mentions=True)))


def _see_off(step: Step[Any], alias: str) -> None:
    person = step.state.people[alias]
    if person.present:
        step.record(Departed(alias))
    if person.muted:
        step.record(Muted(alias, False))
    if seating.is_enlisted(step.state, person):
        seating.leave(step, person, "unseated_by_host")
    if alias in step.state.seats_aside:
        step.record(Unseated(alias))


def _nobody(name: str) -> Phrase:
    """Say that nobody has this name. The console names people by ids, which mean nothing to a host."""
    return phrase("person_unknown") if name.startswith("@") else phrase("nobody_in_results", name=name)


def _in_past(journal: Journal, name: str) -> Known | None:
    """In the results, or else in any game or lobby. The console gives "@" and an id."""
    id = name.removeprefix("@")
    found = journal.person_named(name) or journal.person_named(id)
    return found or next(iter(_called(journal, id if ":" in id else name)), None)


def _former(journal: Journal, known: Known) -> set[str]:
    return {known[1], *former_names(journal, known[0])}


def _called(journal: Journal, name: str) -> list[Known]:
    """Those who have had this name, or have this id."""
    found = journal.ask(lambda database: renaming.named_in(database, name))
    return [
        (id, own)
        for id, own in found
        if (name == id or own.casefold() == name.casefold()) and not is_alias(id)
    ]
