"""The word bank: themes whose entries have a level, and forms and a clue in five languages. And its search.

Nothing is read until it is asked for. The functions block on the disk once, and are quick after that.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.shipped import shipped
from worldhost.text.folding import answer_key, fold, runs
from worldhost.text.tags import main_language
from worldhost.words.entries import DIFFICULTIES, Entry, said

LANGUAGES = ("en", "de", "fr", "it", "es")  # in the order of a theme's columns
CREDIT = "The clues, translations and levels are model-written."
FOLDER = shipped("boards")["venice"].parent / "lists"

# How well a word of a query fits an entry, by where it stands.
_ANSWER, _SUBJECT, _TOPIC, _TITLE, _CLUE = 12, 10, 8, 4, 2
_ENDINGS = ("", "s", "es", "e", "n", "en")  # of plurals


class BankEntry(Struct, frozen=True, eq=False):
    theme: str
    line: int
    level: str
    topics: tuple[str, ...]  # in English
    forms: dict[str, tuple[str, ...]]  # by language, the commonest first
    clues: dict[str, str]

    def entry(self, language: str) -> Entry:
        """Return it as a list's entry, with this language's answer for the wall."""
        language = bank_language(language)
        answer, *also = self.forms[language]
        others = [each for each in LANGUAGES if each != language]
        return Entry(
            answer,
            self.clues[language],
            self.line,
            tuple(also),
            tuple((each, self.clues[each]) for each in others),
            tuple(dict.fromkeys(form for each in others for form in self.forms[each])),
            self.level,
            self.topics,
        )


class BankTheme(Struct, frozen=True):
    name: str
    titles: dict[str, str]  # by language
    subjects: str  # other English words for the whole of it
    pictures: tuple[str, ...]  # the built-in ones that suit it
    entries: tuple[BankEntry, ...]
    path: Path


def bank_language(language: str) -> str:
    """Return this language if the bank has it, or else English."""
    short = main_language(language)
    return short if short in LANGUAGES else "en"


def theme_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("*.csv"))}


@cache
def read_theme(path: Path) -> BankTheme:
    """Read a theme: its English title, comments with its other titles, subjects and pictures, a table."""
    lines = path.read_text("utf-8-sig").splitlines()
    comments = {}
    entries = []
    for number, line in enumerate(lines, 1):
        if line.startswith("#"):
            name, _, text = line.lstrip("# ").partition(": ")
            comments[name] = text
        elif line.strip() and not line.startswith("answer|"):
            cells = [cell.strip() for cell in line.split("|")]
            if len(cells) != 2 + 2 * len(LANGUAGES) or not all(cells) or cells[2] not in DIFFICULTIES:
                raise UserError(said("bad_bank_line"), path, number)
            answer, clue, level, topics, *others = cells
            forms = (tuple(cell.split(" / ")) for cell in (answer, *others[::2]))
            entries.append(
                BankEntry(
                    path.stem,
                    number,
                    level,
                    tuple(topic.strip() for topic in topics.split(",")),
                    dict(zip(LANGUAGES, forms, strict=True)),
                    dict(zip(LANGUAGES, (clue, *others[1::2]), strict=True)),
                )
            )
    titles = {language: comments.get(language, lines[0].lstrip("# ")) for language in LANGUAGES}
    pictures = tuple(comments.get("pictures", "").split(", "))
    return BankTheme(path.stem, titles, comments.get("subjects", ""), pictures, tuple(entries), path)


def themes() -> list[BankTheme]:
    return [read_theme(path) for path in theme_files().values()]


def bank_entries() -> list[BankEntry]:
    return [entry for theme in themes() for entry in theme.entries]


def search(query: str, language: str = "en", *, limit: int = 100) -> list[BankEntry]:
    """Find entries by theme, topic, answer or clue, the best first.

    The query may be in any of the bank's languages; `language` is tried first, as "pain" is also bread.
    Entries that fit the most of its words are returned.
    """
    words = list(dict.fromkeys(_words(query[:200])))
    # "the", "und" and "les" would fit nearly all.
    words = [word for word in words if len(word) > 3 or word.isdigit()] or words
    scores: Counter[BankEntry] = Counter()
    fitted: Counter[BankEntry] = Counter()
    for word in words:
        found = _fitting(word, [bank_language(language)]) or _fitting(word, LANGUAGES)
        scores.update(found)
        fitted.update(found.keys())
    most = max(fitted.values(), default=0)
    return [entry for entry, _ in scores.most_common() if fitted[entry] == most][:limit]


def related(
    answers: Iterable[str], language: str = "en", *, level: str = "", limit: int = 20
) -> list[BankEntry]:
    """Find entries that go with these answers, the closest first. None has one of them as a form."""
    keys = {answer_key(answer) for answer in answers}
    known = entries_with(keys, language)
    topics = Counter(topic for entry in known for topic in entry.topics)
    in_theme = Counter(entry.theme for entry in known)
    sizes = Counter(topic for entry in bank_entries() for topic in entry.topics)
    scores: Counter[BankEntry] = Counter()
    for key in sorted(keys)[:200]:  # a clue or a topic may name an answer that the bank lacks
        scores.update(dict.fromkeys(_fitting(key, [bank_language(language)]), 1))
    for entry in bank_entries():
        # A small topic says more than a large one, and a shared theme says little.
        shared = sum(topics[topic] * (3 + 30 // sizes[topic]) for topic in entry.topics)
        scores[entry] += shared + in_theme[entry.theme]
    taken = {entry for each in LANGUAGES for entry in entries_with(keys, each)}
    closest = (entry for entry, score in scores.most_common() if score and entry not in taken)
    return [entry for entry in closest if level in ("", entry.level)][:limit]


def entries_with(keys: Iterable[str], language: str) -> list[BankEntry]:
    """Return the entries that have a form with one of these answer keys in this language."""
    by_key = _by_key(bank_language(language))
    return list(dict.fromkeys(by_key[key] for key in sorted(keys) if key in by_key))


@cache
def _by_key(language: str) -> dict[str, BankEntry]:
    return {answer_key(form): entry for entry in bank_entries() for form in entry.forms[language]}


def _fitting(word: str, languages: Iterable[str]) -> dict[BankEntry, int]:
    """Score the entries that have this word, in the singular or the plural."""
    stems = {word.removesuffix(ending) for ending in _ENDINGS}
    spellings = {word} | {stem + ending for stem in stems if len(stem) > 3 for ending in _ENDINGS}
    spellings |= {f"{word}s", word.removesuffix("s")}
    if len(word) > 4 and word[-1] in "aeio":  # Italian plurals
        spellings |= {word[:-1] + vowel for vowel in "aeio"}
    found: dict[BankEntry, int] = {}
    for language in languages:
        for spelling in sorted(spellings):
            for entry, score in _index(language).get(spelling, {}).items():
                found[entry] = max(found.get(entry, 0), score + (spelling == word))
    return found


@cache
def _index(language: str) -> dict[str, dict[BankEntry, int]]:
    """Map each word of a language to the entries that it finds, with their scores."""
    rows = (line.split("\t") for line in (FOLDER / "topics.tsv").read_text("utf-8").splitlines()[2:])
    topics = {row[0]: row[LANGUAGES.index(language)] for row in rows}
    index: dict[str, dict[BankEntry, int]] = defaultdict(dict)
    for theme in themes():
        title = _words(theme.titles[language])
        nouns = [word for word in title if len(word) > 3]
        subjects = _words(f"{theme.name} {theme.subjects}") + (nouns if len(nouns) == 1 else [])
        for entry in theme.entries:
            forms = entry.forms[language]
            for score, words in (  # the higher score is written last
                (_CLUE, _words(entry.clues[language])),
                (_TITLE, title),
                (_TOPIC, _words(" ".join(f"{topic} {topics.get(topic, '')}" for topic in entry.topics))),
                (_SUBJECT, subjects),
                (_ANSWER, [*_words(" ".join(forms)), *map(answer_key, forms)]),
            ):
                for word in words:
                    index[word][entry] = score
    return index


def _words(text: str) -> list[str]:
    return [fold(run) for run in runs(text)]
