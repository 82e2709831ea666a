"""A pupil's marks stay right, and answers secret, whatever a host does meanwhile. (3) is Venice."""

import pytest

from tests.support.games import Play
from tests.support.nights import SMALL, Night

presets = pytest.mark.parametrize("preset", ["class", "party"])


def with_venice_open(preset):
    play = Play.started(preset=preset, letter_seconds=60)
    return play.say("Hana", "!skip" if preset == "party" else "!time +1").say("Hana", "!hint 3")


def marks(play, question=3):
    """Whether each pupil who had a chance at a word has it right."""
    report = play.say("Hana", "!end").room.match.game.report(play.room.state)
    word = next(word for word in report.words if word.question == question)
    return {attempt.name: attempt.is_right for attempt in word.attempts}


def test_an_undo_does_not_name_an_open_word_and_an_award_gives_it_back():
    play = with_venice_open("party").say("Ann", "venice")
    points = play.scores
    assert "Venice" not in play.say("Hana", "!undo").lines()
    assert (play.scores, play.say("Hana", "!award 3 Ann").scores) == ({}, points)


@pytest.mark.parametrize("settings", [{}, {"preset": "class"}, {"preset": "party"}])
def test_a_hosts_typed_accept_is_held_back(settings):
    match = Play.started(**settings).room.match
    assert match.holds_back(match.state.people["here:Hana"], "!accept 3 Venise")


@presets
def test_a_word_that_both_have_is_paid_once_when_two_are_made_one(preset):
    play = with_venice_open(preset).whisper("Ann", "venice").whisper("Bob", "venice").wait(20)
    best = max(play.scores.values())
    assert play.say("Hana", "!merge Bob Ann").scores == {"Ann": best}
    assert marks(play)["Ann"]


def test_only_a_line_typed_while_its_word_was_open_is_paid_when_it_is_accepted():
    play = Play.started(preset="class").whisper("Bob", "venezia").say("Hana", "!hint 3")
    play.whisper("Ann", "venezia").whisper("Vi", "venice").wait(15).whisper("Cy", "venezia")
    assert sorted(play.say("Hana", "!accept 3 Venezia").scores) == ["Ann", "Vi"]


def test_a_ban_and_its_lifting_do_not_let_a_party_pay_twice():
    play = with_venice_open("party").say("Ann", "venice")
    points = play.scores
    play.say("Hana", "!ban Ann").leave("Ann").say("Hana", "!unban Ann").enter("Ann")
    assert play.say("Ann", "venice").scores == points != {}


def test_an_answer_that_a_ban_has_voided_is_not_right_in_the_report():
    play = with_venice_open("class").whisper("Ann", "venice").wait(6).say("Hana", "!ban Ann").leave("Ann")
    assert not marks(play.say("Hana", "!unban Ann").enter("Ann"))["Ann"]


def test_an_award_that_is_undone_marks_nobody_on_a_word_that_was_never_open():
    play = Play.started(preset="class").say("Hana", "!end").say("Hana", "!award 6 Ann").say("Hana", "!undo")
    assert marks(play, 6) == {}


def test_a_pupil_has_their_own_results_under_a_new_name_too(tmp_path):
    night = Night(tmp_path, board=SMALL["board"], preset="class").enter("Hana", "Ann", "Bob")
    for line in ("!start", "!score Ann +3", "!end", "!names friendly"):
        night.say("Hana", line)
    night.lines("Ann")
    told = night.say("Ann", "!top").say("Ann", "!season").lines("Ann")
    assert (told.count("1. Ann"), "Bob" in told) == (2, False)
