"""What a game shows before anyone has come, without a room to run it."""

from collections.abc import Iterator
from random import Random
from typing import Any

from worldhost.agenda.plan import Upcoming
from worldhost.errors import UserError
from worldhost.games.registry import shipped_boards, wording_for
from worldhost.games.table.game import Staging
from worldhost.games.table.match import Match, Setup
from worldhost.room.plan import RoomPlan
from worldhost.stage.props import Prop


def first_setup(plan: RoomPlan) -> Setup:
    """The room's own game, on the first board of its playlist."""
    return next(_setups(plan, plan.agenda.own_game()))


def empty_lobby(plan: RoomPlan, setup: Setup) -> tuple[Staging[Any, Any], Any]:
    """A staging, and the public view to give it."""
    match = Match(setup, Random(0))
    match.open(0.0)
    words = wording_for(plan.messages(setup.game), setup.settings, "")
    return setup.game.staging(plan.scene, words), setup.game.public(match.state)


def largest_lobby(plan: RoomPlan) -> tuple[Prop, ...]:
    """Of the room's own game and of its evening's. A new board is no larger than the largest shipped one."""
    games = [plan.agenda.own_game(), *map(plan.agenda.evening_game, plan.agenda.games)]
    lobbies = (empty_lobby(plan, setup) for game in games for setup in _setups(plan, game))
    return max((tuple(staging.show(public).props) for staging, public in lobbies), key=len)


def _setups(plan: RoomPlan, upcoming: Upcoming) -> Iterator[Setup]:
    game, order = upcoming.game, upcoming.order
    if game.board_type is None:
        yield Setup(game, upcoming.settings)
    for name in [order.name] if order.name else order.playlist or shipped_boards(game):
        try:
            yield Setup(game, upcoming.settings, plan.boards.read(game, name))
        except UserError:  # a shipped one would stand in for it
            yield from (
                Setup(game, upcoming.settings, game.read_board(each))
                for each in shipped_boards(game).values()
            )
