"""Kills a busy daemon at random moments, and checks that all that its clients were told stays true.

One room plays each installed game, with quick bots. A witness in each room keeps every public view that it
is sent. After each kill:

- the views that it was sent are, in order, views that the journal leads to;
- the journal still holds all that it held after the kill before, unchanged;
- after the restart, the first scores and seats that it is sent are those of the journal.

    python -m tools.crash --kills 200 --seed 1
"""

import argparse
import asyncio
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

import msgspec
import yaml

from tests.support.daemons import Guest, serving, until
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.games.game import AnyGame
from worldhost.games.policy import Character
from worldhost.games.registry import game_names, load_game
from worldhost.room.programme import shipped_playlist
from worldhost.store.folder import DataFolder
from worldhost.store.journal import read_game, reading
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost

BOTS = 4
SPEED = 60


class Witness:
    def __init__(self, game: AnyGame, address: str, journal: Path) -> None:
        self.game, self.journal = game, journal
        self.guest = Guest(address, "Witness", bot=True)
        self.views_checked = 0
        self.first_game = 1  # the earliest that a view still to come can be of
        self._rows: list[Any] = []
        self._books: object = None

    def check(self) -> None:
        views = [view.view for view in self.guest.got(wire.View) if not view.private]
        told = [msgspec.convert(view, self.game.view_types[0], str_keys=True) for view in views]
        self.guest.arrivals.clear()
        with reading(self.journal) as database:
            rows = database.execute("SELECT * FROM steps ORDER BY game, step").fetchall()
            true = list(self._true_views(database, rows[-1][0]))
        assert rows[: len(self._rows)] == self._rows, f"{self.game.name}: the journal's past has changed"
        assert self._books in (None, _books(told[0])), (
            f"{self.game.name}: a restart changed a score or a seat"
        )
        place = 0
        for view in told:
            assert view in true[place:], f"{self.game.name}: a client was told what the journal does not hold"
            place = true.index(view, place)
        self._rows, self.first_game, self._books = rows, rows[-1][0], _books(true[-1])
        self.views_checked += len(told)

    def _true_views(self, database: sqlite3.Connection, last_game: int) -> Iterator[Any]:
        for number in range(self.first_game, last_game + 1):
            saved = read_game(database, number)
            assert saved
            state = self.game.new(saved.setup.settings, saved.setup.board)
            for entry in saved.history:
                for fact in entry.facts:
                    fact.apply(state, entry.at)
                yield self.game.public(state)


def _books(view: Any) -> object:
    return [(entry.person, entry.seat, entry.points) for entry in (*view.table.players, *view.table.visitors)]


def quick_settings(game: AnyGame) -> dict[str, Any]:
    """Every time in seconds is cut as the bots' is, and games follow each other by themselves."""
    defaults = msgspec.structs.asdict(game.settings_type())
    timed = {
        name: max(value / SPEED, 0.05)
        for name, value in defaults.items()
        if name.endswith("_seconds") and value
    }
    return timed | {"start_seconds": 0.1, "break_seconds": 0.1}


async def crash(kills: int, rng: Random, folder: Path) -> dict[str, tuple[int, int]]:
    """For each game, how many views were checked and how many games were opened."""
    games = [load_game(name) for name in game_names()]
    config = folder / "config.yaml"
    rooms = {game.name: {"game": game.name, "settings": quick_settings(game)} for game in games}
    config.write_text(yaml.safe_dump({"data": "data", "rooms": rooms}))
    port, witnesses, clients = 0, [], []
    try:
        for kill in range(kills):
            with serving(config, "--port", port, stderr=subprocess.DEVNULL) as daemon:
                if not kill:
                    port = urlsplit(daemon.address).port or 0
                    for game in games:
                        address = f"http://127.0.0.1:{port}/r/{game.name}/"
                        witnesses.append(
                            Witness(game, address, DataFolder(folder / "data").journal(game.name))
                        )
                        clients += map(asyncio.create_task, _people(witnesses[-1], address, rng))
                await until(lambda: all(_is_playing(witness.guest) for witness in witnesses), 60)
                await asyncio.sleep(rng.uniform(0, 1.5))
            await until(lambda: all(witness.guest.got(Lost) for witness in witnesses))
            for witness in witnesses:
                witness.check()
    finally:
        for client in clients:
            client.cancel()
        await asyncio.gather(*clients, return_exceptions=True)
    return {witness.game.name: (witness.views_checked, witness.first_game) for witness in witnesses}


def _people(witness: Witness, address: str, rng: Random) -> Iterator[Any]:
    game = witness.game
    yield witness.guest.connection.run()
    yield Guest(address, "Onlooker").connection.run()  # bots alone start no game
    boards = shipped_playlist(game)
    for index in range(BOTS):
        character = Character(Random(rng.random()), boards=boards)
        yield BotClient(address, bot_name(index), game, character, speed=SPEED).run()


def _is_playing(guest: Guest) -> bool:
    return bool(guest.got(wire.View)) and not guest.mirror.hud.paused


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        checked = asyncio.run(crash(args.kills, Random(args.seed), Path(folder)))
    for game, (views, games) in checked.items():
        print(f"{game}: {args.kills} kills in {games} games; all {views} views that were sent stayed true")
    return 0


if __name__ == "__main__":
    sys.exit(main())
