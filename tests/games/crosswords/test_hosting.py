"""Rules H, beyond the scripted games."""

from tests.support.games import Play


def assisted(**settings):
    return Play.started(mode="assisted", **settings)


def test_two_equal_pictures_are_a_pair_however_slow_the_clicks():
    play = (
        assisted().say("Ann", "13 27").click("Hana", "cube 13").wait(100).click("Hana", "cube 27").wait(100)
    )
    assert (play["shown"], play.scores, play["phase"]) == ([13, 27], {"Ann": 6}, "reveal")


def test_showing_a_chosen_picture_again_does_not_spoil_its_pair():
    play = assisted().say("Ann", "13 27").click("Hana", "cube 13").wait(20).click("Hana", "cube 13")
    assert play.lines("Hana").endswith("has hidden again. Click cube 27.")
    assert play.say("Hana", "!reveal 13").click("Hana", "cube 27").scores == {"Ann": 6}


def test_the_host_is_told_in_the_chat_what_to_click_after_each_step():
    play = assisted().say("Ann", "1 15").click("Hana", "cube 1").click("Hana", "cube 15")
    play.click("Hana", "clock").say("Ann", "doge").wait(20).lines("Hana")
    assert "Click a red cube of (6)" in play.click("Hana", "question 6").lines("Hana")
    assert "for the next turn" in play.click("Hana", "cube 16").lines("Hana")
    assert "for the next turn" in play.leave("Hana").enter("Hana").lines("Hana")
    play.say("Vi", "venice").lines("Hana")
    assert play.say("Hana", "!end").lines("Hana") == ""


def test_the_next_thing_to_click_glows_for_the_host_alone():
    play = assisted().say("Ann", "1 15")
    glows = [play.personal("Hana").glow]
    for click in ("cube 1", "cube 15"):
        glows.append(play.click("Hana", click).personal("Hana").glow)
    glows.append(play.click("Hana", "clock").say("Ann", "doge").personal("Hana").glow)
    assert play.personal("Hana").notes[0] == "Ann claims Doge (6)"
    glows.append(play.click("Hana", "question 6").personal("Hana").glow)
    assert glows == [
        ("cube 1", "cube 15"),
        ("cube 15",),
        ("clock",),
        ("question 6",),
        ("cube 16", "cube 17", "cube 18"),
    ]
    assert play.personal("Ann").glow == ()


def test_every_click_has_a_chat_command():
    play = assisted().say("Ann", "1 15")
    for line in ("!reveal 1", "!reveal 15", "!next"):
        play.say("Hana", line)
    play.say("Ann", "doge").say("Hana", "!confirm 6").say("Hana", "!reveal 17").wait(20).say("Hana", "!next")
    assert (play["shown"], play.scores, play["turn"]) == ([1, 15, 16, 17, 18], {"Ann": 4}, "Bob")


def test_answers_are_held_only_from_the_first_click():
    play = assisted().say("Hana", "!reveal 1").say("Hana", "!reveal 15").say("Ann", "7 36")
    play.say("Bob", "venice").click("Hana", "cube 7").say("Bob", "doge").say("Ann", "doge venice")
    assert play.room.state.claims == {3: "here:Bob", 6: "here:Ann"}


def test_switching_to_auto_does_what_waits_and_starts_the_timers_in_full():
    play = (
        assisted()
        .say("Ann", "1 15")
        .click("Hana", "cube 1")
        .say("Ann", "venice")
        .wait(500)
        .say("Hana", "!auto")
    )
    assert (play["phase"], play.scores, play["red"]) == ("priority", {"Ann": 6}, [2, 3, 4, 5, 6])
    assert play.wait(2)["red"] == []
    assert play.wait(17.9)["phase"] == "priority"
    play.wait(1).say("Hana", "!assist").wait(500).say("Hana", "!auto")
    assert play.wait(4.9)["phase"] == "open"
    assert play.wait(0.1)["turn"] == "Bob"


def test_a_host_who_is_back_within_a_minute_keeps_the_game():
    play = assisted().say("Ann", "1 15").leave("Hana").wait(59).enter("Hana").wait(500)
    assert play["phase"] == "reveal"


def test_skip_awards_held_answers_and_hides_the_pictures():
    play = Play.started().say("Ann", "1 13").say("Vi", "venice").say("Hana", "!skip")
    assert (play.scores, play["turn"], play["shown"]) == ({"Vi": 6}, "Bob", [1])


def test_the_time_limit_awards_claims():
    play = assisted(time_limit_minutes=1).say("Hana", "!reveal 1").say("Vi", "venice").wait(60)
    assert (play["phase"], play.scores) == ("over", {"Vi": 6})


def test_undo_takes_back_the_points_and_only_the_points():
    play = Play.started().say("Ann", "1 15").say("Ann", "venice").say("Ann", "doge").say("Hana", "!undo")
    assert (play.scores, play["solved"]) == ({"Ann": 6}, [3, 6])


def test_a_correction_after_the_end_changes_the_winner():
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", "!end").say("Hana", "!score Bob +7")
    assert play["winners"] == ["Bob"]


def test_a_hint_shows_one_more_letter_of_a_word_that_people_are_stuck_on():
    shown = Play.started().say("Hana", "!reveal 15").say("Hana", "!hint")["shown"]
    assert len(shown) == 2
    assert set(shown) < {15, 16, 17, 18}


def test_a_host_never_scores():
    play = Play.started().say("Hana", "!award 3 Hana").say("Hana", "!score Hana +3")
    assert (play.scores, play["solved"]) == ({}, [])


def test_no_click_counts_in_a_pause():
    play = assisted().say("Ann", "1 15").say("Hana", "!pause").click("Hana", "cube 1")
    assert play.say("Hana", "!reveal 1")["shown"] == []


def test_the_hosts_choice_of_mode_lasts_into_the_next_game():
    assert Play.started().say("Hana", "!assist").say("Hana", "!new").room.state.assisted
