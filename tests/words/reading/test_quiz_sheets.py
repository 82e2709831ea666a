"""Quizzes as people type them, and the choice among a file's readings."""

import io
from pathlib import Path

import openpyxl
import pytest

from tests.words.reading.entries import pairs
from tests.words.reading.office import archive, docx_xml
from worldhost.errors import UserError
from worldhost.words.reading import Hints, parse_list

TYPED = (Path(__file__).parents[2] / "cases" / "typed-quizzes.txt").read_text("utf-8").split("\n=== ")[1:]


def in_word(text):
    return archive(
        {"word/document.xml": docx_xml(text.replace("&", "&amp;").replace("<", "&lt;").split("\n"))}
    )


@pytest.mark.parametrize(
    "saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16"), in_word]
)
@pytest.mark.parametrize("case", TYPED, ids=lambda case: case.partition("\t")[0])
def test_a_typed_quiz_is_read_whole_or_refused_without_a_flag(case, saved):
    top, _, text = case.partition("\n")
    name, answers, clue = top.split("\t")
    if answers:
        found = pairs(saved(text), name)
        assert [answer for answer, _ in found] == answers.split("|")
        assert clue in [clue for _, clue in found]
    else:
        with pytest.raises(UserError, match=r"without answers|no answers|both an answer") as refused:
            pairs(saved(text), name)
        assert "--" not in refused.value.message


def test_a_quiz_typed_down_a_spreadsheet():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["Round 1"],
        [1, "Who ruled?"],
        [2, "Which boat?"],
        [],
        ["Answers"],
        [1, "doge"],
        [2, "punt"],
    ):
        book.active.append(row)
    book.save(saved)
    assert pairs(saved.getvalue()) == [("doge", "Who ruled?"), ("punt", "Which boat?")]


def test_a_question_that_the_key_lacks_is_named_and_moves_no_answer():
    found = parse_list("1. Who ruled?\n2. Which canal?\n3. Which boat?\n\nAnswers\n1. doge\n3. punt\n")
    assert [(entry.answer, entry.line) for entry in found.entries] == [("doge", 1), ("punt", 3)]
    assert [(note.level, note.line) for note in found.notes] == [("skipped", 2)]


def test_naming_the_columns_does_not_change_the_reading():
    assert pairs("Q: Who ruled?\nA: doge\nQ: Which boat?\nA: punt\n", columns="clue,answer")[0] == (
        "Who ruled?",
        "doge",
    )


def test_every_number_of_a_small_gift_range_counts():
    found = parse_list("Born when? {#1820..1822}\n\nHow many? {#7:1}\n\nHow far? {#100..900}\n", "a.gift")
    assert [(each.answer, *each.also) for each in found.entries] == [
        ("1820", "1821", "1822"),
        ("7", "6", "8"),
    ]


def test_moodles_matching_cloze_and_true_or_false():
    def question(kind, text, more=""):
        return f'<question type="{kind}"><questiontext><text>{text}</text></questiontext>{more}</question>'

    pair = "<subquestion><text>Italy</text><answer><text>Rome</text></answer></subquestion>"
    xml = question("matching", "Its capital:", pair) + question("cloze", "A {1:SA:=doge} ruled.")
    xml += question("truefalse", "Is it?", '<answer fraction="100"><text>true</text></answer>')
    assert pairs(f"<quiz>{xml}</quiz>") == [("Rome", "Its capital: Italy"), ("doge", "A _____ ruled.")]
    with pytest.raises(UserError, match="damaged"):
        pairs(f"<quiz>{xml}")
    with pytest.raises(UserError, match="web page or XML"):
        pairs(f'<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>{xml}</quiz>')


@pytest.mark.parametrize(
    ("text", "hints", "forms"),
    [
        ("Russian,Transcription,English\nдом,dom,house\n", {}, ("дом", "dom")),
        ("Word,Transcription,Meaning\ncat,kæt,кошка\n", {}, ("cat",)),
        ("Russian,Pinyin,Chinese\nкот,māo,猫\n", {}, ("кот",)),
        ("猫,māo,cat\n狗,gǒu,dog\n", {"clue_column": "1"}, ("cat",)),
    ],
)
def test_a_transcription_counts_only_for_answers_in_another_script(text, hints, forms):
    entry = parse_list(text, "", Hints(**hints)).entries[0]
    assert (entry.answer, *entry.also) == forms
