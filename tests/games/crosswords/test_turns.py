"""Rules T and A, beyond the scripted games. The wall is drawn in rehearsals/small.board.yaml."""

import pytest

from tests.support.games import Play


@pytest.mark.parametrize(
    "line", ["5 40", "5,40", "#5 & #40", "I take 5 and 40", "５ ４０", "5-40", "R2D2 5 40"]
)
def test_two_numbers_are_a_choice_whatever_else_the_line_holds(line):
    assert Play.started().say("Ann", line.replace("40", "30").replace("４", "３"))["shown"] == [5, 30]


def test_two_numbers_replace_the_kept_one():
    assert Play.started().say("Ann", "1").say("Ann", "5 30")["shown"] == [5, 30]


def test_two_bad_numbers_leave_nothing_kept():
    play = Play.started().say("Ann", "1").say("Ann", "0 99")
    assert play.lines("Ann").splitlines()[1:] == [
        "0 is not on the wall. Name a cube from 1 to 36.",
        "99 is not on the wall. Name a cube from 1 to 36.",
        "You have let go of 1. Name two hidden cubes.",
    ]
    play.say("Ann", "30")
    assert (play["phase"], play.room.state.kept) == ("choose", 30)


@pytest.mark.parametrize(
    ("line", "reason"),
    [("37", "from 1 to 36"), ("8", "already have"), ("15", "touches 8"), ("1 2 3", "more than two")],
)
def test_a_refusal_says_why_and_adds_no_time(line, reason):
    play = Play.started().say("Ann", "8").wait(29).say("Ann", line)
    _, refusal = play.lines("Ann").splitlines()
    assert reason in refusal
    assert play.wait(1)["turn"] == "Bob"


def test_the_player_is_asked_three_times():
    play = Play.started().wait(29.9)
    assert play.lines().count("Ann, which two cubes?") == 2


def test_a_kept_cube_that_turns_red_is_dropped():
    play = Play.started().say("Hana", "!reveal 1").say("Ann", "4").say("Vi", "venice")
    assert "no longer hidden" in play.lines("Ann")
    assert play.say("Ann", "30")["phase"] == "choose"


def test_a_line_is_read_for_answers_before_numbers():
    play = Play.started().say("Hana", "!reveal 1").say("Ann", "venice 4 30")
    assert (play.scores, play["phase"], play.room.state.kept) == ({"Ann": 6}, "choose", 30)


def test_a_pass_breaks_a_run_of_missed_turns():
    play = Play.started(min_players=1).say("Bob", "!leave").say("Cy", "!leave")
    play.wait(30).say("Ann", "pass").wait(30)
    assert play["turn"] == "Ann"
    assert play.wait(30)["turn"] is None


def test_the_line_that_brings_a_player_back_is_not_read_for_numbers():
    play = Play.started().say("Bob", "!leave").say("Cy", "!leave").wait(60)
    play.whisper("Ann", "hello")
    assert play["turn"] is None
    play.say("Ann", "1 36")
    assert (play["turn"], play["shown"]) == ("Ann", [])


def test_entering_again_brings_a_player_back():
    play = Play.started().say("Bob", "!leave").say("Cy", "!leave").wait(60).leave("Ann").enter("Ann")
    assert play.wait(30)["turn"] == "Ann"  # and the count has started anew


def test_leaving_the_seat_in_priority_keeps_the_turn():
    play = Play.started().say("Ann", "1 15").say("Ann", "!leave").say("Ann", "doge")
    assert (play.scores, play["turn"], play["panels"]) == ({"Ann": 4}, "Ann", {"Bob": "grey", "Cy": "grey"})
    assert play.wait(25)["turn"] == "Bob"


def test_memory_seconds_apply_once_every_word_is_solved():
    play = Play.started(preset="brisk")
    for question in range(1, 8):
        play.say("Hana", f"!award {question} Vi")
    assert play.say("Ann", "13 29").wait(3.9)["phase"] == "priority"
    assert play.wait(0.1)["phase"] == "open"


def test_how_answers_are_held_is_told_once_whether_right_or_wrong():
    play = Play.started().say("Ann", "1 15").say("Bob", "venice").say("Cy", "verona")
    assert play.lines("Bob") == play.lines("Cy") != ""
    assert play.say("Bob", "doge").lines("Bob") == ""


