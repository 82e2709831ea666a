import json

import pytest

from tests.games.crosswords.making.test_making import words_with
from worldhost.cli import main
from worldhost.errors import UserError
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.making.fresh import fresh_board, word_key
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.words.lists import find_list, lists_in, load_list, shipped_lists


def own_list(folder, count):
    (folder / "my_words.txt").write_text("".join(f"{word}: A clue\n" for word in words_with(900)[:count]))
    return find_list("my_words.txt", folder)


def evenings(lists, count):
    played = {}
    for game in range(count):
        board, notes = fresh_board(lists, played, game, "en")
        assert (board_faults(board), expected_minutes(board) < 35) == ([], True)
        keys = {word_key(word.answer) for word in board.words}
        played |= dict.fromkeys(keys, game)
        yield keys, [note.key for note in notes]


def test_no_word_comes_again_until_all_are_used_and_then_the_oldest(tmp_path):
    games, notes = zip(*evenings([own_list(tmp_path, 70)], 5), strict=True)
    assert len(set().union(*games[:3])) == 60
    assert len(set().union(*games[:4])) == 70
    assert len(games[3] & games[0]) == 10
    assert games[4] <= games[0] | games[1]
    assert notes == ([], [], [], ["pool_used_up"], ["pool_used_up"])


def test_a_list_that_is_too_small_says_so_and_still_plays(tmp_path):
    assert [(len(keys), notes) for keys, notes in evenings([own_list(tmp_path, 8)], 2)] == [
        (8, ["small_pool"])
    ] * 2


def test_the_whole_bank_gives_boards_without_repeats():
    games = [keys for keys, _ in evenings([each.path for each in lists_in("en")], 4)]
    assert len(set().union(*games)) == 80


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
