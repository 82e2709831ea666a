"""A bot in a room of the built-in world. It comes over the same socket as any player."""

import asyncio
import contextlib
import math
from typing import Any

import msgspec

from worldhost.games.table.game import AnyGame
from worldhost.games.table.policy import Character, Move
from worldhost.wire import messages as wire
from worldhost.wire.connection import Arrival, Connection, Lost


class BotClient:
    def __init__(
        self,
        address: str,
        name: str,
        game: AnyGame,
        character: Character,
        *,
        speed: float = 1.0,
        password: str = "",
    ) -> None:
        """At a `speed` of 2 it takes half as long over everything."""
        self.public: Any = None
        self.private: Any = None
        self._game, self._speed = game, speed
        self._policy = game.bot(character)
        self._connection = Connection(
            address, wire.Hello(wire.VERSION, name, password=password, bot=True), self._receive
        )
        self._news = asyncio.Event()
        self._waiting = True  # for the connection, or for a pause to end
        self._has_joined = False

    async def run(self) -> None:
        """Play until cancelled. Raises UserError if the room refuses it."""
        thinking = asyncio.create_task(self._think())
        try:
            await self._connection.run()
        finally:
            thinking.cancel()

    def _receive(self, arrivals: list[Arrival]) -> None:
        public_type, private_type = self._game.view_types
        for arrival in arrivals:
            match arrival:
                case wire.View():
                    try:
                        view: Any = msgspec.convert(
                            arrival.view, private_type if arrival.private else public_type, str_keys=True
                        )
                    except msgspec.ValidationError:  # the room has gone on to another game
                        view = None
                    self.public, self.private = (
                        (self.public, view) if arrival.private else (view, self.private)
                    )
                case wire.Status():
                    self._waiting = arrival.hud.paused
                case Lost():
                    self._waiting, self.private = True, None
                case _:
                    continue
            self._news.set()

    async def _think(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            self._news.clear()
            wake_at = math.inf
            if self.public is not None and self.private is not None and not self._waiting:
                for move in await self._moves(loop.time() * self._speed):
                    self._make(move)
                wake_at = self._policy.wake_at / self._speed
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout_at(None if wake_at == math.inf else wake_at):
                    await self._news.wait()

    async def _moves(self, now: float) -> list[Move]:
        joins = self._policy.takes_seat and not self._has_joined and not self.private.you.seated
        self._has_joined = True
        if self._policy.thinks_long:
            moves = await asyncio.to_thread(self._policy.think, self.public, self.private, now)
        else:
            moves = self._policy.think(self.public, self.private, now)
        return [Move("whisper", "!join"), *moves] if joins else moves

    def _make(self, move: Move) -> None:
        if move.kind == "click":
            self._connection.send(wire.Click(move.text))
        else:
            self._connection.say(move.text, whisper=move.kind == "whisper")
