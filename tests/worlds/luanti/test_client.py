"""Luanti's real client, on a virtual display."""

import asyncio
import sys

import pytest

from tests.support.daemons import Guest
from tests.support.web_players import amount
from tests.worlds.luanti.client import real_client
from tests.worlds.luanti.driver import PLACE
from tests.worlds.luanti.rooms import daemon_for
from tests.worlds.luanti.server import MEADOW, Server
from worldhost.worlds.luanti.world import CHAT_COLOURS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")


async def test_the_real_client_clicks_a_letter_and_reads_its_blue_clue(tmp_path):
    async def blue_in_the_chat():
        return amount((await client.grab()).crop((0, 0, 500, 200)), CHAT_COLOURS["blue"])

    async with (
        Server(tmp_path, **MEADOW) as server,
        daemon_for(server, board="world", settings={"min_players": 1, "ask_seconds": 900}) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
        Guest(daemon.address, "Ann") as ann,
        real_client(server, "Noor") as client,
        asyncio.timeout(200),
    ):
        word = daemon.rooms["main"].live.room.match.setup.board.words[0]
        ann.say("!join")
        await hana.hears("takes seat")
        hana.say("!start")
        hana.say(f"!reveal {word.start}")
        await hana.hears("The host reveals")
        before = await blue_in_the_chat()
        display = daemon.rooms["main"].live.room.display
        while not display.personal_of("luanti:Noor").notes:  # the client takes a while to load the wall
            await client.aim(PLACE.point((*hana.mirror.props[f"cube {word.start}"].at[:2], 0)))
            await client.press_button()
        while await blue_in_the_chat() <= before + 50:
            pass
        (await client.grab()).save(tmp_path / "clue.png")
        assert display.personal_of("luanti:Noor").notes == (f"{word.clue} ({word.question})",)
        assert not hana.lines(word.clue)
        assert server.faults() == []
