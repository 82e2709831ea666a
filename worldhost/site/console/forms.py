"""Describes a game's settings as a form, from their type, and reads such a form back."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, inspect, structs

from worldhost.errors import UserError
from worldhost.games.registry import DEFAULT_GAME, game_names, load_game, read_settings, words_for
from worldhost.games.table.game import AnyGame
from worldhost.games.table.state import TableSettings
from worldhost.text.catalogue import ENGLISH
from worldhost.text.wording import Phrase, Wording, phrase_in, words_in

NOTHING = "off"  # for a setting that may have no value


class Field(Struct, frozen=True):
    name: str
    kind: Literal["choice", "number", "text"]
    options: list[str]  # for a text, suggestions
    help: str
    optional: bool
    takes_list: bool
    label: str = ""
    option_labels: dict[str, str] = {}


class PresetText(Struct, frozen=True):
    label: str
    help: str


class GameForm(Struct, frozen=True):
    name: str
    title: str
    has_board: bool
    fields: list[Field]
    presets: dict[str, dict[str, str]]  # what each field is when it is left empty
    preset_texts: dict[str, PresetText] = {}
    has_words: bool = False  # its boards can be made from word lists


def game_forms(language: str = ENGLISH) -> list[GameForm]:
    return [_form(load_game(name), language) for name in game_names()]


def preset_text(words: Wording, name: str) -> PresetText:
    return PresetText(
        _worded(words, f"preset_{name}", _plain(name)), _worded(words, f"preset_{name}_help", "")
    )


def filled_in(game: AnyGame, settings: TableSettings) -> dict[str, str]:
    """The form that gives these settings: their preset, and what differs from it."""
    preset = settings.preset.casefold()
    usual = _texts(read_settings(game, {"preset": preset if preset in game.presets else "standard"}))
    return {"preset": usual["preset"]} | {
        name: text for name, text in _texts(settings).items() if text != usual[name] and name != "preset"
    }


def written_settings(game: AnyGame, form: dict[str, str], language: str = ENGLISH) -> dict[str, Any]:
    """A form's texts as a config would give them. What is wrong is left for read_settings to name."""
    fields = {field.name: field for field in _form(game, language).fields}
    nothing = (NOTHING, words_in(language, "console")("setting_off").casefold())

    def value(field: Field | None, text: str) -> Any:
        if field and field.optional and text.casefold() in nothing:
            return None
        if (
            field
            and field.takes_list
            and text.casefold() not in field.options
            and ("," in text or not field.options)
        ):
            return [part.strip() for part in text.split(",") if part.strip()]
        return text.replace(",", ".") if field and field.kind == "number" and _is_decimal(text) else text

    return {name: value(fields.get(name), text) for name, text in form.items() if text.strip()}


def check_each(game: AnyGame, form: dict[str, str], language: str) -> None:
    """Names a faulty field as the form labels it."""
    for field in _form(game, language).fields:
        text = form.get(field.name, "")
        try:
            read_settings(game, written_settings(game, {field.name: text}, language))
        except UserError as error:
            why = error.reason
            if isinstance(why, Phrase) and why.part == "files" and "name" in why.values:
                name = phrase_in("files", "named", key=field.label)
                why = phrase_in(why.part, why.key, **why.values | {"name": name})
            else:
                why = phrase_in("console", "bad_setting", setting=field.label, value=text[:50], why=why)
            raise UserError(why) from None


@cache
def _form(game: AnyGame, language: str) -> GameForm:
    kind = inspect.type_info(game.settings_type)
    assert isinstance(kind, inspect.StructType)
    shared = TableSettings.__struct_fields__
    words = words_for(game, language, game.settings_type())
    fields = [
        _labelled(_field(field.name, field.type), words) for field in kind.fields if field.name != "preset"
    ]
    fields.sort(key=lambda field: field.name in shared)
    presets = {name: _texts(read_settings(game, {"preset": name})) for name in ("standard", *game.presets)}
    texts = {name: preset_text(words, name) for name in presets}
    has_words = game.board_type is load_game(DEFAULT_GAME).board_type
    return GameForm(game.name, words("name"), game.board_type is not None, fields, presets, texts, has_words)


def _labelled(field: Field, words: Wording) -> Field:
    """A plugin that has no messages for its settings gets their names and descriptions."""
    switch = words_in(words.language, "console")
    labels = {each: _worded(words, f"choice_{each}", each) for each in field.options}
    return structs.replace(
        field,
        label=_worded(words, f"setting_{field.name}", _plain(field.name)),
        help=_worded(words, f"setting_{field.name}_help", field.help),
        option_labels=labels | {"on": switch("setting_on"), NOTHING: switch("setting_off")},
    )


def _worded(words: Wording, key: str, otherwise: str) -> str:
    return words(key) if key in words else otherwise


def _plain(name: str) -> str:
    return name.replace("_", " ").capitalize()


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
    return {name: setting_text(value) for name, value in structs.asdict(settings).items()}


def setting_text(value: object) -> str:
    match value:
        case None | False:
            return NOTHING
        case True:
            return "on"
        case list() | tuple():
            return ", ".join(map(setting_text, value))
        case float():
            return f"{value:.10g}"
    return str(value)


def _is_decimal(text: str) -> bool:
    """A phone's number pad has only a comma in many countries. "1,000" could be either, and is refused."""
    whole, comma, part = text.partition(",")
    return bool(comma) and (whole + part).isdecimal() and len(part) < 3
