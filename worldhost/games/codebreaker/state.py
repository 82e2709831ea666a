"""The state of a game of Code Breaker.

    code → guess → (cracked) → the next game's code …

A room never ends, so each code is a game of its own in the journal. The next takes over the scores, the
master and the last rows.
"""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.settings import Settings
from worldhost.games.table.state import Person, Table

Phase = Literal["code", "guess"]


class Row(Struct, frozen=True, array_like=True):
    person: str
    name: str
    guess: Symbols
    marks: str | None = None  # None while it waits for the master


@dataclass(kw_only=True)
class CodeBreaker(Table):
    settings: Settings
    phase: Phase = "code"
    master: str | None = None  # None is the daemon, or nobody
    setter: str | None = None  # knows the code, also after a takeover
    deadline: float | None = None  # for the master's code, or for their marks

    # In the phase code, these three are of the code before, which is no secret any more.
    puzzle: Puzzle | None = None
    code: Symbols = ()
    rows: list[Row] = field(default_factory=list)

    guessed_at: float = 0.0
    drafts: dict[str, Symbols] = field(default_factory=dict)  # guesses that are being clicked together

    @property
    def waiting(self) -> Row | None:
        return self.rows[-1] if self.phase == "guess" and self.rows and self.rows[-1].marks is None else None

    @property
    def master_name(self) -> str:
        return self.name(self.master) if self.master else ""

    def may_guess(self, person: Person) -> bool:
        return not (person.host or person.muted or person.id == self.setter)
