"""Plays many games in a row in one daemon, and compares its memory and its restart time, early and late.

Each game has a new guest, who takes a seat, turns two cubes and is given every word by the host.

    python -m tools.soak --games 1000
"""

import argparse
import asyncio
import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.daemons import Guest, serving, until

_MOST_GROWTH = {"memory": 1.1, "restart": 1.5}  # in 1,000 games


async def play(address: str, key: str, games: range) -> None:
    async with Guest(address, "Host", key=key) as host:
        for number in games:
            host.arrivals.clear()
            host.say("!new")
            async with Guest(address, f"Guest {number}") as guest:
                for line in ("!join", "hello"):
                    guest.say(line)
                await host.hears("hello")
                host.say("!start")
                await guest.hears("your turn")
                guest.say("1 100")
                await host.hears("answers first")
                for question in (id for id in list(host.mirror.props) if id.startswith("question")):
                    host.say(f"!award {question.split()[1]} Guest {number}")
                host.say("!end")
                await guest.hears("Game over")
                guest.say("!leave")
                await until(lambda: host.lines("gives up the seat"))


def restart_seconds(config: Path) -> float:
    """The median of five starts, until the address is printed."""
    times = []
    for _ in range(5):
        began = time.perf_counter()
        with serving(config, stderr=subprocess.DEVNULL):
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def soak(games: int, folder: Path) -> dict[str, tuple[float, float]]:
    configs = [folder / f"{name}.yaml" for name in ("young", "old")]
    for config, count in zip(configs, (games // 100 + 1, games), strict=True):
        config.write_text(
            f"port: 0\ndata: {config.stem}\nrooms: {{main: {{settings: {{min_players: 1}}}}}}\n"
        )
        with serving(config, stderr=subprocess.DEVNULL) as daemon:
            memory = []
            for start, end in itertools.pairwise(count * tenth // 10 for tenth in range(11)):
                asyncio.run(play(daemon.address, daemon.key, range(start, end)))
                memory.append(psutil.Process(daemon.pid).memory_info().rss / 2**20)
                if count == games:
                    print(f"Game {end}: {memory[-1]:.1f} MB", flush=True)
    young, old = map(restart_seconds, configs)
    return {"memory": (memory[0], memory[-1]), "restart": (young, old)}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        figures = soak(games, Path(folder))
    (early, late), (young, old) = figures["memory"], figures["restart"]
    print(f"Memory: {early:.1f} MB at game {games // 10}, {late:.1f} MB at {games}: {late / early:.2f} ×")
    print(f"Restart: {young:.2f} s at game {games // 100 + 1}, {old:.2f} s at {games}: {old / young:.2f} ×")
    return int(any(after / before > _MOST_GROWTH[name] for name, (before, after) in figures.items()))


if __name__ == "__main__":
    sys.exit(main())
