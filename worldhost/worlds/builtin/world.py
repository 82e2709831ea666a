"""The built-in world of one room: it keeps what is in view, and passes messages to and from its clients."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from worldhost import port
from worldhost.chat.folding import one_line
from worldhost.chat.rates import Windows
from worldhost.stage.hud import Hud
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire
from worldhost.wire.mirror import patch_between
from worldhost.worlds.builtin.crowd import Crowd
from worldhost.worlds.builtin.fanout import Client, Fanout
from worldhost.worlds.builtin.framing import PING_FRAME, Packet

NAME = "web"
PING_SECONDS = 20.0  # a client that is silent for three of these is dropped
_HISTORY_LINES = 30
_REMEMBERED_PEOPLE = 2000  # whose last line's number is kept for their return
_PONG = Packet(wire.Pong())


@dataclass(eq=False, slots=True)
class Guest:
    id: str
    name: str
    host: bool
    client: Client
    silences: int = 0
    muted: bool = False


class BuiltinWorld:
    abilities = port.Abilities()

    def __init__(self, backdrop: Backdrop) -> None:
        self.guests: dict[str, Guest] = {}
        self._backdrop = backdrop
        self._emit: Callable[[port.Event], None] | None = None
        self._fanout = Fanout()
        self._crowd = Crowd(backdrop.crowd, self._broadcast)
        self._props: dict[str, Prop] = {}
        self._groups: tuple[Group, ...] = ()
        self._snapshot: Packet | None = None
        self._view: Packet | None = None
        self._hud, self._hud_at = Hud(), 0.0
        self._history: deque[wire.Chat] = deque(maxlen=_HISTORY_LINES)
        self._heard: OrderedDict[str, int] = OrderedDict()
        self._floods = Windows()

    @property
    def is_open(self) -> bool:
        return self._emit is not None

    async def run(self, emit: Callable[[port.Event], None]) -> None:
        self._emit = emit
        emit(port.WorldUp())
        try:
            while True:
                await asyncio.sleep(PING_SECONDS)
                self._ping()
        finally:
            self._emit = None
            for guest in list(self.guests.values()):
                self.dismiss(guest, wire.Refused("closing", "The room is closing."))

    def set_backdrop(self, backdrop: Backdrop) -> None:
        if backdrop != self._backdrop:
            self._backdrop, self._snapshot = backdrop, None
            self._fanout.broadcast(self._whole_view())

    # From the room

    def send(self, commands: Sequence[port.Command]) -> None:
        for command in commands:
            match command:
                case port.Line(to=None):
                    self._say(wire.Chat(command.text, command.speaker, command.colour))
                case port.Line(to=str(person)):
                    self._tell(person, wire.Chat(command.text, command.speaker, command.colour, private=True))
                case port.Change():
                    self._change(command)
                case port.ShowHud():
                    self._hud, self._hud_at = command.hud, time.monotonic()
                    self._broadcast(wire.Status(command.hud))
                case port.ShowPersonal():
                    self._tell(command.to, wire.Yours(command.personal))
                case port.ShowView(to=None):
                    self._view = Packet(wire.View(command.view), for_bots=True)
                    self._fanout.broadcast(self._view)
                case port.ShowView(to=str(person)):
                    self._tell(person, wire.View(command.view, private=True))
                case port.Reset():
                    self._props = {prop.id: prop for prop in command.props}
                    self._groups, self._snapshot = command.groups, None
                    self._fanout.broadcast(self._whole_view())
                case port.Mute() if command.person in self.guests:
                    self.guests[command.person].muted = command.muted
                case port.Eject() if command.person in self.guests:
                    self.dismiss(self.guests[command.person], wire.Refused("ejected", command.reason))

    def _change(self, change: port.Change) -> None:
        known = self._props
        added = tuple(prop for prop in change.props if prop.id not in known)
        patched = tuple(patch_between(known[prop.id], prop) for prop in change.props if prop.id in known)
        removed = tuple(id for id in change.removed if known.pop(id, None))
        known.update((prop.id, prop) for prop in change.props)
        if change.groups is not None:
            self._groups = change.groups
        self._snapshot = None
        self._broadcast(wire.Changed(added, patched, removed, change.groups))

    def _whole_view(self) -> Packet:
        if self._snapshot is None:
            props = tuple(self._props[id] for id in sorted(self._props))
            self._snapshot = Packet(wire.Snapshot(self._backdrop, props, self._groups))
        return self._snapshot

    # From clients

    def admit(self, guest: Guest, token: str, title: str) -> None:
        """They get all that is in view, and from then on every change."""
        client = guest.client
        if earlier := self.guests.pop(guest.id, None):
            guest.muted = earlier.muted
            self._fanout.remove(earlier.client)
            earlier.client.refuse(wire.Refused("replaced", "You have entered this room in another window."))
        self._crowd.add(guest.id, guest.name, host=guest.host, bot=client.form.bot)
        self.guests[guest.id] = guest
        heard = self._heard.get(guest.id, 0)
        welcome = wire.Welcome(wire.VERSION, guest.id, guest.name, token, title, guest.host, heard)
        self._fanout.add(client, Packet(welcome), self._whole_view())
        self._tell(guest.id, wire.Status(self._hud.after(time.monotonic() - self._hud_at)))
        self._tell(guest.id, wire.People(tuple(self._crowd.avatars.values())))
        self._tell(guest.id, wire.History(tuple(self._history)))
        if self._view:
            self._fanout.send(client, self._view)
        self._report(port.Entered(guest.id, guest.name, guest.host, client.form.bot))

    def dismiss(self, guest: Guest, refusal: wire.Refused | None = None) -> None:
        if self.guests.get(guest.id) is not guest:
            return
        del self.guests[guest.id]
        self._fanout.remove(guest.client)
        self._crowd.remove(guest.id)
        if refusal:
            guest.client.refuse(refusal)
        self._report(port.Left(guest.id))

    def receive(self, guest: Guest, message: wire.FromClient) -> None:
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

    def _hear(self, guest: Guest, line: wire.Say | wire.Whisper) -> None:
        if line.n:
            self._heard[guest.id] = line.n
            self._heard.move_to_end(guest.id)
            if len(self._heard) > _REMEMBERED_PEOPLE:
                self._heard.popitem(last=False)
            self._fanout.send(guest.client, Packet(wire.Heard(line.n)), is_echo=True)
        text = one_line(line.text[: wire.MAX_LINE_CHARACTERS])
        if len(line.text) > wire.MAX_LINE_CHARACTERS:
            notice = f"That line is over {wire.MAX_LINE_CHARACTERS} characters. Type a shorter one."
            self._tell(guest.id, wire.Chat(notice, colour="red", private=True))
        elif text:
            # The room counts the same lines, ignores the same ones, and says why.
            shown = guest.host or (self._floods.admit(guest.id, time.monotonic()) and not guest.muted)
            if isinstance(line, wire.Whisper):
                self._tell(guest.id, wire.Chat(text, guest.name, private=True))
            elif shown:
                self._say(wire.Chat(text, guest.name), is_echo=True)
            self._report((port.Whispered if isinstance(line, wire.Whisper) else port.Said)(guest.id, text))

    def _ping(self) -> None:
        for guest in self.guests.values():
            guest.silences += 1
            if guest.silences > 3:
                guest.client.transport.abort()
            elif guest.silences > 1:
                guest.client.write(PING_FRAME)

    def _report(self, event: port.Event) -> None:
        if self._emit:
            self._emit(event)

    def _say(self, line: wire.Chat, *, is_echo: bool = False) -> None:
        self._history.append(line)
        self._fanout.broadcast(Packet(line), is_echo=is_echo)

    def _broadcast(self, message: wire.FromDaemon) -> None:
        self._fanout.broadcast(Packet(message))

    def _tell(self, person: str, message: wire.FromDaemon) -> None:
        if guest := self.guests.get(person):
            self._fanout.send(guest.client, Packet(message))
