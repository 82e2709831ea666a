"""Builds the downloads into dist/, each with Python and the locked packages inside.

    python -m tools.bundle            all three
    python -m tools.bundle windows    or linux, or macos

It runs on Linux for x86-64, and needs micromamba, strip and xz, and makensis for Windows.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from tools.bundle import linux, macos, windows
from tools.bundle.contents import ROOT, Ingredients

MOST_BYTES = 60_000_000
_BUILDERS = {"windows": windows.build, "linux": linux.build, "macos": macos.build}
_PROGRAMS = {"windows": ["makensis"], "linux": ["strip", "tar", "xz"], "macos": []}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("systems", nargs="*", metavar="SYSTEM", help=", ".join(_BUILDERS))
    systems = parser.parse_args().systems or list(_BUILDERS)
    if not set(systems) <= _BUILDERS.keys():
        parser.error(f"the systems are {', '.join(_BUILDERS)}")
    for program in ("micromamba", *(each for system in systems for each in _PROGRAMS[system])):
        if not shutil.which(program):
            parser.error(f"install {program} first")
    (dist := ROOT / "dist").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="worldhost-") as scratch:
        ingredients = Ingredients(Path(scratch))
        for system in systems:
            (folder := Path(scratch, system)).mkdir()
            built = _BUILDERS[system](ingredients, folder)
            if (size := built.stat().st_size) > MOST_BYTES:
                sys.exit(f"{built.name} has {size / 1e6:.1f} MB, and may have {MOST_BYTES / 1e6:.0f}.")
            shutil.move(built, dist / built.name)
            print(f"dist/{built.name}: {size / 1e6:.1f} MB", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
