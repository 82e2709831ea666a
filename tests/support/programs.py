"""Programs and files that some tests need. Without one a test skips; under CI=true it fails."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


def missing(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")


def need(*names):
    """The path of the first of these programs that is installed."""
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/games", "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=search):
            return found
    return missing(" or ".join(names))


def outside_files(folder):
    """A folder of other people's files, which are not ours to ship. WORLDHOST_SAMPLES names its parent."""
    parent = os.environ.get("WORLDHOST_SAMPLES")
    if not parent:
        pytest.skip("WORLDHOST_SAMPLES is not set")
    path = Path(parent) / folder
    return path if path.is_dir() else missing(path)


def worldhost(*arguments, **options):
    """Run the real command to its end."""
    command = [sys.executable, "-m", "worldhost", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
