"""Print Mastermind's tokens and blank cards, for play at a table.

Examples:
  worldhost cards --tokens clans -o cards.pdf
  worldhost cards --tokens red,green,blue --players 6 -o cards.pdf
"""

import argparse

from worldhost.arguments import known_language, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--tokens",
        default="basic",
        help="basic (the default), pegs, elements, clans, or your own, with commas between",
    )
    parser.add_argument("--players", type=whole_number(2, 30), default=4, metavar="N", help="4 by default")
    parser.add_argument("--paper", choices=["a4", "letter"], type=str.lower, default="a4")
    parser.add_argument("--language", default="en", metavar="CODE", help="of the labels, such as de")
    parser.add_argument("-o", "--output", required=True, metavar="FILE.pdf")


def run(args: argparse.Namespace) -> int:
    import sys
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.files.disk import write_whole
    from worldhost.files.typed import convert
    from worldhost.games.mastermind.card_pages import card_pages
    from worldhost.games.mastermind.settings import MastermindSettings
    from worldhost.stage.fonts import missing_letters, what_to_install
    from worldhost.stage.page_formats import pdf

    path = Path(args.output)
    if path.suffix.lower() != ".pdf":
        raise UserError("Cards are printed as PDF. End the file's name with .pdf.", path)
    names = args.tokens.replace(",", " ").split()
    tokens = convert({"tokens": names[0] if len(names) == 1 else names}, MastermindSettings, None).token_names
    if lacking := missing_letters("".join(tokens)):
        raise UserError(f"No font here can print {' '.join(lacking)}. {what_to_install()}")
    pages = card_pages(tokens, args.players, args.paper, known_language(args.language))
    write_whole(path, pdf(*pages))
    print(f"Wrote {path}: {len(pages)} pages, for {args.players} players.", file=sys.stderr)
    return 0
