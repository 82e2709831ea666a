"""Rule G7: games that differ only in their secrets send guests and screens the same bytes.

Each shipped language has a guest, and one of the guests is a bot, which gets the views as well.
"""

from random import Random

import pytest
from msgspec import json, structs

from tests.games.crosswords.test_invariants import BOARD, other_secrets
from tests.support.games import Play
from tests.support.nights import SMALL, Night
from worldhost import port
from worldhost.errors import UserError
from worldhost.games.codebreaker import views as codebreaker
from worldhost.games.crosswords import answering
from worldhost.games.crosswords import views as crosswords
from worldhost.games.crosswords.game import GAME
from worldhost.games.mastermind.game import GAME as MASTERMIND
from worldhost.store import replays
from worldhost.text.languages import available
from worldhost.text.wording import Texts, phrase

PLAYERS = ("Ann", "Bob", "Cy")
TEAMS = {"teams": ["Red", "Blue"]}
CLASS = {"answers": "private"}
ASKED = ("!clue q3", "!status", "!score", "!help", "!clues", "!wall", "!rows", "!team", "!evening", "!top")


def started(game="crosswords", board=None, **settings):
    """Hana hosts. Ann, Bob and Cy are seated, and Vi visits."""
    play = Play(game, board, **settings).enter("Hana", *PLAYERS, "Vi")
    play.send(port.Entered("Bot", "Bot", bot=True))
    for language in available():
        play.send(port.Entered(language, f"Guest {language}", language=language))
    for name in PLAYERS:
        play.say(name, "!join")
    return play if game == "codebreaker" else play.say("Hana", "!start")


def traffic(play, *knowing):
    """All but what only the host and those in the know get, after others have asked around and come late."""
    for name in ("Bot", *available()):
        for line in ASKED:
            play.whisper(name, line)
    play.enter("Late").send(port.WorldUp())
    return [
        json.encode(command)
        for _, command in play.mail
        if getattr(command, "to", None) not in ("Hana", *knowing)
    ]


def translated(board):
    words = (
        structs.replace(word, clues=tuple((tag, f"{word.clue} ({tag})") for tag in available()))
        for word in board.words
    )
    return structs.replace(board, words=tuple(words))


def upper_half_played(board, **settings):
    """Nothing of questions 1 and 2 is shown, and only one pair of pictures."""
    rng, play = Random(1), started("crosswords", translated(board), **settings)
    play.say("Ann", "1 15").say("Hana", "!award 6 Bob")
    for _ in range(20):
        name, cube = rng.choice([*PLAYERS, "Vi", "de"]), rng.randint(1, 36)
        answer = rng.choice(["venice", "venise", "doge", "murano", "muranno", "po", "ox", "cadoro"])
        play.say(play["turn"] or "Ann", f"{rng.randint(1, 18)} {rng.randint(1, 18)}")
        play.say(name, answer).whisper(name, answer).click(name, f"cube {cube}").say(name, "!clue q1")
        play.click("Hana", rng.choice([*play.personal("Hana").glow, "clock"])).wait(rng.choice([2, 9]))
    assert (play["solved"] != [], play.room.state.running) == (True, True)
    return traffic(play)


@pytest.mark.parametrize("settings", [TEAMS, CLASS | TEAMS, {"mode": "assisted"}], ids=str)
def test_nothing_tells_of_hidden_words_and_pictures(settings):
    assert upper_half_played(BOARD, **settings) == upper_half_played(other_secrets(), **settings)


def party_played(board):
    """One round opens Venice and Doge, and then cubes are chosen for the next."""
    play = started("crosswords", translated(board), preset="party", **TEAMS).say("Ann", "1 15").wait(8)
    play.room.echoed.add("here")
    for line in ("venise", "venice", "murano", "muranno", "po", "ox", "cadoro", "!clue q1", "doge"):
        play.say("Bob", line).whisper("de", line).wait(2.5)
    assert (play.say("Cy", "25 36")["phase"], play["solved"]) == ("choose", [3, 6])
    return traffic(play)


def test_nothing_in_a_party_tells_of_hidden_words_and_pictures():
    assert party_played(BOARD) == party_played(other_secrets())


def said_in_a_party(choice, line):
    play = started(preset="party", **TEAMS)
    play.room.echoed.add("here")
    play.say("Bob", choice).say("Ann", "1 15").say("Cy", "1 15").wait(8)
    return traffic(play.say("Bob", line).wait(2), "Bob")


def test_a_party_shows_the_others_neither_a_choice_nor_an_answer():
    assert said_in_a_party("7 36", "venise") == said_in_a_party("25 12", "is it doge?")
    assert b"venice" not in b"".join(said_in_a_party("7 36", "venice")).lower()


def answered_out_of_turn(name, line, **settings):
    return traffic(started(**settings).say("Ann", "1 15").say(name, line).say(name, line).wait(19))


@pytest.mark.parametrize("settings", [{}, TEAMS, {"preset": "former"}], ids=str)
@pytest.mark.parametrize("name", ["Bob", "Vi"])
def test_a_held_or_void_answer_gives_no_sign_even_to_whoever_gave_it(name, settings):
    right, nearly, wrong = (
        answered_out_of_turn(name, line, **settings) for line in ("venice", "venise", "x y")
    )
    assert right == nearly == wrong


