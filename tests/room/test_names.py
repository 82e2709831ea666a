"""Rude names, friendly names, a rename and an erasure, as a room carries them out (rule G12)."""

import pytest

from tests.support.nights import SMALL, Night
from worldhost.port import Eject, Entered, ShowName, TakeBack
from worldhost.store.checking import verify
from worldhost.store.replays import kicked, report, story
from worldhost.text.languages import available
from worldhost.text.names import is_fit
from worldhost.text.rudeness import is_rude

PLAYERS = ("Zedekiah", "Bob", "Cy")


@pytest.fixture
def night(tmp_path):
    """In its world, as in Luanti, a person's id is their name."""
    night = Night(tmp_path, worlds=("here", "there"), board=SMALL["board"]).enter("Hana").seat(*PLAYERS)
    return night.say("Hana", "!start").say("Hana", "!award 3 Zedekiah")


def sent(night, kind):
    return [command for _, command in night.mail if isinstance(command, kind)]


def names(night):
    return {person.id.partition(":")[2]: person.name for person in night.room.state.present.values()}


def holds(night, name):
    """Whether the files, the game or what is shown have this name."""
    files = b"".join(path.read_bytes() for path in night.folder.rglob("*") if path.is_file())
    shown = repr((night.room.state, night.room.display.props, night.room.display.bulletin))
    return name.lower().encode() in (files + shown.encode()).lower()


def test_a_rude_name_is_swapped_for_one_that_stays_and_the_guest_is_told(night):
    friendly = names(night.send(Entered("7", "Hitler")))["7"]
    assert f"so you are {friendly}" in night.lines("7")
    assert sent(night, ShowName) == [ShowName("7", friendly)]
    assert names(night.send(Entered("7", "sh1thead")))["7"] == friendly
    assert names(night.send(Entered("Bob", "Fuck off")))["Bob"] == "Bob"
    assert not holds(night, "Hitler")
    assert names(night.send(Entered("7", "Tom")))["7"] == "Tom"


@pytest.mark.parametrize("language", sorted(available()))
def test_friendly_names_fit_and_do_not_run_out(tmp_path, language):
    night = Night(tmp_path, board=SMALL["board"], language=language)
    for number in range(260):
        night.room.handle("here", Entered(str(number), "Hitler"), 0)
    given = set(names(night).values())
    assert len(given) == 260
    assert all(is_fit(name, 24) and not is_rude(name) for name in given)


def test_friendly_names_for_all_outlast_a_restart_and_leave_past_results_alone(night):
    night.say("Hana", "!end").say("Hana", "!new").say("Hana", "!names friendly").enter("Di")
    given = names(night)
    assert [person for person, name in given.items() if person == name] == ["Hana"]
    assert f"You are {given['Bob']}" in night.lines("Bob")
    night = night.killed().enter("Hana", *PLAYERS, "Di")
    assert (names(night), night.table("all")["Zedekiah"]) == (given, 10)
    assert names(night.say("Hana", "!names own").enter("Bob"))["Bob"] == "Bob"


def test_friendly_names_reach_those_who_have_left_and_go_again_when_they_are_turned_off(night):
    night.leave("Zedekiah").say("Hana", "!names friendly")
    assert "Zedekiah" not in repr((night.room.display.props, night.room.display.bulletin))
    given = names(night.enter("Zedekiah"))
    assert f"You are {given['Zedekiah']}" in night.lines("Zedekiah")
    night.send(Entered("Bob", given["Bob"])).say("Hana", "!names own").send(Entered("Cy", given["Cy"]))
    assert all(person == name for person, name in names(night).items())


def test_a_friendly_name_outlasts_a_change_of_the_rooms_language(night):
    given = names(night.say("Hana", "!names friendly"))
    assert names(night.killed(language="de").enter("Hana", *PLAYERS)) == given


def test_a_correction_keeps_the_names_that_a_game_ended_with(night):
    night.say("Hana", "!end").say("Hana", "!names friendly")
    night.say("Hana", f"!score {names(night)['Bob']} +30")
    assert night.table("all") == {"Bob": 10, "Zedekiah": 7, "Cy": 1}
    points = {pupil.name: pupil.points for pupil in report(night.journal.path, 1).pupils}
    assert points == {"Bob": 30, "Cy": 0, "Zedekiah": 6}


@pytest.mark.parametrize(
    ("command", "mentions"), [("!ban {}", False), ("!erase {}", True), ("!rename {} Tom", True)]
)
def test_lines_under_the_name_of_an_earlier_game_are_taken_back_too(night, command, mentions):
    night.say("Hana", "!end").say("Hana", "!names friendly").say("Hana", "!new")
    night.say("Hana", command.format(names(night)["Zedekiah"]))
    assert TakeBack("Zedekiah", mentions=mentions) in sent(night, TakeBack)


