"""Reads the console's choices, and brings those of format 1 up to date.

Format 1 noted the config as two digests. They are worked out here just as they were then, to tell whether
the config has changed since.
"""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from worldhost.agenda.plan import Play
from worldhost.daemon.choices import FORMAT, Choice, config_keys
from worldhost.errors import UserError
from worldhost.files.versioned import read_versioned
from worldhost.games.registry import read_settings, shipped_boards
from worldhost.room.plan import ROOM_NAME, RoomPlan

_MAX_BYTES = 64 * 2**20
_DAMAGED = (
    "This file of the console's choices is damaged. "
    "Restore it from a backup, or delete it to go back to the rooms of the config."
)
_BOARD = ("title", "size", "words", "pictures", "blank", "accents", "images", "credit")
_WORD = ("question", "answer", "clue", "start", "direction", "colour")
_PAIR = ("face", "cubes")
# The settings that counted even when only the preset gave them. Of a plugin's, all did.
_FROM_PRESETS = {
    "crosswords": {
        *("answers_out_of_turn", "answers_while_choosing", "ask_seconds", "memory_seconds", "open_seconds"),
        *("picture_seconds", "priority_seconds", "red_seconds", "time_limit_minutes"),
    },
    "codebreaker": {"code_minutes", "review"},
    "mastermind": set(),
}


class _Access(Struct, frozen=True):
    password: str = ""
    listed: bool = True


class _Evening(Struct, frozen=True):
    games: tuple[Play, ...] = ()
    at: str = ""
    timezone: str = ""


class OldChoice(Struct, frozen=True):
    play: Play | None = None
    access: _Access | None = None
    closed: bool = False
    over_play: str = ""  # these two are empty for a room that the console opened
    over_access: str = ""
    language: str = ""
    evening: _Evening | None = None
    changed: int = 0  # the number of an evening that was changed while it ran
    tonight: tuple[Play, ...] = ()  # and its games, which the journal keeps now


class _AnyChoices(Struct, frozen=True):
    format: int
    rooms: dict[str, msgspec.Raw]


def read_choices(path: Path) -> Mapping[str, Choice | OldChoice]:
    """A damaged file is refused, since without it a room would open without its password."""
    if not path.exists():
        return {}
    stored = read_versioned(path, _AnyChoices, FORMAT, damaged=_DAMAGED, limit=_MAX_BYTES)
    kind: Any = Choice if stored.format == FORMAT else OldChoice
    if not all(map(ROOM_NAME.fullmatch, stored.rooms)):
        raise UserError(_DAMAGED, path)
    try:
        return {name: msgspec.json.decode(room, type=kind) for name, room in stored.rooms.items()}
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise UserError(_DAMAGED, path) from None


def upgraded(old: OldChoice, configured: RoomPlan | None, plain: RoomPlan) -> Choice:
    """If the config has changed, nothing says which key did. Then those win that it names."""
    access, evening = old.access, old.evening
    teams = (
        next((play.settings["teams"] for play in evening.games if play.settings.get("teams")), None)
        if evening
        else None
    )
    choice = Choice(
        old.play,
        evening.games if evening else None,
        (evening.at, evening.timezone) if evening else None,
        teams and read_settings(plain.agenda.own_game().game, {"teams": teams}).teams,
        old.language or None,
        access.password if access else None,
        access.listed if access else None,
        closed=old.closed,
    )
    if not old.over_play:
        return choice
    before = config_keys(plain)
    if configured:
        now = config_keys(configured)
        if configured.fault or configured.unread or old.over_play == _play_digest(configured):
            before |= {key: now[key] for key in configured.written}
        for listed in (True, False):
            if old.over_access == _digest(configured.password, listed):
                before |= {"password": now["password"], "listed": listed}
    return structs.replace(choice, config=before)


def _play_digest(plan: RoomPlan) -> str:
    own = plan.agenda.own_game()
    game, settings = own.game, structs.asdict(own.settings)
    plain, preset = game.settings_type(), read_settings(game, {"preset": own.settings.preset})
    counted = {"preset", *_FROM_PRESETS.get(game.name, settings)}
    differing = {
        key: value
        for key, value in settings.items()
        if value != getattr(plain if key in counted else preset, key)
    }
    boards = [plan.boards.read(game, name) for name in plan.agenda.playlist or shipped_boards(game)]
    said = [] if plan.language == "en" else [plan.language]
    written = list(map(_board, boards)) if game.name == "crosswords" else boards
    return _digest(game.name, differing, written, *said, *plan.said)


def _board(board: Any) -> msgspec.Raw:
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
