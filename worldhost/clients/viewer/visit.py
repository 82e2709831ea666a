"""One person's visit to a room: what they know of it, and what their typing and clicks send."""

import unicodedata
from collections import deque
from collections.abc import Callable, Sequence
from typing import Protocol
from urllib.parse import urljoin, urlsplit

from msgspec import structs

from worldhost.clients.viewer.typed_line import TypedLine
from worldhost.stage import fonts
from worldhost.stage.hud import clock_text
from worldhost.stage.picking import Picking
from worldhost.stage.props import Prop
from worldhost.text.languages import choose_language
from worldhost.text.wording import words_in
from worldhost.wire import messages as wire
from worldhost.wire.connection import Arrival, Lost, NotSent
from worldhost.wire.mirror import Mirror

_KEPT_LINES = 500


class Sender(Protocol):
    address: str

    def say(self, text: str, *, whisper: bool = False) -> None: ...

    def send(self, message: wire.FromClient) -> None: ...


class Visit:
    def __init__(self, sender: Sender, open_page: Callable[[str], object], language: str = "") -> None:
        self.speak(language)
        self.mirror = Mirror()
        self.entry = TypedLine()
        self.chat: deque[wire.Chat] = deque(maxlen=_KEPT_LINES)
        self.lines_heard = 0
        self.whispering = False
        self.picking = Picking()
        self.trouble = self.words("connecting")  # why what is shown may be out of date
        self.sender = sender
        self._open_page = open_page
        self._has_history = self._lacks_letters = False

    def speak(self, language: str) -> None:
        self.words = words_in(choose_language(language), "viewer", "screen")

    def receive(self, arrivals: Sequence[Arrival]) -> None:
        for arrival in arrivals:
            match arrival:
                case Lost():
                    self.trouble = self.words("lost")
                    self.picking.picked.clear()
                    self._has_history = True
                case NotSent():
                    self.note(self.words("not_sent", text=arrival.text), "red")
                case wire.Waiting():
                    self.trouble = arrival.text
                case wire.Chat():
                    self._log(arrival)
                case wire.Unsaid():
                    self.chat = deque((line for line in self.chat if not arrival.covers(line)), _KEPT_LINES)
                    self._has_history &= bool(arrival.name)
                case wire.History() if not self._has_history:
                    told = (line for line in arrival.lines if not line.routine)
                    self.chat = deque([*told, *self.chat], maxlen=_KEPT_LINES)
                    self._has_history = True
                case _:
                    self.mirror.apply(arrival)
                    if isinstance(arrival, wire.Snapshot):
                        self.trouble = ""
                    elif isinstance(arrival, wire.Welcome | wire.Language) and arrival.language:
                        self.speak(arrival.language)
        self._check_letters(arrivals)
        self.picking.follow(self.mirror.personal, self.props() if self.picked else None)

    @property
    def picked(self) -> list[Prop]:
        return self.picking.picked

    @property
    def prompt(self) -> str:
        """What this person can do now, or how long until they can."""
        personal, left = self.mirror.personal, self.mirror.wait_left
        if personal.wait is None:
            return personal.prompt
        time = clock_text(left) if left > 59 else f"0:{clock_text(left):0>2}"
        return personal.wait.during.replace("%s", time) if left else personal.wait.after

    def _check_letters(self, arrivals: Sequence[Arrival]) -> None:
        """Once, and not for the public chat, where a guest could type any letter at all."""
        if self._lacks_letters:
            return
        texts = [
            line.text for line in arrivals if isinstance(line, wire.Chat) and line.private and not line.name
        ]
        if any(isinstance(arrival, wire.Snapshot | wire.Changed) for arrival in arrivals):
            texts += [prop.face.text for prop in self.mirror.props.values()]
        if fonts.missing_letters("".join(texts)):
            self._lacks_letters = True
            remedy = fonts.font_remedy().worded(self.words.language)
            self.note(f"{self.words('missing_letters')} {remedy}", "red")

    def note(self, text: str, colour: str = "grey") -> None:
        """A line of the viewer's own in the chat."""
        self._log(wire.Chat(text, colour=colour, private=True))

    def props(self) -> dict[str, Prop]:
        """All that this person sees, with the countdown on the clocks."""
        props = {id: self.mirror.reworded.get(id, prop) for id, prop in self.mirror.props.items()}
        props.update((prop.id, prop) for prop in self.mirror.personal.props)
        if (seconds := self.mirror.hud.seconds) is not None:
            for clock in [prop for prop in props.values() if prop.clock]:
                face = structs.replace(clock.face, text=clock_text(seconds))
                props[clock.id] = structs.replace(clock, face=face, motion="")
        return props

    def can_pick(self, prop: Prop) -> bool:
        return self.picking.can_pick(prop)

    def can_click(self, prop: Prop) -> bool:
        return prop.clickable or bool(prop.link) or self.can_pick(prop)

    def click(self, prop: Prop) -> None:
        if self.can_pick(prop):
            if line := self.picking.tap(prop):
                self.sender.say(line)
            return
        if prop.link:
            self._follow(prop.link)
        if prop.clickable:
            self.sender.send(wire.Click(prop.id))

    def is_secret(self, line: str) -> bool:
        """A secret command is whispered unasked, and so is an answer where answers are private (rule A8)."""
        personal, typed = (
            self.mirror.personal,
            "".join(unicodedata.normalize("NFKC", line).casefold().split()),
        )
        if typed.startswith("!"):
            return typed.startswith(tuple(command.casefold() for command in personal.secret))
        return personal.whisper and not personal.one_line and any(map(str.isalpha, typed))

    def submit(self) -> None:
        line, whispering = self.entry.take(), self.whispering
        self.whispering = whispering and not line
        command, _, rest = line.partition(" ")
        if command.lower() != "/w":
            if line:
                self.sender.say(line, whisper=whispering or self.is_secret(line))
        elif rest.strip():
            self.sender.say(rest.strip(), whisper=True)
        else:
            self.note(self.words("empty_whisper"))

    def _log(self, line: wire.Chat) -> None:
        if not line.routine:
            self.chat.append(line)
            self.lines_heard += 1

    def _follow(self, link: str) -> None:
        """A daemon may open its own pages on this machine, and nothing else."""
        try:
            page = urljoin(self.sender.address, link)
            own = urlsplit(page)[:2] == urlsplit(self.sender.address)[:2]
        except ValueError:
            own = False
        if own:
            self.note(self.words("opening", page=page))
            self._open_page(page)
        else:
            self.note(self.words("points_away", link=link))