def test_friendly_names_in_a_break_leave_no_own_name_on_show(tmp_path):
    night = Night(tmp_path, evening=[SMALL] * 2).enter("Hana").seat(*PLAYERS).say("Hana", "!start")
    night.say("Hana", "!award 3 Zedekiah").say("Hana", "!end").lines()
    night.say("Hana", "!names friendly").say("Hana", f"!score {names(night)['Bob']} +1")
    display = night.room.display
    assert "Zedekiah" not in repr((display.props, display.bulletin, display.hud(0), night.lines()))
    assert night.table() == {"Zedekiah": 10, "Bob": 7, "Cy": 1}


def test_a_kicked_guest_with_no_result_can_be_found_until_they_are_erased(night):
    night.say("Hana", "!kick Zedekiah").leave("Zedekiah").say("Hana", "!end").say("Hana", "!new")
    assert kicked(night.journal.path) == [("here:Zedekiah", "Zedekiah")]
    assert not holds(night.say("Hana", "!erase @here:Zedekiah"), "Zedekiah")
    assert kicked(night.journal.path) == []


def test_a_rename_reaches_past_games_keeps_seat_and_points_and_outlasts_a_restart(night):
    night.say("Hana", "!end").say("Hana", "!kick Zedekiah").say("Hana", "!new").seat("Zedekiah")
    night.say("Hana", "!start").say("Hana", "!score Zedekiah +2").say("Hana", "!rename Zedekiah Tom Lee")
    assert (night.scores["Tom Lee"], night.table("all")["Tom Lee"]) == (2, 10)
    assert "Tom Lee" in night["panels"]
    assert "You are now Tom Lee" in night.lines("Zedekiah")
    assert TakeBack("Zedekiah", mentions=True) in sent(night, TakeBack)
    assert "Zedekiah" not in " ".join(story(night.journal.path, 1))
    assert names(night.killed().enter("Zedekiah"))["Zedekiah"] == "Tom Lee"


@pytest.mark.parametrize(
    ("line", "reply"),
    [("Bob cy", "is called cy already"), ("Bob !x", "cannot be used"), ("Di Ed", "Nobody called Di")],
)
def test_a_rename_that_cannot_be_is_refused(night, line, reply):
    assert reply in night.say("Hana", f"!rename {line}").lines("Hana")
    assert names(night)["Bob"] == "Bob"


@pytest.mark.parametrize(
    "before",
    [
        [],
        ["!skip", "!mute Zedekiah", "!kick Zedekiah", "!end"],
        ["!ban Zedekiah", "!end", "!new"],
        ["!merge Zedekiah Zed", "!end", "!new", "!rename Zed Zedekiah"],
    ],
)
def test_an_erased_person_is_nowhere_at_once_and_the_room_plays_on(night, before):
    night.send(Entered("7", "Zed"), "there")
    for line in before:
        night.say("Hana", line)
    assert holds(night, "Zedekiah")
    assert "is erased" in night.say("Hana", "!erase zedekiah").lines("Hana")
    assert not holds(night, "Zedekiah")
    night = night.killed().enter("Hana", "Bob", "Cy").wait(20).say("Hana", "!end").say("Hana", "!new")
    assert (list(night["panels"]), holds(night, "Zedekiah")) == (["Bob", "Cy"], False)
    assert sorted(night.table("all")) == ["Bob", "Cy"]
    night.journal.ask(verify)


def test_an_erased_person_is_in_no_table_of_an_evening(tmp_path):
    night = Night(tmp_path, evening=[SMALL] * 3).enter("Hana").seat(*PLAYERS)
    night.say("Hana", "!start").say("Hana", "!award 3 Zedekiah").say("Hana", "!end")
    night.say("Zedekiah", "!leave").leave("Zedekiah").say("Hana", "!start").say("Hana", "!end")
    assert "Zedekiah" in repr(night.room.state.bill)
    assert not holds(night.say("Hana", "!erase Zedekiah"), "Zedekiah")


def test_someone_who_only_looked_in_can_be_erased_and_a_host_once_they_have_left(night):
    night.enter("Obadiah").leave("Obadiah").say("Hana", "!end").say("Hana", "!new")
    night.send(Entered("8", "Obadiah")).leave("8")
    assert not holds(night.say("Hana", "!erase Obadiah"), "Obadiah")
    assert "is hosting" in night.say("Hana", "!erase Hana").lines("Hana")


def test_a_ban_takes_lines_back_and_outlasts_an_erasure(night):
    night.send(Entered("Zedekiah", "Zed")).say("Hana", "!score Bob +1").say("Hana", "!ban Zed")
    assert sent(night, TakeBack)[:2] == [TakeBack("Zed"), TakeBack("Zedekiah")]
    before = night.say("Hana", "!end").table("all")
    night = night.say("Hana", "!erase Zed").say("Hana", "!new").killed().enter("Zedekiah")
    assert (names(night), len(sent(night, Eject)), night.table("all")) == ({}, 1, before)
