"""Moves in one room. A delivery is everything that one client gets because of one move.

Both servers are offered compression, as a browser offers it. boardgame.io declines.
"""

import contextlib
import json
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from tools.bench.clients import Client, Clients
from tools.bench.running_game import FIVE_LANGUAGES, ONE_LANGUAGE, PLAYERS, running_game, say
from tools.bench.servers import Server, load_board, peer
from worldhost.games.crosswords.board import neighbours

_MOVE_SECONDS = 0.08  # all that the server does for so long is put down to the move
_SKIP_SECONDS = 0.03
_FIRST_MOVES = 10  # are not counted, since a message is compiled at its first use
_SETTLING_SECONDS = 0.5  # until the guests' entry is on the disk


def ours(size: int, moves: int) -> dict[str, float]:
    return _side_by_side(size, moves, ONE_LANGUAGE)[0]


def languages(size: int, moves: int) -> dict[str, float]:
    one, five = _side_by_side(size, moves, ONE_LANGUAGE, FIVE_LANGUAGES)
    return {"cpu in one": one["cpu"], "cpu in five": five["cpu"]}


def _side_by_side(size: int, moves: int, *crowds: Sequence[str]) -> list[dict[str, float]]:
    """A daemon for each crowd's languages. They take turns move by move, so that noise falls on all alike.

    A player names two cubes. Between moves, and not counted, the host ends the turn.
    """
    with contextlib.ExitStack() as stack:
        games = [
            (*stack.enter_context(running_game(size, offer_deflate=True, languages=spoken)), [])
            for spoken in crowds
        ]
        games[-1][1].read_until(time.monotonic() + _SETTLING_SECONDS)
        for turn, (one, other) in enumerate(choices(_FIRST_MOVES + moves)):
            signs = [f"cube {one}", f"cube {other}", "chat", "status"]
            for server, clients, costs in games:
                clients.keep_alive()
                move = partial(say, clients[turn % PLAYERS], f"{one} {other}")
                costs.append(_cost(server, clients, move, signs))
                end_turn(clients, clients[-1], clients[(turn + 1) % PLAYERS])
    return [_means(costs[_FIRST_MOVES:]) for _, _, costs in games]


def end_turn(clients: Clients, host: Client, next_player: Client) -> None:
    next_player.forget()
    say(host, "!skip")
    clients.expect(b"your_move", [next_player])
    clients.read_until(time.monotonic() + _SKIP_SECONDS)


def boardgame(size: int, moves: int) -> dict[str, float]:
    with peer("boardgame.cjs") as server, Clients(server.port, offer_deflate=True) as clients:
        for number in range(size):
            client = clients.connect("/socket.io/?EIO=4&transport=websocket")
            client.send("40/wall,")
            clients.expect(b"40/wall,", [client])
            client.send(_event("sync", "match", "0" if number == 0 else None, None, 2))
            clients.expect(b'"sync"', [client])

        def move(state: int) -> None:
            action = {
                "type": "MAKE_MOVE",
                "payload": {"type": "turn", "args": [state % 256], "playerID": "0"},
            }
            clients[0].send(_event("update", action, state, "match", "0"))

        warm_up = 4 * moves  # for the JIT compiler
        for state in range(warm_up):
            move(state)
            clients.expect(f'"_stateID":{state + 1}}}'.encode())
        return _means(
            [
                _cost(server, clients, lambda state=state: move(state), [f'"_stateID":{state + 1}}}'])
                for state in range(warm_up, warm_up + moves)
            ]
        )


def _cost(
    server: Server, clients: Clients, move: Callable[[], None], signs: list[str]
) -> tuple[float, float]:
    """Seconds of CPU and bytes, for each client. Every one of them must get all the signs."""
    clients.forget()
    before = server.cpu
    move()
    clients.read_until(time.monotonic() + _MOVE_SECONDS)
    for sign in signs:
        clients.expect(sign.encode())
    return (server.cpu - before) / len(clients), statistics.mean(client.bytes for client in clients)


def _means(costs: list[tuple[float, float]]) -> dict[str, float]:
    seconds, size = map(statistics.mean, zip(*costs, strict=True))
    return {"cpu": seconds * 1e6, "bytes": size}


def choices(moves: int) -> list[tuple[int, int]]:
    cubes = Random(1).sample(range(1, 257), 256)
    blank = load_board().blank
    pairs = zip(cubes[::2], cubes[1::2], strict=True)
    return [pair for pair in pairs if blank not in pair and pair[0] not in neighbours(pair[1], 16)][:moves]


def _event(*parts: object) -> str:
    return f"42/wall,{json.dumps(parts)}"
