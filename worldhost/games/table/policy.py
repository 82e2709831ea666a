"""What a game's bots are made of. A bot gets the same views as the stage, and nothing else.

A private view has the table's `You` as its field `you`.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

ORDINARY_SKILL = 0.5

Public = TypeVar("Public")
Private = TypeVar("Private")


class Move(NamedTuple):
    """What a bot does: say, whisper or click."""

    kind: Literal["say", "whisper", "click"]
    text: str  # the line, or the prop's id


@dataclass(frozen=True)
class Character:
    """What makes one bot differ from another."""

    rng: Random
    skill: float = ORDINARY_SKILL  # from 0, a beginner, to 1, an expert
    courteous: bool = False  # keeps the game moving, and leaves people time to answer
    boards: Sequence[Any] = ()  # it may learn their clues and answers, never their places


class Policy(ABC, Generic[Public, Private]):
    """A bot's mind."""

    wake_at: float = math.inf  # when it wants to think again, although nothing has changed
    thinks_long = False  # then it does so off the event loop
    takes_seat = True

    @abstractmethod
    def think(self, public: Public, private: Private, now: float) -> list[Move]:
        """Called when a view has changed, and at `wake_at`. A move may be lost, so be ready to repeat it."""
