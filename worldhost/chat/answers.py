"""Finds answers in a line of chat (rules A2 and A3)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec import Struct

from worldhost.chat.folding import fold, letters, runs

SHORT_CUBES = 3  # so short an answer would often be said by accident
_COMMA = re.compile("[,，、،]")


class _Answer(Struct, frozen=True):
    number: int
    breaks: frozenset[int]  # the offsets at which it has a space or punctuation
    short: bool


class Answers:
    """A board's answers by their numbers."""

    def __init__(self, answers: Mapping[int, str], *, exact_accents: bool = False) -> None:
        self._exact_accents = exact_accents
        self._by_spelling: dict[str, _Answer] = {}
        for number, answer in answers.items():
            words = self._words(answer)
            short = len(letters(answer)) <= SHORT_CUBES
            self._by_spelling["".join(words)] = _Answer(number, _breaks(words), short)
        self._longest = max(map(len, self._by_spelling), default=0)

    def find(self, line: str, line_words: int) -> list[int]:
        """The numbers of the answers that a line gives, in the order given."""
        parts = [self._words(part) for part in _COMMA.split(line)]
        words = [word for part in parts for word in part]
        whole_parts = {(0, len(words))}
        if len(words) > line_words:
            spans = list(whole_parts)
        else:
            spans = list(self._spans(words))
            ends = list(accumulate(map(len, parts)))
            whole_parts.update(zip([0, *ends], ends, strict=False))
        found = (self._spelt_by(words[start:end], (start, end) in whole_parts) for start, end in spans)
        return list(dict.fromkeys(number for number in found if number is not None))

    def _words(self, text: str) -> list[str]:
        return [fold(run, exact_accents=self._exact_accents) for run in runs(text)] if text else []

    def _spans(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        for start in range(len(words)):
            spelling = ""
            for end in range(start, len(words)):
                spelling += words[end]
                if len(spelling) > self._longest:
                    break
                if spelling in self._by_spelling:
                    yield start, end + 1

    def _spelt_by(self, words: Sequence[str], stands_alone: bool) -> int | None:
        answer = self._by_spelling.get("".join(words))
        if answer and _breaks(words) <= answer.breaks and (stands_alone or not answer.short):
            return answer.number
        return None


def _breaks(words: Sequence[str]) -> frozenset[int]:
    return frozenset(accumulate(map(len, words)))
