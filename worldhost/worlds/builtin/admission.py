"""Decides from a hello who someone is, whether they may come in, and under which name."""

import secrets
import time
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from worldhost.access.gate import Gate
from worldhost.access.grants import Grant
from worldhost.access.hosts import Host
from worldhost.access.refusals import TurnedAwayError, door_text
from worldhost.access.withdrawals import mark_of_secret
from worldhost.port import Guestbook
from worldhost.text.folding import one_line
from worldhost.text.names import is_fit, is_official, twin_of
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.world import NAME, BuiltinWorld, WebGuest

_OURS = f"{NAME}:"  # the room's ids have this in front of the world's own


class Admitted(NamedTuple):
    person: str
    name: str
    role: Host | None = None
    must_ask: bool = False  # only once a host has said that they are this person
    code: str = ""  # the mark of the private code with which this device became that person


class NameInUseError(TurnedAwayError):
    """Its holder has a connection, which may be that of a phone that has died."""

    def __init__(self, holder: WebGuest) -> None:
        super().__init__("name_taken")
        self.holder = holder


@dataclass
class Admission:
    """Its checks raise TurnedAwayError."""

    world: BuiltinWorld
    gate: Gate
    guestbook: Guestbook
    room: str

    def of_screen(self, hello: wire.Hello, address: str, password: str, is_here: bool) -> Host | Grant | None:
        """Return what lets a screen watch. A host's own projector gets a grant that never travels."""
        grants = self.gate.grants
        if hello.key:
            return self._role(hello.key, address)
        shown = (grants.find(key, "watch") for key in (hello.token, hello.ticket))
        grant = next((each for each in shown if each and each.room == self.room), None)
        if grant and grant.use == "new":
            grants.set_use(grant, "")
            if self.gate.is_near_host(address, grant.maker):
                return grants.add_screen(self.room, grant.maker, "projector")
        elif grant and grant.use == "idle":
            grants.set_use(grant, "projector")
        elif not grant and password:
            if not hello.password:
                raise TurnedAwayError("needs_ticket")
            self._check_password(hello.password, address, password)
        elif not grant and is_here:
            return grants.add_screen(self.room, "", "projector")
        return grant

    def of_person(self, hello: wire.Hello, address: str, password: str) -> Admitted:
        role = self._role(hello.key, address) if hello.key else None
        person, name, code = self._identity(hello, address)
        if person and not role and self.guestbook.is_banned(_OURS + person):
            raise TurnedAwayError("banned")
        if self.gate.grants.is_withdrawn(code):
            person = code = ""
        if role:
            return self._as_host(person, name, role)
        register = self.world.register
        known = register.get(person)
        # A crash can come before the register is saved. The journal then still knows who was there.
        has_pass = known.has_pass if known else self.guestbook.is_present(_OURS + person)
        if hello.code and (own := register.get(register.owner_of(hello.code) or "")):
            has_pass = has_pass and own.under == register.password_mark
        if password and not has_pass:
            if hello.code and not hello.password:
                raise TurnedAwayError("code_needs_password")
            self._check_password(hello.password, address, password)
        _check_fit(name)
        entrant = person or secrets.token_hex(6)
        holder = self._holder_of(name)
        # Someone whom the room knows and calls otherwise does not take the name that they typed.
        if person or holder is None:
            called = self.guestbook.name_for(_OURS + entrant, name)
            if called != name or holder in (None, _OURS + person):
                return Admitted(entrant, called, code=code)
        absent, held = holder.removeprefix(_OURS), self.guestbook.name_of(holder) or name
        if hello.code or not holder.startswith(_OURS) or absent in self.world.presence.attending:
            raise TurnedAwayError("name_taken")
        if not self.is_absent(absent):
            raise NameInUseError(self.world.guests[absent])
        if not hello.ask:
            raise TurnedAwayError("name_of_absent", name=held)
        if self.guestbook.is_banned(holder):
            raise TurnedAwayError("banned")
        return Admitted(absent, held, must_ask=True)

    def code_mark(self, person: str) -> str:
        known = self.world.register.get(person)
        return mark_of_secret(known.code) if known else ""

    def is_absent(self, person: str) -> bool:
        guest = self.world.guests.get(person)
        is_gone = guest is None or (guest.client.is_silent and not guest.host)
        return is_gone and person not in self.world.presence.attending

    def host_name(self, person: str, wanted: str) -> str:
        """A host is asked no questions: a name that is taken gets a number."""
        wanted = wanted or door_text(self.guestbook.language(), "host_name")
        stem = wanted.rstrip("0123456789 ")[: wire.MAX_NAME_CHARACTERS - 4]
        names = (f"{stem} {number}".strip() if number > 1 else wanted for number in count(1))
        return next(name for name in names if self._holder_of(name) in (None, _OURS + person))

    def holds(self, person: str, name: str) -> bool:
        """Whether the room has a reason to keep this name for this person."""
        return self.guestbook.holder_of(name) == _OURS + person

    def _identity(self, hello: wire.Hello, address: str) -> tuple[str, str, str]:
        """The person, who is empty for a newcomer, the name that they want, and the mark of their code."""
        typed = one_line(hello.name)
        if hello.code:
            shown = self._owner_of(hello.code, address)
            code = self.code_mark(shown)
        else:
            shown, signed_name, code = self.gate.keys.read_token(hello.token) or ("", "", "")
            typed = typed or signed_name
        successor = self.guestbook.successor_of(_OURS + shown) if shown else ""
        person = successor.removeprefix(_OURS) if successor.startswith(_OURS) else shown
        if hello.code or person != shown:
            known = self.world.register.get(person)
            own = known.name if known else self.guestbook.name_of(_OURS + person)
            if own and (not typed or self._holder_of(own) in (None, _OURS + person)):
                return person, own, code
        return person, typed, code

    def _as_host(self, person: str, name: str, role: Host) -> Admitted:
        if name in ("", "Host"):
            name = role.name
        else:
            _check_fit(name)
        if not person:  # a host who keeps no token is the same one when they come straight back
            holder = self._holder_of(name or door_text(self.guestbook.language(), "host_name")) or ""
            person = holder.removeprefix(_OURS)
            if not (self.is_absent(person) and self.world.presence.is_away(person, as_host=True)):
                person = secrets.token_hex(6)
        return Admitted(person, self.host_name(person, name), role)

    def _holder_of(self, name: str) -> str | None:
        holder, twin = self.guestbook.holder_of(name), twin_of(name)
        if holder is None and twin != name:
            other = self.guestbook.holder_of(twin)
            return other if other and self.guestbook.name_of(other) == twin else None
        return holder

    def _role(self, key: str, address: str) -> Host:
        role = self.gate.try_key(address, key)
        if not isinstance(role, Host):
            raise TurnedAwayError("too_many_keys" if role == "locked" else "wrong_key")
        if not role.may_run(self.room):
            raise TurnedAwayError("other_rooms_key")
        return role

    def _owner_of(self, code: str, address: str) -> str:
        owner = self.world.register.owner_of(code)
        verdict = self.gate.guesses.judge(
            address, "code", self.room, code, lambda: owner is not None, time.monotonic()
        )
        if owner is None or verdict != "right":
            raise TurnedAwayError("too_many_codes" if verdict == "locked" else "wrong_code")
        return owner

    def _check_password(self, given: str, address: str, password: str) -> None:
        if not given:
            raise TurnedAwayError("needs_password")
        verdict = self.gate.try_secret(address, "password", given.strip(), password)
        if verdict != "right":
            raise TurnedAwayError("too_many_passwords" if verdict == "locked" else "wrong_password")


def _check_fit(name: str) -> None:
    if not is_fit(name, wire.MAX_NAME_CHARACTERS):
        key = "official_name" if is_official(name) else "unfit_name"
        raise TurnedAwayError(key, limit=wire.MAX_NAME_CHARACTERS)
