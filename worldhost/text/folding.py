"""Which characters are letters, and which spellings are the same (rules B4 and A2)."""

import itertools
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
GRAPHEME = regex.compile(r"\X")
# Control characters, direction overrides and invisible spaces. Joiners stay: some scripts spell with them.
_UNPRINTABLE = regex.compile(r"(?V1)[[\p{Cc}\p{Cs}\p{Cf}\ufffe\uffff]--[\s\u200c\u200d]]")
_MARK_PILE = regex.compile(r"((?:\p{M}[\u200c\u200d]*){4})[\p{M}\u200c\u200d]+")  # it would cover other lines
_STROKED = regex.compile(r"LATIN (?:SMALL|CAPITAL) LETTER ([A-Z]) (?:WITH .*|BAR)")
_UMLAUT = re.compile("([äöüÄÖÜ])")
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue"}
_MIXED_UMLAUTS = 3  # in an answer with more, all are spelt out or none
# What writers swap in everyday typing: œ, Hebrew's final forms, and Arabic's alef, yeh and kaf.
_SWAPPED = {"œ": "oe", "Œ": "oe", **dict(zip("ךםןףץٱىیک", "כמנפצاييك", strict=True))}
# The signs that change a meaning. To be compared like letters, each is stood in for by one that nobody types.
_SIGNS = (
    (re.compile(r"(?<![\w.,)−–-])[−–-](?=\d)"), "\ua7f7"),
    (re.compile(r"(?<=\d)[.,](?=\d)(?!\d{3}(?!\d))|(?<=\b0)[.,](?=\d)"), "\ua78f"),  # 1,000 has none
    (re.compile(r"(?i)\b([a-h]|do|r[eé]|mi|fa|sol|la|si)(?:#| ?♯)"), "\\1\u01c2"),
    (re.compile(r"(?i)\b([a-h]|do|r[eé]|mi|fa|sol|la|si) ?♭"), r"\1b"),
)
_ANY_SIGN = re.compile(r"[−–.,-]\d|[#♯♭]")
_CYRILLIC_VOWELS = "аеиіоуыэюяєъ"  # on a consonant, an accent makes another letter: ѓ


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
    plain = " ".join(unicodedata.normalize("NFKC", run) for run in _RUN.findall(visible))
    # That splits a vowel of Thai and Lao, which readers see as part of the letter before it.
    return _RUN.findall(plain.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3"))


def signed_runs(text: str) -> list[str]:
    """The runs, with a letter for each minus, decimal mark, sharp and flat. Only for comparing."""
    if _ANY_SIGN.search(text):
        for sign, stand_in in _SIGNS:
            text = sign.sub(stand_in, text)
    return runs(text)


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
    """Its letters and signs as they are compared, with ä as a. A number alone has only its digits."""
    words = runs(answer) if _is_number(answer) else signed_runs(answer)
    return "".join(fold(run, exact_accents=exact_accents) for run in words)


def spelt_out(text: str) -> str:
    """With ä, ö and ü as on a keyboard that lacks them."""
    return _UMLAUT.sub(lambda umlaut: _SPELT_OUT[umlaut[0].lower()], text)


def spellings(text: str, *, exact_accents: bool = False) -> list[tuple[str, ...]]:
    """Its folded runs, and the same again for each way of writing ä, ö and ü as ae, oe and ue."""
    words = signed_runs(text)
    ways = [words]
    if not exact_accents and not text.isascii() and len(pieces := _UMLAUT.split(" ".join(words))) > 1:
        pairs = [(umlaut, _SPELT_OUT[umlaut.lower()]) for umlaut in pieces[1::2]]
        few = len(pairs) <= _MIXED_UMLAUTS
        ways = []
        for way in itertools.product(*pairs) if few else zip(*pairs, strict=True):
            pieces[1::2] = way
            ways.append("".join(pieces).split(" "))
    return [tuple([fold(word, exact_accents=exact_accents) for word in way]) for way in ways]


def answer_keys(answer: str, *, exact_accents: bool = False) -> list[str]:
    """Two answers share one of these exactly when one line could be either. The first is `answer_key`."""
    if answer.isascii() and answer.isalnum():
        return [answer.lower()]
    if _is_number(answer):
        return [answer_key(answer)]
    return ["".join(words) for words in spellings(answer, exact_accents=exact_accents)]


def _is_number(text: str) -> bool:
    return bool(_ANY_SIGN.search(text)) and "".join(runs(text)).isdigit()


def _graphemes(run: str) -> Sequence[str]:
    return run if run.isascii() or _PLAIN.fullmatch(run) else GRAPHEME.findall(run)


@lru_cache(maxsize=8192)
def _fold_letter(letter: str, exact_accents: bool) -> str:
    decomposed = unicodedata.normalize("NFD", letter)
    base, marks = decomposed[0], decomposed[1:]
    if base in "iIı":
        base, marks = "i", marks.replace("\u0307", "")
    if not exact_accents:
        base, marks = _as_typed(base, marks)
    return unicodedata.normalize("NFC", (base + marks).casefold())


def _as_typed(base: str, marks: str) -> tuple[str, str]:
    """A letter without what its language's writers leave out or swap in everyday typing."""
    name = unicodedata.name(base, "")
    base = _SWAPPED.get(base, base)
    if name.startswith(("LATIN", "GREEK", "HEBREW")):
        stroked = _STROKED.fullmatch(name)
        return stroked[1] if stroked else base, ""
    if name.startswith("ARABIC"):
        return base, "\u0654" if "\u0654" in marks and base not in "اي" else ""
    if base.lower() in _CYRILLIC_VOWELS:
        return base, re.sub("[\u0300\u0301\u0308]" if base in "еЕ" else "[\u0300\u0301]", "", marks)
    if "ァ" <= base <= "ヶ":
        return chr(ord(base) - ord("ァ") + ord("ぁ")), marks
    return base, marks
