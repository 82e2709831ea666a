from collections import Counter

import pytest

from worldhost.errors import UserError
from worldhost.text.folding import answer_keys, letter_count
from worldhost.words import bank, judging
from worldhost.words.forms import with_forms
from worldhost.words.lists import ALL, find_list, lists_in, load_list, shipped_lists
from worldhost.words.reading import Hints, read_list

ONE_LANGUAGE = [each.name for each in shipped_lists() if each.path.suffix == ".txt"]


def answers(found, language="en"):
    return [entry.forms[language][0] for entry in found]


@pytest.mark.parametrize(
    ("name", "language"), [*((ALL, each) for each in bank.LANGUAGES), *((each, "") for each in ONE_LANGUAGE)]
)
def test_each_entry_is_usable_no_clue_tells_its_answer_and_no_form_stands_twice(name, language):
    entries = with_forms(load_list(find_list(name), Hints(language=language))).entries
    words, notes = judging.sift(entries, False)
    assert notes == []
    assert [word.answer for word in words if not 3 <= letter_count(word.answer) <= 12] == []
    assert [word.answer for word in words if word.keys() & judging.phrases(word.clue)] == []
    keys = Counter(
        key
        for word in words
        for key in {key for form in (word.answer, *word.also) for key in answer_keys(form)}
    )
    assert [key for key, count in keys.items() if count > 1] == []


def test_there_are_words_for_a_year_at_every_level():
    levels = Counter(entry.level for entry in bank.bank_entries())
    assert (levels.total() >= 2000, len(levels), min(levels.values()) >= 500) == (True, 3, True)
    assert [theme.name for theme in bank.themes() if theme.titles["de"] == theme.titles["en"]] == ["sport"]


def test_a_copy_of_a_theme_is_an_ordinary_list():
    theme = bank.read_theme(find_list("space"))
    found = read_list(theme.path)
    assert found.title == theme.titles["en"]
    assert [(each.clue, each.level, each.topics) for each in found.entries] == [
        (each.clues["en"], each.level, each.topics) for each in theme.entries
    ]


def test_a_list_of_one_language_has_the_theme_and_its_own_entries():
    found = load_list(find_list("de/food"))
    assert (found.language, found.title) == ("de", "Essen und Trinken")
    assert {"Brot", "Spätzle"} <= {entry.answer for entry in found.entries}
    assert len(found.entries) == next(each.entries for each in shipped_lists() if each.name == "de/food")
    assert [each.title for each in lists_in("de-CH") if "food" in each.name] == ["Essen und Trinken"]


def test_a_broken_line_is_named(tmp_path):
    (tmp_path / "a.csv").write_text("# Title\nlava|It flows|hard\n")
    with pytest.raises(UserError, match=r"2.*all the header's cells"):
        bank.read_theme(tmp_path / "a.csv")


@pytest.mark.parametrize("query", ["volcanoes", "Volcano", "Vulkane", "les volcans", "vulcani", "volcanes"])
def test_a_topic_is_found_in_any_language(query):
    assert {"volcano", "lava", "Vesuvius"} <= set(answers(bank.search(query, limit=25)))


def test_a_search_finds_themes_answers_and_clues_in_the_readers_language_first():
    assert Counter(entry.theme for entry in bank.search("Weltall", "de"))["space"] == 90
    assert answers(bank.search("pain", "fr"))[0] == "bread"
    assert answers(bank.search("planet 88 days")) == ["Mercury"]
    assert bank.search("") == bank.search("?!") == bank.search("xqzzy") == []


def test_related_entries_share_a_topic_and_are_new():
    found = bank.related(["Lava", "Vulkan", "Unbekanntes"], "de", limit=10)
    assert [entry.topics for entry in found if "volcanoes" not in entry.topics] == []
    assert (len(found), {"Lava", "Vulkan"} & set(answers(found, "de"))) == (10, set())
    assert bank.related(["xqzzy"]) == []


@pytest.mark.parametrize(
    ("query", "language", "theme"),
    [
        ("animals", "en", "wildlife"),
        ("animales", "es", "wildlife"),
        ("food", "en", "food"),
        ("science", "en", "science"),
        ("movies", "en", "films"),
        ("plants", "en", "garden"),
    ],
)
def test_a_themes_subject_fills_a_wall_from_that_theme(query, language, theme):
    assert [entry.theme for entry in bank.search(query, language, limit=20)] == [theme] * 20
