"""Most tools take too long to run here, but none may be left with an import that has gone."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import tools

ROOT = Path(__file__).parents[2]
NEED_MORE = {"tools.fuzz", "tools.bench.packing"}  # atheris and a peer, which are no dependencies


def test_every_tool_imports():
    names = {each.name for each in pkgutil.walk_packages(tools.__path__, "tools.")} - NEED_MORE
    assert "tools.bench.__main__" in names
    program = "import pyglet; pyglet.options.shadow_window = False; import " + ", ".join(sorted(names))
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
