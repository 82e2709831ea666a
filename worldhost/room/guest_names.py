"""Decides what a guest is called: their own name, one that a host gave them, or a friendly one (rule G12)."""

import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import count

from worldhost.games.table.state import Table
from worldhost.room.current import CurrentGame
from worldhost.room.input_filter import InputFilter
from worldhost.store.aliases import is_alias, stands_for
from worldhost.store.records import RoomNote
from worldhost.store.renaming import NAME_NOTE
from worldhost.text.rudeness import is_rude
from worldhost.text.wording import phrase, words_in

MODE_NOTE = "names"
_LANGUAGES_NOTE = "names languages"  # those in which the room has handed names out


class GuestNames:
    def __init__(self, current: CurrentGame, names: InputFilter, notes: Mapping[str, str]) -> None:
        self.mode = notes.get(MODE_NOTE, "own")  # or "friendly", for all
        self.given = {
            key.removeprefix(NAME_NOTE): name for key, name in notes.items() if key.startswith(NAME_NOTE)
        }
        self._current, self._names = current, names
        self._untold: set[str] = set()
        self._own: dict[str, str] = {}  # the names that friendly ones stand for; these are never stored
        self._languages = notes.get(_LANGUAGES_NOTE, "").split()

    def name_of(self, person: str) -> str:
        known = self._current.state.people.get(person)
        return known.name if known else self._names.past_names.get(person, "")

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it."""
        holder = self._names.holder_of(self._current.state, name) or self._names.past_holder_of(name)
        return holder and self._current.identities.person(holder)

    def nobody_elses(self, names: Iterable[str], *ids: str) -> set[str]:
        """Those of someone's names that no other has taken since."""
        return {name for name in names if self.holder_of(name) in (None, *ids)}

    def name_for(self, person: str, wanted: str, *, host: bool = False) -> str:
        """What someone who comes under this name is called."""
        if person in self.given or host:
            return self.given.get(person, wanted)
        if self._is_allowed(wanted):
            own = self._own.get(person) if self.mode == "own" else None
            if own and self._is_friendly(wanted) and self.holder_of(own) in (None, person):
                return own
            return wanted
        if not is_rude(wanted):
            self._own[person] = wanted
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
        if person not in self._untold:
            return
        if person in self._current.state.present:
            self._untold.remove(person)
            key = "name_handed_out" if self.mode == "friendly" else "name_swapped"
            self._current.say(phrase(key, name=self.name_of(person)), person)
        if (language := self._current.plan.language) not in self._languages:
            self._languages.append(language)
            self._current.keep(RoomNote(_LANGUAGES_NOTE, " ".join(self._languages)))

    def forget(self, person: str) -> None:
        self._untold.discard(person)
        for names in (self.given, self._own):
            names.pop(person, None)

    def is_banned_namelessly(self, person: str) -> bool:
        """Whether they were erased while they were banned."""
        return any(stands_for(each, person) for each in self._current.state.derive(_bans, from_scores=True))

    def _is_allowed(self, name: str) -> bool:
        return self._is_friendly(name) if self.mode == "friendly" else not is_rude(name)

    def _is_friendly(self, name: str) -> bool:
        stem, _, number = name.rpartition(" ")
        name = stem if number.isdecimal() and len(number) < 3 else name
        return any(name in _friendly_set(each) for each in (self._current.plan.language, *self._languages))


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
