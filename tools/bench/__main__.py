"""Measures worldhost beside its peers, on loopback, and prints the table of docs/speed.md.

    python -m tools.bench                 everything, which takes about 35 minutes
    python -m tools.bench chat --runs 1   one part, once
    python -m tools.bench pages --beside old/.venv/bin/python   and in turns with another release

Each figure is the median of its runs, in which worldhost and the peer take turns, with their range where it
is wide. It needs Linux, two cores, and for the peers Node 22. The exit status is 1 if a target is missed.
"""

import argparse
import asyncio
import os
import statistics
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tools.bench import (
    app,
    chat,
    commands,
    entries,
    first_load,
    library,
    lines,
    luanti,
    mastermind,
    moves,
    party,
    rooms,
    screens,
    seasons,
    secondlife_pack,
    twitch,
    viewer,
)
from tools.bench.running_game import FIVE_LANGUAGES
from tools.bench.servers import install_peers

_WIDE = 0.1  # a range, as a share of the median


_COMPARABLE = {  # what only starts worldhost as a process, in ways that 1.1.0 knows too
    "entries": ("class", "plain"),
    "pages": ("ours",),
    "library": ("ours",),
    "pack": ("command",),
}


def _rooms(count, seconds):
    with tempfile.TemporaryDirectory() as folder:
        rooms.prepare(Path(folder), count)
        return rooms.play(Path(folder), seconds)


PARTS = {
    "chat": {
        "ours": lambda: chat.ours(1000, [10, 100], 8, FIVE_LANGUAGES),
        "colyseus": lambda: chat.colyseus(1000, [10, 100], 8),
        "relay": lambda: chat.relay(1000, [10], 8),
        "small": lambda: chat.ours(100, [10], 8),
    },
    "moves": {
        "ours": lambda: moves.ours(100, 60),
        "boardgame": lambda: moves.boardgame(100, 60),
        "languages": lambda: moves.languages(100, 60),
    },
    "entries": {
        "class": lambda: entries.ours(1000, "class", "packed"),
        "plain": lambda: entries.ours(1000, "class"),
        "party": lambda: entries.ours(1000, "party", "packed"),
    },
    "pages": {"ours": lambda: asyncio.run(first_load.measure())},
    "library": {"ours": library.measure},
    "screens": {"ours": lambda: screens.ours(2000, 20)},
    "party": {"1000": lambda: party.ours(1000, 3), "100": lambda: party.ours(100, 3)},
    "crowds": {
        "20": lambda: mastermind.guessers(20),
        "200": lambda: mastermind.guessers(200),
        "500": lambda: mastermind.past_guests(500),
        "5000": lambda: mastermind.past_guests(5000),
    },
    "twitch": {"ours": lambda: asyncio.run(twitch.measure(5000, 200, 30))},
    "seasons": {"ours": seasons.measure},
    "rooms": {"500": lambda: _rooms(500, 60), "50": lambda: _rooms(50, 30)},
    "viewer": {"ours": viewer.measure},
    "app": {"ours": app.measure},
    "commands": {
        "start": lambda: commands.start(20),
        "simulate": lambda: commands.simulate(100),
        "expert": lambda: commands.expert_move(10),
    },
    "lines": {"slowest": lambda: lines.slowest_of_each_kind(20)},
    "luanti": {
        "bridge": lambda: asyncio.run(luanti.replies(200)),
        "client": lambda: asyncio.run(luanti.client_growth()),
    },
    "pack": {"command": secondlife_pack.command, "downloads": lambda: secondlife_pack.downloads(5)},
}


class Row(NamedTuple):
    """Figures are named "measurement: figure". With a yardstick, `most` is a ratio to it."""

    work: str
    unit: str
    figure: str
    most: float | None = None
    yardstick: str = ""


