"""Rules C."""

from random import Random

import pytest
from msgspec import json

from tests.support.games import Play
from worldhost.games.codebreaker.facts import Carried
from worldhost.games.codebreaker.game import GAME
from worldhost.games.table.policy import Character

DAY = 86400


def with_code(code="XXXY3 from X Y 3 4", **settings):
    """Ann is the master."""
    return Play("codebreaker", **settings).enter("Hana", "Ann", "Bob", "Cy").whisper("Ann", f"!code {code}")


def guesses(play):
    return [(row["by"], row["guess"], row["marks"]) for row in play["rows"]]


def test_the_length_the_symbols_and_the_false_count_are_posted_in_order():
    posted = with_code("XXXY3 from X Y 3 4 tell").lines().splitlines()
    assert [line.rpartition(": ")[2] for line in posted[-3:]] == ["5", "X Y 3 4", "1"]
    assert "False" not in with_code().lines()


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("XY from X Y", "2 places"),
        ("XYXYXYXYXYX from X Y", "11 places"),
        ("XXX from X", "1 symbol"),
        ("ABC from ABCDEFGHIJK", "11 symbols"),
        ("XXZ from X Y", "'Z'"),
        ("XXY from X Y ?", "'?' cannot be a symbol"),
        ("XXY", "for example"),
    ],
)
def test_a_code_that_cannot_be_is_refused_with_the_reason(code, reason):
    play = with_code(code)
    assert reason in play.lines("Ann")
    assert (play["phase"], play["master"]) == ("code", None)


def test_a_code_said_in_public_is_spoiled():
    play = Play("codebreaker").enter("Ann").say("Ann", "!code XXY from X Y")
    assert "spoiled" in play.lines("Ann")
    assert play["phase"] == "code"


def test_start_has_the_daemon_set_a_code_only_while_there_is_no_master():
    play = Play("codebreaker").enter("Ann", "Bob").say("Bob", "!start")
    assert (play["phase"], play["master"]) == ("guess", None)
    assert "A B C D" in play.lines()
    play.say("Ann", "".join(play.room.state.code)).say("Bob", "!start")
    assert (play["phase"], play["master"], play.scores) == ("code", "Ann", {"Ann": 1})


@pytest.mark.parametrize("line", ["///X///X///4///3///3///", "X X 4 3 3", "xx433", "!guess XX433"])
def test_each_form_of_a_guess_gets_the_original_reply(line):
    assert "///Correct///Correct///Wrong///Wrong///Correct///" in with_code().say("Bob", line).lines()


@pytest.mark.parametrize(
    ("name", "line", "reason"),
    [
        ("Bob", "///X///X///", "2 places"),
        ("Bob", "!guess XX43Z", "'Z' is not offered"),
        ("Ann", "XXXY3", "You set this code"),
        ("Hana", "XXXY3", "is a host"),
    ],
)
def test_a_guess_that_cannot_count_is_refused_with_the_reason(name, line, reason):
    play = with_code().say(name, line)
    assert reason in play.lines(name)
    assert play["rows"] == []


def test_a_whispered_guess_and_one_in_a_pause_do_not_count():
    assert with_code().whisper("Bob", "XXXY3").say("Hana", "!pause").say("Cy", "XXXY3")["rows"] == []


def test_nobody_guesses_twice_running_while_others_could():
    play = with_code().say("Bob", "XXXXX").wait(19.9).say("Bob", "YYYYY")
    assert len(play["rows"]) == 1
    assert len(play.wait(0.1).say("Bob", "YYYYY")["rows"]) == 2
    assert len(play.leave("Cy").say("Bob", "33333")["rows"]) == 3


def test_a_guess_waits_for_the_master_and_no_other_counts_meanwhile():
    play = with_code(review="master").say("Bob", "XX433").say("Cy", "XXXY3").say("Cy", "!mark")
    assert guesses(play) == [("Bob", "XX433", None)]
    assert "yours is ignored" in play.lines("Cy")
    assert guesses(play.say("Ann", "!mark")) == [("Bob", "XX433", "CCWWC")]


def test_the_winner_scores_and_is_master_and_the_rows_stay_until_the_next_code():
    play = with_code().say("Bob", "XXXY3")
    assert (play["master"], play.scores, len(play["rows"])) == ("Bob", {"Bob": 1}, 1)
    assert play.whisper("Cy", "!code AAB from A B")["phase"] == "code"
    assert play.whisper("Bob", "!code AAB from A B")["rows"] == []
    assert play.say("Cy", "AAB").scores == {"Bob": 1, "Cy": 1}


