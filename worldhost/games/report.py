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


class WordReport(Struct, frozen=True):
    question: int
    answer: str
    clue: str
    asked: bool  # its clue could be read before the end
    attempts: tuple[Attempt, ...]  # one for each pupil, the quickest first

    @property
    def right(self) -> int:
        return len(_times(self.attempts))

    @property
    def median_seconds(self) -> float | None:
        return _median(self.attempts)


class PupilReport(Struct, frozen=True):
    person: str
    name: str
    points: int
    attempts: tuple[Attempt, ...]  # one for each word that was asked

    @property
    def right(self) -> int:
        return len(_times(self.attempts))

    @property
    def median_seconds(self) -> float | None:
        return _median(self.attempts)


class Report(Struct, frozen=True):
    words: tuple[WordReport, ...]  # by question
    pupils: tuple[PupilReport, ...]  # by name

    def most_missed(self) -> list[WordReport]:
        """The words that at least half missed, the hardest first."""
        missed = [word for word in self.words if word.asked and 2 * word.right <= len(word.attempts)]
        return sorted(missed, key=lambda word: word.right)


def _times(attempts: tuple[Attempt, ...]) -> list[float]:
    return [attempt.seconds for attempt in attempts if attempt.seconds is not None]


def _median(attempts: tuple[Attempt, ...]) -> float | None:
    times = _times(attempts)
    return round(median(times), 1) if times else None