ROWS = {
    "chat": [
        Row(
            "1,000 clients in five languages, 10 lines a second: CPU a delivery",
            "µs",
            "ours: cpu at 10",
            1,
            "colyseus: cpu at 10",
        ),
        Row("… against a bare aiohttp relay", "µs", "ours: cpu at 10", 1.1, "relay: cpu at 10"),
        Row("… p99 delay", "ms", "ours: delay at 10", 1, "colyseus: delay at 10"),
        Row("… memory", "MB", "ours: memory at 10", 0.6, "colyseus: memory at 10"),
        Row("100 lines a second: CPU a delivery", "µs", "ours: cpu at 100", 0.3, "colyseus: cpu at 100"),
        Row("… p99 delay", "ms", "ours: delay at 100", 1, "colyseus: delay at 100"),
        Row("CPU a delivery, 1,000 clients against 100", "µs", "ours: cpu at 10", 1, "small: cpu at 10"),
    ],
    "moves": [
        Row("A move for 100 clients: CPU a delivery", "µs", "ours: cpu", 0.5, "boardgame: cpu"),
        Row("… bytes", "B", "ours: bytes", 0.25, "boardgame: bytes"),
        Row("… in five languages against one", "µs", "languages: cpu in five", 1.2, "languages: cpu in one"),
    ],
    "entries": [
        Row("1,000 guests enter a class: CPU for each", "ms", "class: cpu", 2),
        Row("… bytes for Safari, whose socket does not compress", "kB", "class: bytes", 33),
        Row("… for a client that unpacks nothing either", "kB", "plain: bytes", 33),
        Row("… a party: CPU", "ms", "party: cpu", 2),
    ],
    "pages": [
        Row("The console's first load, at 150 ms and 1.6 Mbit/s", "s", "ours: console", 1.5),
        Row("… requests", "", "ours: console's requests"),
        Row("A phone on that line, from the link to the lobby", "s", "ours: phone", 2),
        Row("… bytes over HTTP", "kB", "ours: phone's bytes"),
    ],
    "library": [
        Row("The first listing of 1,000 boards: the studio", "s", "ours: studio", 0.3),
        Row("… the console", "s", "ours: console", 0.3),
    ],
    "screens": [Row("2,000 screens: p99 from move to screen", "ms", "ours: delay", 100)],
    "party": [
        Row("A party of 1,000, all answering within 5 s: p99 to the confirmation", "ms", "1000: delay", 100),
        Row("… CPU a player and word, against 100 players", "ms", "1000: cpu", 1.2, "100: cpu"),
        Row("… bytes", "kB", "1000: bytes", 1.2, "100: bytes"),
    ],
    "crowds": [
        Row("Mastermind, 200 guessers against 20: the 11th reveal", "ms", "200: reveal", 10, "20: reveal"),
        Row("… a card", "ms", "200: card", 2, "20: card"),
        Row("… a latecomer's bytes", "kB", "200: latecomer", 2, "20: latecomer"),
        Row("5,000 past guests against 500: a guess", "ms", "5000: guess", 1.2, "500: guess"),
        Row("… `!kick` of an unknown name", "ms", "5000: kick", 2, "500: kick"),
    ],
    "seasons": [
        Row(work, "ms", f"ours: {name} at 1000", 1.5, f"ours: {name} at 100")
        for work, name in (
            ("A season of 1,000 games against 100: the standings", "standings"),
            ("… the console's results", "console"),
            ("… the start", "start"),
        )
    ],
    "rooms": [
        Row("500 rooms of 10 bots: p99 from answer to confirmation", "ms", "500: answer delay", 50),
        Row("… p99 from choice to reveal", "ms", "500: choice delay", 50),
        Row("… the latest timer", "ms", "500: timer delay", 50),
        Row("… the longest stop of the event loop, also while they fill", "ms", "500: longest stop", 50),
        Row("… the longest wait when all 5,000 hang up at once", "ms", "500: emptying"),
        Row("… memory a room", "MB", "500: memory a room", 1),
        Row("… share of a core", "%", "500: cores"),
        Row("CPU a room and second, 500 rooms against 50", "ms", "500: cpu", 1, "50: cpu"),
    ],
    "viewer": [
        Row("Viewer: a frame while one types", "ms", "ours: typing", 1.5, "ours: bare"),
        Row("… while two cubes turn", "ms", "ours: two cubes turn", 1.5, "ours: bare"),
        Row("… while all 256 turn", "ms", "ours: all 256 turn", 1.5, "ours: bare"),
        Row("… and with the finale's confetti", "ms", "ours: finale", 1.5, "ours: bare"),
        Row("… in flight", "ms", "ours: flying", 2.5, "ours: bare"),
        Row("… while 40 figures walk, against a frame in flight", "ms", "ours: 40 walk", 1.5, "ours: flying"),
        *(
            Row(f"… in the {scene} scene", "ms", f"ours: {scene} 40 walk", 1.5, "ours: flying")
            for scene in ("winter", "space")
        ),
        Row("… frames in a minute once they stand still", "", "ours: 40 still", 0),
        Row(
            "… sent to each when 1,000 take a step, against 100", "KB", "ours: 1000 step", 1, "ours: 100 step"
        ),
        Row("… share of a core at rest", "%", "ours: at rest", 3),
        Row("`play` shows the wall", "s", "ours: start", 3),
    ],
    "twitch": [
        Row("A Twitch chat of 5,000, 200 lines a second: share of a core", "%", "ours: share", 50),
        Row("… from a line to a phone", "ms", "ours: delay", 100),
    ],
    "app": [
        Row("From a double click to the console", "s", "ours: later", 3),
        Row("… the first time", "s", "ours: first", 3),
        Row("… while the app runs already", "s", "ours: again", 3),
    ],
    "commands": [
        Row("`worldhost --help`", "ms", "start: help", 5, "start: python"),
        Row("`simulate`, 100 games of 16×16", "s", "simulate: seconds", 20),
        Row("Mastermind with clans: the expert's slowest move", "ms", "expert: move", 1000),
        Row("… the slowest `!hint`", "ms", "expert: hint"),
    ],
    "lines": [
        Row("The slowest chat line of a guest", "ms", "slowest: guest", 2),
        Row("… of a host", "ms", "slowest: host", 2),
    ],
    "luanti": [
        Row("Luanti: from a line to its reply", "ms", "bridge: reply", 1.25, "bridge: echo"),
        Row("… to one that scores", "ms", "bridge: score", 1.25, "bridge: echo"),
        Row("… building a 16×16 scene", "ms", "bridge: build", 1000),
        Row("… the client's growth in two games", "MB", "client: growth", 50),
    ],
    "pack": [
        Row("`secondlife pack`, 16×16: CPU", "s", "command: cpu", 1),
        Row("… five downloads of it: the daemon's growth", "MB", "downloads: growth", 5),
        Row("… the daemon's own CPU for each", "ms", "downloads: cpu"),
    ],
}


