"""A room's worlds coming and going, restarts, and faults."""

from tests.support.games import Play
from worldhost.games.crosswords import answering
from worldhost.port import Entered, Line, Reset, Said, Whispered, WorldDown, WorldUp

EVERYONE = ("Hana", "Ann", "Bob", "Cy", "Vi")


def test_after_a_restart_the_game_waits_for_those_who_were_there():
    before = Play.started().say("Ann", "1 13").say("Vi", "venice").wait(12)
    play = before.restarted().wait(10).enter(*EVERYONE[:-1]).say("Ann", "venice")
    assert play.scores == {}
    assert play.personal("Ann").prompt == "The game goes on by itself as soon as it can."
    play.enter("Vi")
    assert play.personal("Ann").prompt == before.personal("Ann").prompt
    assert play.room.display.props == before.room.display.props
    assert play.wait(7.9)["phase"] == "priority"
    assert play.wait(0.1).scores == {"Vi": 6}


def test_but_for_no_longer_than_fifteen_seconds():
    play = Play.started().wait(20).restarted().enter("Ann", "Cy")
    assert play.wait(24.9)["turn"] == "Ann"
    assert play.wait(0.1)["turn"] == "Cy"


def test_a_running_game_keeps_the_settings_that_it_began_with():
    play = Play.started().restarted(pair_points=9).enter(*EVERYONE)
    assert play.say("Ann", "13 27").scores == {"Ann": 6}
    assert play.say("Hana", "!new!").say("Hana", "!start").say("Bob", "13 27").scores == {"Bob": 9}


def test_a_lobby_takes_the_new_settings_and_keeps_its_seats():
    play = Play().enter("Ann").say("Ann", "!join").restarted(min_players=1)
    assert play.enter("Ann").say("Ann", "!start")["turn"] == "Ann"


def test_losing_the_first_world_is_a_pause_in_which_no_timer_runs():
    play = Play.started(mode="assisted", worlds=("here", "there")).wait(20).send(WorldDown("gone")).wait(5000)
    play.send(WorldUp()).enter(*EVERYONE)
    assert [world for world, command in play.mail if isinstance(command, Reset)] == ["here"]
    assert play.wait(9.9)["turn"] == "Ann"
    assert play.wait(0.1)["turn"] == "Bob"
    assert play.room.state.assisted


def test_the_game_goes_on_if_the_last_one_awaited_returns_while_the_first_world_is_down():
    worlds = ("here", "there")
    before = Play(worlds=worlds, min_players=1).send(Entered("1", "Di"), "there")
    before.send(Said("1", "!join"), "there").send(Said("1", "!start"), "there")
    play = before.restarted().send(WorldDown("gone"))
    play.send(Entered("1", "Di"), "there").send(WorldUp())
    assert play.send(Said("1", "1 15"), "there")["shown"] == [1, 15]


def test_losing_another_world_means_that_its_guests_have_left():
    play = (
        Play.started(worlds=("here", "there"))
        .send(Entered("1", "Di"), "there")
        .send(WorldDown("gone"), "there")
    )
    assert not play.room.state.people["there:1"].present
    assert play.wait(30)["turn"] == "Bob"


def test_public_chat_is_relayed_between_worlds_and_whispers_never():
    play = Play.started(worlds=("here", "there")).send(Said("Vi", "hi\nall")).send(Whispered("Vi", "psst"))
    assert [mail for mail in play.mail if getattr(mail.command, "speaker", "")] == [
        ("there", Line("hi all", speaker="Vi"))
    ]


def test_a_name_from_another_world_is_told_apart():
    play = Play.started(worlds=("here", "there"))
    for person, name in enumerate(["Ann", "ANN", "worldhost"]):
        play.send(Entered(str(person), name), "there")
    names = [person.name for person in play.room.state.people.values()]
    assert names[-3:] == ["Ann (there)", "ANN (there 2)", "worldhost (there)"]


def test_a_fault_in_the_rules_undoes_its_step_and_the_game_goes_on(monkeypatch):
    play = Play.started().say("Ann", "1 15")
    with monkeypatch.context() as patch:
        patch.setattr(answering, "give_points", lambda *_: 1 / 0)
        play.say("Ann", "venice")
    assert "Nothing was changed" in play.lines("Ann")
    assert (play["solved"], play["red"]) == ([], [])
    assert play.say("Ann", "venice").wait(25).scores == {"Ann": 6}
    assert play["turn"] == "Bob"


def test_a_timer_that_fails_does_not_spin_and_a_host_can_get_past_it(monkeypatch):
    play = Play.started().say("Ann", "1 15")
    monkeypatch.setattr(answering, "release_held", lambda *_: 1 / 0)
    assert play.wait(100).lines().count("that went wrong") == 1
    assert play.say("Hana", "!skip")["turn"] == "Bob"


def test_plain_chatter_is_neither_journalled_nor_answered():
    play = Play.started()
    before = len(play.records)
    assert (len(play.say("Vi", "nice wall").records), play.mail) == (before, [])


def test_a_line_past_the_limit_is_refused():
    assert "over 500 characters" in Play.started().say("Ann", "1" * 100_000).lines("Ann")


def test_an_idle_room_forgets_passers_by_and_keeps_its_seats(monkeypatch):
    monkeypatch.setattr("worldhost.room.room.MAX_IDLE_STEPS", 20)
    play = Play().enter("Ann").say("Ann", "!join").leave("Ann")
    for number in range(100):
        play.enter(f"Guest {number}").leave(f"Guest {number}")
    assert len(play.room.state.people) < 20
    assert list(play["panels"]) == ["Ann"]
