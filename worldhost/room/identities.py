"""Who is who, once a host has made two people one (rule G8).

An identity is a world's name and that world's id for someone. It is a person's id too, until it is merged.
"""

from collections.abc import Mapping

from worldhost.room.mail import world_and_local


class Identities:
    def __init__(self, merged: Mapping[str, str] = {}) -> None:
        self.public_worlds: set[str] = set()  # those that have no whispers
        self._successors = dict(merged)
        self._here: dict[str, list[str]] = {}  # each person's identities that are in a world, the latest last

    def person(self, identity: str) -> str:
        while identity in self._successors:
            identity = self._successors[identity]
        return identity

    def address(self, person: str) -> tuple[str, str]:
        """Where private words go: to the latest of their worlds that can show them."""
        own = self.all_of(person)
        if len(own) > 1:
            own = [each for each in own if world_and_local(each)[0] not in self.public_worlds] or own
        return world_and_local(own[-1])

    def can_whisper(self, person: str) -> bool:
        return self.address(person)[0] not in self.public_worlds

    def all_of(self, person: str) -> list[str]:
        return self._here.get(person, [person])

    def ever(self, person: str) -> list[str]:
        """This person, and all who were merged into them."""
        return [person, *(old for old in self._successors if self.person(old) == person)]

    def forget(self, person: str) -> None:
        self._here.pop(person, None)
        for old in self.ever(person)[1:]:
            del self._successors[old]

    def is_here(self, person: str) -> bool:
        return person in self._here

    def in_world(self, world: str) -> list[str]:
        return [each for own in self._here.values() for each in own if world_and_local(each)[0] == world]

    def enter(self, identity: str) -> str:
        person = self.person(identity)
        self._here[person] = [*(each for each in self._here.get(person, ()) if each != identity), identity]
        return person

    def leave(self, identity: str) -> str:
        person = self.person(identity)
        if others := [each for each in self._here.pop(person, ()) if each != identity]:
            self._here[person] = others
        return person

    def merge(self, old: str, new: str) -> None:
        old, new = self.person(old), self.person(new)
        if old != new:
            self._successors[old] = new
            if old in self._here:
                self._here[new] = [*self._here.pop(old), *self._here.get(new, ())]
