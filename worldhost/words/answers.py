"""Finds answers in a line of chat, and near misses (rules A2, A3, A7 and A8)."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec import Struct

from worldhost.text.folding import answer_key, letter_count, signed_runs, spellings
from worldhost.text.tags import main_language

SHORT_CUBES = 3  # so short an answer would often be said by accident
NEAR_CUBES = 5  # in a shorter one, a slip often makes another word
ARTICLES: dict[str, tuple[str, ...]] = {
    language: tuple(articles.split())
    for language, articles in {
        "en": "the a an",
        "de": "der die das den dem des ein eine einen einem einer eines",
        "fr": "le la les l un une des du",
        "it": "il lo la l i gli le un uno una",
        "es": "el la los las un una unos unas",
        "pt": "o a os as um uma uns umas",
        "ca": "el la l els les un una",
        "nl": "de het een",
        "sv": "en ett",
        "da": "en et",
        "no": "en ei et",
        "nb": "en ei et",
        "hu": "a az egy",
        "el": "ο η το οι τα ένας μια ένα",
    }.items()
}
ALL_ARTICLES = frozenset(article for articles in ARTICLES.values() for article in articles)
COMMA = re.compile(r"(?<!\d),|,(?!\d)|[，、،]")


def articles_of(language: str) -> tuple[str, ...]:
    return ARTICLES.get(main_language(language), ())


class _Form(Struct, frozen=True):
    number: int
    breaks: frozenset[int]  # the offsets at which it has a space or punctuation, and its end
    cubes: int
    exact: str  # its key, with accents


class Answers:
    """A board's answers by their numbers. Each is one text, or all of its right forms."""

    def __init__(
        self, answers: Mapping[int, str | Sequence[str]], *, exact_accents: bool = False, language: str = ""
    ) -> None:
        self._exact_accents = exact_accents
        self._articles = {answer_key(each, exact_accents=exact_accents) for each in articles_of(language)}
        self._by_spelling: dict[str, list[_Form]] = {}
        self._by_length: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
        self._with_article: set[tuple[int, str]] = set()  # forms for which the author has named one
        for number, forms in answers.items():
            for text in [forms] if isinstance(forms, str) else forms:
                cubes, exact = letter_count(text), answer_key(text, exact_accents=True)
                for words in filter(None, spellings(text, exact_accents=exact_accents)):
                    spelling = "".join(words)
                    self._by_spelling.setdefault(spelling, []).append(
                        _Form(number, _breaks(words), cubes, exact)
                    )
                    if len(words) > 1 and words[0] in self._articles:
                        self._with_article |= {(number, spelling), (number, "".join(words[1:]))}
                    if cubes >= NEAR_CUBES and not spelling.isdigit():
                        self._by_length[len(spelling)].append((spelling, number))
        self._longest = max(map(len, self._by_spelling), default=0)

    def find(self, line: str, line_words: int) -> list[int]:
        """The numbers of the answers that a line gives, in the order given."""
        found = [
            (start, number)
            for words in spellings(line, exact_accents=self._exact_accents)
            for start, end in ([(0, len(words))] if len(words) > line_words else self._spans(words))
            for number in self._spelt_by(words, start, end, line)
        ]
        found.sort(key=lambda each: each[0])
        return list(dict.fromkeys(number for _, number in found))

    def whole(self, line: str) -> list[int]:
        """The numbers of the answers of which the line is a form and nothing more (rule A8).

        An article may come first where the author listed none, so "el manzana" is not "la manzana".
        """
        after_article = (
            number
            for words in spellings(line, exact_accents=self._exact_accents)
            if len(words) > 1 and words[0] in self._articles
            for number in self._spelt_by(words, 1, len(words), line)
            if (number, "".join(words[1:])) not in self._with_article
        )
        return self.find(line, 0) or list(dict.fromkeys(after_article))

    def near(self, line: str) -> list[int]:
        """The numbers of the answers of which the whole line is one slip from a form."""
        typed = ["".join(words) for words in spellings(line, exact_accents=self._exact_accents)]
        found = (
            number
            for text in typed
            for length in (len(text), len(text) + 1, len(text) - 1)
            for spelling, number in self._by_length.get(length, ())
            if (text[0] == spelling[0] or text[-1] == spelling[-1]) and _one_slip(text, spelling)
        )
        return list(dict.fromkeys(found))

    def _spans(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        for start in range(len(words)):
            spelling = ""
            for end in range(start, len(words)):
                spelling += words[end]
                if len(spelling) > self._longest:
                    break
                if spelling in self._by_spelling:
                    yield start, end + 1

    def _spelt_by(self, words: Sequence[str], start: int, end: int, line: str) -> list[int]:
        spelling = "".join(words[start:end])
        if spelling not in self._by_spelling:
            return []
        whole_line, breaks = end - start == len(words), _breaks(words[start:end])
        if spelling.isdigit() and not whole_line:  # "7, 40" names two cubes
            return []
        forms = [
            form
            for form in self._by_spelling[spelling]
            if (breaks <= form.breaks or (whole_line and _may_be_broken(form, spelling, line)))
            and (form.cubes > SHORT_CUBES or self._stands_alone(words, start, end, line))
        ]
        if len(forms) > 1:  # an old board may have two words that differ only in their marks
            exact = answer_key(" ".join(signed_runs(line)[start:end]), exact_accents=True)
            forms = [form for form in forms if form.exact == exact] or forms
        return [form.number for form in forms]

    def _stands_alone(self, words: Sequence[str], start: int, end: int, line: str) -> bool:
        ends = list(accumulate(len(signed_runs(part)) for part in COMMA.split(line)))
        parts = {(0, len(words)), *zip([0, *ends], ends, strict=False)}
        return (start, end) in parts or ((start - 1, end) in parts and words[start - 1] in self._articles)


def _may_be_broken(form: _Form, spelling: str, line: str) -> bool:
    """STANLEE may be typed Stan Lee. But "caf fe" for caffè takes two liberties at once."""
    return len(form.breaks) == 1 and form.exact in (spelling, answer_key(line, exact_accents=True))


def _breaks(words: Sequence[str]) -> frozenset[int]:
    return frozenset(accumulate(map(len, words)))


def _one_slip(one: str, other: str) -> bool:
    """Whether a letter was added, dropped or changed, or two were swapped."""
    if one == other:
        return False
    same = next(
        (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other))
    )
    one, other = one[same:], other[same:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]
