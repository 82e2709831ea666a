"""The forms that an author means by what they wrote: colour/color, big, large, colo(u)r, amigo/a.

Names stay whole: AC/DC, "Washington, D.C.". Where that is only likely, the result says so.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

import regex

from worldhost.text.folding import answer_key, runs
from worldhost.text.tags import main_language
from worldhost.words.answers import ALL_ARTICLES, COMMA, articles_of
from worldhost.words.language import HAN, LATIN

MAX_WRITTEN = 400  # characters; a longer text is no list of forms

_OUTSIDE = r"(?![^()\[\]（）]*[)\]）])"  # of brackets
_SIGNS = re.compile(
    r"[/;,(\[{（；，、／،]| (?:or|oder|ou|o|oppure|или) "
    r"|\b(?:sth|s\.?[bot]|etw|jm?d|q[cnql]|sm[bt]|algn)|^to .* some"
)
_CERTAIN = re.compile(rf"\s*[;；／]\s*{_OUTSIDE}|\s+/\s*{_OUTSIDE}|/\s+{_OUTSIDE}")
_COMMA = re.compile(rf"(?:{COMMA.pattern})\s*{_OUTSIDE}")
_SLASH = re.compile(rf"/{_OUTSIDE}")
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]|\{([^{}]*)\}|（([^（）]*)）")
_OR = {"en": "or", "de": "oder", "fr": "ou", "pt": "ou", "es": "o", "it": "oppure|o", "ru": "или"}
_ALIAS = re.compile(r"(?i)(?:or|also|aka|a\.k\.a\.|accept|oder|auch|ou|aussi|o|también|anche|или|=):? +(.+)")
# A dictionary's placeholders, each with the words that it stands for.
_STANDS_FOR = {
    short: words.split("|")
    for shorts, words in {
        "sth smth s.th": "something",
        "sb smb s.o s.b": "somebody|someone",
        "etw": "etwas",
        "jd jmd": "jemand",
        "jdn jmdn": "jemanden",
        "jdm jmdm": "jemandem",
        "jds": "jemandes",
        "qc qch qqch": "quelque chose|qualcosa",
        "qn qqn": "quelqu'un",
        "qcn qlcu": "qualcuno",
        "qcs qlco": "qualcosa",
        "algn": "alguien",
    }.items()
    for short in shorts.split()
}
_SOMEBODY = rf"(?:{'|'.join(map(re.escape, _STANDS_FOR))})\b\.?"
_PLACEHOLDER = re.compile(rf"\b({_SOMEBODY})(?:/({_SOMEBODY}))?(['’]s\b)?")
_SPELT_PLACEHOLDER = re.compile(r"(?<= )(?:some(thing)|somebody|someone)\b")
_FURIGANA = regex.compile(r" ?(\p{Han}+)\[([\p{Hiragana}\p{Katakana}ー]+)\]")
_GRAMMAR = re.compile(r"(?:[mfn]|pl|sg|v[ti]?|adj|adv|mf|fem|masc)\.?|[-–¨\"]+\w{0,3}")

_ENDINGS = {"a", "as", "o", "os", "e", "s", "es", "i", "x", "ne", "le", "te", "se", "ve", "esa", "ona", "ora"}
_ENDINGS |= {"ère", "ière", "euse", "trice", "rice", "ive", "ienne", "enne", "elle", "esse", "essa", "ette"}
_GERMAN_ENDINGS = {"in", "innen", "r", "n"}
_PRONOUNS = {"he", "she", "it", "his", "her", "er", "sie", "es", "il", "elle", "ils", "elles", "él", "ella"}
_FAMILIES = (
    "on off in out up down over under into onto for from with without at to of about away back by around",
    "an auf aus ein zu ab mit ohne für gegen über unter von",
    "à de avec sans pour sur sous con sin senza por para",
    "red white black green blue brown yellow",
    "left right north south east west upper lower front rear",
    "good bad hot cold high low big small long short",
    "morning afternoon evening night",
    "make do have take get go be",
    "my your his her its our their",
)
_KIN = {word: family for family, words in enumerate(_FAMILIES, 1) for word in words.split()}
_JOINERS = {"and", "not", "but", "und", "nicht", "et", "y", "e", "or", "oder", "ou", "и"}
# With one of these as a part, a comma is that of a sentence: "yes, please".
_SPOKEN = {"yes", "no", "oh", "well", "please", "ja", "nein", "bitte", "oui", "non", "si", "sir"}
_SAYINGS = """
    trick or treat|more or less|now or never|sooner or later|truth or dare|heads or tails|all or nothing|
    make or break|sink or swim|hit or miss|do or die|dead or alive|give or take|fight or flight|rain or shine|
    true or false|yes or no|whether or not|believe it or not|take it or leave it|life or death|friend or foe|
    to be or not to be|mehr oder weniger|früher oder später|plus ou moins|tôt ou tard|pile ou face|
    más o menos|tarde o temprano|cara o cruz|più o meno|prima o poi|mais ou menos|and/or|und/oder|et/ou|
    veni, vidi, vici|ready, steady, go|rock, paper, scissors"""
_IDIOMS = set(map(answer_key, _SAYINGS.split("|")))


class Alternatives(NamedTuple):
    forms: list[str]
    kept_whole: str = ""  # a part that might have been several forms
    remark: bool = False  # words in brackets were left out


def alternatives(written: str, language: str = "") -> Alternatives:
    if len(written) > MAX_WRITTEN or not _SIGNS.search(written):
        return Alternatives([written])
    reading = _Reading(main_language(language))
    forms = _with_placeholders(written)
    if _FURIGANA.search(written):  # as Anki writes it: 食[た]べる
        forms = [_FURIGANA.sub(r"\1", written), _FURIGANA.sub(r"\2", written)]
    steps: tuple[Callable[[str], list[str]], ...] = (
        reading.at_semicolons,
        reading.at_commas,
        reading.at_or,
        reading.at_slashes,
        reading.at_brackets,
    )
    for step in steps:
        forms = [each for form in forms for each in ([form] if answer_key(form) in _IDIOMS else step(form))]
    forms = [form for form in dict.fromkeys(" ".join(form.split()) for form in forms) if runs(form)]
    return Alternatives(forms or [written], reading.kept_whole, reading.remark)


def _with_placeholders(written: str) -> list[str]:
    """Without its placeholders, then as it is listed, then with each of them alone, short and spelt out."""
    if written.startswith("to "):
        written = _SPELT_PLACEHOLDER.sub(lambda found: "sth" if found[1] else "sb", written)
    bare = " ".join(_PLACEHOLDER.sub("", written).split())
    if not _PLACEHOLDER.search(written) or not runs(bare):
        return [written]

    def filled(side: int, word: int | None) -> str:
        def one(found: re.Match[str]) -> str:
            short = found[side] or found[1]
            return (short if word is None else _STANDS_FOR[short.rstrip(".")][word]) + (found[3] or "")

        return _PLACEHOLDER.sub(one, written)

    listed = _PLACEHOLDER.sub(lambda found: found[0].replace("/", " "), written)
    return [bare, listed, *(filled(side, word) for word in (0, -1, None) for side in (1, 2))]


class _Reading:
    def __init__(self, language: str) -> None:
        self._language = language
        self.kept_whole, self.remark = "", False

    def at_semicolons(self, text: str) -> list[str]:
        """Also at a slash with a space beside it, which no name has."""
        first, *rest = _parts(_CERTAIN, text)
        if len(rest) == 1 and first.lower() in ALL_ARTICLES and rest[0].split()[0] in ALL_ARTICLES:
            return [f"{first}/{rest[0]}"]
        if "/" in text and (phrases := _in_phrase([first, *rest], only_kin=True)):
            return phrases
        return [first, *(_ended(first, part) or part for part in rest)]

    def at_commas(self, text: str) -> list[str]:
        first, *rest = _parts(_COMMA, text)
        if not rest:
            return [text]
        if len(rest) == 1 and rest[0].lower() in articles_of(self._language):  # "Hund, der"
            return [f"{rest[0]} {first}"]
        plural = self._language == "de"  # there, "der Hund, -e" gives the plural, which is no answer
        ended = [_ended(first, part) if not plural or part.lstrip("-") == "in" else "" for part in rest]
        others = [
            part
            for part, whole in zip(rest, ended, strict=True)
            if not whole and not _GRAMMAR.fullmatch(part)
        ]
        if others and not self._are_alike([first, *others]):
            return self._whole(text)
        return [first, *filter(None, ended), *others]

    def at_or(self, text: str) -> list[str]:
        word = _OR.get(self._language or "en")
        parts = _parts(re.compile(rf" (?:{word}) {_OUTSIDE}"), text) if word else [text]
        return parts if len(parts) == 1 or self._are_alike(parts) else self._whole(text)

    def at_slashes(self, text: str) -> list[str]:
        if len(parts := _parts(_SLASH, text)) == 1:
            return [text]
        words = [_word_variants(word) for word in text.split()]
        if all(words):  # el/la amigo/a
            count = max(map(len, words))
            return [" ".join(each[min(n, len(each) - 1)] for each in words) for n in range(count)]
        beside = [pair for word in text.split() if len(pair := word.split("/")) > 1]
        if any(all(map(_is_code, pair)) or any(len(p) == 1 and p.isascii() for p in pair) for pair in beside):
            return self._whole(text)
        return _in_phrase(parts, only_kin=False) or parts

    def at_brackets(self, text: str) -> list[str]:
        """Without all that is in brackets, then with what is optional, then what is another name."""
        bare = full = ""
        others, at = [], 0
        for found in _BRACKETS.finditer(text):
            inside = next(group for group in found.groups() if group is not None).strip()
            before, after = text[: found.start()], text[found.end() :]
            bare, full, at = bare + before[at:], full + before[at:], found.end()
            attached = before[-1:].isalpha() or after[:1].isalpha()
            if _is_other_name(inside, before):
                others += alternatives(alias[1] if (alias := _ALIAS.fullmatch(inside)) else inside).forms
            elif (
                not after[:1].isalpha()
                and (attached or inside[:1] == "-")
                and (ended := _ended(full.rstrip(), inside, keep=True))
            ):
                full = ended
            elif (attached and inside.isalpha() and len(inside) <= 4) or (
                runs(_BRACKETS.sub("", after)) and not _GRAMMAR.fullmatch(inside)
            ):
                full += inside  # colo(u)r, (to) run
            else:
                self.remark = True
        bare, full = ((each + text[at:]).strip(" ,;") for each in (bare, full))
        if not runs(bare) or _BRACKETS.search(bare):
            return self.at_brackets(bare) if runs(bare) else [text]
        return [bare, full, *others] if at else [text]

    def _whole(self, text: str) -> list[str]:
        self.kept_whole = self.kept_whole or text
        return [text]

    def _are_alike(self, parts: list[str]) -> bool:
        """Whether these read as words of one meaning, and not as a name or a sentence."""
        words = [_BRACKETS.sub("", part).split() or ["?"] for part in parts]
        if any(len(each) > 4 or "&" in each or _JOINERS.intersection(each[:-1]) for each in words):
            return False
        if any(answer_key(part) in _SPOKEN or part.isdigit() for part in parts):
            return False
        if all(part[-1] in "!?！？" for part in parts):
            return True
        if parts[-1][-1] in ".!?。":
            return False
        if self._language == "de":  # its nouns have capitals
            return all(len(each) == 1 or each[0][0].islower() for each in words)
        if all(part.isupper() for part in parts):
            return all(len(each) == 1 and len(each[0]) > 2 for each in words)
        return not any(word[0].isupper() for each in words[1:] for word in each) and (
            not parts[0][0].isupper() or len(words[0]) <= 2
        )


def _parts(separator: re.Pattern[str], text: str) -> list[str]:
    return [part.strip() for part in separator.split(text) if part.strip()] or [text]


def _in_phrase(parts: list[str], *, only_kin: bool) -> list[str]:
    """The phrase with each word beside its slashes: to switch on/off. Nothing, if each part is whole."""
    first, *between, last = [part.split() for part in parts] if len(parts) > 1 else [[], []]
    if not first or (only_kin and len(last) > 1) or any(len(each) > 1 for each in between):
        return []
    before, after = first[:-1], last[1:]
    choices = [first[-1], *(each[0] for each in between), last[0]]
    if not (before or after) or (before and after and (before[0] == last[0] or first[-1] == last[-1])):
        return []
    if not all(_are_kin(choices[0], other) for other in choices[1:]):
        content = [word for word in (*before, *after) if word.lower() not in ALL_ARTICLES]
        if only_kin or any(
            word in _KIN or word in ALL_ARTICLES or word == "to" or not word.islower() for word in choices
        ):
            return []
        if len(content) < 2 or (before and after and not ALL_ARTICLES & {*before, after[0]}):
            return []  # ice cream/gelato, post office/mail room
    return [" ".join([*before, choice, *after]) for choice in choices]


def _are_kin(one: str, other: str) -> bool:
    """Whether one word may take the other's place: both of one small family, or of one stem."""
    same_stem = len(one) > 3 and one[:4] == other[:4] and one.islower()  # a name has its short forms
    return one != other and (same_stem or _KIN.get(one.lower(), 0) == _KIN.get(other.lower()))


