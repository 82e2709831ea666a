"""What a game shows before anyone has come, without a room to run it."""

from random import Random
from typing import Any

from worldhost.games.game import Staging
from worldhost.games.match import Match
from worldhost.games.registry import wording_for
from worldhost.room.programme import Programme


def empty_lobby(programme: Programme, board: Any = None) -> tuple[Staging[Any, Any], Any]:
    """A staging, and the public view to give it."""
    match = Match(programme.setup(board), Random(0))
    match.open(0.0)
    words = wording_for(programme.messages, programme.settings, "")
    return programme.game.staging(programme.scene, words), programme.game.public(match.state)
