from tests.support.games import Play
from worldhost.games.crosswords.boardfile import read_board
from worldhost.port import Entered
from worldhost.shipped import find


def begun(board):
    play = Play(board=read_board(find("boards", board)), min_players=1).enter("Hana")
    play.send(Entered("Uwe", "Uwe", language="de")).send(Entered("Ann", "Ann", language="en"))
    return play.say("Ann", "!join").say("Hana", "!start")


def test_a_reader_whose_language_the_board_lacks_is_told_once():
    play = begun("kitchen")
    assert play.lines("Uwe").count("Antworten auf Englisch") == 1
    assert "answers are in" not in play.lines("Ann")
    assert "anglais" in play.say("Ann", "!language fr").lines("Ann")
    assert "inglés" in play.send(Entered("Paz", "Paz", language="es")).lines("Paz")
    assert "Englisch" not in play.restarted().send(Entered("Uwe", "Uwe", language="de")).lines("Uwe")


def test_nobody_is_told_on_a_board_that_has_their_language():
    assert "Englisch" not in begun("venice").lines("Uwe")
