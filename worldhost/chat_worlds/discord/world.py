"""A room in a Discord channel: it connects the bot, and reports what people type and press."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import discord

from worldhost.api.world import (
    Abilities,
    Command,
    Eject,
    Entered,
    Event,
    Line,
    Said,
    SetLanguage,
    ShowPersonal,
    Site,
    UserError,
    Whispered,
    WorldDown,
    WorldUp,
    phrase_in,
)
from worldhost.chat_worlds.chatters import Chatters
from worldhost.chat_worlds.discord.channel import ANSWER, PLAY, Channel
from worldhost.chat_worlds.discord.guests import LINE, DiscordGuest
from worldhost.chat_worlds.discord.setting_up import UNREACHABLE, new_client
from worldhost.chat_worlds.discord.settings import DiscordSettings, read_token

RESUME_SECONDS = 10.0  # a shorter drop makes nobody leave
FIRST_RETRY_SECONDS = 5.0
_LAST_RETRY_SECONDS = 600.0  # Discord resets a token that logs in a thousand times a day

log = logging.getLogger(__name__)


class DiscordWorld:
    abilities = Abilities(private_props=False, languages=True, bulletin=True, invites=True)

    def __init__(self, settings: DiscordSettings, site: Site) -> None:
        self._settings, self._site, self._channel = settings, site, Channel(site)
        self._guests: dict[str, DiscordGuest] = {}
        self._is_up, self._delay = False, FIRST_RETRY_SECONDS
        self._posting: asyncio.Task[None] | None = None
        self._dropped: asyncio.TimerHandle | None = None

    def send(self, commands: Sequence[Command]) -> None:
        for command in commands if self._is_up else ():
            guest = self._guests.get(getattr(command, "to", None) or getattr(command, "person", ""))
            match command:
                case Line() if guest:
                    guest.tell(command)
                case ShowPersonal() if guest:
                    guest.show(command.personal)
                case SetLanguage() if guest:
                    guest.language = command.language
                case Eject() if guest:
                    guest.tell(Line(command.reason))
                    self._chatters.put_out(guest.id)
                case _ if getattr(command, "to", None) is None:
                    self._channel.take(command)

    async def run(self, emit: Callable[[Event], None]) -> None:
        token, reads_lines = await asyncio.to_thread(read_token, self._settings.token_file, self._site), True
        with self.reporting(emit):
            while True:
                try:
                    async with self.attached(new_client(reads_lines=reads_lines)) as client:
                        await client.start(token)
                except discord.LoginFailure:
                    raise UserError(phrase_in("discord", "discord_wrong_token")) from None
                except discord.PrivilegedIntentsRequired:
                    log.warning(
                        "%s: Discord's bot may not read typed lines, so only its buttons work",
                        self._site.room,
                    )
                    reads_lines = False
                    continue
                except Exception as error:  # a malformed event ends discord.py's connection too
                    log.warning(
                        "%s: the connection to Discord has ended (%s)", self._site.room, type(error).__name__
                    )
                self._down()
                await self._wait()

    @contextlib.contextmanager
    def reporting(self, emit: Callable[[Event], None]) -> Iterator[None]:
        """Report to the room for as long as this lasts."""
        self._emit, self._chatters = emit, Chatters(emit, self._settings.idle_minutes)
        dismissing = asyncio.create_task(self._chatters.dismiss_the_silent())
        try:
            yield
        finally:
            self._is_up = False
            for task in (dismissing, self._posting, self._dropped):
                if task:
                    task.cancel()

    def attached(self, client: discord.Client) -> discord.Client:
        """The client, with this world as the handler of its events."""

        async def on_ready() -> None:
            if self._dropped:
                self._dropped.cancel()
            if self._posting is None or self._posting.done():
                self._posting = asyncio.create_task(self._post(client))
            self._dropped = None

        async def on_disconnect() -> None:
            if self._is_up and self._dropped is None:
                loop = asyncio.get_running_loop()
                self._dropped = loop.call_later(RESUME_SECONDS, self._down)

        deletions = (self.on_raw_message_delete, self.on_raw_bulk_message_delete)
        for handler in (on_ready, on_disconnect, self.on_message, self.on_interaction, *deletions):
            client.event(handler)
        client.on_resumed = on_ready  # type: ignore[attr-defined]
        return client

    async def on_message(self, message: discord.Message) -> None:
        if str(message.channel.id) != self._settings.channel or not self._chatters.is_new(message.id):
            return
        self._channel.buried += 1
        if self._is_up and message.content and not message.author.bot and not message.is_system():
            self._chatters.say(message.id, Said(self._note(message.author).id, message.clean_content))

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._chatters.retract(deleted.message_id)

    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        for id in deleted.message_ids:
            self._chatters.retract(id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data or {}
        id = str(data.get("custom_id", ""))
        is_ours = str(interaction.channel_id) == self._settings.channel and id.startswith("worldhost ")
        if not (is_ours and self._is_up and self._chatters.is_new(interaction.id)):
            return
        guest = self._note(interaction.user, str(interaction.locale))
        with contextlib.suppress(*UNREACHABLE):
            if interaction.type is discord.InteractionType.modal_submit:
                self._emit(await guest.event(str(data["components"][0]["component"]["value"])))
            elif id == ANSWER:
                await guest.ask(interaction)
                return
            elif id.startswith(LINE):
                self._emit(Whispered(guest.id, id.removeprefix(LINE)))
            await guest.reply(interaction, in_full=id == PLAY)

    def _note(self, user: discord.User | discord.Member, language: str = "") -> DiscordGuest:
        """A typed line has no language, so the last one stays."""
        id, role, here = str(user.id), self._settings.host_role, self._chatters.here
        if id not in here:
            self._guests = {each: guest for each, guest in self._guests.items() if each in here}
        guest = self._guests.setdefault(id, DiscordGuest(id, self._site.language))
        is_host = bool(role) and any(role in (str(each.id), each.name) for each in getattr(user, "roles", ()))
        language = language or (here[id][0].language if id in here else "")
        self._chatters.note(Entered(id, user.display_name, is_host, language=language))
        return guest

    async def _post(self, client: discord.Client) -> None:
        channel = client.get_partial_messageable(int(self._settings.channel))
        while not client.is_closed():
            self._is_up = True
            self._emit(WorldUp())
            self._chatters.here.clear()  # each is back with their next line or press
            began = asyncio.get_running_loop().time()
            try:
                await self._channel.post(channel)
            except (discord.Forbidden, discord.NotFound):
                why = "discord_no_access"
            except UNREACHABLE:
                why = "discord_unreachable"
            if asyncio.get_running_loop().time() - began > _LAST_RETRY_SECONDS:
                self._delay = FIRST_RETRY_SECONDS
            self._is_up = False
            self._emit(WorldDown(phrase_in("discord", why)))
            await self._wait()

    def _down(self) -> None:
        if self._posting:
            self._posting.cancel()
        self._is_up, self._posting = False, None
        self._emit(WorldDown(phrase_in("discord", "discord_unreachable")))

    async def _wait(self) -> None:
        await asyncio.sleep(self._delay)
        self._delay = min(2 * self._delay, _LAST_RETRY_SECONDS)
