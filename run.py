"""Runs worldhost from a checkout, on a machine that has only Python.

    python run.py play     any worldhost command
    python run.py test     the tests; further arguments go to pytest

The first run installs the locked dependencies into .venv, beside this file.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
SIDE_BY_SIDE = ("-n", "2", "--dist", "loadfile")  # test processes; a later -n 0 makes it one


def install(*, for_tests: bool) -> None:
    if not any(PROGRAMS.glob("uv*")):
        print("Setting up .venv; this happens once.", file=sys.stderr)
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        subprocess.run(
            [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "uv"], check=True
        )
    lock = ROOT / "locks" / ("tests.txt" if for_tests else "app.txt")
    command = [PYTHON, "-m", "uv", "pip", "install", "-q", "--python", PYTHON]
    # Named on the command line, the project would be built anew on every run.
    subprocess.run([*command, "--no-deps", "-r", lock, "-r", "-"], input=b"-e .", check=True, cwd=ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python meets first)
        print("worldhost needs Python 3.11 or newer: see python.org/downloads.", file=sys.stderr)
        return 2
    testing = arguments[:1] == ["test"]
    try:
        install(for_tests=testing)
    except (subprocess.CalledProcessError, OSError):
        print("Set-up failed. Check your connection; Debian also needs python3-venv.", file=sys.stderr)
        return 2
    command = [
        str(PYTHON),
        "-m",
        *(["pytest", *SIDE_BY_SIDE, *arguments[1:]] if testing else ["worldhost", *arguments]),
    ]
    if testing:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach worldhost itself
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
