"""Leads a host to a working bot: the console's form, and the round trip of `worldhost doctor`."""

import asyncio
import contextlib
import io
from collections.abc import AsyncIterator, Mapping

import aiohttp
import discord

from worldhost.api.world import (
    Finding,
    FormField,
    Site,
    UserError,
    WorldForm,
    phrase_in,
    words_in,
    write_whole,
)
from worldhost.chat_worlds.discord.picture import draw_stage
from worldhost.chat_worlds.discord.settings import TOKEN_FILE, DiscordSettings, plain_token, read_token

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, embed_links=True, attach_files=True, read_message_history=True
)
UNREACHABLE = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)
_PORTAL = "https://discord.com/developers/applications"
_PATIENCE_SECONDS = 20
_MOST_SERVERS = 10


def new_client(*, reads_lines: bool = False) -> discord.Client:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    intents = discord.Intents(guilds=True, guild_messages=True, message_content=reads_lines)
    nobody = discord.AllowedMentions.none()
    return discord.Client(
        intents=intents, allowed_mentions=nobody, max_messages=None, guild_ready_timeout=0.5
    )


@contextlib.asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[discord.Client]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), new_client() as client:
            await client.login(token)
            yield client
    except discord.LoginFailure:
        raise UserError(phrase_in("discord", "discord_wrong_token")) from None
    except UNREACHABLE:
        raise UserError(phrase_in("discord", "discord_unreachable")) from None


async def form(given: Mapping[str, str], site: Site) -> WorldForm:
    """First it asks for the token, and then for the channel. The token is never given back."""
    words, typed = words_in(site.language, "discord"), given.get("token", "").strip()
    token_field = FormField("token", words("discord_token"), is_secret=True)
    if not (typed or given.get("token_file") or (site.data / TOKEN_FILE).exists()):
        steps = tuple(words(f"discord_step_{step}") for step in ("application", "intent", "token"))
        return WorldForm("Discord", steps, (token_field,), ((words("discord_portal"), _PORTAL),))
    file = "" if typed else given.get("token_file", "")
    token_field = FormField("token", words("discord_other_token"), is_secret=True)
    channels: dict[str, str] = {}
    roles = {"": words("discord_no_role")}
    try:
        token = plain_token(typed) if typed else read_token(file, site)
        async with _logged_in(token) as client:
            invitation = discord.utils.oauth_url(
                client.application_id or 0, permissions=PERMISSIONS, scopes=["bot"]
            )
            for guild in [each async for each in client.fetch_guilds(limit=_MOST_SERVERS, with_counts=False)]:
                texts = (
                    each for each in await guild.fetch_channels() if isinstance(each, discord.TextChannel)
                )
                channels |= {str(each.id): f"{guild.name}: #{each.name}" for each in texts}
                others = (
                    role for role in await guild.fetch_roles() if not (role.managed or role.is_default())
                )
                roles |= {str(role.id): f"{guild.name}: {role.name}" for role in others}
    except UserError as error:
        return WorldForm(
            "Discord", (error.worded(site.language),), (token_field,), ((words("discord_portal"), _PORTAL),)
        )
    if typed:
        await asyncio.to_thread(write_whole, site.data / TOKEN_FILE, token.encode(), private=True)
    channel, role = given.get("channel", ""), given.get("host_role", "")
    choices = (
        FormField("channel", words("discord_channel"), channel, tuple(channels.items())),
        FormField("host_role", words("discord_host_role"), role, tuple(roles.items())),
    )
    return WorldForm(
        "Discord",
        (words("discord_step_channel" if channels else "discord_step_invite"),),
        (*(choices if channels else ()), token_field),
        ((words("discord_invite"), invitation),),
        {"channel": channel, "host_role": role, "token_file": file} if channel in channels else None,
    )


async def examine(settings: DiscordSettings, site: Site) -> AsyncIterator[Finding]:
    """It posts a picture in the channel, changes the post and deletes it."""
    findings, step = [], "Log in"
    try:
        async with _logged_in(read_token(settings.token_file, site)) as client:
            findings.append(Finding(step, True, f"as {client.user}"))
            flags = client.application_flags
            reads = flags.gateway_message_content or flags.gateway_message_content_limited
            remedy = "" if reads else f"Only the buttons work. {phrase_in('discord', 'discord_step_intent')}"
            findings.append(Finding("Read typed answers", reads, remedy))
            step, channel = "Post in the channel", client.get_partial_messageable(int(settings.channel))
            picture = await asyncio.to_thread(draw_stage, site.props)
            try:
                post = await channel.send(
                    "worldhost doctor", file=discord.File(io.BytesIO(picture), "wall.png")
                )
                await post.edit(content="It works.")
                await post.delete()
            except (discord.Forbidden, discord.NotFound):
                raise UserError(phrase_in("discord", "discord_no_access")) from None
            findings.append(Finding(step, True))
    except UserError as error:
        findings.append(Finding(step, False, str(error)))
    for finding in findings:
        yield finding
