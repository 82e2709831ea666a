"""Tells whether a name is rude, in any of the five languages."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from worldhost.text.names import as_latin

_SIGNS_AS_LETTERS = str.maketrans("013457@$!|", "oieastasii")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = re.compile(r"\b\d+\b")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")  # not just twice, which would make Shite of Shiite
_SPELT_OUT = re.compile(r"(?<=\b[a-z]) (?=[a-z]\b)")


@lru_cache(maxsize=4096)
def is_rude(name: str) -> bool:
    """It sees through accents, look-alikes, digits for letters, and letters drawn or spelt out."""
    parts = unicodedata.normalize("NFKD", name.replace("ß", "ss"))
    plain = "".join(as_latin(part) for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    readings = {plain, _HUMP.sub(" ", plain), plain.rstrip("0123456789!")}
    readings |= {_NUMBER.sub(" ", each).translate(_SIGNS_AS_LETTERS) for each in readings}
    words = (" ".join(re.findall("[a-z]+", each.lower())) for each in readings)
    forms = {form for each in words for form in (each, _SPELT_OUT.sub("", each))}
    forms |= {_DRAWN_OUT.sub(kept, each) for each in forms for kept in (r"\1", r"\1\1")}
    return any(map(_rude_words().search, forms))


@cache
def _rude_words() -> re.Pattern[str]:
    text = re.sub("#.*", "", Path(__file__).with_name("rude_words.txt").read_text("utf-8"))
    return re.compile("|".join(map(_pattern, text.split())))


def _pattern(entry: str) -> str:
    letters = entry.strip("*").replace("+", " ?")
    return ("" if entry[0] == "*" else r"\b") + letters + ("" if entry[-1] == "*" else r"\b")
