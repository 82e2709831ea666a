"""The state of a game of Code Breaker.

    code → guess → (cracked) → code (the next master) …

With `rounds` it is over after so many codes. Without, it has no end, and is in the results as it goes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct, structs

from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.settings import CodeBreakerSettings
from worldhost.games.table.state import Person, Table, add_over, hand_over

Phase = Literal["code", "guess"]


class GuessRow(Struct, frozen=True, array_like=True):
    person: str
    name: str
    guess: Symbols
    marks: str | None = None  # None while it waits for the master


@dataclass(kw_only=True)
class CodeBreaker(Table):
    settings: CodeBreakerSettings
    phase: Phase = "code"
    master: str | None = None  # None is the daemon, or nobody
    setter: str | None = None  # knows the code, also after a takeover
    deadline: float | None = None  # for the master's code, or for their marks
    since: float = 0.0  # when the code was set, or the role last changed hands

    # In the phase code, these three are of the code before, which is no secret any more.
    puzzle: Puzzle | None = None
    code: Symbols = ()
    rows: list[GuessRow] = field(default_factory=list)

    played: int = 0  # codes that were cracked or given up
    quickest: tuple[int, str] | None = None  # the fewest guesses that cracked a code, and whose was the last
    toughest: tuple[int, str] | None = None  # the most that a person's code took, and whose it was
    carried: dict[str, int] = field(default_factory=dict)  # points that are in earlier games' results

    guessed_at: float = 0.0
    drafts: dict[str, Symbols] = field(default_factory=dict)  # guesses that are being clicked together

    @property
    def waiting(self) -> GuessRow | None:
        return self.rows[-1] if self.phase == "guess" and self.rows and self.rows[-1].marks is None else None

    @property
    def master_name(self) -> str:
        return self.name(self.master) if self.master else ""

    def may_guess(self, person: Person) -> bool:
        return not (person.host or person.muted or person.id == self.setter)

    def has_rivals(self, person: Person) -> bool:
        """Whether anyone else is here who could guess a code."""
        return any(other != person.id for other in self.guessers())

    def guessers(self) -> Iterator[str]:
        """Those here who could guess the code, or the next one."""
        knows = self.setter if self.phase == "guess" else None
        return (
            each.id for each in self.present.values() if not (each.host or each.muted or each.id == knows)
        )

    def merge(self, old: str, new: str) -> None:
        super().merge(old, new)
        self.master, self.setter = (new if role == old else role for role in (self.master, self.setter))
        self.rows = [structs.replace(row, person=new) if row.person == old else row for row in self.rows]
        self.quickest, self.toughest = (
            (record[0], new) if record and record[1] == old else record
            for record in (self.quickest, self.toughest)
        )
        hand_over(self.drafts, old, new)
        add_over(self.carried, old, new)
