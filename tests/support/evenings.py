"""A finished game on a real daemon, with names and words that a page or a spreadsheet might take for code."""

import aiohttp

from tests.support.daemons import Guest, daemon_in
from tests.support.games import SMALL_BOARD

MARKUP = "<img src=x onerror=a()>"
FORMULA = "=1+1"


def lagoon(folder, server=None, **room):
    """A daemon with the small board, on which one player is enough and no timer runs out."""
    board = folder / "lagoon.yaml"
    text = SMALL_BOARD.read_text(encoding="utf-8").replace("City of canals", f"'{MARKUP}'")
    board.write_text(text.replace("A small lagoon", f"'{FORMULA} {MARKUP}'"), encoding="utf-8")
    settings = {"min_players": 1, "ask_seconds": 600, "priority_seconds": 600, **room.pop("settings", {})}
    return daemon_in(folder, server, board=str(board), settings=settings, **room)


def host_of(daemon, room="main"):
    return Guest(daemon.room_address(room), "Hana", key=daemon.gate.keys.host_key)


def console_api(daemon):
    """An HTTP session with the host key, for paths such as "rooms"."""
    headers = {"X-Host-Key": daemon.gate.keys.host_key}
    return aiohttp.ClientSession(f"{daemon.local_address}console/api/", headers=headers)


async def finish_a_game(daemon, **hello):
    """FORMULA wins with Venice, for 6. MARKUP gives it too late, and Zoë and he get 4 each."""
    address = daemon.room_address("main")
    async with (
        host_of(daemon) as host,
        Guest(address, FORMULA, **hello) as first,
        Guest(address, MARKUP, **hello) as second,
        Guest(address, "Zoë", **hello),
    ):
        first.say("!join")
        await first.hears("takes seat")
        host.say("!start")
        await first.hears("your turn")
        for line in ("1 13", "venice", "!pass"):
            first.say(line)
        await host.hears("passes")
        second.say("Venice!")
        await host.hears("Venice!")
        for line in (f"!award 4 {MARKUP}", "!award 6 Zoë", "!end"):
            host.say(line)
        await host.hears("Game over")
