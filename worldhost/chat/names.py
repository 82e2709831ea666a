"""Tells whether two names could be taken for each other."""

import unicodedata
from functools import cache, lru_cache

DAEMON_NAME = "worldhost"

_TWINS = str.maketrans({"i": "l", "1": "l", "|": "l", "0": "o"})
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"


@lru_cache(maxsize=4096)
def likeness(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing, punctuation or look-alike letters."""
    plain = "".join(map(_as_latin, unicodedata.normalize("NFKD", name))).casefold().translate(_TWINS)
    kept = "".join(letter for letter in plain if _is_visible_part(letter))
    return kept.replace("rn", "m").replace("vv", "w")


def is_official(name: str) -> bool:
    """Whether a name looks like the daemon's, or bears a mark that only the daemon gives."""
    marked = any(likeness(part.partition(")")[0]) in ("host", "bot") for part in name.split("(")[1:])
    return marked or likeness(DAEMON_NAME) in likeness(name)


def _is_visible_part(letter: str) -> bool:
    is_accent = "\u0300" <= letter <= "\u036f" or "\ufe00" <= letter <= "\ufe0f"
    return unicodedata.category(letter)[0] in "LNM" and not is_accent and letter not in _BLANK_LETTERS


def _as_latin(letter: str) -> str:
    if letter.isascii():
        return letter
    twins = _latin_twins()
    return next(
        (twins[case] for case in (letter, letter.upper(), letter.upper().lower()) if case in twins), letter
    )


@cache
def _latin_twins() -> dict[str, str]:
    from confusable_homoglyphs.confusables import confusables_data  # slow to load, and seldom needed

    return {
        letter.strip("\u200e"): twin["c"]
        for letter, twins in confusables_data.items()
        for twin in twins
        if twin["c"].isascii() and twin["c"].isalnum()
    }
