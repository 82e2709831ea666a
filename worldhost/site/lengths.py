"""How long an evening is expected to last."""

from collections.abc import Sequence
from typing import Any

from worldhost.agenda.plan import Upcoming


def evening_minutes(games: Sequence[Upcoming], boards: Sequence[Any] = ()) -> float:
    """With each game's board, where that is known."""
    breaks = sum(each.settings.break_seconds or 0 for each in games[:-1])
    played = zip(games, boards or [None] * len(games), strict=True)
    return sum(each.game.expected_minutes(each.settings, board) for each, board in played) + breaks / 60
