import pytest

from worldhost.words.answers import Answers


def solves(answer, line, **options):
    return Answers({1: answer}, **options).find(line, 12) == [1]


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("Venice", "is it VENICE?"),
        ("Straße", "STRASSE"),
        ("İzmir", "izmir"),
        ("Işık", "ISIK"),
        ("caffè", "caffe\u0300"),
        ("Łódź", "lodz"),
        ("cœur", "coeur"),
        ("ёлка", "ЕЛКА"),
        ("Αθήνα", "ΑΘΗΝΑ"),
        ("Venice", "Ｖｅｎｉｃｅ"),
        ("St. Mark's", "stmarks"),
        ("St. Mark's", "st-mark’s!"),
        ("Washington, D.C.", "washington dc"),
        ("R&B", "r b"),
        ("STANLEE", "Stan Lee"),
        ("CAFEAULAIT", "café au lait"),
        ("email", "e-mail!"),
        ("Käse", "ist es kaese"),
        ("Käse", "kase"),
        ("KAESE", "Ka\u0308se"),
        ("Müllhäuser Öl", "muellhauser oel"),
        ("Öl", "ja, oel"),
        ("מֶלֶךְ", "מלכ"),
        ("أَسَد", "اسد"),
        ("کتابی", "كتابي"),
        ("соба́ка", "собака"),
        ("ガッコウ", "がっこう"),
        ("さくら", "ｻｸﾗ"),
        ("Po", "hmm, Po!, or not"),
        ("Po", "po?"),
        ("a b c d e f g h i j k l m", "a b c d e f g h i j k l m"),
        ("Venice", "1 2 3 4 5 6 7 8 9 10 11 venice"),
    ],
)
def test_these_lines_give_the_answer(answer, line):
    assert solves(answer, line)


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("Venice", "venices"),
        ("Venice", "is it ven ice"),
        ("Rio de Janeiro", "riod ejaneiro"),
        ("KAESE", "kase"),
        ("caffè", "caf fe"),
        ("poet", "pot"),
        ("ѓавол", "гавол"),
        ("سؤال", "سوال"),
        ("ข้าว", "ขาว"),
        ("St. Mark's", "st mark"),
        ("St. Mark's", "s t marks"),
        ("йод", "иод"),
        ("がっこう", "かっこう"),
        ("Po", "the po"),
        ("R&B", "is it r&b"),
        ("Venice", "1 2 3 4 5 6 7 8 9 10 11 12 venice"),
        ("Po", "1 2 3 4 5 6 7 8 9 10 11 12, po"),
        ("Venice", ""),
    ],
)
def test_these_lines_do_not(answer, line):
    assert not solves(answer, line)


def test_a_board_can_insist_on_accents_but_not_on_case_or_form():
    assert not solves("caffè", "caffe", exact_accents=True)
    assert solves("caffè", "CAFFE\u0300", exact_accents=True)


def test_several_answers_come_once_each_in_the_order_given():
    assert Answers({1: "York", 2: "Doge", 3: "New York"}).find("doge new york doge", 12) == [2, 3, 1]


def test_exact_accents_count_for_every_script():
    for answer, line in (("Käse", "kaese"), ("סֵפֶר", "ספר"), ("さくら", "サクラ")):
        assert not solves(answer, line, exact_accents=True)


def test_a_short_answer_may_have_an_article_of_the_boards_language():
    assert solves("Sun", "hm, the sun!", language="en-GB")
    assert solves("eau", "l'eau", language="fr")
    assert not solves("Sun", "die sun", language="en")
    assert not solves("Sun", "in the sun", language="en")


def test_each_form_counts_and_a_number_must_be_the_whole_line():
    answers = Answers({1: ("United States", "USA"), 2: ("seven", "7")})
    lines = ("in the united states", "usa", "in the usa", "7", "7, 40")
    assert [answers.find(line, 12) for line in lines] == [[1], [1], [], [2], []]


def test_of_two_old_words_that_are_now_alike_the_one_typed_exactly_counts():
    answers = Answers({1: "Bär", 2: "Baer", 3: "חָדָשׁ", 4: "חֹדֶשׁ"})
    assert [answers.find(line, 12) for line in ("baer", "חֹדֶשׁ", "חדש")] == [[2], [4], [3, 4]]
    assert answers.find("bär", 12) == [1]


@pytest.mark.parametrize(
    ("line", "near"),
    [
        *[(line, [1]) for line in ("venise", "venic", "Venicee!", "evnice", "veniec", "enice", "venedik")],
        *[(line, []) for line in ("venice", "vinise", "is it venise", "dogs", "vecine", "")],
        ("marco pollo", [3]),
    ],
)
def test_one_slip_from_a_long_form_is_near(line, near):
    assert Answers({1: ("Venice", "Venedig"), 2: "doge", 3: "Marco Polo"}).near(line) == near


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("¡La Manzana!", [1]),
        ("manzana", [1]),
        ("el manzana", []),
        ("el la manzana", []),
        ("perro", [2]),
        ("el perro", [2]),
        ("el sol", [3]),
        ("es el perro", []),
        ("perro sol manzana", []),
        ("perro, sol", []),
        ("el", []),
        ("", []),
    ],
)
def test_a_whole_line_is_one_answer(line, found):
    answers = Answers({1: ["la manzana", "manzana"], 2: "perro", 3: "sol"}, language="es")
    assert answers.whole(line) == found
