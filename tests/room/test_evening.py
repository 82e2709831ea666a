"""Rules V1 to V3 and V5."""

import pytest

from tests.support.nights import SMALL, Night
from worldhost.store.standings import read_seasons

PLAYERS = ("Ann", "Bob", "Cy")
FRIDAY = {"evening": [SMALL, SMALL], "at": "Friday 20:00", "timezone": "Europe/Rome"}


def won_by(night, name):
    return night.say("Hana", f"!award 3 {name}").say("Hana", "!end")


@pytest.fixture
def night(tmp_path):
    night = Night(tmp_path, evening=[SMALL, "codebreaker", SMALL], settings={"teams": ["Red", "Blue"]})
    return night.enter("Hana").seat(*PLAYERS).say("Hana", "!start")


def test_games_follow_by_themselves_and_the_last_ends_in_the_evenings_finale(night):
    won_by(night, "Ann")
    assert "Next comes Code Breaker" in night.lines()
    assert night.wait(59).game == "crosswords"
    assert (night.wait(1).game, night.room.state.settings.rounds) == ("codebreaker", 3)
    night.say("Hana", "!end").wait(60)
    assert (night["turn"], night.room.state.teams["here:Bob"]) == ("Bob", "Blue")
    won_by(night, "Cy")
    assert "Red wins the evening" in night.lines()
    assert night.wait(3600).room.display.bulletin.last
    assert night.table() == {"Ann": 12, "Cy": 12, "Bob": 3}


def test_a_start_after_the_finale_begins_another_evening_of_the_same_season(tmp_path):
    night = Night(tmp_path, evening=[SMALL]).enter("Hana").seat(*PLAYERS).say("Hana", "!start")
    won_by(won_by(night, "Ann").say("Hana", "!start"), "Bob")
    assert night.table() == {"Bob": 10, "Ann": 1, "Cy": 1}
    assert night.table("season") == {"Ann": 11, "Bob": 11, "Cy": 2}
    won_by(night.say("Hana", "!season Spring").say("Hana", "!season spring").say("Hana", "!start"), "Cy")
    assert [season.name for season in night.journal.ask(read_seasons)] == ["", "Spring"]
    assert night.table("season 1") == {"Ann": 11, "Bob": 11, "Cy": 2}
    assert "1. Cy 10, 2. Ann 1, 2. Bob 1" in night.say("Ann", "!season").lines("Ann")


def test_a_config_that_changes_in_mid_evening_neither_skips_a_game_nor_repeats_one(night):
    won_by(night, "Ann").wait(60)
    night = night.killed(evening=["codebreaker", "mastermind", SMALL, SMALL]).enter("Hana", *PLAYERS)
    view = night.room.agenda.view()
    games = ["crosswords", "codebreaker", "mastermind", "crosswords"]
    assert ([each.game.name for each in view.games], view.begun) == (games, 2)
    assert night.say("Hana", "!end").wait(60).game == "mastermind"


def test_after_games_without_seats_everyone_is_seated_and_a_newcomer_hears_of_the_break(tmp_path):
    night = Night(tmp_path, evening=[SMALL | {"preset": "party"}, "codebreaker", "mastermind"])
    won_by(night.enter("Hana", *PLAYERS).say("Hana", "!start"), "Ann").wait(60).say("Hana", "!end")
    assert "A break!" in night.leave("Hana").wait(20).enter("Di").lines("Di")
    assert night.personal("Ann").prompt.startswith("A break!")
    assert [each.name for each in night.wait(40).room.state.by_seat()] == [*PLAYERS, "Di"]
    assert (night.game, night["phase"]) == ("mastermind", "code")
    assert "No game of Mastermind has" in night.say("Ann", "!top").lines("Ann")


def test_a_seat_from_earlier_keeps_nobody_else_out_and_teams_outlast_an_absence(tmp_path):
    games = ["mastermind", SMALL | {"preset": "party"}, "codebreaker", "mastermind"]
    night = Night(tmp_path, evening=games, settings={"teams": ["Red", "Blue"]}).enter("Hana").seat("Ann")
    night.say("Hana", "!start").say("Hana", "!end").enter("Bob", "Cy").wait(60)
    teams = dict(won_by(night, "Bob").wait(60).room.state.teams)
    night.say("Hana", "!end").leave("Bob").wait(60).enter("Bob")
    assert ([each.name for each in night.room.state.by_seat()], len(teams)) == (["Ann", "Cy"], 3)
    assert night.room.state.teams == teams


