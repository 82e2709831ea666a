"""A room's place in Second Life or OpenSimulator: the desk's events in, lines and props out."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Sequence

from aiohttp import web

from worldhost import port
from worldhost.stage.hud import Hud
from worldhost.text.folding import one_line
from worldhost.text.languages import choose_language
from worldhost.text.wording import Phrase
from worldhost.worlds.polling.link import Bookmark
from worldhost.worlds.secondlife.bridge import DeskBridge, DeskHello, Event
from worldhost.worlds.secondlife.guests import GridGuest
from worldhost.worlds.secondlife.painter import Painter
from worldhost.worlds.secondlife.settings import SecondLifeSettings, script_key
from worldhost.worlds.secondlife.voice import DeskChat

_FAREWELL_SECONDS = 2.5


class SecondLifeWorld:
    abilities = port.Abilities(counts_down=False, line_bytes=900, languages=True)

    def __init__(self, settings: SecondLifeSettings, site: port.Site) -> None:
        self.voice, self.painter = DeskChat(), Painter(1, settings.scale)
        self._settings, self._site = settings, site
        self._emit: Callable[[port.Event], None] = lambda event: None
        self._bridge: DeskBridge | None = None
        self._guests: dict[str, GridGuest] = {}
        self._status = port.ShowHud(Hud())

    async def run(self, emit: Callable[[port.Event], None]) -> None:
        self._emit, folder = emit, self._site.data
        key = await asyncio.to_thread(script_key, folder)
        bridge = self._bridge = DeskBridge(key, Bookmark(folder / "heard.txt"), self, self._site.language)
        try:
            await asyncio.Future()
        finally:
            self._emit = lambda event: None
            try:
                await self._deliver_the_rest(bridge)
            finally:
                self._bridge = None
                bridge.close()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if not self._bridge:
            raise web.HTTPServiceUnavailable(text="This room is not running.")
        return await self._bridge.serve(request)

    def send(self, commands: Sequence[port.Command]) -> None:
        if self._bridge and self._bridge.board.link:
            for command in commands:
                self._carry_out(command)
            self._bridge.news.set()

    # From the bridge

    def linked(self, hello: DeskHello) -> None:
        self.voice, self.painter, self._guests = DeskChat(), Painter(hello.prims, self._settings.scale), {}
        self._emit(port.WorldUp())

    def unlinked(self, reason: Phrase) -> None:
        self._emit(port.WorldDown(reason))

    def hear(self, event: Event) -> None:
        """Any event can be the first of an avatar, since the desk keeps them while the daemon restarts."""
        if event.kind == "leave":
            if self._guests.pop(event.avatar, None):
                self._emit(port.Left(event.avatar))
            return
        guest = self._guests.get(event.avatar) or self._enter(event)
        if event.kind == "say":
            self._emit(port.Said(guest.key, event.text))
        elif event.kind == "whisper":
            self._emit(port.Whispered(guest.key, event.text))
        elif event.kind == "touch":
            self._touch(guest, event.text)

    def _enter(self, event: Event) -> GridGuest:
        """By the account's name, since anybody can take any display name."""
        language = choose_language(event.language, "")
        guest = GridGuest(event.avatar, language or self._site.language, self._settings.channel)
        self._guests[guest.key] = guest
        name = one_line(event.account).removesuffix(" Resident") or guest.key[:8]
        is_host = self._settings.is_host(guest.key, event.account)
        self._tell(guest, [guest.words("sl_greeting", channel=str(guest.channel))])
        self._emit(port.Entered(guest.key, name, is_host, language=language))
        return guest

    def _touch(self, guest: GridGuest, name: str) -> None:
        prop = self.painter.touched(name) if name else guest.button
        if not prop:
            hud = self._status.translations.get(guest.language, self._status.hud)
            self._tell(guest, () if name else guest.summary(hud))
        elif prop.link:
            self._tell(guest, [f"{prop.label}: {self._site.address}{prop.link}"])
        elif not guest.picking.can_pick(prop):
            self._emit(port.Clicked(guest.key, prop.id))
        elif line := guest.picking.tap(prop):
            self._emit(port.Said(guest.key, line))
        else:
            key = "sl_picked" if prop in guest.picking.picked else "sl_unpicked"
            self._tell(guest, [guest.words(key, cube=prop.pick)])

    # To the bridge

    def _carry_out(self, command: port.Command) -> None:
        match command:
            case port.Line():
                self._say(command)
            case port.Reset():
                self.painter.reset(command.props)
            case port.Change():
                self.painter.change(command.props, command.removed)
            case port.ShowHud():
                self._status = command
                self.voice.show_status(command.hud.status)
            case port.ShowPersonal() if guest := self._guests.get(command.to):
                self._tell(guest, guest.show(command.personal))
            case port.SetLanguage() if guest := self._guests.get(command.person):
                guest.language = command.language or self._site.language
            case port.Eject() if guest := self._guests.pop(command.person, None):
                self._tell(guest, [command.reason])
                self._emit(port.Left(guest.key))

    def _say(self, line: port.Line) -> None:
        def worded(language: str) -> str:
            text = line.translations.get(language, line.text)
            return f"<{line.speaker}> {text}" if line.speaker and text else text

        if line.to is None:
            self.voice.announce(worded(""), {key: worded(who.language) for key, who in self._guests.items()})
        elif guest := self._guests.get(line.to):
            self._tell(guest, [worded(guest.language)])

    def _tell(self, guest: GridGuest, lines: Iterable[str]) -> None:
        for line in lines:
            self.voice.tell(guest.key, line)

    async def _deliver_the_rest(self, bridge: DeskBridge) -> None:
        """Such as the room's last words, if the desk is waiting for any."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL_SECONDS):
                while (link := bridge.board.link) and link.polls and self.voice.has_news:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
