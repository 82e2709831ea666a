"""The adapter on a real Luanti server, with the advised config."""

import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from random import Random

from tests.support.daemons import Guest, until
from tests.worlds.luanti.client import real_client
from tests.worlds.luanti.driver import PLACE
from tests.worlds.luanti.rooms import daemon_for
from tests.worlds.luanti.server import MEADOW, Server
from tools.bench.servers import BOARD
from tools.crash.run import busy_room
from tools.crash.witness import SPEED
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import shipped_boards
from worldhost.games.table.policy import Character
from worldhost.worlds.luanti.messages import ModLine, ModSaid
from worldhost.worlds.luanti.textures import face_texture

# A line, and a part of its reply. The last is committed to disk, and redraws a row of the scoreboard.
_TRIALS = {"echo": ("echo", "Echoed"), "reply": ("!status", "Left:"), "score": ("!score Ann +1", "sets Ann")}


class _TimedChat(list):
    def __init__(self):
        self.arrivals = asyncio.Queue()

    def append(self, line):
        super().append(line)
        self.arrivals.put_nowait((line, time.perf_counter()))


async def replies(trials):
    """The bare echo turns round in the adapter, so it has the same bridge and no room."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Server(folder) as server,
            daemon_for(server, board=BOARD, settings={"min_players": 1, "ask_seconds": 9000}) as daemon,
            Guest(daemon.address, "Ann") as ann,
        ):
            _add_echo(daemon.rooms["main"].live.worlds["luanti"])
            hana, rng, times = await server.join("hana"), Random(1), defaultdict(list)
            ann.say("!join")
            await until(lambda: hana.has_pointer)
            await hana.say("!start")
            await hana.hears("your turn")
            hana.chat = _TimedChat()
            for _ in range(trials):
                for kind, (line, reply) in _TRIALS.items():
                    await asyncio.sleep(rng.uniform(0.02, 0.12))  # out of step with the server
                    began, heard = time.perf_counter(), ""
                    await hana.say(line)
                    while reply not in heard:
                        heard, at = await asyncio.wait_for(hana.chat.arrivals.get(), 10)
                    times[kind].append((at - began) * 1000)
            build = await _seconds_to_build(hana, len(ann.mirror.props))
    return {kind: statistics.median(each) for kind, each in times.items()} | {"build": build * 1000}


def _add_echo(world):
    hear = world.hear

    def echo(event):
        if event == ModSaid("hana", "echo"):
            world._link.post([ModLine("Echoed", "#ffffff", "hana")])
        else:
            hear(event)

    world.hear = echo


async def _seconds_to_build(host, props):
    """From a host's command until their client has every box, with every face drawn anew."""
    await host.say("/wall remove")
    await until(lambda: not host.boxes)
    face_texture.cache_clear()
    began = time.perf_counter()
    await host.say("/wall here")
    await until(lambda: len(host.boxes) >= props)
    return time.perf_counter() - began


async def client_growth():
    """Megabytes that the real client gains over two whole games, which at the real pace take over an hour."""
    settings = busy_room("crosswords")["settings"] | {"start_seconds": None, "break_seconds": None}
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Server(folder, **MEADOW) as server,
            daemon_for(server, boards=[BOARD, "animals"], settings=settings) as daemon,
            Guest(daemon.address, "Host", key=daemon.gate.keys.host_key) as host,
            real_client(server, "Noor") as client,
            asyncio.TaskGroup() as group,
        ):
            boards = [GAME.read_board(path) for path in shipped_boards(GAME).values()]
            bots = [
                BotClient(daemon.address, bot_name(n), GAME, Character(Random(n), boards=boards), speed=SPEED)
                for n in range(10)
            ]
            tasks = [group.create_task(bot.run()) for bot in bots]
            await client.aim(PLACE.point((0, 9, 0)))
            await asyncio.sleep(20)  # for the map to load
            before = client.memory
            for games in (1, 2):
                host.say("!start")
                await until(lambda games=games: len(host.lines("Game over")) == games, 900)
            await asyncio.sleep(3)
            for task in tasks:
                task.cancel()
            return {"growth": (client.memory - before) / 1e6}
