"""Builds the command with which the app starts another Python like its own."""

import sys
from pathlib import Path


def python_command(module: str, *arguments: str) -> list[str]:
    """On Windows it opens no terminal. A download's Python stays isolated from any other."""
    python = Path(sys.executable).with_name("pythonw.exe") if sys.platform == "win32" else sys.executable
    return [str(python), "-I" if sys.flags.isolated else "-P", "-m", module, *arguments]
