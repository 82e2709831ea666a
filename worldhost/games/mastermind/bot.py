"""A bot that plays Mastermind from the turned cards.

A beginner heeds its own last card and few others. An ordinary bot heeds about half of them. An expert heeds
all, and weighs which guess would tell it most.
"""

import math

from worldhost.games.mastermind.solver import Solver
from worldhost.games.mastermind.state import GuessCard
from worldhost.games.mastermind.tokens import SPOTS, Code
from worldhost.games.mastermind.views import MastermindPrivate, MastermindPublic
from worldhost.games.table.policy import Character, Move, Policy

EXPERT_SKILL = 0.9
_THINKING_SECONDS = (6, 20)
_COURTEOUS_SECONDS = (4, 9)
_REPEAT_SECONDS = 6


class MastermindBot(Policy[MastermindPublic, MastermindPrivate]):
    def __init__(self, character: Character) -> None:
        self._rng, self._skill, self._courteous = character.rng, character.skill, character.courteous
        self.thinks_long = self._skill >= EXPERT_SKILL
        self._situation: object = None
        self._solver: Solver | None = None

    def think(self, public: MastermindPublic, private: MastermindPrivate, now: float) -> list[Move]:
        situation = (public.round, public.phase, public.reveals)
        if private.draft is None or private.ready:
            self._situation, self.wake_at = None, math.inf
        elif situation != self._situation:
            seconds = self._rng.uniform(*_COURTEOUS_SECONDS if self._courteous else _THINKING_SECONDS)
            self._situation, self.wake_at = situation, now + seconds
        if now < self.wake_at:
            return []
        self.wake_at = now + _REPEAT_SECONDS
        if public.phase == "code":
            command, code = "!code", tuple(self._rng.randrange(len(public.tokens)) for _ in SPOTS)
        else:
            command, code = "!guess", self.guess(public, private.you.id, private.cards)
        return [Move("whisper", " ".join([command, *(public.tokens[token] for token in code)]))]

    def guess(self, public: MastermindPublic, own_id: str, own_cards: tuple[GuessCard, ...] = ()) -> Code:
        cards = (
            () if public.are_last_rounds else (*(card for card in public.cards if card.tokens), *own_cards)
        )
        if self._solver is None or not cards:
            self._solver = Solver(len(public.tokens), self._rng)
        own_last = [card for card in cards if card.person == own_id][-1:]
        expert = self._skill >= EXPERT_SKILL
        heeded = [
            (card.tokens, (card.honour, card.fate))
            for card in cards
            if expert or card in own_last or self._rng.random() < 0.1 + 0.9 * self._skill
        ]
        return self._solver.best(heeded) if expert else self._solver.fitting(heeded)
