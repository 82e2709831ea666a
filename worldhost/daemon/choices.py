"""What a host chose in the console, kept in the data folder and laid over the config.

Of the two, the later change wins: a choice notes what the config said when it was made, and lapses when the
config says something else.
"""

import dataclasses
import logging
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from worldhost.daemon import plays
from worldhost.errors import UserError, refuse_newer
from worldhost.files.disk import read_bytes, write_whole
from worldhost.room.digests import access_digest, play_digest
from worldhost.room.plan import ROOM_NAME, Access, EveningPlan, Item, Play, RoomPlan
from worldhost.room.programme import Programme
from worldhost.room.schedule import read_schedule

FORMAT = 1
_MAX_BYTES = 64 * 2**20

log = logging.getLogger(__name__)


class ChosenEvening(Struct, frozen=True, omit_defaults=True):
    games: tuple[Play, ...] = ()  # none is no evening, whatever the config says
    at: str = ""
    timezone: str = ""


class Choice(Struct, frozen=True, omit_defaults=True):
    play: Play | None = None
    access: Access | None = None
    closed: bool = False
    # Digests of what the config said. They are empty for a room that the console opened.
    over_play: str = ""
    over_access: str = ""
    language: str = ""
    evening: ChosenEvening | None = None
    changed: int = 0  # the number of an evening that was changed while it ran
    tonight: tuple[Play, ...] = ()  # and its games


class _Version(Struct, frozen=True):
    format: int


class _Stored(_Version, frozen=True):
    rooms: dict[str, Choice]


def read_choices(path: Path) -> dict[str, Choice]:
    """A damaged file is refused, since without it a room would open without its password."""
    if not path.exists():
        return {}
    data = read_bytes(path, _MAX_BYTES).removeprefix(b"\xef\xbb\xbf")
    try:
        refuse_newer("file", msgspec.json.decode(data, type=_Version).format, FORMAT, path)
        rooms = msgspec.json.decode(data, type=_Stored).rooms
        if not all(map(ROOM_NAME.fullmatch, rooms)):
            raise ValueError("no room's name")
    except (msgspec.MsgspecError, ValueError, RecursionError):
        remedy = "Restore it from a backup, or delete it to go back to the rooms of the config."
        raise UserError(f"This file of the console's choices is damaged. {remedy}", path) from None
    return rooms


def write_choices(path: Path, choices: dict[str, Choice]) -> None:
    write_whole(
        path, msgspec.json.format(msgspec.json.encode(_Stored(FORMAT, choices))) + b"\n", private=True
    )


def still_valid(name: str, choice: Choice, configured: RoomPlan) -> Choice:
    """The part of a choice that no later change of the config has overtaken."""
    # A makeshift plan says nothing of what the config means.
    is_unknown = configured.fault and choice.over_play
    over_play = choice.over_play if is_unknown else play_digest(configured.programme, *configured.said)
    over_access = access_digest(configured.password, configured.listed)
    valid = structs.replace(choice, over_play=over_play, over_access=over_access)
    if choice.over_play != over_play:
        valid = Choice(access=choice.access, over_play=over_play, over_access=over_access)
    if choice.over_access != over_access:
        valid = structs.replace(valid, access=None)
    if structs.replace(valid, over_play=choice.over_play, over_access=choice.over_access) != choice:
        log.warning("%s: the config has changed, and replaces what was chosen in the console", name)
    return valid


def chosen_plan(base: RoomPlan, choice: Choice, own_boards: Path) -> RoomPlan:
    """It may read boards from the disk."""
    programme = dataclasses.replace(
        base.programme, folders=(*base.programme.folders, own_boards), keeps_forms=True
    )
    programme = plays.in_language(programme, choice.language)
    access = choice.access or Access(base.password, base.listed)
    return dataclasses.replace(
        base,
        programme=plays.playing(programme, choice.play) if choice.play else programme,
        password=access.password,
        listed=access.listed,
        evening=_evening(base.evening, choice, programme),
    )


def boards_named(choice: Choice) -> set[str]:
    games = (*(choice.evening.games if choice.evening else ()), *choice.tonight, choice.play or Play())
    return {play.board for play in games}


def without_boards(choice: Choice) -> Choice:
    def bare(play: Play) -> Play:
        return Play(play.game, play.settings)

    evening = choice.evening and structs.replace(choice.evening, games=tuple(map(bare, choice.evening.games)))
    play = choice.play and bare(choice.play)
    return structs.replace(choice, play=play, evening=evening, tonight=tuple(map(bare, choice.tonight)))


def _evening(configured: EveningPlan | None, choice: Choice, base: Programme) -> EveningPlan | None:
    chosen = choice.evening
    schedule = configured.schedule if configured else None
    if chosen:
        schedule = read_schedule(chosen.at, chosen.timezone)
    written = configured.items if configured else ()
    read = {item.play.board: item.programme.boards[0] for item in written if item.play.board}

    def items(games: Iterable[Play]) -> tuple[Item, ...]:
        return tuple(
            plays.item(base, play, is_timed=bool(schedule), board=read.get(play.board)) for play in games
        )

    def as_written(item: Item) -> Item:
        """Its board may be in a file that the console does not list."""
        board = item.programme.boards[0] if item.play.board else None
        return plays.item(base, item.play, is_timed=bool(schedule), board=board)

    games = items(chosen.games) if chosen else tuple(map(as_written, written))
    return EveningPlan(games, schedule, choice.changed, items(choice.tonight)) if games else None
