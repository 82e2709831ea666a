"""A bot that plays Code Breaker from the public marks.

An expert heeds every row, and the number of false symbols. A beginner heeds the last row and few others.
"""

import math

from worldhost.games.codebreaker import codes
from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.views import CodeBreakerPrivate, CodeBreakerPublic
from worldhost.games.table.policy import Character, Move, Policy

_THINKING_SECONDS = (4, 12)
_MARKING_SECONDS = (2, 4)
_LEAVING_IT_SECONDS = (35, 60)  # to a person, before it moves after all
_REPEAT_SECONDS = 8
_ALPHABETS = ("ABCDEF", "123456", "XYZ789")


class CodeBreakerBot(Policy[CodeBreakerPublic, CodeBreakerPrivate]):
    takes_seat = False
    thinks_long = True

    def __init__(self, character: Character) -> None:
        self._rng, self._skill, self._courteous = character.rng, character.skill, character.courteous
        self._situation: object = None
        self._marked: dict[int, tuple[Symbols, str]] = {}  # by number; the view has only the latest rows

    def think(self, public: CodeBreakerPublic, private: CodeBreakerPrivate, now: float) -> list[Move]:
        self._look(public)
        situation = (public.phase, public.master, public.rows[-1:], public.row_count, private.length)
        if situation != self._situation:
            self._situation, self.wake_at = situation, now + self._delay(public, private)
        if now < self.wake_at:
            return []
        self.wake_at = now + _REPEAT_SECONDS
        if private.must_mark:
            return [Move("say", "!mark")]
        if public.phase == "guess" and public.puzzle:
            return [Move("say", " ".join(self._guess(public.puzzle)))]
        return [Move("whisper", self._code())]

    def _look(self, public: CodeBreakerPublic) -> None:
        first = public.row_count - len(public.rows)
        seen = {n: (row.guess, row.marks) for n, row in enumerate(public.rows, first) if row.marks}
        goes_on = first > 0 and self._marked.get(first) == seen.get(first)
        self._marked = (self._marked if goes_on else {}) | seen

    def _delay(self, public: CodeBreakerPublic, private: CodeBreakerPrivate) -> float:
        if private.must_mark:
            return self._rng.uniform(*_MARKING_SECONDS)
        if private.you.over:
            return math.inf
        if public.phase == "code":
            if public.master is None:
                return self._rng.uniform(*_LEAVING_IT_SECONDS)
            return self._rng.uniform(*_THINKING_SECONDS) if private.is_master else math.inf
        if not private.length or (public.rows and public.rows[-1].marks is None):
            return math.inf
        polite = self._courteous and public.people_to_move
        again = bool(public.rows) and public.rows[-1].person == private.you.id
        return (
            self._rng.uniform(*_LEAVING_IT_SECONDS if polite else _THINKING_SECONDS) + again * _REPEAT_SECONDS
        )

    def _guess(self, puzzle: Puzzle) -> list[str]:
        rows = list(self._marked.values())
        recalled = [row for row in rows[:-1] if self._rng.random() < 0.15 + 0.85 * self._skill] + rows[-1:]
        places = codes.open_symbols(puzzle, recalled)
        if puzzle.false is None or self._rng.random() > self._skill:
            return [self._rng.choice(left) for left in places]
        for index, left in enumerate(places):  # each code that fits the false count is equally likely
            ways = [codes.count_codes(puzzle, [*places[:index], [s], *places[index + 1 :]]) for s in left]
            places[index] = self._rng.choices(left, ways)
        return [symbol for (symbol,) in places]

    def _code(self) -> str:
        symbols = self._rng.choice(_ALPHABETS)[: self._rng.randint(4, 6)]
        code = "".join(self._rng.choices(symbols, k=self._rng.randint(4, 6)))
        return f"!code {code} from {' '.join(symbols)}" + (" tell" if self._rng.random() < 0.5 else "")
