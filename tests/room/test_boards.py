"""Which game and board come next."""

from random import Random

import pytest
from msgspec import Struct

from tests.support.games import SMALL_BOARD
from tests.support.nights import SMALL, Night
from worldhost.agenda.plan import BoardOrder
from worldhost.games.registry import load_game
from worldhost.games.table.match import Setup
from worldhost.room import shelf
from worldhost.room.board_files import BoardFiles
from worldhost.text.folding import answer_key
from worldhost.words import bank

PLAYERS = ("Ann", "Bob", "Cy")


def started(folder, **room):
    return Night(folder, **room).enter("Hana").seat(*PLAYERS).say("Hana", "!start")


def test_a_running_game_goes_on_as_it_began_whatever_the_config_says(tmp_path):
    night = started(tmp_path, game="mastermind").killed(game="crosswords").enter("Hana", *PLAYERS)
    assert (night.game, night["phase"]) == ("mastermind", "code")
    assert night.say("Hana", "!end").say("Hana", "!new").game == "crosswords"


def test_a_lobby_outlasts_a_restart_and_any_change_of_the_config_but_that_of_its_board(tmp_path):
    night = Night(tmp_path, board="venice").enter("Hana").say("Hana", "!new the animal KINGDOM").killed()
    assert night.board == "The animal kingdom"
    assert night.killed(preset="brisk").board == "The animal kingdom"
    assert night.killed(board="kitchen").board == "In the kitchen"


def test_the_next_board_is_the_one_that_has_waited_longest(tmp_path):
    night, played = started(tmp_path), ["Venice"]
    for line in ("!new kitchen", "!new", "!new", "!new"):
        night = night.say("Hana", "!end").killed().enter("Hana", *PLAYERS)
        foretold = night.room.shelf.find(night.room.agenda.view().next.order).board.title
        played.append(night.say("Hana", line).say("Hana", "!start").board)
        assert line != "!new" or foretold == played[-1]
    assert len(set(played[:4])) == 4
    assert played[4] == "Venice"


def test_a_board_that_cannot_be_made_has_a_stand_in_until_it_can_and_a_late_host_is_told(tmp_path):
    night = started(tmp_path, words="food")
    night.room.shelf.works = False
    assert night.say("Hana", "!end").say("Hana", "!new").board == "Venice"
    assert "here is another" in night.leave("Hana").lines("Hana")
    assert "here is another" in night.enter("Hana").lines("Hana")
    night.room.shelf.works = True
    night.room.shelf.forget_failures()
    assert night.replan().board == "food"
    assert "here is another" not in night.leave("Hana").enter("Hana").lines("Hana")


@pytest.mark.parametrize("how", ["config", "typed", "evening"])
@pytest.mark.parametrize("while_closed", [False, True])
def test_a_lobby_follows_an_edit_of_its_board(tmp_path, monkeypatch, how, while_closed):
    monkeypatch.setattr(shelf, "SETTLE_SECONDS", 0)
    (tmp_path / "boards").mkdir()
    (path := tmp_path / "boards" / "ours.yaml").write_text(text := SMALL_BOARD.read_text("utf-8"), "utf-8")
    config = {"config": {"board": str(path)}, "typed": {}, "evening": {"evening": [{"board": str(path)}]}}[
        how
    ]
    night = Night(tmp_path, **config).enter("Hana")
    if how == "typed":
        night.say("Hana", "!new a small lagoon")
    path.write_text(text.replace("A small lagoon", "Mended"), "utf-8")
    assert (night.killed() if while_closed else night.replan()).board == "Mended"


def test_a_replaced_list_gives_a_new_board_and_an_unchanged_one_does_not(tmp_path):
    (path := tmp_path / "week.txt").write_text("one: two")
    night = Night(tmp_path, words=[str(path)])
    opened = night.killed().journal.saved.number
    night = night.killed()
    assert (night.records, night.journal.saved.number) == ([], opened)
    path.write_text("three: four")
    assert night.room.shelf.find(night.room.agenda.view().next.order).lists == (path,)