@pytest.mark.parametrize(
    "edited",
    [["codebreaker", SMALL | {"preset": "class"}], [SMALL, "codebreaker", SMALL | {"preset": "class"}]],
)
def test_deleting_or_editing_a_played_game_leaves_those_to_come(tmp_path, edited):
    night = Night(tmp_path, evening=[SMALL | {"preset": "party"}, "codebreaker", SMALL | {"preset": "class"}])
    won_by(night.enter("Hana", *PLAYERS).say("Hana", "!start"), "Ann").wait(60)
    games = night.killed(evening=edited).room.agenda.view().games
    assert [each.play.settings.get("preset") for each in games] == ["party", None, "class"]


def test_a_game_without_points_is_played_again_and_not_passed_over(night):
    night.say("Hana", "!new!")
    assert (night.game, night["phase"], night.evening[1]) == ("crosswords", "lobby", 0)


def test_it_survives_a_kill_after_each_step(night):
    steps = ["!award 3 Ann", "!end", "!start", "!end", "!start", "!award 3 Bob", "!end"]
    for line in steps:
        night = night.killed().enter("Hana", *PLAYERS).say("Hana", line)
    night = night.killed().enter("Ann").wait(10)
    assert night.table() == {"Ann": 12, "Bob": 12, "Cy": 3}
    assert (night.room.display.bulletin.last, night.room.display.bulletin.result) == (True, "games/3")
    assert "wins the evening" not in night.lines()


def test_a_guest_is_told_the_programme_and_the_table(night):
    told = won_by(night, "Ann").say("Bob", "!evening").lines("Bob")
    assert "1. Cross Words & Memory, 2. Code Breaker, 3. Cross Words & Memory" in told
    assert "1. Ann 10, 2. Bob 1, 2. Cy 1" in told


def test_a_timed_evening_runs_with_no_host_and_comes_again_a_week_later(tmp_path):
    night = Night(tmp_path, **FRIDAY, settings={"time_limit_minutes": 6}).until("2027-03-05T19:49:59+01:00")
    assert night.evening[0] == 0
    night.wait(1).seat(*PLAYERS).say("Ann", "!start").until("2027-03-05T19:59:00+01:00")
    assert (night["phase"], round(night.room.display.hud(night.now).seconds, -1)) == ("lobby", 60)
    assert night.wait(60)["phase"] == "choose"
    night.until("2027-03-05T20:14:00+01:00")
    assert (night["phase"], night.journal.standings("evening").games) == ("over", 2)
    night.until("2027-03-12T20:00:00+01:00")
    assert (night["phase"], night.evening[0]) == ("choose", 2)


def test_with_too_few_it_waits_and_then_starts_or_is_postponed(tmp_path):
    night = (
        Night(tmp_path, "2027-03-05T19:55+01:00", **FRIDAY).seat("Ann", "Bob").until("2027-03-05T20:29+01:00")
    )
    assert night.lines().count("as soon as 3 players are") == 1
    night.wait(60)
    assert "the evening is postponed" in night.lines()
    assert night.seat("Cy").wait(600)["phase"] == "lobby"
    night.leave("Cy").until("2027-03-12T20:10+01:00")
    assert night["phase"] == "lobby"
    assert night.enter("Cy")["phase"] == "choose"


@pytest.mark.parametrize(("begins", "phase"), [("20:29", "choose"), ("20:31", "lobby")])
def test_a_daemon_that_starts_late(tmp_path, begins, phase):
    night = Night(tmp_path, f"2027-03-05T{begins}+01:00", **FRIDAY).seat(*PLAYERS)
    assert night["phase"] == phase
    assert f"{night.room.agenda.starts:%d %H:%M}" == "12 19:00"


