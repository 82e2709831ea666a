"""Makes the shipped boards again from their lists: python -m tools.make_boards"""

import sys
from pathlib import Path

from worldhost.cli import main

BOARDS = Path(__file__).parent.parent / "boards"
OPTIONS = {
    "venice": "--size 12 --pairs 12 --seed 1 --require gondola Rialto lagoon doge canal Murano Vivaldi",
    "kitchen": "--size 12 --pairs 12 --seed 2",
    "animals": "--size 16 --pairs 20 --seed 3",
    "world": "--size 16 --pairs 20 --seed 4",
}

for name, options in OPTIONS.items():
    files = [str(BOARDS / "lists" / f"{name}.txt"), "-o", str(BOARDS / f"{name}.yaml")]
    credit = ["--credit", "The clues are model-written."]
    if status := main(["board", "make", *files, *credit, "--strict", *options.split()]):
        sys.exit(status)