def test_a_broken_board_affects_its_own_game_alone_and_comes_back_when_mended(tmp_path):
    (path := tmp_path / "ours.yaml").write_text("words: [")
    night = started(tmp_path, evening=[{"board": "kitchen"}, {"board": str(path)}, {"board": "world"}])
    assert night.board == "In the kitchen"
    assert night.say("Hana", "!end").say("Hana", "!new").board == "Surprise"
    assert "here is another" in night.lines("Hana")
    path.write_bytes(SMALL_BOARD.read_bytes())
    assert night.replan().board == "A small lagoon"
    assert night.say("Hana", "!start").say("Hana", "!end").say("Hana", "!new").board == "Around the world"


def test_after_a_postponement_the_room_has_a_new_board_of_its_own_words(tmp_path):
    night = Night(
        tmp_path,
        "2027-03-05T19:55+01:00",
        words="food",
        evening=["mastermind"],
        at="Friday 20:00",
        timezone="Europe/Rome",
    )
    assert night.until("2027-03-05T20:31+01:00").board == "food"


def test_hosts_are_told_when_the_words_run_out(tmp_path):
    night = started(tmp_path, words="all")
    assert "played nearly all" not in night.lines("Hana")
    night.say("Hana", "!end").say("Hana", "!start")
    assert "played nearly all" in night.lines("Hana")


def test_a_long_game_keeps_its_result_when_someone_leaves(tmp_path, monkeypatch):
    monkeypatch.setattr("worldhost.room.room.MAX_IDLE_STEPS", 10)
    night = started(tmp_path, board=SMALL["board"])
    for _ in range(20):
        night.leave("Cy").enter("Cy").say("Hana", "!score Ann +1")
    assert night.say("Hana", "!end").leave("Bob")["winners"] == ["Ann"]


def test_an_accepted_form_reaches_the_boards_file_and_its_next_game(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(SMALL_BOARD.read_text("utf-8"), "utf-8")
    night = started(tmp_path, board=str(path)).say("Ann", "1 15").say("Ann", "Serenissima")
    (offer,) = (each for each in night.room.match.game.accepts(night.room.state) if "3" in each.label)
    night.say("Hana", offer.command).say("Hana", "!end").say("Hana", "!start")
    assert "Serenissima" in path.read_text("utf-8")
    assert night.say("Bob", "1 15").say("Bob", "serenissima").scores == {"Bob": 6}


def test_a_game_that_fails_to_start_loses_nobody(tmp_path, monkeypatch):
    night = started(tmp_path, game="mastermind").say("Hana", "!end")
    with monkeypatch.context() as patch:
        patch.setattr(type(night.room.match.game), "start", None)
        assert night.say("Hana", "!start")["phase"] == "lobby"
    assert night.say("Hana", "!start")["maker"] == "Ann"
    assert night.killed()["maker"] == "Ann"


def test_a_plugins_boards_take_turns_whatever_their_fields():
    class Gallows(Struct, frozen=True):
        words: tuple[str, ...]

    boards = (Gallows(("one",)), Gallows(("two",)))
    game = load_game("crosswords")
    own = shelf.Shelf(BoardFiles(unsaved=dict(zip("ab", boards, strict=True))))
    order = BoardOrder(game.name, playlist=("a", "b"))
    own.open(Setup(load_game("mastermind"), game.settings_type(), own.find(order).board))
    assert own.find(order).board == boards[1]


def test_a_level_reaches_the_new_board_and_a_lobby_follows_a_change_of_it(tmp_path):
    night = Night(tmp_path, words="space", settings={"level": "hard"}).enter("Hana")
    order = night.room.plan.agenda.own_game().order
    board = shelf.Shelf(BoardFiles()).fetch(order, Random(1)).board
    entries = bank.entries_with({answer_key(word.answer) for word in board.words}, "en")
    assert {entry.level for entry in entries} == {"hard"}
    before = night.room.state.board
    assert night.replan().room.state.board is before
    assert night.replan(settings={"level": "easy"}).room.state.board is not before
