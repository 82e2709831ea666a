"""Every prompt is true, and doing just what it says works, whatever state a game is in."""

import logging
import re
from itertools import cycle
from random import Random

import pytest

from tests.support.games import SCENE, Play
from tests.support.pseudo import unworded
from worldhost.games.crosswords.board import neighbours
from worldhost.games.registry import words_for
from worldhost.games.table.match import Match
from worldhost.text.catalogue import PSEUDO

ROOMS = [
    ("crosswords", {"mode": "assisted"}),
    ("crosswords", {"preset": "former", "min_players": 2}),
    ("crosswords", {"preset": "class", "start": "host"}),
    ("crosswords", {"teams": ["Red", "Blue"], "break_seconds": 60}),
    ("crosswords", {}),
    ("codebreaker", {}),
    ("codebreaker", {"review": "master", "start": "host", "rounds": 2}),
    ("mastermind", {}),
    ("mastermind", {"teams": ["Red", "Blue"], "max_cards": 2, "max_rounds": 2}),
]
rooms = pytest.mark.parametrize(("game", "settings"), ROOMS)


@pytest.fixture(autouse=True)
def no_fault_is_logged(caplog):
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def moments(game, settings, count):
    for seed in range(3):
        play, rng = Play.started(game, **settings), Random(seed)
        for _ in range(count):
            yield play.at_random(rng, 4)


def staged(play, language="en"):
    match = play.room.match
    return match.game.staging(SCENE, words_for(match.game, language, match.setup.settings))


def check_up_to_date(play):
    match = play.room.match
    fresh, staging = Match(match.setup, Random(0), match.history).state, staged(play)
    assert {prop.id: prop for prop in staging.show(match.game.public(fresh)).props} == play.room.display.props
    for person in fresh.present.values():
        assert staging.personal(match.game.private(fresh, person)) == play.room.display.personal_of(person.id)


def orders(personal, state, person):
    """The lines and clicks that a prompt asks for, each with whether it must change the game."""
    prompt = personal.prompt
    for command in re.findall(r"!code \w+ from [\w ]*\d|!(?!code)\w+", prompt):
        yield [("whisper", command)], True
    for button in personal.buttons:
        yield [("whisper", button.line)], False
    if personal.pick:
        first = state.kept or min(state.hidden)
        apart = sorted(state.hidden - {first, *neighbours(first, state.board.size)})[:1]
        yield [("say", " ".join(map(str, [first, *apart][2 - personal.pick.count :])))], True
    if re.search("type (an|the) answer|[Ww]hisper (the answer|your answers)", prompt):
        assert state.open_questions
        for question in state.open_questions - state.given.keys():
            if person.id not in [*state.held.get(question, ()), *state.windows.get(question, (0, ()))[1]]:
                yield [("whisper" if personal.whisper else "say", state.wall.words[question].answer)], True
    if found := re.search(r"Type (\d+) symbols", prompt):
        yield [("say", state.puzzle.symbols[0] * int(found[1]))], True
    if "click five tokens" in prompt:
        yield [*[("click", "token 1")] * 5, ("click", "ready")], True
    if personal.glow:
        yield [("click", personal.glow[0])], True


@rooms
def test_following_a_prompt_or_a_button_works(game, settings):
    followed = 0
    for play in moments(game, settings, 30):
        match, at = play.room.match, play.room.clock.at(play.now)
        for person in match.state.present.values():
            personal = staged(play).personal(match.game.private(match.state, person))
            assert not (person.muted and personal.buttons)
            for moves, must_act in () if person.muted else orders(personal, match.state, person):
                fork = Match(match.setup, Random(0), match.history)
                who = fork.state.people[person.id]
                for kind, text in moves:
                    step = (
                        fork.click(at, who, text)
                        if kind == "click"
                        else fork.hear(at, who, text, public=kind == "say")
                    )
                    refusals = [notice.phrase.key for notice in step.notices if notice.colour == "red"]
                    assert (personal.prompt, text, refusals) == (personal.prompt, text, [])
                    assert step.facts or step.requests or not must_act, personal.prompt
                followed += 1
    assert followed > 100


def test_a_code_masters_prompt_follows_the_only_guesser_out_and_in():
    play = Play("codebreaker").enter("Ann", "Bob").whisper("Ann", "!code ABA from A B").say("Bob", "AAA")
    assert play.leave("Bob").personal("Ann").prompt.startswith("Nobody else is here")
    assert "Nobody else is here" in play.say("Ann", "!help").lines("Ann")
    assert play.enter("Bob").personal("Ann").prompt == "The others are guessing."


