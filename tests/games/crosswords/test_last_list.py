"""The list of words beside a finished wall."""

from tests.support.games import Play
from worldhost.games.registry import load_game, shipped_boards


def test_a_long_list_ends_with_how_many_more_there_are():
    game = load_game("crosswords")
    board = game.read_board(shipped_boards(game)["venice"])
    props = Play.started(board=board).say("Hana", "!end").show.props
    heading, *listed, more = (prop.face.text for prop in props if prop.id.startswith("missed"))
    assert (heading, more) == ("Nobody got these", f"and {len(board.words) - len(listed)} more")
