"""An Active Worlds world behind the World protocol."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable, Sequence

from worldhost import port
from worldhost.errors import UserError
from worldhost.rates import Windows
from worldhost.text.cutting import split_line
from worldhost.text.wording import Wording, words_in
from worldhost.worlds.activeworlds import news, reasons
from worldhost.worlds.activeworlds.avatars import Avatars
from worldhost.worlds.activeworlds.builder import ObjectBuilder
from worldhost.worlds.activeworlds.constants import MAX_STRING_BYTES
from worldhost.worlds.activeworlds.coordinates import read_position
from worldhost.worlds.activeworlds.link import SdkLink
from worldhost.worlds.activeworlds.reasons import SdkError
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings
from worldhost.worlds.activeworlds.voice import ConsoleMessages

PROBE_SECONDS = 1.0
RECONNECT_SECONDS = 90.0  # the SDK tries by itself after 30
LOGIN_RETRY_SECONDS = (5.0, 120.0)  # doubling from the one to the other
FAREWELL_SECONDS = 1.0
_LINES_PER_SECOND = 20
_OWN_COMMANDS_PER_TEN_SECONDS = 3


class ActiveWorld:
    def __init__(self, settings: ActiveWorldsSettings, site: port.Site) -> None:
        self._settings, self._site = settings, site
        self._avatars = Avatars(settings)
        self._voice = ConsoleMessages(self._went, whole_world=settings.whole_world)
        self._builder = ObjectBuilder(settings, site, lambda: self._explain_wall(self._avatars.everyone()))
        self._asking = Windows(_OWN_COMMANDS_PER_TEN_SECONDS)
        self._emit: Callable[[port.Event], None] = lambda _: None
        self._languages: dict[str, str] = {}  # by person; public lines are in the room's
        self._up = False
        self._dropped = asyncio.Event()
        self._drop_code = reasons.CONNECTION_LOST
        self.abilities = port.Abilities(
            private_props=False,
            hud=False,
            counts_down=False,
            tick_seconds=settings.clock_seconds,
            line_bytes=MAX_STRING_BYTES,
            lines_per_second=_LINES_PER_SECOND,
            languages=True,
        )

    async def run(self, emit: Callable[[port.Event], None]) -> None:
        self._emit = emit
        password = self._settings.password(self._site.config_folder)
        wait, longest = LOGIN_RETRY_SECONDS
        while True:
            link = SdkLink(self._settings, self._site.config_folder, self._hear)
            try:
                await link.start()
                await link.connect()
                await link.log_in(password)
                await link.enter()
                wait = LOGIN_RETRY_SECONDS[0]
                await self._stay(link)
            except SdkError as error:
                if error.code in reasons.FINAL:
                    raise UserError(error.reason) from None
                emit(port.WorldDown(error.reason))
            finally:
                self._up = False
                self._avatars.clear()
                await link.close()
            await asyncio.sleep(wait)
            wait = min(2 * wait, longest)

    def send(self, commands: Sequence[port.Command]) -> None:
        for command in commands if self._up else ():
            match command:
                case port.Line(""):  # the end of a line that is longer in another language
                    pass
                case port.SetLanguage(person, language):
                    self._languages[person] = language
                case port.Line(text, None, colour, speaker):
                    # The brackets keep a guest of another world from passing for a citizen or the daemon.
                    line = f"<{speaker}> {text}" if speaker else text
                    self._voice.announce(self._avatars.sessions, line, colour)
                case port.Line(text, str(person), colour):
                    self._voice.tell(self._avatars.sessions_of(person), text, colour)
                case port.Reset() | port.Change():
                    self._builder.show(command)
                case port.Eject(person, reason):
                    self._tell(person, reason, "red")
                    asyncio.get_running_loop().call_soon(self._report, self._avatars.put_out(person))

    async def _stay(self, link: SdkLink) -> None:
        """The SDK reconnects without a word, so the bot keeps asking until it gets an answer."""
        loop = asyncio.get_running_loop()
        patience = loop.time() + RECONNECT_SECONDS
        while True:
            try:
                self._dropped.clear()
                rights = await link.appear()
                await self._builder.arrive(link, rights)
                self._voice.caretaker, patience = rights.caretaker, 0.0
                await self._serve(link)
            except SdkError as error:
                patience = patience or loop.time() + RECONNECT_SECONDS
                if error.code not in reasons.LINK_DOWN | reasons.BUSY or loop.time() > patience:
                    raise
                self._go_down(error)
            await asyncio.sleep(PROBE_SECONDS)

    async def _serve(self, link: SdkLink) -> None:
        self._voice.clear()
        self._up = True
        self._emit(port.WorldUp())
        self._report(self._avatars.everyone())
        jobs = (self._raise_when_dropped(), self._voice.run(link), self._builder.run(link))
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            next(task for task in tasks if task.done()).result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            with contextlib.suppress(SdkError, TimeoutError):  # such as "The daemon is stopping."
                async with asyncio.timeout(FAREWELL_SECONDS):
                    await self._voice.flush(link)

    async def _raise_when_dropped(self) -> None:
        await self._dropped.wait()
        raise SdkError(self._drop_code if self._drop_code in reasons.FINAL else reasons.CONNECTION_LOST)

    def _go_down(self, error: SdkError) -> None:
        was_up, self._up = self._up, False
        self._voice.clear()
        if was_up:
            self._emit(port.WorldDown(error.reason))

    def _hear(self, item: news.News) -> None:
        match item:
            case news.Came(session, name, citizen):
                self._report(self._avatars.add(session, name, citizen))
            case news.Went(session):
                self._went(session)
            case news.Spoke(session, name, text, whispered):
                self._report(self._avatars.notice(session, name, returning=text.startswith("!")))
                if (who := self._avatars.at(session)) and not self._answer(who, text):
                    self._report([(port.Whispered if whispered else port.Said)(who.person, text)])
            case news.Touched(session, name, identity):
                if (prop := self._builder.prop_of(identity)) and prop.clickable:
                    self._report(self._avatars.notice(session, name, returning=False))
                    if who := self._avatars.at(session):
                        self._report([port.Clicked(who.person, prop.id)])
            case news.Edited(identity):
                self._builder.edited(identity)
            case news.Dropped(code):
                self._avatars.clear()  # nobody's leaving will be told, and everyone's coming will be again
                self._drop_code = code
                self._dropped.set()
                self._go_down(SdkError(code))

    def _went(self, session: int) -> None:
        self._report(self._avatars.remove(session))

    def _report(self, events: Iterable[port.Event]) -> None:
        for event in events if self._up else ():
            self._emit(event)
            if isinstance(event, port.Entered):
                self._explain_wall([event])
            elif isinstance(event, port.Left):
                self._languages.pop(event.person, None)

    def _answer(self, who: port.Entered, line: str) -> bool:
        """Whether the line was one of this world's own commands, which the room never hears."""
        words = line.casefold().split()
        if words[:1] not in (["!where"], ["!wall"]):
            return False
        if not (who.host or self._asking.admit(who.person, asyncio.get_running_loop().time())):
            return True
        wording, address = self._words_for(who), self._site.address
        if words[0] == "!where":
            place = f"{self._settings.world} {read_position(self._settings.position)}"
            self._tell(who.person, wording("aw_where", place=place, address=address))
        elif who.host and words[1:] in (["on"], ["off"]):
            self._builder.switch(words[1] == "on")
            self._tell(who.person, wording("aw_wall_up" if self._builder.wanted else "aw_wall_down"))
            if not self._builder.wanted:
                self._explain_wall(self._avatars.everyone())
        else:
            hint = wording("aw_wall_switch", off="!wall off", on="!wall on") if who.host else ""
            self._tell(who.person, f"{wording('aw_wall_also', address=address)} {hint}")
        return True

    def _explain_wall(self, people: Iterable[port.Entered]) -> None:
        wanted, trouble = self._builder.wanted, self._builder.trouble
        for who in people if self._up and (trouble or not wanted) else ():
            words = self._words_for(who)
            self._tell(who.person, words("aw_no_wall", address=self._site.address), "gold")
            if who.host and wanted and trouble:
                retry = words("aw_wall_retry", on="!wall on")
                self._tell(who.person, f"{trouble.worded(words.language)} {retry}", "red")

    def _words_for(self, who: port.Entered) -> Wording:
        return words_in(self._languages.get(who.person) or self._site.language, "worlds")

    def _tell(self, person: str, text: str, colour: str = "grey") -> None:
        for part in split_line(text, MAX_STRING_BYTES):
            self._voice.tell(self._avatars.sessions_of(person), part, colour)
