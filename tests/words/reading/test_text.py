import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.reading.entries import pairs
from worldhost.errors import UserError
from worldhost.words.judging import sift
from worldhost.words.reading import Hints, parse_list

LIST = [
    ("gondola", "Slim, black boat with one oar"),
    ("Café", "Where to drink an espresso"),
    ("St. Mark's", "The basilica on the square"),
    ("no", "The opposite of yes"),
    ("Straße", 'A "street" in the middle of Berlin'),
    ("lagoon", "Shallow water round the city"),
]


def lines(pattern, entries=LIST):
    return "".join(pattern.format(a=a, c=c, n=n) + "\n" for n, (a, c) in enumerate(entries, 1))


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def notes(content, name="", **hints):
    return " ".join(map(str, parse_list(content, name, Hints(**hints)).notes))


@pytest.mark.parametrize("name", ["", "list.txt", "list.csv"])
@pytest.mark.parametrize(
    "separator",
    ["\t", ",", ", ", ";", "|", " | ", ": ", ":", " - ", " – ", "—", "---", "=", " => ", "::", "~", "    "],
)
def test_any_separator_with_either_column_first(separator, name):
    assert pairs(lines("{a}" + separator + "{c}"), name) == LIST
    if separator != ", ":
        assert pairs(lines("{c}" + separator + "{a}"), name) == LIST


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize(
    "top",
    [
        [],
        [("Answer", "Clue")],
        [("WORD", "DEFINITION")],
        [("Lösungswort", "Frage")],
        [("mot", "définition")],
        [("Слово", "Вопрос")],
        [("Front", "Back")],
        [("Animal", "Clue")],
        [("English word", "Clue text")],
        [("Words for Friday",)],
        [("Words for Friday", ""), ("", ""), ("term", "meaning")],
        [("Quiz",), ("Author", "Class 4"), (), ("word", "hint")],
    ],
)
def test_headers_and_titles_are_no_entries(top, delimiter, quoting):
    assert pairs(as_csv([*top, *LIST], delimiter=delimiter, quoting=quoting), "list.csv") == LIST


@pytest.mark.parametrize(
    "text",
    [
        "# Venice, part 2\n// second draft\n\n" + lines("{a}: {c}"),
        "Title: Venice\n\n" + lines("{a}: {c}"),
        "Venice\n======\n\n" + lines("{a}|{c}"),
        "Saved on Monday, 3 March\n\n" + lines("{a},{c}"),
        "#word,clue\n" + lines("{a},{c}"),
        "sep=;\n" + lines("{a};{c}"),
        "```csv\n" + lines("{a},{c}") + "```\n",
        lines("{a}: {c}\n"),
        lines("{a},{c},,\n,,,"),
        lines("{a}\t{c}\r").replace("\n", ""),
        lines("  {a} : {c}  "),
        lines("{n}. {a}: {c}"),
        lines("- **{a}**: {c}"),
        lines("\x1b[32m{a}\x1b[0m: {c}"),
        lines("{n}\t{a}\t{c}"),
        lines("{a}\tnoun\t{c}"),
        "#\tThing\tWhat\n" + lines("{n}\t{a}\t{c}"),
        "No.;Question;Topic;Answer\n" + lines("{n};{c};x;{a}"),
        "Question,Answer\n" + lines("{c},{a}"),
        lines("{a}\t{c}", LIST[:3]) + "# more\n" + lines("{a}\t{c}", LIST[3:]),
        lines("{a}\n{c}\n"),
        lines("{a}\t{c};").replace("\n", ""),
        lines("<b>{a}</b>\t<div class='x'>{c}&nbsp;</div>[sound:a.mp3]"),
        lines("| {a} | {c} |"),
        "# Venice\n\nSome words.\n\n| Clue | Word |\n|:--|--:|\n" + lines("| {c} | `{a}` |") + "\nThe end.\n",
        "Thing | What\n--- | ---\n" + lines("{a} | {c}"),
        "#separator:Semicolon\n#html:true\n#deck column:1\n" + lines("deck {n} of mine;{a};{c}"),
    ],
)
def test_other_ways_to_type_the_same_list(text):
    assert pairs(text) == LIST


