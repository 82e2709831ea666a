"""A bot that plays Cross Words & Memory much as people do: slowly, forgetfully, and sometimes wrongly.

At ordinary skill it takes 4 to 14 seconds to choose, recalls 45 % of the pictures that it sees, and knows a
third of the answers from the clue alone. The others come to it as more of their letters are shown.
"""

import math
from collections import Counter

from worldhost.games.crosswords.board import apart, neighbours
from worldhost.games.crosswords.views import CrosswordsPrivate, CrosswordsPublic
from worldhost.games.table.policy import Character, Move, Policy
from worldhost.text.folding import letters

_CHOOSING_SECONDS = (4, 14)
_ANSWERING_SECONDS = (4, 14)
_PARTY_SECONDS = (2, 8)  # to choose or to answer, with the clock in sight and no clue to fetch
_COURTEOUS_SECONDS = (2, 5)
_COURTEOUS_WAIT_SECONDS = (25, 50)  # before it takes a word outside its own turn
_LINE_SECONDS = 1.1  # between lines, which keeps it under the flood limit
_REPEAT_SECONDS = 6
_MISREMEMBERED = 0.1
_WRONG_FIRST = 0.12


class CrosswordsBot(Policy[CrosswordsPublic, CrosswordsPrivate]):
    def __init__(self, character: Character) -> None:
        self._rng, self._skill, self._courteous = character.rng, character.skill, character.courteous
        self._boards = character.boards  # which may grow, in a room that makes a board for each game
        self._quiet_until = 0.0
        self._forget()

    def _forget(self) -> None:
        self._seen: set[int] = set()
        self._letters: Counter[int] = Counter()  # how many are shown, by question
        self._pictures: dict[int, str] = {}  # where it believes that they are
        self._unread: dict[int, tuple[float, int]] = {}  # questions: when to click, and which cube
        self._pondered: dict[int, tuple[str, float]] = {}  # the answer, and the letters needed to see it
        self._answer_at: dict[int, float] = {}
        self._phase: str | None = None
        self._move_at = math.inf

    def think(self, public: CrosswordsPublic, private: CrosswordsPrivate, now: float) -> list[Move]:
        if not private.you.running:
            self._forget()
            self.wake_at = math.inf
            return []
        self._look(public, now)
        self._ponder(public, private, now)
        self._plan_turn(public, private, now)
        moves = self._read_clue(now)
        if now >= self._quiet_until and (line := self._line(public, private, now)):
            self._quiet_until = now + _LINE_SECONDS
            moves.append(Move("whisper" if public.whispers and not line[0].isdigit() else "say", line))
        speak_at = max(self._quiet_until, min([self._move_at, *self._answer_at.values()]))
        self.wake_at = min([speak_at, *(at for at, _ in self._unread.values())])
        return moves

    def _look(self, public: CrosswordsPublic, now: float) -> None:
        tiles = public.tiles
        for cube in sorted(tiles.keys() - self._seen):
            tile = tiles[cube]
            if tile.question:
                self._letters[tile.question] += 1
                if self._letters[tile.question] == 1 and not public.round:
                    self._unread[tile.question] = (now + self._rng.uniform(1, 4), cube)
            elif tile.picture:
                self._notice_picture(cube, tile.picture, public.size)
            else:
                self._pictures.pop(cube, None)
        self._seen = set(tiles)

    def _notice_picture(self, cube: int, picture: str, size: int) -> None:
        luck = self._rng.random()
        if luck < 0.05 + 0.8 * self._skill or self._pictures.get(cube) == picture:
            self._pictures = {
                c: p for c, p in self._pictures.items() if p != picture or c not in neighbours(cube, size)
            }
            self._pictures[cube] = picture
            return
        self._pictures.pop(cube, None)
        if luck > 1 - _MISREMEMBERED * (1 - self._skill):
            self._pictures.setdefault(self._rng.choice(neighbours(cube, size)), picture)

    def _ponder(self, public: CrosswordsPublic, private: CrosswordsPrivate, now: float) -> None:
        done = {*public.known, *(private.round.got if private.round else ())}
        for plans in (self._unread, self._answer_at):
            for question in done.intersection(plans):
                del plans[question]
        shown = [(c.question, c.text) for c in public.clues if c.question not in done] if public.round else ()
        for question, clue in shown or private.clues:
            if question not in self._pondered:
                self._unread.pop(question, None)
                self._pondered[question] = self._first_thought(clue if isinstance(clue, str) else clue.text)
            if question not in self._answer_at and self._letters[question] >= self._pondered[question][1]:
                self._answer_at[question] = now + self._rng.uniform(*self._answering_seconds(private))

    def _answering_seconds(self, private: CrosswordsPrivate) -> tuple[int, int]:
        if private.round:
            return _ANSWERING_SECONDS if self._courteous else _PARTY_SECONDS
        if self._courteous:
            return _COURTEOUS_SECONDS if private.phase == "priority" else _COURTEOUS_WAIT_SECONDS
        return _ANSWERING_SECONDS

    def _first_thought(self, clue: str) -> tuple[str, float]:
        words = (word for board in reversed(self._boards) for word in board.words)
        answer = next((word.answer for word in words if word.clue == clue), None)
        if answer is None:
            return "", math.inf
        knows = self._rng.random() < self._skill * (1 + 2 * self._skill) / 3
        return answer, 0 if knows else self._rng.uniform(0.3, 1) * len(letters(answer))

    def _plan_turn(self, public: CrosswordsPublic, private: CrosswordsPrivate, now: float) -> None:
        phase = None if private.round and private.round.picked is not None else private.phase
        if phase == self._phase:
            return
        self._phase, self._move_at = phase, math.inf
        if phase == "choose":
            usual = _PARTY_SECONDS if public.round else _CHOOSING_SECONDS
            self._move_at = now + self._rng.uniform(*_COURTEOUS_SECONDS if self._courteous else usual)
        elif private.phase == "priority" and self._courteous:
            self._move_at = now + _COURTEOUS_SECONDS[1] + 1

    def _read_clue(self, now: float) -> list[Move]:
        for question, (at, cube) in self._unread.items():
            if at <= now:
                self._unread[question] = (now + _REPEAT_SECONDS, cube)
                return [Move("click", f"cube {cube}")]
        return []

    def _line(self, public: CrosswordsPublic, private: CrosswordsPrivate, now: float) -> str:
        if private.phase == "choose" and self._move_at <= now:
            self._move_at = now + _REPEAT_SECONDS
            return self._choice(public)
        in_anothers_priority = public.phase == "priority" and private.phase is None and not public.whispers
        for question in [question for question, at in self._answer_at.items() if at <= now]:
            if not (self._courteous and in_anothers_priority):
                return self._attempt(question, now)
            self._answer_at[question] = now + _REPEAT_SECONDS
        if self._move_at <= now:
            self._move_at = now + _REPEAT_SECONDS
            return "pass"
        return "back" if private.away and not private.you.paused else ""

    def _attempt(self, question: int, now: float) -> str:
        answer = self._pondered[question][0]
        if len(answer) > 3 and self._rng.random() < _WRONG_FIRST:
            self._answer_at[question] = now + self._rng.uniform(2, 5)
            slip = self._rng.randrange(1, len(answer) - 1)
            return (answer[:slip] + answer[slip + 1 :]).lower()
        self._answer_at[question] = now + 5 * _REPEAT_SECONDS  # in case it was void or lost
        return answer.lower()

    def _choice(self, public: CrosswordsPublic) -> str:
        size = public.size
        hidden = [cube for cube in range(1, size * size + 1) if cube not in public.tiles]
        believed = {cube: picture for cube, picture in self._pictures.items() if cube not in public.tiles}
        first_places: dict[str, int] = {}
        for cube, picture in believed.items():
            other = first_places.setdefault(picture, cube)
            if other != cube and other not in neighbours(cube, size):
                del self._pictures[cube], self._pictures[other]  # found, or else it was wrong about them
                return f"{other} {cube}"
        unknown = [cube for cube in hidden if cube not in believed]
        # When little else is left, a picture that it knows has the best chance of a partner.
        first = self._rng.choice(list(believed) if len(believed) >= len(unknown) else unknown)
        others = apart(first, unknown, size) or apart(first, hidden, size)
        return f"{first} {self._rng.choice(others)}" if others else str(first)
