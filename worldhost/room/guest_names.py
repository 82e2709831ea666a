"""Decides what a guest is called: their own name, one that a host gave them, or a friendly one (rule G12)."""

import zlib
from collections.abc import Mapping
from functools import cache
from itertools import count

from worldhost.games.table.state import Table
from worldhost.room.current import CurrentGame
from worldhost.room.input_filter import InputFilter
from worldhost.store.aliases import is_alias, stands_for
from worldhost.store.renaming import NAME_NOTE
from worldhost.text.rudeness import is_rude
from worldhost.text.wording import phrase, words_in

MODE_NOTE = "names"


class GuestNames:
    def __init__(self, current: CurrentGame, names: InputFilter, notes: Mapping[str, str]) -> None:
        self.mode = notes.get(MODE_NOTE, "own")  # or "friendly", for all
        self.given = {
            key.removeprefix(NAME_NOTE): name for key, name in notes.items() if key.startswith(NAME_NOTE)
        }
        self._current, self._names = current, names
        self._untold: set[str] = set()

    def name_of(self, person: str) -> str:
        known = self._current.state.people.get(person)
        return known.name if known else self._names.past_names.get(person, "")

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it."""
        holder = self._names.holder_of(self._current.state, name) or self._names.past_holder_of(name)
        return holder and self._current.identities.person(holder)

    def name_for(self, person: str, wanted: str, *, host: bool = False) -> str:
        """What someone who comes under this name is called."""
        if person in self.given or host or self._is_allowed(wanted):
            return self.given.get(person, wanted)
        known = self.name_of(person)
        if not (self.mode == "friendly" and self._is_allowed(known)):  # or they have been told
            self._untold.add(person)
        if known and self._is_allowed(known) and self.holder_of(known) in (None, person):
            return known
        names, first = _friendly(self._current.plan.language), zlib.crc32(person.encode())
        tried = (f"{names[(first + n) % len(names)]} {n // len(names) or ''}".rstrip() for n in count())
        return next(name for name in tried if self.holder_of(name) in (None, person))

    def tell(self, person: str) -> None:
        """Tell someone why they have another name than they came with, if they do."""
        if person in self._untold and person in self._current.state.present:
            key = "name_handed_out" if self.mode == "friendly" else "name_swapped"
            self._current.say(phrase(key, name=self.name_of(person)), person)
        self._untold.discard(person)

    def is_banned_namelessly(self, person: str) -> bool:
        """Whether they were erased while they were banned."""
        return any(stands_for(each, person) for each in self._current.state.derive(_bans, from_scores=True))

    def _is_allowed(self, name: str) -> bool:
        if self.mode == "friendly":
            stem, _, number = name.rpartition(" ")
            is_numbered = number.isdecimal() and len(number) < 3
            return (stem if is_numbered else name) in _friendly_set(self._current.plan.language)
        return not is_rude(name)


def _bans(state: Table) -> list[str]:
    return [person.id for person in state.people.values() if person.banned and is_alias(person.id)]


@cache
def _friendly(language: str) -> list[str]:
    words = words_in(language, "room")
    traits, animals = (words(key).split(", ") for key in ("friendly_traits", "friendly_animals"))
    return [words("friendly_name", trait=trait, animal=animal) for trait in traits for animal in animals]


@cache
def _friendly_set(language: str) -> frozenset[str]:
    return frozenset(_friendly(language))
