"""The finale, the bulletin and the cues."""

from random import Random

import pytest
from msgspec import json

from tests.support.games import SCENE, Play
from worldhost.games.registry import load_game, words_for
from worldhost.games.table.facts import Billed
from worldhost.games.table.match import Match
from worldhost.text.wording import phrase


def labels(play, group):
    props = sorted((prop for prop in play.show.props if prop.group == group), key=lambda prop: prop.row)
    return [prop.label for prop in props]


def sections(play):
    return {
        each.id: [(card.text, card.detail) for card in each.cards] for each in play.show.bulletin.sections
    }


def cues(play, name, line):
    match = play.room.match
    fork = Match(match.setup, Random(1), match.history)
    step = fork.hear(play.now, fork.state.people[f"here:{name}"], line, public=True)
    return [(cue.name, cue.to, cue.props) for cue in step.cues]


def finished():
    play = (
        Play.started(active_points=6).say("Ann", "1 15").wait(2.5).say("Ann", "venice").say("Hana", "!skip")
    )
    return play.say("Bob", "13 27").say("Vi", "doge").say("Hana", "!end")


def test_the_podium_has_ties_badges_and_honours_and_the_scoreboard_is_by_rank():
    play = finished()
    assert labels(play, "podium")[:3] == [
        "Ann and Bob win!",
        "Place 1: Ann and Bob, 6 points, active, gold",
        "Place 3: Vi, 4 points",
    ]
    assert [label.partition(",")[0] for label in labels(play, "players")] == [
        "Place 1: Ann",
        "Place 1: Bob",
        "Place 3: Vi",
        "Place 4: Cy",
    ]
    assert labels(play, "honours") == [
        "Quickest answer: Ann · Venice in 2.5 s",
        "Longest word: Ann · Venice",
        "Best memory: Bob · 1 pair",
    ]
    assert "Lido: Island of the film festival" in labels(play, "missed")
    assert play.personal("Vi").score == "4 points · 3rd"
    assert play.restarted().show.bulletin == play.show.bulletin


@pytest.mark.parametrize("game", ["crosswords", "codebreaker", "mastermind"])
def test_no_prop_of_a_finale_hides_another(game):
    play = Play.started(game, **{"rounds": 1} if game == "codebreaker" else {}).say("Hana", "!score Ann +3")
    props = play.say("Hana", "!end").show.props
    assert play.show.bulletin.phase == "finale"
    for index, one in enumerate(props):
        for other in props[:index]:
            gaps = [abs(one.at[n] - other.at[n]) - (one.size[n] + other.size[n]) / 2 for n in (0, 1)]
            assert max(gaps) > -0.01, (one.id, other.id)


def test_after_an_evenings_last_game_the_podium_is_the_evenings():
    play = finished()
    bill = Billed(phrase("group_evening"), ((1, "Cy", 17), (2, "Ann", 11)), last=True)
    play.room.current.act(lambda step: step.record(bill))
    assert play.wait(9.9).status.startswith("Ann and Bob")
    assert play.personal("Ann").score.startswith("6 points")
    play.wait(0.1)
    assert labels(play, "podium")[:2] == ["Cy wins the evening!", "Place 1: Cy, 17 points"]
    assert play.status == "Cy wins the evening!"
    assert [(each.name, each.winner) for each in play.show.bulletin.leaders] == [("Cy", True), ("Ann", False)]
    assert play.personal("Ann").score == "11 points · 2nd"
    assert play.personal("Vi").score == "Last game: 4 points · 3rd"


@pytest.mark.parametrize("game", ["crosswords", "codebreaker", "mastermind"])
def test_no_guest_cuts_the_finale_short_also_after_a_restart(game):
    play = Play.started(game).say("Hana", "!end").leave("Hana").wait(9.9)
    assert play.personal("Ann").buttons == ()
    assert "a few seconds" in play.say("Ann", "!start").lines("Ann")
    assert play.restarted().room.state.celebrating
    assert play.wait(0.1).personal("Ann").buttons[0].label == "Next game"
    assert play.say("Ann", "!start").room.state.running


@pytest.mark.parametrize("game", ["crosswords", "mastermind"])
def test_a_game_without_a_winner_has_no_places(game):
    play = Play.started(game).say("Hana", "!end")
    assert {leader.place for leader in play.show.bulletin.leaders} == {0}
    assert "1" not in play.personal("Ann").score


def test_someone_who_only_watched_has_no_result():
    assert Play.started("mastermind").say("Hana", "!end").personal("Vi").score == ""


def test_french_has_its_space_before_each_colon_of_the_finale():
    state, game = finished().room.state, load_game("crosswords")
    show = game.staging(SCENE, words_for(game, "fr", state.settings)).show(game.public(state))
    labels = " ".join(prop.label for prop in show.props if prop.id.startswith(("badges", "honour")))
    assert labels.count(":") == labels.count("\xa0:") == 6


def test_the_screen_has_the_clues_just_turned_the_other_open_ones_and_the_solved():
    play = Play.started().say("Ann", "1 15").say("Ann", "doge").say("Hana", "!skip").say("Bob", "22 13")
    assert sections(play) == {
        "advice": [("Everyone else: type now too. It counts if Bob misses it.", "")],
        "fresh": [("A side canal", "")],
        "open": [("City of canals", "")],
        "solved": [("Elected head of the republic", "Doge · Ann")],
    }


def test_each_moment_has_its_cue_and_a_held_answer_none():
    play = Play.started()
    assert cues(play, "Ann", "pass") == [("your_turn", "here:Bob", ())]
    assert [name for name, *_ in cues(play, "Ann", "13 27")] == ["turn", "pair"]
    play.say("Hana", "!award 7 Bob").say("Ann", "1 15")
    assert cues(play, "Vi", "doge") == []
    assert cues(play, "Ann", "doge") == [
        ("solve", None, ("cube 15", "cube 16", "cube 17", "cube 18")),
        ("leader", None, ()),
    ]
    assert cues(play, "Hana", "!end") == [("win", None, ())]


def test_a_visitors_held_answer_changes_nothing_that_is_staged():
    def staged(line):
        play = Play.started(teams=["Red", "Blue"]).say("Ann", "1 15").say("Vi", line).enter("Di")
        return json.encode((play.show, play.personal("Vi"), play.mail))

    assert staged("venice") == staged("verona") == staged("venise")


def test_the_wall_that_makes_room_for_the_podium_is_what_a_restart_would_build():
    play = finished()
    assert play.room.display.props == {prop.id: prop for prop in play.show.props}
