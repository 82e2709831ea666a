"""A room's `discord:` part of the config, and the bot's token."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from worldhost.api.world import Site, UserError, phrase_in, read_text

TOKEN_FILE = "token.txt"  # where the console keeps it, in the room's private folder


class DiscordSettings(Struct, frozen=True, kw_only=True):
    channel: Annotated[str, Meta(pattern=r"^\d{1,20}$", examples=["1234567890123456789"])]
    token_file: str = ""
    host_role: str = ""  # its name or number
    idle_minutes: Annotated[float, Meta(gt=0, le=120)] = 10.0


def read_token(file: str, site: Site) -> str:
    path = site.config_folder / Path(file).expanduser() if file else site.data / TOKEN_FILE
    return plain_token(read_text(path, 4096), path)


def plain_token(text: str, source: Path | None = None) -> str:
    """Refuse what could not be a token, without quoting it."""
    token = text.strip().strip("\"'").removeprefix("Bot ")
    if not (token.isascii() and token.isprintable() and token.count(".") == 2) or " " in token:
        raise UserError(phrase_in("discord", "discord_wrong_token"), source)
    return token
