"""What a host chose in the console, kept in the data folder and laid over the config.

Of the two, the later change wins: a choice notes what the config said when it was made, and lapses when the
config says something else.
"""

import dataclasses
import logging
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from worldhost.daemon.digests import access_digest, play_digest
from worldhost.errors import UserError, choices_hint, refuse_newer
from worldhost.files.disk import read_bytes, write_whole
from worldhost.games.registry import load_game, messages_of, read_settings
from worldhost.room.plan import ROOM_NAME, Access, Play, RoomPlan
from worldhost.room.programme import Programme, shipped_playlist

FORMAT = 1
_MAX_BYTES = 64 * 2**20

log = logging.getLogger(__name__)


class Choice(Struct, frozen=True, omit_defaults=True):
    play: Play | None = None
    access: Access | None = None
    closed: bool = False
    # Digests of what the config said. They are empty for a room that the console opened.
    over_play: str = ""
    over_access: str = ""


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
    over_play = play_digest(configured.programme)
    over_access = access_digest(configured.password, configured.listed)
    valid = structs.replace(choice, over_play=over_play, over_access=over_access)
    if choice.over_play != over_play:
        valid = structs.replace(valid, play=None, closed=False)
    if choice.over_access != over_access:
        valid = structs.replace(valid, access=None)
    if (valid.play, valid.access, valid.closed) != (choice.play, choice.access, choice.closed):
        log.warning("%s: the config has changed, and replaces what was chosen in the console", name)
    return valid


def chosen_plan(base: RoomPlan, choice: Choice, own_boards: Path) -> RoomPlan:
    """It may read boards from the disk."""
    programme = dataclasses.replace(base.programme, folders=(*base.programme.folders, own_boards))
    access = choice.access or Access(base.password, base.listed)
    return dataclasses.replace(
        base,
        programme=_playing(programme, choice.play) if choice.play else programme,
        password=access.password,
        listed=access.listed,
    )


def _playing(programme: Programme, play: Play) -> Programme:
    game = load_game(play.game)
    if game is not programme.game:  # a room's own words were written for its own game
        programme = dataclasses.replace(
            programme, game=game, messages=messages_of(game), boards=shipped_playlist(game)
        )
    boards = programme.boards
    if play.board:
        files = programme.board_files()
        if play.board not in files:
            raise UserError(f"There is no board '{play.board[:50]}'. {choices_hint(play.board, files)}")
        first = game.read_board(files[play.board])
        boards = (first, *(board for board in boards if board != first))
    return dataclasses.replace(programme, settings=read_settings(game, play.settings), boards=boards)
