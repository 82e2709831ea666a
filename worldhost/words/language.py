"""Which language a list's answers are in, and which one a column's name means."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

import regex

from worldhost.text import cldr
from worldhost.text.folding import answer_key, runs
from worldhost.text.wording import Phrase
from worldhost.words.answers import articles_of
from worldhost.words.entries import Entry

LATIN, HAN = regex.compile(r"\p{Latin}"), regex.compile(r"\p{Han}")
_SAMPLE = 400  # entries
_NAMES = {
    "en": "English englisch anglais inglés inglese engels angielski ingilizce английский eng",
    "de": "German deutsch allemand alemán tedesco немецкий ger deu",
    "fr": "French français französisch francés francese fra",
    "it": "Italian italiano italienisch italien ita",
    "es": "Spanish español spanisch espagnol spagnolo castellano spa",
    "pt": "Portuguese português portugiesisch",
    "nl": "Dutch nederlands niederländisch",
    "ru": "Russian русский russisch russe",
    "uk": "Ukrainian українська",
    "pl": "Polish polski",
    "cs": "Czech čeština",
    "sv": "Swedish svenska",
    "tr": "Turkish türkçe",
    "el": "Greek ελληνικά",
    "la": "Latin latein",
    "he": "Hebrew עברית",
    "ar": "Arabic العربية",
    "hi": "Hindi हिन्दी",
    "ta": "Tamil தமிழ்",
    "th": "Thai ไทย",
    "ja": "Japanese 日本語",
    "ko": "Korean 한국어",
    "zh": "Chinese 中文",
}
_BY_NAME = {answer_key(name): code for code, names in _NAMES.items() for name in (code, *names.split())}
_SCRIPTS = {
    code: regex.compile(letters)
    for code, letters in {
        "ja": r"[\p{Hiragana}\p{Katakana}]",
        "uk": "[їєґі]",
        "ko": r"\p{Hangul}",
        "zh": HAN.pattern,
        "hi": r"\p{Devanagari}",
        "ta": r"\p{Tamil}",
        "th": r"\p{Thai}",
        "he": r"\p{Hebrew}",
        "ar": r"\p{Arabic}",
        "el": r"\p{Greek}",
        "ru": r"\p{Cyrillic}",
    }.items()
}
# For each language in Latin letters: words that sentences are full of, and letters or endings of its own.
_MARKS = {
    "en": ("the of and to is which what who that with for it", r"(?:ing|ght|tion|ly)$|wh|th|oo"),
    "de": ("der die das und ist ein eine mit von für nicht man wer den im", r"[äöüß]|sch|(?:ung|keit|heit)$"),
    "fr": ("le les des du et est une qui pour dans quel quelle au on", r"[èêëîôûçœ]|eau|(?:eux|ée|oir)$"),
    "es": ("el los las y es una que por del cuál qué se con", r"[ñáíóú¿¡]|(?:dad|ar|ero|ado)$"),
    "it": ("il di che è per della dei gli si con quale un", r"[ìòà]|zz|cch|gli|(?:zione|are|etto|ello)$"),
    "pt": ("os do da é uma não em com qual", r"[ãõ]|nh[ao]|lh[ao]"),
    "nl": ("het een van en is dat voor met welke", r"ij|aa"),
    "pl": ("się jest na w z do nie który która że i dla", r"[ąćęłńśźż]|rz|cz"),
    "cs": ("je se na v který která kde pro že nebo", r"[ěřů]"),
    "tr": ("bir ve bu için ile olan hangi nedir", r"[ğış]"),
}
# The letters that each of them is written with, beside a to z; and those that only its loan words have.
_ALPHABETS = {
    "en": ("", ""),
    "de": ("äöüß", ""),
    "fr": ("àâçéèêëîïôùûœ", "kw"),
    "es": ("áéíóúüñ", "kw"),
    "it": ("àèéìòù", "jkwy"),
    "pt": ("áàâãçéêíóôõú", "kwy"),
    "nl": ("éëï", ""),
    "pl": ("ąćęłńóśźż", "qvx"),
    "cs": ("áčďéěíňóřšťúůýž", "qw"),
    "tr": ("âçğıöşü\u0307", "qwx"),
}
_FOREIGN = {
    code: regex.compile(rf"(?V1)[[\p{{Latin}}--[a-z{own}]]{loaned}]")
    for code, (own, loaned) in _ALPHABETS.items()
}
_ENGLISH_LOOKING = re.compile(
    r"(?:ing|tion|er|[^aeiou]y|[^aeiou]e|[^aeiou][dt])\b|wh|[cgpst]h|ck|ee|ea|oo|ou|[aeo]w"
)


def language_named(word: str) -> str:
    """The code of the language that a word names, such as de for Deutsch; or ""."""
    return _BY_NAME.get(answer_key(word), "")


class LanguageName(Phrase, frozen=True):
    """Of a language that can be guessed, with its code: German (de). Unicode's CLDR has the words."""

    part: str = "cldr"

    def worded(self, language: str) -> str:
        # English need not wait for a whole locale.
        name = _NAMES[self.key].split()[0] if language == "en" else cldr.name_in(language, self.key)
        return f"{name} ({self.key})"


