"""What one person alone is told. Discord allows that only in reply to a button or a form."""

import asyncio
import contextlib
from collections import deque

import discord

from worldhost.api.world import Line, Personal, Said, Whispered, words_in
from worldhost.chat_worlds.discord import markup
from worldhost.chat_worlds.discord.channel import ANSWER, buttons
from worldhost.chat_worlds.discord.setting_up import UNREACHABLE

REPLY_SECONDS = 0.5  # for the game's answer; Discord waits for three
LINE, FIELD = "worldhost line ", "line"  # a button's id before its line; the form's field
_LINES_KEPT = 12


class DiscordGuest:
    def __init__(self, id: str, language: str) -> None:
        self.id, self.language, self.personal = id, language, Personal()
        self._lines: deque[str] = deque(maxlen=_LINES_KEPT)  # which wait while there is nothing to reply to
        self._is_known = asyncio.Event()
        self._latest: discord.Interaction | None = None
        self._telling: asyncio.Task[None] | None = None

    def show(self, personal: Personal) -> None:
        self.personal = personal
        self._is_known.set()

    async def event(self, text: str) -> Said | Whispered:
        """What a line from the form is to the game. The channel never sees it."""
        with contextlib.suppress(TimeoutError):  # a newcomer's must wait until the room says what is secret
            await asyncio.wait_for(self._is_known.wait(), 2 * REPLY_SECONDS)
        is_command = text.lstrip().startswith(("!", "！"))
        if is_command or self.personal.whisper or not self._is_known.is_set():
            return Whispered(self.id, text)
        return Said(self.id, text, unseen=True)

    def tell(self, line: Line) -> None:
        self._lines.append(markup.chat_line(line))
        if self._latest and not self._latest.is_expired() and (self._telling is None or self._telling.done()):
            self._telling = asyncio.create_task(self._follow_up())

    async def ask(self, interaction: discord.Interaction) -> None:
        """Open the form."""
        words, personal = words_in(self.language, "discord"), self.personal
        hint = " ".join(filter(None, (personal.prompt, *personal.secret[:2])))[:100]
        form = discord.ui.Modal(title=words("discord_answer")[:45], custom_id=ANSWER)
        field = discord.ui.TextInput[discord.ui.Modal](
            custom_id=FIELD, placeholder=hint or None, max_length=400
        )
        form.add_item(discord.ui.Label(text=words("discord_your_line")[:45], component=field))
        form.stop()
        await interaction.response.send_modal(form)

    async def reply(self, interaction: discord.Interaction, *, in_full: bool) -> None:
        """Answer with what the game has said, their prompt and their buttons; `in_full` adds their notes."""
        self._latest = None
        await asyncio.sleep(REPLY_SECONDS)
        personal, words = self.personal, words_in(self.language, "discord")
        own = (personal.prompt, personal.score, *(reversed(personal.notes) if in_full else ()))
        text = "\n".join(
            markup.fitting([*self._waiting(), *(f"> {markup.plain(each)}" for each in own if each)])
        )
        lines = [(each.label, LINE + each.line) for each in personal.buttons if len(LINE + each.line) <= 100]
        view = buttons((words("discord_answer"), ANSWER), *lines)
        await interaction.response.send_message(text or "✓", view=view, ephemeral=True, suppress_embeds=True)
        self._latest = interaction
        await self._follow_up()

    def _waiting(self) -> list[str]:
        return [self._lines.popleft() for _ in markup.fitting(self._lines)]

    async def _follow_up(self) -> None:
        with contextlib.suppress(*UNREACHABLE):
            while self._latest and (lines := self._waiting()):
                await self._latest.followup.send("\n".join(lines), ephemeral=True, suppress_embeds=True)
                await asyncio.sleep(REPLY_SECONDS)
