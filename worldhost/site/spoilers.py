"""The answers that a finished game's page must not show, since some room is playing or will play them."""

import asyncio
import contextlib

from worldhost.agenda.plan import Play
from worldhost.errors import UserError
from worldhost.games.registry import load_game
from worldhost.room.plan import RoomPlan
from worldhost.site.rooms import Served
from worldhost.text.folding import answer_key


async def answers_in_play(daemon: Served, own_room: str) -> set[str]:
    """Return their keys. What `own_room` would merely repeat counts once its lobby is open."""
    answers: set[str] = set()
    planned: list[tuple[RoomPlan, Play]] = []
    for name in dict.fromkeys((*daemon.rooms, *daemon.registry.names)):
        with contextlib.suppress(UserError):
            plan, opened = daemon.registry.plan_of(name), daemon.rooms.get(name)
            plays = list(plan.agenda.games)
            if opened:
                match, view = opened.live.room.match, opened.live.room.agenda.view()
                is_done = match.state.over and not (view.is_under_way or view.starts)
                plays = [] if is_done else [each.play for each in view.games[view.begun :]]
                if not match.state.over and match.setup.board is not None:
                    answers.update(match.game.board_answers(match.setup.board))
            if name != own_room:
                own = plan.agenda.own_game().order
                plays += [*plan.agenda.games, *(Play(own.game, board=board) for board in own.playlist)]
            planned += ((plan, play) for play in plays if play.board)
    return await asyncio.to_thread(_keys, answers, planned)


def _keys(answers: set[str], planned: list[tuple[RoomPlan, Play]]) -> set[str]:
    for plan, play in planned:
        with contextlib.suppress(UserError):
            game = load_game(play.game)
            board = plan.boards.read(game, play.board)
            answers.update(game.board_answers(board))
    return set(map(answer_key, answers))
