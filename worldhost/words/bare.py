"""Clues for a spelling list, which has none: the word scrambled, or with gaps."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec.structs import replace

from worldhost.text.folding import answer_key, letters
from worldhost.text.wording import words_in
from worldhost.words.entries import Entry
from worldhost.words.limits import MAX_ANSWER

Style = Literal["scrambled", "gaps"]


def is_bare(entries: Sequence[Entry]) -> bool:
    return not any(entry.clue for entry in entries)


def with_clues(entries: Sequence[Entry], style: Style, language: str, rng: Random) -> tuple[Entry, ...]:
    """A word that is short, or an anagram of another, gets gaps in any case."""
    say = words_in(language, "authoring")
    anagrams = Counter("".join(sorted(key)) for key in {answer_key(entry.answer) for entry in entries})

    def clue(answer: str) -> str:
        words = [found for word in answer[:MAX_ANSWER].split() if (found := letters(word))]
        alone = anagrams["".join(sorted(answer_key(answer)))] == 1
        if style == "scrambled" and alone and any(len(set(word)) > 2 < len(word) - 1 for word in words):
            return say("scrambled_clue", letters=" ".join(_scrambled(word, rng) for word in words))
        return say("gaps_clue", letters=" ".join(_with_gaps(word, rng) for word in words))

    return tuple(replace(entry, clue=clue(entry.answer)) for entry in entries)


def _scrambled(word: list[str], rng: Random) -> str:
    mixed = rng.sample(word, len(word))
    return "".join(mixed[1:] + mixed[:1] if mixed == word else mixed)


def _with_gaps(word: list[str], rng: Random) -> str:
    gaps = rng.sample(range(1, len(word)) or [0], max(1, len(word) * 2 // 5))
    return "".join("_" if n in gaps else letter for n, letter in enumerate(word))
