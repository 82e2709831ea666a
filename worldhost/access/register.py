"""Who has been let into one room's built-in world: their names, private codes, passes and looks."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.access.grants import Grants
from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import DamagedError, read_versioned

FORMAT = 1
MAX_GUESTS = 10_000
_CODE_SYMBOLS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none is easily read as another
_REST_SECONDS = 0.25  # between two writes

log = logging.getLogger(__name__)


class KnownGuest(Struct, array_like=True, gc=False):
    name: str
    code: str
    has_pass: bool = True  # needs no password
    under: str = ""  # the mark of the room's password when the code was made. Under another, it needs that.


class _StoredGuests(Struct, frozen=True):
    format: int
    guests: dict[str, KnownGuest]  # whoever came first is first
    looks: dict[str, tuple[str, str]] = {}  # a mask and a colour. A host, who is no guest, has them too.


class Register:
    """Without a `path` nothing is kept. With one, it reads a file, so make it off the event loop."""

    def __init__(self, path: Path | None = None) -> None:
        # The endpoint sets these three.
        self.grants = Grants()
        self.password_mark = ""
        self.heir_of: Callable[[str], str] = str  # into whom a person was merged, or else they themselves
        self._path = path
        stored = _read(path) if path and path.exists() else _StoredGuests(FORMAT, {})
        self._guests, self._looks = stored.guests, stored.looks
        self._by_code = {_bare(known.code): person for person, known in self._guests.items()}
        self._unsaved = False
        self._saving: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()

    def get(self, person: str) -> KnownGuest | None:
        return self._guests.get(person)

    def owner_of(self, code: str) -> str | None:
        return self._by_code.get(_bare(code))

    def let_in(self, person: str, name: str, matters: Callable[[str, str], bool]) -> KnownGuest:
        """When it is full, it forgets the earliest guest for whose id and name `matters` is false."""
        known = self._guests.get(person)
        if known and known.has_pass and known.name == name:
            return known
        if not known and len(self._guests) >= MAX_GUESTS:
            passers_by = (id for id, other in self._guests.items() if not matters(id, other.name))
            self.forget(next(passers_by, next(iter(self._guests))))
        code, under = (known.code, known.under) if known else (self._new_code(), self.password_mark)
        known = self._guests[person] = KnownGuest(name, code, under=under)
        self._by_code[_bare(known.code)] = person
        self._changed()
        return known

    def take_pass(self, person: str) -> None:
        """Make someone who was put out give the password again, and end their code."""
        if known := self._guests.get(person):
            known.has_pass = False
        self.renew(person)

    def renew(self, person: str) -> None:
        """Give a person a new code. The old one ends, and so do those of whoever was merged into them."""
        for id in [id for id in self._guests if person in (id, self.heir_of(id))]:
            self._replace_code(id)

    def apply_withdrawals(self) -> None:
        """End the codes and passes that a restore has brought back."""
        for person, known in self._guests.items():
            if not self.grants.stands(known.code):
                known.has_pass = False
                self._replace_code(person)

    def rename(self, person: str, name: str) -> None:
        if known := self._guests.get(person):
            known.name = name
            self._changed()

    def look_of(self, person: str) -> tuple[str, str] | None:
        return self._looks.get(person)

    def dress(self, person: str, look: tuple[str, str]) -> None:
        if look != self._looks.get(person):
            self._looks[person] = look
            if len(self._looks) > 2 * MAX_GUESTS:  # a host who keeps no token is someone new each time
                del self._looks[next(id for id in self._looks if id not in self._guests)]
            self._changed()

    def forget(self, person: str) -> None:
        if self._looks.pop(person, None):
            self._changed()
        if known := self._guests.pop(person, None):
            del self._by_code[_bare(known.code)]
            self._changed()

    async def saved(self) -> None:
        """Wait until every change is on the disk, or has failed to get there."""
        if self._unsaved:
            self._changed()
        if self._saving:
            self._hurry.set()
            await asyncio.wait([self._saving])
            self._hurry.clear()

    def _replace_code(self, person: str) -> None:
        known = self._guests[person]
        self.grants.withdraw([known.code])
        self._by_code.pop(_bare(known.code), None)
        known.code, known.under = self._new_code(), self.password_mark
        self._by_code[_bare(known.code)] = person
        self._changed()

    def _new_code(self) -> str:
        while (code := "".join(secrets.SystemRandom().choices(_CODE_SYMBOLS, k=8))) in self._by_code:
            pass
        return f"{code[:4]}-{code[4:]}"

    def _changed(self) -> None:
        self._unsaved = True
        if self._path and (self._saving is None or self._saving.done()):
            self._saving = asyncio.create_task(self._save(self._path))

    async def _save(self, path: Path) -> None:
        while self._unsaved:
            self._unsaved = False
            written = msgspec.json.encode(_StoredGuests(FORMAT, self._guests, self._looks))
            try:
                await asyncio.to_thread(_write, path, written)
            except (UserError, OSError) as error:
                log.warning("Guests' codes and passes could not be saved. %s", error)
                self._unsaved = True  # the next change tries again
                return
            try:
                await asyncio.wait_for(self._hurry.wait(), _REST_SECONDS)
            except TimeoutError:
                continue


def _bare(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def _write(path: Path, written: bytes) -> None:
    path.parent.mkdir(0o700, exist_ok=True)
    write_whole(path, written, private=True)


def _read(path: Path) -> _StoredGuests:
    """Damage here is no reason to stop a game: a guest's token still says who they are."""
    aside = path.with_suffix(".damaged")
    try:
        remedy = f"It is kept as {aside.name}. Guests get new codes, and must give the password again."
        return read_versioned(
            path,
            _StoredGuests,
            FORMAT,
            noun="file of guests",
            damaged=f"This file of guests is damaged. {remedy}",
        )
    except DamagedError as error:
        log.warning("%s", error)
        path.replace(aside)
        return _StoredGuests(FORMAT, {})
