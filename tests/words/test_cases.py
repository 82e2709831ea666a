"""Small inputs that 1.0.0 got wrong, each standing for a kind of fault; through the real command."""

import csv
import json
from pathlib import Path

import pytest

from tests.support.programs import outside_files
from worldhost.cli import main
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.words.answers import Answers
from worldhost.words.forms import as_listed
from worldhost.words.reading import Hints, read_list

CASES = Path(__file__).parent.parent / "cases"


def table(path):
    return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize(
    "case",
    table(CASES / "answers.tsv") + table(CASES / "phrases.tsv"),
    ids=lambda case: f"{case['listed']}:{case['typed']}",
)
def test_what_is_typed_scores_or_not(case, tmp_path):
    (tmp_path / "a.txt").write_text(
        f"{case['listed']}\tThe first clue\nxylophone\tThe second clue\n", "utf-8"
    )
    assert (
        main(
            [
                "board",
                "make",
                str(tmp_path / "a.txt"),
                "--language",
                case["language"],
                "-o",
                str(tmp_path / "b"),
            ]
        )
        == 0
    )
    board = read_board(tmp_path / "b")
    answers = Answers({word.question: word.forms for word in board.words}, language=board.language)
    assert len(board.words) == 2
    assert bool(answers.find(case["typed"], 12)) == (case["scores"] == "yes")


@pytest.mark.parametrize("saved", ["as it is", "on Windows"])
@pytest.mark.parametrize("case", table(CASES / "lists.tsv"), ids=lambda case: case["file"])
def test_a_list_is_read_rightly(case, saved, tmp_path, capsys):
    path = CASES / "lists" / case["file"]
    if saved == "on Windows":
        (tmp_path / "list.txt").write_text(path.read_text("utf-8") + "\n", "utf-16", newline="\r\n")
        path = tmp_path / "list.txt"
    assert main(["board", "read", str(path), "--json"]) == 0
    entries = json.loads(capsys.readouterr().out)
    assert len(entries) == int(case["entries"])
    forms = {form for entry in entries for form in (entry["answer"], *entry.get("also", ()))}
    assert forms >= set(case["answers that must be read"].split("|"))
    assert case["a clue that must be read"] in {"", *(entry["clue"] for entry in entries)}


@pytest.mark.parametrize("case", table(CASES / "sheets.tsv"), ids=lambda case: case["file"])
def test_a_quiz_sheet_is_read_rightly_or_refused(case, tmp_path):
    path = CASES / "lists" / case["file"]
    assert (main(["board", "make", str(path), "-o", str(tmp_path / "b")]) == 0) == (case["entries"] != "0")
    if case["entries"] != "0":
        entries = list(as_listed(read_list(path)))
        assert len(entries) == int(case["entries"])
        forms = {form for entry in entries for form in (entry.answer, *entry.also)}
        assert forms >= set(case["answers that must be read"].split("|"))
        assert case["a clue that must be read"] in {entry.clue for entry in entries}


@pytest.mark.parametrize(("asked", "forms"), [("english", ("river",)), ("japanese", ("川", "kawa"))])
def test_a_reading_counts_only_for_the_side_that_it_spells(asked, forms):
    entry = read_list(CASES / "lists" / "transliterated-clue.csv", Hints(answer_column=asked)).entries[0]
    assert (entry.answer, *entry.also) == forms


def test_other_peoples_quizzes_read_as_their_index_says_and_make_boards():
    folder = outside_files("wordlists") / "quizzes"
    index = table(folder / "INDEX.tsv")
    assert index
    for row in index:
        found = read_list(folder / row["file"])
        clues = [entry.clue for entry in as_listed(found) if entry.answer == row["an answer"]]
        assert any(row["part of its clue"] in clue for clue in clues), row["file"]
        board = make_board(found, BoardOptions(seed=1)).board
        assert (board_faults(board), expected_minutes(board) <= 45) == ([], True)
