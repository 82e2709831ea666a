"""Print a finished game move by move, with times. It settles who was first.

Without options it prints the game that ended last. `worldhost results` gives each game's room and number.

Example: worldhost replay --room main --number 3
"""

import argparse

from worldhost.arguments import whole_number
from worldhost.cli._data import add_data_arguments, data_folder, finished_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument("--room", metavar="NAME", help="by default, that of the game which ended last")
    parser.add_argument("--number", type=whole_number(1, 10**9), metavar="N", help="the game's, in its room")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.daemon.config import read_config
    from worldhost.errors import UserError
    from worldhost.store import results

    data = data_folder(args)
    latest, status = finished_games(data, args.room, 1)
    if not latest:
        raise UserError("No game has been finished here yet. A host's !end finishes one.", data.path)
    if args.number and len(latest) > 1:
        names = ", ".join(result.room for result in latest)
        raise UserError(f"Each room numbers its own games. Add --room, with one of: {names}.")
    room = max(latest, key=lambda result: result.finished).room
    plan = read_config(Path(args.config), lenient=True).rooms.get(room) if args.config else None
    language, wording = (plan.language, plan.wording) if plan else ("en", {})
    print(*results.replay_lines(room, data.journal(room), args.number, language, wording), sep="\n")
    return status
