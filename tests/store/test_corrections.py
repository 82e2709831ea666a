"""Rules G9 and G11 in the results and the class report, and corrections that come after the end."""

import pytest

from tests.support.nights import SMALL, Night
from worldhost.store import replays, results


@pytest.fixture
def lesson(tmp_path):
    """Venice, which is question 3, is open to a class."""
    night = Night(tmp_path, **SMALL, settings={"preset": "class", "teams": ["Red", "Blue"]})
    yield night.enter("Hana", "Ann", "Bob", "Cy").say("Hana", "!start").say("Hana", "!reveal 1")
    night.journal.close()


def host(night, *lines):
    for line in lines:
        night.say("Hana", line)
    return night


def report(night):
    return replays.report(night.journal.path, 1)


def marks(night):
    return {pupil.name: (pupil.points, pupil.right, len(pupil.attempts)) for pupil in report(night).pupils}


def teams(night):
    return [
        (each.name, each.points, each.winner) for each in results.read_result("", night.journal.path, 1).teams
    ]


def test_an_award_shuts_nobody_out_and_is_in_the_report(lesson):
    host(lesson, "!award 3 Ann").wait(6).whisper("Bob", "venice").wait(20)
    assert marks(host(lesson, "!end")) == {"Ann": (8, 1, 1), "Bob": (6, 1, 1), "Cy": (0, 0, 1)}
    assert marks(host(lesson, "!award 3 Cy"))["Cy"] == (6, 1, 1)
    assert report(lesson).words[2].median_seconds == 6
    assert b"Ann,8,1,1,,awarded" in replays.report_file(report(lesson), "pupil")


def test_the_award_of_a_hidden_word_opens_it_to_all(lesson):
    word = lesson.room.state.wall.words[1]
    assert host(lesson, "!award 1 Ann").whisper("Bob", word.answer).wait(20).scores.keys() == {"Ann", "Bob"}


def test_a_word_that_nobody_got_can_be_awarded_after_the_end(lesson):
    assert marks(host(lesson.wait(9), "!end", "!award 3 Cy"))["Cy"] == (6, 1, 1)


def test_an_undo_is_in_the_report(lesson):
    lesson.whisper("Ann", "venice").whisper("Bob", "venice").wait(20)
    assert marks(host(lesson, "!end", "!undo")) == {"Ann": (8, 1, 1), "Bob": (0, 0, 1), "Cy": (0, 0, 1)}


def test_a_merge_in_a_later_game_joins_two_pupils_words(lesson):
    word = lesson.room.state.wall.words[1]
    lesson.whisper("Ann", "venice").wait(20).leave("Ann").enter("Anna")
    host(lesson, "!hint 1").whisper("Anna", word.answer).wait(20)
    points = sum(lesson.scores.values())
    assert marks(host(lesson, "!end", "!new", "!merge Ann Anna")) == {
        "Anna": (points, 2, 2),
        "Bob": (0, 0, 2),
        "Cy": (0, 0, 2),
    }


@pytest.mark.parametrize("lines", [("!ban Ann", "!end", "!new"), ("!end", "!new", "!ban Ann")])
def test_a_ban_reaches_the_team_and_the_report_until_it_is_lifted(lesson, lines):
    host(lesson.whisper("Ann", "venice").whisper("Bob", "venice").wait(20), *lines)
    assert (teams(lesson), list(marks(lesson))) == ([("Blue", 6, True), ("Red", 0, False)], ["Bob", "Cy"])
    host(lesson, "!unban Ann")
    assert (teams(lesson), marks(lesson)["Ann"]) == ([("Red", 8, True), ("Blue", 6, False)], (8, 1, 1))


def test_nobody_misses_a_word_that_they_had_no_time_for(lesson):
    lesson.leave("Bob").whisper("Ann", "venice").wait(20).enter("Bob", "Di")
    host(host(lesson, "!hint 1").wait(2), "!end")
    assert marks(lesson) == {"Ann": (8, 1, 1), "Bob": (0, 0, 0), "Cy": (0, 0, 1), "Di": (0, 0, 0)}
    assert [word.question for word in report(lesson).most_missed()] == [3]
    assert b"Bob,0,0,0,,absent" in replays.report_file(report(lesson), "pupil")


def test_a_seat_alone_earns_no_evening_point(tmp_path):
    night = Night(tmp_path, evening=[SMALL, SMALL]).enter("Hana").seat("Ann", "Bob", "Cy", "Di", "Ed")
    host(night.leave("Di").leave("Ed"), "!start", "!award 3 Ann").enter("Ed")
    assert host(night, "!end").table() == {"Ann": 10, "Bob": 1, "Cy": 1, "Ed": 1}


@pytest.mark.parametrize("command", ["!ban", "!kick"])
def test_whoever_is_put_out_of_a_game_without_seats_has_none_in_the_next(tmp_path, command):
    night = Night(tmp_path, evening=[SMALL, "codebreaker", SMALL]).enter("Hana").seat("Ann", "Bob", "Cy")
    host(night, "!start", "!end", "!start", f"{command} Bob", "!end", "!new")
    assert (night.game, [person.name for person in night.room.state.by_seat()]) == (
        "crosswords",
        ["Ann", "Cy"],
    )
