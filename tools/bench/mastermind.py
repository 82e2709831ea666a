"""What a crowd costs a room: Mastermind's guessers, and the guests that Code Breaker has ever had.

    python -m tools.bench crowds

A time is the CPU that the room takes for an input, with its stage and the encoding of its mail, and without
sockets or disk. The small and the large room take turns.
"""

import statistics
import time
from random import Random

from msgspec import msgpack

from worldhost.daemon.planner import Planner
from worldhost.port import Entered, Left, Said, Whispered, WorldUp
from worldhost.room.room import Room

_REVEAL = 11
_REGULARS = 10
_TRIES = 200


class _Stand:
    def __init__(self, game, **settings):
        plan = Planner().plan({"game": game, "settings": settings})
        self.room, self._now = Room("main", plan, ["web"], Random(1)), 0.0
        self.send(WorldUp())

    def send(self, event):
        """Returns the milliseconds that it took."""
        self._now += 1.01  # under the flood limit
        began = time.thread_time()
        self.room.handle("web", event, self._now)
        for mail in self.room.take().mail:
            msgpack.encode(mail.command)
        return (time.thread_time() - began) * 1000


def guessers(count):
    """At the eleventh reveal: a card, the reveal, and the bytes of the props that a latecomer gets."""
    stand = _Stand("mastermind", seat_on_entry=True, tokens="clans", guess_seconds=86400)
    people, rng, state = [str(number) for number in range(count)], Random(2), stand.room.state
    for person in people:
        stand.send(Entered(person, f"Guest {person}"))
    stand.send(Said("0", "!start"))
    wrong = [token for index, token in enumerate(state.tokens) if index != state.code[0]]
    while state.reveals < _REVEAL:
        times = [
            stand.send(Whispered(each, f"!guess {' '.join(rng.choices(wrong, k=5))}")) for each in people
        ]
    return {
        "card": statistics.median(times[:-1]),
        "reveal": times[-1],
        "latecomer": len(msgpack.encode(list(stand.room.display.props.values()))) / 1000,
    }


def past_guests(count):
    """Each of them has come, scored and gone."""
    stand = _Stand("codebreaker", again_seconds=0)
    stand.send(Entered("host", "Host", host=True))
    stand.send(Said("host", "!start"))
    for number in range(count):
        stand.send(Entered(f"past {number}", f"Past {number}"))
        stand.send(Said("host", f"!score Past {number} +{1 + number % 7}"))
        stand.send(Left(f"past {number}"))
    for number in range(_REGULARS):
        stand.send(Entered(str(number), f"Guest {number}"))
    wrong = "AAAAA" if "".join(stand.room.state.code) != "AAAAA" else "BBBBB"
    return {
        "guess": statistics.median(stand.send(Said(str(n % _REGULARS), wrong)) for n in range(_TRIES)),
        "kick": statistics.median(stand.send(Said("host", f"!kick Nobody {n}")) for n in range(_TRIES)),
    }
