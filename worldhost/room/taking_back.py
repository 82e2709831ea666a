"""Takes lines out of the chat: those of the banned, and those that a world's moderators have deleted."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from worldhost import port
from worldhost.games.table import host_commands, presence
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step
from worldhost.room.current import CurrentGame
from worldhost.room.guest_names import GuestNames
from worldhost.room.mail import Mail
from worldhost.store import renaming
from worldhost.store.journal import Journal
from worldhost.text.folding import one_line

_SPEAKERS_KEPT, _NAMES_KEPT = 2000, 10


class TakingBack:
    """A chat knows its lines by their speakers' names, which may have changed since."""

    def __init__(self, current: CurrentGame, guests: GuestNames) -> None:
        self._current, self._guests = current, guests
        self._spoke_as: dict[str, tuple[str, ...]] = {}  # by person, the latest speaker last

    def note_speaker(self, person: Person) -> None:
        names = self._spoke_as.pop(person.id, ())
        self._spoke_as[person.id] = names if person.name in names else (*names, person.name)[-_NAMES_KEPT:]
        if len(self._spoke_as) > _SPEAKERS_KEPT:
            del self._spoke_as[next(iter(self._spoke_as))]

    def forget(self, person: str) -> None:
        self._spoke_as.pop(person, None)

    def after_ban(self, person: str) -> None:
        """The journal is asked too, since open pages keep their lines through a restart."""
        current = self._current
        in_this_game = renaming.names_of(current.match.history, current.identities.ever(person))
        self._post(in_this_game)
        current.job(
            lambda journal: former_names(journal, person) - in_this_game,
            lambda earlier: self._post(self._guests.nobody_elses(earlier, person)),
        )

    def retract(self, person: str, event: port.Retracted) -> None:
        """Also for someone whom the present game does not know."""
        present, earlier = self._guests.name_of(person), self._spoke_as.get(person, ())
        if name := present or "".join(earlier[-1:]):
            self._post({present} - {""} | self._guests.nobody_elses(earlier, person), one_line(event.text))
            if event.banned:
                self._current.act(partial(_ban, person=person, name=name))

    def _post(self, names: Iterable[str], text: str = "") -> None:
        for name in sorted(names):
            self._current.post(Mail(None, port.TakeBack(name, text)))


def former_names(journal: Journal, person: str) -> set[str]:
    """The names under which a chat may still have someone."""
    return journal.ask(lambda database: renaming.names_lately(database, person))


def _ban(step: Step[Any], person: str, name: str) -> None:
    known = presence.know(step, person, name)
    if not (known.host or known.banned):
        host_commands.put_under_ban(step, known)
