"""A board as a wall that needs no daemon."""

from typing import Any

from msgspec import structs

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.wall import BLANK, Wall
from worldhost.games.table.game import Staging
from worldhost.stage.covered import CoveredWall
from worldhost.stage.scene import Scene


def covered_wall(board: Board, scene: Scene, staging: Staging[Any, Any], lobby: Any) -> CoveredWall:
    """`lobby` is the public view of an empty one. Clocks and links are left out, as they need the daemon."""
    wall, blank = Wall(board), dict.fromkeys(board.blank_cubes, BLANK)
    covered = staging.show(structs.replace(lobby, tiles=blank)).props
    props = [prop for prop in covered if not (prop.clock or prop.link)]
    shown = {prop.id: prop for prop in staging.show(structs.replace(lobby, tiles=wall.tiles)).props}
    hidden = [(shown[f"cube {cube}"], tile.question) for cube, tile in sorted(wall.tiles.items())]
    clues = {question: word.clue for question, word in wall.words.items()}
    return CoveredWall(board.title, scene, props, hidden, clues)
