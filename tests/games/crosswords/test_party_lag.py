"""A party waits for people who watch it as a video."""

from tests.support.games import Play
from worldhost.port import Entered, Said


def party(lag):
    play = Play(preset="party", worlds=("here", "stream"), choose_seconds=10, letter_seconds=4)
    play.room.match.lags = {"stream": lag}
    play.enter("Hana", "Ann", "Bob", "Cy").send(Entered("Di", "Di"), "stream")
    return play.say("Hana", "!start").say("Ann", "1 15")


def test_cubes_turn_later_by_the_lag():
    assert party(0).wait(10.5)["shown"] == [1, 15]
    play = party(8).wait(17.5)
    assert play["shown"] == []
    assert play.wait(1)["shown"] == [1, 15]


def test_a_viewer_gets_what_the_word_was_worth_in_their_video():
    play = party(8).say("Hana", "!skip").wait(12.5)
    play.say("Bob", "venice").send(Said("Di", "venice"), "stream")
    assert play.scores["Di"] == play.scores["Bob"] + 2


def test_a_viewer_never_gets_more_than_the_word_was_worth_at_first():
    play = party(30).say("Hana", "!skip").say("Bob", "venice").send(Said("Di", "venice"), "stream")
    assert play.scores["Di"] == play.scores["Bob"]


def test_the_next_game_waits_too():
    assert party(8).say("Hana", "!new!").room.match.lags == {"stream": 8}


def test_the_clock_runs_out_when_the_last_word_closes():
    play = party(8).say("Hana", "!skip")
    deadline = play.show.deadline
    assert play.wait(deadline - play.now - 0.1)["phase"] == "answer"
    assert play.show.deadline == deadline
    assert play.wait(0.2)["phase"] == "choose"
