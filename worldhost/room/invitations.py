"""Tells a room's worlds how and when to come, and its screen how to play in those worlds."""

from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from worldhost.port import Invite, World
from worldhost.room.mail import Mail
from worldhost.room.room import Room


class Invitations:
    def __init__(self, room: Room, worlds: Mapping[str, World]) -> None:
        self._room, self._worlds = room, worlds
        self._told: dict[str, tuple[object, ...]] = {}
        self._shown_for: tuple[object, ...] = ()

    def forget(self, world: str) -> None:
        self._told.pop(world, None)

    def changes(self) -> list[Mail]:
        room, words, mail = self._room, self._room.current.voice.words, []
        up = {name: world.abilities for name, world in self._worlds.items() if name in room.presence.up}
        if self._shown_for != (words, *up):
            self._shown_for = (words, *up)
            shown = tuple(words.written(can.invitation) for can in up.values() if can.invitation)
            room.display.add_to_bulletin(invitations=shown)
        for name in (name for name, can in up.items() if can.invites):
            address, starts = room.current.address, room.agenda.starts
            if self._told.get(name) != (address, starts):
                self._told[name] = (address, starts)
                invite = Invite(
                    address if _is_public(address) else "", starts.timestamp() if starts else None
                )
                mail.append(Mail(name, invite))
        return mail


def _is_public(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host
