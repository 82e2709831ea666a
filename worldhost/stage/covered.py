"""A wall with all that it hides, for a world in which a host runs the game by hand."""

from typing import NamedTuple

from worldhost.stage.props import Prop
from worldhost.stage.scene import Scene


class CoveredWall(NamedTuple):
    title: str
    scene: Scene
    props: list[Prop]  # as the players first see them
    hidden: list[tuple[Prop, int]]  # each cube as it is once shown, with its question's number, or 0
    clues: dict[int, str]  # by question
