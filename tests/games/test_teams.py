"""Rule V4, and what carries over between games."""

from random import Random

import pytest

from tests.support.games import Play, plan_for
from worldhost.errors import UserError
from worldhost.games.table import teams
from worldhost.games.table.match import Match
from worldhost.room.lobby import first_setup

TEAMS = ["Red", "Blue"]


def totals(play):
    return teams.scores(play.room.state)


def members(play):
    return teams.members(play.room.state)


@pytest.mark.parametrize("names", [["Red"], ["Red", "red"], ["", "Blue"], ["x" * 21, "y"], list("abcdefghi")])
def test_teams_that_cannot_be_are_refused(names):
    with pytest.raises(UserError):
        Play(teams=names)


def test_a_team_keeps_what_a_member_scored_while_in_it():
    play = Play.started(teams=TEAMS).say("Hana", "!award 3 Ann").say("Hana", "!team Ann blue")
    assert totals(play.say("Hana", "!award 6 Ann")) == {"Red": 6, "Blue": 4}
    assert totals(play.say("Hana", "!award 3 Bob")) == {"Red": 0, "Blue": 10}
    assert totals(play.say("Hana", "!undo").say("Hana", "!undo").restarted()) == {"Red": 6, "Blue": 4}
    assert totals(play.say("Hana", "!ban Ann")) == {"Red": 0, "Blue": 0}


def test_one_changes_team_only_between_games_and_teams_carry_over():
    play = Play.started(teams=TEAMS).say("Ann", "!team Blue")
    assert members(play) == {"Red": ["Ann", "Cy"], "Blue": ["Bob"]}
    play.say("Hana", "!end").say("Ann", "!team Blue").say("Hana", "!start")
    assert members(play) == {"Red": ["Cy"], "Blue": ["Ann", "Bob"]}


def test_a_shuffle_makes_even_teams():
    play = Play(teams=TEAMS, seat_on_entry=True).enter("Hana", *"ABCDEFGH")
    before = members(play)
    after = members(play.say("Hana", "!shuffle"))
    assert (after != before, len(after["Red"])) == (True, 4)


def test_a_team_is_named_wherever_its_colour_shows():
    show = Play.started(teams=["Owls", "Red"]).say("Hana", "!award 3 Bob").show
    assert (show.bulletin.leaders[0].name, show.bulletin.leaders[0].team) == ("Bob", "Red")
    assert (show.tags["here:Ann"].on_turn, show.tags["here:Bob"].colour) == (True, "#c62f2f")
    assert show.tags["here:Ann"].colour != "#c62f2f"
    assert [prop.face.text for prop in show.props if prop.id.startswith("team")] == ["Red\t6", "Owls\t0"]


def test_in_mastermind_the_daemon_makes_the_codes_and_a_team_has_its_best_guessers_score():
    play = Play.started("mastermind", teams=TEAMS, max_rounds=1)
    code = play.words.written(play.room.state.worded(play.room.state.code))
    wrong = "hhhhh" if play.room.state.code != (0,) * 5 else "fffff"
    play.whisper("Ann", f"!guess {wrong}").whisper("Bob", f"!guess {wrong}").whisper("Cy", f"!guess {code}")
    assert [(team.name, team.points, team.winner) for team in play.room.state.team_standings] == [
        ("Red", 1, True),
        ("Blue", 2, False),
    ]


def followed_by(match, game, **settings):
    following = Match(first_setup(plan_for(game, **settings)), Random(1))
    following.open(0.0, match)
    return following


def test_seats_and_teams_outlast_a_game_without_seats():
    first = Play.started(teams=TEAMS).room.match
    third = followed_by(followed_by(first, "codebreaker", teams=TEAMS), "mastermind", teams=TEAMS)
    assert (third.state.seats, third.state.teams) == (first.state.seats, first.state.teams)


def test_a_class_that_is_already_in_the_room_gets_seats():
    assert (
        len(followed_by(Play().enter("Hana", *"ABCDE").room.match, "crosswords", preset="class").state.seats)
        == 5
    )
