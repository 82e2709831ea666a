"""The entry point `twitch`: its settings, its world, its form in the console, and its examination."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from worldhost.api.world import (
    Abilities,
    Adapter,
    Command,
    Eject,
    Entered,
    Event,
    Finding,
    FormField,
    Retracted,
    Said,
    Site,
    WorldDown,
    WorldForm,
    WorldUp,
    phrase_in,
    words_in,
)
from worldhost.chat_worlds.chatters import Chatters
from worldhost.chat_worlds.twitch.irc import IrcLine, read_chat

JOIN_SECONDS = 15.0  # Twitch does not answer for a channel that it does not have
FIRST_RETRY_SECONDS = 1.0
_LAST_RETRY_SECONDS = 120.0
_HOSTS = re.compile(r"(?:^|,)(?:broadcaster|moderator|lead_moderator)/")
_CHANNEL = re.compile(r"(?:(?:https?://)?(?:\w+\.)?twitch\.tv/|[#@])?(\w{1,25})/?", re.ASCII | re.IGNORECASE)


class TwitchSettings(Struct, frozen=True, kw_only=True):
    channel: str
    delay_seconds: Annotated[float, Meta(ge=0, le=30)] = 4.0  # by which the video lags
    idle_minutes: Annotated[float, Meta(gt=0, le=120)] = 5.0

    def __post_init__(self) -> None:
        if not (found := _CHANNEL.fullmatch(self.channel.strip())):
            raise ValueError(phrase_in("twitch", "twitch_no_name"))
        structs.force_setattr(self, "channel", found[1].lower())


class TwitchWorld:
    def __init__(self, settings: TwitchSettings, site: Site) -> None:
        self._settings = settings
        self._chatters: Chatters | None = None
        invitation = phrase_in("twitch", "twitch_invitation", channel=settings.channel)
        self.abilities = Abilities(
            props=False, hud=False, whispers=False, lag_seconds=settings.delay_seconds, invitation=invitation
        )

    def send(self, commands: Sequence[Command]) -> None:
        """Nothing is ever sent. The shared screen in the stream shows the game."""
        for command in commands:
            if isinstance(command, Eject) and self._chatters:
                self._chatters.put_out(command.person)

    async def run(self, emit: Callable[[Event], None]) -> None:
        chatters = self._chatters = Chatters(emit, self._settings.idle_minutes)
        channel, delay, is_up = self._settings.channel, FIRST_RETRY_SECONDS, False
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(chatters.dismiss_the_silent())
            while True:
                async with contextlib.aclosing(read_chat(channel)) as lines:
                    if trouble := await _join(lines):  # a drop that the next try mends makes nobody leave
                        is_up, delay = False, min(2 * delay, _LAST_RETRY_SECONDS)
                        emit(WorldDown(phrase_in("twitch", trouble, channel=channel)))
                    else:
                        if not is_up:
                            emit(WorldUp())
                            chatters.here.clear()
                        is_up, delay = True, FIRST_RETRY_SECONDS
                        with contextlib.suppress(OSError):
                            async for line in lines:
                                _take(line, chatters, emit)
                await asyncio.sleep(delay)


async def _join(lines: AsyncIterator[IrcLine]) -> str:
    """Read until Twitch confirms the channel. If it does not, return the key of the reason."""
    trouble = "twitch_unreachable"
    with contextlib.suppress(OSError):
        async with asyncio.timeout(JOIN_SECONDS):
            async for line in lines:
                if line.command == "ROOMSTATE":
                    return ""
                trouble = "twitch_no_channel"
    return trouble


def _take(line: IrcLine, chatters: Chatters, emit: Callable[[Event], None]) -> None:
    tags = line.tags
    if line.command == "PRIVMSG" and (person := tags.get("user-id")):
        if chatters.is_new(id := tags.get("id") or object()):
            is_own = tags.get("source-room-id", tags.get("room-id")) == tags.get("room-id")
            is_host = is_own and bool(_HOSTS.search(tags.get("badges", "")))
            chatters.note(Entered(person, tags.get("display-name") or person, is_host))
            if text := line.typed:
                chatters.say(id, Said(person, text))
    elif line.command == "CLEARMSG":
        chatters.retract(tags.get("target-msg-id"))
    elif line.command == "CLEARCHAT" and (person := tags.get("target-user-id")):
        emit(Retracted(person, banned="ban-duration" not in tags))
        chatters.dismiss(person)
    elif line.command == "CLEARCHAT":
        chatters.retract_all()


async def form(given: Mapping[str, str], site: Site) -> WorldForm:
    words = words_in(site.language, "twitch")
    channel, delay = given.get("channel", "").strip(), given.get("delay_seconds") or "4"
    return WorldForm(
        "Twitch",
        (words("twitch_step_channel"), words("twitch_step_screen"), words("twitch_step_party")),
        (
            FormField("channel", words("twitch_channel"), channel),
            FormField("delay_seconds", words("twitch_delay"), delay.removesuffix(".0")),
        ),
        settings={"channel": channel, "delay_seconds": delay} if channel else None,
        wants_screen=True,
    )


async def examine(settings: TwitchSettings, site: Site) -> AsyncIterator[Finding]:
    async with contextlib.aclosing(read_chat(settings.channel)) as lines:
        trouble = await _join(lines)
    remedy = trouble and words_in("en", "twitch")(trouble, channel=settings.channel)
    has_reached = trouble != "twitch_unreachable"
    yield Finding("Reach Twitch's chat", has_reached, "" if has_reached else remedy)
    if has_reached:
        yield Finding(f"Read the channel {settings.channel}", not trouble, remedy)


ADAPTER = Adapter(TwitchSettings, TwitchWorld, examine, form=form)