def whispered_in_class(name, line, *, first=False):
    play = started(**CLASS, **TEAMS).say("Ann", "1 15")
    if not first:
        play.whisper("Ann", "venice")
    return traffic(play.wait(1).whisper(name, line).wait(13), name)


@pytest.mark.parametrize("name", ["Bob", "Vi"])
def test_a_whisper_shows_the_others_only_that_a_window_opens(name):
    assert whispered_in_class(name, "venice") == whispered_in_class(name, "venise")
    assert whispered_in_class(name, "venise", first=True) == whispered_in_class(name, "rome", first=True)
    opened = whispered_in_class(name, "venice", first=True)
    assert opened != whispered_in_class(name, "rome", first=True)
    assert b"venice" not in b"".join(opened).lower()


def code_breaker(code, clicked):
    play = started("codebreaker", review="master", **TEAMS).whisper("Ann", f"!code {code} from X Y 3 4 tell")
    play.click("Cy", clicked).say("Bob", "XX433").say("Ann", "!mark").say("Ann", "!mycode")
    return traffic(play.say("Vi", "XXXY3").whisper("Bob", "!hint").wait(60), "Ann", "Cy")


def test_nothing_tells_of_a_code_or_whether_a_waiting_guess_is_it():
    assert code_breaker("XXXY3", "symbol 1") == code_breaker("XXYX3", "symbol 2")


def mastermind(code, card, **settings):
    play = started("mastermind", **settings).whisper("Ann", f"!code {code}").whisper("Cy", f"!guess {card}")
    return traffic(play.click("Cy", "spot 1").whisper("Bob", "!hint").wait(60), "Ann", "Cy")


@pytest.mark.parametrize("settings", [{}, TEAMS], ids=str)
def test_nothing_tells_of_the_makers_code_or_of_a_card_before_it_turns(settings):
    assert mastermind("nfhnh", "nfhnh", **settings) == mastermind("hhnnf", "fffff", **settings)


def test_a_running_game_has_no_result_replay_or_report(tmp_path):
    night = Night(tmp_path, evening=[SMALL | {"preset": "class"}] * 2).enter("Hana", "Ann")
    night.say("Hana", "!start").say("Hana", "!end").say("Hana", "!start").say("Ann", "1 15")
    assert night.whisper("Ann", "venice").wait(20).room.display.bulletin.result == ""
    for read in (replays.story, replays.finale, replays.report):
        assert read(night.journal.path, 1)
        with pytest.raises(UserError):
            read(night.journal.path, 2)


def test_the_replay_of_a_game_without_an_end_keeps_the_open_code(tmp_path):
    night = Night(tmp_path, game="codebreaker").enter(*PLAYERS).whisper("Ann", "!code XXY from X Y")
    night.say("Bob", "XXY").whisper("Bob", "!code KQ7KQ from K Q 7")
    night.enter("Hana").say("Hana", "!score Cy +1")
    assert "KQ7KQ" not in "".join(replays.story(night.journal.path, 1)).replace(" ", "")
    state = replays.finale(night.journal.path, 1)[1]
    assert json.encode(tuple("KQ7KQ")) not in json.encode(codebreaker.public(state))


def test_the_comparison_covers_all_that_is_sent_and_every_language():
    play = started("crosswords", translated(BOARD), **TEAMS).say("Ann", "1 15").say("Ann", "venice")
    traffic(play)
    kinds = {type(command) for _, command in play.mail}
    assert kinds >= {port.ShowBulletin, port.PlayCue, port.ShowTag, port.ShowView, port.Reset}
    for kind in (port.Line, port.ShowHud, port.PlayCue):
        tags = {tag for _, each in play.mail if isinstance(each, kind) for tag in each.translations}
        assert tags == set(available()) - {"en"}
    assert all(f"City of canals ({tag})" in play.lines(tag) for tag in set(available()) - {"en"})


def test_it_notices_a_leak_in_one_languages_clue(monkeypatch):
    def give_clue(step, person, question):
        hidden = step.state.wall.words[2].answer
        step.tell(person, "clue", clue=Texts("", {"de": hidden}), question=question)

    monkeypatch.setattr(answering, "give_clue", give_clue)
    assert upper_half_played(BOARD) != upper_half_played(other_secrets())


def test_it_notices_a_sign_of_a_held_answer(monkeypatch):
    def public(state):
        return structs.replace(crosswords.public(state), windows=tuple(state.held))

    monkeypatch.setattr(type(GAME), "public", staticmethod(public))
    assert answered_out_of_turn("Vi", "venice") != answered_out_of_turn("Vi", "verona")


def test_it_notices_a_code_in_a_status(monkeypatch):
    monkeypatch.setattr(
        type(MASTERMIND), "status", lambda _, state, now: [phrase("your_code", code=str(state.code))]
    )
    assert mastermind("nfhnh", "fffff") != mastermind("hhnnf", "fffff")
