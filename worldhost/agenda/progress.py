"""Where a room stands in its agenda. It is stored with the facts of the game that it describes."""

import msgspec
from msgspec import Struct, structs

from worldhost.agenda.plan import Play
from worldhost.games.registry import game_names


class Progress(Struct, frozen=True, omit_defaults=True):
    evening: int = 0  # the number of the present game's evening, if it has one
    index: int = 0  # within that evening
    tonight: tuple[Play, ...] | None = None  # its games, once they no longer follow the plan
    played: tuple[Play, ...] = ()  # those that have begun, whatever the plan says since
    # These are timestamps.
    slot: float = 0.0  # the last time of the schedule that was taken up
    held: float = 0.0  # the time whose lobby waits for a game that is being played
    starts: float = 0.0  # of the evening
    began: float = 0.0  # of the present game
    starts_itself: bool = False  # as soon as its time has come and there are enough players
    # The present game's board: what the plan said of it, and what was found. Before 1.2.0 neither was kept.
    source: tuple[str, ...] | None = None
    board: str = ""
    version: str = ""


def read_progress(note: str) -> Progress:
    progress = msgspec.json.decode(note or "{}", type=Progress)
    tonight = progress.tonight and _installed(progress.tonight)
    progress = structs.replace(progress, tonight=tonight, played=_installed(progress.played))
    is_timed = progress.evening and not progress.starts
    return structs.replace(progress, starts=progress.slot) if is_timed else progress


def _installed(plays: tuple[Play, ...]) -> tuple[Play, ...]:
    """A game's package may have been uninstalled."""
    return tuple(play for play in plays if play.game in game_names())


def progress_note(progress: Progress) -> str:
    return msgspec.json.encode(progress).decode()
