"""A scripted game on a real daemon, seen through the viewer's eyes, for screenshots and benchmarks."""

import asyncio
import contextlib
import tempfile
import time
from pathlib import Path
from random import Random

from tests.support.daemons import Guest, daemon_in, until
from worldhost.clients.viewer.sight import Sight
from worldhost.clients.viewer.visit import Visit
from worldhost.games.crosswords.board import cubes_of, neighbours
from worldhost.games.crosswords.game import GAME
from worldhost.shipped import find

PLAYERS = ("Ada", "Marco", "Zoë", "Kenji", "Amara")
_LINE_SECONDS = 1.05  # a player may say ten lines in ten seconds


class Watcher(Guest):
    """A guest with the viewer's `sight`."""

    def __init__(self, address, name, **hello):
        super().__init__(address, name, **hello)
        self.sight = Sight(Visit(self.connection, print), (1280, 720))

    def _receive(self, arrivals):
        super()._receive(arrivals)
        self.sight.receive(arrivals, time.monotonic())


class StagedGame:
    def __init__(self, daemon, board, players, host):
        self.daemon, self.board, self.players, self.host = daemon, board, players, host
        self.sight = players[0].sight
        self._random = Random(4)
        self._unsolved = list(board.words)

    async def start(self):
        for player in self.players:
            await self._say(player, "!join")
        self.host.say("!start")
        await until(lambda: self.players[0].mirror.personal.pick)

    async def play_rounds(self, rounds):
        """It is then the first player's turn again."""
        for _ in range(rounds):
            for player in self.players:
                await until(lambda player=player: player.mirror.personal.pick)
                await self._turn(player)
        await until(lambda: self.players[0].mirror.personal.pick)

    async def end(self):
        self.host.say("!end")
        await self.players[0].hears("Game over")

    async def _turn(self, player):
        hidden = [int(prop.pick) for prop in player.mirror.props.values() if prop.pick]
        pairs = [picture.cubes for picture in self.board.pictures if set(picture.cubes) <= set(hidden)]
        first = self._random.choice(hidden)
        apart = [cube for cube in hidden if cube != first and cube not in neighbours(first, self.board.size)]
        lucky = pairs and self._random.random() < 0.25
        chosen = self._random.choice(pairs) if lucky else (first, self._random.choice(apart))
        await self._say(player, "{} {}".format(*chosen))
        shown = [word for word in self._unsolved if set(cubes_of(word, self.board.size)) & set(chosen)]
        if shown and self._random.random() < 0.55:
            self._unsolved.remove(shown[0])
            await self._say(player, shown[0].answer.lower())
        player.say("!pass", whisper=True)
        await until(lambda: not player.mirror.personal.your_move)

    async def _say(self, player, line):
        player.say(line, whisper=line.startswith("!"))
        await asyncio.sleep(_LINE_SECONDS / len(self.players) * 1.5)


@contextlib.asynccontextmanager
async def staged_game(board, **room):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"open_seconds": 0.05, "red_seconds": 0.2}
        daemon = await stack.enter_async_context(daemon_in(folder, board=board, settings=settings, **room))
        guests = [Watcher(daemon.address, PLAYERS[0]), *(Guest(daemon.address, name) for name in PLAYERS[1:])]
        guests.append(Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key))
        *players, host = [await stack.enter_async_context(guest) for guest in guests]
        yield StagedGame(daemon, GAME.read_board(find("boards", board)), players, host)
