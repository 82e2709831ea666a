import pytest

from worldhost.words.answers import Answers
from worldhost.words.entries import Entry, WordList
from worldhost.words.forms import with_forms
from worldhost.words.judging import sift
from worldhost.words.language import guess_language


def worked_out(answer, language):
    found = with_forms(WordList("", (Entry(answer, "?"),)), language)
    (entry,) = found.entries
    return "|".join((entry.answer, *entry.also)), [note.key for note in found.notes]


FORMS = {
    "en": {
        "grey/gray": "grey|gray",
        "SOFA/COUCH": "SOFA|COUCH",
        "Bombay / Mumbai; Bombaim": "Bombay|Mumbai|Bombaim",
        "Washington, D.C. / Washington": "Washington, D.C.|Washington",
        "Big, large": "Big|large",
        "sofa or couch": "sofa|couch",
        "to meet, to see": "to meet|to see|meet|see",
        "flavo(u)r(s)": "flavor|flavours",
        "(to) run": "run|to run",
        "(Jane) Austen": "Austen|Jane Austen",
        "Myanmar (or Burma)": "Myanmar|Burma",
        "United States (USA)": "United States|USA",
        "lorry (UK)": "lorry",
        "he/she is": "he is|she is",
        "to switch on/off": "to switch on|to switch off|switch on|switch off",
        "to catch a bus/train": "to catch a bus|to catch a train|catch a bus|catch a train",
        "red/white wine": "red wine|white wine",
        "ice cream/gelato": "ice cream|gelato",
        "to take off/remove": "to take off|remove|take off",
        "Jane Austen / Austen": "Jane Austen|Austen",
        "Mount Everest": "Mount Everest|Mt. Everest",
        "Baker St.": "Baker St.|Baker Street",
        "π": "π|pi",
        "Malcolm X": "Malcolm X",
        "Beatles, The": "The Beatles|Beatles",
        "an apple": "an apple|apple",
        "salt and pepper": "salt and pepper|salt & pepper",
        "R&B": "R&B|R and B",
        "7": "7|seven",
        "Apollo 11": "Apollo 11|Apollo eleven",
        "twenty one": "twenty one|21",
        "The Three Bears": "The Three Bears|Three Bears|The 3 Bears|3 Bears",
        **{
            whole: whole
            for whole in (
                *("Die Hard", "Los Angeles", "La La Land", "To Kill a Mockingbird", "a priori", "Vitamin A"),
                *(
                    "trick or treat",
                    "and/or",
                    "1,000 miles",
                    "two hundred",
                    "5.6 million",
                    "someone",
                    "Catch-22",
                ),
            )
        },
    },
    "de": {
        "Hund, der": "der Hund|Hund",
        "der Hund, -e": "der Hund|Hund",
        "Lehrer/in": "Lehrer|Lehrerin",
        "Kollege(in)": "Kollege|Kollegin",
        "Adria / Adriatisches Meer": "Adria|Adriatisches Meer",
        "Auto, Wagen": "Auto|Wagen",
        "der/das Joghurt": "der Joghurt|das Joghurt|Joghurt",
        "(sich) freuen": "freuen|sich freuen",
        "Zwölf": "Zwölf|12",
        "The Who": "The Who",
    },
    "es": {
        "el/la amigo/a": "el amigo|la amiga|amigo|amiga",
        "profesor(a)": "profesor|profesora",
        "bueno, -a": "bueno|buena",
        "amigos/as": "amigos|amigas",
        "inglés/esa": "inglés|inglesa",
    },
    "fr": {
        "l'eau": "l'eau|eau",
        "petit(e)": "petit|petite",
        "heureux/euse": "heureux|heureuse",
        "acteur/trice": "acteur|actrice",
        "bon/ne": "bon|bonne",
        "beau/belle": "beau|belle",
        "un chat (m)": "un chat|chat",
    },
    "ja": {
        "漢字[かんじ]": "漢字|かんじ",
        "川、河": "川|河",
        "食[た]べる": "食べる|たべる",
        "勉強(する)": "勉強|勉強する",
    },
    "zh": {"猫 (māo)": "猫|māo"},
}


@pytest.mark.parametrize(("language", "written"), [(code, each) for code in FORMS for each in FORMS[code]])
def test_the_forms_of_an_answer(language, written):
    assert worked_out(written, language)[0] == FORMS[language][written]


@pytest.mark.parametrize(
    ("language", "written"),
    [
        *[("en", each) for each in ("AC/DC", "TCP/IP", "24/7", "km/h", "Paris, Texas", "Dead or Awake")],
        *[("en", each) for each in ("yes, please", "shaken, not stirred", "Monsters, Inc.")],
        ("es", "La Paz"),
        ("de", "Guten Tag, Herr Doktor"),
    ],
)
def test_what_may_be_a_name_is_kept_whole_and_that_is_said(language, written):
    assert worked_out(written, language) == (written, ["kept_whole"])


