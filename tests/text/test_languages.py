import re
import shutil
from datetime import datetime
from pathlib import Path

import msgspec
import pytest
from babel import Locale, lists, numbers

from tests.support.pseudo import unworded
from tools.convert_wording import converted
from worldhost.files.translations import check_language
from worldhost.games.registry import load_game, messages_of
from worldhost.games.wording_file import read_overrides
from worldhost.text import cldr, fluent
from worldhost.text.catalogue import PSEUDO
from worldhost.text.languages import SHIPPED, available, catalogue, choose_language, read_plugin_wording
from worldhost.text.wording import Phrase, Texts, Wording, phrase, words_in

HERE = Path(__file__).parent / "languages"
OWN = HERE / "own"  # a part in English, Polish and Hebrew
ENGLISH = {path.name: path for path in (OWN / "en").iterdir()}
RELEASED = sorted((HERE / "1.0.0").iterdir())


@pytest.fixture(autouse=True)
def own_languages(monkeypatch):
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(OWN))


@pytest.mark.parametrize("folder", sorted(SHIPPED.glob("*/")), ids=lambda folder: folder.name)
def test_each_shipped_language_is_whole_and_sound(folder):
    assert [str(fault) for fault in check_language(folder)] == []


def test_a_new_language_is_one_folder_with_its_own_plurals_lists_and_dates():
    assert available()["pl"] == "Polski"
    words = words_in(choose_language("pl-PL"), "sample")
    points = [words("points", points=count) for count in (1, 2, 5, 22, 1.5)]
    assert points == ["1 punkt", "2 punkty", "5 punktów", "22 punkty", "1,5 punktu"]
    assert words("won", names=["Ala", "Ola", "Ula"]) == "Wygrywają Ala, Ola i Ula."
    assert words("when", at=datetime(2027, 1, 8, 20)) == "Gramy 8 stycznia 2027."
    assert words("hint") == "Wpisz !dołącz."


@pytest.mark.parametrize(
    "language", ["ar", "de", "de-CH", "es", "fa", "fr", "it", "ja", "nb", "pt-BR", "ru", "zh-Hant"]
)
def test_a_language_has_its_own_name_plurals_and_lists(language):
    locale = Locale.parse(language, sep="-")
    assert cldr.own_name(language).casefold() == locale.get_display_name().casefold()
    assert cldr.direction(language) == locale.text_direction
    assert cldr.decimal_mark(language) == numbers.get_decimal_symbol(locale)
    assert [cldr.plural(language, n) for n in range(120)] == list(map(locale.plural_form, range(120)))
    for items in (list("ABCDE"[:count]) for count in range(6)):
        assert cldr.listed(language, items) == lists.format_list(items, locale=locale)
        assert cldr.listed(language, items, "or") == lists.format_list(items, "or", locale)


def test_a_language_written_right_to_left_keeps_names_and_commands_apart():
    words = words_in("he", "sample")
    assert (words.direction, words_in("pl", "sample").direction) == ("rtl", "ltr")
    assert words("hint") == "הקלידו \u2068!join\u2069."
    assert words("points", points=2) == "שתי נקודות"
    assert words("points", points=7) == "\u20687\u2069 נקודות"


def test_what_a_language_lacks_or_gets_wrong_is_english_with_english_plurals(tmp_path, monkeypatch, caplog):
    shutil.copytree(OWN / "en", tmp_path / "en")
    (tmp_path / "cs").mkdir()
    text = "won = { $jmena } vyhrál\r\nwhen = { oops\r\nhint =\r\n  Napiš\r\n  { -join }.\r\n"
    (tmp_path / "cs/sample.ftl").write_bytes(text.encode("utf-16"))
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(tmp_path))
    words = words_in("cs", "sample")
    assert (words("hint"), words("points", points=2)) == ("Napiš !join.", "2 points")
    assert words("won", names=["A", "B", "C"]) == "A, B and C win."
    assert words("when", at=datetime(2027, 1, 8)) == "We play on 8 January 2027."
    assert "$jmena" in caplog.text


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        ("pl", "pl"),
        ("PL_pl.UTF-8", "pl"),
        ("xx, he;q=0.5, pl;q=0.8", "pl"),
        ("pl;q=0, xx", "room's"),
        ("en-US,pl;q=0.9", "en"),
        *((rubbish, "room's") for rubbish in ("", "*", "C", "../en", ";;;,q=", PSEUDO, "x" * 10**6)),
    ],
    ids=lambda text: text[:20],
)
def test_choosing(wanted, chosen):
    assert choose_language(wanted, "room's") == chosen


def test_the_pseudo_language_shows_what_bypasses_the_catalogue(monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    words = words_in(choose_language(PSEUDO), "sample")
    assert words("hint") == "«Typéé !join.»"
    assert unworded(f"{words('won', names=[phrase('hint')])} and so on") == "and so on"


def test_a_reader_gets_their_own_text_also_from_a_stored_phrase():
    said = phrase("won", names=[Texts("Venice", {"pl": "Wenecja"}), phrase("points", points=5)])
    stored = msgspec.json.decode(msgspec.json.encode(said), type=Phrase)
    assert words_in("pl", "sample").written(stored) == "Wygrywają Wenecja i 5 punktów."
    assert words_in("en", "sample").written(said) == "Venice and 5 points win."


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("hint =", "# hint =", "'hint' is missing"),
        ("hint =", "tip =", "'tip' is no message in English"),
        ("LIST($names)", "LIST($imiona)", "has $imiona"),
        ('{ DATETIME($at, dateStyle: "long") }', "jutro", "leaves out $at"),
        ('"long"', '"długi"', "which it does not have"),
        ("{ -join }", "to", "leaves out { -join }"),
        ("{ -join }", "!join", "spells out !join"),
        ("{ -join }", "{ -jion }", "refers to -jion"),
        ("{ -join }", "{ -join", "not Fluent"),
        ("[few]", "[3]", "no form for [few]"),
        ("hint =", "hint = { -join }\nhint =", "stands twice"),
    ],
)
def test_the_check_names_each_fault(tmp_path, old, new, said):
    folder = shutil.copytree(OWN / "pl", tmp_path / "pl")
    assert list(check_language(folder, ENGLISH)) == []
    text = (folder / "sample.ftl").read_text("utf-8")
    (folder / "sample.ftl").write_text(text.replace(old, new), "utf-8")
    assert said in " ".join(map(str, check_language(folder, ENGLISH)))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_whole_wording_file_of_the_first_release_still_overrides(path):
    game = load_game(path.stem)
    own = read_overrides(path, messages_of(game), ["address", *game.settings_type.__struct_fields__])
    words = Wording({**messages_of(game), **own}, {})
    assert words("your_score", points=-1) == "You have -1 point."


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_the_converter_changes_no_message(path, tmp_path):
    text = converted(path)
    terms = "".join(f"-{name} = !{name}\n" for name in set(re.findall(r"\{ -(\w+) \}", text)))
    (tmp_path / "languages/en").mkdir(parents=True)
    (tmp_path / "languages/en/game.ftl").write_text(text + terms, "utf-8")
    assert dict(catalogue("en", tmp_path)) == read_plugin_wording(path)


def test_a_wording_file_can_say_a_choice_that_holds_a_value():
    message = catalogue("en", "sample")["points"]
    assert message == "{points:{points} point|{points} points}"
    assert fluent.names_in(fluent.from_wording(message)) == ["points"]
    assert Wording({"points": message}, {})("points", points=3) == "3 points"
