"""Rows for a table from the words that come with worldhost: by topic, by list, or to go with others."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from worldhost.games.crosswords.making import editing
from worldhost.site.studio.draft import DraftRow, Language, Text
from worldhost.site.studio.rows import row_of
from worldhost.text.folding import answer_key
from worldhost.words import bank, lists
from worldhost.words.entries import Entry, WordList
from worldhost.words.reading import Hints

_MOST_FOUND = 300
_ENOUGH = 30  # to choose a wall's words from


class TopicWish(Struct, frozen=True):
    """With neither topic nor list, it asks for words that go with those of the table."""

    topic: Text = ""
    list: Text = ""
    language: Language = ""
    level: Literal["", "easy", "medium", "hard"] = ""
    answers: Annotated[tuple[Text, ...], Meta(max_length=2000)] = ()  # that the table has


class Offer(Struct, frozen=True):
    row: DraftRow
    level: str
    is_near: bool  # it only goes with the words that were asked for


class Offers(Struct, frozen=True):
    offers: list[Offer]
    lists: list[tuple[str, str]]  # each name and title
    language: str
    credit: str = bank.CREDIT


def offers(wish: TopicWish) -> Offers:
    """The entries that fit, the best first, without those that the table has."""
    language = bank.bank_language(wish.language)
    had = {answer_key(answer) for answer in wish.answers}
    exact, near = _entries(wish, language)
    entries = [
        entry
        for entry in (*exact, *near)
        if wish.level in ("", entry.level) and had.isdisjoint(map(answer_key, (entry.answer, *entry.also)))
    ]
    table = editing.table_of(WordList("", tuple(entries)), language)
    found = [
        Offer(row_of(row), entry.level, entry in near)
        for row, entry in zip(table.entries, entries, strict=True)
    ]
    return Offers(
        found,
        sorted(((each.name, each.title) for each in lists.lists_in(language)), key=lambda each: each[1]),
        language,
    )


def _entries(wish: TopicWish, language: str) -> tuple[Sequence[Entry], Sequence[Entry]]:
    """Those that were asked for, and neighbours that make a narrow topic up to a wall's worth."""
    if wish.list in {each.name for each in lists.lists_in(language)}:
        files = lists.list_files()
        path = files.get(f"{language}/{wish.list}", files[wish.list])
        return lists.load_list(path, Hints(language=language)).entries, ()
    if not wish.topic.strip():
        found = bank.related(wish.answers, language, level=wish.level, limit=2 * _ENOUGH)
        return [entry.entry(language) for entry in found], ()
    found = bank.search(wish.topic, language, limit=_MOST_FOUND)
    lacking = max(0, _ENOUGH - sum(wish.level in ("", entry.level) for entry in found))
    answers = (entry.forms[language][0] for entry in found)
    near = bank.related(answers, language, level=wish.level, limit=lacking)
    return [entry.entry(language) for entry in found], [entry.entry(language) for entry in near]