@pytest.mark.parametrize(
    ("language", "answers", "clue"),
    [
        ("de", "der Hund|die Katze|laufen", "dog"),
        ("de", "Käse|Straße|Brot|Schule", "cheese"),
        ("es", "la ventana|el perro|correr", "window"),
        ("fr", "le chat|l'eau|la pomme", "cat"),
        ("it", "il gatto|la mela|lo zio", "cat"),
        ("en", "Die Hard|La La Land|Jaws|Alien|as well as", "The film in which it is said"),
        ("fr", "AAR|ABAT", "Une rivière qui coule dans les Alpes"),
        ("ja", "会う|青|秋|朝", "meet"),
        ("zh", "你好|猫", "hello"),
        ("he", "ספר", "book"),
        ("pl", "góra|król|żółw|łąka|stół|dom", "hill"),
        ("cs", "kráva|řeka|kůň|žába|město|pták", "cow"),
        ("es", "árbol|lápiz|camión|niño|casa", "tree"),
        ("", "kráva|žába|pták|čáp|víla", "cow"),
        ("", "kávé|virág|tűz|ház|kő|víz", "coffee"),
        ("", "talo|koira|kissa|vesi|kirja|auto|kala|puu", "house"),
        ("", "kuca|voda", "Mjesto na kojem ljudi žive cijelu godinu"),
    ],
)
def test_the_language_is_guessed(language, answers, clue):
    assert guess_language([Entry(answer, clue) for answer in answers.split("|")]) == language


def test_a_guess_is_stated_and_a_given_language_is_not():
    word_list = WordList("", (Entry("der Hund", "dog"),))
    assert (
        "German (de). If that is wrong, name the language. (--language)"
        in with_forms(word_list).notes[0].message
    )
    assert with_forms(word_list, "en").notes == ()


def test_an_unknown_language_is_called_so():
    found = with_forms(WordList("", (Entry("tűz", "fire"), Entry("kávé", "coffee"))))
    assert (found.language, [note.key for note in found.notes]) == ("", ["language_unknown"])


@pytest.mark.parametrize(
    ("language", "listed", "right", "wrong"),
    [
        ("en", "to look after sb/sth", "look after|to look after sb/sth|look after someone", "something"),
        ("en", "to pull sb's leg", "pull somebody's leg|to pull sb's leg", "leg"),
        ("en", "to give something up", "give sth up|give up|to give something up", "give"),
        ("de", "jdm. etw. geben", "geben|jemandem etwas geben|jdm etw geben", "etwas"),
        ("fr", "aider qn", "aider|aider quelqu'un", "qn"),
        ("en", "Henry VIII", "Henry the Eighth|henry the 8th|henry eight", "henry 7|henry"),
        ("en", "World War Two", "world war II|world war 2", "world war I"),
        ("fr", "Louis XIV", "louis 14|louis quatorze", "louis XV"),
        ("fr", "Saint-Étienne", "st etienne", "etienne"),
        ("en", "α-particle", "alpha particle", "beta particle"),
        ("en", "B♭ minor", "Bb minor|b flat minor|B♭ minor", "b minor|B# minor"),
        ("en", "C major", "c major", "C# major|C♯ major"),
        ("en", "F# major", "f sharp major|is it F#major?", "F♭ major"),
        ("en", "-40 degrees", "−40 degrees|minus 40 degrees|is it -40 degrees", "+40 degrees|forty degrees"),
        ("en", "40 degrees", "maybe - 40 degrees", "-40 degrees"),
        ("en", "1.5 metres", "1,5 metres", "1 5 metres|5 metres"),
        ("en", "15 metres", "15 metres", "1.5 metres"),
        ("en", "1,000 miles", "1000 miles|1.000 miles", "100 miles"),
        ("en", "Catch-22", "catch 22|catch22|catch-22", "catch"),
    ],
)
def test_what_may_be_typed(language, listed, right, wrong):
    answers = Answers({1: worked_out(listed, language)[0].split("|")}, language=language)
    assert [line for line in f"{right}|{wrong}".split("|") if answers.find(line, 12)] == right.split("|")


def test_answers_that_differ_in_a_sign_are_both_kept():
    usable, notes = sift([Entry(each, "?") for each in ("C major", "C# major", "-40", "1.5")], False)
    assert [word.answer for word in usable] == ["C major", "C# major"]
    assert [note.key for note in notes] == ["all_digits", "all_digits"]
