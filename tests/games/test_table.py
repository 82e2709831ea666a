"""Rules G, and the commands and wording of every game."""

import re
from pathlib import Path

import pytest

import worldhost
from tests.support.games import Play
from worldhost.games.registry import game_names, load_game, messages_of
from worldhost.port import Eject, Entered, Mute

GAMES = [load_game(name) for name in game_names()]
COMMANDS = [
    pytest.param(game, each, id=f"{game.name} {each.usage}") for game in GAMES for each in game.commands
]


def full_table(**settings):
    """Ann, Bob and Cy have the three seats, and Vi waits."""
    return Play.started(seats=3, **settings).say("Vi", "!join")


def test_a_newcomer_is_greeted_in_two_lines_that_say_what_to_do():
    greeting = Play().enter("Ann").lines("Ann").splitlines()
    assert len(greeting) == 2
    assert "!join" in greeting[1]


def test_a_mistyped_command_gets_the_nearest_real_one():
    assert "Did you mean !join?" in Play().enter("Ann").say("Ann", "!jion").lines("Ann")


@pytest.mark.parametrize("command", ["!help", "!rules", "!score", "!status", "!help clue"])
def test_questions_are_answered_privately(command):
    play = Play.started().say("Vi", command)
    assert play.lines("Vi")
    assert play.lines() == ""


@pytest.mark.parametrize(("game", "command"), COMMANDS)
def test_a_command_has_help_and_is_for_hosts_only_if_it_says_so(game, command):
    play = Play.started(game.name)
    assert command.usage in play.whisper("Hana", f"!help {command.name}").lines("Hana")
    before = len(play.records)
    reply = play.whisper("Vi", command.example).lines("Vi")
    assert ("Only a host" in reply) == command.host_only
    assert not command.host_only or len(play.records) == before


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_message_that_the_code_names_is_in_the_catalogue(game):
    package = Path(worldhost.__file__).parent
    files = [*game.folder.glob("*.py"), *package.glob("games/table/*.py"), *package.glob("host/*.py")]
    calls = r'(?:phrase|announce|RefusalError|tell_hosts|words)\(\s*"(\w+)"|(?:tell|refuse)\(\w+, "(\w+)"'
    named = {
        one or other for file in files for one, other in re.findall(calls, file.read_text(encoding="utf-8"))
    }
    assert len(named) > 50
    assert named - messages_of(game).keys() == set()


def test_join_takes_the_lowest_free_seat_and_leave_keeps_the_score():
    play = Play.started().say("Hana", "!score Bob +3").say("Bob", "!leave").say("Vi", "!join")
    assert (list(play["panels"]), play.scores) == (["Ann", "Vi", "Cy"], {"Bob": 3})


def test_the_queue_gets_the_next_free_seat():
    assert list(full_table().say("Bob", "!leave")["panels"]) == ["Ann", "Vi", "Cy"]


def test_someone_in_the_queue_is_not_told_to_join():
    play = full_table().say("Vi", "!help")
    assert "You are in the queue for a seat, and can answer already" in play.lines("Vi")
    assert "!join to" not in play.lines("Vi")


def test_a_host_is_told_only_of_commands_that_a_host_can_use_then():
    assert "!unseat NAME frees it" in full_table().say("Hana", "!seat Ann").lines("Hana")
    advice = Play.started("codebreaker").say("Hana", "!help").lines("Hana")
    assert "the computer has the code. !end ends the game" in advice


def test_a_start_that_waits_for_a_held_seat_says_so():
    play = Play(seats=3).enter("Ann", "Bob", "Cy", "Vi")
    for name in ("Ann", "Bob", "Cy", "Vi"):
        play.say(name, "!join")
    assert "Cy has gone, and keeps a seat for ten minutes" in play.leave("Cy").say("Ann", "!start").lines()


def test_ten_minutes_out_of_the_world_cost_a_seat_if_someone_waits():
    play = full_table().leave("Bob").wait(599.9)
    assert "Bob" in play["panels"]
    assert list(play.wait(0.1)["panels"]) == ["Ann", "Vi", "Cy"]
    assert "Bob has been gone for ten minutes" in play.lines()


def test_a_long_absence_costs_the_seat_as_soon_as_someone_waits():
    play = Play.started(seats=3).leave("Bob").wait(1000)
    assert "Bob" in play["panels"]
    assert "Bob" not in play.say("Vi", "!join")["panels"]


