"""Answers the built-in world's questions about who is who in a room."""

from worldhost.room.room import Room


class RoomGuestbook:
    def __init__(self, room: Room) -> None:
        self._room = room

    def title(self) -> str:
        return self._room.title

    def language(self) -> str:
        return self._room.plan.language

    def holder_of(self, name: str) -> str | None:
        return self._room.holder_of(name)

    def name_of(self, person: str) -> str:
        return self._room.guests.name_of(person)

    def name_for(self, person: str, wanted: str) -> str:
        return self._room.guests.name_for(person, wanted)

    def successor_of(self, person: str) -> str:
        return self._room.identities.person(person)

    def is_present(self, person: str) -> bool:
        known = self._room.state.people.get(person)
        return known is not None and known.present

    def is_banned(self, person: str) -> bool:
        known = self._room.state.people.get(person)
        return known.banned if known else self._room.guests.is_banned_namelessly(person)