def test_answer_space_clue_with_commas_in_most_clues():
    entries = [
        ("duck", "A bird that swims, dives and quacks"),
        ("camelot", "The court of Arthur, a king of legend"),
        ("spam", "Tinned meat of a sort: pink, and square"),
        ("parrot", "It talks"),
    ]
    assert pairs(lines("{a} {c}", entries)) == entries
    assert pairs("My list of words\n\n" + lines("{a} {c}", entries)) == entries


@pytest.mark.parametrize(
    "first",
    [("word", "A unit of language"), ("clue", "What a detective finds"), ("Name", "What you are called")],
)
def test_an_entry_about_words_is_no_header(first):
    assert pairs(lines("{a}: {c}", [first, *LIST])) == [first, *LIST]


def test_a_header_that_is_taken_wrongly_can_be_set_right():
    text = "Wort,word\nFrage,question\nHund,dog\n"
    assert len(pairs(text, header=False)) == 3
    assert "--no-header" in notes("Fruit,Colour\nlime,green\nplum,purple\nlemon,yellow\n")
    assert pairs("x,y\nab,cd\n", header=True) == [("ab", "cd")]


def test_a_stray_quote_swallows_nothing():
    text = 'hamlet,"To be" is his\nlear,"A king\nothello,A general\n'
    assert pairs(text) == [("hamlet", '"To be" is his'), ("lear", '"A king'), ("othello", "A general")]


def test_two_stray_quotes_are_reported():
    assert "line 1: warning: A quote joins 'othello" in notes(
        'lear,"A king\nothello,A general\ninch,1"\nab,cd\n'
    )


def test_lines_are_counted_through_comments_gaps_and_quoted_breaks():
    found = parse_list('# list\n\ncat,"A pet\nthat purrs"\n\ndog,It barks\r\nowl\n')
    assert [(entry.line, entry.clue) for entry in found.entries] == [
        (3, "A pet that purrs"),
        (6, "It barks"),
        (7, ""),
    ]


def test_what_only_looks_like_html_stays():
    entries = [("less", "x < y and y > z"), ("R&B", "<your name> & co"), ("copy", "R&copy")]
    assert pairs(lines("{a}\t{c}", entries)) == entries


def test_columns_of_like_length_name_the_flag_that_settles_it():
    text = "perro,chien\ngato,chat\n"
    assert "--answer-column 2" in notes(text)
    assert (
        pairs(text, answer_column="2")
        == pairs(text, clue_column="A")
        == [("chien", "perro"), ("chat", "gato")]
    )
    assert notes(text, answer_column="1") == ""
    assert pairs("Klingon,Elvish\nab,cd\n", answer_column="elvish") == [("cd", "ab")]


def test_an_unknown_column_lists_the_known_ones():
    with pytest.raises(UserError, match=r"no column 'mot'.*column 1 \(word\), column 2 \(clue\)"):
        pairs("word,clue\ncat,A pet\n", answer_column="mot")


@pytest.mark.parametrize(
    ("encoding", "entries"),
    [
        *[
            (name, LIST)
            for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ],
        ("mac-roman", [("Bäckerei", "Dort gibt es Brötchen"), ("Fuß", "Er hat fünf Zehen")]),
        ("cp850", [("Bäckerei", "Dort gibt es Brötchen"), ("Fuß", "Er hat fünf Zehen")]),
        ("cp1252", [("niño", "Un garçon qui n’est pas âgé"), ("año", "Une année entière, en Espagne")]),
        ("cp1250", [("żółw", "Zwierzę, które nosi skorupę"), ("łąka", "Rośnie na niej trawa")]),
        ("cp1250", [("řeka", "Teče městem až do moře"), ("kůň", "Zvíře, na kterém se jezdí")]),
        ("cp1254", [("İzmir", "Ege kıyısında büyük bir şehir"), ("dağ", "Çok yüksek bir yer")]),
        *[
            (name, [("Москва", "Столица России и большой город"), ("река", "Она течёт в море или озеро")])
            for name in ("cp1251", "koi8-r", "cp866", "utf-16-le")
        ],
        ("cp1253", [("θάλασσα", "Έχει αλμυρό νερό και κύματα"), ("βουνό", "Είναι πολύ ψηλό και έχει χιόνι")]),
    ],
)
def test_encodings(encoding, entries):
    assert pairs(lines("{a};{c}", entries).encode(encoding)) == entries


