"""Merges, erasures, guests' chat and languages, as a room carries them out."""

import pytest

from tests.support.nights import SMALL, Night
from worldhost import port
from worldhost.port import Entered, Forget, Left, Line, Said, SetLanguage, ShowBulletin, ShowHud, ShowPersonal

PLAYERS = ("Ann", "Bob", "Cy")


@pytest.fixture
def night(tmp_path):
    night = Night(tmp_path, worlds=("here", "there"), board=SMALL["board"]).enter("Hana").seat(*PLAYERS)
    return night.say("Hana", "!start").say("Hana", "!award 3 Ann")


def sent(night, kind):
    found = [(world, command) for world, command in night.mail if isinstance(command, kind)]
    night.mail.clear()
    return found


def test_a_merged_person_plays_on_from_either_world_also_after_a_restart(night):
    night.send(Entered("7", "Annie"), "there").say("Hana", "!merge Ann Annie")
    assert (night.scores, night["turn"]) == ({"Annie": 6}, "Annie")
    night.send(Left("7"), "there")
    assert ("here", "Ann") in [(world, each.to) for world, each in sent(night, ShowPersonal)]
    assert night.say("Ann", "13 27")["shown"].count(13) == 1
    night = night.killed().enter("Hana", *PLAYERS).say("Ann", "!score")
    assert "12 points" in night.lines("Ann").splitlines()[-1]
    assert sorted(person.name for person in night.room.state.present.values()) == [
        "Annie",
        "Bob",
        "Cy",
        "Hana",
    ]


def test_someone_who_is_only_in_past_results_keeps_their_name_and_can_be_merged(night):
    night.say("Hana", "!end").say("Ann", "!leave").leave("Ann").say("Hana", "!new").killed()
    night = night.killed().enter("Hana", "Annie")
    assert night.room.holder_of("ANN") == "here:Ann"
    assert "two different people" in night.say("Hana", "!merge Nobody Annie").lines("Hana")
    night.say("Hana", "!merge Ann Annie")
    assert sorted(night.table("all").values()) == [1, 1, 10]
    assert night.room.holder_of("Ann") == "here:Annie"


def test_an_erased_person_leaves_the_results_and_frees_their_name(night):
    night.say("Hana", "!end").say("Ann", "!leave").leave("Ann").say("Hana", "!new").say("Hana", "!erase ann")
    assert sent(night, Forget) == [("here", Forget("Ann"))]
    assert ("Ann" in night.table("all"), night.room.holder_of("Ann")) == (False, None)


def test_with_chat_off_a_guests_line_counts_and_only_they_see_it(night):
    night = night.say("Hana", "!chat off").killed().enter("Hana", *PLAYERS)
    night.room.echoed = {"here"}
    night.mail.clear()
    night.say("Ann", "13 27").say("Hana", "well done")
    spoken = [(world, line.to, line.speaker) for world, line in sent(night, Line) if line.speaker]
    assert sorted(spoken, key=str) == [
        ("here", "Ann", "Ann"),
        ("here", None, "Hana"),
        ("there", None, "Hana"),
    ]
    assert night["phase"] == "priority"
    assert (
        night.room.display.bulletin.chat,
        night.say("Hana", "!chat screen").room.display.bulletin.chat,
    ) == (False, True)


