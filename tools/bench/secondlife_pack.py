"""Second Life's pack for the largest board: as a command, and as a download from the console."""

import json
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from tools.bench.servers import BOARD, worldhost

_ROOMS = {"main": {"board": BOARD, "worlds": {"web": {}, "secondlife": {}}}}


def command() -> dict[str, float]:
    """Seconds of CPU, from the start of Python to its end."""
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "config.yaml")
        config.write_text(json.dumps({"data": "data", "rooms": _ROOMS}), encoding="utf-8")
        before = _children_cpu()
        pack = [sys.executable, "-m", "worldhost", "secondlife", "pack", config, "-o", Path(folder, "pack")]
        subprocess.run(pack, check=True, capture_output=True)
        return {"cpu": _children_cpu() - before}


def downloads(times: int) -> dict[str, float]:
    """By how many megabytes the daemon has grown after them, and its own milliseconds of CPU for each."""
    with worldhost(_ROOMS) as server:
        api = f"http://127.0.0.1:{server.port}/console/api/"

        def get(path: str) -> None:
            request = urllib.request.Request(api + path, headers={"X-Host-Key": server.key})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
                reply.read()

        get("rooms")  # as the console does first
        megabytes, cpu = server.megabytes, server.cpu
        for _ in range(times):
            get("rooms/main/worlds/secondlife/download")
        return {"growth": server.megabytes - megabytes, "cpu": (server.cpu - cpu) / times * 1000}


def _children_cpu() -> float:
    used = os.times()
    return used.children_user + used.children_system
