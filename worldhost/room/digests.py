"""Digests of what a config says of a room. They are stored, so their form is written out and frozen.

Were it derived from a type, a new field or a fuller preset would look like a change of the config, and an
upgrade would drop what hosts had chosen in the console.
"""

import hashlib
from typing import Any

import msgspec
from msgspec import structs

from worldhost.games.crosswords.board import Board
from worldhost.games.registry import read_settings
from worldhost.room.programme import Programme

_BOARD = ("title", "size", "words", "pictures", "blank", "accents", "images", "credit")
_WORD = ("question", "answer", "clue", "start", "direction", "colour")
_PAIR = ("face", "cubes")
# The settings that count even when only the preset gives them. Of a plugin's, all do.
_FROM_PRESETS = {
    "crosswords": {
        *("answers_out_of_turn", "answers_while_choosing", "ask_seconds", "memory_seconds", "open_seconds"),
        *("picture_seconds", "priority_seconds", "red_seconds", "time_limit_minutes"),
    },
    "codebreaker": {"code_minutes", "review"},
    "mastermind": set(),
}


def play_digest(programme: Programme, *more: object) -> str:
    """`more` is for keys that 1.0.0 did not have, where a config has them."""
    return _digest(programme.game.name, _own_settings(programme), list(map(_board, programme.boards)), *more)


def access_digest(password: str, listed: bool) -> str:
    return _digest(password, listed)


def _own_settings(programme: Programme) -> dict[str, Any]:
    game, settings = programme.game, structs.asdict(programme.settings)
    plain, preset = game.settings_type(), read_settings(game, {"preset": programme.settings.preset})
    counted = {"preset", *_FROM_PRESETS.get(game.name, settings)}
    return {
        key: value
        for key, value in settings.items()
        if value != getattr(plain if key in counted else preset, key)
    }


def _board(board: object) -> object:
    if not isinstance(board, Board):
        return board
    words = [_record(word, _WORD) for word in board.words]
    return _record(board, _BOARD, words=words, pictures=[_record(pair, _PAIR) for pair in board.pictures])


def _record(value: object, names: tuple[str, ...], **given: object) -> msgspec.Raw:
    """Encoded here, since the fields keep this order while the keys of a mapping are sorted."""
    fields = {name: msgspec.Raw(_encoded(given.get(name, getattr(value, name)))) for name in names}
    return msgspec.Raw(msgspec.json.encode(fields))


def _encoded(value: object) -> bytes:
    return msgspec.json.encode(value, order="deterministic")


def _digest(*values: object) -> str:
    return hashlib.sha256(_encoded(values)).hexdigest()[:16]
