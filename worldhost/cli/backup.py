"""Copy worldhost's games, boards and keys, also while it runs.

Each room is checked, and copied as of one moment. `worldhost restore --from FOLDER` puts the copy back.

Example: worldhost backup -o backup-friday
"""

import argparse
import sys

from worldhost.cli._data import add_data_arguments, data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "-o", "--output", metavar="FOLDER", help="a new folder; by default, worldhost-backup-DATE-TIME"
    )


def run(args: argparse.Namespace) -> int:
    import time
    from pathlib import Path

    from worldhost.store.backup import back_up

    target = Path(args.output or time.strftime("worldhost-backup-%Y%m%d-%H%M%S")).expanduser()
    faults = back_up(data_folder(args), target)
    for fault in faults:
        print(f"worldhost: copied as it is: {fault}", file=sys.stderr)
    print(target)
    print("The backup holds the host key and the answers. Keep it to yourself.", file=sys.stderr)
    return int(bool(faults))
