from collections import Counter

import pytest

from worldhost.games.crosswords.making.editing import review
from worldhost.text.folding import answer_keys, letter_count
from worldhost.words.forms import with_forms
from worldhost.words.lists import CREDIT, load_list, shipped_lists

LISTS = shipped_lists()


@pytest.mark.parametrize("shipped", LISTS, ids=lambda each: each.name)
def test_each_entry_is_usable_and_no_clue_gives_its_answer_away(shipped):
    word_list = with_forms(load_list(shipped.path))
    assert (len(word_list.entries), word_list.title) == (shipped.entries, shipped.title)
    assert shipped.path.read_text("utf-8").splitlines()[1] == f"# {CREDIT}"
    assert list(map(str, review(word_list))) == []
    assert [entry.answer for entry in word_list.entries if not 3 <= letter_count(entry.answer) <= 12] == []


@pytest.mark.parametrize("language", sorted({each.language for each in LISTS}))
def test_no_answer_occurs_twice(language):
    keys = Counter(
        key
        for each in LISTS
        if each.language == language
        for entry in with_forms(load_list(each.path)).entries
        for key in {key for form in (entry.answer, *entry.also) for key in answer_keys(form)}
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_there_are_words_for_many_evenings_in_every_language():
    entries = Counter()
    for each in LISTS:
        entries[each.language] += each.entries
    assert entries["en"] >= 1200
    assert sum(each.language == "en" for each in LISTS) >= 20
    assert [language for language in ("de", "es", "fr", "it") if entries[language] < 150] == []
