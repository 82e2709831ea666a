"""Rules G8 to G10, and a host's corrections."""

import pytest

from tests.support.games import Play
from worldhost.games.table.places import evening_points, ranked
from worldhost.games.table.scoring import what_undo_does
from worldhost.games.table.state import Standing
from worldhost.port import Eject, Entered


def results(play):
    return [(place, each.name, each.points) for place, each in ranked(play.room.state.standings)]


def stories(play):
    match = play.room.match
    state, told = match.game.new(match.setup.settings, match.setup.board), []
    for step in match.history:
        for fact in step.facts:
            fact.apply(state, step.at)
            told.append(fact.story(state))
    return "\n".join(play.words.written(story) for story in told if story)


def test_everyone_who_had_a_seat_or_guessed_is_in_the_results_and_equals_share_a_place():
    play = Play.started().say("Ann", "1 15").say("Vi", "venice").say("Ann", "venice").say("Cy", "!leave")
    assert results(play.say("Hana", "!end")) == [(1, "Ann", 6), (2, "Bob", 0), (2, "Cy", 0), (2, "Vi", 0)]


def test_evening_points_go_by_place():
    points = [9, 9, 8, 7, 6, 5, 4, 3]
    standings = [
        *(Standing(str(n), "", each) for n, each in enumerate(points)),
        Standing("x", "", 0, idle=True),
    ]
    assert list(evening_points(standings).values()) == [10, 10, 5, 4, 3, 2, 1, 1, 1]


def test_a_ban_voids_a_held_answer_and_a_claim_which_go_to_the_next():
    play = Play.started().say("Ann", "1 15").say("Vi", "venice").say("Bob", "venice").say("Hana", "!ban Vi")
    assert play.wait(20).scores == {"Bob": 6}
    play = Play.started(mode="assisted").say("Hana", "!reveal 1").say("Vi", "venice").say("Bob", "venice")
    assert play.say("Hana", "!ban Vi").say("Hana", "!confirm 3").scores == {"Bob": 6}


def test_a_ban_after_the_end_changes_the_result_until_it_is_lifted():
    play = Play.started().say("Hana", "!award 3 Vi").say("Hana", "!award 6 Bob").say("Hana", "!end")
    assert play.say("Hana", "!ban Vi")["winners"] == ["Bob"]
    assert not any(
        "Vi" in prop.label for id, prop in play.room.display.props.items() if id.startswith("seat")
    )
    assert play.say("Hana", "!unban Vi")["winners"] == ["Vi"]


def test_a_muted_players_turn_is_passed_over():
    assert Play.started().say("Hana", "!mute Bob").say("Hana", "!mute Ann")["turn"] == "Cy"


def test_whoever_was_passed_over_is_told_on_return():
    play = Play.started().leave("Bob").leave("Vi").say("Ann", "pass").leave("Ann").enter("Ann", "Bob", "Vi")
    assert ["missed a turn" in play.lines(name) for name in ("Ann", "Bob", "Vi")] == [False, True, False]


@pytest.mark.parametrize(("argument", "banned"), [("here:Ann", "x"), ("@here:Ann", "Ann")])
@pytest.mark.parametrize("name", ["here:Ann", "@here:Ann"])
def test_a_name_that_is_anothers_id_does_not_mislead_a_ban(name, argument, banned):
    play = Play.started().send(Entered("x", name)).say("Hana", f"!ban {argument}")
    assert [command.person for _, command in play.mail if isinstance(command, Eject)] == [banned]


def test_a_merge_gives_the_newcomer_the_seat_the_turn_the_score_and_a_held_answer():
    play = Play.started().say("Hana", "!award 1 Bob").say("Ann", "1 15").say("Bob", "venice").leave("Bob")
    play.enter("Bob B").say("Hana", "!score Bob B +1").say("Hana", "!merge Bob Bob B").wait(25)
    assert (play.scores, play["turn"], list(play["panels"])) == (
        {"Bob B": 13},
        "Bob B",
        ["Ann", "Bob B", "Cy"],
    )
    assert play.restarted().scores == {"Bob B": 13}


def test_a_merge_in_mastermind_charges_no_round_twice():
    play = Play.started("mastermind").whisper("Ann", "!code hhhhh").whisper("Bob", "!guess hhhhh")
    play.whisper("Cy", "!guess fffff").leave("Bob").enter("Rob").say("Rob", "!join").say(
        "Hana", "!merge Bob Rob"
    )
    assert (play.scores, play["maker"]) == ({"Rob": 1, "Cy": 2}, "Rob")
    assert play.whisper("Rob", "!code fffff")["phase"] == "guess"


def test_a_wrong_award_is_given_to_the_right_person_also_after_the_end():
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", "!award 3 Bob")
    assert play.say("Hana", "!award 3 Bob").scores == {"Bob": 6}
    assert play.say("Hana", "!undo").say("Hana", "!award 3 Cy").scores == {"Cy": 6}
    assert play.say("Hana", "!end").say("Hana", "!award 3 Vi")["winners"] == ["Vi"]
    assert play.restarted().enter("Hana").say("Hana", "!award 3 Ann").scores == {"Ann": 6}