def test_only_the_master_is_reminded_of_the_code():
    play = with_code()
    play.mail.clear()
    assert "XXXY3" in play.whisper("Ann", "!mycode").lines("Ann")
    assert "XXXY3" not in play.whisper("Bob", "!mycode").whisper("Hana", "!mycode").lines("Bob")


def test_a_guess_waits_for_a_day_across_restarts_and_the_daemon_keeps_the_code():
    play = with_code(preset="forum").say("Bob", "XX433").leave("Ann").wait(DAY / 2)
    play = play.restarted().enter("Hana", "Bob", "Cy").wait(DAY / 2 - 1)
    assert (play["master"], guesses(play)) == ("Ann", [("Bob", "XX433", None)])
    assert (play.wait(1)["master"], guesses(play)) == (None, [("Bob", "XX433", "CCWWC")])
    play = play.wait(3 * DAY).restarted().enter("Hana", "Ann", "Bob", "Cy").say("Ann", "XXXY3")
    assert play.say("Cy", "XXXY3").restarted().scores == {"Cy": 1}


def test_a_host_takes_over_at_once():
    play = with_code(review="master").say("Bob", "XXXY3").say("Hana", "!takeover")
    assert (play["master"], play.scores) == ("Bob", {"Bob": 1})


def test_a_new_master_passes_hands_on_or_runs_out_of_time():
    def won():
        return with_code().say("Bob", "XXXY3")

    assert won().say("Bob", "!pass")["master"] is None
    assert won().say("Bob", "!pass Cy")["master"] == "Cy"
    assert won().wait(299.9)["master"] == "Bob"
    assert won().wait(300).whisper("Cy", "!code AAB from A B")["master"] == "Cy"


def test_a_guess_is_clicked_together_and_taken_back():
    play = with_code()
    for prop in ("symbol 1", "symbol 2", "draft 2", "send", "symbol 1", "symbol 4", "symbol 3", "symbol 3"):
        play.click("Bob", prop)
    assert play["rows"] == []
    assert guesses(play.click("Bob", "send")) == [("Bob", "XX433", "CCWWC")]


def test_rows_stand_as_cubes_with_the_newest_lowest():
    props = with_code().say("Bob", "YYYYY").say("Cy", "XX433").room.display.props
    newest = [props[f"row 1 place {place}"].face for place in range(1, 6)]
    assert "".join(face.text + face.mark for face in newest) == "X✓X✓4✗3✗3✓"
    assert props["row 1"].at[1] < props["row 2"].at[1]
    assert [props[sign].face.text.split()[-1] for sign in ("master", "length")] == ["Ann", "5"]


def test_a_hint_is_private_and_only_where_the_room_allows_it():
    play = with_code().say("Bob", "XX433").say("Cy", "!hint")
    assert "9 codes" in play.lines("Cy")
    assert "9 codes" not in play.lines()
    assert "no hints" in with_code(hints=False).say("Cy", "!hint").lines("Cy")


def test_with_equal_marks_a_guesser_gets_the_same_bytes_whatever_the_code():
    def traffic(code, clicked):
        play = (
            with_code(f"{code} from X Y 3 4 tell")
            .click("Cy", clicked)
            .say("Bob", "XX433")
            .say("Bob", "!hint")
        )
        assert guesses(play) == [("Bob", "XX433", "CCWWC")]
        return json.encode(play.enter("Bob").wait(60).mail_to("Bob"))

    assert traffic("XXXY3", "symbol 1") == traffic("XXYX3", "symbol 2") != traffic("XXXX3", "symbol 1")


def guesses_needed(skill, seed):
    play = Play("codebreaker").enter("Bot")
    code = "".join(Random(seed).choices("ABCDEF", k=6))
    play.enter("Ann").whisper("Ann", f"!code {code} from ABCDEF")
    play.let_play("Bot", GAME.bot(Character(Random(seed), skill)), until=lambda: play["phase"] == "code")
    return len(play["rows"])


def test_an_expert_needs_no_more_guesses_than_there_are_symbols_and_a_beginner_forgets():
    expert, beginner = ([guesses_needed(skill, seed) for seed in range(10)] for skill in (1, 0))
    assert max(expert) <= 6
    assert max(beginner) > 6


