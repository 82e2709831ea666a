"""Where a party's round stands (rules Y)."""

from dataclasses import dataclass, field
from typing import Any

from worldhost.games.table.state import hand_over


@dataclass
class Race:
    """A word that everyone can answer just now."""

    next_at: float | None = None  # its next letter, or else its close; none while cubes are chosen
    hurried: bool = False
    got: dict[str, int] = field(default_factory=dict)  # who has it, the first first, and for how many points
    counted: int = 0  # how many of them all have been told of


@dataclass
class Round:
    """All see a choice or an answer only once it is counted, which in a crowd happens once a second."""

    number: int = 0
    lag: float = 0.0  # the most by which a world sees it late; choices and last letters wait so much longer
    picks: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the earliest first; a pass is empty
    halves: dict[str, int] = field(default_factory=dict)  # a cube that waits for its second
    races: dict[int, Race] = field(default_factory=dict)  # by question
    closed: dict[int, Race] = field(default_factory=dict)  # those that are over
    owed: dict[str, dict[int, int]] = field(default_factory=dict)  # points by person and question
    before: dict[str, int] = field(default_factory=dict)  # the scores when its answers began
    uncounted: bool = False
    counted_at: float = 0.0
    chosen: int = 0  # these two as last counted
    players: int = 0

    def void(self, person: str) -> None:
        for by_person in self._by_person():
            by_person.pop(person, None)

    def merge(self, old: str, new: str) -> None:
        hand_over(self.before, old, new)
        if old in self.owed:
            self.owed[old] = self.owed.get(new, {}) | self.owed[old]
        for by_person in (*self._by_person(), *(race.got for race in self.closed.values())):
            hand_over(by_person, old, new)

    def _by_person(self) -> list[dict[str, Any]]:
        return [self.picks, self.halves, self.owed, *(race.got for race in self.races.values())]
