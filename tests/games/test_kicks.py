"""Whoever a host has put out of a game has no result in it, unless they come back."""

from tests.support.games import Play


def kicked_while_leading():
    play = Play.started().say("Ann", "1 15").say("Ann", "venice").say("Ann", "doge")
    return play.say("Hana", "!kick Ann").leave("Ann")


def named(play):
    return {each.name: each.winner for each in play.room.state.standings}


def test_a_kicked_leader_is_not_the_winner_even_after_a_restart():
    play = kicked_while_leading().restarted().enter("Hana", "Bob", "Cy").say("Hana", "!end")
    assert named(play) == {"Bob": False, "Cy": False}


def test_the_scoreboard_and_the_report_agree_with_the_result_at_once_and_the_host_is_told():
    play = (
        Play.started(teams=["Red", "Blue"]).say("Hana", "!award 3 Ann").say("Hana", "!kick Ann").leave("Ann")
    )
    game, state = play.room.match.game, play.room.state
    table = game.public(state).table
    assert "count in this game only if they come back" in play.lines("Hana")
    assert {line.points for line in (*table.ranks, *table.teams)} == {0}
    assert [pupil.name for pupil in game.report(state).pupils] == ["Bob", "Cy"]
    table = game.public(play.enter("Ann").room.state).table
    assert (table.ranks[0].name, table.teams[0].points) == ("Ann", 6)


def test_one_who_comes_back_keeps_their_points():
    assert named(kicked_while_leading().enter("Ann").say("Hana", "!end"))["Ann"]


def test_one_who_comes_back_as_someone_else_keeps_them_once_merged():
    play = kicked_while_leading().enter("Anna").say("Hana", "!merge Ann Anna")
    assert named(play.say("Hana", "!end"))["Anna"]


def test_a_return_after_the_end_changes_the_result_at_once():
    assert named(kicked_while_leading().say("Hana", "!end").enter("Ann"))["Ann"]


def test_a_game_without_an_end_follows_a_kick_and_a_return_at_once():
    play = Play.started("codebreaker")
    play.say("Ann", "".join(play.room.state.code)).say("Hana", "!kick Ann").leave("Ann")
    assert play.room.state.tallied["here:Ann"].points == 0
    assert play.enter("Ann").room.state.tallied["here:Ann"].points == 1


def test_a_kicked_pupil_gets_a_seat_on_coming_back():
    play = Play.started(preset="class").say("Hana", "!kick Ann").leave("Ann")
    assert "Ann" in play.enter("Ann")["panels"]


def test_a_kick_after_the_result_leaves_it_as_it_is():
    play = Play.started().say("Ann", "1 15").say("Ann", "venice").say("Hana", "!end")
    assert named(play.say("Hana", "!kick Ann").say("Hana", "!ban Bob"))["Ann"]
