"""What a game shows before anyone has come, without a room to run it."""

from random import Random
from typing import Any

from worldhost.games.registry import wording_for
from worldhost.games.table.game import Staging
from worldhost.games.table.match import Match
from worldhost.room.plan import RoomPlan
from worldhost.room.programme import Programme
from worldhost.stage.props import Prop


def empty_lobby(programme: Programme, board: Any = None) -> tuple[Staging[Any, Any], Any]:
    """A staging, and the public view to give it."""
    match = Match(programme.setup(board), Random(0))
    match.open(0.0)
    words = wording_for(programme.messages, programme.settings, "")
    return programme.game.staging(programme.scene, words), programme.game.public(match.state)


def largest_lobby(plan: RoomPlan) -> tuple[Prop, ...]:
    """Of the room's own game and of its evening's. A new board is no larger than the largest shipped one."""
    programmes = [plan.programme, *(item.programme for item in (plan.evening.items if plan.evening else ()))]
    lobbies = (empty_lobby(each, board) for each in programmes for board in each.boards or [None])
    return max((tuple(staging.show(public).props) for staging, public in lobbies), key=len)
