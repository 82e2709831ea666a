"""Most tools take too long to run here, but none may be left with an import that has gone."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import tools

ROOT = Path(__file__).parents[2]
# The first two need packages that are no dependencies, and the third breaks the product when it is imported.
LEFT_OUT = {"tools.fuzz", "tools.bench.packing", "tools.crash.broken"}


def test_every_tool_imports():
    names = {each.name for each in pkgutil.walk_packages(tools.__path__, "tools.")} - LEFT_OUT
    assert "tools.bench.__main__" in names
    program = "import pyglet; pyglet.options.shadow_window = False; import " + ", ".join(sorted(names))
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
