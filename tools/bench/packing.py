"""Makes boards beside PyPI's word-search-generator, from the same lists, and checks the builder's targets.

    uv run --no-sync --with word-search-generator python -m tools.bench.packing [--lists 200]

Times are this process's CPU time. Ours is all of `make_board`: judging, packing, pairs and colours.
The peer may overlap words, which is the easier task. The exit status is 1 if a target is missed.
"""

import argparse
import random
import string
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from statistics import median

import psutil
from word_search_generator import WordSearch

from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.words.entries import Entry, WordList

ALL_DIRECTIONS = "N,NE,E,SE,S,SW,W,NW"


def common_words() -> list[str]:
    words = (files("word_search_generator") / "data" / "dictionary.txt").read_text().lower().split()
    return sorted({word for word in words if word.isalpha() and 3 <= len(word) <= 10})


def random_list(words: list[str], letters: int, rng: random.Random) -> list[str]:
    chosen: list[str] = []
    while (left := letters - sum(map(len, chosen))) != 0:
        if left < 3:
            chosen.pop(rng.randrange(len(chosen)))
        elif (word := rng.choice(words)) not in chosen and len(word) <= left:
            chosen.append(word)
    return chosen


def ours(words: list[str], size: int, seed: int) -> tuple[float, int, float]:
    """Seconds, words placed, and the share of them that is diagonal."""
    word_list = WordList("bench", tuple(Entry(word, "?") for word in words))
    start = time.process_time()
    board = make_board(word_list, BoardOptions(size=size, seed=seed)).board
    seconds = time.process_time() - start
    assert not board_faults(board)
    return seconds, len(board.words), sum(len(word.direction) == 2 for word in board.words) / len(board.words)


def peers(words: list[str], size: int, seed: int) -> tuple[float, int]:
    random.seed(seed)
    start = time.process_time()
    puzzle = WordSearch(",".join(words), level=ALL_DIRECTIONS, size=size)
    return time.process_time() - start, len(puzzle.placed_words)


def compare(fill: float, size: int, count: int) -> bool:
    words, rng = common_words(), random.Random(size)
    lists = [random_list(words, round(fill * size**2), rng) for _ in range(count)]
    runs = [(*ours(each, size, seed), *peers(each, size, seed)) for seed, each in enumerate(lists)]
    seconds, placed, diagonal, peer_seconds, peer_placed = zip(*runs, strict=True)
    asked = list(map(len, lists))
    whole, peer_whole = (sum(map(int.__eq__, each, asked)) for each in (placed, peer_placed))
    ratio = median(seconds) / median(peer_seconds)
    if fill <= 0.85:
        met = whole == count and 0.4 <= min(diagonal) <= max(diagonal) <= 0.6 and ratio <= 1
    else:
        met = whole >= 0.99 * count and max(seconds) <= 2
    print(
        f"{fill:.0%} fill, {size}×{size}: {'met' if met else 'MISSED'}\n"
        f"  ours: {whole} of {count} lists whole; median {median(seconds) * 1000:.0f} ms "
        f"({ratio:.2f} of the peer's), longest {max(seconds) * 1000:.0f} ms; "
        f"diagonal {min(diagonal):.0%} to {max(diagonal):.0%}, median {median(diagonal):.0%}\n"
        f"  peer: {peer_whole} of {count} lists whole, {sum(peer_placed) / sum(asked):.0%} of the words; "
        f"median {median(peer_seconds) * 1000:.0f} ms"
    )
    return met


def long_list(entries: int) -> bool:
    """The real command on a CSV file, from its start to its end."""
    words, rng = common_words(), random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "long.csv"
        with path.open("w") as file:
            for _ in range(entries):
                answer = "".join(rng.choices(string.ascii_lowercase, k=len(rng.choice(words))))
                print(answer, " ".join(rng.choices(words, k=8)), sep=",", file=file)
        command = [
            sys.executable,
            "-m",
            "worldhost",
            "board",
            "make",
            path,
            "-o",
            Path(folder) / "board.yaml",
        ]
        start, megabytes = time.perf_counter(), 0.0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                megabytes = max(megabytes, process.memory_info().rss / 1e6)
            time.sleep(0.01)
        seconds = time.perf_counter() - start
    met = process.returncode == 0 and seconds < 5 and megabytes < 300
    print(f"{entries:,} entries: {'met' if met else 'MISSED'}\n  {seconds:.1f} s, {megabytes:.0f} MB")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--lists", type=int, default=200, help="for each fill and size")
    count = parser.parse_args().lists
    results = [compare(fill, size, count) for fill in (0.85, 0.95) for size in (12, 16)]
    return int(not all([*results, long_list(100_000)]))


if __name__ == "__main__":
    sys.exit(main())
