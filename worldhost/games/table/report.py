"""A class's report: who got which word, how fast, and what they nearly typed."""

from statistics import median

from msgspec import Struct


class Attempt(Struct, frozen=True):
    """One pupil at one word."""

    person: str
    name: str
    question: int
    seconds: float | None  # from when the clue could be read to the right answer; None if they gave none
    near_misses: tuple[str, ...] = ()  # as typed
    awarded: bool = False  # a host counted it, so it has no time

    @property
    def is_right(self) -> bool:
        return self.awarded or self.seconds is not None


class _Row(Struct, frozen=True, kw_only=True):
    attempts: tuple[Attempt, ...]

    @property
    def right(self) -> int:
        return sum(attempt.is_right for attempt in self.attempts)

    @property
    def share(self) -> float:
        """Of the attempts, how many were right, from 0 to 1."""
        return self.right / (len(self.attempts) or 1)

    @property
    def median_seconds(self) -> float | None:
        times = [attempt.seconds for attempt in self.attempts if attempt.seconds is not None]
        return round(median(times), 1) if times else None


class WordReport(_Row, frozen=True):
    """It has an attempt for each pupil who had a chance at it (rule G11), the quickest first."""

    question: int
    answer: str
    clue: str
    asked: bool  # somebody had a chance at it
    clues: tuple[tuple[str, str], ...] = ()  # other languages, each with the clue in it


class PupilReport(_Row, frozen=True):
    """It has an attempt for each word at which they had a chance."""

    person: str
    name: str
    points: int


class Report(Struct, frozen=True):
    words: tuple[WordReport, ...]  # by question
    pupils: tuple[PupilReport, ...]  # by name

    def most_missed(self) -> list[WordReport]:
        """The words that at least half missed, the hardest first."""
        missed = [word for word in self.words if word.asked and word.share <= 0.5]
        return sorted(missed, key=lambda word: word.share)
