"""Rooms in which an author plays a board against bots. They are in no list, and keep nothing."""

import asyncio
import dataclasses
import logging
import secrets
import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from msgspec import structs

from worldhost.access.gate import Gate
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.daemon.addresses import Addresses
from worldhost.daemon.planner import Planner
from worldhost.daemon.running import RunningRooms
from worldhost.errors import UserError
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.games.table.game import AnyGame
from worldhost.games.table.policy import ORDINARY_SKILL, Character
from worldhost.room.board_files import BoardFiles
from worldhost.room.plan import RoomPlan
from worldhost.room.room import Room
from worldhost.site.rooms import OpenRoom
from worldhost.store.folder import DataFolder

BOTS = 3
MAX_TRIALS = 4
IDLE_SECONDS = 300.0  # with nobody but bots in it
_START_SECONDS = 5
_LOOK_SECONDS = 0.1

log = logging.getLogger(__name__)


class TrialRooms:
    gate: Gate  # once the data folder has given its keys

    def __init__(self, addresses: Addresses) -> None:
        self.rooms: dict[str, OpenRoom] = {}
        self._addresses = addresses
        self._tasks: dict[str, asyncio.Task[None]] = {}  # by host, the oldest first
        self._changing = asyncio.Lock()

    async def open(self, board: Any, language: str, host: str) -> str:
        """The room's name, which cannot be guessed. It takes the place of that host's last trial."""
        name, plan = f"try-{secrets.token_hex(12)}", await asyncio.to_thread(_plan, board, language)
        async with self._changing:
            self._tasks = {each: task for each, task in self._tasks.items() if not task.done()}
            if host in self._tasks or len(self._tasks) >= MAX_TRIALS:
                await self._close(host if host in self._tasks else next(iter(self._tasks)))
            scratch = tempfile.TemporaryDirectory(prefix="worldhost-", ignore_cleanup_errors=True)
            data = DataFolder(scratch.name)
            data.room(name).mkdir(parents=True)
            running = RunningRooms(data, self._addresses, Path())
            running.gate = self.gate
            self.rooms[name] = await running.open(name, plan)
            self._tasks[host] = asyncio.create_task(self._keep(name, running, scratch))
            await asyncio.sleep(0)  # a task that is cancelled before it has begun cleans nothing up
        return name

    async def close_all(self) -> None:
        async with self._changing:
            for host in list(self._tasks):
                await self._close(host)

    async def _close(self, host: str) -> None:
        task = self._tasks.pop(host)
        task.cancel()
        await asyncio.wait([task])

    async def _keep(
        self, name: str, running: RunningRooms, scratch: "tempfile.TemporaryDirectory[str]"
    ) -> None:
        room, address = self.rooms[name], f"{self._addresses.local}r/{name}/"
        company = asyncio.create_task(keep_company(room, address, BOTS, ORDINARY_SKILL))
        try:
            await _deserted(room)
        finally:
            with scratch:
                del self.rooms[name]
                company.cancel()
                await asyncio.wait([company])
                room.endpoint.close()
                await running.close_all()


def practice_settings(game: AnyGame, players: int, *, hosted: bool = False) -> dict[str, Any]:
    """Return the settings with which a game among bots starts by itself."""
    own = game.practice_settings(players=players, hosted=hosted)
    return {"seat_on_entry": True, "start_seconds": _START_SECONDS, **own}


async def keep_company(room: OpenRoom, address: str, bots: int, skill: float) -> None:
    """The bots come once a person is there, who thus has the first seat and the first turn."""
    while not room.endpoint.world.guests:  # noqa: ASYNC110 (a world tells only its room who enters)
        await asyncio.sleep(_LOOK_SECONDS)
    game = room.live.room.match.game

    async def play(index: int) -> None:
        character = Character(Random(), skill, courteous=True, boards=_PresentBoard(room.live.room))
        try:
            await BotClient(address, bot_name(index), game, character).run()
        except UserError as error:
            log.warning("%s does not play: %s", bot_name(index), error)

    await asyncio.gather(*map(play, range(bots)))


class _PresentBoard(Sequence[Any]):
    """Each game has a new board, whose clues and answers the bots must learn."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def __len__(self) -> int:
        return int(self._room.match.setup.board is not None)

    def __getitem__(self, index: Any) -> Any:
        return [self._room.match.setup.board][: len(self)][index]


def _plan(board: Any, language: str) -> RoomPlan:
    settings = practice_settings(load_game(DEFAULT_GAME), BOTS + 1)
    plan = Planner().plan({"language": language, "listed": False, "settings": settings})
    agenda = structs.replace(plan.agenda, playlist=("trial",))
    return dataclasses.replace(plan, agenda=agenda, boards=BoardFiles(unsaved={"trial": board}))


async def _deserted(room: OpenRoom) -> None:
    looks = 0
    while looks < 10:
        await asyncio.sleep(IDLE_SECONDS / 10)
        looks = looks + 1 if all(person.bot for person in room.live.room.state.present.values()) else 0
