"""What the code games tell a newcomer, unasked."""

import pytest

from tests.support.games import Play
from tests.support.nights import Night
from worldhost.games.mastermind.tokens import MARK_LOOKS, MOST_TOKENS, SETS, looks


def titles(play):
    return {group.id: group.title for group in play.show.groups}


def sections(play):
    return {each.id: each.cards for each in play.show.bulletin.sections}


def breaking(**settings):
    return (
        Play("codebreaker", **settings)
        .enter("Hana", "Ann", "Bob", "Cy")
        .whisper("Ann", "!code XXXY3 from X Y 3 4")
    )


@pytest.mark.parametrize("tokens", [*SETS.values(), tuple(f"t{n}" for n in range(MOST_TOKENS))])
def test_no_token_looks_like_a_mark_or_like_another(tokens):
    symbols = [look.symbol for look in (*looks(tokens), *MARK_LOOKS.values())]
    assert len(set(symbols)) == len(symbols)


def test_marks_keep_their_signs_at_a_large_table():
    play, names = Play("mastermind", seat_on_entry=True, tokens="basic"), [f"G{n}" for n in range(20)]
    play.enter(*names).say("G0", "!start")
    for name in names:
        play.whisper(name, "!guess hhhhf")
    marks = [prop.face.text for prop in play.show.props if prop.id.endswith((" cell 6", " cell 7"))]
    assert {text[1:] for text in marks} == {"★", "◆"}


def test_mastermind_says_who_is_ready_whose_code_is_open_and_that_the_lowest_wins():
    play = Play.started("mastermind", max_rounds=2)
    code = play.room.match.game.secrets(play.room.state)[0].answer
    play.whisper("Ann", f"!guess {code}")
    assert [card.text for card in sections(play)["ready"]] == ["Ann"]
    assert [card.text for card in sections(play)["awaited"]] == ["Bob", "Cy"]
    assert titles(play)["code"] == "The code"
    assert sections(play)["fresh"][0].text == "Crack it in few guesses. The lowest total wins."
    play.say("Hana", "!skip")
    assert (titles(play)["code"], play.status[:12]) == ("Last round's code", "Round 2 of 2")


def test_code_breaker_says_which_code_this_is():
    assert breaking(rounds=3).status == "Code 1 of 3 · Crack Ann's code"


@pytest.mark.parametrize(
    ("line", "is_answered"),
    [("XXZY3", True), ("xxzy3", True), ("X Z Z Y 3", True), ("HELLO", False), ("foxxy", False)],
)
def test_a_guess_with_a_foreign_symbol_is_answered_and_chat_is_not(line, is_answered):
    assert ("is not offered" in breaking().say("Bob", line).lines("Bob")) == is_answered


def test_a_host_ends_an_endless_code_breaker_with_a_podium_and_it_counts_once(tmp_path):
    night = Night(tmp_path, game="codebreaker").enter("Hana", "Ann", "Bob")
    night.whisper("Ann", "!code XXY from X Y").say("Bob", "XXY").whisper("Bob", "!code ABA from A B")
    assert "The code was ABA" in night.say("Hana", "!end").lines()
    assert (night.show.bulletin.phase, night.status) == ("finale", "Bob wins!")
    best = night.journal.standings("all").rows[0]
    assert (best.name, best.wins, best.games) == ("Bob", 1, 1)
    assert night.say("Hana", "!start")["phase"] == "guess"


def test_a_players_score_says_that_the_lowest_wins():
    assert Play.started("mastermind").personal("Bob").score == "0 points · lowest wins"
