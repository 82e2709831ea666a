"""Random games, and what must hold in all of them."""

import logging
from random import Random

import pytest
from msgspec import json, structs

from tests.support.games import SMALL_BOARD, Play
from worldhost.games.crosswords.game import GAME
from worldhost.games.table.match import replay
from worldhost.games.table.scoreboard import PANELS
from worldhost.store.journal import Journal

BOARD = GAME.read_board(SMALL_BOARD)
GUESTS = ["Ann", "Bob", "Cy", "Vi"]
HOST_LINES = [
    "!pause",
    "!resume",
    "!resume",
    "!auto",
    "!assist",
    "!skip",
    "!hint",
    "!next",
    "!next",
    "!time +1",
]


@pytest.fixture(autouse=True)
def no_fault_is_logged(caplog):
    yield
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


def anything(play, rng):
    name = rng.choice([play["turn"] or "Ann", *GUESTS])
    cube, other = rng.randint(0, 37), rng.randint(1, 36)
    pair = rng.choice(BOARD.pictures).cubes
    acts = {
        lambda: play.say(name, f"{cube} {other}"): 8,
        lambda: play.say(name, f"{pair[0]} {pair[1]}"): 2,
        lambda: play.say(name, str(cube)): 4,
        lambda: play.say(name, rng.choice(BOARD.words).answer): 2,
        lambda: play.say(
            name, rng.choice(["pass", "!join", "!join", "!leave", "!clues", "!status", "!wall"])
        ): 3,
        lambda: play.click(name, f"cube {cube}"): 1,
        lambda: play.say("Hana", rng.choice([*HOST_LINES, f"!reveal {cube}"])): 2,
        lambda: play.click("Hana", rng.choice([*play.personal("Hana").glow, f"cube {cube}", "clock"])): 4,
        lambda: play.leave(rng.choice([*GUESTS, "Hana"])): 0.5,
        lambda: play.enter(rng.choice([*GUESTS, "Hana"])): 3,
        lambda: play.wait(rng.choice([0.1, 2, 5, 20, 61])): 6,
    }
    rng.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize("seed", range(40))
def test_the_books_balance_and_the_journal_replays(seed, tmp_path):
    rng = Random(seed)
    play = Play.started(preset=rng.choice(["standard", "former", "brisk"]), seats=rng.choice([3, 10]))
    state = play.room.state
    while not state.over:
        anything(play, rng)
        solved_cubes = sum(len(state.wall.cubes[question]) for question in state.solved)
        assert sum(state.scores.values()) == solved_cubes + 6 * len(state.paired) // 2
        assert sorted([*state.hidden, *state.tiles]) == list(range(1, 37))
        panels = [prop.face.colour for id, prop in play.room.display.props.items() if id.startswith("seat")]
        assert panels.count(PANELS["yellow"]) + panels.count(PANELS["green"]) <= 1
        assert not state.held or state.phase in ("reveal", "priority")
    assert len(play["shown"]) == 36
    written = Journal(tmp_path / "journal")
    written.write(play.records, play.now)
    written.close()
    saved = Journal(tmp_path / "journal").saved
    assert replay(saved.setup, saved.history) == state


def other_secrets():
    """The same wall but for its lower half: other words, in other places, and other pictures."""
    words = {word.question: word for word in BOARD.words}
    words[1] = structs.replace(
        words[1], answer="Murano", clue="Glass", start=31, direction="E", colour="#123456"
    )
    words[2] = structs.replace(words[2], answer="Ox", clue="A beast")
    anchor, bell = (
        structs.replace(pair, face=face)
        for pair, face in zip(BOARD.pictures[1:], ("anchor", "bell"), strict=True)
    )
    pictures = (
        BOARD.pictures[0],
        structs.replace(anchor, cubes=(20, 30)),
        structs.replace(bell, cubes=(26, 29)),
    )
    return structs.replace(BOARD, words=tuple(words.values()), pictures=pictures)


@pytest.mark.parametrize("seed", range(20))
def test_boards_that_differ_only_in_what_is_hidden_send_the_same_bytes(seed):
    def traffic(board):
        rng, play = Random(seed), Play("crosswords", board).enter("Hana", *GUESTS)
        for name in GUESTS[:3]:
            play.say(name, "!join")
        play.say("Hana", "!start")
        for _ in range(60):
            name = rng.choice([play["turn"] or "Ann", *GUESTS])
            choice = f"{rng.randint(1, 18)} {rng.randint(1, 18)}"
            answer = rng.choice(["venice", "doge", "murano", "po", "ox", "cadoro"])
            play.say(name, rng.choice([choice, answer, f"!clue {rng.randint(1, 36)}", "!clue q1", "!wall"]))
            play.click(name, f"cube {rng.randint(1, 36)}").wait(rng.choice([1, 6]))
        assert play["shown"]
        return json.encode(play.mail)

    assert traffic(BOARD) == traffic(other_secrets())


def test_a_held_answer_changes_no_byte_that_is_sent():
    def traffic(guess):
        play = Play.started().say("Ann", "1 15").say("Bob", guess).say("Cy", guess).wait(19).enter("Di")
        return json.encode(play.mail)

    assert traffic("venice") == traffic("verona")
