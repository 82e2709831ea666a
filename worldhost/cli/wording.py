"""Print all that the daemon says in a game, as a start for your own words.

Change the messages that you want, delete the rest, and name the file in a room's config with `wording:`.

Example: worldhost wording crosswords -o my-words.yaml
"""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="crosswords by default")
    parser.add_argument("--own", metavar="FILE", help="check your wording file, and put its messages in")
    parser.add_argument("-o", "--output", metavar="FILE", help="a new file; by default, standard output")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.files.disk import write_whole
    from worldhost.games.registry import DEFAULT_GAME, load_game, messages_of, read_messages
    from worldhost.games.wording_file import catalogue_text

    game = load_game(args.game or DEFAULT_GAME)
    text = catalogue_text(game, read_messages(game, Path(args.own)) if args.own else messages_of(game))
    if not args.output:
        sys.stdout.write(text)
    elif Path(args.output).is_file():
        raise UserError("This exists already, and may hold your own words. Name a new file.", args.output)
    else:
        write_whole(Path(args.output), text.encode())
    return 0
