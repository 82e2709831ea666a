"""Other ways to type what an answer writes with a symbol or for short: Ω, F♯, VIII, St. and Mt.

Each function takes a form and its language, and gives the form back if it has no other way.
"""

import re
import unicodedata

_GREEK = re.compile(r"(?<![^\W\d])[Α-ΡΣ-Ωα-ρσ-ωµ](?![^\W\d])")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = ["X" * tens + units for tens in range(4) for units in _UNITS]
_NUMERAL = re.compile(r"(\w{3,}) ([IVX]+)\b(?!['’-]|\.\w)")
_DIGIT_AT_END = re.compile(r"(\w{3,}) ([1-9])$")
_LETTER_X = ("malcolm", "generation", "planet", "gen", "factor", "project", "professor", "model")
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth"""
_SHORT = {
    "en": {"St": "Saint", "Mt": "Mount"},
    "de": {"St": "Sankt", "Mt": "Mount"},
    "fr": {"St": "Saint", "Ste": "Sainte", "Mt": "Mont"},
    "es": {"Sta": "Santa", "Sto": "Santo", "Mte": "Monte"},
    "it": {"Mte": "Monte"},
}
_SIGN_WORDS = {
    "en": "minus sharp flat",
    "fr": "moins dièse bémol",
    "it": "meno diesis bemolle",
    "es": "menos sostenido bemol",
}
_NOTE = re.compile(r"(?i)\b([a-h]|do|r[eé]|mi|fa|sol|la|si) ?([#♯♭])")


def _greek_by_name(form: str, language: str) -> str:
    def name(found: re.Match[str]) -> str:
        letter = unicodedata.name(unicodedata.normalize("NFKC", found[0])).split()[-1]
        return letter.lower().replace("lamda", "lambda")

    return form if language == "el" or form.isascii() else _GREEK.sub(name, form)


def _signs_in_words(form: str, language: str) -> str:
    minus, *marks = _SIGN_WORDS.get(language, "minus").split()
    form = re.sub(r"(?<!\S)[−–-](?=\d)", f"{minus} ", form)
    return _NOTE.sub(lambda found: f"{found[1]} {marks[found[2] == '♭']}", form) if marks else form


def _numeral(form: str) -> tuple[str, int, str] | None:
    """What stands before a Roman numeral that follows a name, its value, and what stands after it."""
    found = _NUMERAL.search(form)
    if not found or not found[1][0].isupper() or found[2] not in _ROMAN:
        return None
    after = form[found.end() :]
    if (found[2] == "X" and found[1].lower() in _LETTER_X) or (
        found[2] == "I" and after[:3] not in ("", ".", " of")
    ):
        return None
    return form[: found.start(2)], _ROMAN.index(found[2]), after


def _in_digits(form: str, _: str) -> str:
    return "{}{}{}".format(*found) if (found := _numeral(form)) else form


def _as_ordinal(form: str, language: str) -> str:
    """Henry the Eighth."""
    found, ordinals = _numeral(form) if language == "en" else None, _ORDINALS.split()
    if not found or found[1] > len(ordinals) or found[0].endswith(("War ", "Part ")):
        return form
    return f"{found[0]}the {ordinals[found[1] - 1].title()}{found[2]}"


def _as_short_ordinal(form: str, language: str) -> str:
    if not (found := _numeral(form)) or _as_ordinal(form, language) == form:
        return form
    return f"{found[0]}the {found[1]}{_ORDINALS.split()[found[1] - 1][-2:]}{found[2]}"


def as_roman(form: str, _: str) -> str:
    found = _DIGIT_AT_END.search(form)
    return form[: found.start(2)] + _ROMAN[int(found[2])] if found and found[1][0].isupper() else form


def _short_or_long(form: str, language: str) -> str:
    """St. as Saint before a name, and Saint as St.; after a name it is a street."""
    for short, long in _SHORT.get(language, _SHORT["en"]).items():
        longer = re.sub(rf"(?i)(?<![\w'’]){short}(?:\. ?| |\.?-)(?=\w)", f"{long} ", form)
        shorter = re.sub(rf"(?i)\b{long}[ -](?=(?-i:[^\W\da-z]))", f"{short}. ", form)
        form = longer if longer != form else shorter
    return re.sub(r"(?<=\w )St\.?$", "Street", form) if language == "en" else form


SPELT_OTHERWISE = (
    _greek_by_name,
    _signs_in_words,
    _short_or_long,
    _as_ordinal,
    _as_short_ordinal,
    _in_digits,
)
