import pytest

from worldhost.chat.answers import Answers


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
        ("Venice", "ven ice"),
        ("Venice", "ven-ice"),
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
