"""Rules Y and G13, beyond the scripted games."""

from random import Random

import pytest

from tests.support.games import Play
from worldhost.games.crosswords.styles.party import CROWD, THRONG
from worldhost.port import Entered, Line, Said, ShowHud, ShowPersonal


def party(*more, **settings):
    play = Play(**{"preset": "party"} | settings).enter("Hana", "Ann", "Bob", "Cy", *more)
    play.room.echoed.add("here")
    return play.say("Hana", "!start")


def racing(*more, **settings):
    """Venice (3) and Doge (6) have just opened."""
    play = party(*more, **settings).say("Ann", "1 15").say("Hana", "!skip")
    play.mail.clear()
    return play


def said(play):
    return [
        (world, line.to, line.text) for world, line in play.mail if isinstance(line, Line) and line.speaker
    ]


def test_one_guest_is_enough_and_starts_it():
    play = Play(preset="party").enter("Ann")
    assert [button.line for button in play.personal("Ann").buttons] == ["!start"]
    assert play.say("Ann", "!start").say("Ann", "1 15")["shown"] == [1, 15]


@pytest.mark.parametrize(
    "line", ["venice", "venise", "is it venise?", "Venice, I think", "!venice", "a " * 20 + "doge"]
)
def test_a_line_that_gives_a_word_away_reaches_only_its_writer(line):
    play = racing(worlds=("here", "there")).say("Bob", line)
    assert said(play) == [("here", "Bob", line)]
    assert "Only the game saw that" in play.lines("Bob")


def test_other_chat_reaches_everyone_even_if_it_is_a_word_still_hidden():
    assert said(racing().say("Bob", "lido")) == [("here", None, "lido")]


def test_a_choice_is_held_back_and_so_is_a_form_that_a_host_accepts():
    assert said(party().say("Ann", "1 15"))[-1] == ("here", "Ann", "1 15")
    play = racing().say("Bob", "Serenissima").say("Hana", "!accept 3 Serenissima")
    assert (said(play)[-1][1], play.scores) == ("Hana", {"Bob": 6})


def test_a_world_that_has_shown_an_answer_does_not_pass_it_on():
    play = (
        racing(worlds=("here", "there")).send(Entered("Di", "Di"), "there").send(Said("Di", "doge"), "there")
    )
    assert (said(play), play.scores) == ([], {"Di": 4})
    assert "Only the game saw" not in play.lines("Di")


@pytest.mark.parametrize(
    ("game", "line"), [("codebreaker", "!cod XXY from X Y"), ("mastermind", "!gues nfhnh")]
)
def test_a_mistyped_secret_command_is_held_back(game, line):
    play = Play(game).enter("Ann", "Bob")
    play.room.echoed.add("here")
    assert said(play.say("Ann", line).say("Ann", "!score")) == [
        ("here", "Ann", line),
        ("here", None, "!score"),
    ]
    assert "Did you mean" in play.lines("Ann")


def test_a_choice_can_be_made_in_halves_and_changed():
    play = (
        party().say("Ann", "1 2").say("Ann", "36").say("Bob", "7").click("Bob", "cube 7").say("Bob", "pass")
    )
    assert "2 touches 1" in play.lines("Ann")
    assert play.say("Ann", "15 25").say("Cy", "!pass")["shown"] == [15, 25]


def test_pictures_that_turn_together_stay_without_points_and_a_letter_turns_too():
    play = party("Di").say("Ann", "13 1").say("Bob", "27 2").say("Cy", "13 3").say("Di", "27 4")
    assert (play.scores, play.room.state.paired, len(play["shown"])) == ({}, {13, 27}, 3)


def test_a_word_that_nobody_has_closes_and_a_host_can_still_give_it():
    play = racing().wait(21)
    assert (play["phase"], play["solved"], play.scores) == ("choose", [3, 6], {})
    assert "time for (6) is up" in play.say("Ann", "doge").lines("Ann")
    assert play.say("Hana", "!award 6 Ann").scores == {"Ann": 4}
    assert play.room.state.words_left == 5


def test_nobody_waits_for_someone_who_has_left_or_is_muted():
    play = racing().say("Ann", "doge").leave("Bob")
    assert play.say("Hana", "!mute Cy")["solved"] == [6]


def test_an_assisted_party_waits_for_its_host_between_rounds_only():
    play = racing(mode="assisted").say("Ann", "doge").wait(200)
    assert (play["phase"], play.scores, play.personal("Hana").glow) == ("open", {"Ann": 4}, ("clock",))
    assert play.click("Hana", "clock")["phase"] == "choose"
    assert play.wait(200).leave("Hana").wait(60)["phase"] == "choose"


