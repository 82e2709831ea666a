"""The way into one room's built-in world: a visit, from its hello to its end."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from worldhost.access.gate import Gate
from worldhost.access.refusals import TurnedAwayError, refusal
from worldhost.port import Guestbook
from worldhost.text.languages import choose_language
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.admission import Admission, Admitted
from worldhost.worlds.builtin.asks import Ask, Asks
from worldhost.worlds.builtin.sockets import Socket, accepted
from worldhost.worlds.builtin.world import NAME, BuiltinWorld, WebGuest

_HOSTS_ANSWER = re.compile(r"\s*[!！](letin|keepout)\b\s*(\S*)\s*", re.IGNORECASE)


@dataclass(eq=False, slots=True)
class _Visit:
    socket: Socket
    hello: wire.Hello
    guest: WebGuest | None = None  # a screen has none, nor has someone who waits for a host
    ask: Ask | None = None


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
        self.world, self.gate, self.password = world, gate, password
        self.title = guestbook.title
        self.screen_ticket = gate.keys.screen_ticket(room)
        self._guestbook, self._room = guestbook, room
        self._admission = Admission(world, gate, guestbook, room)
        self._asks = Asks()
        self._visits: set[_Visit] = set()
        self._is_closed = False
        world.address, world.language = address, guestbook.language
        world.on_open, world.on_close = self.hosts_changed, self._end_visits
        gate.watchers.add(self)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        async with accepted(request, self.gate, self._guestbook.language()) as socket:
            visit = _Visit(socket, await socket.hello())
            try:
                self._begin(visit)
                await socket.listen(partial(self._receive, visit))
            finally:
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

    def hosts_changed(self) -> None:
        """A console has opened or closed, or a link was revoked."""
        if not self.world.is_open:
            return
        for guest in list(self.world.guests.values()):
            if guest.role and self.gate.links.is_revoked(guest.role):
                self.world.eject(guest.id, refusal(guest.client.form.language, "revoked"))
        consoles = self.gate.consoles_of(self._room)
        for person in self.world.presence.attending - consoles.keys():
            self.world.stop_attending(person)
        for person in consoles.keys() - self.world.presence.attending:
            self.world.attend(person, self._admission.host_name(person, consoles[person].name))

    def _begin(self, visit: _Visit) -> None:
        hello, socket = visit.hello, visit.socket
        if self._is_closed or not self.world.is_open:
            raise TurnedAwayError("closed" if self._is_closed else "not_open")
        if hello.version != wire.VERSION:
            raise TurnedAwayError("version", ours=str(wire.VERSION), yours=str(hello.version))
        if hello.screen:
            self._admission.of_screen(hello, socket.address, self.password)
            self.world.add_screen(socket.client, self.title())
        elif (who := self._admission.of_person(hello, socket.address, self.password)).must_ask:
            self._ask(visit, who)
        else:
            self._let_in(visit, who)
        self._visits.add(visit)

    def _let_in(self, visit: _Visit, who: Admitted) -> None:
        hello, client = visit.hello, visit.socket.client
        if not who.role:
            self.world.register.let_in(who.person, who.name, self._admission.holds)
        visit.guest = WebGuest(who.person, who.name, bool(who.role), client, who.role)
        visit.socket.may_flood = visit.guest.host
        token = self.gate.keys.token(who.person, who.name)
        self.world.admit(visit.guest, token, self.title(), choose_language(hello.language, ""))
        if hello.console and who.role:
            self.gate.open_console(visit, who.person, who.role)

    def _ask(self, visit: _Visit, who: Admitted) -> None:
        settle, client = partial(self._settle, visit, who), visit.socket.client
        ask = visit.ask = self._asks.add(who.name, f"{NAME}:{who.person}", visit.socket.address, settle)
        told = {"name": ask.name, "number": ask.number}
        client.write_alone(wire.Waiting(ask.number, client.text("waiting", **told)))
        commands = {"yes": f"!letin {ask.number}", "no": f"!keepout {ask.number}"}
        for guest in self.world.guests.values():
            if guest.host:
                self.world.notify(guest, "someone_asks", "gold", **told, **commands)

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
        elif not (guest.host and self._takes_answer(guest, message)):
            self.world.receive(guest, message)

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
            self.world.dismiss(visit.guest)
        self.world.remove_screen(visit.socket.client)
        self.gate.close_console(visit)

    def _end_visits(self, key: str = "closing") -> None:
        for visit in list(self._visits):
            self._end(visit)
            visit.socket.client.refuse(refusal(visit.socket.client.form.language, key))


async def turn_away(request: web.Request, gate: Gate, language: str = "en") -> web.WebSocketResponse:
    """Answers for a room that a host has closed. After an HTTP error a client would try again for ever."""
    async with accepted(request, gate, language) as socket:
        await socket.hello()
        socket.client.refuse(refusal(socket.client.form.language, "closed"))
    return socket.response
