"""Finds the installed games, and reads their settings and wording."""

import logging
import operator
from collections.abc import Mapping
from functools import cache, reduce
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

import msgspec
from msgspec import json, structs

from worldhost.errors import UserError, did_you_mean
from worldhost.files.typed import convert
from worldhost.files.yaml_text import line_of
from worldhost.games.table.facts import FACTS, Fact
from worldhost.games.table.game import AnyGame, Game
from worldhost.games.table.state import TableSettings
from worldhost.games.wording_file import read_overrides
from worldhost.text.catalogue import ENGLISH, Catalogue
from worldhost.text.languages import COMMANDS, catalogue, tags
from worldhost.text.wording import Phrase, Texts, Wording, phrase_in

DEFAULT_GAME = "crosswords"
TABLE_FOLDER = Path(__file__).parent / "table"

log = logging.getLogger(__name__)


def game_names() -> list[str]:
    """Of the games that can be played. One that cannot be loaded is logged, and left out."""
    names = {game.name for game in map(_load, _entries()) if isinstance(game, Game)}
    return sorted(names, key=lambda name: (name != DEFAULT_GAME, name))


def load_game(name: str, source: Path | str | None = None) -> AnyGame:
    """By its entry point's name or by its own, which is the one that a journal stores."""
    wanted = name.strip().casefold()
    game = _find(wanted)
    if game is None:
        game = phrase_in("faults", "no_game", name=name[:50], hint=did_you_mean(name, game_names()))
    if isinstance(game, Phrase):
        raise UserError(game, source, line_of(name))
    return game


@cache
def facts_decoder(game: AnyGame) -> "json.Decoder[tuple[Fact, ...]]":
    """Reads the facts of one step back from their JSON."""
    any_fact: Any = reduce(operator.or_, (*FACTS, *game.facts))
    return json.Decoder(tuple[any_fact, ...])


def shipped_boards(game: AnyGame) -> dict[str, Path]:
    """By name, in the order of play."""
    return {path.stem.casefold(): path for path in game.board_files()} if game.board_type else {}


def read_settings(game: AnyGame, written: Any, source: Path | str | None = None) -> TableSettings:
    """Settings as a file or a form gives them. A setting overrides a preset."""
    settings = convert(written, game.settings_type, source, name=phrase_in("faults", "the_settings"))
    given = {key.strip().lower().replace("-", "_"): key for key in written or ()}
    presets = {"standard": {}, **game.presets}
    preset = presets.get(settings.preset.casefold())
    if preset is None:
        hint, line = did_you_mean(settings.preset, presets), line_of(written[given["preset"]])
        raise UserError(phrase_in("faults", "no_preset", name=settings.preset[:50], hint=hint), source, line)
    return structs.replace(settings, **{key: value for key, value in preset.items() if key not in given})


def messages_of(game: AnyGame, language: str = ENGLISH) -> Catalogue:
    return catalogue(language, COMMANDS, "room", "table", game.folder)


def name_of(game: AnyGame) -> Phrase:
    """The game's name, for any reader. It carries its translations, so it can be stored in a fact."""
    names = {language: words_for(game, language, game.settings_type())("name") for language in tags()}
    english = names[ENGLISH]
    others = {language: name for language, name in names.items() if name != english}
    return phrase_in("room", "evening_game", game=game.name, name=Texts(english, others))


def read_own_messages(game: AnyGame, path: Path) -> dict[str, str]:
    """A room's wording file, as `words_for` takes it."""
    return read_overrides(path, messages_of(game), ["address", *game.settings_type.__struct_fields__])


def wording_for(messages: Mapping[str, str], settings: TableSettings, address: str) -> Wording:
    """Any message may use a setting's value, and the room's address."""
    return Wording(messages, {**structs.asdict(settings), "address": address})


def words_for(
    game: AnyGame,
    language: str,
    settings: TableSettings,
    address: str = "",
    overrides: Mapping[str, str] | None = None,
) -> Wording:
    """All that is said in a game, in one language."""
    return wording_for(messages_of(game, language).overridden(overrides or {}), settings, address)


@cache
def _entries() -> tuple[EntryPoint, ...]:
    return tuple(entry_points(group="worldhost.games"))


def _find(name: str) -> AnyGame | Phrase | None:
    if entry := _entry_named(name):
        return _load(entry)
    games = (game for game in map(_load, _entries()) if isinstance(game, Game))
    return next((game for game in games if game.name.casefold() == name), None)


def _entry_named(name: str) -> EntryPoint | None:
    return next((entry for entry in _entries() if entry.name.casefold() == name.casefold()), None)


@cache
def _load(entry: EntryPoint) -> AnyGame | Phrase:
    """The game, or why it cannot be played."""
    try:
        game: AnyGame = entry.load()
        fault = _fault_in(game, entry)
    except Exception as error:
        fault = f"{type(error).__name__}: {error}. Repair or uninstall its package."
    if not fault:
        return game
    reason = phrase_in("faults", "game_broken", name=entry.name, entry=entry.value, fault=fault)
    log.warning("%s", reason)
    return reason


def _fault_in(game: object, entry: EntryPoint) -> str | None:
    if not isinstance(game, Game):
        return "Its entry point must name an instance of Game, such as `GAME = MyGame()`."
    owner = _entry_named(game.name)
    if owner and owner.value != entry.value:
        return f"Its name '{game.name}' is that of {owner.value}. Give its class another `name`."
    if name := _clashing_setting(game.settings_type):
        return f"{game.settings_type.__name__} must rename `{name}`, which TableSettings has already."
    kinds: dict[object, type[Fact]] = {}
    for kind in (*FACTS, *game.facts):
        tag = kind.__struct_config__.tag
        if (other := kinds.setdefault(tag, kind)) is not kind:
            both = f"The facts {kind.__name__} and {other.__name__} would both be stored as '{tag}'."
            return f'{both} Give one a tag: `class {kind.__name__}(..., tag="another name")`.'
    facts_decoder(game)  # which fails on a field that could be stored, but not read back
    return None


def _clashing_setting(kind: type[TableSettings]) -> str | None:
    """Find a setting of the table's that a game has made into something else. A new default is no clash."""
    own = {field.name: field for field in structs.fields(kind)}
    for field in structs.fields(TableSettings):
        if own[field.name].type != field.type:
            try:
                msgspec.convert(own[field.name].default, field.type)
            except msgspec.ValidationError:
                return field.name
    return None