def test_a_restart_in_the_lobby_keeps_the_time_and_one_after_it_does_not_begin_anew(tmp_path):
    night = (
        Night(tmp_path, "2027-03-05T19:55+01:00", **FRIDAY).seat(*PLAYERS).killed(later=200).enter(*PLAYERS)
    )
    assert (night.wait(99)["phase"], night.wait(1)["phase"]) == ("lobby", "choose")
    night = won_by(night.enter("Hana"), "Ann").killed(later=30).wait(100)
    assert (night["phase"], night.evening[0], night.evening[1]) == (
        "lobby",
        1,
        1,
    )
    assert night.enter(*PLAYERS)["phase"] == "choose"


def test_a_calendar_that_jumps_is_noticed(tmp_path):
    night = Night(tmp_path, **FRIDAY).seat(*PLAYERS)
    night.epoch += 8 * 3600
    assert night.wait(30)["phase"] == "choose"


def test_a_game_that_people_are_playing_is_not_broken_off(tmp_path):
    night = Night(tmp_path, "2027-03-05T19:45+01:00", **FRIDAY, board=SMALL["board"])
    night.enter("Hana").seat(*PLAYERS).say("Hana", "!start").until("2027-03-05T19:55+01:00")
    assert night.evening[0] == 0
    assert won_by(night, "Ann").evening[0] == 1
    assert (night.table(), night.table("season")["Ann"]) == ({}, 10)


def test_the_room_is_told_when_a_game_holds_the_evening_up_and_when_it_is_too_late(tmp_path):
    night = Night(tmp_path, "2027-03-05T19:45+01:00", **FRIDAY, board=SMALL["board"])
    night.enter("Hana").seat(*PLAYERS).say("Hana", "!start").say("Hana", "!pause")
    told = night.until("2027-03-05T20:29:59+01:00").lines()
    assert (told.count("If that is not by 20:30"), "run too long" in told) == (1, False)
    assert "run too long" in night.wait(1).lines()
    assert "run too long" not in night.wait(600).lines()


@pytest.mark.parametrize("killed", [False, True])
def test_the_rest_of_an_abandoned_evening_does_not_start_days_later(tmp_path, killed):
    night = Night(tmp_path, "2027-03-05T20:00+01:00", **FRIDAY).enter("Hana").seat(*PLAYERS)
    won_by(night, "Ann").leave("Hana").leave("Ann").wait(120)
    night = night.killed(later=86400) if killed else night.until("2027-03-06T20:00+01:00")
    night.enter(*PLAYERS).wait(120)
    assert (night["phase"], night.evening[0]) == ("lobby", 0)
    assert night.table()["Ann"] == 10
    assert night.until("2027-03-12T20:00+01:00").evening[0] == 2


def test_an_evenings_game_that_is_finished_days_later_is_its_last(tmp_path):
    night = Night(tmp_path, "2027-03-05T20:00+01:00", **FRIDAY).enter("Hana").seat(*PLAYERS)
    night = won_by(night.killed(later=86400).enter("Hana", *PLAYERS), "Ann")
    assert (night["phase"], night.table()["Ann"]) == ("over", 10)
    assert "Next comes" not in (told := night.lines())
    assert "it ends here" in told
    assert night.wait(120).evening[0] == 0


def test_next_weeks_board_is_made_though_its_words_are_not_the_rooms(tmp_path):
    plan = FRIDAY | {"evening": [{"game": "crosswords", "words": ["geography"]}]}
    night = Night(tmp_path, **plan).enter("Hana").seat(*PLAYERS).until("2027-03-05T20:00+01:00")
    won_by(night, "Ann").until("2027-03-12T20:00+01:00")
    assert (night["phase"], night.evening[0]) == ("choose", 2)


def test_with_no_host_the_finale_gives_way_to_the_rooms_own_game(tmp_path):
    night = Night(tmp_path, "2027-03-05T20:00+01:00", **FRIDAY | {"evening": [SMALL]}).enter("Hana")
    assert won_by(night.seat(*PLAYERS), "Ann").leave("Hana").wait(1700)["phase"] == "over"
    assert night.wait(140).say("Ann", "!start")["phase"] == "choose"