def test_public_lines_and_the_hud_are_worded_once_for_each_language_present(night, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    night.mail.clear()
    night.send(Entered("7", "Di", language="qps"), "there").send(Entered("8", "Ed", language="tlh"), "there")
    assert [each.language for _, each in sent(night, SetLanguage)] == ["qps", "en"]
    night.send(Said("Ann", "13 27"))
    mail = [command for _, command in night.mail]
    public = [each for each in mail if isinstance(each, Line) and not each.to and not each.speaker]
    huds = [each for each in mail if isinstance(each, ShowHud)]
    assert {tuple(each.translations) for each in (*public, *huds)} == {("qps",)}
    assert ("«" in huds[0].translations["qps"].status, "«" in huds[0].hud.status) == (True, False)
    assert "«" in night.send(Said("7", "!score"), "there").lines("7")


def test_the_finales_sections_and_honours_are_in_the_language_of_whoever_comes(night):
    night.say("Hana", "!end").mail.clear()
    shown = sent(night.send(Entered("7", "Di", language="de")), ShowBulletin)[-1][1]
    english, german = (each.sections[-1] for each in (shown.bulletin, shown.translations["de"]))
    assert (english.id, english.cards[0].text) == ("honours", "Longest word")
    assert (german.id, german.cards[0].text) == ("honours", "Längstes Wort")
    assert shown.translations["de"].result == shown.bulletin.result == "games/1"


def test_time_in_which_the_daemon_slept_is_a_pause(night):
    night.wait(25)
    night.room.slept(night.now, night.now + 62)
    night.now += 62
    assert (night.wait(4.9)["turn"], night.wait(0.1)["turn"]) == ("Ann", "Bob")


@pytest.mark.parametrize("has_results", [False, True])
def test_someone_who_is_here_goes_on_as_someone_who_is_only_in_past_results(night, has_results):
    if has_results:
        night.enter("Annie").say("Hana", "!award 6 Annie")
    night.say("Hana", "!end").say("Ann", "!leave").leave("Ann").say("Hana", "!new").enter("Annie")
    night.say("Hana", "!merge Annie Ann").say("Annie", "!join")
    assert "Ann" in night["panels"]
    assert "Ann" not in [person.name for person in night.leave("Annie").room.state.present.values()]


def test_nobody_is_merged_into_a_host(night):
    night.say("Hana", "!end").say("Ann", "!leave").leave("Ann").say("Hana", "!new")
    assert "is a host" in night.say("Hana", "!merge Ann Hana").lines("Hana")
    assert night.table("all")["Ann"] == 10


def test_someone_whom_no_world_could_put_out_is_heard_again_when_the_ban_is_lifted(night):
    assert "Bob" in night.say("Hana", "!ban Bob").say("Hana", "!unban Bob").say("Bob", "!join")["panels"]


def with_a_stream(tmp_path, **room):
    night = Night(tmp_path, worlds=("here", "stream"), **room)
    night.room.learn_of("stream", port.Abilities(whispers=False))
    return night.enter("Hana").send(port.Entered("1", "Viewer"), "stream").enter("Ann", "Bob")


def test_the_best_are_seated_first_after_a_party_and_a_streams_viewers_are_not(tmp_path):
    night = with_a_stream(tmp_path, evening=[SMALL | {"preset": "party"}, "mastermind"])
    night.say("Hana", "!start").say("Hana", "!award 3 Bob").say("Hana", "!end").lines()
    assert [each.name for each in night.wait(60).room.state.by_seat()] == ["Bob", "Ann"]
    assert "takes seat" not in night.lines()


def test_a_viewer_who_cracks_a_code_leaves_the_role_free(tmp_path):
    night = with_a_stream(tmp_path, game="codebreaker").say("Hana", "!start")
    night.send(port.Said("1", "".join(night.room.state.code)), "stream")
    assert (night.scores, night["master"]) == ({"Viewer": 1}, None)
    assert night.send(port.Said("1", "!start"), "stream")["phase"] == "guess"


def test_someone_on_a_phone_and_in_a_stream_gets_private_lines_on_the_phone(tmp_path):
    night = with_a_stream(tmp_path, game="codebreaker").say("Hana", "!merge Ann Viewer")
    night.lines("Ann")
    assert "!rules" in night.say("Ann", "!help").lines("Ann")


def test_moderators_reach_lines_under_an_earlier_name_and_people_of_an_earlier_game(tmp_path):
    night = with_a_stream(tmp_path, game="codebreaker").send(port.Said("1", "nasty"), "stream")
    night.say("Hana", "!names friendly").send(port.Retracted("1", "nasty"), "stream")
    assert port.TakeBack("Viewer", "nasty") in [command for _, command in night.mail]
    night.send(port.Left("1"), "stream").say("Hana", "!new!")
    assert "stream:1" not in night.room.state.people
    assert night.send(port.Retracted("1", banned=True), "stream").room.state.people["stream:1"].banned


@pytest.mark.parametrize(("game", "line"), [("mastermind", "hhfff"), ("codebreaker", "ABA from A B")])
def test_a_bare_code_that_its_world_has_not_shown_reaches_nobody_and_its_writer_is_told(tmp_path, game, line):
    night = Night(tmp_path, worlds=("here", "there"), game=game).seat("Ann", "Bob")
    if game == "mastermind":
        night.say("Ann", "!start")
    night.send(port.Said("Ann", line, unseen=True))
    assert line not in repr([mail for mail in night.mail if mail.world != "here"])
    assert "Only the game saw that line" in night.lines("Ann")