def test_a_void_answer_gets_no_reply_and_the_opening_line_says_who_may_answer():
    play = Play.started(preset="first").say("Ann", "1 15").say("Bob", "venice")
    assert play.lines("Bob") == ""
    assert "Only Ann may answer, for 30 seconds" in play.lines()


def test_a_setting_overrides_a_preset():
    settings = Play(preset="relaxed", open_seconds=5).room.state.settings
    assert (settings.open_seconds, settings.priority_seconds, settings.time_limit_minutes) == (5, 40, 120)
    assert (settings.asks, settings.memory_seconds) == (3, None)


@pytest.mark.parametrize("ask", ["!clue 1", "!CLUE #1", "!clue q3", "!clue (3)", "!clues"])
def test_a_clue_is_given_by_command_and_stays_in_the_notes(ask):
    play = Play.started().say("Ann", "1 13").whisper("Vi", ask)
    assert play.lines("Vi") == "City of canals (3)"
    assert play.personal("Vi").notes == ("City of canals (3)",)
    assert play.say("Ann", "venice").personal("Vi").notes == ()


@pytest.mark.parametrize("ask", ["!clue 15", "!clue q6", "!clue 13", "!clue q99", "!clue", "!clue x"])
def test_no_clue_is_given_without_a_shown_letter(ask):
    reply = Play.started().say("Ann", "1 13").say("Vi", ask).lines("Vi")
    assert reply
    assert "Elected" not in reply


def test_clues_lists_the_solved_in_one_line_and_then_the_open():
    lines = Play.started().say("Ann", "1 15").say("Ann", "doge").say("Vi", "!clues").lines("Vi")
    assert lines.splitlines() == ["Solved: Elected head of the republic (6)", "City of canals (3)"]


def test_letter_marks_can_be_turned_off():
    faces = [
        Play.started(letter_marks=on).say("Ann", "1 13").room.display.props["cube 1"].face
        for on in ("on", "off")
    ]
    assert [(face.text, face.mark) for face in faces] == [("V", "3"), ("V", "")]


def test_the_wall_as_text():
    rows = Play.started().say("Ann", "1 13").say("Vi", "!wall").lines("Vi").splitlines()
    assert rows[0] == "Row 1: 1: V (3), 2, 3, 4, 5, 6"
    assert rows[2].startswith("Row 3: 13: black star, 14")


def test_a_sign_is_read_to_a_player_but_by_a_host_to_all():
    play = Play.started().click("Vi", "sign 1")
    text = play.lines("Vi")
    assert "two hidden cubes" in text
    assert play.lines() == ""
    assert play.click("Hana", "sign 1").lines() == text


def test_one_impossible_word_holds_nobody_up():
    play = Play.started()
    for question in range(2, 8):
        play.say("Hana", f"!award {question} Vi")
    for cube in range(31, 37):
        play.say("Hana", f"!reveal {cube}")
    for name, pair in (("Ann", "13 27"), ("Bob", "20 29"), ("Cy", "26 30")):
        play.say(name, pair).wait(25)
    assert play.wait(274.9)["phase"] == "open"
    assert play.wait(0.1)["phase"] == "over"


def test_a_warning_comes_five_minutes_before_the_limit_and_again_after_more_time():
    play = Play.started(time_limit_minutes=6).wait(59.9)
    assert "Five minutes" not in play.lines()
    assert "Five minutes" in play.wait(0.1).lines()
    assert "Five minutes" in play.say("Hana", "!time +10").wait(600).lines()
    assert play.wait(299.9)["phase"] != "over"
    assert play.wait(0.1)["phase"] == "over"


def test_ties_share_and_badges_add_up():
    play = (
        Play.started()
        .say("Hana", "!score Ann =50")
        .say("Hana", "!score Vi +50")
        .say("Hana", "!score Bob +15")
    )
    play.say("Hana", "!end")
    assert play["winners"] == ["Ann", "Vi"]
    assert play["badges"] == {name: ["active", "silver", "gold"] for name in ("Ann", "Vi")} | {
        "Bob": ["active"]
    }


def test_nobody_wins_with_no_points():
    assert Play.started().say("Hana", "!end")["winners"] == []