def test_between_games_those_waiting_replace_those_who_sat_longest():
    play = full_table().say("Hana", "!end").say("Hana", "!start")
    assert (list(play["panels"]), play["turn"]) == (["Vi", "Bob", "Cy"], "Vi")
    play.say("Ann", "!join").say("Hana", "!new")
    assert (list(play["panels"]), play["phase"]) == (["Vi", "Ann", "Cy"], "lobby")


def test_a_start_that_the_change_of_seats_postpones_gets_a_private_reply():
    play = full_table().leave("Cy").say("Hana", "!end").say("Hana", "!start")
    assert play["phase"] == "lobby"
    assert "1 more has joined" in play.lines("Hana")


def test_a_host_who_takes_someone_out_of_the_queue_is_told_so():
    assert "Vi is no longer in the queue" in full_table().say("Hana", "!unseat Vi").lines("Hana")


@pytest.mark.parametrize(("change", "total"), [("+3", 9), ("- 8", -2), ("=10", 10), ("=-5", -5), ("= +4", 4)])
def test_a_score_is_raised_lowered_or_set(change, total):
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", f"!score Ann {change}")
    assert play.scores == {"Ann": total}
    assert play.say("Hana", "!undo").scores == {"Ann": 6}


def test_the_next_game_has_scores_at_zero_and_the_board_asked_for():
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", "!new! Venice")
    assert (play.scores, play.room.state.board.size, len(play["panels"])) == ({}, 12, 3)
    assert len([id for id in play.room.display.props if id.startswith("cube")]) == 144


@pytest.mark.parametrize("name", ["nowhere", "../../pyproject.toml", "crosswords-turn"])
def test_a_board_that_cannot_be_played_leaves_the_game_running(name):
    play = Play.started().say("Hana", f"!new {name}")
    assert "cannot be played" in play.lines("Hana")
    assert play["turn"] == "Ann"


def test_only_a_host_starts_if_the_room_says_so():
    assert (
        Play(start="host", min_players=1).enter("Ann").say("Ann", "!join").say("Ann", "!start")["phase"]
        == "lobby"
    )


def test_a_room_can_start_and_go_on_by_itself():
    play = Play(min_players=1, start_seconds=5, break_seconds=30, time_limit_minutes=1, seat_on_entry=True)
    assert play.enter("Ann").wait(5)["turn"] == "Ann"
    assert play.wait(89.9)["phase"] == "over"
    assert play.wait(0.1)["phase"] == "choose"


def test_a_pause_ends_a_minute_after_the_last_host_has_gone():
    play = Play.started().wait(10).say("Hana", "!pause").wait(100).leave("Hana").wait(59.9)
    assert play.room.state.paused
    assert play.wait(20)["turn"] == "Ann"
    assert play.wait(0.1)["turn"] == "Bob"


def test_only_a_running_game_can_be_paused():
    assert not Play().enter("Hana").say("Hana", "!pause").room.state.paused


def test_a_flood_gets_one_notice_and_ends_after_exactly_ten_seconds():
    play = Play.started().say("Hana", "!reveal 1").wait(0.1)
    for _ in range(15):
        play.say("Vi", "hello")
    assert play.wait(9.9).say("Vi", "venice").lines("Vi").count("Too fast") == 1
    assert play.scores == {}
    assert play.wait(0.1).say("Vi", "venice").scores == {"Vi": 6}


def test_a_muted_person_is_ignored_until_unmuted():
    play = Play.started().say("Hana", "!reveal 1").say("Hana", "!mute vi").say("Vi", "venice")
    assert play.scores == {}
    assert Mute("Vi", True) in [command for _, command in play.mail]
    assert play.say("Hana", "!unmute Vi").say("Vi", "venice").scores == {"Vi": 6}


def test_a_ban_frees_the_seat_and_lasts_into_the_next_game():
    play = (
        Play.started()
        .say("Hana", "!ban Ann")
        .leave("Ann")
        .say("Hana", "!new")
        .enter("Ann")
        .say("Ann", "!join")
    )
    assert sum(isinstance(command, Eject) for _, command in play.mail) == 2
    assert "Ann" not in play["panels"]
    assert "Ann" in play.say("Hana", "!unban Ann").enter("Ann").say("Ann", "!join")["panels"]


def test_a_name_with_spaces_or_its_beginning_names_a_person():
    play = Play.started().enter("Mary Ann").say("Hana", "!score mary ann +2").say("Hana", "!award q2 Mar")
    assert play.scores == {"Mary Ann": 4}


def test_a_player_who_becomes_a_host_loses_the_seat():
    play = Play.started().send(Entered("Ann", "Ann", host=True))
    assert (list(play["panels"]), play["turn"]) == (["Bob", "Cy"], "Bob")
