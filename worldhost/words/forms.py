"""Works out every right form of an answer, so that the board holds them and the game need not guess."""

import re
from collections.abc import Container, Iterator
from functools import cache

from msgspec.structs import replace

from worldhost.text.folding import letter_count, signed_runs
from worldhost.text.tags import main_language
from worldhost.words.alternatives import alternatives
from worldhost.words.answers import ALL_ARTICLES, articles_of
from worldhost.words.entries import Entry, Note, WordList, noted
from worldhost.words.language import LanguageName, guess_language
from worldhost.words.symbols import SPELT_OTHERWISE, as_roman

_MOST = 20  # forms that are worked out for one entry
_AND = {"en": "and", "de": "und", "fr": "et", "it": "e", "es": "y", "pt": "e", "nl": "en"}
_COUNTED = (*range(21), 30, 40, 50, 60, 70, 80, 90, 100)
_NUMBERS = {
    "en": """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred""",
    "de": """null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
        sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig
        hundert""",
    "fr": """zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize
        dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante soixante-dix quatre-vingts
        quatre-vingt-dix cent""",
    "it": """zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici
        quindici sedici diciassette diciotto diciannove venti trenta quaranta cinquanta sessanta settanta
        ottanta novanta cento""",
    "es": """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
        dieciséis diecisiete dieciocho diecinueve veinte treinta cuarenta cincuenta sesenta setenta
        ochenta noventa cien""",
}
_FIRST_WORD = re.compile(r"(\w+)(?: +|(?<=[lL])['’])(.+)")
_WORD = re.compile(r"(?<![\w'’.,:/-])\w+(?:-\w+)*(?![\w'’]|[.,:/-]\w)")
# After these, "a" is Latin, French or a note of the scale.
_NO_ARTICLE = re.compile(
    r"(?i)a (?:priori|posteriori|cap+el+a|la|major|minor|flat|sharp|levels?|lot|few|little)\b"
)


def with_forms(word_list: WordList, language: str = "") -> WordList:
    """Each entry with its first form as its answer, and all others beside it; the list with its language."""
    language = language or word_list.language
    if word_list.settled:
        return replace(word_list, language=language)
    notes = list(word_list.notes)
    if not language:
        language = guess_language(word_list.entries)
        guessed = noted("note", "language_guessed", None, {"language": ""}, language=LanguageName(language))
        notes.append(guessed if language else noted("note", "language_unknown", None, {"language": ""}))
    entries = tuple(_worked_out(entry, main_language(language), notes) for entry in word_list.entries)
    return replace(word_list, entries=entries, notes=tuple(notes), language=language, settled=True)


def as_listed(word_list: WordList, language: str = "") -> Iterator[Entry]:
    """The entries with the forms that the list itself gives, and no others."""
    language = language or word_list.language or guess_language(word_list.entries)
    for entry in word_list.entries:
        first, *rest = [
            form for text in (entry.answer, *entry.also) for form in alternatives(text, language).forms
        ]
        also = tuple(form for form in dict.fromkeys([*rest, *_translations(entry)]) if form != first)
        yield replace(entry, answer=first, also=also) if also else entry


def _worked_out(entry: Entry, language: str, notes: list[Note]) -> Entry:
    plain = entry.answer.isalpha() and len(entry.answer) > 1 and not entry.also and not entry.translated
    if plain and entry.answer.lower() not in _numbers(language):
        return entry
    listed = [alternatives(text, language) for text in (entry.answer, *entry.also[:_MOST])]
    forms = [form for each in listed for form in each.forms]
    if listed[0].remark:
        notes.append(noted("note", "remark", entry.line, text=entry.answer, answer=forms[0]))
    if whole := listed[0].kept_whole or (_may_be_a_name(forms[0], language) and forms[0]):
        notes.append(noted("note", "kept_whole", entry.line, answer=whole))
    for other_way in (*SPELT_OTHERWISE, _without_article, _other_and, _other_numbers, as_roman):
        forms += [other for form in forms[:_MOST] if (other := other_way(form, language)) != form]
    # A form that is typed like an earlier one adds nothing, unless it may be broken in other places.
    distinct: dict[str, str] = {}
    for form in forms:
        distinct.setdefault(_as_typed(form), form)
    answer, *also = distinct.values()
    return replace(entry, answer=answer, also=tuple(also[:_MOST]), translated=_translations(entry, distinct))


def _translations(entry: Entry, known: Container[str] = ()) -> tuple[str, ...]:
    """Their language is not kept, so an article goes only if it is in lower case: "der Hund"."""
    forms = [form for text in entry.translated[:_MOST] for form in alternatives(text).forms]
    bare = (found[2] for form in forms if (found := _FIRST_WORD.fullmatch(form)) and found[1] in ALL_ARTICLES)
    distinct = {_as_typed(form): form for form in [*forms, *bare]}
    return tuple(form for key, form in distinct.items() if key not in known)


def _as_typed(form: str) -> str:
    return " ".join(signed_runs(form)).casefold()


def _without_article(form: str, language: str) -> str:
    found = _FIRST_WORD.fullmatch(form)
    if not found or _may_be_a_name(form, language) or letter_count(found[2]) < 2:
        return form
    first, rest = found.groups()
    if language == "en" and first.lower() == "to":
        return rest if first.isupper() or not rest[0].isupper() else form  # but To Kill a Mockingbird
    if language == "en" and _NO_ARTICLE.match(form):
        return form
    return rest if first.lower() in articles_of(language) else form


def _may_be_a_name(form: str, language: str) -> bool:
    """La Paz and Le Havre keep their articles. English titles do without, and German nouns have capitals."""
    found = _FIRST_WORD.fullmatch(form)
    if not found or language in ("en", "de") or form.isupper():
        return False
    return found[1].lower() in articles_of(language) and form[0].isupper() and found[2][0].isupper()


def _other_and(form: str, language: str) -> str:
    if not (word := _AND.get(language)):
        return form
    return (
        re.sub(r" *& *", f" {word} ", form).strip() if "&" in form else re.sub(f"(?i) {word} ", " & ", form)
    )


def _other_numbers(form: str, language: str) -> str:
    """Digits as words, or else words as digits."""
    numbers, has_digits = _numbers(language), any(map(str.isdigit, form))

    def other(found: re.Match[str]) -> str:
        word = found[0].lower()
        if word.isdigit() != has_digits or word in articles_of(language):
            return found[0]
        return numbers.get(word, found[0])

    changed = numbers.get("-".join(form.lower().split()), _WORD.sub(other, form))
    # Two numbers side by side were one: "two hundred" is not "2 100".
    return form if re.search(r"\d \d", changed) else changed


@cache
def _numbers(language: str) -> dict[str, str]:
    """From digits to words, and back."""
    words = dict(zip(map(str, _COUNTED), _NUMBERS.get(language, "").split(), strict=False))
    for tens in range(20, 100, 10) if language == "en" else ():
        words |= {str(tens + unit): f"{words[str(tens)]}-{words[str(unit)]}" for unit in range(1, 10)}
    return words | {word: digits for digits, word in words.items()}
