"""The entry point `discord`. The package discord.py is an extra, and is loaded only once it is needed."""

from collections.abc import AsyncIterator, Mapping
from importlib.util import find_spec

from worldhost.api.world import Adapter, Finding, Site, UserError, World, WorldForm, phrase_in
from worldhost.chat_worlds.discord.settings import DiscordSettings


def _require_package() -> None:
    if find_spec("discord") is None:
        raise UserError(phrase_in("discord", "discord_no_package"))


def _open(settings: DiscordSettings, site: Site) -> World:
    _require_package()
    from worldhost.chat_worlds.discord.world import DiscordWorld

    return DiscordWorld(settings, site)


async def _examine(settings: DiscordSettings, site: Site) -> AsyncIterator[Finding]:
    _require_package()
    from worldhost.chat_worlds.discord.setting_up import examine

    async for finding in examine(settings, site):
        yield finding


async def _form(given: Mapping[str, str], site: Site) -> WorldForm:
    if find_spec("discord") is None:
        return WorldForm("Discord", (phrase_in("discord", "discord_no_package").worded(site.language),))
    from worldhost.chat_worlds.discord.setting_up import form

    return await form(given, site)


ADAPTER = Adapter(DiscordSettings, _open, _examine, form=_form)
