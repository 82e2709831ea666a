"""Who is in the world. The SDK knows sessions; the room needs people, who outlast them."""

from typing import NamedTuple

from worldhost.port import Entered, Event, Left
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings


class _Avatar(NamedTuple):
    entered: Entered
    citizen: int | None  # None while the server has not said


class Avatars:
    """Methods that change it return what the room must be told."""

    def __init__(self, settings: ActiveWorldsSettings) -> None:
        self._settings = settings
        self._avatars: dict[int, _Avatar] = {}
        self._put_out: dict[int, _Avatar] = {}

    def clear(self) -> None:
        self._avatars.clear()
        self._put_out.clear()

    @property
    def sessions(self) -> list[int]:
        return list(self._avatars)

    def everyone(self) -> list[Entered]:
        return list({avatar.entered.person: avatar.entered for avatar in self._avatars.values()}.values())

    def at(self, session: int) -> Entered | None:
        return self._avatars[session].entered if session in self._avatars else None

    def sessions_of(self, person: str) -> list[int]:
        return [session for session, avatar in self._avatars.items() if avatar.entered.person == person]

    def add(self, session: int, name: str, citizen: int | None) -> list[Event]:
        if name.startswith("["):  # a bot, which has its owner's number but is not its owner
            return []
        before = self._avatars.pop(session, None)
        self._put_out.pop(session, None)
        if citizen:
            entered = Entered(f"citizen-{citizen}", name, self._settings.is_host(citizen))
        else:
            # The quotes around a tourist's name keep it apart from a citizen's, and stay for that reason.
            person = f"guest-{name.casefold()}"
            if self.sessions_of(person):  # a namesake must not get their whispers
                person += f"-{session}"
            entered = Entered(person, name)
        self._avatars[session] = _Avatar(entered, citizen)
        return [*self._gone(before), entered]

    def notice(self, session: int, name: str, *, returning: bool) -> list[Event]:
        """Someone speaks or clicks. They may be beyond the nearest 50, of whom alone the server tells."""
        if session in self._put_out:
            return self.add(session, name, self._put_out[session].citizen) if returning else []
        return [] if session in self._avatars else self.add(session, name, None)

    def remove(self, session: int) -> list[Event]:
        self._put_out.pop(session, None)
        return self._gone(self._avatars.pop(session, None))

    def put_out(self, person: str) -> list[Event]:
        """Out of the game, not out of the world."""
        sessions = self.sessions_of(person)
        self._put_out.update((session, self._avatars.pop(session)) for session in sessions)
        return [Left(person)] if sessions else []

    def _gone(self, avatar: _Avatar | None) -> list[Event]:
        person = avatar.entered.person if avatar else ""
        return [Left(person)] if avatar and not self.sessions_of(person) else []
