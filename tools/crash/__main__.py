import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

import tools.crash
from tools.crash.run import crash


def main() -> int:
    parser = argparse.ArgumentParser(
        description=tools.crash.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        witnesses = asyncio.run(crash(args.kills, Random(args.seed), Path(folder)))
    for room, witness in witnesses.items():
        print(f"{room}: {witness.summary()}", *dict.fromkeys(witness.faults), sep="\n  FAULT: ")
    return int(any(witness.faults for witness in witnesses.values()))


if __name__ == "__main__":
    sys.exit(main())
