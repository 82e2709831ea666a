"""Which game and board come next."""

import dataclasses

from msgspec import Struct

from tests.support.games import SMALL_BOARD, programme
from tests.support.nights import SMALL, Night
from worldhost.room.lineup import Lineup, Turn

PLAYERS = ("Ann", "Bob", "Cy")


def started(folder, **room):
    return Night(folder, **room).enter("Hana").seat(*PLAYERS).say("Hana", "!start")


def title(night):
    return night.room.match.setup.board.title


def test_a_running_game_goes_on_as_it_began_whatever_the_config_says(tmp_path):
    night = started(tmp_path, game="mastermind").killed(game="crosswords").enter("Hana", *PLAYERS)
    assert (night.game, night["phase"]) == ("mastermind", "code")
    assert night.say("Hana", "!end").say("Hana", "!new").game == "crosswords"


def test_a_lobby_outlasts_a_restart_but_not_a_change_of_the_config(tmp_path):
    night = Night(tmp_path, board="venice").enter("Hana").say("Hana", "!new the animal KINGDOM").killed()
    assert title(night) == "The animal kingdom"
    assert title(night.killed(preset="brisk")) == "Venice"


def test_the_next_board_is_the_one_that_has_waited_longest(tmp_path):
    night, played = started(tmp_path), ["Venice"]
    for line in ("!new kitchen", "!new", "!new", "!new"):
        night = night.say("Hana", "!end").killed().enter("Hana", *PLAYERS)
        foretold = night.room.lineup.board_for(night.room.programme, night.room.match.setup.board).title
        played.append(title(night.say("Hana", line).say("Hana", "!start")))
        assert line != "!new" or foretold == played[-1]
    assert len(set(played[:4])) == 4
    assert played[4] == "Venice"


def test_the_next_game_waits_for_its_board_and_falls_back_if_there_is_none(tmp_path):
    night = started(tmp_path, words="all")
    night.makes_boards = False
    night.room.lineup.stock.clear()
    night.say("Hana", "!end").say("Hana", "!start")
    assert (night["phase"], "is being made" in night.lines()) == ("over", True)
    night.room.succession.supply(night.room.succession.wish, None)
    assert (night.wait(0)["phase"], "No new board" in night.lines("Hana")) == ("choose", True)


def test_hosts_are_told_when_the_words_run_out(tmp_path):
    night = started(tmp_path, words="all")
    for _ in range(2):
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
    assert night.say("Ann", "1 15").say("Ann", "serenissima").scores == {"Ann": 6}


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
    own = dataclasses.replace(programme("mastermind"), boards=boards)
    lineup = Lineup(own)
    lineup.take(Turn(own), own.setup(lineup.board_for(own, None)))
    assert lineup.board_for(own, boards[0]) == boards[1]