def test_the_next_game_is_not_offered_once_the_one_who_waited_for_it_has_gone():
    play = Play.started(seats=3).say("Vi", "!join").say("Hana", "!end").leave("Hana").wait(10).leave("Cy")
    assert play.personal("Ann").prompt == "Start the next game when you like."
    assert play.leave("Vi").personal("Ann").prompt == "We need a few more players to start."


def test_a_latecomer_to_masterminds_last_round_is_promised_no_other():
    play = Play("mastermind").enter("Ann").say("Ann", "!join").say("Ann", "!start").enter("Bob")
    told = play.say("Bob", "!join").whisper("Bob", "!guess fffff").say("Bob", "!help").lines("Bob")
    assert (told.count("the last round"), "next round" in told) == (3, False)
    assert "the last round" in play.personal("Bob").prompt


@pytest.mark.parametrize(
    ("game", "secret", "chat"),
    [
        ("codebreaker", "Code: KQ7KQ", "what a code"),
        ("mastermind", "code f f h n f", "guess what"),
    ],
)
def test_a_secret_command_without_its_mark_is_held_back_and_talk_is_not(game, secret, chat):
    play = Play(game).enter("Ann", "Bob").say("Ann", "!join").say("Bob", "!join")
    play.whisper("Ann", "!code ABA from A B" if game == "codebreaker" else "!start").whisper(
        "Ann", "!code fffff"
    )
    match = play.room.match
    ann = match.state.people["here:Ann"]
    assert (match.holds_back(ann, secret), match.holds_back(ann, chat)) == (True, False)


@rooms
def test_nobody_is_left_with_an_outdated_prompt_or_scoreboard(game, settings):
    for play in moments(game, settings, 60):
        check_up_to_date(play)


@rooms
def test_nor_while_guests_come_and_go_in_the_lobby(game, settings):
    play, rng = Play(game, **settings), Random(1)
    for _ in range(120):
        name = f"Guest {rng.randrange(rng.choice((3, 12)))}"
        rng.choice((play.enter, play.leave, lambda name: play.say(name, "!join")))(name)
        check_up_to_date(play)


@rooms
def test_all_that_is_staged_comes_from_the_catalogue(game, settings, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    texts = set()
    for play in moments(game, settings, 20):
        match, staging = play.room.match, staged(play, PSEUDO)
        show = staging.show(match.game.public(match.state))
        own = [
            staging.personal(match.game.private(match.state, each)) for each in match.state.present.values()
        ]
        for part in (show, *own):
            texts |= {text for prop in part.props for text in (prop.face.text, prop.label)}
            texts |= {group.title for group in part.groups}
        for each in own:
            texts |= {each.prompt, each.score, *each.notes, *(button.label for button in each.buttons)}
        for section in show.bulletin.sections:
            texts |= {section.title, *(text for card in section.cards for text in (card.text, card.detail))}
    board = match.setup.board
    given = " ".join(
        ["Ann Bob Cy Vi Hana Red Blue", *(f"{w.answer} {w.clue}" for w in (board.words if board else ()))]
    )
    left = {word for text in texts for word in re.findall(r"[^\W\d]{3,}", unworded(text).lower())}
    assert left - set(re.findall(r"\w+", given.lower())) == set()


@pytest.mark.parametrize("settings", [{}, {"preset": "class"}], ids=str)
def test_each_solution_reaches_those_who_only_watch_read_or_chat(settings):
    play = Play.started(**settings).enter("Watcher", "Reader", "Talker").say("Talker", "hello")
    state = play.room.state
    for cubes in state.wall.cubes.values():
        play.say("Hana", f"!reveal {cubes[0]}")
    for question in state.wall.words:
        play.click("Reader", f"question {question}").wait(2)
    assert play.personal("Reader").notes
    for name, question in zip(cycle(["Vi", "Bob", "Cy"]), state.wall.words):
        play.say("Hana", f"!award {question} {name}").wait(16 if settings else 0)  # a class may answer too
        assert question in state.solved
        for person in state.present.values():
            wanted = staged(play).personal(play.room.match.game.private(state, person))
            assert play.room.display.personal_of(person.id) == wanted, person.name