def test_undo_says_what_it_undoes():
    play = Play.started().say("Hana", "!award 3 Ann")
    assert play.words.written(what_undo_does(play.room.state)) == "Undo Ann's 6 points for Venice (3)"
    assert "Ann's 6 points for Venice (3), which leaves 0" in play.say("Hana", "!undo").lines()


def test_the_replay_tells_what_a_host_did():
    play = Play.started()
    for line in ("!score Ann +3", "!skip", "!assist", "!kick Vi", "!award 3 Bob", "!ban Cy", "!end"):
        play.say("Hana", line)
    told = stories(play)
    for part in (
        "corrects Ann's",
        "ends Ann's turn",
        "turns the cubes",
        "removes Vi",
        "gives Venice",
        "bans Cy",
    ):
        assert part in told
    assert "Ann gets" not in told


def test_new_asks_before_it_drops_a_game_and_a_double_tap_is_no_answer():
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", "!new").wait(0.2).say("Hana", "!new")
    assert "would end" in play.lines("Hana")
    assert play.wait(40).say("Hana", "!new").scores == {"Ann": 6}
    assert play.wait(3).say("Hana", "!new")["phase"] == "lobby"


def test_a_paused_game_invites_no_answer():
    play = Play.started().say("Ann", "1 15").wait(20).say("Hana", "!pause")
    play.mail.clear()
    assert "nyone may" not in play.say("Hana", "!skip").lines() + play.status
    assert "paused" in play.personal("Bob").prompt


def test_with_teams_the_chat_and_the_replay_name_the_team_as_the_banner_does():
    play = Play.started(teams=["Red", "Blue"])
    for line in ("!score Ann +4", "!score Cy +4", "!score Bob +5", "!end"):
        play.say("Hana", line)
    for told in (play.lines(), stories(play), play.say("Ann", "!status").lines("Ann")):
        assert "Red wins with 8 points" in told


def test_a_code_that_a_banned_guest_cracked_does_not_count_for_their_team():
    play = Play.started("mastermind", teams=["Red", "Blue"], max_rounds=1)
    state = play.room.state
    for name in ("Ann", "Bob", "Cy"):
        tokens = (state.tokens[token - (name != "Ann")] for token in state.code)
        play.whisper(name, f"!guess {' '.join(tokens)}")
    assert [team.points for team in state.team_standings] == [1, 2]
    assert [team.points for team in play.say("Hana", "!ban Ann").room.state.team_standings] == [2, 2]


def test_in_mastermind_the_absent_are_neither_ranked_nor_awaited():
    play = Play("mastermind").enter("Hana", "Ann", "Bob", "Cy", "Di")
    for name in ("Ann", "Bob", "Cy", "Di"):
        play.say(name, "!join")
    play.leave("Di").say("Hana", "!start").whisper("Ann", "!code hhhhh").leave("Cy")
    awaited = next(section for section in play.show.bulletin.sections if section.id == "awaited")
    assert [card.text for card in awaited.cards] == ["Bob"]
    ranks = play.room.match.game.public(play.room.state).table.ranks
    assert [line.name for line in ranks] == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(("preset", "master"), [("standard", None), ("forum", "here:Bob")])
def test_a_master_who_has_left_without_a_code_loses_the_role_in_30_seconds(preset, master):
    play = Play("codebreaker", preset=preset).enter("Ann", "Bob").say("Ann", "!start")
    play.say("Bob", "".join(play.room.state.code)).leave("Bob")
    assert play.wait(29).room.state.master == "here:Bob"
    assert play.wait(1).room.state.master == master


def test_nothing_is_paid_to_the_old_person_after_a_merge():
    play = Play.started().say("Hana", "!merge Bob Vi").say("Hana", "!score Bob +2")
    assert play.say("Hana", "!score @here:Bob +3").scores == {"Vi": 3}


def test_a_merge_keeps_a_guess_that_is_half_clicked():
    play = Play("codebreaker").enter("Hana", "Ann", "Bob").whisper("Ann", "!code XYX from X Y")
    play.click("Bob", "symbol 2").leave("Bob").enter("Rob").say("Hana", "!merge Bob Rob")
    play.click("Rob", "symbol 2").click("Rob", "symbol 1").click("Rob", "send")
    assert play["rows"] == [{"by": "Rob", "guess": "YYX", "marks": "WCC"}]


def test_a_merge_renames_the_last_rounds_board():
    play = Play.started("mastermind", max_rounds=2, max_cards=1)
    play.whisper("Bob", "!guess nfhnh").say("Hana", "!skip")
    play.leave("Bob").enter("Rob").say("Hana", "!merge Bob Rob")
    view = play.room.match.game.public(play.room.state)
    assert (view.are_last_rounds, [name for _, name in view.at_table]) == (True, ["Rob"])


def test_a_merge_keeps_what_a_partys_closed_words_brought():
    play = Play(preset="party").enter("Hana", "Ann", "Bob").say("Hana", "!start").say("Ann", "1 15")
    play.say("Hana", "!skip").whisper("Bob", "venice").say("Hana", "!skip")
    play.leave("Bob").enter("Rob").say("Hana", "!merge Bob Rob")
    assert play.personal("Rob").won == {"3": "+6"}
