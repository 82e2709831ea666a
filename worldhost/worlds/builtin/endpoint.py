"""The way into one room's built-in world: a visit, from its hello to its end."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from aiohttp import WSCloseCode, web

from worldhost.access.gate import Gate
from worldhost.access.grants import Grant
from worldhost.access.hosts import Host
from worldhost.access.refusals import TurnedAwayError, refusal
from worldhost.access.withdrawals import mark_of_secret
from worldhost.port import Guestbook
from worldhost.rates import Windows
from worldhost.text.languages import choose_language
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.admission import Admission, Admitted, NameInUseError
from worldhost.worlds.builtin.asks import Ask, Asks
from worldhost.worlds.builtin.fanout import Client
from worldhost.worlds.builtin.pulse import probe
from worldhost.worlds.builtin.sockets import Socket, accepted
from worldhost.worlds.builtin.world import NAME, BuiltinWorld, WebGuest

_HOSTS_ANSWER = re.compile(r"\s*[!！](letin|keepout)\b\s*(\S*)\s*", re.IGNORECASE)
_NEW_CODE = re.compile(r"\s*[!！]newcode\s*", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class _Visit:
    socket: Socket
    hello: wire.Hello
    is_here: bool  # on the daemon's own machine
    needs_sharing: bool
    guest: WebGuest | None = None  # a screen has none, nor has someone who waits for a host
    ask: Ask | None = None
    who: Admitted | None = None
    watches_as: Host | Grant | None = None


class Endpoint:
    def __init__(
        self,
        world: BuiltinWorld,
        gate: Gate,
        guestbook: Guestbook,
        password: str = "",
        *,
        room: str = "",
        address: Callable[[], str] = str,
    ) -> None:
        """`address` gives the room's page as guests reach it now."""
        self.world, self.gate = world, gate
        self.title = guestbook.title
        self._guestbook, self._room = guestbook, room
        self._admission = Admission(world, gate, guestbook, room)
        self._asks = Asks()
        self._visits: set[_Visit] = set()
        self._is_closed = False
        self._is_hosted = False  # as those who ask were last told
        self._renewals = Windows(3, 600)
        world.address, world.language = address, guestbook.language
        world.on_open, world.on_close = self.hosts_changed, self._end_visits
        gate.watchers.add(self)
        world.register.grants = gate.grants
        world.register.heir_of = lambda id: guestbook.successor_of(f"{NAME}:{id}").removeprefix(f"{NAME}:")
        self.password = password
        world.register.apply_withdrawals()

    @property
    def password(self) -> str:
        return self._password

    @password.setter
    def password(self, password: str) -> None:
        self._password, self.world.register.password_mark = password, mark_of_secret(password)
        self.gate.grants.follow_password(self._room, password)
        self._end_what_is_withdrawn()

    async def serve(self, request: web.Request, *, hosts_only: bool = False) -> web.WebSocketResponse:
        async with accepted(request, self.gate, self._guestbook.language()) as socket:
            needs_sharing = self.gate.is_through_tunnel(request) and self.gate.is_shared(self._room)
            visit = _Visit(socket, await socket.hello(), self.gate.is_on_this_machine(request), needs_sharing)
            if hosts_only and not visit.hello.key:
                raise TurnedAwayError("wrong_key")
            try:
                try:
                    self._begin(visit)
                except NameInUseError as error:
                    await probe(error.holder.client)
                    self._begin(visit)
                await socket.listen(partial(self._receive, visit))
            finally:
                self._rest_projector(visit)
                self._end(visit)
        return socket.response

    def close(self) -> None:
        """A host has closed the room, so that its clients must not come back by themselves."""
        self._is_closed = True
        self._end_visits("closed")

    def asks(self) -> list[Ask]:
        return self._asks.all()

    def answer(self, number: str, yes: bool) -> bool:
        """A host's answer to one of `asks`. Returns whether someone came in."""
        return self._asks.answer(number, yes)

    def code_of(self, person: str) -> str:
        """The private code of a guest, by the room's id for them. Empty for a host or a stranger."""
        known = self.world.register.get(person.removeprefix(f"{NAME}:"))
        return known.code if known else ""

    def renew_code(self, person: str) -> None:
        """Give a guest a new code, by the room's id. A device that came in with the old one is put out."""
        self.world.register.renew(person := person.removeprefix(f"{NAME}:"))
        self._end_what_is_withdrawn()
        for visit in list(self._visits):
            if visit.who and visit.guest and visit.guest is self.world.guests.get(person):
                self._welcome_again(visit, visit.guest, visit.who)

    def is_co_host(self, person: str) -> bool:
        """Whether this person, by the room's id, is a host through a co-host's link."""
        guest = self.world.guests.get(person.removeprefix(f"{NAME}:"))
        return bool(guest and guest.role and guest.role.link)

    def hosts_changed(self) -> None:
        """A console has opened or closed, a grant was withdrawn, or other rooms are shared."""
        if not self.world.is_open:
            return
        self._end_what_is_withdrawn()
        for guest in list(self.world.guests.values()):
            if guest.role and self.gate.is_revoked(guest.role):
                self.world.eject(guest.id, refusal(guest.client.form.language, "revoked"))
        consoles = self.gate.consoles_of(self._room)
        for person in self.world.presence.attending - consoles.keys():
            self.world.stop_attending(person)
        for person in consoles.keys() - self.world.presence.attending:
            self.world.attend(person, self._admission.host_name(person, consoles[person].name))
        self._follow_hosts()

    def _begin(self, visit: _Visit) -> None:
        hello, socket = visit.hello, visit.socket
        if self._is_closed or not self.world.is_open:
            raise TurnedAwayError("closed" if self._is_closed else "not_open")
        if visit.needs_sharing and not self.gate.is_shared(self._room):
            raise TurnedAwayError("closed")
        if hello.version != wire.VERSION:
            raise TurnedAwayError("version", ours=str(wire.VERSION), yours=str(hello.version))
        if hello.screen:
            held = self._admission.of_screen(hello, socket.address, self.password, visit.is_here)
            self.world.add_screen(socket.client, self.title(), held.key if isinstance(held, Grant) else "")
            visit.watches_as = held
        elif (who := self._admission.of_person(hello, socket.address, self.password)).must_ask:
            self._ask(visit, who)
        else:
            self._let_in(visit, who)
        self._visits.add(visit)

    def _let_in(self, visit: _Visit, who: Admitted) -> None:
        hello, client, visit.who = visit.hello, visit.socket.client, who
        if not who.role:
            self.world.register.let_in(who.person, who.name, self._admission.holds)
        visit.guest = WebGuest(who.person, who.name, bool(who.role), client, who.role)
        visit.socket.may_flood = visit.guest.host
        token = self.gate.keys.token(who.person, who.name, who.code)
        self.world.admit(visit.guest, token, self.title(), choose_language(hello.language, ""))
        if hello.console and who.role:
            self.gate.open_console(visit, who.person, who.role)
        if who.role:
            self._follow_hosts()
            for ask in self.asks():
                self._tell_host(visit.guest, ask)

    def _ask(self, visit: _Visit, who: Admitted) -> None:
        settle = partial(self._settle, visit, who)
        ask = visit.ask = self._asks.add(who.name, f"{NAME}:{who.person}", visit.socket.address, settle)
        self._follow_hosts()
        self._tell_asker(visit.socket.client, ask)
        for guest in self.world.guests.values():
            if guest.host:
                self._tell_host(guest, ask)

    def _tell_asker(self, client: Client, ask: Ask) -> None:
        key = "waiting" if self._is_hosted else "waiting_without_host"
        client.write_alone(wire.Waiting(ask.number, client.text(key, name=ask.name, number=ask.number)))

    def _tell_host(self, host: WebGuest, ask: Ask) -> None:
        commands = {"yes": f"!letin {ask.number}", "no": f"!keepout {ask.number}"}
        self.world.notify(host, "someone_asks", "gold", name=ask.name, number=ask.number, **commands)

    def _follow_hosts(self) -> None:
        """Tell those who ask when the first host has come, or the last has gone."""
        is_hosted = bool(self.world.presence.attending) or any(
            each.host for each in self.world.guests.values()
        )
        if is_hosted != self._is_hosted:
            self._is_hosted, asks = is_hosted, self.asks()
            for visit in self._visits:
                if visit.ask and visit.ask in asks:
                    self._tell_asker(visit.socket.client, visit.ask)

    def _settle(self, visit: _Visit, who: Admitted, yes: bool | None) -> bool:
        if yes and self._admission.is_absent(who.person):
            self._let_in(visit, who)
            return True
        client = visit.socket.client
        key = {True: "name_taken", False: "declined", None: "unanswered"}[yes]
        client.refuse(refusal(client.form.language, key, name=who.name))
        return False

    def _receive(self, visit: _Visit, message: wire.FromClient) -> None:
        guest = visit.guest
        if guest is None:
            if isinstance(message, wire.Ping):
                visit.socket.client.write_alone(wire.Pong())
        elif isinstance(message, wire.Say | wire.Whisper) and _NEW_CODE.fullmatch(message.text):
            self.world.confirm(guest, message.n)
            self._renew_own_code(visit, guest)
        elif not (guest.host and self._takes_answer(guest, message)):
            self.world.receive(guest, message)

    def _renew_own_code(self, visit: _Visit, guest: WebGuest) -> None:
        if not visit.who or self.world.guests.get(guest.id) is not guest:
            return
        if guest.host:
            self.world.notify(guest, "host_has_no_code", "gold")
        elif not self._renewals.admit(guest.id, time.monotonic()):
            self.world.notify(guest, "code_just_renewed", "red")
        else:
            self.world.register.renew(guest.id)
            code = visit.who.code and self._admission.code_mark(guest.id)
            self._welcome_again(visit, guest, visit.who._replace(code=code))

    def _welcome_again(self, visit: _Visit, guest: WebGuest, who: Admitted) -> None:
        """A second welcome brings a client its new code and token."""
        self.world.dismiss(guest)
        self._let_in(visit, who._replace(name=guest.name))
        self.world.notify(guest, "code_is_new", "gold")

    def _end_what_is_withdrawn(self) -> None:
        for visit in list(self._visits):
            if key := self._why_ended(visit):
                self._turn_out(visit, key)

    def _why_ended(self, visit: _Visit) -> str:
        held, grants = visit.watches_as, self.gate.grants
        if visit.needs_sharing and not self.gate.is_shared(self._room):
            return "closed"
        if not visit.hello.screen:
            return "code_renewed" if visit.who and grants.is_withdrawn(visit.who.code) else ""
        if isinstance(held, Host):
            return "revoked" if self.gate.is_revoked(held) else ""
        may_watch = (held and grants.get(held.id)) or self.password in ("", visit.hello.password.strip())
        return "" if may_watch else "needs_ticket"

    def _rest_projector(self, visit: _Visit) -> None:
        """One that the room itself has sent away, as at a restart, still counts as watching."""
        held = visit.watches_as
        if visit in self._visits and isinstance(held, Grant) and held.use in ("projector", "idle"):
            others = (each.watches_as for each in self._visits if each is not visit)
            if not any(isinstance(other, Grant) and other.id == held.id for other in others):
                self.gate.grants.set_use(held, "idle")

    def _takes_answer(self, host: WebGuest, line: wire.FromClient) -> bool:
        """Those who ask are not in the room yet, so these two commands are not the game's."""
        if not isinstance(line, wire.Say | wire.Whisper) or self.world.guests.get(host.id) is not host:
            return False
        if not (command := _HOSTS_ANSWER.fullmatch(line.text)):
            return False
        self.world.confirm(host, line.n)
        yes = command[1].lower() == "letin"
        if ask := next((ask for ask in self.asks() if ask.number == command[2]), None):
            came_in = self.answer(ask.number, yes)
            key = "let_in" if came_in else "is_back" if yes else "kept_out"
            self.world.notify(host, key, "grey", name=ask.name)
        else:
            self.world.notify(host, "nobody_asks", "red")
        return True

    def _end(self, visit: _Visit) -> None:
        self._visits.discard(visit)
        if visit.ask:
            self._asks.withdraw(visit.ask)
        if visit.guest:
            has_closed = visit.socket.response.close_code in (WSCloseCode.OK, WSCloseCode.GOING_AWAY)
            self.world.dismiss(visit.guest, dozes=visit.hello.dozes and not has_closed)
        self.world.remove_screen(visit.socket.client)
        self.gate.close_console(visit)
        if visit.guest and visit.guest.host:
            self._follow_hosts()

    def _end_visits(self, key: str = "closing") -> None:
        for visit in list(self._visits):
            self._turn_out(visit, key)

    def _turn_out(self, visit: _Visit, key: str) -> None:
        self._end(visit)
        visit.socket.client.refuse(refusal(visit.socket.client.form.language, key))


async def turn_away(request: web.Request, gate: Gate, language: str = "en") -> web.WebSocketResponse:
    """Answers for a room that a host has closed. After an HTTP error a client would try again for ever."""
    async with accepted(request, gate, language) as socket:
        await socket.hello()
        socket.client.refuse(refusal(socket.client.form.language, "closed"))
    return socket.response
