"""A real daemon with one running game, and thin clients in it."""

import contextlib
from collections.abc import Iterator, Sequence
from itertools import count

import msgspec

from tools.bench.clients import Client, Clients
from tools.bench.servers import BOARD, Server, worldhost
from worldhost.text.languages import available
from worldhost.wire import messages as wire

PLAYERS = 10
ONE_LANGUAGE = ("en",)
FIVE_LANGUAGES = ("en", "de", "fr", "it", "es")
_PARTY = {"preset": "party", "choose_seconds": 600}  # a round goes on once all have chosen
WANTS = (
    "cue",
    "outline",
    "screens",
    "language",
    "named",
    "unsaid",
    "emote",
    "reworded",
)  # as a guest's browser asks
_line_numbers = count(1)


@contextlib.contextmanager
def running_game(
    size: int,
    *,
    offer_deflate: bool = False,
    languages: Sequence[str] = ONE_LANGUAGE,
    party: bool = False,
) -> Iterator[tuple[Server, Clients]]:
    """The first clients are the players, the last is a host, and the others visit. In a party they play."""
    if missing := set(languages) - set(available()):
        raise RuntimeError(f"The daemon does not speak {', '.join(sorted(missing))}.")
    with (
        worldhost({"main": {"board": BOARD, "settings": _PARTY if party else {}}}) as server,
        Clients(server.port, offer_deflate=offer_deflate) as clients,
    ):
        for number in range(size):
            client, key = clients.connect("/r/main/ws"), server.key if number == size - 1 else ""
            language = languages[number % len(languages)]
            hello = wire.Hello(wire.VERSION, f"Guest {number}", key=key, wants=WANTS, language=language)
            client.send(msgspec.msgpack.encode(hello))
            clients.expect(b"yours", [client])
            if number < PLAYERS and not party:
                client.forget()
                say(client, "!join")
                clients.expect(b"yours", [client])
        clients.forget()
        say(clients[-1], "!start")
        clients.expect(b"seconds")
        yield server, clients


def say(client: Client, text: str) -> None:
    client.send(msgspec.msgpack.encode(wire.Say(text, next(_line_numbers))))
