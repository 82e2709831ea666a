"""A party on sockets. In each round everyone chooses within five seconds, and then answers within five.

A delay runs from a player's answer to its confirmation. CPU and bytes are those of whole rounds.
"""

import statistics
import time
from random import Random

from tools.bench.clients import Client, Clients
from tools.bench.running_game import running_game, say
from tools.bench.servers import load_board
from worldhost.games.crosswords.board import cubes_of

_SECONDS = 5
_CONFIRMED = b"Right! You have"


def ours(size: int, rounds: int) -> dict[str, float]:
    board, delays, rng = load_board(), [], Random(1)
    words = [word for word in board.words if len(cubes_of(word, board.size)) >= 6][:rounds]
    seconds = sent_bytes = 0
    with running_game(size + 1, offer_deflate=True, party=True) as (server, clients):
        players = clients[:-1]
        for word in words:
            first, _, third, *_ = cubes_of(word, board.size)  # of one word, so that a round has no other
            clients.forget()
            before = server.cpu
            _all_say(clients, rng.sample(players, size), f"{first} {third}")
            clients.expect(f"({word.question}): ".encode(), players)
            sent = _all_say(clients, rng.sample(players, size), word.answer)
            clients.expect(f": {size} got it".encode(), players)  # so none was lost
            seconds += server.cpu - before
            sent_bytes += sum(player.bytes for player in players)
            delays += [each.time_of(each.got.index(_CONFIRMED) + 1) - at for each, at in sent.items()]
    return {
        "delay": statistics.quantiles(delays, n=100)[98] * 1000,
        "cpu": seconds / len(delays) * 1000,
        "bytes": sent_bytes / len(delays) / 1000,
    }


def _all_say(clients: Clients, players: list[Client], line: str) -> dict[Client, float]:
    """One after another, evenly spread. Returns when each did."""
    clients.keep_alive()
    began, sent = time.monotonic(), {}
    for index, player in enumerate(players):
        clients.read_until(began + _SECONDS * index / len(players))
        sent[player] = time.monotonic()
        say(player, line)
    return sent
