"""A party with a busy Twitch chat, against the stand-in, in one process. A delay runs from a line to a phone.

The CPU includes the stand-in's and the phone's own.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.worlds.twitch.standin import CHANNEL, chat_line, twitch
from worldhost.daemon.garbage import favour_the_event_loop

_TICKS_A_SECOND = 20


async def measure(people: int, lines_a_second: int, seconds: int) -> dict[str, float]:
    rng, worlds, delays = Random(1), {"web": {}, "twitch": {"channel": CHANNEL}}, []
    favour_the_event_loop()
    with tempfile.TemporaryDirectory() as folder:
        async with (
            twitch() as chat,
            daemon_in(Path(folder), board="world", preset="party", worlds=worlds) as daemon,
            Guest(daemon.address, "Pia") as phone,
        ):
            room = room_of(daemon)
            answers = [word.answer for word in room.match.setup.board.words]
            await until(lambda: chat.sockets)
            await chat.say("Hana", "!start", badges="broadcaster/1")
            for first in range(0, people, 50):
                await chat.send(*(chat_line(f"v{n}", "hello", f"in{n}") for n in range(first, first + 50)))
                await until(lambda first=first: len(room.state.present) >= first + 52)

            def line() -> str:
                opened = [room.state.wall.words[question].answer for question in room.state.round.races]
                if room.state.phase == "choose":
                    return f"{rng.randint(1, 256)} {rng.randint(1, 256)}"
                return rng.choice([*opened, rng.choice(answers), "what a clue"])

            async def probe(number: int) -> None:
                sent = time.monotonic()
                await chat.say(f"v{number}", mark := f"mark {'x' * number}.")
                await phone.hears(mark)
                delays.append(time.monotonic() - sent)

            began, cpu, each = time.monotonic(), time.process_time(), lines_a_second // _TICKS_A_SECOND
            async with asyncio.TaskGroup() as probes:
                for tick in range(seconds * _TICKS_A_SECOND):
                    await chat.send(
                        *(chat_line(f"v{rng.randrange(people)}", line(), f"{tick} {n}") for n in range(each))
                    )
                    if tick % 10 == 0:
                        probes.create_task(probe(tick // 10))
                    await asyncio.sleep(began + (tick + 1) / _TICKS_A_SECOND - time.monotonic())
            return {
                "share": 100 * (time.process_time() - cpu) / seconds,
                "delay": 1000 * statistics.median(delays),
                "slowest": 1000 * max(delays),
            }