def test_what_is_left_of_last_weeks_evening_does_not_hold_up_this_weeks(tmp_path):
    night = Night(tmp_path, "2027-03-05T20:00+01:00", **FRIDAY).enter("Hana").seat(*PLAYERS)
    won_by(night, "Ann").leave("Hana").leave("Ann").until("2027-03-12T19:45+01:00").enter("Ann")
    progress = night.until("2027-03-12T20:00+01:00").evening
    assert (night["phase"], *progress) == ("choose", 2, 0)


def test_a_time_that_is_changed_in_the_config_holds_though_the_lobby_is_open(tmp_path):
    night = Night(tmp_path, "2027-03-05T19:55+01:00", **FRIDAY).seat(*PLAYERS).killed(at="Friday 21:00")
    assert night.enter(*PLAYERS).until("2027-03-05T20:59+01:00")["phase"] == "lobby"
    assert night.wait(60)["phase"] == "choose"


def test_a_timed_evening_goes_on_by_itself_after_a_change_of_the_config_in_a_break(tmp_path):
    night = Night(tmp_path, "2027-03-05T20:00+01:00", **FRIDAY).enter("Hana").seat(*PLAYERS)
    night = won_by(night, "Ann").killed(preset="brisk").enter("Hana", *PLAYERS).wait(60)
    assert (night["phase"], night.evening[1]) == ("choose", 1)


def test_after_a_restart_no_game_begins_with_the_first_one_back(tmp_path):
    night = Night(tmp_path, "2027-03-05T19:59+01:00", **FRIDAY | {"evening": ["mastermind"]}).seat(*PLAYERS)
    night = night.killed(later=120).enter("Bob").wait(3).enter("Ann", "Cy")
    assert (night["phase"], night["maker"]) == ("code", "Ann")


def test_a_guests_code_does_not_begin_a_timed_evening_early(tmp_path):
    night = Night(tmp_path, "2027-03-05T19:55+01:00", **FRIDAY | {"evening": ["codebreaker"]}).enter("Ann")
    assert night.whisper("Ann", "!code KQ7KQ from K Q 7 9")["phase"] == "code"
    assert "starts by itself" in night.lines("Ann")
    assert "starts by itself" in night.personal("Ann").prompt
    assert night.wait(300)["phase"] == "guess"


def test_a_merge_and_an_erasure_reach_the_evenings_table_at_once(tmp_path):
    night = Night(tmp_path, evening=[SMALL] * 3).enter("Hana", "Vi", "Di").seat(*PLAYERS)
    won_by(night.say("Hana", "!start").say("Hana", "!award 6 Di"), "Vi").leave("Vi").leave("Di")
    night.say("Hana", "!new").say("Hana", "!merge Vi Ann")
    assert night.room.state.bill.table[0] == (1, "Ann", 10)
    assert "Di" not in [name for _, name, _ in night.say("Hana", "!erase Di").room.state.bill.table]


def test_a_ban_in_the_finale_declares_the_evenings_winner_once(tmp_path):
    night = Night(tmp_path, evening=[SMALL]).enter("Hana").seat(*PLAYERS).say("Hana", "!start")
    won_by(night.say("Hana", "!award 6 Bob"), "Ann").lines()
    assert night.say("Hana", "!ban Ann").lines().count("Bob wins the evening") == 1


@pytest.mark.parametrize("by_host", [False, True])
def test_the_next_game_needs_its_own_number_of_players(tmp_path, by_host):
    night = Night(tmp_path, evening=[SMALL, "mastermind"]).enter("Hana").seat(*PLAYERS).say("Hana", "!start")
    won_by(night, "Ann").leave("Cy")
    assert (night.say("Hana", "!start") if by_host else night.wait(60))["phase"] == "code"


def test_a_ban_that_is_lifted_a_game_later_gives_the_place_back(tmp_path):
    night = Night(tmp_path, evening=[SMALL] * 2).enter("Hana").seat(*PLAYERS).say("Hana", "!start")
    night.say("Hana", "!award 3 Ann").say("Hana", "!ban Ann").say("Hana", "!award 6 Bob").say("Hana", "!end")
    assert night.table() == {"Bob": 10, "Cy": 1}
    night.say("Hana", "!new").say("Hana", "!unban Ann")
    assert night.room.state.bill.table == ((1, "Ann", 10), (2, "Bob", 7), (3, "Cy", 1))
