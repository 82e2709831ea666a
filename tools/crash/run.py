"""The rooms, and the round of starting, playing, killing and checking."""

import asyncio
import contextlib
import itertools
import sys
import time
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import msgspec
import yaml

from tests.support.daemons import until
from tools.crash.author import Author
from tools.crash.planner import Planner
from tools.crash.victim import HELD, HOLD
from tools.crash.witness import EVENING_GAMES, MOST_CLOCK_LAG, SPEED, ClockWitness, Witness
from worldhost.games.registry import DEFAULT_GAME, game_names, load_game
from worldhost.store.folder import DataFolder
from worldhost.wire.connection import key_in

QUIET_ROOM = {
    "settings": {
        "min_players": 1,
        "seat_on_entry": True,
        "start_seconds": 0.1,
        "asks": 1,
        "ask_seconds": 36000,
        "time_limit_minutes": 1440,
    }
}


def busy_room(name: str) -> dict:
    """Every time in seconds is cut as the bots' is, and games follow each other by themselves."""
    defaults = msgspec.structs.asdict(load_game(name).settings_type())
    timed = {
        key: max(value / SPEED, 0.05) for key, value in defaults.items() if key.endswith("_seconds") and value
    }
    return {"game": name, "settings": timed | {"start_seconds": 0.1, "break_seconds": 0.1}}


def evening_room() -> dict:
    """Short games, with teams and private answers."""
    settings = busy_room(DEFAULT_GAME)["settings"] | {"answers": "private", "time_limit_minutes": 0.04}
    shared = {"teams": ["Red", "Blue"], "seat_on_entry": True}
    return {
        "board": "venice",
        "settings": shared,
        "evening": [{"board": "venice", "settings": settings} for _ in range(EVENING_GAMES)],
    }


def party_room() -> dict:
    room = busy_room(DEFAULT_GAME)
    return room | {"settings": room["settings"] | {"answers": "party", "teams": ["Red", "Blue"]}}


def all_rooms() -> dict[str, dict]:
    return {
        **{name: busy_room(name) for name in game_names()},
        "evening": evening_room(),
        "party": party_room(),
        "clock": QUIET_ROOM,
    }


async def crash(
    kills: int,
    rng: Random,
    folder: Path,
    rooms: dict[str, dict] | None = None,
    victim: str = "tools.crash.victim",
    authors: tuple[str, ...] = ("studio",),
) -> dict[str, Witness | Author | Planner]:
    """Each room's witness, each evening's planner and each author, with the faults that they found."""
    rooms, config, data = rooms or all_rooms(), folder / "config.yaml", DataFolder(folder / "data")
    config.write_text(yaml.safe_dump({"data": "data", "rooms": rooms}))
    port, witnesses, clients = 0, {}, []
    try:
        for kill in range(kills):
            async with _serving(victim, config, port) as (port, key):
                site = f"http://127.0.0.1:{port}/"
                for name, room in () if kill else rooms.items():
                    kind = ClockWitness if room is QUIET_ROOM else Witness
                    game = load_game(room.get("game", DEFAULT_GAME))
                    witnesses[name] = kind(game, f"{site}r/{name}/", data.journal(name), rng)
                    if "evening" in room:
                        settings = room["evening"][0]["settings"]
                        witnesses[f"{name}'s plan"] = Planner(name, settings, site, key, rng)
                for name in () if kill else authors:
                    witnesses[name] = Author(name, site, key, data)
                for witness in () if kill else witnesses.values():
                    clients += map(asyncio.create_task, witness.clients())
                await until(lambda: all(witness.is_ready() for witness in witnesses.values()), 120)
                for name in rooms:
                    witnesses[name].start_next_evening()
                await asyncio.sleep(rng.uniform(0, 1.5) if kill % 10 else MOST_CLOCK_LAG + 0.5)
                stopped_at = time.monotonic()
                held = []
                if kill % 2 == 0:
                    held += [data.room(name) for name, room in rooms.items() if room is not QUIET_ROOM]
                    held += [data.boards / "studio" if kill % 4 else data.boards] if authors else []
                    await _hold_writes(held)
            await until(lambda: all(witness.is_cut_off() for witness in witnesses.values()))
            for witness in witnesses.values():
                witness.check(stopped_at)
            for place, flag in itertools.product(held, (HOLD, HELD)):
                (place / flag).unlink(missing_ok=True)
    finally:
        for client in clients:
            client.cancel()
        await asyncio.gather(*clients, return_exceptions=True)
    return witnesses


async def _hold_writes(folders: list[Path]) -> None:
    for folder in folders:
        (folder / HOLD).touch()
    with contextlib.suppress(TimeoutError):  # a room may have nothing to write
        await until(lambda: all((folder / HELD).exists() for folder in folders), 1)
    await asyncio.sleep(0.3)  # for whatever is said too early to arrive


@contextlib.asynccontextmanager
async def _serving(victim: str, config: Path, port: int):
    command = [sys.executable, "-m", victim, "serve", str(config), "--port", str(port)]
    pipe, root = asyncio.subprocess.PIPE, Path(__file__).parents[2]
    process = await asyncio.create_subprocess_exec(*command, stdout=pipe, stderr=pipe, cwd=root)
    log = asyncio.create_task(process.stderr.read())
    try:
        if not (line := await process.stdout.readline()):
            raise RuntimeError(f"The daemon did not start:\n{(await log).decode()}")
        key = key_in((await process.stdout.readline()).decode().split()[-1])
        yield urlsplit(line.decode().split()[-1]).port, key
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if b"Traceback" in await log:
        raise RuntimeError(f"The daemon logged a fault:\n{log.result().decode()}")