def guess_language(entries: Sequence[Entry]) -> str:
    """From the answers' script, else their articles, else the words of long clues, else their spelling.

    It is "" if their letters and words speak for none of the languages that are known here.
    """
    sample = entries[:: len(entries) // _SAMPLE + 1]
    answers = [entry.answer[:100] for entry in sample]
    for code, letters in _SCRIPTS.items():
        # Many a Japanese word has no kana, and many a Ukrainian one none of its own letters.
        if sum(bool(letters.search(answer)) for answer in answers) > len(answers) * (
            0.2 if code in ("ja", "uk") else 0.5
        ):
            return code
    lower = [answer.lower() for answer in answers]
    possible = [
        code
        for code in _MARKS
        if sum(bool(_FOREIGN[code].search(each)) for each in lower)
        <= 0.15 * len(lower) + (len(lower) > 3 and code == "en")
    ]
    spelling = Counter(
        {code: sum(bool(re.search(_MARKS[code][1], each)) for each in lower) for code in possible}
    )
    firsts = [words[0] for answer in answers if len(words := runs(answer)) > 1]
    articles: Counter[str] = Counter()
    for code in _MARKS:
        known = {*articles_of(code), *(["to"] if code == "en" else [])}
        # A few with capitals are titles: Die Hard, Los Angeles.
        led = [word for word in firsts if word.lower() in known]
        articles[code] = len(led) if len(led) > max(2, len(answers) / 3) else sum(map(str.islower, led))
    clues = [words for entry in sample if len(words := runs(entry.clue[:300].lower())) > 3]
    are_sentences = len(clues) > len(sample) / 2
    if max(articles.values()) > len(answers) / (4 if are_sentences else 12):
        return max(_MARKS, key=lambda code: (articles[code], code in possible, spelling[code]))
    if are_sentences:
        counts = Counter(word for clue in clues for word in clue)
        hits = {code: sum(counts[word] for word in _MARKS[code][0].split()) for code in _MARKS}
        best = max(_MARKS, key=hits.__getitem__)
        text = " ".join(counts.elements())
        in_its_letters = len(_FOREIGN[best].findall(text)) < len(text) / 60
        # A quiz's answers are often names, in any language's letters.
        names = sum(answer[:1].isupper() for answer in answers) > len(answers) / 2
        if hits[best] >= counts.total() / 15 and in_its_letters and (names or best in possible):
            return best
    for best, count in spelling.most_common(1):
        if best != "en" and count >= max(2, len(answers) / 8, 2 * spelling["en"]):
            return best
    english = sum(bool(_ENGLISH_LOOKING.search(each)) for each in lower)
    is_short = len(lower) < 8 and not _FOREIGN["en"].search(" ".join([*lower, *chain(*clues)]))
    is_english = is_short or english > len(lower) / 3
    return "en" if is_english and "en" in possible else ""
