"""The built-in world of one room: it passes messages between the room and its clients."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from worldhost import port
from worldhost.access.hosts import Host
from worldhost.access.refusals import refusal
from worldhost.access.register import Register
from worldhost.rates import RateWindow
from worldhost.stage.figures import GESTURES, WARDROBE
from worldhost.stage.props import Prop
from worldhost.stage.scene import Backdrop
from worldhost.text.catalogue import ENGLISH
from worldhost.text.folding import one_line
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.crowd import Crowd
from worldhost.worlds.builtin.fanout import CROWD, Client, Fanout
from worldhost.worlds.builtin.framing import Packet
from worldhost.worlds.builtin.presence import GracePeriods
from worldhost.worlds.builtin.sight import SharedView

NAME = port.BUILT_IN
_REMEMBERED_PEOPLE = 2000  # whose last line's number is kept for their return
_GESTURES_A_SECOND = 20  # of a whole room; nobody could follow more
_COUNT_SECONDS = 1.0
_PONG, _FIGURES = Packet(wire.Pong()), Packet(wire.Figures(WARDROBE))


@dataclass(eq=False, slots=True)
class WebGuest:
    id: str
    name: str
    host: bool
    client: Client
    role: Host | None = None


class BuiltinWorld:
    abilities = port.Abilities(
        shows_chat=False,
        languages=True,
        translations=True,
        cues=True,
        bulletin=True,
        tags=True,
        codes=True,
        names=True,
        takes_back=True,
        figures=True,
    )

    def __init__(self, backdrop: Backdrop, register: Register | None = None) -> None:
        self.guests: dict[str, WebGuest] = {}  # those who are connected
        self.screens: set[Client] = set()
        self.register = register or Register()
        self.presence = GracePeriods(self._gone)
        # The endpoint sets these four.
        self.address: Callable[[], str] = str
        self.language: Callable[[], str] = lambda: ENGLISH  # the room's
        self.on_open: Callable[[], None] = lambda: None
        self.on_close: Callable[[], None] = lambda: None
        self._emit: Callable[[port.Event], None] | None = None
        self._language = ""  # the room's, as screens were last told
        self._sight = SharedView(backdrop)
        self._fanout = Fanout()
        self._late_hud: asyncio.TimerHandle | None = None
        self._crowd = Crowd(backdrop.crowd, lambda people: self._fanout.broadcast(Packet(people)))
        self._people = Packet(wire.People())  # kept for the next newcomer, with its encodings
        self._gestures = RateWindow(_GESTURES_A_SECOND, 1)
        self._heard: OrderedDict[str, int] = OrderedDict()

    @property
    def is_open(self) -> bool:
        return self._emit is not None

    async def run(self, emit: Callable[[port.Event], None]) -> None:
        self._emit = emit
        try:
            emit(port.WorldUp())
            self.on_open()
            await asyncio.Event().wait()
        finally:
            self._emit = None
            self.on_close()
            self.presence.clear()
            self._crowd.clear()
            await self.register.saved()

    def set_backdrop(self, backdrop: Backdrop, hung: tuple[Prop, ...] = ()) -> None:
        """`hung` are props that belong to the place, and not to a game."""
        if (backdrop, hung) != (self._sight.backdrop, self._sight.hung):
            self._fanout.broadcast(self._sight.set_backdrop(backdrop, hung))
            self._crowd.set_ground(backdrop.crowd)

    # From the room

    def send(self, commands: Sequence[port.Command]) -> None:
        sight, broadcast = self._sight, self._fanout.broadcast
        self._follow_language()
        for command in commands:
            match command:
                case port.Line(to=None):
                    broadcast(sight.say(command), is_echo=command.answered)
                case port.Change():
                    broadcast(sight.change(command))
                case port.ShowTranslations():
                    broadcast(sight.translate(command))
                case port.ShowHud():
                    self._show_hud(command)
                case port.ShowView(to=None):
                    broadcast(sight.show_view(command))
                case port.ShowBulletin():
                    for packet in sight.show_bulletin(command):
                        broadcast(packet)
                    self._crowd.follow(command.bulletin, sight.props)
                    if not sight.is_lobby:
                        self._send_late_hud()
                case port.ShowGesture():
                    self._gesture(command)
                case port.PlayCue():
                    self._cue(command)
                case port.TakeBack():
                    self._take_back(command)
                case port.Reset():
                    broadcast(sight.reset(command))
                case _:
                    self._send_about_one(command)
        self._crowd.publish()

    def _show_hud(self, shown: port.ShowHud) -> None:
        """While a crowd streams into a lobby, all are told its count once a second, and not at each entry."""
        self._sight.show_hud(shown)
        if not self._sight.is_lobby or len(self.guests) < CROWD or shown.hud.seconds is not None:
            self._fanout.broadcast(self._sight.status())
        elif self._late_hud is None:
            self._late_hud = asyncio.get_running_loop().call_later(_COUNT_SECONDS, self._send_late_hud)

    def _send_late_hud(self) -> None:
        if self._late_hud:
            self._late_hud.cancel()
            self._late_hud = None
            self._fanout.broadcast(self._sight.status())

    def _follow_language(self) -> None:
        if (language := self.language()) != self._language:
            for screen in self.screens:  # its board is in the room's language, so all the rest must be
                self._set_language(screen, language)
            self._language = language

    def _send_about_one(self, command: port.Command) -> None:
        match command:
            case port.Line(to=str(person)):
                self._whisper(person, command)
            case port.ShowPersonal():
                self._tell(command.to, Packet(wire.Yours(command.personal)))
            case port.ShowView(to=str(person)):
                self._tell(person, Packet(wire.View(command.view, private=True)))
            case port.ShowTag():
                self._crowd.tag(command.person, command.tag)
            case port.Dress():
                self._dress(command)
            case port.SetLanguage() if command.person in self.guests:
                self._set_language(self.guests[command.person].client, command.language)
            case port.TellCode() if command.person in self.guests:
                self._tell_code(self.guests[command.person])
            case port.ShowName():
                self._rename(command.person, command.name)
            case port.Forget():
                self.register.forget(command.person)
            case port.Eject():
                self.register.take_pass(command.person)
                self.eject(command.person, wire.Refused("ejected", command.reason))

    def _whisper(self, person: str, line: port.Line) -> None:
        chat = wire.Chat(line.text, line.speaker, line.colour, private=True, routine=line.routine)
        if guest := self.guests.get(person):
            self._fanout.send(guest.client, Packet(chat))
        else:
            self.presence.keep(person, chat)

    def _take_back(self, taken: port.TakeBack) -> None:
        unsaid = self._sight.take_back(taken)
        self._fanout.broadcast(unsaid)
        for client in [guest.client for guest in self.guests.values() if taken.mentions]:
            if client.form.take(unsaid):
                self._fanout.send(client, self._sight.history(client.form, self.language()))

    def _rename(self, person: str, name: str) -> None:
        self._crowd.rename(person, name)
        self.register.rename(person, name)
        if guest := self.guests.get(person):
            guest.name = name
            self._tell(person, Packet(wire.Named(name)))

    def _gesture(self, shown: port.ShowGesture) -> None:
        if self._gestures.admit(time.monotonic()):
            person = self._crowd.shown_as(shown.name)
            emote = wire.Emote(shown.gesture, shown.name, GESTURES[shown.gesture], person)
            self._fanout.broadcast(Packet(emote))

    def _dress(self, dress: port.Dress) -> None:
        if look := self._crowd.dress(dress.person, dress.mask, dress.colour):
            self.register.dress(dress.person, look)

    def _cue(self, played: port.PlayCue) -> None:
        others = {language: Packet(wire.Cued(cue)) for language, cue in played.translations.items()}
        packet = Packet(wire.Cued(played.cue), others)
        if played.to is None:
            self._fanout.broadcast(packet)
        else:
            self._tell(played.to, packet)

    def _set_language(self, client: Client, language: str) -> None:
        if language != client.form.language:
            self._fanout.remove(client)
            client.form = client.form._replace(language=language)
            self._fanout.add(client, self._sight.status().read_in(language), *self._sight.extras(client.form))
            self._fanout.send(client, Packet(wire.Language(language)))

    def _tell_code(self, guest: WebGuest) -> None:
        code, link = self._code_and_link(guest)
        self.notify(guest, "your_code" if code else "host_has_no_code", "gold", code=code, link=link)

    # From the endpoint

    def admit(self, guest: WebGuest, token: str, title: str, language: str = "") -> None:
        """They get all that is in view, and then every change. `language` is the one that they named."""
        client, form = guest.client, guest.client.form
        if earlier := self.guests.pop(guest.id, None):
            self._fanout.remove(earlier.client)
            earlier.client.refuse(refusal(earlier.client.form.language, "replaced"))
        missed = self.presence.stop_waiting(guest.id, host=guest.host)
        look = self._crowd.look_for(self.register.look_of(guest.id))
        self.register.dress(guest.id, look)
        self._crowd.add(guest.id, guest.name, look, host=guest.host, bot=form.bot)
        self.guests[guest.id] = guest
        heard, (code, link) = self._heard.get(guest.id, 0), self._code_and_link(guest)
        who = (guest.id, guest.name, token, title, guest.host, heard, code, link)
        self._show_all(client, wire.Welcome(wire.VERSION, *who, form.language, bool(self.screens)))
        for line in missed:
            self._fanout.send(client, Packet(line))
        self._report(port.Entered(guest.id, guest.name, guest.host, form.bot, language))

    def dismiss(self, guest: WebGuest, *, dozes: bool = False) -> None:
        """Their connection has ended. The room hears of it only if they stay away."""
        if self.guests.get(guest.id) is guest:
            del self.guests[guest.id]
            self._fanout.remove(guest.client)
            self.presence.wait_for(guest.id, host=guest.host, dozes=dozes)

    def eject(self, person: str, reason: wire.Refused) -> None:
        if guest := self.guests.get(person):
            self.dismiss(guest)
            guest.client.refuse(reason)
        if person in self.presence:
            self.presence.stop_waiting(person)
            self.presence.attending.discard(person)
            self._gone(person)

    def attend(self, person: str, name: str) -> None:
        """A host is present through a console, whichever room it shows."""
        is_new = person not in self.guests and person not in self.presence
        self.presence.attending.add(person)
        if is_new:
            self._report(port.Entered(person, name, host=True))

    def stop_attending(self, person: str) -> None:
        self.presence.attending.discard(person)
        if person not in self.guests:
            self.presence.wait_for(person, host=True)

    def add_screen(self, client: Client, title: str, token: str = "") -> None:
        if not self.screens:
            self._fanout.broadcast(Packet(wire.Screens(True)))
        self.screens.add(client)
        self._show_all(
            client,
            wire.Welcome(
                wire.VERSION,
                "",
                "",
                token,
                title,
                link=self.address(),
                language=client.form.language,
                screens=True,
            ),
        )

    def remove_screen(self, client: Client) -> None:
        if client in self.screens:
            self.screens.remove(client)
            self._fanout.remove(client)
            if not self.screens:
                self._fanout.broadcast(Packet(wire.Screens(False)))

    def receive(self, guest: WebGuest, message: wire.FromClient) -> None:
        if self.guests.get(guest.id) is not guest:
            return
        match message:
            case wire.Say() | wire.Whisper():
                self._hear(guest, message)
            case wire.Click():
                self._report(port.Clicked(guest.id, message.prop))
            case wire.Move():
                self._crowd.move(guest.id, message)
            case wire.Ping():
                self._fanout.send(guest.client, _PONG)

    def confirm(self, guest: WebGuest, number: int) -> None:
        if number:
            self._heard[guest.id] = number
            self._heard.move_to_end(guest.id)
            if len(self._heard) > _REMEMBERED_PEOPLE:
                self._heard.popitem(last=False)
            self._fanout.send(guest.client, Packet(wire.Heard(number)), is_echo=True)

    def notify(self, guest: WebGuest, key: str, colour: str, /, **values: object) -> None:
        """A private line of the world's own."""
        self._tell(guest.id, Packet(wire.Chat(guest.client.text(key, **values), "", colour, private=True)))

    def _hear(self, guest: WebGuest, line: wire.Say | wire.Whisper) -> None:
        """A public line is shown only when the room, which knows of floods and mutes, sends it back."""
        self.confirm(guest, line.n)
        if len(line.text) > wire.MAX_LINE_CHARACTERS:
            self.notify(guest, "line_too_long", "red", limit=wire.MAX_LINE_CHARACTERS)
        elif not (text := one_line(line.text)):
            return
        elif isinstance(line, wire.Whisper):
            self._tell(guest.id, Packet(wire.Chat(text, guest.name, private=True)))
            self._report(port.Whispered(guest.id, text))
        else:
            self._report(port.Said(guest.id, text))

    def _show_all(self, client: Client, welcome: wire.Welcome) -> None:
        sight, form = self._sight, client.form
        if self._people.message != (people := wire.People(tuple(self._crowd.avatars.values()))):
            self._people = Packet(people)
        shared = filter(None, map(form.take, (sight.status(), _FIGURES, self._people)))
        self._fanout.add(client, Packet(welcome), sight.snapshot(), *sight.extras(form), *shared)
        self._fanout.send(client, sight.history(form, self.language()))

    def _code_and_link(self, guest: WebGuest) -> tuple[str, str]:
        known = None if guest.host else self.register.get(guest.id)
        return (known.code, f"{self.address()}#code={known.code}") if known else ("", "")

    def _gone(self, person: str) -> None:
        self._crowd.remove(person)
        if person not in self.presence.attending:
            self._report(port.Left(person))

    def _report(self, event: port.Event) -> None:
        if self._emit:
            self._emit(event)

    def _tell(self, person: str, packet: Packet) -> None:
        if guest := self.guests.get(person):
            self._fanout.send(guest.client, packet)
