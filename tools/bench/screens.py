"""Screens that watch one game. A delay runs from a player's line to the last byte that a screen gets of it.

They speak JSON and take compression, as a browser does. One of them inflates what it gets, to check it; the
others must get as many bytes.
"""

import json
import statistics
import time

from tools.bench.clients import Client, Clients
from tools.bench.moves import choices, end_turn
from tools.bench.running_game import PLAYERS, running_game, say
from worldhost.wire import messages as wire

_MOVE_SECONDS = 0.4
_HELLO = json.dumps({"t": "hello", "version": wire.VERSION, "screen": True, "wants": ["cue", "bulletin"]})


def ours(size: int, moves: int) -> dict[str, float]:
    delays, seconds = [], 0.0
    with running_game(PLAYERS + 1, offer_deflate=True) as (server, clients):
        players, host = clients[:PLAYERS], clients[PLAYERS]
        say(host, "!pause")  # or the first turn might run out while they come
        screens = [_screen(clients, inflates=number == 0) for number in range(size)]
        say(host, "!resume")
        for turn, (one, other) in enumerate(choices(moves)):
            clients.keep_alive()
            _settle(clients, screens if turn else [])
            clients.forget()
            before, sent = server.cpu, time.monotonic()
            say(players[turn % PLAYERS], f"{one} {other}")
            for sign in (f"cube {one}", f"cube {other}", '"t":"bulletin"'):
                clients.expect(sign.encode(), screens[:1])
            _settle(clients, screens)
            seconds += server.cpu - before
            delays += [screen.time_of(len(screen.got)) - sent for screen in screens]
            end_turn(clients, host, players[(turn + 1) % PLAYERS])
        return {
            "delay": statistics.quantiles(delays, n=100)[98] * 1000,
            "cpu": seconds / len(delays) * 1e6,
            "memory": server.megabytes,
        }


def _screen(clients: Clients, *, inflates: bool) -> Client:
    screen = clients.connect("/r/main/ws")
    screen.send(_HELLO)
    clients.expect(b'"t":"history"', [screen])
    if not inflates:
        screen.inflater = None
    return screen


def _settle(clients: Clients, screens: list[Client]) -> None:
    clients.read_until(time.monotonic() + _MOVE_SECONDS)
    for screen in screens:
        clients.wait_for(
            lambda screen=screen: screen.bytes >= screens[0].bytes, "all that the first screen got"
        )