def test_a_guessed_encoding_is_named_with_a_word_to_check():
    data = "Hand,hand\nFuß,foot\nBäckerei,bakery\nBrötchen,roll\n".encode("cp1252")
    (note,) = (note for note in parse_list(data).notes if note.key == "encoding_guessed")
    assert note.line == 2
    assert all(part in note.message for part in ("Windows-1252", "'Fuß'", "--encoding"))


def test_italian_with_one_kind_of_accent_is_not_taken_for_a_baltic_language():
    shipped = Path(__file__).parents[3] / "boards" / "lists" / "it" / "geography.txt"
    text = "\n".join(shipped.read_text("utf-8").splitlines()[20:30])
    assert "città" in text
    assert pairs(text.encode("cp1252")) == pairs(text)


def test_the_guess_sees_letters_that_come_late_in_a_long_list():
    late = [("Москва", "Столица России и большой город"), ("река", "Она течёт в море или озеро")]
    data = (f"cat;A pet{' that purrs' * 20}\n" * 1000 + lines("{a};{c}", late * 10)).encode("cp1251")
    assert pairs(data)[-2:] == late


def test_a_given_encoding_is_obeyed_or_refused():
    assert pairs(b"\xe4\xe0,yes\n", encoding="cp1251") == [("да", "yes")]
    with pytest.raises(UserError, match="line 2: This is not utf-8"):
        pairs(b"a,b\n\xe4,c\n", encoding="utf-8")
    with pytest.raises(UserError, match="no encoding 'rot13'"):
        pairs(b"a,b\n", encoding="rot13")


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.one_of(st.binary(max_size=60), st.text("ab ,;:|\t\n\"'#-[]{}<>&*1é\\", max_size=60)),
    st.sampled_from(["", "a.csv", "a.json", "a.yaml"]),
)
def test_anything_is_read_or_refused_in_words(content, name):
    try:
        outcome = parse_list(content, name).entries
    except UserError as error:
        outcome = error.message
    assert outcome


def test_single_words_before_phrases_are_answers_without_a_doubt():
    assert not parse_list("lion: Big cat\ngondola: A boat\nbridge: Crosses water").notes
    assert [note.key for note in parse_list("Hund: hound\nKatze: cat\nMaus: mouse").notes] == [
        "columns_alike"
    ]


GERMAN = ["Bäckerei,bakery", "Fuß,foot", "Hand,hand", "Käse,cheese", "Tür,door", "Brötchen,roll"]


@pytest.mark.parametrize(("most", "odd"), [("utf-8", "cp1252"), ("cp1252", "utf-8")])
@pytest.mark.parametrize("at", [0, 3])
def test_a_line_in_another_encoding_is_named_and_its_answer_goes_on_no_wall(most, odd, at):
    found = parse_list(b"\r\n".join(line.encode(odd if n == at else most) for n, line in enumerate(GERMAN)))
    (note,) = (note for note in found.notes if note.level == "warning")
    assert (note.line, "mixes UTF-8 with an older encoding" in note.message) == (at + 1, True)
    usable, _ = sift(found.entries, False)
    assert [f"{word.answer},{word.clue}" for word in usable] == GERMAN[:at] + GERMAN[at + 1 :]


def test_what_passes_for_utf8_by_chance_is_no_mixture():
    text = "\n".join([*GERMAN, "CAFÉ’S,of the coffee house"])
    assert pairs(text.encode("cp1252")) == pairs(text)


def test_a_long_list_is_taken_whole():
    assert len(pairs("".join(f"word{n}\tThe clue for number {n}\n" for n in range(6000)))) == 6000
