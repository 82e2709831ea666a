"""Which characters are letters, and which spellings are the same (rules B4 and A2)."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

# Unicode counts the modifier apostrophes as letters; people use them as punctuation. So it does two
# Arabic signs that stand for whole phrases, of up to 18 letters.
_LETTER = r"[[\p{L}\p{Nd}\p{Nl}²³¹⁰⁴-⁹₀-₉]--[ʹ-ʿˈˊˋ\ufdfa\ufdfb]]"
_RUN = regex.compile(rf"(?V1){_LETTER}[{_LETTER}\p{{M}}]*")
# Text of these common letters and marks needs no normalising, and has one letter to a character.
_PLAIN_LETTERS = "0-9A-Za-zÀ-ÖØ-öø-ıĴ-ľŁ-ňŊ-žΑ-ΡΣ-ώЀ-џ"
_PLAIN = re.compile(rf"[ -~{_PLAIN_LETTERS}‘’“”«»–—¡¿]*")
_PLAIN_RUN = re.compile(rf"[{_PLAIN_LETTERS}]+")
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Variation_Selector}\u034f\u20e3\u0640]")
_GRAPHEME = regex.compile(r"\X")
# Control characters, direction overrides and invisible spaces. Joiners stay: some scripts spell with them.
_UNPRINTABLE = regex.compile(r"(?V1)[[\p{Cc}\p{Cs}\p{Cf}\ufffe\uffff]--[\s\u200c\u200d]]")
_MARK_PILE = regex.compile(r"((?:\p{M}[\u200c\u200d]*){4})[\p{M}\u200c\u200d]+")  # it would cover other lines
_STROKED = regex.compile(r"LATIN (?:SMALL|CAPITAL) LETTER ([A-Z]) (?:WITH .*|BAR)")


def one_line(text: str) -> str:
    """Someone's text as one printable line, with single spaces."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", text)
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    return text if text.isascii() else _MARK_PILE.sub(r"\1", text)


def runs(text: str) -> list[str]:
    """The unbroken runs of letters and digits: "St. Mark's" has St, Mark and s."""
    if _PLAIN.fullmatch(text):
        return _PLAIN_RUN.findall(text)
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return _RUN.findall(" ".join(unicodedata.normalize("NFKC", run) for run in _RUN.findall(visible)))


def letters(answer: str) -> list[str]:
    """What the answer's cubes show, one each, in capitals where a letter has a single capital."""
    found = [letter for run in runs(answer) for letter in _graphemes(run)]
    capitals = (unicodedata.normalize("NFC", letter.upper()) for letter in found)
    return [big if len(big) == len(small) else small for small, big in zip(found, capitals, strict=True)]


def letter_count(answer: str) -> int:
    if answer.isalpha() and _PLAIN.fullmatch(answer):
        return len(answer)
    return sum([len(_graphemes(run)) for run in runs(answer)])


def fold(run: str, *, exact_accents: bool = False) -> str:
    """One run in the form in which it is compared."""
    if run.isascii():
        return run.lower()
    return "".join([_fold_letter(letter, exact_accents) for letter in _graphemes(run)])


def answer_key(answer: str, *, exact_accents: bool = False) -> str:
    """Equal for two answers exactly when one line could be either."""
    return "".join(fold(run, exact_accents=exact_accents) for run in runs(answer))


def _graphemes(run: str) -> Sequence[str]:
    return run if run.isascii() or _PLAIN.fullmatch(run) else _GRAPHEME.findall(run)


@lru_cache(maxsize=8192)
def _fold_letter(letter: str, exact_accents: bool) -> str:
    decomposed = unicodedata.normalize("NFD", letter)
    base, marks = decomposed[0], decomposed[1:]
    if base in "iIı":
        base, marks = "i", marks.replace("\u0307", "")
    if not exact_accents:
        name = unicodedata.name(base, "")
        if name.startswith(("LATIN", "GREEK")):
            stroked = _STROKED.fullmatch(name)
            base, marks = stroked[1] if stroked else {"œ": "oe", "Œ": "oe"}.get(base, base), ""
        elif base in "еЕ":
            marks = marks.replace("\u0308", "")
    return unicodedata.normalize("NFC", (base + marks).casefold())
