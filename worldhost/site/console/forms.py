"""Describes a game's settings as a form, from their type, and reads such a form back."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, inspect, structs

from worldhost.games.game import AnyGame
from worldhost.games.registry import game_names, load_game, messages_of, read_settings
from worldhost.games.table.state import TableSettings

NOTHING = "off"  # for a setting that may have no value


class Field(Struct, frozen=True):
    name: str
    kind: Literal["choice", "number", "text"]
    options: list[str]  # for a text, suggestions
    help: str
    optional: bool
    takes_list: bool


class GameForm(Struct, frozen=True):
    name: str
    title: str
    has_board: bool
    fields: list[Field]
    presets: dict[str, dict[str, str]]  # what each field is when it is left empty


@cache
def game_forms() -> list[GameForm]:
    return [_form(load_game(name)) for name in game_names()]


def filled_in(game: AnyGame, settings: TableSettings) -> dict[str, str]:
    """The form that gives these settings: their preset, and what differs from it."""
    preset = settings.preset.casefold()
    usual = _texts(read_settings(game, {"preset": preset if preset in game.presets else "standard"}))
    return {"preset": usual["preset"]} | {
        name: text for name, text in _texts(settings).items() if text != usual[name] and name != "preset"
    }


def written_settings(game: AnyGame, form: dict[str, str]) -> dict[str, Any]:
    """A form's texts as a config would give them. What is wrong is left for read_settings to name."""
    fields = {field.name: field for field in _form(game).fields}

    def value(field: Field | None, text: str) -> Any:
        if field and field.optional and text.casefold() == NOTHING:
            return None
        if (
            field
            and field.takes_list
            and text.casefold() not in field.options
            and ("," in text or not field.options)
        ):
            return [part.strip() for part in text.split(",") if part.strip()]
        return text.replace(",", ".") if field and field.kind == "number" and _is_decimal(text) else text

    return {name: value(fields.get(name), text) for name, text in form.items() if text}


@cache
def _form(game: AnyGame) -> GameForm:
    kind = inspect.type_info(game.settings_type)
    assert isinstance(kind, inspect.StructType)
    shared = TableSettings.__struct_fields__
    fields = [_field(field.name, field.type) for field in kind.fields if field.name != "preset"]
    fields.sort(key=lambda field: field.name in shared)
    presets = {name: _texts(read_settings(game, {"preset": name})) for name in ("standard", *game.presets)}
    return GameForm(game.name, messages_of(game)["name"], game.board_type is not None, fields, presets)


def _field(name: str, kind: inspect.Type) -> Field:
    parts, help_text = [kind], ""
    options: list[str] = []
    for part in parts:  # which grows as unions are taken apart
        match part:
            case inspect.Metadata():
                help_text = help_text or (part.extra_json_schema or {}).get("description", "")
                parts.append(part.type)
            case inspect.UnionType():
                parts += part.types
            case inspect.LiteralType():
                options += map(str, part.values)
            case inspect.BoolType():
                options += ["on", "off"]

    def has(*kinds: type) -> bool:
        return any(isinstance(part, kinds) for part in parts)

    takes_list = has(inspect.ListType, inspect.VarTupleType)
    if takes_list or has(inspect.StrType):
        return Field(name, "text", options, help_text, has(inspect.NoneType), takes_list)
    return Field(name, "choice" if options else "number", options, help_text, has(inspect.NoneType), False)


def _texts(settings: TableSettings) -> dict[str, str]:
    return {name: _text(value) for name, value in structs.asdict(settings).items()}


def _text(value: object) -> str:
    match value:
        case None | False:
            return NOTHING
        case True:
            return "on"
        case list() | tuple():
            return ", ".join(map(_text, value))
        case float():
            return f"{value:.10g}"
    return str(value)


def _is_decimal(text: str) -> bool:
    """A phone's number pad has only a comma in many countries. "1,000" could be either, and is refused."""
    whole, comma, part = text.partition(",")
    return bool(comma) and (whole + part).isdecimal() and len(part) < 3
