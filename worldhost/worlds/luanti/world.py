"""A room's Luanti world: it turns the mod's events into the room's, and the room's commands into orders."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence

from worldhost import port
from worldhost.errors import UserError
from worldhost.stage.hud import LINE_COLOURS, Hud
from worldhost.stage.props import Prop
from worldhost.text.folding import one_line
from worldhost.text.languages import choose_language
from worldhost.text.wording import Phrase
from worldhost.worlds.luanti.bridge import ModBridge
from worldhost.worlds.luanti.forms import key_of
from worldhost.worlds.luanti.guests import LuantiGuest, mod_words
from worldhost.worlds.luanti.messages import (
    Event,
    ModClicked,
    ModEject,
    ModEntered,
    ModHello,
    ModLeft,
    ModLine,
    ModMute,
    ModPlaced,
    ModPressed,
    ModRemoved,
    ModSaid,
    ModSay,
    ModStatus,
    ModWhispered,
    Order,
)
from worldhost.worlds.luanti.place import WallPlacement, place_before
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.luanti.textures import ring_texture
from worldhost.worlds.luanti.wall import WallBuilder
from worldhost.worlds.polling.link import Bookmark, PollingLink

# Luanti writes its chat on the bare sky, where a pale blue or grey is lost.
CHAT_COLOURS = LINE_COLOURS | {"blue": "#1238e8", "grey": "#e8eaf0"}
_FAREWELL_SECONDS = 2.0

Job = port.Command | ModPlaced | ModRemoved
log = logging.getLogger(__name__)


class LuantiWorld:
    # The mod counts down in the HUD. The clock on the wall is left to the outbox.
    abilities = port.Abilities(counts_down=False, line_bytes=2000, languages=True, translations=True)

    def __init__(self, settings: LuantiSettings, site: port.Site) -> None:
        self.bookmark = Bookmark(site.data / "heard.txt")
        self.words = mod_words(site.language)
        self._settings, self._site = settings, site
        self._placing = WallPlacement(settings, site.data)
        self._emit: Callable[[port.Event], None] = lambda event: None
        self._link: PollingLink[Order] | None = None
        self._jobs: asyncio.Queue[Sequence[Job]] = asyncio.Queue()
        self._worker: asyncio.Task[None] | None = None
        self._builder = WallBuilder(None)
        self._guests: dict[str, LuantiGuest] = {}
        self._status = port.ShowHud(Hud())

    async def run(self, emit: Callable[[port.Event], None]) -> None:
        self._emit = emit
        async with ModBridge(self._settings, self).listening():
            try:
                await asyncio.Future()
            finally:
                await self._deliver_the_rest()
                self._drop_link()

    def send(self, commands: Sequence[port.Command]) -> None:
        if self._link:
            self._jobs.put_nowait(commands)

    # From the bridge

    def linked(self, link: PollingLink[Order], hello: ModHello) -> None:
        self._drop_link()
        self._link, self._builder = link, WallBuilder(self._placing.place)
        self._worker = asyncio.create_task(self._work(link, self._jobs))
        for name in hello.unclaimed:
            log.warning(
                "%s: anybody can take the host's name '%s' in Luanti. Register it.", self._site.room, name
            )
        self._emit(port.WorldUp())
        for person in sorted(hello.people, key=lambda person: person.name):
            self._enter(person, is_new=False)

    def unlinked(self, reason: Phrase) -> None:
        self._drop_link()
        self._emit(port.WorldDown(reason))

    def hear(self, event: Event) -> None:
        guest = self._guests.get(event.name)
        match event:
            case ModEntered():
                self._enter(event, is_new=guest is None)
            case ModPlaced() | ModRemoved():
                self._jobs.put_nowait([event])
            case ModLeft() if guest:
                del self._guests[guest.name]
                self._emit(port.Left(guest.name))
            case ModSaid() if guest:
                self._emit(port.Said(guest.name, event.text))
            case ModWhispered() if guest:
                self._emit(port.Whispered(guest.name, event.text))
            case ModClicked() if guest and (prop := self._builder.props.get(event.prop)):
                self._click(guest, prop)
            case ModPressed() if guest:
                self._press(guest, event.key)

    def _enter(self, person: ModEntered, *, is_new: bool) -> None:
        language = choose_language(person.language, "")
        guest = self._guests.setdefault(
            person.name, LuantiGuest(person.name, language=language or self._site.language)
        )
        if person.host and not self._placing.place:
            self.send([port.Line(guest.words("luanti_no_wall"), person.name, "gold")])
        elif is_new:
            self.send([port.Line(guest.words("luanti_greeting"), person.name, "grey")])
        self._emit(port.Entered(person.name, person.name, person.host, language=language))

    def _click(self, guest: LuantiGuest, prop: Prop) -> None:
        if prop.link:
            self.send([port.Line(f"{prop.label}: {self._site.address}{prop.link}", guest.name, "grey")])
        elif self._link and guest.picking.can_pick(prop):
            line = guest.picking.tap(prop)
            self._link.post([guest.yours(self._builder), *([ModSay(guest.name, line)] if line else [])])
        else:
            self._emit(port.Clicked(guest.name, prop.id))

    def _press(self, guest: LuantiGuest, key: str) -> None:
        props = {
            key_of(prop): prop for prop in (*self._builder.palette(), *guest.personal.props) if prop.clickable
        }
        lines = {key_of(button): button.line for button in guest.personal.buttons}
        if key in props:
            self._click(guest, props[key])
        elif key in lines:
            self._emit(port.Whispered(guest.name, lines[key]))

    # To the bridge

    async def _work(self, link: PollingLink[Order], batches: asyncio.Queue[Sequence[Job]]) -> None:
        """Faces are drawn off the event loop, and what follows them waits its turn."""
        while True:
            orders: list[Order] = []
            for job in await batches.get():
                try:
                    orders += await self._orders_for(job)
                except Exception:
                    log.exception("%s: a %s could not be sent to Luanti", self._site.room, type(job).__name__)
            link.post(orders)
            batches.task_done()

    async def _orders_for(self, job: Job) -> Sequence[Order]:
        match job:
            case port.Line(speaker=""):
                return self._lines(job)
            case port.Line():
                return [ModLine(one_line(f"<{job.speaker}> {job.text}"), "#ffffff", job.to)]
            case port.Reset():
                self._builder.groups = job.groups
                return [await asyncio.to_thread(self._builder.reset, job.props)]
            case port.Change():
                return await self._change(job)
            case port.ShowTranslations():
                return self._translate(job)
            case port.ShowHud(hud, others):
                texts = {language: one_line(own.status) for language, own in others.items()}
                times = hud.seconds, hud.game_seconds, hud.paused
                self._status = job
                stale = [guest for guest in self._guests.values() if guest.take_cards(job)]
                status = ModStatus(one_line(hud.status), ring_texture(), *times, texts)
                return [status, *(guest.yours(self._builder) for guest in stale)]
            case port.SetLanguage() if guest := self._guests.get(job.person):
                guest.language = job.language or self._site.language
                guest.take_cards(self._status)
                return guest.show(guest.personal, self._builder)
            case port.ShowPersonal() if guest := self._guests.get(job.to):
                return guest.show(job.personal, self._builder)
            case port.Mute():
                return [ModMute(job.person, job.muted)]
            case port.Eject():
                return [_line(job.reason, job.person, "red"), ModEject(job.person)]
            case ModPlaced() | ModRemoved():
                return await self._move_wall(job)
        return []

    def _translate(self, shown: port.ShowTranslations) -> list[Order]:
        """Only a form's palette follows a guest's language. The wall is the same for all."""
        builder = self._builder
        before = {language: builder.palette(language) for language in shown.props}
        builder.translations = shown.props
        stale = {language for language, palette in before.items() if builder.palette(language) != palette}
        return [
            form for guest in self._guests.values() if guest.language in stale for form in guest.form(builder)
        ]

    def _lines(self, line: port.Line) -> list[ModLine]:
        texts = {line.to: line.text}
        if line.to is None and line.translations:
            texts = {
                name: line.translations.get(who.language, line.text) for name, who in self._guests.items()
            }
        return [_line(text, to, line.colour) for to, text in texts.items() if text]

    async def _change(self, change: port.Change) -> list[Order]:
        builder, palette = self._builder, self._builder.palette()
        if change.groups is not None:
            builder.groups = change.groups
        boxes = await asyncio.to_thread(builder.change, change.props, change.removed)
        guests = self._guests.values() if builder.palette() != palette else ()
        return [boxes, *(form for guest in guests for form in guest.form(builder))]

    async def _move_wall(self, wish: ModPlaced | ModRemoved) -> list[Order]:
        words = self._guests.get(wish.name, LuantiGuest(wish.name, language=self._site.language)).words
        place, done = None, words("luanti_wall_removed")
        if isinstance(wish, ModPlaced):
            place = place_before(wish.at, wish.look, self._settings.scale)
            position = ", ".join(f"{n:g}" for n in place.position)
            done = words("luanti_wall_placed", position=position, facing=place.facing)
        try:
            await asyncio.to_thread(self._placing.move, place)
        except UserError as error:
            log.error("%s: %s", self._site.room, error)
            return [_line(words("luanti_wall_unsaved"), wish.name, "red")]
        wall = await asyncio.to_thread(self._builder.move, place)
        rings = [guest.yours(self._builder) for guest in self._guests.values()]
        return [wall, *rings, _line(done, wish.name, "green")]

    async def _deliver_the_rest(self) -> None:
        """Such as the room's last words."""
        if link := self._link:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self._jobs.join()
                    await link.all_done.wait()

    def _drop_link(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._link, self._worker, self._jobs, self._guests = None, None, asyncio.Queue(), {}


def _line(text: str, to: str | None, colour: str) -> ModLine:
    return ModLine(one_line(text), CHAT_COLOURS.get(colour, CHAT_COLOURS["plain"]), to)
