"""Export the scores and badges of finished games, as CSV or JSON.

It also works while worldhost runs. In CSV, a text that a spreadsheet would take for a formula gets an
apostrophe in front.

Example: worldhost results --room main -o results.csv
"""

import argparse
import sys

from worldhost.cli._data import add_data_arguments, data_folder, finished_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument("--room", metavar="NAME", help="by default, all rooms")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--csv", dest="form", action="store_const", const="csv", help="the default")
    forms.add_argument(
        "--json", dest="form", action="store_const", const="json", help="or end FILE with .json"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="by default, standard output")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.files.disk import write_whole
    from worldhost.store import results

    suffix = Path(args.output or "").suffix.lower()
    if suffix in (".xlsx", ".xls", ".ods"):
        raise UserError(
            "Results are CSV or JSON. End the name with .csv, which any spreadsheet opens.", args.output
        )
    found, status = finished_games(data_folder(args), args.room)
    form = args.form or ("json" if suffix == ".json" else "csv")
    if args.output:
        write_whole(Path(args.output), results.as_file(found, form))
    else:
        sys.stdout.write(results.as_json(found) if form == "json" else results.as_csv(found))
    if not found:
        print("No game has been finished yet.", file=sys.stderr)
    return status