def _is_code(word: str) -> bool:
    return any(map(str.isdigit, word)) or (word.isupper() and len(word) <= 4)


def _word_variants(word: str) -> list[str]:
    """A word itself, or its ways if they are endings, articles or pronouns; or else nothing."""
    first, *rest = parts = _SLASH.split(word)
    if {part.lower() for part in parts} <= ALL_ARTICLES | _PRONOUNS:
        return parts
    ended = [_ended(first, part) for part in rest]
    return [first, *ended] if all(ended) else []


def _ended(word: str, ending: str, *, keep: bool = False) -> str:
    """The word with another ending, or "" if that is none. With `keep`, the ending is mostly added."""
    ending = ending.lstrip("-–")
    noun = word.rpartition(" ")[2][:1].isupper()
    if (
        len(word) < 3
        or not word[-1].isalpha()
        or not (ending in _ENDINGS or (noun and ending in _GERMAN_ENDINGS))
    ):
        return ""
    if ending in ("in", "innen"):
        return word.removesuffix("e") + ending
    if len(ending) > 2:  # heureux/euse: it replaces the end, from where its first letter stands
        tail = answer_key(word[-len(ending) :])
        at = tail.find(answer_key(ending[0]))
        if at >= 0:
            return word[: len(word) - len(tail) + at] + ending
        return word.removesuffix("eur").removesuffix("e") + ending
    if ending in ("se", "ve"):
        return word.rstrip("xfr") + ending
    if ending[0] in "aoi" or (ending == "e" and not keep and word[-1] in "aoi"):
        return re.sub("[aoei]s?$" if ending.endswith("s") else "[aoei]$", "", word) + ending
    return word + ending


def _is_other_name(inside: str, before: str) -> bool:
    """After "or", or its initials, or in another script: United States (USA), 猫 (māo), 漢字(かんじ)."""
    words = runs(before)
    if not words or not runs(inside):
        return False
    if _ALIAS.fullmatch(inside):
        return True
    for short, long in ((runs(inside), words), (words, runs(inside))):
        if "".join(short).isupper() and len(short[0]) > 1 < len(long) and short[0][0] == long[0][0].upper():
            return len(short) == 1
    if HAN.search(before[-2:]) and not HAN.search(inside) and not LATIN.search(inside):
        return inside not in ("する", "な", "の", "に")  # these may follow the word, and do not spell it
    latin_word = LATIN.search(inside) and len(inside) > 1 and not _GRAMMAR.fullmatch(inside)
    return bool(latin_word) and not LATIN.search(before) and any(map(str.isalpha, before))
