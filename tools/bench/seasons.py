"""A season of 1,000 games against one of 100: the standings page, the console's results, and a start.

python -m tools.bench seasons
"""

import contextlib
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.daemons import serving
from tests.support.journals import finished, lobby, step
from worldhost.games.table.facts import Scored
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal

SIZES = (100, 1000)
PAGES = {"standings": "/r/main/standings", "console": "/console/api/rooms/main/results"}
_REGULARS = [f"Regular {number}" for number in range(60)]


def prepare(folder: Path, games: int) -> Path:
    """Each game has ten regulars, two guests who never return, and 200 steps. Five make an evening."""
    rng, journal = Random(1), Journal(DataFolder(folder / "data").journal("main"))
    for number in range(games):
        names = [*rng.sample(_REGULARS, 10), f"Guest {number}a", f"Guest {number}b"]
        *opening, end = finished(evening=number // 5 + 1, **{name: rng.randrange(30) for name in names})
        moves = [step(Scored(f"web:{rng.choice(names).lower()}", 1)) for _ in range(200)]
        journal.write([*opening, *moves, end], 0)
    journal.write(lobby(), 0)
    journal.close()
    (config := folder / "config.yaml").write_text("port: 0\ndata: data\nrooms: {main: {game: codebreaker}}\n")
    return config


def measure(starts: int = 3, requests: int = 30) -> dict[str, float]:
    """Medians in milliseconds, such as "standings at 1000". The two daemons take turns."""
    times, opener = defaultdict(list), build_opener(ProxyHandler({}))
    with tempfile.TemporaryDirectory() as folder:
        configs = {games: prepare(Path(folder, str(games)), games) for games in SIZES}
        for _ in range(starts):
            with contextlib.ExitStack() as stack:
                daemons = {}
                for games, config in configs.items():
                    began = time.perf_counter()
                    daemons[games] = daemon = stack.enter_context(serving(config, stderr=subprocess.DEVNULL))
                    times[f"start at {games}"].append(time.perf_counter() - began)
                    stack.callback(lambda daemon=daemon: (daemon.terminate(), daemon.wait()))
                for page, path in [*PAGES.items()] * requests:
                    for games, daemon in daemons.items():
                        request = Request(urljoin(daemon.address, path), None, {"X-Host-Key": daemon.key})
                        began = time.perf_counter()
                        assert b"Regular" in opener.open(request).read()
                        times[f"{page} at {games}"].append(time.perf_counter() - began)
    return {name: 1000 * statistics.median(seconds) for name, seconds in times.items()}
