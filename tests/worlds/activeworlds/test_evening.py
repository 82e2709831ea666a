"""An evening with teams and private answers, through the stand-in library."""

from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from tests.worlds.activeworlds.standin import HOST

CLASS = {"answers": "private", "ask_seconds": 300, "priority_seconds": 300}
EVENING = [{"board": str(SMALL_BOARD), "settings": CLASS}, "codebreaker"]
TEAMS = {"teams": ["Red", "Blue"], "seat_on_entry": True, "min_players": 2}


async def test_an_evening_from_a_private_answer_to_its_podium(universe):
    async def step(act, line, reply):
        act(line)
        await until(lambda: ann.heard(reply) and screen.lines(reply))
        await until(lambda: universe.is_settled_with(len(screen.mirror.props)))

    hana, ann, bob = universe.come("Hana", HOST), universe.come("Ann"), universe.come("Bob")
    files = {"library": str(universe.path), "password_file": str(universe.folder / "password.txt")}
    worlds = {"activeworlds": universe.written_settings(**files)}
    async with (
        daemon_in(universe.folder, board="venice", settings=TEAMS, evening=EVENING, worlds=worlds) as daemon,
        Guest(daemon.address, "", screen=True) as screen,
    ):
        await until(lambda: ann.heard("Bob takes seat"))
        await step(hana.say, "!start", "Ann, your turn")
        await step(ann.say, "1 13", "whisper them")
        await step(ann.whisper, "venice", "Someone has (3)!")
        assert not bob.heard("Venice") + screen.lines("enice")
        await step(hana.say, "!end", "Evening points: 1. Ann 10")
        await step(hana.say, "!start", "The computer has set a code")
        await step(hana.say, "!end", "Red wins the evening!")
    assert universe.state.cells_full == 0
