import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support.programs import worldhost
from worldhost.cli import main
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import shipped


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(shipped("boards")["venice"].parent / "lists" / "venice.txt", "words.txt")


@pytest.fixture
def board(capsys):
    def run(line):
        status = main(["board", *line.split()])
        return status, *capsys.readouterr()

    return run


def test_make_ends_with_a_summary_and_the_command_that_plays(board):
    status, out, err = board("make words.txt --size 12x12 --seed 7 -o b.yaml")
    assert status == 0
    for part in ("Venice: 12×12", "12 pairs", "Directions: N ", "minutes of play"):
        assert part in out
    assert out.endswith("worldhost play --board b.yaml\n")
    assert "Read 24 entries: UTF-8; separated by colons" in err
    assert board("check b.yaml")[:2] == (0, "b.yaml is ready to play.\n")


def test_a_seed_gives_the_same_file_in_another_process():
    for n in "12":
        worldhost(
            "board",
            "make",
            "words.txt",
            "--size",
            12,
            "--seed",
            5,
            "-o",
            n,
            env=os.environ | {"PYTHONHASHSEED": n},
        )
    assert Path("1").read_bytes() == Path("2").read_bytes()


def test_read_gives_json_from_standard_input():
    result = worldhost("board", "read", "-", "--json", input="Café: A bar\n1984: A year\n")
    assert json.loads(result.stdout) == [
        {"answer": "Café", "clue": "A bar"},
        {"answer": "1984", "clue": "A year"},
    ]


def test_a_failed_or_interrupted_run_leaves_the_old_board(board, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    Path("b.yaml").write_text("old")
    Path("bad.txt").write_text("cat: A pet\n1984: A year\nowl:\n")
    status, _, err = board("make bad.txt --strict -o b.yaml")
    assert status == 2
    assert "line 2: skipped" in err
    assert "line 3: skipped" in err
    monkeypatch.setattr(os, "fsync", interrupt)
    assert board("make words.txt -o b.yaml")[0] == 130
    assert Path("b.yaml").read_text() == "old"
    assert {path.name for path in Path().iterdir()} == {"b.yaml", "bad.txt", "words.txt"}


def test_a_problem_that_repeats_is_listed_in_full_only_when_asked(board):
    Path("many.txt").write_text("cat: A pet\ndog: It barks\n" * 40)
    assert board("make many.txt -o b.yaml")[2].count("same answer") == 5
    assert board("make many.txt -o b.yaml --all-notes")[2].count("same answer") == 78


def test_nothing_is_replaced_unasked(board):
    assert "would replace the file that is read" in board("make words.txt -o words.txt")[2]
    assert board("make words.txt")[0] == 0
    assert "words-board.yaml: This board exists already" in board("make words.txt")[2]


def test_exclude_used_and_avoid_read_their_files(board):
    Path("avoid.txt").write_text("# rude\nxyz, abc\n")
    assert board("make words.txt --exclude-used venice --avoid avoid.txt -o b.yaml")[0] == 0
    new, old = (
        {w.answer for w in read_board(path).words} for path in (Path("b.yaml"), shipped("boards")["venice"])
    )
    assert new
    assert not new & old


def test_a_clue_is_corrected_in_place_and_breaches_are_listed(board):
    board("make words.txt -o b.yaml --seed 1")
    path = Path("b.yaml")
    before, text = read_board(path), path.read_text(encoding="utf-8")
    path.write_text(text.replace("The city's water bus", "Bus, of a kind: it floats"), encoding="utf-8")
    assert "Bus, of a kind: it floats" in board("show b.yaml")[1]
    assert [word.start for word in read_board(path).words] == [word.start for word in before.words]

    path.write_text(
        text.replace('"doge"', '"dogedoge"').replace("The city's water bus", "No gondola"), encoding="utf-8"
    )
    status, out, _ = board("check b.yaml")
    assert status == 1
    assert "'dogedoge'" in out
    assert "gives away 'gondola'" in out


def test_own_pictures_travel_with_the_board(board):
    Path("photos").mkdir()
    Path("out").mkdir()
    for name, colour in {"a.jpg": "red", "my cat.PNG": "blue", "same.png": "blue"}.items():
        Image.new("RGB", (400, 300), colour).save(Path("photos", name))
    Path("photos/broken.png").write_text("no image")
    status, _, err = board("make words.txt --pictures photos -o out/b.yaml")
    assert status == 0
    for part in ("broken.png: It is damaged", "same picture as my cat.PNG", "You gave 2 pictures"):
        assert part in err
    shutil.rmtree("photos")
    Path("out").rename("elsewhere")
    assert len(read_board(Path("elsewhere/b.yaml")).images) == 2
    assert board("bundle elsewhere/b.yaml")[0] == 0
    assert read_board(Path("b-bundle.yaml")) == read_board(Path("elsewhere/b.yaml"))
    assert board("print elsewhere/b.yaml")[0] == 0
    assert Path("b-key.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("make none.csv -o b.yaml", "no such file"),
        ("make words.txt -o none/b.yaml", "cannot be written"),
        ("make words.txt --pictures none", "Name a folder of images"),
        ("check words.txt", "not a board"),
        ("show venise", "Did you mean 'venice'"),
        ("print venice -o key.docx", ".pdf, .svg or .png"),
    ],
)
def test_bad_input_gets_one_sentence(board, line, cause):
    status, out, err = board(line)
    assert (status, out) == (2, "")
    assert cause in err.splitlines()[-1]
