"""Many rooms of ten bots, who play at the real pace over real sockets.

Each room resumes a simulated game at a random moment, so that all stages of a game are among them.
"""

import asyncio
import gc
import re
import statistics
import time
from collections import defaultdict
from pathlib import Path
from random import Random

from msgspec import structs

from tools.bench.clients import allow_many_files
from tools.bench.servers import BOARD, Server, load_board, worldhost
from tools.bench.stops import Probe
from worldhost.access.keys import Keys
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.bots.simulation import simulate
from worldhost.games.crosswords.game import GAME
from worldhost.games.crosswords.settings import CrosswordsSettings
from worldhost.games.table.match import Setup
from worldhost.games.table.policy import Character, Move
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.store.records import Opening
from worldhost.wire import messages as wire
from worldhost.wire.connection import Arrival, Lost
from worldhost.worlds.builtin.world import NAME as WEB

BOTS = 10
_GAMES = 10
_ROOMS_ENTERED_AT_ONCE = 5
_EMPTYING_SECONDS = 2
_SOLVES = re.compile(r"(.+) solves \(\d+\): (.+), for")

Delays = dict[str, list[float]]


class TimedBot(BotClient):
    """Times its own answers and choices, and the end of its priority."""

    def __init__(self, address: str, name: str, token: str, character: Character, delays: Delays) -> None:
        super().__init__(address, name, GAME, character)
        self._connection.hello = structs.replace(self._connection.hello, token=token)
        self._name, self._delays = name, delays
        self.forget()

    def forget(self) -> None:
        """What it said while the crowd was still entering."""
        self._said: dict[str, float] = {}
        self._chose_at = self._priority_ends = 0.0

    def _make(self, move: Move) -> None:
        if move.kind == "say":
            self._said[move.text] = time.monotonic()
            if move.text[0].isdecimal():
                self._chose_at = time.monotonic()
        super()._make(move)

    def _receive(self, arrivals: list[Arrival]) -> None:
        now = time.monotonic()
        for arrival in arrivals:
            if isinstance(arrival, Lost):
                self._delays["lost"].append(now)
            elif isinstance(arrival, wire.Chat) and not arrival.name and self.private:
                self._time(arrival.text, now)
        super()._receive(arrivals)

    def _time(self, line: str, now: float) -> None:
        own_phase = self.private.phase
        is_held = self.public.phase == "priority" and own_phase is None  # by the rules, not by the daemon
        if (solved := _SOLVES.match(line)) and solved[1] == self._name and not is_held:
            if said_at := self._said.get(solved[2].lower()):
                self._delays["answer"].append(now - said_at)
        elif line.startswith("Revealed") and own_phase == "choose" and self._chose_at:
            self._delays["choice"].append(now - self._chose_at)
            # The daemon starts the timer later than this, so its lateness is overstated.
            self._priority_ends = self._chose_at + CrosswordsSettings().priority_seconds
        elif line.startswith("Now anyone") and own_phase == "priority" and self._priority_ends:
            self._delays["timer"].append(now - self._priority_ends)


def prepare(folder: Path, rooms: int) -> None:
    """Fill a data folder with games that are under way."""
    data, rng, setup = DataFolder(folder), Random(1), Setup(GAME, CrosswordsSettings(), load_board())
    games = [match.history for match in simulate(setup, min(rooms, _GAMES), rng, bots=BOTS, world=WEB)]
    data.claim()
    for number in range(rooms):
        history = games[number % len(games)]
        at = rng.uniform(1, history[-1].at - 120)
        data.room(_name(number)).mkdir()
        journal = Journal(data.journal(_name(number)))
        journal.write([Opening(setup, BOARD), *(entry for entry in history if entry.at <= at)], at)
        journal.write([], at)
        journal.close()
    data.release()


def play(folder: Path, seconds: float) -> dict[str, float]:
    allow_many_files()
    data = DataFolder(folder)
    keys, names = data.claim(), [_name(number) for number in range(len(data.rooms()))]
    data.release()
    with worldhost({"main": {"board": BOARD}}) as empty:
        bare = empty.megabytes
    with worldhost({name: {"board": BOARD} for name in names}, folder) as server, Probe(server.port) as probe:
        delays, cores, megabytes, stop = asyncio.run(_play(server, probe, names, keys, seconds))
        time.sleep(_EMPTYING_SECONDS)
        emptying = probe.longest_wait()
    if delays["lost"]:
        raise RuntimeError(f"{len(delays['lost'])} bots lost their connection.")
    return {
        "longest stop": stop,
        "emptying": emptying,
        "cores": cores * 100,
        "cpu": cores / len(names) * 1000,
        "memory": megabytes,
        "memory a room": (megabytes - bare) / len(names),
        **{f"{kind} delay": _p99(delays[kind]) for kind in ("answer", "choice")},
        "timer delay": max(delays["timer"], default=float("nan")) * 1000,
        **{f"{kind}s": len(delays[kind]) for kind in ("answer", "choice", "timer")},
    }


async def _play(
    server: Server, probe: Probe, names: list[str], keys: Keys, seconds: float
) -> tuple[Delays, float, float, float]:
    delays: Delays = defaultdict(list)
    rng, boards, tasks, bots = Random(2), [load_board()], [], []
    gc.disable()  # or this process's own pauses would count as the daemon's
    try:
        async with asyncio.TaskGroup() as group:
            for name in names:
                for index in range(BOTS):
                    address, token = f"127.0.0.1:{server.port}/r/{name}/", keys.token(str(index), "")
                    character = Character(Random(rng.random()), boards=boards)
                    bots.append(TimedBot(address, bot_name(index), token, character, delays))
                    tasks.append(group.create_task(bots[-1].run()))
                await _entered(bots[: -BOTS * _ROOMS_ENTERED_AT_ONCE][-BOTS:])
            await _entered(bots)
            await asyncio.sleep(seconds / 10)
            for kind in ("answer", "choice", "timer"):
                delays[kind].clear()
            for bot in bots:
                bot.forget()
            before = server.cpu
            await asyncio.sleep(seconds)
            figures = (server.cpu - before) / seconds, server.megabytes, probe.longest_wait()
            for task in tasks:
                task.cancel()
            return defaultdict(list, {kind: list(times) for kind, times in delays.items()}), *figures
    finally:
        gc.enable()


async def _entered(bots: list[TimedBot]) -> None:
    async with asyncio.timeout(60):
        while not all(bot.private for bot in bots):  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def _p99(delays: list[float]) -> float:
    if len(delays) < 2:
        return float("nan")
    return statistics.quantiles(delays, n=100, method="inclusive")[98] * 1000


def _name(number: int) -> str:
    return f"room-{number}"
