"""How long an evening is expected to last."""

from collections.abc import Sequence
from typing import Any

from worldhost.room.plan import Item
from worldhost.room.programme import Programme


def fixed_board(programme: Programme) -> Any:
    """None for a game whose board is made anew, or that has none."""
    return None if programme.words or not programme.boards else programme.boards[0]


def game_minutes(programme: Programme) -> float:
    return programme.game.expected_minutes(programme.settings, fixed_board(programme))


def evening_minutes(items: Sequence[Item]) -> float:
    breaks = sum(item.programme.settings.break_seconds or 0 for item in items[:-1])
    return sum(game_minutes(item.programme) for item in items) + breaks / 60
