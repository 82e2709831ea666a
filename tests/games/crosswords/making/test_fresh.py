import json
from random import Random

import pytest

from tests.games.crosswords.making.test_making import words_with
from worldhost.cli import main
from worldhost.errors import UserError
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.making.fresh import fresh_board
from worldhost.games.crosswords.making.pairing import faces
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.stage.pictures import PICTURES
from worldhost.text.folding import answer_key
from worldhost.words import bank
from worldhost.words.answers import Answers
from worldhost.words.lists import find_list, load_list, shipped_lists


def own_list(folder, count):
    (folder / "my_words.txt").write_text("".join(f"{word}: A clue\n" for word in words_with(900)[:count]))
    return find_list(folder / "my_words.txt")


def evenings(lists, count):
    played = {}
    for game in range(count):
        board, notes = fresh_board(lists, played, game, "en")
        assert (board_faults(board), expected_minutes(board) < 35) == ([], True)
        keys = {answer_key(word.answer) for word in board.words}
        played |= dict.fromkeys(keys, game)
        yield keys, [note.key for note in notes]


def test_no_word_comes_again_until_all_are_used_and_then_the_oldest(tmp_path):
    games, notes = zip(*evenings([own_list(tmp_path, 70)], 5), strict=True)
    assert len(set().union(*games)) == 70
    seen = set()
    for game, said in zip(games, notes, strict=True):
        assert said == (["pool_used_up"] if game & seen else [])
        assert not game & seen or len(seen | game) >= 69  # one may stay out, so that the letters add up
        seen |= game
    assert not games[-1] & games[-2]


def test_a_list_that_is_too_small_says_so_and_still_plays(tmp_path):
    assert [(len(keys), notes) for keys, notes in evenings([own_list(tmp_path, 8)], 2)] == [
        (8, ["small_pool"])
    ] * 2


def entries_of(board):
    return bank.entries_with({answer_key(word.answer) for word in board.words}, board.language)


def test_the_whole_bank_gives_boards_without_repeats():
    games = [keys for keys, _ in evenings([find_list("all")], 3)]
    assert len(set().union(*games)) == sum(map(len, games))


@pytest.mark.parametrize("language", bank.LANGUAGES)
def test_a_board_from_the_bank_is_a_full_wall_of_mixed_levels_for_every_reader(language):
    board, notes = fresh_board([find_list("all")], {}, 1, language)
    assert (board.size, board.blank_cubes, board.language, notes) == (12, (), language, [])
    assert {entry.level for entry in entries_of(board)} == {"easy", "medium", "hard"}
    answers = Answers({word.question: word.forms for word in board.words}, language=language)
    for word in board.words:
        (entry,) = bank.entries_with([answer_key(word.answer)], language)
        assert {language: word.clue, **dict(word.clues)} == entry.clues
        for forms in entry.forms.values():
            assert [form for form in forms if word.question not in answers.find(form, 12)] == []


def test_words_that_share_a_form_in_any_language_are_never_on_one_board(tmp_path):
    rows = (
        f"{word},A clue,Wort{'abcdefghijklmnopqrstuvwxyz'[n // 2]}\n"
        for n, word in enumerate(words_with(900)[:52])
    )
    (tmp_path / "a.csv").write_text("answer,clue,answer de\n" + "".join(rows))
    for seed in range(3):
        board, _ = fresh_board([tmp_path / "a.csv"], {}, seed, "en")
        assert all(any(form.startswith("Wort") for form in word.also) for word in board.words)


def test_a_level_is_kept_to_but_spares_a_list_without_levels():
    board, _ = fresh_board([find_list("jobs")], {}, 1, "it", "easy")
    assert ({entry.level for entry in entries_of(board)}, board.blank_cubes) == ({"easy"}, ())
    assert fresh_board([find_list("kitchen")], {}, 1, "en", "hard")[0].blank_cubes == ()


def test_pictures_follow_the_theme_vary_and_show_no_answer():
    suiting = set(bank.read_theme(find_list("space")).pictures)
    answers = {"rakete", "mond", "venus", "mars"}
    shown = [set(faces(12, [], answers, Random(seed))) for seed in range(3)]
    assert shown[0] != shown[1]
    assert set().union(*shown) <= suiting - {"rocket", "moon"}
    assert len({face for seed in range(20) for face in faces(12, [], set(), Random(seed))}) > 100
    assert {name for theme in bank.themes() for name in theme.pictures} <= set(PICTURES)


@pytest.mark.parametrize(("name", "size"), [("all", []), ("all", ["--size", "16"]), ("sport", [])])
def test_the_command_takes_a_level_and_forward_directions(tmp_path, name, size):
    (tmp_path / "avoid.txt").write_text("ee\naa\n" if name == "sport" else "qqq")
    flags = ["--level", "easy", "--directions", "forward", "--avoid", str(tmp_path / "avoid.txt"), *size]
    assert main(["board", "make", name, *flags, "--seed", "1", "-o", str(tmp_path / "b.yaml")]) == 0
    board = read_board(tmp_path / "b.yaml")
    assert (board.size, board.blank_cubes) == (16 if size else 12, ())
    assert {word.direction for word in board.words} == {"E", "S", "SE"}
    assert {entry.level for entry in entries_of(board)} == {"easy"}


def test_a_level_that_no_entry_has_is_refused(tmp_path, capsys):
    assert main(["board", "make", "kitchen", "--level", "hard", "-o", str(tmp_path / "b.yaml")]) != 0
    assert "No entry of this list has that level" in capsys.readouterr().err


def test_the_seed_decides_and_a_theme_gives_its_title():
    one, same, other = (fresh_board([find_list("Animals")], {}, seed, "en")[0] for seed in (1, 1, 2))
    assert one == same != other
    assert (one.title, one.language, "model-written" in one.credit) == (
        load_list(find_list("animals")).title,
        "en",
        True,
    )


def test_shipped_lists_are_listed_and_found_by_name(tmp_path, capsys):
    assert main(["board", "lists", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert {"name": "venice", "language": "en", "entries": 24, "title": "Venice"} in listed
    assert [find_list(each["name"]) for each in listed] == [each.path for each in shipped_lists()]
    assert main(["board", "make", "kitchen", "-o", str(tmp_path / "b.yaml")]) == 0
    with pytest.raises(UserError, match="Did you mean 'animals'"):
        find_list("animels")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("English,German\nlion,Löwe\n", "lion"),
        ("answer,clue,answer de,clue de\nlion,A beast,Löwe,Ein Tier\n", "Löwe"),
    ],
)
def test_a_room_gets_its_own_language_from_a_list_that_has_several(tmp_path, text, answer):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    assert fresh_board([tmp_path / "a.csv"], {}, 1, "de")[0].words[0].answer == answer
