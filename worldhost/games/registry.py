"""Finds the installed games, and reads their settings and wording."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from msgspec import structs

from worldhost.chat.wording import Wording, built_in, read_overrides
from worldhost.errors import UserError, choices_hint
from worldhost.files.typed import convert
from worldhost.files.yaml_text import line_of
from worldhost.games.game import AnyGame
from worldhost.games.table.state import TableSettings

DEFAULT_GAME = "crosswords"
TABLE_FOLDER = Path(__file__).parent / "table"


def game_names() -> list[str]:
    return sorted(entry_points(group="worldhost.games").names, key=lambda name: (name != DEFAULT_GAME, name))


def load_game(name: str, source: Path | str | None = None) -> AnyGame:
    game = _load(name.strip().casefold())
    if game is None:
        raise UserError(
            f"There is no game '{name}'. {choices_hint(name, game_names())}", source, line_of(name)
        )
    return game


def read_settings(game: AnyGame, written: Any, source: Path | str | None = None) -> TableSettings:
    """Settings as a file or a form gives them. A setting overrides a preset."""
    settings = convert(written, game.settings_type, source, name="the settings")
    given = {key.strip().lower().replace("-", "_"): key for key in written or ()}
    presets = {"standard": {}, **game.presets}
    preset = presets.get(settings.preset.casefold())
    if preset is None:
        hint, line = choices_hint(settings.preset, presets), line_of(written[given["preset"]])
        raise UserError(f"There is no preset '{settings.preset}'. {hint}", source, line)
    return structs.replace(settings, **{key: value for key, value in preset.items() if key not in given})


def messages_of(game: AnyGame) -> Mapping[str, str]:
    return built_in(TABLE_FOLDER / "wording.yaml", game.folder / "wording.yaml")


def read_messages(game: AnyGame, path: Path) -> Mapping[str, str]:
    """The game's messages, with a room's own in their place."""
    known = messages_of(game)
    return {**known, **read_overrides(path, known, ["address", *game.settings_type.__struct_fields__])}


def wording_for(messages: Mapping[str, str], settings: TableSettings, address: str) -> Wording:
    """Any message may use a setting's value, and the room's address."""
    return Wording(messages, {**structs.asdict(settings), "address": address})


@cache
def _load(name: str) -> AnyGame | None:
    found = entry_points(group="worldhost.games", name=name)
    return next((entry.load() for entry in found), None)
