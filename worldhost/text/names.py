"""Tells whether two names could be taken for each other."""

import re
import unicodedata
from functools import cache, lru_cache

DAEMON_NAME = "worldhost"

_DIGITS_AS_LETTERS = str.maketrans({"1": "l", "|": "l", "0": "o"})
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
_WORD = re.compile(r"[^\W_]+")
_RN_AS_M = re.compile(r"^rn|rn(?![aeiouy])")  # before a vowel it is ordinary spelling: Arnie, Erna, Lorna
_FIRST_STROKE = re.compile(r"\b[Il]")
_LIKE_AN_ID = re.compile(r"[a-z][\w-]*:\S+")


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing, punctuation or look-alike letters.

    Letters count as look-alikes only where no real name would have them: BiII is Bill, but Elia is not Ella.
    """
    latin = "".join(map(as_latin, unicodedata.normalize("NFKD", name)))
    plain = _WORD.sub(_as_read, latin).casefold().translate(_DIGITS_AS_LETTERS)
    return _RN_AS_M.sub("m", "".join(filter(_is_visible_part, plain))).replace("vv", "w")


def twin_of(name: str) -> str:
    """The spelling that looks the same with another likeness, as "lan" does beside "Ian"."""
    return _FIRST_STROKE.sub(lambda stroke: "l" if stroke[0] == "I" else "I", name)


def is_official(name: str) -> bool:
    """Whether a name looks like the daemon's or like an id, or bears a mark that only the daemon gives."""
    marked = any(likeness(part.partition(")")[0]) in ("host", "bot") for part in name.split("(")[1:])
    return marked or DAEMON_NAME in likeness(name).replace("i", "l") or bool(_LIKE_AN_ID.fullmatch(name))


def is_fit(name: str, longest: int) -> bool:
    """Whether a person may choose this name."""
    return (
        len(name) <= longest and bool(likeness(name)) and not name.startswith("!") and not is_official(name)
    )


def _as_read(found: re.Match[str]) -> str:
    """Among small letters, a capital I passes for an l."""
    word = found[0]
    return word if word.isupper() else word[0] + word[1:].replace("I", "l")


def _is_visible_part(letter: str) -> bool:
    is_accent = "\u0300" <= letter <= "\u036f" or "\ufe00" <= letter <= "\ufe0f"
    return unicodedata.category(letter)[0] in "LNM" and not is_accent and letter not in _BLANK_LETTERS


def as_latin(letter: str) -> str:
    if letter.isascii():
        return letter
    twins = _latin_twins()
    cases = (letter, letter.upper(), letter.upper().lower())
    latin = next((twins[case] for case in cases if case in twins), letter)
    if letter.isupper():
        return "I" if latin == "l" else latin.upper()
    return latin.lower()


@cache
def _latin_twins() -> dict[str, str]:
    from confusable_homoglyphs.confusables import confusables_data  # slow to load, and seldom needed

    return {
        letter.strip("\u200e"): twin["c"]
        for letter, twins in confusables_data.items()
        for twin in twins
        if twin["c"].isascii() and twin["c"].isalnum()
    }
