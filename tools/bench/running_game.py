"""A real daemon with one running game, and thin clients in it."""

import contextlib
from collections.abc import Iterator
from itertools import count

import msgspec

from tools.bench.clients import Client, Clients
from tools.bench.servers import BOARD, Server, worldhost
from worldhost.wire import messages as wire

PLAYERS = 10
_line_numbers = count(1)


@contextlib.contextmanager
def running_game(size: int, *, offer_deflate: bool = False) -> Iterator[tuple[Server, Clients]]:
    """The first clients are the players, the last is a host, and the others are visitors."""
    with (
        worldhost({"main": {"board": BOARD}}) as server,
        Clients(server.port, offer_deflate=offer_deflate) as clients,
    ):
        for number in range(size):
            client = clients.connect("/r/main/ws")
            hello = wire.Hello(wire.VERSION, f"Guest {number}", key=server.key * (number == size - 1))
            client.send(msgspec.msgpack.encode(hello))
            clients.expect(b"yours", [client])
            if number < PLAYERS:
                say(client, "!join")
                clients.expect(b"takes seat", [client])
        say(clients[-1], "!start")
        clients.expect(b"your turn")
        yield server, clients


def say(client: Client, text: str) -> None:
    client.send(msgspec.msgpack.encode(wire.Say(text, next(_line_numbers))))