def measure(part, runs, beside):
    measurements, figures = dict(PARTS[part]), defaultdict(list)
    for name in _COMPARABLE.get(part, ()) if beside else ():
        measurements[f"other {name}"] = partial(_with_python, beside, PARTS[part][name])
    for run in range(1, runs + 1):
        for name, measurement in measurements.items():
            found = measurement()
            print(
                f"{part}, run {run}, {name}:",
                *(f"{k} {_short(v)};" for k, v in found.items()),
                file=sys.stderr,
            )
            for key, value in found.items():
                figures[f"{name}: {key}"].append(value)
    return figures


def _with_python(python, measurement):
    """The safe path keeps that Python from finding this checkout's worldhost first."""
    with patch.object(sys, "executable", python), patch.dict(os.environ, PYTHONSAFEPATH="1"):
        return measurement()


def report(row, figures):
    """Prints the row, and returns whether it holds."""
    own, other = figures[row.figure], figures.get(row.yardstick or f"other {row.figure}")
    ratios = [mine / theirs for mine, theirs in zip(own, other, strict=True)] if other and all(other) else []
    cells = [
        _median(own, row.unit) if row.yardstick else _spread(own, row.unit, _short),
        _median(other, row.unit) if other else "",
        _spread(ratios, "", "{:.2f}".format) if ratios else "",
    ]
    holds = row.most is None or statistics.median(ratios if row.yardstick else own) <= row.most
    target = "" if row.most is None else f"{row.most:g} {'×' if row.yardstick else row.unit}".strip()
    print("|", " | ".join([row.work, *cells, target if holds else f"{target}, **missed**"]), "|", flush=True)
    return holds


def _median(values, unit):
    return f"{_short(statistics.median(values))} {unit}"


def _spread(values, unit, written):
    median, low, high = statistics.median(values), min(values), max(values)
    text = f"{written(median)} {unit}".strip()
    return f"{text} ({written(low)} to {written(high)})" if high - low > _WIDE * median else text


def _short(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--beside", metavar="PYTHON", help="another release's, for the rows without a peer")
    args = parser.parse_args()
    parts = args.parts or list(PARTS)
    if not set(parts) <= PARTS.keys():
        parser.error(f"the parts are {', '.join(PARTS)}")
    if {"chat", "moves"} & set(parts):
        install_peers()
    print("| Work | worldhost | Yardstick | Ratio | At most |\n|---|--:|--:|--:|---|")
    held = []
    for part in parts:
        figures = measure(part, args.runs, args.beside)
        held += [report(row, figures) for row in ROWS[part]]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
