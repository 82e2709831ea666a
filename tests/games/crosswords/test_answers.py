"""Rules A7 and A8, accepted forms, and the class's report."""

from random import Random

import pytest
from msgspec import json

from tests.support.games import Play
from worldhost.bots.simulation import simulate
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import read_settings, shipped_boards
from worldhost.games.table.match import Match, Setup, report
from worldhost.games.table.step import KeepForm


def in_class(**settings):
    return Play.started(answers="private", **settings).say("Ann", "1 15")


@pytest.mark.parametrize(
    ("settings", "name", "line", "told"),
    [
        ({}, "Ann", "venise", True),
        ({}, "Bob", "venise", False),  # it would have been held
        ({}, "Ann", "doga", False),  # too short
        ({}, "Ann", "caffa", False),  # no letter of it is shown
        ({"near_miss": False}, "Ann", "venise", False),
    ],
)
def test_almost_is_said_only_where_the_right_form_would_have_scored_at_once(settings, name, line, told):
    assert ("Almost" in Play.started(**settings).say("Ann", "1 15").say(name, line).lines(name)) == told


def test_a_host_accepts_what_was_just_typed_and_it_counts_after_a_restart_too():
    play = Play.started().say("Ann", "1 15").say("Ann", "Venezia").say("Bob", "5 40").say("Cy", "pass")
    offer = GAME.accepts(play.room.state)[0]
    assert (offer.name, offer.typed, offer.command) == ("Ann", "Venezia", "!accept 3 Venezia")
    fork = Match(play.room.match.setup, Random(1), play.room.match.history)
    assert fork.hear(0, fork.state.people["here:Hana"], offer.command, public=False).requests == [
        KeepForm(3, "Venezia", "here:Hana")
    ]
    assert play.whisper("Hana", offer.command).scores == {"Ann": 6}
    play = play.whisper("Hana", "!accept 6 duke").restarted().enter("Hana", "Ann", "Bob", "Cy", "Vi")
    assert play.say("Ann", "Duke").scores == {"Ann": 10}


def test_another_words_answer_is_not_accepted():
    assert "answer to (6)" in Play.started().whisper("Hana", "!accept 3 doge").lines("Hana")


def test_a_tap_on_the_kept_cube_drops_it():
    play = Play.started().say("Ann", "1").click("Bob", "cube 1")
    assert (play.personal("Ann").kept, play.personal("Ann").pick.count) == (("cube 1",), 1)
    assert (play.click("Ann", "cube 1").personal("Ann").kept, play.personal("Ann").pick.count) == ((), 2)


def test_a_newcomers_first_priority_is_longer_too():
    play = Play.started(first_turn_seconds=300).say("Ann", "1 15")
    assert (play.wait(59)["phase"], play.wait(1)["phase"]) == ("priority", "open")
    play.say("Hana", "!skip").say("Hana", "!skip").say("Hana", "!skip").say("Ann", "22 13")
    assert (play["turn"], play.wait(20)["phase"]) == ("Ann", "open")


def test_the_turns_player_is_told_once_that_a_line_was_no_answer():
    play = Play.started().say("Ann", "1 15")
    assert "Not that one" not in play.say("Bob", "banana").lines("Bob") + play.lines("Ann")
    assert play.say("Ann", "banana").say("Ann", "apple").lines("Ann").count("Not that one") == 1
    assert "Not that one" not in Play.started().say("Ann", "1 15").say("Ann", "pass").lines("Ann")


def test_a_newcomer_may_be_given_longer_for_their_first_turn():
    play = Play.started(first_turn_seconds=300).wait(299)
    assert play["turn"] == "Ann"
    assert play.say("Ann", "pass").say("Bob", "pass").say("Cy", "pass").wait(30)["turn"] == "Bob"


def test_the_end_closes_the_windows_first_and_a_ban_leaves_them():
    play = in_class().whisper("Vi", "venice").whisper("Bob", "venice").whisper("Cy", "venice")
    assert play.say("Hana", "!ban Vi").say("Hana", "!end").scores == {"Bob": 8, "Cy": 6}


def test_private_answers_need_no_host_in_an_assisted_game():
    play = Play.started(answers="private", mode="assisted").say("Hana", "!reveal 1").whisper("Bob", "venice")
    assert (play.wait(17).scores, play["red"]) == ({"Bob": 8}, [])


def test_a_whispered_move_counts_with_private_answers():
    assert Play.started(answers="private").whisper("Ann", "1 15").whisper("Ann", "pass")["phase"] == "open"


def test_nobody_learns_what_another_whispered_or_that_they_followed():
    def traffic(line):
        return json.encode(in_class().whisper("Vi", "venice").whisper("Bob", line).wait(14).mail_to("Cy"))

    assert traffic("venice") == traffic("venise") == traffic("verona")
    assert b"enice" not in traffic("venice")


def test_a_host_adds_a_pupil_to_those_who_got_a_word():
    play = in_class().whisper("Vi", "venice").whisper("Bob", "venezia").wait(15)
    assert play.whisper("Hana", "!accept 3 venezia").whisper("Hana", "!award 3 Cy").scores == {
        "Vi": 8,
        "Bob": 6,
        "Cy": 6,
    }


def test_the_report_tells_who_got_each_word_how_fast_and_the_near_misses():
    play = (
        in_class().wait(2).whisper("Bob", "venise").whisper("Vi", "venice").wait(2).whisper("Bob", "venice")
    )
    match = play.whisper("Ann", "venice").wait(2).say("Hana", "!end").restarted().room.match
    found = report(match.setup, match.history)
    venice = found.words[2]
    assert [(each.name, each.seconds, each.near_misses) for each in venice.attempts] == [
        ("Vi", 2, ()),
        ("Ann", 4, ()),
        ("Bob", 4, ("venise",)),
        ("Cy", None, ()),
    ]
    assert [(pupil.name, pupil.right, len(pupil.attempts)) for pupil in found.pupils][1:3] == [
        ("Bob", 1, 2),
        ("Cy", 0, 2),
    ]
    assert [word.answer for word in found.most_missed()] == ["Doge"]


@pytest.mark.parametrize("name", shipped_boards(GAME))
def test_a_show_is_about_as_long_as_expected_and_has_no_long_hunt(name):
    setup = Setup(GAME, read_settings(GAME, {"preset": "show"}), GAME.read_board(shipped_boards(GAME)[name]))
    ends = sorted(
        (match.state.finished_at, match.state.last_word_at) for match in simulate(setup, 5, Random(1))
    )
    finished, last_word = ends[2]
    assert 1 - last_word / finished <= 0.15
    assert finished / 60 == pytest.approx(GAME.expected_minutes(setup.settings, setup.board), rel=0.3)
