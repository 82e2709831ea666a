"""Whole commands and thinking bots, by the wall clock."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from random import Random

from tools.bench.servers import BOARD
from worldhost.games.mastermind.marks import Possible, mark
from worldhost.games.mastermind.solver import Solver

_WORLDHOST = Path(sys.executable).with_name("worldhost")


def start(times: int) -> dict[str, float]:
    pairs = [(_seconds(_WORLDHOST, "--help"), _seconds(sys.executable, "-c", "pass")) for _ in range(times)]
    help_, python = map(statistics.median, zip(*pairs, strict=True))
    return {"help": help_ * 1000, "python": python * 1000}


def simulate(games: int) -> dict[str, float]:
    return {"seconds": _seconds(_WORLDHOST, "simulate", BOARD, "--games", str(games), "--seed", "1")}


def expert_move(codes: int) -> dict[str, float]:
    """The slowest move of Mastermind's expert with the tokens of the clans, and the slowest `!hint`."""
    rng, moves, hints = Random(1), [], []
    for _ in range(codes):
        solver, code, marked = Solver(15, rng), tuple(rng.choices(range(15), k=5)), []
        while not marked or marked[-1][0] != code:
            began = time.perf_counter()
            guess = solver.best(marked)
            moved = time.perf_counter()
            marked.append((guess, mark(code, guess)))
            len(Possible(15, marked))
            moves.append(moved - began)
            hints.append(time.perf_counter() - moved)
    return {"move": max(moves) * 1000, "hint": max(hints) * 1000}


def _seconds(*command: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began
