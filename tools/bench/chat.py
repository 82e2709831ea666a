"""Chat in one room. A delivery is one line reaching one client, and all must arrive, once and in order."""

import contextlib
import json
import re
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from http.client import HTTPConnection

import msgspec

from tools.bench.clients import Client, Clients
from tools.bench.running_game import ONE_LANGUAGE, PLAYERS, running_game, say
from tools.bench.servers import Server, peer

_LINE = "#{:05}# I think it could be a river, or else a very long canal?!!!"  # 65 bytes
_MARK = re.compile(rb"#(\d{5})# I think")
_PAUSE_SECONDS = 0.2  # so that one rate's lines do not queue behind the last's
_JOIN_ROOM, _ROOM_DATA = b"\x0a", b"\x0d"  # of Colyseus's protocol

Say = Callable[[Client, str], None]


def ours(
    size: int, rates: list[int], seconds: float, languages: Sequence[str] = ONE_LANGUAGE
) -> dict[str, float]:
    with running_game(size, languages=languages) as (server, clients):
        return _measure(server, clients, say, rates, seconds)


def colyseus(size: int, rates: list[int], seconds: float) -> dict[str, float]:
    def say(client: Client, text: str) -> None:
        client.send(_ROOM_DATA + msgspec.msgpack.encode("say") + msgspec.msgpack.encode(text))

    with _colyseus_room(size) as (server, clients):
        return _measure(server, clients, say, rates, seconds)


def relay(size: int, rates: list[int], seconds: float) -> dict[str, float]:
    with peer("relay.py") as server, Clients(server.port) as clients:
        for _ in range(size):
            clients.connect("/")
        return _measure(server, clients, lambda client, text: client.send(text.encode()), rates, seconds)


@contextlib.contextmanager
def _colyseus_room(size: int) -> Iterator[tuple[Server, Clients]]:
    with (
        peer("colyseus.mjs") as server,
        Clients(server.port) as clients,
        contextlib.closing(HTTPConnection("127.0.0.1", server.port)) as http,
    ):
        for number in range(size):
            options = json.dumps({"name": f"Guest {number}"}).encode()
            http.request(
                "POST", "/matchmake/joinOrCreate/chat", options, {"Content-Type": "application/json"}
            )
            seat = json.load(http.getresponse())
            client = clients.connect("/{processId}/{roomId}?sessionId={sessionId}".format(**seat))
            clients.expect(b"none", [client])  # the name of its way to encode state, in JOIN_ROOM
            client.send(_JOIN_ROOM)
        yield server, clients


def _measure(
    server: Server, clients: Clients, say: Say, rates: list[int], seconds: float
) -> dict[str, float]:
    figures = {}
    _talk(clients, say, max(rates), seconds / 4)  # so that a JIT compiler has done its work
    for rate in rates:
        clients.keep_alive()
        clients.read_until(time.monotonic() + _PAUSE_SECONDS)
        before = server.cpu
        sent = _talk(clients, say, rate, seconds)
        figures[f"cpu at {rate}"] = (server.cpu - before) / len(sent) / len(clients) * 1e6
        figures[f"memory at {rate}"] = server.megabytes
        figures[f"delay at {rate}"] = statistics.quantiles(_delays(clients, sent), n=100)[98] * 1000
    return figures


def _talk(clients: Clients, say: Say, rate: int, seconds: float) -> list[float]:
    """The visitors take turns, which keeps each under the flood limit. Returns when each line was sent."""
    clients.forget()
    speakers, start, sent = clients[PLAYERS:-1], time.monotonic(), []
    for number in range(max(2, round(rate * seconds))):
        clients.read_until(start + number / rate)
        sent.append(time.monotonic())
        say(speakers[number % len(speakers)], _LINE.format(number))
    for client in clients:
        clients.wait_for(lambda got=client.got: got.count(b"# I think") >= len(sent), "every line")
    return sent


def _delays(clients: Clients, sent: list[float]) -> list[float]:
    delays, orders = [], set()
    for client in clients:
        found = [(int(mark[1]), mark.end()) for mark in _MARK.finditer(client.got)]
        orders.add(tuple(number for number, _ in found))
        delays += [client.time_of(end) - sent[number] for number, end in found]
    if len(orders) != 1 or sorted(orders.pop()) != list(range(len(sent))):
        raise RuntimeError("The clients did not all get every line once, in one order.")
    return delays
