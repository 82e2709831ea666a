"""The adapter on a real OpenSimulator with its default limits. test_opensim.py says how to run it."""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from tests.support.daemons import Guest, until
from tests.worlds.secondlife.opensim import what_is_missing
from tests.worlds.secondlife.rooms import daemon_for, hears, real_plot, same_wall
from tests.worlds.secondlife.viewer import SHOUT
from tools.bench.servers import BOARD
from worldhost import port
from worldhost.games.crosswords.board import cubes_of

AVATARS = 20
_CHATTER_SECONDS = 2.5  # between one avatar's lines, on average


async def measure():
    """Twenty avatars shout all the while, and take turns to answer each word of a 16×16 board."""
    settings = {"min_players": 1, "ask_seconds": 9000, "red_seconds": 1}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            daemon_for(Path(folder), board=BOARD, settings=settings) as daemon,
            real_plot(Path(folder), daemon) as plot,
            Guest(daemon.address, "Host", key=daemon.gate.keys.host_key) as host,
            Guest(daemon.address, "Vi") as vi,
        ):
            crowd = [await plot.visit(f"guest{n}") for n in range(AVATARS)]
            for visitor in crowd:
                await hears(visitor, "Play in nearby chat")
            vi.say("!join")
            await host.hears("takes seat")
            host.say("!start")
            await same_wall(crowd[0], lambda: vi.mirror.props)
            shouted = [[] for _ in crowd]
            shouting = [asyncio.create_task(_shout(*each)) for each in zip(crowd, shouted, strict=True)]
            delays = await _answer_all(daemon.rooms["main"].live.room.match.setup.board, host, crowd)
            for task in shouting:
                task.cancel()
            lost = await _lost_lines(vi, crowd, shouted)
            repaint = await _repaint(daemon.rooms["main"].live.worlds["secondlife"], vi, crowd[0])
    p95 = statistics.quantiles(delays, n=20, method="inclusive")[-1]
    figures = {"lines": sum(map(len, shouted)), "lost": lost, "answers": len(delays)}
    return figures | {"median": statistics.median(delays), "p95": p95, "slowest": max(delays)} | repaint


async def _shout(visitor, shouted):
    """The first line of all twenty comes in the same instant."""
    rng = Random(visitor.viewer.name)
    while True:
        shouted.append(f"chatter {visitor.viewer.name} {'la' * (1 + len(shouted) % 9)} n{len(shouted)}")
        visitor.viewer.say(shouted[-1], loudness=SHOUT)
        await asyncio.sleep(rng.uniform(0.6, 1.4) * _CHATTER_SECONDS)


async def _answer_all(board, host, crowd):
    rng, delays = Random(1), []
    for index, word in enumerate(board.words[:-1]):
        viewer, confirmation = crowd[index % AVATARS].viewer, f"solves ({word.question})"
        host.say(f"!reveal {(cube := cubes_of(word, board.size)[0])}")
        await until(lambda cube=cube: not host.mirror.props[f"cube {cube}"].pick)
        await asyncio.sleep(rng.uniform(0.5, 1.5))  # out of step with the script
        began = time.monotonic()
        viewer.say(word.answer, loudness=SHOUT)
        times = await until(
            lambda v=viewer, c=confirmation: [at for at, _, text in v.chat[-200:] if c in text]
        )
        delays.append(times[0] - began)
    return delays


async def _lost_lines(guest, crowd, shouted):
    """As a guest in the browser got them. One that is doubled or out of order counts too."""
    await asyncio.sleep(5)
    heard = [[line.text for line in guest.lines(f"chatter {visitor.viewer.name} ")] for visitor in crowd]
    return sum(
        abs(len(got) - len(sent)) + sum(a != b for a, b in zip(got, sent, strict=False))
        for got, sent in zip(heard, shouted, strict=True)
    )


async def _repaint(world, guest, visitor):
    """From a wall with every prim put away until an avatar has been sent all of it.

    A bank asks for one coat a second at most, so the coats say how much of the time is the adapter's.
    """
    painter, coats = world.painter, defaultdict(set)
    props, coat_for = tuple(painter.props.values()), painter.coat_for
    world.send([port.Reset((), ())])
    async with asyncio.timeout(180):
        # The daemon and all avatars share this process, so the wall is not read more often than that.
        while len(visitor.readings()) > 1:  # noqa: ASYNC110 (the clock ticks on)
            await asyncio.sleep(0.1)

    def counted(bank):
        coats[bank].add(coat := coat_for(bank))
        return coat

    began, used, painter.coat_for = time.monotonic(), time.process_time(), counted
    world.send([port.Reset(props, ())])
    await same_wall(visitor, lambda: guest.mirror.props, 180)
    return {
        "repaint": time.monotonic() - began,
        "repaint, CPU of the daemon and the avatars": time.process_time() - used,
        "repaint, most coats of a bank": max(len(each - {""}) for each in coats.values()),
        "repaint, strokes": sum(coat.count("\n") for each in coats.values() for coat in each),
    }


if __name__ == "__main__":
    if missing := what_is_missing():
        sys.exit(missing)
    got = asyncio.run(measure())
    print(*(f"{name}: {figure:.4g}" for name, figure in got.items()), sep="\n")
    sys.exit(got["lost"] > 0 or got["p95"] > 1.5 or got["repaint"] > 20)
