"""A crowd enters a lobby, one after another. CPU and bytes are all that the server spends meanwhile."""

import time

import msgspec

from tools.bench.clients import Clients
from tools.bench.running_game import WANTS
from tools.bench.servers import BOARD, worldhost
from worldhost.wire import messages as wire


def ours(size: int, preset: str, *wants: str) -> dict[str, float]:
    """The sockets have no compression, like Safari's. `wants` may ask for packed messages, as it does."""
    with worldhost({"main": {"board": BOARD, "preset": preset}}) as server, Clients(server.port) as clients:
        before = server.cpu
        for number in range(size):
            client = clients.connect("/r/main/ws")
            client.send(
                msgspec.msgpack.encode(wire.Hello(wire.VERSION, f"Guest {number}", wants=WANTS + wants))
            )
            clients.expect(b"yours", [client])
        clients.read_until(time.monotonic() + 1.5)
        return {
            "cpu": (server.cpu - before) / size * 1000,
            "bytes": sum(client.bytes for client in clients) / size / 1000,
        }
