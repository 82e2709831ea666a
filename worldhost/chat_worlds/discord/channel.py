"""What the bot posts for everyone: the wall, the game's lines, a reminder and the result.

Whatever changes between two requests is collapsed into one, which keeps it within Discord's limits.
"""

import asyncio
import contextlib
import time
from collections import deque
from collections.abc import Sequence

import discord
import msgspec
from msgspec import Struct, structs

from worldhost.api.world import (
    Bulletin,
    Change,
    Command,
    Invite,
    Line,
    Prop,
    Reset,
    ShowBulletin,
    ShowHud,
    Site,
    UserError,
    read_versioned,
    words_in,
    write_whole,
)
from worldhost.chat_worlds.discord import markup
from worldhost.chat_worlds.discord.picture import wall_files

PACE_SECONDS = 1.2  # between two requests; a channel takes about one a second
REMIND_SECONDS = 3600  # before an evening
ANSWER, PLAY = "worldhost answer", "worldhost play"  # the ids of its buttons
_STALE_SECONDS = 3000  # Discord limits the edits of a message that is an hour old
_BURIED_UNDER = 8  # messages, after which the wall is posted anew
_LINES_WAITING = 60


class _Posted(Struct, frozen=True):
    """What has been posted, so that a restart doubles nothing."""

    format: int = 1
    wall: int = 0  # its message
    reminded: float = 0.0  # of the evening at this timestamp
    result: str = ""


def buttons(*labelled: tuple[str, str], link: tuple[str, str] | None = None) -> discord.ui.View:
    """Each with its label and id. They are answered by their ids alone, and so outlast a restart."""
    view = discord.ui.View(timeout=None)
    for label, id in labelled[:24]:
        style = discord.ButtonStyle.primary if id == ANSWER else discord.ButtonStyle.secondary
        view.add_item(discord.ui.Button(label=label[:80], custom_id=id, style=style))
    if link:
        view.add_item(discord.ui.Button(label=link[0], url=link[1]))
    view.stop()
    return view


class Channel:
    def __init__(self, site: Site) -> None:
        self.buried = 0  # how many messages have come since the wall's
        self._path, self._words = site.data / "posted.json", words_in(site.language, "discord")
        self._posted = _Posted()
        with contextlib.suppress(UserError):
            self._posted = read_versioned(self._path, _Posted, 1, damaged="")
        self._lines: deque[str] = deque(maxlen=_LINES_WAITING)
        self._props: dict[str, Prop] = {}
        self._bulletin, self._invite = Bulletin("play", ""), Invite("")
        self._status, self._ends = "", 0.0
        self._shown: tuple[str, str, Sequence[Prop]] | None = None
        self._has_news = asyncio.Event()

    def take(self, command: Command) -> None:
        match command:
            case Line() if not (command.speaker and len(self._lines) > _LINES_WAITING // 2):
                self._lines.append(markup.chat_line(command))
            case Reset():
                self._props = {prop.id: prop for prop in command.props}
            case Change():
                self._props.update((prop.id, prop) for prop in command.props)
                for removed in command.removed:
                    self._props.pop(removed, None)
            case ShowHud(hud):
                ends = time.time() + hud.seconds if hud.seconds and not hud.paused else 0.0
                self._status, self._ends = hud.status, self._ends if abs(ends - self._ends) < 1 else ends
            case ShowBulletin():
                self._bulletin = command.bulletin
            case Invite():
                self._invite = command
        self._has_news.set()

    async def post(self, channel: discord.PartialMessageable) -> None:
        """Keep the channel up to date, until cancelled or refused."""
        self._lines.clear()
        while True:
            self._has_news.clear()
            for step in (self._show_wall, self._say, self._announce):
                if await step(channel):
                    self._has_news.set()
                    await asyncio.sleep(PACE_SECONDS)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._has_news.wait(), 30)

    async def _show_wall(self, channel: discord.PartialMessageable) -> bool:
        main = self._bulletin.main
        props = [prop for prop in self._props.values() if not main or prop.group in main]
        text = "\n".join(markup.stage_lines(self._bulletin, self._status, self._ends)) or "…"
        was, link = self._shown, self._invite.link
        if was == (text, link, props):
            return False
        view = self._buttons((self._words("discord_answer"), ANSWER), (self._words("discord_play"), PLAY))
        age = time.time() - discord.utils.snowflake_time(self._posted.wall).timestamp()
        is_kept = age < _STALE_SECONDS and self.buried < _BURIED_UNDER
        old = channel.get_partial_message(self._posted.wall)
        try:
            if is_kept and was and was[2] == props:
                await old.edit(content=text, view=view)
            elif is_kept:
                await old.edit(content=text, view=view, attachments=await wall_files(props))
            else:
                self.buried = 0
                await self._keep(wall=(await channel.send(text, view=view, files=await wall_files(props))).id)
                if old.id:
                    await asyncio.sleep(PACE_SECONDS)
                    with contextlib.suppress(discord.NotFound):
                        await old.delete()
        except discord.NotFound:
            if not is_kept:
                raise
            await self._keep(wall=0)  # someone has deleted it
            return True
        self._shown = (text, link, props)
        return True

    async def _say(self, channel: discord.PartialMessageable) -> bool:
        if lines := markup.fitting(self._lines):
            for _ in lines:
                self._lines.popleft()
            await channel.send("\n".join(lines), suppress_embeds=True)
        return bool(lines)

    async def _announce(self, channel: discord.PartialMessageable) -> bool:
        """Post the reminder of an evening with the link of the day, and its result, each once."""
        starts, bulletin, words = self._invite.starts, self._bulletin, self._words
        if starts and 0 < starts - time.time() < REMIND_SECONDS and starts != self._posted.reminded:
            await channel.send(words("discord_reminder", when=f"<t:{round(starts)}:R>"), view=self._buttons())
            await self._keep(reminded=starts)
        elif bulletin.last and bulletin.result not in ("", self._posted.result):
            lines = markup.fitting([f"## {words('discord_result')}", *markup.leader_lines(bulletin)])
            await channel.send("\n".join(lines))
            await self._keep(result=bulletin.result)
        else:
            return False
        return True

    def _buttons(self, *labelled: tuple[str, str]) -> discord.ui.View:
        link = self._invite.link
        return buttons(*labelled, link=(self._words("discord_browser"), link) if link else None)

    async def _keep(self, **changes: object) -> None:
        self._posted = structs.replace(self._posted, **changes)
        with contextlib.suppress(UserError):
            await asyncio.to_thread(write_whole, self._path, msgspec.json.encode(self._posted))