def test_a_team_has_its_members_average():
    play = racing(teams=["Red", "Blue"]).say("Ann", "venice").say("Bob", "doge").say("Hana", "!end")
    assert [(team.name, team.points) for team in play.room.state.team_standings] == [("Blue", 4), ("Red", 3)]


def test_relaxed_doubles_a_partys_times():
    play = party(preset="relaxed", answers="party").say("Ann", "1 15").wait(15)
    assert (play["shown"], play.wait(6)["shown"], play.wait(1)["shown"]) == ([], [1, 15], [1, 2, 15, 16])


def test_the_report_has_all_who_were_there():
    play = racing().wait(2).say("Ann", "doge").say("Bob", "venise").wait(19).enter("Di").say("Hana", "!end")
    pupils = play.room.match.game.report(play.room.state).pupils
    assert [(pupil.name, [each.seconds for each in pupil.attempts]) for pupil in pupils] == [
        ("Ann", [None, 2]),
        ("Bob", [None, None]),
        ("Cy", [None, None]),
        ("Di", []),
    ]


def in_a_crowd():
    play = racing(*(f"Guest {number}" for number in range(CROWD))).say("Cy", "doge")
    play.mail.clear()
    return play


def test_in_a_crowd_an_answer_is_confirmed_at_once_and_told_to_all_a_second_later():
    play = in_a_crowd().say("Ann", "venice")
    assert [each.to for _, each in play.mail if isinstance(each, ShowPersonal | ShowHud)] == ["Ann"]
    assert play.personal("Ann").score.startswith("6 points · 1st")
    assert play.wait(1).scores == {"Ann": 6, "Cy": 4}


def test_in_a_throng_the_standings_move_when_a_word_closes():
    play = racing(*(f"Guest {number}" for number in range(THRONG))).say("Ann", "venice").wait(2)
    assert (play.scores, play.personal("Ann").won) == ({}, {"3": "+6"})
    assert cards(play)[0].endswith("1 of 203 got it")
    assert play.wait(19).scores == {"Ann": 6}


def test_points_that_are_owed_survive_a_restart_a_merge_and_the_end_but_not_a_ban():
    play = in_a_crowd().say("Ann", "venice").say("Bob", "venice").say("Guest 1", "doge")
    play = play.restarted().enter("Hana", "Ann").say("Hana", "!ban Bob").say("Hana", "!merge Guest 1 Ann")
    assert play.say("Hana", "!end").scores == {"Ann": 10, "Cy": 4}


@pytest.mark.parametrize("seed", range(4))
def test_random_play_breaks_no_rule(seed, caplog):
    party(teams=["Red", "Blue"] * (seed % 2)).at_random(Random(seed), 400)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def cards(play, language=""):
    shown = [command for _, command in play.mail if isinstance(command, ShowHud)][-1]
    return [card.line for card in shown.translations.get(language, shown.hud).cards]


def test_the_cards_show_each_word_as_it_stands_in_the_readers_language():
    play = racing().send(Entered("Di", "Di", language="de")).wait(3).say("Ann", "doge")
    assert cards(play) == [
        "City of canals (3) V E _ _ _ _ · +5",
        "Elected head of the republic (6) D O _ _ · +3 · 1 of 4 got it",
    ]
    assert (play.personal("Ann").won, play.personal("Bob").won) == ({"6": "+3"}, {})
    assert cards(play.wait(18).say("Bob", "7 36"), "de")[0] == "1 von 4 haben gewählt"


def test_each_sees_whom_to_catch_and_the_screen_who_is_climbing():
    play = racing().say("Ann", "venice").say("Bob", "doge").wait(21).say("Cy", "25 36").wait(8)
    assert play.personal("Bob").score == "4 points · 2nd · 2 behind Ann"
    sections = {
        section.id: section.cards
        for section in play.say("Cy", "cadoro").say("Cy", "po").show.bulletin.sections
    }
    assert [(card.text, card.tag) for card in sections["climbing"]] == [("Cy", "▲2")]


def test_only_whoever_has_a_word_gets_all_its_letters():
    play = racing().say("Ann", "venice")
    assert {tag: "".join(letters) for tag, letters in play.personal("Ann").known.items()} == {"3": "VENICE"}
    assert play.personal("Bob").known == {}


def test_a_word_that_nobody_got_recedes_and_loses_its_number():
    play = racing().say("Hana", "!skip")
    letters = [
        prop for prop in play.room.display.props.values() if "(3)" in prop.label and prop.group == "wall"
    ]
    assert sorted(prop.face.mark for prop in letters) == [""] * 5 + ["→"]
    assert not any("solved" in prop.label for prop in letters)