def test_someone_alone_always_has_a_move():
    play = Play("codebreaker").enter("Ann").say("Ann", "!start")
    play.say("Ann", "".join(play.room.state.code))
    assert "!start" in play.personal("Ann").prompt
    play = play.whisper("Ann", "!code AAB from A B").restarted().enter("Ann").say("Ann", "!start")
    assert play.say("Ann", "".join(play.room.state.code)).scores == {"Ann": 2}


def test_a_master_may_pass_a_code_until_someone_has_guessed():
    assert with_code().say("Ann", "!pass Bob")["master"] == "Bob"
    assert with_code().say("Bob", "XXXXX").say("Ann", "!pass")["master"] == "Ann"


@pytest.mark.parametrize(
    ("line", "refused"), [("ABCD", True), ("a b c d a b", True), ("bad", False), ("hi", False)]
)
def test_a_miscounted_guess_gets_a_reply_and_chat_none(line, refused):
    assert ("the code has 5" in with_code("ABCDA from A B C D").say("Bob", line).lines("Bob")) == refused


def test_a_game_of_rounds_ends_and_the_next_begins_at_zero():
    play = with_code(rounds=2).say("Bob", "XXXY3").whisper("Bob", "!code AAB from A B").say("Cy", "ABB")
    play.say("Ann", "AAB").whisper("Ann", "!code AAB from A B")
    assert [(each.name, each.points, each.winner) for each in play.room.state.standings] == [
        ("Bob", 1, True),
        ("Ann", 1, True),
        ("Cy", 0, False),
    ]
    assert (play["phase"], play.say("Hana", "!start")["phase"], play.scores) == ("over", "guess", {})


def test_an_endless_game_has_its_cracks_and_corrections_in_the_results():
    play = with_code().say("Bob", "XXXY3").say("Hana", "!score Cy +3")
    tallied = play.restarted().room.state.tallied.values()
    assert [(each.name, each.points, each.winner) for each in tallied] == [("Bob", 1, False), ("Cy", 3, True)]


def test_the_journal_grows_by_the_same_amount_for_each_code():
    play, sizes = Play("codebreaker"), []
    for number in range(60):
        name = f"P{number:02}"
        play.enter(name).say(name, "!start").say(name, "".join(play.room.state.code)).say(
            name, "!pass"
        ).leave(name)
        sizes.append(len(json.encode(play.room.match.history)))
    assert len(play.scores) == 60
    assert sizes[59] - sizes[58] == sizes[11] - sizes[10]


def test_a_merge_counts_no_point_twice_in_the_results():
    play = with_code().say("Bob", "XXXY3").leave("Bob").say("Hana", "!merge Bob Cy")
    assert {each.name: each.points for each in play.room.state.tallied.values()} == {"Cy": 1}


def test_points_that_an_older_journal_carried_over_are_not_in_the_results_again():
    play = with_code()
    carried = Carried((), {"here:Bob": 5}, (), play.room.state.puzzle, play.room.state.code, ())
    play.room.match.act(0, lambda step: step.record(carried))
    assert play.say("Bob", "XXXY3").scores == {"Bob": 6}
    assert play.room.state.tallied["here:Bob"].points == 1


def test_a_timed_game_that_nobody_plays_comes_to_its_end():
    play = with_code(rounds=2, crack_minutes=10).wait(599)
    assert (play["phase"], play.room.display.hud(599).seconds) == ("guess", 1)
    assert "nobody has cracked it.\nThe code was XXXY3." in play.wait(1).lines()
    play = play.wait(29).restarted().enter("Hana", "Ann", "Bob", "Cy")
    assert (play["phase"], play.wait(1)["phase"], play["master"]) == ("code", "guess", None)
    assert (play.wait(600)["phase"], play.scores, play.wait(10).room.match.due) == ("over", {}, None)


def test_a_guess_that_waits_when_time_is_up_counts_and_a_master_who_sets_no_code_holds_nobody_up():
    play = with_code(crack_minutes=1, review="master").say("Bob", "XXXY3").wait(60)
    assert (play.scores, play["master"]) == ({"Bob": 1}, "Bob")
    assert (play.wait(329)["phase"], play.wait(1)["phase"]) == ("code", "guess")


def test_without_a_time_limit_a_code_and_a_free_role_wait():
    play = with_code(rounds=3).wait(DAY)
    assert (play["phase"], play.whisper("Ann", "!pass").wait(DAY)["phase"]) == ("guess", "code")
