"""Guests and hosts read a friendly host's words, and none of the machinery's."""

import re
from pathlib import Path

import pytest

import worldhost
from tests.support.games import Play
from worldhost.port import Line
from worldhost.text import fluent
from worldhost.text.wording import words_in

PACKAGE = Path(worldhost.__file__).parent
DAEMON = re.compile(r"\b(daemon|dämon|démon|demonio|demone)s?\b", re.IGNORECASE)


def test_no_catalogue_and_no_rules_page_says_daemon():
    texts = {
        f"{path}: {key}": source.partition("=")[2]
        for path in PACKAGE.rglob("*.ftl")
        for key, source in fluent.entries(path.read_text("utf-8")).items()
    }
    pages = (*PACKAGE.rglob("rules.md"), *PACKAGE.rglob("table.md"))
    texts |= {str(path): path.read_text("utf-8") for path in pages}
    assert len(texts) > 5000
    assert [where for where, text in texts.items() if DAEMON.search(text)] == []


def test_a_place_is_an_ordinal():
    words = words_in("en", "table")
    places = [words("own_place", points=1, place=n).split()[-1] for n in (1, 2, 3, 5, 11, 12, 21, 113, 122)]
    assert places == ["1st", "2nd", "3rd", "5th", "11th", "12th", "21st", "113th", "122nd"]
    assert words_in("fr", "table")("own_place", points=2, place=1) == "2 points · 1re place"


def test_the_lobby_says_when_it_is_ready():
    play = Play("crosswords").enter("Ann").enter("Bob").enter("Cy").say("Ann", "!join").say("Bob", "!join")
    assert "We need at least 3 to join: 2 so far" in play.say("Ann", "!status").lines("Ann")
    assert "Ready to start" in play.say("Cy", "!join").say("Ann", "!status").lines("Ann")


def advice(play):
    return [card.text for each in play.show.bulletin.sections if each.id == "advice" for card in each.cards]


def test_the_screen_says_to_join_while_a_guest_can():
    play = Play("crosswords").enter("Hana", "Ann", "Bob").say("Ann", "!join")
    assert advice(play) == ["Press Join on your phone to play."]
    assert advice(play.say("Bob", "!join")) == []
    assert advice(Play("crosswords", preset="party").enter("Ann")) == []


@pytest.mark.parametrize(
    ("preset", "said"),
    [
        ("standard", ["Everyone else: type now too. It counts if Ann misses it."]),
        ("former", ["Everyone else: wait for the clock."]),
        ("class", []),
    ],
)
def test_the_screen_says_whether_the_others_may_answer(preset, said):
    assert advice(Play.started(preset=preset).say("Ann", "1 13")) == said


def test_a_card_is_won_for_whoever_has_answered_it_in_private():
    play = Play.started(answers="private").say("Ann", "1 13").whisper("Bob", "venice")
    assert (play.personal("Bob").won, play.personal("Cy").won) == ({"3": "Right!"}, {})
    assert play.wait(15).personal("Bob").won == {}


@pytest.mark.parametrize("game", ["crosswords", "codebreaker", "mastermind"])
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it"])
def test_the_list_of_commands_fits_a_phone(game, language):
    play = Play(game).enter("Ann").say("Ann", f"!language {language}")
    listed = play.say("Ann", "!help").lines("Ann").splitlines()[-1]
    assert listed.count("!") > 15
    assert len(listed) <= 8 * 45  # lines, of so many letters


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it"])
def test_twitchs_steps_name_the_party_as_the_console_does(language):
    def message(part, key):
        (path,) = PACKAGE.rglob(f"{language}/{part}.ftl")
        return fluent.entries(path.read_text("utf-8"))[key].partition("=")[2].strip()

    assert message("party", "preset_party") in message("twitch", "twitch_step_party")


@pytest.mark.parametrize("game", ["crosswords", "mastermind"])
def test_only_a_world_without_buttons_says_what_to_type_for_a_seat(game):
    play = Play(game).enter("Hana", "Ann", "Bob", "Cy", "Vi").say("Hana", "!start")
    for line in ("!start", "!leave", "hello"):
        assert "!join" in play.whisper("Vi", line).lines("Vi")
        play.whisper("Vi", line)
        assert all(
            each.routine for each in play.mail_to("Vi") if isinstance(each, Line) and "!join" in each.text
        )
    play.say("Ann", "!join").say("Bob", "!join").say("Cy", "!join").say("Hana", "!start").mail.clear()
    told = [
        each
        for each in play.whisper("Vi", "!leave").mail_to("Vi")
        if isinstance(each, Line) and not each.speaker
    ]
    assert [(each.text, each.routine) for each in told] == [
        ("You have no seat.", False),
        ("Type !join to play.", True),
    ]
