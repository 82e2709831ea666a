"""An evening with teams and private answers, on a real server."""

import re

from tests.support.daemons import Guest, until
from tests.support.games import SMALL_BOARD
from tests.worlds.luanti.rooms import daemon_for, same_wall

CLASS = {"answers": "private", "ask_seconds": 300, "priority_seconds": 300}
EVENING = [{"board": str(SMALL_BOARD), "settings": CLASS}, "codebreaker"]
TEAMS = {"teams": ["Red", "Blue"], "seat_on_entry": True, "min_players": 2}


async def test_an_evening_from_a_private_answer_to_its_podium(server):
    async with (
        daemon_for(server, board="venice", settings=TEAMS, evening=EVENING) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
    ):
        ann = await server.join("ann")
        await ann.hears("ann takes seat")
        bob = await server.join("bob", language="de")
        await ann.hears("bob takes seat")
        await until(lambda: "Zeiger: Mit ihm" in bob.inventory)
        hana.say("!start")
        await until(lambda: "Your turn" in ann.hud())
        await ann.say("1 13")
        await ann.hears("City of canals")
        await ann.say("Verona")  # without /game
        await ann.hears("Not that one")
        await ann.say("venice")
        await bob.hears("Jemand hat (3)!")
        assert not re.search(b"(?i)verona|venice", bob.received())
        assert not hana.lines("Verona")
        hana.say("!end")
        await bob.hears("Abendpunkte: 1. ann 10, 2. bob 1.")
        await same_wall(bob, lambda: hana.mirror.props)

        hana.say("!start")
        await until(lambda: "type 5 symbols" in ann.hud())
        await ann.say("aloud again")
        await bob.hears("<ann> aloud again")
        hana.say("!end")
        await until(lambda: "Red gewinnt den Abend!" in bob.hud())
        await same_wall(bob, lambda: hana.mirror.props)
