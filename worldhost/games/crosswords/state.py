"""The state of a game of Cross Words & Memory.

    lobby → choose → reveal → priority → open → choose (the next seat) … → over

In auto mode, reveal is over within the step that begins it. A skipped turn goes from choose straight to the
next choose. While no turn can be taken, the phase is open and the turn is nobody's.
"""

from dataclasses import dataclass, field
from typing import Literal

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.settings import Mode, Settings
from worldhost.games.crosswords.wall import BLANK, Tile, Wall
from worldhost.games.table.state import Table

Phase = Literal["lobby", "choose", "reveal", "priority", "open", "over"]


@dataclass(kw_only=True)
class Crosswords(Table):
    settings: Settings
    board: Board
    wall: Wall = field(init=False, compare=False, repr=False)
    mode: Mode = field(init=False)
    hosts_mode: Mode | None = None  # the last that a host asked for; the next game begins in it

    phase: Phase = "lobby"
    turn: str | None = None
    turn_seat: int = 0  # of this turn or the last
    deadline: float | None = None
    asked: int = 0  # how often, in this turn
    kept: int | None = None
    chosen: tuple[int, ...] = ()
    clicked: tuple[int, ...] = ()  # those of the chosen that have been revealed
    ran_out: set[str] = field(default_factory=set)  # in their last turn
    away: set[str] = field(default_factory=set)

    hidden: set[int] = field(init=False)
    tiles: dict[int, Tile] = field(init=False)  # every cube that is not hidden
    uncovered_at: float = 0.0  # when a cube last stopped being hidden
    passing: dict[int, float] = field(default_factory=dict)  # pictures, and when they hide again
    paired: set[int] = field(default_factory=set)
    red: dict[int, float] = field(default_factory=dict)  # questions, and when their red cubes are deleted

    readable: set[int] = field(default_factory=set)  # questions with a letter shown
    read: dict[str, list[int]] = field(default_factory=dict)
    held: dict[int, list[str]] = field(default_factory=dict)  # all who gave the answer, the first first
    claims: dict[int, str] = field(default_factory=dict)
    solved: dict[int, str] = field(default_factory=dict)
    # When each word was taken, and all who have said it.
    given: dict[int, tuple[float, set[str]]] = field(default_factory=dict)

    ends_at: float = 0.0
    warned: bool = False

    def __post_init__(self) -> None:
        self.wall = Wall(self.board)
        self.mode = self.settings.mode
        self.hidden = set(self.wall.tiles)
        self.tiles = dict.fromkeys(self.board.blank_cubes, BLANK)

    @property
    def assisted(self) -> bool:
        return self.mode == "assisted"

    @property
    def words_left(self) -> int:
        return len(self.wall.words) - len(self.solved)

    @property
    def pairs_left(self) -> int:
        return (len(self.wall.partners) - len(self.paired)) // 2

    def unrevealed(self) -> list[int]:
        """The chosen cubes that wait for the host's click."""
        return [cube for cube in self.chosen if cube not in self.clicked and cube in self.hidden]

    def red_cubes(self, question: int) -> list[int]:
        return sorted(
            cube for cube in self.wall.cubes[question] if cube in self.tiles and self.tiles[cube].red
        )
